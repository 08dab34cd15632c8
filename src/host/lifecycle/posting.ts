import { pingFor } from "../../kit/prompts.js";
import { boardPost, lastSpeech } from "../boards/present.js";
import type { Scope } from "../sessions/scope.js";
import { awaitingPost, changed, named, type Session } from "../sessions/session.js";
import { saveSession } from "../sessions/session-rows.js";
import { advance } from "./advance.js";

// Some boards are retried until Discord accepts them: a contest's board, the first board of one of its games, and any
// board whose turn clock is waiting to start.

/** Queues a session's board to be announced. It pings the player to move, or all the players if the game is new. */
export async function postBoard(scope: Scope, before: Session | undefined, current: Session): Promise<void> {
  const session = awaitingPost(current, scope.now);
  await saveSession(scope, before, session);
  const speech = lastSpeech(session);
  const { unshown, seats } = session.standing;
  const notice =
    (session.revision > 0 && unshown) || pingFor(named(seats), () => speech.say ?? unshown?.text ?? []);
  const ping = notice && { ...notice, direct: true };
  scope.effects.announcements.set(session.key, {
    session,
    post: boardPost(scope, session, speech, true, ping),
  });
}

/** Records that the session's board reached Discord at time `at`, which stops the retries and starts its turn clock. */
export async function notePosted(scope: Scope, before: Session, at = scope.now): Promise<Session> {
  const session = changed(before, { unposted: undefined });
  await saveSession(scope, before, session);
  const posted = session.rules.game.posted?.(at);
  return posted === undefined ? session : advance(scope, session, posted);
}
