import { type SomeGameCommand, withContests } from "../../commands/command.js";
import { keys, queues } from "../../storage/keys.js";
import { NewerFormat } from "../../storage/rows.js";
import type { Due } from "../../storage/store.js";
import type { FrontEnd } from "../api/front-end.js";
import { TERMINAL } from "../api/request.js";
import { relist } from "./listings.js";
import { deleteBoard } from "./live-board.js";
import { repoint } from "./refs.js";
import type { Scope } from "./scope.js";
import {
  clearedAt,
  isLive,
  repostAt,
  runGameCode,
  type SavedSession,
  type Session,
  savedForm,
  savedSchema,
  sessionFrom,
} from "./session.js";

/** News is gathered for this long, since Discord lets a channel's messages be edited five times in five seconds. */
const NEWS_EVERY = 1250;

/** A session of a game that this host was not given. It is left exactly as it is. */
export class UnknownGame extends Error {
  constructor(readonly game: string) {
    super(`A saved session is of the game "${game}", which this bot does not offer.`);
  }
}

/** Whether it was thrown over a row that this version must leave as it is. */
export const isBeyondThisBot = (error: unknown): boolean =>
  error instanceof NewerFormat || error instanceof UnknownGame;

/** A saved session's state, checked and in today's form. It throws if the game does not accept it. */
function stateOf({ game }: SomeGameCommand, { state, isOld, members }: SavedSession): unknown {
  return game.schema.parse(isOld && game.upgrade ? game.upgrade(state, members) : state);
}

/** The state of a session that is only being looked at. If that cannot be read, its own players will have it set aside. */
export function peekedState(rules: SomeGameCommand, saved: SavedSession | undefined): unknown {
  try {
    return saved && stateOf(rules, saved);
  } catch {
    return undefined;
  }
}

/** It throws if the game is unknown, or does not accept the state. */
export function revive(games: readonly SomeGameCommand[], key: string, saved: SavedSession): Session {
  const rules = withContests(games).find(({ game }) => game.name === saved.game);
  if (rules === undefined) throw new UnknownGame(saved.game);
  return runGameCode(key, () =>
    sessionFrom({ ...saved, isOld: undefined, state: stateOf(rules, saved) }, rules),
  );
}

/** The session as it was saved. Whoever acts on it must `expire` it first. */
export async function loadSession({ rows, games }: Scope, key: string): Promise<Session | undefined> {
  const saved = await rows.load(key, savedSchema);
  return saved && revive(games, key, saved);
}

export async function loadSessions(scope: Scope, keys: readonly string[]): Promise<Session[]> {
  const sessions = await Promise.all([...new Set(keys)].map((key) => loadSession(scope, key)));
  return sessions.filter((session) => session !== undefined);
}

const queueOf = ({ channel }: Session): FrontEnd["kind"] =>
  channel === TERMINAL.channel ? "terminal" : "discord";

/** When it next needs attention, if nobody touches it. A job needs it at once, whatever the clock says. */
function dueOf(session: Session): Due {
  const { wait } = session;
  const waitEnds = wait && ("job" in wait ? 0 : Math.ceil(wait.until));
  const at = Math.min(waitEnds ?? Number.POSITIVE_INFINITY, repostAt(session));
  if (at > clearedAt(session)) return { queue: queues.cleanup, at: clearedAt(session) };
  return { queue: queueOf(session), at };
}

/**
 * Has a contest attended to shortly, given it or one of its bouts. The row is written unread, so bouts never
 * contend for it. Only an ending changes its text, which is what makes a reader that has missed the ending run again.
 */
export function alertContest(
  { rows, effects, now }: Scope,
  session: Session,
  hasEnded = !isLive(session),
): void {
  const key = keys.news(session.bout?.contest ?? session.key);
  const at = (Math.floor(now / NEWS_EVERY) + 1) * NEWS_EVERY;
  rows.save(key, { at, ended: hasEnded ? session.id : undefined }, { queue: queueOf(session), at });
  effects.news.set(key, at);
}

/** Writes a session with its entry in the due index, its channel's listings and its players' pointers. */
export async function saveSession(scope: Scope, before: Session | undefined, after: Session): Promise<void> {
  const { rows, effects } = scope;
  const { key } = after;
  if (after === before) return;
  rows.save(key, savedForm(after), dueOf(after));
  await Promise.all([relist(rows, before, after), repoint(rows, key, before, after)]);
  if (after.revision !== before?.revision) effects.announcements.delete(key);
  if (after.bout || (after.rules.game.contest && after.revision !== before?.revision))
    alertContest(scope, after);
  if (after.wait) effects.waiting.set(key, after);
  else effects.waiting.delete(key);
}

/** Whatever points to a finished session expires by itself. */
export async function deleteSession(scope: Scope, session: Session): Promise<void> {
  const { rows, effects } = scope;
  const { key } = session;
  rows.delete(key);
  await deleteBoard(scope, session);
  if (session.bout && isLive(session)) alertContest(scope, session, true);
  if (isLive(session))
    await Promise.all([relist(rows, session, undefined), repoint(rows, key, session, undefined)]);
  effects.announcements.delete(key);
  effects.waiting.delete(key);
}
