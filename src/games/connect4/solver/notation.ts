import { LONGEST_INPUT_LINE } from "../../../read-lines.js";
import { quoted, readSolvable, type Unsolvable } from "./solvable.js";

export type PositionLine = { readonly moves: string; readonly score?: number } | Unsolvable;

/** A link's fragment is not a comment, and nor is a spreadsheet's error, such as `#REF!` or `#N/A`. */
const COMMENT = /(?<!:\/\/\S*)#(?![A-Z/0]+[!?]|N\/A).*/;
/** A bracketed list is one field, and a link may have commas before its position. */
const FIELD = /[[(][^\])]*[\])](?!\()|(?:\S*:\/\/\S*[?&#]pos=)?[^\s,;|"'`]+/g;
const MOVES_HEADING = /^(?:[a-z_]*move|pos|seq|opening|link|url)[a-z_]*$/i;

/** The moves must be the first column, or the rows below would be misread. */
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
    // The two bytes of a minus sign in UTF-16 that has no byte order mark.
    .replace(/\cR"|"\cR/, "-")
    .replace(/^\s*moves:/i, "");
  const fields = plain.match(FIELD) ?? [];
  // A letter is no score, so two of them are two moves.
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
