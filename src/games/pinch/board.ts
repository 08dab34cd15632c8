export type Cells = readonly number[];
export type Direction = "up" | "down";

/** One pinch. The first cell is at position 1. */
export interface Move {
  readonly position: number;
  readonly direction: Direction;
}

export const MOST_CELLS = 24;
export const LARGEST_CELL = 1_000_000_000;

export const isFlat = (cells: Cells): boolean => cells.every((cell) => cell === 0);

export const hasPosition = (cells: Cells, position: number): boolean => cells[position - 1] !== undefined;

/** The cells after a pinch, which changes the pinched cell by 2 and each of its neighbours by 1. */
export function pinched(cells: Cells, { position, direction }: Move): Cells {
  const sign = direction === "up" ? 1 : -1;
  return cells.map((cell, index) => cell + sign * Math.max(0, 2 - Math.abs(index + 1 - position)));
}

export const opposite = ({ position, direction }: Move): Move => ({
  position,
  direction: direction === "up" ? "down" : "up",
});

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
