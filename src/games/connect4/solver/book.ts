import { brotliCompressSync, brotliDecompressSync } from "node:zlib";

/**
 * An opening book: a table of precomputed results. It maps a position's key (see `keyOf`) to an outcome, a column or a
 * score.
 */
export type Book = ReadonlyMap<number, number>;

export interface Books {
  /** 1 for a win, 0 for a draw or -1 for a loss, for every unfinished position of up to `OUTCOME_PLIES` moves. */
  readonly outcomes: Book;
  /**
   * The best column in each opening that the `perfect` level can reach. A position and its mirror image share an entry,
   * so pass the column through `oriented` before playing it.
   */
  readonly columns: Book;
  /** The exact score of each position that the `columns` book covers. */
  readonly scores: Book;
}

export const OUTCOME_PLIES = 8;
/**
 * The most moves that a position may have for `keyOf` to encode it. A key has a base-3 digit for each disc and each gap
 * between columns, and must be a safe integer.
 */
export const LONGEST_KEYED = 26;

export const NO_BOOKS: Books = { outcomes: new Map(), columns: new Map(), scores: new Map() };

/**
 * Encodes a position as a number for looking it up in an opening book. A position and its mirror image get the same
 * key, and `mirrored` is true if the key encodes the mirror image.
 */
export function keyOf(moves: string): { key: number; mirrored: boolean } {
  const stacks = ["", "", "", "", "", "", ""];
  for (let ply = 0; ply < moves.length; ply++) stacks[Number(moves[ply]) - 1] += ply % 2 === 0 ? "1" : "2";
  const plain = Number.parseInt(stacks.join("0"), 3);
  const mirror = Number.parseInt(stacks.toReversed().join("0"), 3);
  return { key: Math.min(plain, mirror), mirrored: mirror < plain };
}

/**
 * Converts a column between the real board and an opening book, in either direction. The two differ if the book stores
 * the position's mirror image.
 */
export function oriented(moves: string, column: number): number {
  return keyOf(moves).mirrored ? 8 - column : column;
}

/**
 * Encodes an opening book for its file, as Brotli-compressed JSON: the differences between its sorted keys, and then
 * the values.
 */
export function encodeBook(book: Book): Buffer {
  const keys = [...book.keys()].sort((a, b) => a - b);
  const gaps = keys.map((key, index) => key - (keys[index - 1] ?? 0));
  return brotliCompressSync(JSON.stringify([gaps, keys.map((key) => book.get(key))]));
}

export function decodeBook(bytes: Uint8Array): Book {
  const [gaps, values]: [number[], number[]] = JSON.parse(brotliDecompressSync(bytes).toString());
  const book = new Map<number, number>();
  let key = 0;
  values.forEach((value, index) => {
    key += gaps[index] ?? 0;
    book.set(key, value);
  });
  return book;
}
