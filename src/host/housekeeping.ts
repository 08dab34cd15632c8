import { dailyButtons } from "../commands/navigation.js";
import { loadPlayer } from "../community/players.js";
import { lines, player } from "../kit/text.js";
import { say } from "../locales/en/host.js";
import { pressedSession, whyNotPress } from "./lookup.js";
import { type Post, privately, publicly } from "./post.js";
import { isShareable } from "./present.js";
import { keyOfRef, pointsToLive } from "./refs.js";
import type { Request } from "./request.js";
import type { Scope } from "./scope.js";
import { blaming, changed, type Session } from "./session.js";
import { saveSession } from "./session-rows.js";
import { currentSessions } from "./waits.js";

async function lastShareable(scope: Scope, { player: who }: Request): Promise<Session | undefined> {
  const refs = (await loadPlayer(scope.rows, who)).sessions.filter((ref) => ref.daily && !pointsToLive(ref));
  return (
    await currentSessions(
      scope,
      refs.map((ref) => keyOfRef(who, ref)),
    )
  ).findLast(isShareable);
}

/** Posts a finished daily's result, once. */
export async function shareDaily(scope: Scope, request: Request): Promise<Post> {
  const stamp = request.press?.stamp;
  const session = await (stamp ? pressedSession(scope, request) : lastShareable(scope, request));
  if (session === undefined) return privately(stamp ? say.clearedAway() : say.nothingToShare());
  if (whyNotPress(session, request.player) || !isShareable(session)) return privately(say.nothingToShare());
  if (session.shared) return privately(say.sharedAlready());
  await saveSession(scope, session, changed(session, { shared: true }));
  const boast = blaming(session.key, () => session.rules.game.boast?.(session.state));
  const buttons = [dailyButtons([session.rules]).map((button) => ({ ...button, label: say.playItButton() }))];
  return { ...publicly(lines(player(request.player), boast, session.note)), buttons };
}
