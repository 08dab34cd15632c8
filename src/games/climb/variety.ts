import { mostParAfter } from "./course.js";
import type { Puzzle } from "./puzzle/generator.js";
import { shortestWins } from "./puzzle/solver.js";
import { TRICKS, tricksOf } from "./puzzle/tricks.js";
import type { Adventure } from "./state.js";

/** One of the player's latest games: a game in this channel, or an unfinished one in any other. */
export type RecentTree = Pick<Adventure, "size" | "origin" | "world" | "theme" | "wins">;

/**
 * A game that was finished in another channel cannot be seen, but a win there raises the player's count of wins. So the
 * tricks are split into groups, and each win moves the player on to the next group. With three groups, that still holds
 * for a player who also wins the daily in between.
 */
const GROUPS = 3;

/**
 * Returns a measure of how badly a puzzle would suit this player next. In order of importance, the puzzle should be easy
 * enough for them, differ in its main trick from their recent games, and come from the group of tricks whose turn it is.
 */
export function misfitFor(wins: number, recent: readonly RecentTree[]): (puzzle: Puzzle) => number {
  const played = recent.map(({ world }) => tricksOf(world, shortestWins(world))[0]);
  const mostPar = mostParAfter(wins) ?? Infinity;
  // A player who keeps giving up would otherwise never leave one group.
  const hasWonSince = recent.every((tree) => tree.wins !== wins);
  return ({ size, par, tricks: [main] }) => {
    const isTooHard = size === "medium" && par > mostPar;
    const repeats = played.filter((trick) => trick === main).length;
    const isInTurn = main !== undefined && TRICKS.indexOf(main) % GROUPS === wins % GROUPS;
    return 100 * Number(isTooHard) + 2 * repeats + Number(hasWonSince && !isInTurn);
  };
}
