import { boardPost, lastSpeech } from "./present.js";
import type { Scope } from "./scope.js";
import { awaitingPost, changed, named, type Session } from "./session.js";
import { saveSession } from "./session-rows.js";
import { advance } from "./waits.js";

// Nobody's press would bring up a contest's board or a bout's first, so these are sent until they get through.

/** Leaves a session's board to be announced, with a ping for its seats. */
export async function postBoard(scope: Scope, before: Session | undefined, current: Session): Promise<void> {
  const session = awaitingPost(current, scope.now);
  await saveSession(scope, before, session);
  const speech = lastSpeech(session);
  const [player, ...others] = named(session.standing.seats);
  const ping = player === undefined ? undefined : { player, others, text: speech.say ?? [], direct: true };
  scope.effects.announcements.set(session.key, {
    session,
    post: boardPost(scope.games, session, speech, true, ping),
  });
}

/** Its board is on the screen, so its clock may start. */
export async function notePosted(scope: Scope, before: Session): Promise<void> {
  const session = changed(before, { unposted: undefined });
  await saveSession(scope, before, session);
  const { posted } = session.rules.game;
  if (posted !== undefined) await advance(scope, session, posted);
}
