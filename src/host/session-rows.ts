import type { SomeGameCommand } from "../commands/command.js";
import { queues } from "../storage/keys.js";
import type { Due } from "../storage/store.js";
import type { FrontEnd } from "./front-end.js";
import { relist } from "./listings.js";
import { deleteBoard } from "./live-board.js";
import { repoint } from "./refs.js";
import { TERMINAL } from "./request.js";
import type { Scope } from "./scope.js";
import {
  blaming,
  clearedAt,
  isLive,
  type SavedSession,
  type Session,
  savedForm,
  savedSchema,
  sessionFrom,
} from "./session.js";

/** A session of a game that this host was not given. It is left exactly as it is. */
export class UnknownGame extends Error {
  constructor(readonly game: string) {
    super(`A saved session is of the game "${game}", which this bot does not offer.`);
  }
}

/** It throws if the game is unknown, or does not accept the state. */
export function revive(games: readonly SomeGameCommand[], key: string, saved: SavedSession): Session {
  const rules = games.find(({ game }) => game.name === saved.game);
  if (rules === undefined) throw new UnknownGame(saved.game);
  return blaming(key, () => sessionFrom({ ...saved, state: rules.game.schema.parse(saved.state) }, rules));
}

/** The session as it was saved. Whoever acts on it must `expire` it first. */
export async function loadSession({ rows, games }: Scope, key: string): Promise<Session | undefined> {
  const saved = await rows.load(key, savedSchema);
  return saved && revive(games, key, saved);
}

export async function loadSessions(scope: Scope, keys: readonly string[]): Promise<Session[]> {
  const sessions = await Promise.all([...new Set(keys)].map((key) => loadSession(scope, key)));
  return sessions.flatMap((session) => session ?? []);
}

/** When it next needs attention, if nobody touches it. A job needs it at once, whatever the clock says. */
function dueOf(session: Session): Due {
  const { wait, channel } = session;
  const at = wait && ("job" in wait ? 0 : Math.ceil(wait.until));
  if (at === undefined || at > clearedAt(session)) return { queue: queues.cleanup, at: clearedAt(session) };
  const queue: FrontEnd["kind"] = channel === TERMINAL.channel ? "terminal" : "discord";
  return { queue, at };
}

/** Writes a session with its entry in the due index, its channel's listings and its players' pointers. */
export async function saveSession(
  { rows, effects }: Scope,
  before: Session | undefined,
  after: Session,
): Promise<void> {
  const { key } = after;
  if (after === before) return;
  rows.save(key, savedForm(after), dueOf(after));
  await Promise.all([relist(rows, before, after), repoint(rows, key, before, after)]);
  if (after.revision !== before?.revision) effects.announcements.delete(key);
  if (after.wait) effects.waiting.set(key, after);
  else effects.waiting.delete(key);
}

/** Whatever points to a finished session expires by itself. */
export async function deleteSession(scope: Scope, session: Session): Promise<void> {
  const { rows, effects } = scope;
  const { key } = session;
  rows.delete(key);
  await deleteBoard(scope, session);
  if (isLive(session))
    await Promise.all([relist(rows, session, undefined), repoint(rows, key, session, undefined)]);
  effects.announcements.delete(key);
  effects.waiting.delete(key);
}
