import { isOver, openColumns } from "../../src/games/connect4/engine/position.js";
import { keyOf } from "../../src/games/connect4/solver/book.js";

/** The unfinished positions one move on from these, with transpositions and mirror images merged. */
export function nextPly(positions: readonly string[]): string[] {
  const found = new Map<number, string>();
  for (const moves of positions.filter((moves) => !isOver(moves))) {
    for (const column of openColumns(moves)) {
      const { key } = keyOf(moves + column);
      if (!found.has(key) && !isOver(moves + column)) found.set(key, moves + column);
    }
  }
  return [...found.values()];
}
