// Reads the notations in which people write down a 7×6 game.

/** The characters that each notation uses for the seven columns, from the left. */
const NAMES = { fromOne: "1234567", fromZero: "0123456", letters: "abcdefg" };

const LINK = /^\S*(?::\/\/|[?&#]pos=)\S*$/i;
const MOVES_IN_LINK = /[?&#]pos=([^&#>)"']*)/i;
const AROUND_MOVES = /^(?:moves:)?[\s[("']*|[\s\])"']+$/gi;
/** The separators between moves. A hyphen at the start of a number is not one, because it is a score's minus sign. */
const BETWEEN_MOVES = /[\s,;"']|(?<=\w)-|-(?!\w)/g;

export interface WrittenMoves {
  /** One digit for each move, with columns counted from 1. The moves have not been checked against the rules. */
  readonly moves: string;
  /** The rest of the input, starting at the first character that is not a column. */
  readonly unread: string;
  /**
   * The seven column names in the writer's notation, such as "abcdefg", so that an error message can name columns the
   * same way.
   */
  readonly names: string;
}

/**
 * Parses a list of moves written as `4453`, `ddec`, `[4, 4, 5, 3]` or a link with `?pos=4453`. A link without a
 * position gives undefined.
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
