import { pingFor } from "../../kit/prompts.js";
import { boardPost, lastSpeech } from "../boards/present.js";
import type { Scope } from "../sessions/scope.js";
import { awaitingPost, changed, named, type Session } from "../sessions/session.js";
import { saveSession } from "../sessions/session-rows.js";
import { advance } from "./advance.js";

// Some messages are sent again until Discord accepts them: a tournament's or race's own message, the first board of
// each of its games, and any board that must be seen before a player's time limit starts.

/**
 * Queues a game's board to be sent after the commit. It pings the player to move, or every player if the game is new.
 */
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

/**
 * Saves that Discord accepted the game's board at time `at`, which stops the retries and starts the player's time
 * limit.
 */
export async function notePosted(scope: Scope, before: Session, at = scope.now): Promise<Session> {
  const session = changed(before, { unposted: undefined });
  await saveSession(scope, before, session);
  const posted = session.rules.game.posted?.(at);
  return posted === undefined ? session : advance(scope, session, posted);
}
