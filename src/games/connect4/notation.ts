// The ways in which people write down a 7×6 game.

/** Each names the seven columns, from the left. */
const NAMES = { fromOne: "1234567", fromZero: "0123456", letters: "abcdefg" };

const LINK = /^\S*(?::\/\/|[?&#]pos=)\S*$/i;
const MOVES_IN_LINK = /[?&#]pos=([^&#>)"']*)/i;
const AROUND_MOVES = /^(?:moves:)?[\s[("']*|[\s\])"']+$/gi;
/** A hyphen that opens a number is the minus sign of a score. */
const BETWEEN_MOVES = /[\s,;"']|(?<=\w)-|-(?!\w)/g;

export interface WrittenMoves {
  /** One digit a move, counted from 1. They have yet to be checked against the rules. */
  readonly moves: string;
  /** What was written from the first character that names no column. */
  readonly unread: string;
  /** What the writer calls the columns. */
  readonly names: string;
}

/**
 * Reads `4453`, `ddec`, `[4, 4, 5, 3]` or a link with `?pos=4453`. The first move decides between digits and
 * letters. A link that holds no position gives nothing.
 */
export function readMoves(written: string, zeroBased = false): WrittenMoves | undefined {
  const trimmed = written.trim();
  const list = LINK.test(trimmed) ? MOVES_IN_LINK.exec(trimmed)?.[1] : trimmed;
  if (list === undefined) return undefined;
  const marks = [...list.replace(AROUND_MOVES, "").replace(BETWEEN_MOVES, "")];
  const digits = zeroBased ? NAMES.fromZero : NAMES.fromOne;
  const names = /^[a-g]/i.test(marks[0] ?? "") ? NAMES.letters : digits;
  const columns = marks.map((mark) => names.indexOf(mark.toLowerCase()) + 1);
  const read = columns.includes(0) ? columns.indexOf(0) : columns.length;
  return { moves: columns.slice(0, read).join(""), unread: marks.slice(read).join(""), names };
}
