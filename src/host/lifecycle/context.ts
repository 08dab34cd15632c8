import { type ActivityContext, type LookedUp, NOTHING_LOOKED_UP, type Room } from "../../kit/activity.js";
import { type PlayerId, SOMEONE } from "../../kit/text.js";
import { dayOf, MINUTE } from "../../kit/time.js";
import type { Request } from "../api/request.js";
import type { Scope } from "../sessions/scope.js";
import { isShared, type Session } from "../sessions/session.js";

const IDLE_AFTER = 15 * MINUTE;

/** A placeholder `Room` for commands that come from the host itself, such as deadlines, instead of from a request. */
export const NO_ROOM: Room = { kind: "channel", self: SOMEONE, bots: [] };

export const isIdle = ({ touched }: Session, now: number): boolean => now - touched >= IDLE_AFTER;

/**
 * Whether a player may undo, quit or replace a game. If the whole channel shares the game, they must have played in it,
 * unless nobody has moved for `IDLE_AFTER`.
 */
export function mayControl(session: Session, who: PlayerId, now: number): boolean {
  return !isShared(session) || session.members.includes(who) || isIdle(session, now);
}

export function contextFor(
  scope: Scope,
  asker: Pick<Request, "channel" | "server" | "player" | "room"> & Partial<Request>,
  session: Session | undefined,
  today = dayOf(scope.rows.moment.wall),
  lookedUp: LookedUp<unknown> = NOTHING_LOOKED_UP,
): ActivityContext {
  const { now } = scope;
  const { player, room, scripted, press, manager, mayPost } = asker;
  return {
    player,
    room,
    scripted,
    pressed: press !== undefined && !press.typed,
    manager,
    mayPost,
    now,
    wall: scope.rows.moment.wall,
    seed: scope.seed(),
    reachableSince: scope.reachableSince(asker),
    unreachableFor: (since) => scope.unreachableFor(asker, since),
    mayControl: session === undefined || mayControl(session, player, now),
    today,
    ...lookedUp,
  };
}
