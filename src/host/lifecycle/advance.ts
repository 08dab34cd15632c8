import { started } from "../../kit/outcome.js";
import { pingFor } from "../../kit/prompts.js";
import { SOMEONE } from "../../kit/text.js";
import { RENEW_EVERY } from "../../storage/leases.js";
import { publicly } from "../api/post.js";
import { boardPost, lastSpeech, subjectOf } from "../boards/present.js";
import type { Scope } from "../sessions/scope.js";
import {
  awaitingPost,
  BrokenSession,
  changed,
  clearedAt,
  isPrivate,
  movedOn,
  named,
  newSession,
  playsIn,
  quietlyChanged,
  runGameCode,
  type Session,
  stampOf,
} from "../sessions/session.js";
import { deleteSession, loadSessions, saveSession } from "../sessions/session-rows.js";
import { contextFor, NO_ROOM } from "./context.js";
import { record } from "./record.js";

/**
 * The most by which two processes' game clocks can differ, since they synchronise each time they renew their leases.
 */
const CLOCK_SKEW = RENEW_EVERY;

/**
 * Runs a game command that no player sent, such as a timeout or the computer's move. It saves the result, and queues
 * any new board or reminder to be sent after the commit.
 */
export async function advance(
  scope: Scope,
  before: Session,
  command: unknown,
  { replaces = true, player = SOMEONE } = {},
): Promise<Session> {
  const { key, channel, server, rules, state } = before;
  const context = contextFor(scope, { channel, server, player, room: NO_ROOM }, before);
  const outcome = runGameCode(key, () => rules.game.step(state, command, context));
  if (outcome.kind !== "moved" && outcome.kind !== "shown" && outcome.kind !== "reminder") {
    throw new BrokenSession(key, `It answered its own command with "${outcome.kind}".`);
  }
  const after =
    outcome.kind === "moved"
      ? await record(scope, before, movedOn(before, outcome, scope.now))
      : quietlyChanged(before, outcome.state);
  const session = outcome.kind === "moved" && rules.game.contest ? awaitingPost(after, scope.now) : after;
  await saveSession(scope, before, session);

  if (outcome.kind === "moved") {
    const post = boardPost(
      scope,
      session,
      lastSpeech(session),
      replaces,
      outcome.ping && { ...outcome.ping, direct: false },
    );
    scope.effects.announcements.set(key, { session, post });
    if (outcome.sequel !== undefined) await openSequel(scope, session, outcome.sequel);
  } else if (outcome.kind === "reminder") {
    const ping = { ...outcome.ping, direct: true };
    const post = {
      ...publicly(ping.text),
      private: isPrivate(session),
      stamp: stampOf(session),
      of: subjectOf(session),
      ping,
    };
    scope.effects.announcements.set(key, { session, post });
  }
  return session;
}

/** Opens and posts the session that follows `earlier`, such as next week's tournament. */
function openSequel(scope: Scope, earlier: Session, state: unknown): Promise<void> {
  const { rules, channel, server, language } = earlier;
  const sequel = newSession(
    rules,
    started(state),
    { channel, server, player: SOMEONE },
    undefined,
    scope.now,
  );
  const members = earlier.members.filter((player) => playsIn(sequel, player));
  return postBoard(scope, undefined, changed(sequel, { members, language }));
}

/**
 * Returns the game's deadline if it has passed. A pause in play (a `blocking` wait) also counts as passed if the last
 * move is dated in the future, which means that an older release saved it while the system clock was fast.
 */
function passedWait(
  { wait, touched }: Session,
  now: number,
): Extract<Session["wait"], { until: number }> | undefined {
  if (wait === undefined || "job" in wait) return undefined;
  return wait.until <= now || (wait.blocking && now < touched - CLOCK_SKEW) ? wait : undefined;
}

/**
 * Applies each of the game's deadlines that has passed, so that no result depends on a timer having fired. If the game
 * has been idle long enough for clean-up, this deletes it and resolves to `undefined`.
 */
export async function expire(scope: Scope, session: Session): Promise<Session | undefined> {
  if (clearedAt(session) <= scope.now) {
    await deleteSession(scope, session);
    return undefined;
  }
  const wait = passedWait(session, scope.now);
  if (wait === undefined) {
    if (session.wait) scope.effects.waiting.set(session.key, session);
    return session;
  }
  const after = await advance(scope, session, wait.command, { replaces: !wait.blocking });
  if (passedWait(after, scope.now)?.until === wait.until) {
    throw new BrokenSession(session.key, "Its deadline's command did not end the wait.");
  }
  return expire(scope, after);
}

/** Loads the games with those storage keys, and applies any of their deadlines that have passed. */
export async function currentSessions(scope: Scope, keys: readonly string[]): Promise<Session[]> {
  const current: Session[] = [];
  // The games are handled one at a time, because two that end may update the same player's rows.
  for (const loaded of await loadSessions(scope, keys)) {
    const session = await expire(scope, loaded);
    if (session) current.push(session);
  }
  return current;
}

// Some messages are sent again until Discord accepts them: a tournament's or race's own message, the first board of
// each of its games, and any board that must be seen before a player's time limit starts.

/**
 * Queues a game's board to be sent after the commit. It pings the player to move, or every player if the game is new.
 * A game on its players' own boards usually leaves pings to the front end, which knows whose board it cannot update.
 */
export async function postBoard(scope: Scope, before: Session | undefined, current: Session): Promise<void> {
  const session = awaitingPost(current, scope.now);
  await saveSession(scope, before, session);
  const speech = lastSpeech(session);
  const { unshown, seats } = session.standing;
  const notice =
    (session.revision > 0 && unshown) || pingFor(named(seats), () => speech.say ?? unshown?.text ?? []);
  const ping = notice && (session.bout?.ownBoards?.pings ?? true) ? { ...notice, direct: true } : undefined;
  scope.effects.announcements.set(session.key, {
    session,
    post: boardPost(scope, session, speech, true, ping),
  });
}

/**
 * Saves that Discord accepted the game's board at time `at`, which stops the retries and starts the player's time
 * limit.
 */
export async function notePosted(
  scope: Scope,
  before: Session,
  at: number,
  byPing: boolean,
): Promise<Session> {
  const session = changed(before, { unposted: undefined });
  await saveSession(scope, before, session);
  const posted = session.rules.game.posted?.(at, byPing);
  return posted === undefined ? session : advance(scope, session, posted);
}
