import glicko2 from "glicko2";
import type { Rating } from "./formats.js";

export const UNRATED: Rating = { rating: 1500, deviation: 350, volatility: 0.06, games: 0 };

/** Glicko-2's limit on how fast a player's volatility may change. Its author suggests 0.3 to 1.2. */
const TAU = 0.5;
export const ESTABLISHED_AFTER = 5;

export const isProvisional = ({ games }: Rating): boolean => games < ESTABLISHED_AFTER;

/**
 * A player's new rating after one game against those opponents. Each game is one Glicko-2 rating period. A score is 1
 * for a win, 0.5 for a draw and 0 for a loss.
 */
export function rate(before: Rating, games: readonly { opponent: Rating; score: number }[]): Rating {
  const system = new glicko2.Glicko2({ tau: TAU });
  const enter = ({ rating, deviation, volatility }: Rating): ReturnType<typeof system.makePlayer> =>
    system.makePlayer(rating, deviation, volatility);
  const player = enter(before);
  system.updateRatings(games.map(({ opponent, score }) => [player, enter(opponent), score]));
  return {
    rating: player.getRating(),
    deviation: player.getRd(),
    volatility: player.getVol(),
    games: before.games + 1,
  };
}
