import { hasRoom, isOver, isWon } from "../engine/position.js";
import { readMoves, type WrittenMoves } from "../notation.js";

export interface Unsolvable {
  /**
   * Why the position cannot be solved. The text has no capital letter or full stop, so that it can be put inside a
   * sentence.
   */
  readonly problem: string;
  /** Set if the moves contain a 0, which suggests that the writer counted the columns from 0 and not from 1. */
  readonly hasZero?: true;
}

export function quoted(text: string): string {
  return `"${text.slice(0, 20).replace(/\p{C}/gu, "?")}"`;
}

function problemIn({ moves, unread: [stray], names }: WrittenMoves): string | undefined {
  for (const [index, column] of [...moves].map(Number).entries()) {
    const before = moves.slice(0, index);
    if (isOver(before)) return `move ${index + 1} comes after the end of the game`;
    if (!hasRoom(before, column)) return `move ${index + 1} is in column ${names[column - 1]}, which is full`;
  }
  if (stray !== undefined)
    return `move ${moves.length + 1} is ${quoted(stray)}, but the columns are ${names[0]} to ${names.at(-1)}`;
  return isWon(moves) ? `move ${moves.length} wins the game, so there is nothing to solve` : undefined;
}

/**
 * Whether the input is a list with a multi-character item, such as `4453 2`, which is more likely moves and a score
 * than five moves. Links and labelled input are not checked, because they contain other words.
 */
function isListOfRuns(written: string): boolean {
  const items = /[:=]/.test(written) ? [] : (written.match(/\w+/g) ?? []);
  return items.length > 1 && items.some((item) => item.length > 1);
}

export function readSolvable(written: string, zeroBased: boolean): { readonly moves: string } | Unsolvable {
  const reading = readMoves(written, zeroBased);
  if (reading === undefined) return { problem: "the link holds no position, such as ?pos=4453" };
  const problem =
    problemIn(reading) ?? (isListOfRuns(written) ? "each item of a list must be one column" : undefined);
  if (problem === undefined) return { moves: reading.moves };
  const hasZero = reading.names.startsWith("1") && /^\d*0/.test(reading.unread);
  return hasZero ? { problem, hasZero } : { problem };
}
