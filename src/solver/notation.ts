import { hasRoom, isOver, isWon } from "../games/connect4/engine/position.js";
import { LONGEST_INPUT_LINE } from "../read-lines.js";

export type PositionLine = { readonly moves: string; readonly score?: number } | { readonly problem: string };

/** A spreadsheet's error, such as `#REF!` or `#N/A`, is not a comment. */
const COMMENT = /#(?![A-Z/0]+[!?]|N\/A).*/;

function quoted(text: string): string {
  return `"${text.slice(0, 20).replace(/\p{C}/gu, "?")}"`;
}

function problemIn(moves: string): string | undefined {
  for (const [index, column] of [...moves].entries()) {
    const before = moves.slice(0, index);
    if (!/[1-7]/.test(column)) return `move ${index + 1} is ${quoted(column)}, but the columns are 1 to 7`;
    if (isOver(before)) return `move ${index + 1} comes after the end of the game`;
    if (!hasRoom(before, Number(column))) return `move ${index + 1} is in column ${column}, which is full`;
  }
  return isWon(moves) ? `move ${moves.length} wins the game, so there is nothing to solve` : undefined;
}

/**
 * Reads `4453`, `Moves: 4453` or `4 4 5 3`, or moves and a score as in `4453 -2` or `"4453",-2`. Returns nothing
 * for a blank line or a `#` comment.
 */
export function readPosition(line: string): PositionLine | undefined {
  if (line.length > LONGEST_INPUT_LINE)
    return { problem: `it is longer than ${LONGEST_INPUT_LINE} characters` };
  const fields = line
    .normalize("NFKC")
    .replace(COMMENT, "")
    .replace(/\p{Cf}|\cZ/gu, "")
    // The two bytes of a minus sign in UTF-16 that has no byte order mark.
    .replace(/\cR"|"\cR/, "-")
    .replace(/^\s*moves:/i, "")
    .split(/[\s,;|"'`]+/)
    .filter((field) => field !== "");
  const spacedOut = fields.length > 2 && fields.every((field) => field.length === 1);
  const [moves, score, ...extra] = spacedOut ? [fields.join("")] : fields;
  if (moves === undefined) return undefined;
  if (/^("")?[,;]/.test(line)) return { problem: "the first cell, which should hold the moves, is empty" };
  const problem = problemIn(moves);
  if (problem !== undefined) return { problem };
  if (score === undefined) return { moves };
  const value = Number(score.replace("−", "-"));
  if (extra.length === 0 && Number.isInteger(value) && Math.abs(value) <= 21) return { moves, score: value };
  return { problem: `only a score may follow the moves, not ${quoted([score, ...extra].join(" "))}` };
}
