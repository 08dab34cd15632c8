import { withContests } from "../commands/command.js";
import { dailyButtons } from "../commands/navigation.js";
import { loadPlayer } from "../community/players.js";
import { lines, player } from "../kit/text.js";
import { say } from "../locales/en/host.js";
import { keys } from "../storage/keys.js";
import { listings, loadListing } from "./listings.js";
import { pressedSession, whyNotPress } from "./lookup.js";
import { type Post, privately, publicly } from "./post.js";
import { isShareable } from "./present.js";
import { keyOfRef, pointsToLive } from "./refs.js";
import type { Request } from "./request.js";
import type { Scope } from "./scope.js";
import { blaming, changed, isLive, playersIn, type Session } from "./session.js";
import { deleteSession, isBeyondThisBot, loadSession, saveSession } from "./session-rows.js";
import { currentSessions } from "./waits.js";

/** Ends the channel's games, with no winners or losers. A daily is its player's, and goes on. */
export async function stopGames(scope: Scope, request: Request): Promise<Post> {
  const { rows, games } = scope;
  const { channel } = request;
  if (!request.manager) return privately(say.mayNotStop());
  const names = withContests(games).flatMap(({ game }) => [
    listings.shared(game.name),
    listings.matches(game.name),
  ]);
  const listed = await Promise.all([listings.solo, ...names].map((name) => loadListing(rows, channel, name)));
  const sessionKeys = listed.flatMap(({ ids }) => ids.map((id) => keys.session(channel, id)));
  const loads = await Promise.allSettled(sessionKeys.map((key) => loadSession(scope, key)));
  const refusals = loads.flatMap((load): unknown[] => (load.status === "rejected" ? [load.reason] : []));
  for (const error of refusals) if (!isBeyondThisBot(error)) throw error;
  const usable = sessionKeys.filter((_, index) => loads[index]?.status === "fulfilled");
  const live = (await currentSessions(scope, usable)).filter(isLive);
  // A game that must be left as it is spares no other, and is named once it is the last.
  if (live.length === 0 && refusals.length > 0) throw refusals[0];
  if (live.length === 0) return privately(say.nothingToStop());
  await rows.fetch(live.flatMap(playersIn).map(keys.player));
  await rows.fetch(live.map(({ key }) => keys.board(key)));
  for (const session of live) await deleteSession(scope, session);
  return publicly(say.stopped({ player: player(request.player), games: live.length }));
}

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
