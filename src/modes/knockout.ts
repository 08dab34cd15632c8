import { z } from "zod";
import type { Verdict } from "../kit/contest.js";
import { seeded } from "../kit/random.js";
import { entrantNumber, opponentIn, pairingSchema, type Sides, swapped } from "./pairing.js";

const GAMES_BEFORE_DECIDER = 2;
const TOP = 1;

/** A tie under way, with the game that it has come to. */
const tieSchema = pairingSchema.extend({
  /** The place in the bracket that its winner takes. */
  place: z.int().min(TOP),
  /** Who won each of its games so far, or null for a draw. */
  winners: z.array(entrantNumber.nullable()),
});

export const knockoutSchema = z.object({
  format: z.literal("knockout"),
  /** Who has reached each place. Place 1 is the champion's, and those in 2n and 2n + 1 play for place n. */
  bracket: z.array(entrantNumber.nullable()),
  games: z.array(tieSchema),
  /** How many games have been paired. */
  paired: z.int().min(0),
  /** Those who left, and so gave up any game that they were in. */
  withdrawn: z.array(entrantNumber),
  /** Those who finish any game that they are in, and get no other. */
  retired: z.array(entrantNumber).optional(),
  /** A retirement kept the last tie from being played to its end, so there is no champion. */
  cutShort: z.boolean().optional(),
  /** The seed from which the deciders' sides are drawn. */
  lot: z.number(),
});

export type Tie = z.infer<typeof tieSchema>;
export type Knockout = z.infer<typeof knockoutSchema>;

export const championOf = ({ bracket }: Knockout): number | undefined => bracket[TOP] ?? undefined;

const isRetired = ({ retired = [] }: Knockout, entrant: number): boolean => retired.includes(entrant);

export const isDecider = ({ winners }: Tie): boolean => winners.length >= GAMES_BEFORE_DECIDER;

export const winsIn = ({ winners }: Pick<Tie, "winners">, entrant: number): number =>
  winners.filter((winner) => winner === entrant).length;

/** How many players a tie's round has room for: 2 in the final. */
export const roundOf = ({ place }: Tie): number => 2 * 2 ** Math.floor(Math.log2(place));

/** Those who have not withdrawn, and whose furthest place is among those that `counts`. */
function stoppedAt({ bracket, withdrawn }: Knockout, counts: (place: number) => boolean): number[] {
  return bracket.flatMap((entrant, place) =>
    entrant !== null && bracket.indexOf(entrant) === place && !withdrawn.includes(entrant) && counts(place)
      ? entrant
      : [],
  );
}

/** Those who are through to a tie whose other player is not yet known. */
export const awaitingOpponent = (knockout: Knockout): number[] =>
  stoppedAt(knockout, (place) => place > TOP && knockout.bracket[place ^ 1] === null).filter(
    (entrant) => !isRetired(knockout, entrant),
  );

/** Those who got as far as the round of that many, and no further. */
export const lastSeenIn = (knockout: Knockout, round: number): number[] =>
  stoppedAt(knockout, (place) => place >= round && place < 2 * round);

/** The seeds from the top of a bracket to its foot, so that the best meet as late as can be: 0 3 1 2. */
const seedOrder = (size: number): number[] =>
  size === 1 ? [0] : seedOrder(size / 2).flatMap((seed) => [seed, size - 1 - seed]);

const withoutTie = (knockout: Knockout, place: number): Knockout => ({
  ...knockout,
  games: knockout.games.filter((tie) => tie.place !== place),
});

/** Ends a tie that a retired player cannot finish. It goes to whoever leads, or if it is level to the other player. */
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

/** Gives an entrant a place, and starts their next tie if its other player is waiting. */
function promote(before: Knockout, place: number, entrant: number): Knockout {
  const knockout = { ...withoutTie(before, place), bracket: before.bracket.with(place, entrant) };
  const rival = knockout.bracket[place ^ 1] ?? undefined;
  if (rival === undefined) return knockout;
  const next = Math.floor(place / 2);
  if (knockout.withdrawn.includes(rival)) return promote(knockout, next, entrant);
  return nextGame(knockout, next, place % 2 === 0 ? [entrant, rival] : [rival, entrant], []);
}

/** Takes each entrant's rating, in the order that they joined. The unrated are seeded last. */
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

/** Their opponent gets a walkover, now or on arriving. */
export function withdrawFromKnockout(before: Knockout, entrant: number): Knockout {
  if (before.withdrawn.includes(entrant)) return before;
  const knockout = { ...before, withdrawn: [...before.withdrawn, entrant] };
  const tie = knockout.games.find(({ sides }) => sides.includes(entrant));
  return tie ? promote(knockout, tie.place, opponentIn(tie.sides, entrant)) : knockout;
}

/** A game that is not under way changes nothing, so a result cannot count twice. */
export function scoreKnockout(knockout: Knockout, game: number, { winner, lapsed }: Verdict): Knockout {
  const tie = knockout.games.find(({ number }) => number === game);
  if (tie === undefined) return knockout;
  const { place, sides } = tie;
  if (lapsed) return nextGame(knockout, place, sides, tie.winners);
  // Moving first is an advantage, which the draw makes up for.
  if (isDecider(tie)) return promote(knockout, place, sides[winner ?? 1]);

  const played = { ...tie, winners: [...tie.winners, winner === undefined ? null : sides[winner]] };
  if (!isDecider(played)) return nextGame(knockout, place, swapped(sides), played.winners);
  const lead = winsIn(played, sides[0]) - winsIn(played, sides[1]);
  if (lead !== 0) return promote(knockout, place, sides[lead > 0 ? 0 : 1]);
  return nextGame(knockout, place, seeded(knockout.lot, place).pick([sides, swapped(sides)]), played.winners);
}
