import type { SomeGameCommand } from "../commands/command.js";
import {
  type Aside,
  type Moved,
  type Refused,
  refused,
  type Started,
  type Thinking,
} from "../kit/outcome.js";
import { code, text } from "../kit/text.js";
import { addressed, privately, stampOf } from "./present.js";
import type { Request, Stamp } from "./request.js";
import { alreadyPlaying, inTheWay, mayPress, objection, sessionFor, tooManyMatches } from "./seating.js";
import { isLive, isSeated, isShared, named, newSessionId, type Session, sessionFrom } from "./session.js";
import type { Draft, Table } from "./table.js";

/** A request for one of the games. */
export interface Order {
  readonly request: Request;
  readonly rules: SomeGameCommand;
  /** The line, without the command's name. */
  readonly line: string;
  /** What came of thinking about it, and the board that was thought about. */
  readonly thought?: { readonly command: unknown; readonly about: Stamp | undefined };
}

export interface Pending extends Thinking<unknown> {
  readonly about: Stamp | undefined;
}

export const refusal =
  ({ why }: Refused): Draft =>
  () =>
    privately(why);

/** The session that a press belongs to, or why the presser cannot have it. */
export function pressedSession({ channel }: Table, { player }: Request, stamp: Stamp): Session | Refused {
  const session = channel.find(stamp.session);
  if (session === undefined)
    return refused(
      text`That game has been cleared away. ${code("/parlour help")} starts another in one press.`,
    );
  if (mayPress(session, player)) return session;
  const { game, help } = session.rules;
  return refused(
    text`You have no seat in that game. Start your own with ${code(`/${game.name} ${help.quickStart}`)}.`,
  );
}

/** Puts a session in the channel in place of those in its way, unless one of them has to stay. */
function seat(
  table: Table,
  { player }: Request,
  arriving: Session,
  others: readonly Session[],
): Refused | undefined {
  const { channel, now } = table;
  const problem =
    others.map((each) => objection(each, player, now)).find(Boolean) ??
    tooManyMatches(channel, arriving, others);
  if (problem) return problem;
  channel.remove(others);
  channel.put(arriving);
  return undefined;
}

function begin(
  table: Table,
  { request, rules }: Order,
  source: Session | undefined,
  outcome: Started<unknown>,
): Draft {
  const { player, press } = request;
  const { state, say, bare, ping } = outcome;
  const session = sessionFrom(
    {
      id: newSessionId(),
      game: rules.game.name,
      revision: 0,
      touched: table.now,
      members: [player],
      state,
      said: say,
      bare,
    },
    rules,
  );
  const others = inTheWay(table.channel, session, player);
  const pressedOn = press?.stamp && source;

  const sameDaily = others.find(
    ({ standing }) => standing.daily !== undefined && standing.daily === session.standing.daily,
  );
  if (sameDaily) return table.board(sameDaily, {}, false);
  // An old game's button, or a second tap, must not sweep away the game that the first tap began.
  const spared = press && others.find((each) => each !== pressedOn && each.standing.hold !== "loose");
  if (spared) {
    const mayWatch = !pressedOn && (isShared(spared) || isSeated(spared, player));
    return mayWatch ? table.board(spared, {}, false) : refusal(alreadyPlaying(spared, player));
  }

  const problem = seat(table, request, session, others);
  if (problem) return refusal(problem);
  return table.board(
    session,
    outcome,
    pressedOn !== undefined && isLive(pressedOn),
    ping && { ...ping, direct: true },
  );
}

function move(table: Table, { request }: Order, before: Session, outcome: Moved<unknown>): Draft {
  const session = table.after(before, outcome, request.player);
  const tookSeat = named(session.standing.seats).length > named(before.standing.seats).length;
  if (tookSeat) {
    const problem = seat(table, request, session, inTheWay(table.channel, session, request.player));
    if (problem) return refusal(problem);
  } else {
    table.channel.put(session);
  }
  return table.board(before, outcome, true, outcome.ping && { ...outcome.ping, direct: false });
}

function whisper(
  table: Table,
  { request, rules }: Order,
  session: Session | undefined,
  { view, state, page }: Aside<unknown>,
): Draft {
  if (session) table.quietly(session, state, request.player);
  const message = privately(view.text, addressed(rules.game.name, view.buttons));
  return () =>
    page ? { ...message, replaces: turnsPage(request) } : { ...message, stamp: session && stampOf(session) };
}

/** Only a page's own buttons carry no stamp. */
export const turnsPage = ({ press }: Request): boolean => press !== undefined && press.stamp === undefined;

function stepOn(table: Table, order: Order, session: Session | undefined): Draft | Pending {
  const { request, rules, line, thought } = order;
  const about = session && stampOf(session);
  const stillHolds =
    thought && thought.about?.session === about?.session && thought.about?.revision === about?.revision;
  const reading = stillHolds
    ? ({ kind: "read", command: thought.command } as const)
    : rules.read(line, session?.state);
  if (reading.kind === "refused") return refusal(reading);

  const outcome = rules.game.step(
    session?.state,
    reading.command,
    table.context(rules.game.name, session, request.player, request.room),
  );
  switch (outcome.kind) {
    case "refused":
      return refusal(outcome);
    case "thinking":
      return { ...outcome, about };
    case "started":
      return begin(table, order, session, outcome);
    case "aside":
      return whisper(table, order, session, outcome);
  }
  if (session === undefined || outcome.kind === "reminder")
    throw new Error(`${rules.game.name} cannot answer this line with "${outcome.kind}".`);
  if (outcome.kind === "moved") return move(table, order, session, outcome);
  table.quietly(session, outcome.state, request.player);
  return table.board(session, outcome, true);
}

/** Finds the order's session, and steps it. */
export function takeTurn(table: Table, order: Order): Draft | Pending {
  const { request, rules } = order;
  const stamp = request.press?.stamp;
  if (stamp === undefined)
    return stepOn(table, order, sessionFor(table.channel.sessions, rules.game.name, request.player));

  const session = pressedSession(table, request, stamp);
  if ("why" in session) return refusal(session);
  if (session.revision === stamp.revision && session.rules === rules) return stepOn(table, order, session);
  return table.board(session, { say: session.said, bare: session.bare }, true);
}
