import { type SomeGameCommand, withContests } from "../../commands/command.js";
import type { MessageAddress } from "../../kit/text.js";
import { keys, queues } from "../../storage/keys.js";
import { NewerFormat } from "../../storage/rows.js";
import type { Due } from "../../storage/store.js";
import type { FrontEnd } from "../api/front-end.js";
import { TERMINAL } from "../api/request.js";
import { relist } from "./listings.js";
import { deleteBoard, publicMessageId } from "./live-board.js";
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

/**
 * The fewest milliseconds between updates of a tournament or race, because Discord allows five edits in five seconds.
 */
const NEWS_EVERY = 1250;

/** Thrown on loading a saved game of a kind that this bot does not offer. The saved row is left unchanged. */
export class UnknownGame extends Error {
  constructor(readonly game: string) {
    super(`A saved session is of the game "${game}", which this bot does not offer.`);
  }
}

/** Whether the error came from a row that must be left unchanged: one in a newer format, or of an unknown game. */
export const isUnsupportedRow = (error: unknown): boolean =>
  error instanceof NewerFormat || error instanceof UnknownGame;

/** Turns a saved row into a `Session`. Throws if the game is unknown or its schema rejects the state. */
export function revive(games: readonly SomeGameCommand[], key: string, saved: SavedSession): Session {
  const rules = withContests(games).find(({ game }) => game.name === saved.game);
  if (rules === undefined) throw new UnknownGame(saved.game);
  return runGameCode(key, () => {
    const { schema, upgrade } = rules.game;
    const state = schema.parse(saved.isOld && upgrade ? upgrade(saved.state, saved.members) : saved.state);
    return sessionFrom({ ...saved, isOld: undefined, state }, rules);
  });
}

/** Loads a saved game without applying deadlines that have passed. Call `expire` on it before making a move. */
export async function loadSession({ rows, games }: Scope, key: string): Promise<Session | undefined> {
  const saved = await rows.load(key, savedSchema);
  return saved && revive(games, key, saved);
}

export async function loadSessions(scope: Scope, keys: readonly string[]): Promise<Session[]> {
  const sessions = await Promise.all([...new Set(keys)].map((key) => loadSession(scope, key)));
  return sessions.filter((session) => session !== undefined);
}

/**
 * Reads a game and the address of its public message from outside the transaction, so that looking at other people's
 * games never conflicts with their moves. A game that cannot be loaded is skipped, and is dealt with when its own
 * players next use it.
 */
export async function peekSession(
  { rows, games }: Scope,
  key: string,
): Promise<(Session & { readonly board?: MessageAddress }) | undefined> {
  const [saved, id] = await Promise.all([rows.peek(key, savedSchema), publicMessageId(rows, key)]);
  if (saved === undefined) return undefined;
  const { server, channel } = saved;
  const address = id === undefined ? undefined : { server, channel, id };
  try {
    return { ...revive(games, key, saved), board: address };
  } catch {
    return undefined;
  }
}

const queueOf = ({ channel }: Session): FrontEnd["kind"] =>
  channel === TERMINAL.channel ? "terminal" : "discord";

/** When a scheduler must next look at this game: its deadline, resend or clean-up. A computer move is due at once. */
function dueOf(session: Session): Due {
  const { wait } = session;
  const waitEnds = wait && ("job" in wait ? 0 : Math.ceil(wait.until));
  const at = Math.min(waitEnds ?? Number.POSITIVE_INFINITY, repostAt(session));
  if (at > clearedAt(session)) return { queue: queues.cleanup, at: clearedAt(session) };
  return { queue: queueOf(session), at };
}

/**
 * Schedules an update of a tournament or race. `session` is that contest or one of its games. The row is written
 * without being read, so games never conflict over it. Finishing a game changes the row's value, so a concurrent update
 * of the contest that missed the result is retried.
 */
function alertContest({ rows, effects, now }: Scope, session: Session, hasEnded = !isLive(session)): void {
  const key = keys.news(session.bout?.contest ?? session.key);
  const at = (Math.floor(now / NEWS_EVERY) + 1) * NEWS_EVERY;
  rows.save(key, { at, ended: hasEnded ? session.id : undefined }, { queue: queueOf(session), at });
  effects.news.set(key, at);
}

/** Saves a game, schedules its next deadline, and updates the indexes through which its channel and players find it. */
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

/** Deletes a game and the record of its messages. Index entries for a finished game are left, since they expire. */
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
