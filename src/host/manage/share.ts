import { dailyButtons } from "../../commands/navigation.js";
import { loadPlayer } from "../../community/players.js";
import { displayName, lines } from "../../kit/text.js";
import { say } from "../../locales/en/host.js";
import { type Post, privately, publicly } from "../api/post.js";
import type { Request } from "../api/request.js";
import { isShareable } from "../boards/present.js";
import { currentSessions } from "../lifecycle/advance.js";
import { pressedSession, whyNotPress } from "../sessions/lookup.js";
import { keyOfRef, pointsToLive } from "../sessions/refs.js";
import type { Scope } from "../sessions/scope.js";
import { changed, runGameCode, type Session } from "../sessions/session.js";
import { saveSession } from "../sessions/session-rows.js";

async function lastShareable(scope: Scope, { player: who }: Request): Promise<Session | undefined> {
  const refs = (await loadPlayer(scope.rows, who)).sessions.filter((ref) => ref.daily && !pointsToLive(ref));
  return (
    await currentSessions(
      scope,
      refs.map((ref) => keyOfRef(who, ref)),
    )
  ).findLast(isShareable);
}

/**
 * `/parlour share`: posts the result of a finished daily puzzle in the channel. Each result can be posted only once.
 */
export async function shareDaily(scope: Scope, request: Request): Promise<Post> {
  const stamp = request.press?.stamp;
  const session = await (stamp ? pressedSession(scope, request) : lastShareable(scope, request));
  if (session === undefined) return privately(stamp ? say.clearedAway() : say.nothingToShare());
  if (whyNotPress(session, request.player) || !isShareable(session)) return privately(say.nothingToShare());
  if (session.resultPosted) return privately(say.sharedAlready());
  await saveSession(scope, session, changed(session, { resultPosted: true }));
  const shareText = runGameCode(
    session.key,
    () => session.rules.game.dailyResult?.(session.state)?.shareText,
  );
  const buttons = [dailyButtons([session.rules]).map((button) => ({ ...button, label: say.playItButton() }))];
  return { ...publicly(lines(displayName(request.player), shareText, session.note)), buttons };
}
