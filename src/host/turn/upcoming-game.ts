import { type Refused, refused } from "../../kit/outcome.js";
import { say } from "../../locales/en/tournament.js";
import { keys } from "../../storage/keys.js";
import { boutsToStart } from "../sessions/bouts.js";
import { peekListedIds, sharedListings } from "../sessions/listings.js";
import type { Scope } from "../sessions/scope.js";
import { peekSession } from "../sessions/session-rows.js";
import type { Turn } from "./turn.js";

/**
 * A tournament starts each game about a second after pairing its players. A player who moves in that time has no game
 * yet, so the usual refusal is replaced with one that says that the game is coming.
 */
export async function orUpcomingGame(
  scope: Scope,
  { request, rules }: Turn,
  refusal: Refused,
): Promise<Refused> {
  if (!refusal.lacksGame) return refusal;
  const { channel, player } = request;
  const names = (rules.contests ?? []).flatMap(({ game }) => sharedListings(game.name));
  const ids = await Promise.all(names.map((name) => peekListedIds(scope.rows, channel, name)));
  for (const id of ids.flat()) {
    const contest = await peekSession(scope, keys.session(channel, id));
    if (contest && boutsToStart(contest).some(({ players }) => players.includes(player)))
      return refused(say.startsShortly());
  }
  return refusal;
}
