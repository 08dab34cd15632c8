import { z } from "zod";
import type { PlayerId } from "../../kit/text.js";
import { type Cells, isFlat, LARGEST_CELL, MOST_CELLS, type Move } from "./board.js";
import { LEVELS, RECIPES } from "./levels.js";
import { parOf } from "./solution.js";

/** How many moves can be taken back in a row. It keeps a long game's state small. */
export const MOST_UNDOS = 100;

/** Billions of moves beyond any start, and small enough for par to be exact. */
const FURTHEST_CELL = 10 * LARGEST_CELL;
const LAST_DAY = 1_000_000;

const cellsUpTo = (limit: number): z.ZodType<readonly number[]> =>
  z.array(z.int().min(-limit).max(limit)).min(1).max(MOST_CELLS);

export const stateSchema = z
  .object({
    player: z.string(),
    start: cellsUpTo(LARGEST_CELL),
    cells: cellsUpTo(FURTHEST_CELL),
    moves: z.int(),
    /** The latest moves, each as its position, negative for down. */
    recent: z.array(z.int().min(-MOST_CELLS).max(MOST_CELLS)).max(MOST_UNDOS),
    /** Absent for a board that was typed in. */
    level: z.enum(LEVELS).optional(),
    /** A daily's day. */
    day: z.int().min(0).max(LAST_DAY).optional(),
    /** A dealt board, played again for nothing. */
    replayed: z.boolean().optional(),
    /** A racer's board: the race's deadline, and whether that is what ended it. */
    race: z.object({ ends: z.number(), outOfTime: z.boolean().optional() }).optional(),
    hinted: z.boolean(),
    quit: z.boolean(),
  })
  .refine(({ start, cells, moves, recent }) => start.length === cells.length && recent.length <= moves);

export type PinchState = Readonly<z.infer<typeof stateSchema>>;

export function fresh(player: PlayerId, cells: Cells): PinchState {
  return { player, start: cells, cells, moves: 0, recent: [], hinted: false, quit: false };
}

export const isOver = ({ cells, quit, race }: PinchState): boolean =>
  quit || race?.outOfTime === true || isFlat(cells);

/** Where players are ranked, undone and restarted moves count. Else anyone could try everything and finish on par. */
export const countsEveryMove = ({ day, race }: PinchState): boolean =>
  day !== undefined || race !== undefined;

/** Whether others may still be racing on this board, whatever has become of its own player. */
export const isBeingRaced = ({ race }: PinchState, now: number): boolean =>
  race !== undefined && now < race.ends;

export const isAtStart = ({ start, cells }: PinchState): boolean =>
  cells.every((cell, index) => cell === start[index]);

/** Where every move counts, a restart has only the cells to put back. */
export const canRestart = (state: PinchState): boolean =>
  !isAtStart(state) || (!countsEveryMove(state) && state.moves > 0);

export const overPar = ({ start, moves }: PinchState): number => Math.max(0, moves - (parOf(start) ?? moves));

/** What solving the board earns. A typed one can be as easy as its player likes, so it earns nothing. */
export function pointsFor({ level, hinted }: PinchState): number | undefined {
  const points = level && RECIPES[level].points;
  return points && points / (hinted ? 2 : 1);
}

export function remembering({ recent }: PinchState, { position, direction }: Move): number[] {
  return [...recent, direction === "up" ? position : -position].slice(-MOST_UNDOS);
}

export function lastMove({ recent }: PinchState): Move | undefined {
  const last = recent.at(-1);
  return last === undefined ? undefined : { position: Math.abs(last), direction: last > 0 ? "up" : "down" };
}
