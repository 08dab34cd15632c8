import { loadPlayer, type Player, updatePlayer } from "../community/players.js";
import { lastOpened, pressedSession, refsIn, typedSession } from "./lookup.js";
import type { Reply } from "./post.js";
import { record } from "./record.js";
import { refTo, setRef } from "./refs.js";
import { asidePost, boxReply, delivered, refusalPost, replyTo, takeUntold } from "./reply.js";
import type { Request } from "./request.js";
import type { Scope } from "./scope.js";
import { isAt, isLive, type Session, stampOf } from "./session.js";
import { saveSession } from "./session-rows.js";
import { type Pending, seat, step, type Turn } from "./turn.js";
import { expire } from "./waits.js";

/** As many as a player may have waiting, so that a repeat cannot outlast the memory of its original. */
export const REQUESTS_REMEMBERED = 100;

/**
 * The story of a move, which `commit` saves as one before anything is said. It resolves to the reply, to a job that
 * must be done first, or to nothing for a repeat. What else follows is left in the scope's effects.
 */
export async function takeTurn(scope: Scope, turn: Turn): Promise<Reply | Pending | undefined> {
  const { request, rules } = turn;
  const stamp = request.press?.stamp;

  // Load.
  const [player, pressed] = await Promise.all([
    loadPlayer(scope.rows, request.player),
    stamp && pressedSession(scope, request, stamp),
  ]);
  if (player.seen.includes(request.id)) return undefined;
  const loaded = stamp ? pressed : await typedSession(scope, request, rules.game.name);

  // Expire.
  const session = loaded && (await expire(scope, loaded));

  // Step.
  const outcome = await step(scope, turn, session);
  if (outcome.kind === "refused") return refusalPost(turn, outcome);
  if (outcome.kind === "thinking") return { ...outcome, about: session && stampOf(session) };
  if (outcome.kind === "asking") return boxReply(turn, outcome, session);
  if (outcome.kind === "aside" && session === undefined) return asidePost(turn, outcome, undefined);

  // Seat.
  const change = await seat(scope, turn, session, outcome);
  if (change.kind === "refused") return refusalPost(turn, change);

  // Record.
  const after = await record(scope, change.before, delivered(change, request));

  // Save.
  const untold = takeUntold(scope, change);
  await saveSession(scope, change.before, after);
  await noteOpened(scope, request, player, after);
  // A press that has put its own stamp out of date cannot act again.
  const spent = stamp?.session === after.id && !isAt(after, stamp);
  if (after !== change.before && !spent) await remember(scope, request);

  // Reply.
  return replyTo(turn, change, after, untold);
}

/** A player's typed lines go to the game that they last opened. */
async function noteOpened(
  { rows }: Scope,
  request: Request,
  player: Player,
  session: Session,
): Promise<void> {
  const ref = refTo(session, request.player);
  const isLatest = lastOpened(refsIn(player, ref.channel, ref.game))?.id === ref.id;
  if (!isLatest && ref.role === "player" && isLive(session))
    await setRef(rows, request.player, session.key, ref);
}

export const remember = ({ rows }: Scope, { player, id }: Request): Promise<void> =>
  updatePlayer(rows, player, ({ seen }) => ({ seen: [...seen, id].slice(-REQUESTS_REMEMBERED) }));
