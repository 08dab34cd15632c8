import { type Random, seeded } from "../../kit/random.js";
import { weekdayOf } from "../../kit/time.js";
import { type Cells, type Move, opposite, pinched } from "./board.js";
import { puzzleKey } from "./likeness.js";
import { bestLooking, hintFor, parOf } from "./solution.js";

export const LEVELS = ["easy", "medium", "hard", "daily"] as const;
export type Level = (typeof LEVELS)[number];

type Limits = readonly [least: number, most: number];

interface Recipe {
  readonly cells: Limits;
  readonly par: Limits;
  /**
   * The least and most traps that a board of this level has. A trap is a turn on which the move that flattens the board
   * most is not part of a shortest solution.
   */
  readonly traps: Limits;
}

const RECIPES: Readonly<Record<Exclude<Level, "daily">, Recipe>> = {
  easy: { cells: [4, 5], par: [4, 6], traps: [0, 0] },
  medium: { cells: [5, 5], par: [6, 8], traps: [1, 2] },
  hard: { cells: [6, 6], par: [8, 10], traps: [4, 10] },
};

/** The dailies from Monday to Sunday. Each weekday has its own par, so two weekdays never share a puzzle. */
const WEEK: readonly Recipe[] = [
  { cells: [4, 6], par: [6, 6], traps: [0, 1] },
  { cells: [4, 6], par: [7, 7], traps: [1, 2] },
  { cells: [4, 6], par: [8, 8], traps: [2, 3] },
  { cells: [5, 6], par: [9, 9], traps: [3, 4] },
  { cells: [5, 6], par: [10, 10], traps: [4, 5] },
  { cells: [5, 6], par: [11, 11], traps: [5, 7] },
  { cells: [6, 7], par: [12, 12], traps: [7, 12] },
];

/** How many different boards each weekday cycles through. 105 weeks are just over two years. */
const DECK_SIZE = 105;

/** The most that a dealt board's values, and 0, may differ by. Its chart then shows one block for each unit. */
const WIDEST_SPAN = 8;

const isInside = (value: number, [least, most]: Limits): boolean => value >= least && value <= most;

const everyMove = (cells: Cells): Move[] =>
  cells.flatMap((_, index) => {
    const up: Move = { position: index + 1, direction: "up" };
    return [up, opposite(up)];
  });

/**
 * Counts the traps along a shortest solution: the turns on which the move that flattens the board most is a wrong move.
 */
function trapsIn(cells: Cells): number {
  const right = hintFor(cells);
  const greedy = bestLooking(cells, everyMove(cells));
  if (right === undefined || greedy === undefined) return 0;
  const next = pinched(cells, right);
  const strays = parOf(pinched(cells, greedy)) !== parOf(next);
  return Number(strays) + trapsIn(next);
}

/**
 * Makes a board by pinching an all-zero one `par` times. Each position is pinched in only one direction, so no pinches
 * cancel out and the shortest solution has exactly `par` moves.
 */
function scrambled(size: number, par: number, random: Random): Cells {
  const flat = Array.from({ length: size }, () => 0);
  const moves = flat.map(
    (_, index): Move => ({ position: index + 1, direction: random.pick(["up", "down"]) }),
  );
  return Array.from({ length: par }, () => random.pick(moves)).reduce(pinched, flat);
}

function deal({ cells, par, traps }: Recipe, random: Random): Cells {
  for (;;) {
    const board = scrambled(random.int(...cells), random.int(...par), random);
    const span = Math.max(0, ...board) - Math.min(0, ...board);
    if (span <= WIDEST_SPAN && isInside(trapsIn(board), traps)) return board;
  }
}

/** Deals boards that are all different puzzles. The recipe must allow well over `DECK_SIZE` of them. */
function dealDeck(recipe: Recipe, random: Random): Cells[] {
  const deck = new Map<string, Cells>();
  while (deck.size < DECK_SIZE) {
    const board = deal(recipe, random);
    deck.set(puzzleKey(board), board);
  }
  return random.shuffle([...deck.values()]);
}

/** Each weekday's boards, which are dealt when they are first needed. */
const decks: Cells[][] = [];

function dailyBoard(day: number): Cells {
  const weekday = weekdayOf(day);
  const recipe = WEEK[weekday];
  if (recipe) decks[weekday] ??= dealDeck(recipe, seeded("pinch dailies", weekday));
  const board = decks[weekday]?.at(Math.floor(day / WEEK.length) % DECK_SIZE);
  if (board === undefined) throw new RangeError(`${day} is not a whole number of days.`);
  return board;
}

/**
 * Generates a solvable board. The same level and seed always give the same board. A daily uses its date as the seed.
 */
export const generated = (level: Level, seed: number): Cells =>
  level === "daily" ? dailyBoard(seed) : deal(RECIPES[level], seeded("pinch", level, seed));
