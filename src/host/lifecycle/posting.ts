import { pingFor } from "../../kit/prompts.js";
import { boardPost, lastSpeech } from "../boards/present.js";
import type { Scope } from "../sessions/scope.js";
import { awaitingPost, changed, named, type Session } from "../sessions/session.js";
import { saveSession } from "../sessions/session-rows.js";
import { advance } from "./advance.js";

// Some boards are sent until they get through: a contest's, a bout's first, and any whose turn clock is waiting to start.

/** Leaves a session's board to be announced, with a ping for the player to move or, if it is new, for all its players. */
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

/** Its board reached Discord at that time, so its clock may start. */
export async function notePosted(scope: Scope, before: Session, at = scope.now): Promise<Session> {
  const session = changed(before, { unposted: undefined });
  await saveSession(scope, before, session);
  const posted = session.rules.game.posted?.(at);
  return posted === undefined ? session : advance(scope, session, posted);
}
