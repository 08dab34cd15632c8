import { z } from "zod";
import type { PlayerId } from "../../kit/text.js";
import { type Cells, isFlat, LARGEST_CELL, MOST_CELLS, type Move } from "./board.js";
import { LEVELS, type Level } from "./levels.js";
import { parOf } from "./solution.js";

/** How many moves can be undone in a row. The limit keeps the saved state of a long game small. */
export const MOST_UNDOS = 100;

/**
 * The largest absolute value that a cell may reach during play. Reaching it would take billions of moves, and it keeps
 * the solver's arithmetic within safe integers.
 */
const FURTHEST_CELL = 10 * LARGEST_CELL;

const cellsUpTo = (limit: number): z.ZodType<readonly number[]> =>
  z.array(z.int().min(-limit).max(limit)).min(1).max(MOST_CELLS);

const settingsSchema = z.object({
  /**
   * The difficulty level that the board was generated for. It is absent if the player typed the cells, or is replaying
   * a finished board.
   */
  level: z.enum(LEVELS).optional(),
  /** True if the board was generated for an earlier game, and is being played again for no points. */
  replayed: z.boolean().optional(),
  /** If true, undo and restart put the cells back but do not reduce the count of moves. Dailies and races set it. */
  everyMoveCounts: z.boolean().optional(),
  hidesHintButton: z.boolean().optional(),
});

export const optionsSchema = settingsSchema.extend({ cells: cellsUpTo(LARGEST_CELL).optional() });

export type PinchOptions = Readonly<z.infer<typeof optionsSchema>>;

export const stateSchema = settingsSchema
  .extend({
    player: z.string(),
    start: cellsUpTo(LARGEST_CELL),
    cells: cellsUpTo(FURTHEST_CELL),
    moves: z.int(),
    /** The moves that can be undone, oldest first. Each is saved as its position, which is negated for a pinch down. */
    recent: z.array(z.int().min(-MOST_CELLS).max(MOST_CELLS)).max(MOST_UNDOS),
    hinted: z.boolean(),
    quit: z.boolean(),
  })
  .refine(({ start, cells, moves, recent }) => start.length === cells.length && recent.length <= moves);

export type PinchState = Readonly<z.infer<typeof stateSchema>>;

export function fresh(player: PlayerId, cells: Cells): PinchState {
  return { player, start: cells, cells, moves: 0, recent: [], hinted: false, quit: false };
}

export const isOver = ({ cells, quit }: PinchState): boolean => quit || isFlat(cells);

export const isAtStart = ({ start, cells }: PinchState): boolean =>
  cells.every((cell, index) => cell === start[index]);

export const canRestart = (state: PinchState): boolean =>
  !isAtStart(state) || (!state.everyMoveCounts && state.moves > 0);

export const overPar = ({ start, moves }: PinchState): number => Math.max(0, moves - (parOf(start) ?? moves));

/** A daily is not listed, because it is scored by how many moves over par it took. */
const POINTS: Partial<Record<Level, number>> = { easy: 2, medium: 4, hard: 8 };

/**
 * The points for solving the board, halved if a hint was used. A board whose cells the player typed earns none, because
 * they could make it as easy as they like.
 */
export function pointsFor({ level, hinted }: PinchState): number | undefined {
  const points = level && POINTS[level];
  return points && points / (hinted ? 2 : 1);
}

export function recentWith({ recent }: PinchState, { position, direction }: Move): number[] {
  return [...recent, direction === "up" ? position : -position].slice(-MOST_UNDOS);
}

export function lastMove({ recent }: PinchState): Move | undefined {
  const last = recent.at(-1);
  return last === undefined ? undefined : { position: Math.abs(last), direction: last > 0 ? "up" : "down" };
}
