import { z } from "zod";
import { seeded } from "../../kit/random.js";
import { type Placed, placed } from "../places.js";
import { entrantNumber, opponentIn, POINTS, pairingSchema, type Sides, type Verdict } from "./pairing.js";

const resultSchema = z.object({
  sides: pairingSchema.shape.sides,
  /** The points of each side. A game that both players forfeited gives none to either. */
  points: z.tuple([z.int(), z.int()]),
});

export const roundRobinSchema = z.object({
  format: z.literal("round-robin"),
  /** The games that have not started, in the order of their rounds. */
  toPlay: z.array(pairingSchema.shape.sides),
  games: z.array(pairingSchema),
  results: z.array(resultSchema),
  /** How many games have been paired so far, which is also the number of the next one. */
  paired: z.int().min(0),
  /** The entrants who left the tournament, which counts as resigning any game that they were in. */
  withdrawn: z.array(entrantNumber),
  /** Set if the tournament was called off with games still to start, so that it has no champion. */
  cutShort: z.boolean().optional(),
});

export type RoundRobin = z.infer<typeof roundRobinSchema>;
type Result = z.infer<typeof resultSchema>;

/**
 * Lists a game for every pair of entrants, in rounds in which nobody plays twice. Each entrant moves first in half of
 * their games. If they have an odd number of games, the seed decides who moves first once more.
 */
export function startRoundRobin(entrants: number, seed: number): RoundRobin {
  const seats = seeded(seed).shuffle([...Array(entrants).keys()]);
  const rounds = entrants % 2 === 0 ? entrants - 1 : entrants;
  const games = seats.flatMap((entrant, seat) =>
    seats.slice(0, seat).map((other, otherSeat) => {
      const sides: Sides = (seat + otherSeat) % 2 === 0 ? [entrant, other] : [other, entrant];
      // With an even number of entrants, the last one plays whoever would otherwise sit the round out.
      return { sides, round: (otherSeat + (seat === rounds ? otherSeat : seat)) % rounds };
    }),
  );
  const toPlay = games.sort((a, b) => a.round - b.round).map(({ sides }) => sides);
  return { format: "round-robin", toPlay, games: [], results: [], paired: 0, withdrawn: [] };
}

/**
 * Starts every game whose two players are free. An entrant who is not `present` forfeits the games that they have not
 * started.
 */
export function pairRoundRobin(before: RoundRobin, present: readonly number[]): RoundRobin {
  const [games, results] = [[...before.games], [...before.results]];
  const toPlay: Sides[] = [];
  let { paired } = before;
  const isPresent = (entrant: number): boolean => present.includes(entrant);
  const isBusy = (entrant: number): boolean => games.some(({ sides }) => sides.includes(entrant));
  const byForfeit = (entrant: number): number => (isPresent(entrant) ? POINTS.won : POINTS.lost);
  for (const sides of before.toPlay) {
    if (!sides.every(isPresent)) results.push({ sides, points: [byForfeit(sides[0]), byForfeit(sides[1])] });
    else if (sides.some(isBusy)) toPlay.push(sides);
    else games.push({ number: paired++, sides });
  }
  return { ...before, toPlay, games, results, paired };
}

/**
 * Records a game's result. A game with no result is played again. A game that is no longer in `games` is ignored, so a
 * result cannot count twice.
 */
export function scoreRoundRobin(before: RoundRobin, game: number, { winner, noResult }: Verdict): RoundRobin {
  const sides = before.games.find(({ number }) => number === game)?.sides;
  if (sides === undefined) return before;
  const games = before.games.filter(({ number }) => number !== game);
  if (noResult) return { ...before, games, toPlay: [sides, ...before.toPlay] };
  const pointsOf = (side: number): number =>
    winner === undefined ? POINTS.drawn : POINTS[winner === side ? "won" : "lost"];
  return { ...before, games, results: [...before.results, { sides, points: [pointsOf(0), pointsOf(1)] }] };
}

/** Takes an entrant out of the round robin. They keep their points. If they are in a game, their opponent wins it. */
export function withdrawFromRoundRobin(before: RoundRobin, entrant: number): RoundRobin {
  if (before.withdrawn.includes(entrant)) return before;
  const after = { ...before, withdrawn: [...before.withdrawn, entrant] };
  const game = after.games.find(({ sides }) => sides.includes(entrant));
  return game ? scoreRoundRobin(after, game.number, { winner: game.sides[0] === entrant ? 1 : 0 }) : after;
}

interface Score {
  readonly entrant: number;
  readonly points: number;
  /** How many of the entrant's games have a result, including forfeits. */
  readonly played: number;
}

/**
 * The standings, best first. Equal points are separated by the games between those entrants, and then by the
 * Sonneborn–Berger score, which values a result by the opponent's points. Entrants who are still equal share a place.
 */
export function roundRobinRanking({ results }: RoundRobin, entrants: readonly number[]): Placed<Score>[] {
  const resultsOf = (entrant: number): Result[] => results.filter(({ sides }) => sides.includes(entrant));
  const total = (entrant: number, weightOf: (opponent: number) => number = () => 1): number =>
    resultsOf(entrant).reduce(
      (sum, { sides, points }) =>
        sum + points[sides[0] === entrant ? 0 : 1] * weightOf(opponentIn(sides, entrant)),
      0,
    );
  const scores = entrants.map((entrant) => {
    const points = total(entrant);
    return {
      entrant,
      points,
      played: resultsOf(entrant).length,
      headToHead: total(entrant, (opponent) =>
        Number(entrants.includes(opponent) && total(opponent) === points),
      ),
      sonnebornBerger: total(entrant, total),
    };
  });
  return placed(
    scores,
    (a, b) => b.points - a.points || b.headToHead - a.headToHead || b.sonnebornBerger - a.sonnebornBerger,
  );
}
