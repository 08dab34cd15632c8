import { z } from "zod";
import { seeded } from "../../kit/random.js";
import { entrantNumber, opponentIn, pairingSchema, type Sides, swapped, type Verdict } from "./pairing.js";

const GAMES_BEFORE_DECIDER = 2;
const TOP = 1;

/**
 * A tie is the series of up to three games between two entrants. Its `number` and `sides` are those of its current
 * game.
 */
const tieSchema = pairingSchema.extend({
  /** The index in `bracket` that the winner of this series moves up to. */
  place: z.int().min(TOP),
  /** The winner of each game of this series so far, or null for a draw. */
  winners: z.array(entrantNumber.nullable()),
});

export const knockoutSchema = z.object({
  format: z.literal("knockout"),
  /**
   * The entrant who has reached each place, as a binary tree in an array. Place 1 is the champion's, and the entrants
   * in places 2n and 2n + 1 play for place n. So the opponent of place n is in place n ^ 1.
   */
  bracket: z.array(entrantNumber.nullable()),
  games: z.array(tieSchema),
  /** The `winners` of each series that has had a result, keyed by its `place`. Parlour 2.0 did not save them. */
  results: z.record(z.string(), tieSchema.shape.winners).optional(),
  /** How many games have been paired so far, which is also the number of the next one. */
  paired: z.int().min(0),
  /** The entrants who left the tournament, which counts as resigning any game that they were in. */
  withdrawn: z.array(entrantNumber),
  /** The entrants who may finish their current game but get no other, because of a removal or a cancellation. */
  retired: z.array(entrantNumber).optional(),
  /** Set if the final was left unfinished by a removal or a cancellation. The tournament then has no champion. */
  cutShort: z.boolean().optional(),
  /** The random seed that decides who moves first when two players need a third, deciding game. */
  lot: z.number(),
});

export type Tie = z.infer<typeof tieSchema>;
export type Knockout = z.infer<typeof knockoutSchema>;

export const championOf = ({ bracket }: Knockout): number | undefined => bracket[TOP] ?? undefined;

/** Whether someone else has taken the place in the bracket that the entrant played for. */
export const isKnockedOut = ({ bracket }: Knockout, entrant: number): boolean =>
  bracket.some((each, place) => each === entrant && (bracket[Math.floor(place / 2)] ?? entrant) !== entrant);

const isRetired = ({ retired = [] }: Knockout, entrant: number): boolean => retired.includes(entrant);

export const isDecider = ({ winners }: Tie): boolean => winners.length >= GAMES_BEFORE_DECIDER;

export const winsIn = ({ winners }: Pick<Tie, "winners">, entrant: number): number =>
  winners.filter((winner) => winner === entrant).length;

/** How many players the round of this series has room for: 2 for the final, 4 for a semi-final, and so on. */
export const roundOf = ({ place }: Pick<Tie, "place">): number => 2 * 2 ** Math.floor(Math.log2(place));

/** The order of the seeds in the first round, which lets the best meet as late as possible. For four it is 0, 3, 1, 2. */
const seedOrder = (size: number): number[] =>
  size === 1 ? [0] : seedOrder(size / 2).flatMap((seed) => [seed, size - 1 - seed]);

const withoutTie = (knockout: Knockout, place: number): Knockout => ({
  ...knockout,
  games: knockout.games.filter((tie) => tie.place !== place),
});

/**
 * Ends a series of games early, because a removal or a cancellation means that a player gets no more games. The
 * leader advances or, if the score is level, the player who can still play.
 */
function endEarly(
  knockout: Knockout,
  place: number,
  [first, second]: Sides,
  winners: Tie["winners"],
): Knockout {
  const lead = winsIn({ winners }, first) - winsIn({ winners }, second);
  const isFirstThrough = lead === 0 ? isRetired(knockout, second) : lead > 0;
  const after = promote(knockout, place, isFirstThrough ? first : second);
  return championOf(after) === undefined ? after : { ...after, cutShort: true };
}

function nextGame(knockout: Knockout, place: number, sides: Sides, winners: Tie["winners"]): Knockout {
  if (sides.some((entrant) => isRetired(knockout, entrant))) return endEarly(knockout, place, sides, winners);
  const { games, paired } = withoutTie(knockout, place);
  return { ...knockout, games: [...games, { number: paired, sides, place, winners }], paired: paired + 1 };
}

/**
 * Moves an entrant to a position in the bracket, and starts their next series of games if their opponent is
 * already known.
 */
function promote(before: Knockout, place: number, entrant: number): Knockout {
  const knockout = { ...withoutTie(before, place), bracket: before.bracket.with(place, entrant) };
  const rival = knockout.bracket[place ^ 1] ?? undefined;
  if (rival === undefined) return knockout;
  const next = Math.floor(place / 2);
  if (knockout.withdrawn.includes(rival)) return promote(knockout, next, entrant);
  return nextGame(knockout, next, place % 2 === 0 ? [entrant, rival] : [rival, entrant], []);
}

/**
 * Builds the bracket from the entrants' ratings, given in the order that they joined. Unrated entrants are seeded
 * last.
 */
export function startKnockout(ratings: readonly (number | undefined)[], lot: number): Knockout {
  const seeds = ratings
    .map((rating, entrant) => ({ rating: rating ?? Number.MIN_SAFE_INTEGER, entrant }))
    .sort((a, b) => b.rating - a.rating);
  const size = 2 ** Math.ceil(Math.log2(seeds.length));
  const bracket = Array.from({ length: 2 * size }, () => null);
  const empty: Knockout = { format: "knockout", bracket, games: [], paired: 0, withdrawn: [], lot };
  return seedOrder(size).reduce((knockout, seed, line) => {
    const entrant = seeds[seed]?.entrant;
    const hasBye = size - 1 - seed >= seeds.length;
    const place = hasBye ? Math.floor((size + line) / 2) : size + line;
    return entrant === undefined ? knockout : promote(knockout, place, entrant);
  }, empty);
}

/** Takes an entrant out of the knockout. Their current or next opponent goes through without playing. */
export function withdrawFromKnockout(before: Knockout, entrant: number): Knockout {
  if (before.withdrawn.includes(entrant)) return before;
  const knockout = { ...before, withdrawn: [...before.withdrawn, entrant] };
  const tie = knockout.games.find(({ sides }) => sides.includes(entrant));
  return tie ? promote(knockout, tie.place, opponentIn(tie.sides, entrant)) : knockout;
}

/**
 * Records a game's result, and then starts the same pair's next game or advances their winner. A game with no
 * result is played again. A game that is no longer in `games` is ignored, so a result cannot count twice.
 */
export function scoreKnockout(before: Knockout, game: number, { winner, noResult }: Verdict): Knockout {
  const tie = before.games.find(({ number }) => number === game);
  if (tie === undefined) return before;
  const { place, sides } = tie;
  if (noResult) return nextGame(before, place, sides, tie.winners);

  const played = { ...tie, winners: [...tie.winners, winner === undefined ? null : sides[winner]] };
  const knockout = { ...before, results: { ...before.results, [place]: played.winners } };
  // Moving first is an advantage, so if the deciding third game is drawn, the player who moved second advances.
  if (isDecider(tie)) return promote(knockout, place, sides[winner ?? 1]);
  if (!isDecider(played)) return nextGame(knockout, place, swapped(sides), played.winners);
  const lead = winsIn(played, sides[0]) - winsIn(played, sides[1]);
  if (lead !== 0) return promote(knockout, place, sides[lead > 0 ? 0 : 1]);
  return nextGame(knockout, place, seeded(knockout.lot, place).pick([sides, swapped(sides)]), played.winners);
}
