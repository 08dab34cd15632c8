import { LONGEST_INPUT_LINE } from "../../../read-lines.js";
import { quoted, readSolvable, type Unsolvable } from "./solvable.js";

export type PositionLine = { readonly moves: string; readonly score?: number } | Unsolvable;

/** Matches a `#` comment. A `#` in a link, or in a spreadsheet error such as `#REF!` or `#N/A`, does not start one. */
const COMMENT = /(?<!:\/\/\S*)#(?![A-Z/0]+[!?]|N\/A).*/;
/**
 * Matches one field of a line in a file of positions. A bracketed list is one field, and so is a link, even if it has
 * commas before `pos=`.
 */
const FIELD = /[[(][^\])]*[\])](?!\()|(?:\S*:\/\/\S*[?&#]pos=)?[^\s,;|"'`]+/g;
const MOVES_HEADING = /^(?:[a-z_]*move|pos|seq|opening|link|url)[a-z_]*$/i;

/**
 * Whether these fields are a file's header row, such as `moves,score`. The first heading must name the moves, because
 * every data row is read with its moves first.
 */
function isHeader([first = "", ...others]: readonly string[]): boolean {
  const namesMoves =
    MOVES_HEADING.test(first) || (/^[a-z_]+$/i.test(first) && /^score$/i.test(others[0] ?? ""));
  return namesMoves && others.every((heading) => /^\(?\p{L}/u.test(heading));
}

function fieldsOf(line: string): string[] {
  const plain = line
    .normalize("NFKC")
    .replace(COMMENT, "")
    .replace(/\p{Cf}|\cZ/gu, "")
    // Restore a Unicode minus sign (U+2212), which arrives as the bytes 0x12 and 0x22 if the file is UTF-16 with no
    // byte order mark.
    .replace(/\cR"|"\cR/, "-")
    .replace(/^\s*moves:/i, "");
  const fields = plain.match(FIELD) ?? [];
  // A line of single characters, such as `4 4 5 3` or `d d`, is one list of moves. The exception is exactly two digits,
  // such as `4 2`, which are a move and a score.
  const spacedOut =
    (fields.length > 2 || /^[a-g]/i.test(fields[1] ?? "")) && fields.every((field) => field.length === 1);
  return spacedOut ? [fields.join("")] : fields;
}

/**
 * Reads a line of a file: moves in any notation, and perhaps a score, as in `4453 -2` or `"4453",-2`. Returns nothing
 * for a blank line, a `#` comment or a header.
 */
export function readPosition(line: string, zeroBased = false): PositionLine | undefined {
  if (line.length > LONGEST_INPUT_LINE)
    return { problem: `it is longer than ${LONGEST_INPUT_LINE} characters` };
  const fields = fieldsOf(line);
  const [written, score, ...extra] = fields;
  if (written === undefined) return undefined;
  if (/^("")?[,;]/.test(line)) return { problem: "the first cell, which should hold the moves, is empty" };
  if (isHeader(fields)) return undefined;
  const reading = readSolvable(written, zeroBased);
  if ("problem" in reading) return reading;
  if (reading.moves === "") return { problem: "it holds no moves" };
  if (score === undefined) return reading;
  const value = Number(score.replace("−", "-"));
  if (extra.length === 0 && Number.isInteger(value) && Math.abs(value) <= 21)
    return { ...reading, score: value };
  return { problem: `only a score may follow the moves, not ${quoted([score, ...extra].join(" "))}` };
}
