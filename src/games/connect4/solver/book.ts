import { brotliCompressSync, brotliDecompressSync } from "node:zlib";

/** An opening book, which maps a position's key (see `keyOf`) to an outcome, a column or a score. */
export type Book = ReadonlyMap<number, number>;

export interface Books {
  /** 1 for a win, 0 for a draw or -1 for a loss, for every unfinished position of up to `OUTCOME_PLIES` moves. */
  readonly outcomes: Book;
  /**
   * The best column in the openings that the `perfect` level can reach. Pass it through `oriented` before playing it.
   */
  readonly columns: Book;
  /** The exact scores of the positions in `columns`. */
  readonly scores: Book;
}

export const OUTCOME_PLIES = 8;
/**
 * The most moves that a key can encode. A key has a base-3 digit for each disc and each column, and must be a safe
 * integer.
 */
export const LONGEST_KEYED = 26;

export const NO_BOOKS: Books = { outcomes: new Map(), columns: new Map(), scores: new Map() };

/** The key that a position shares with its mirror image. `mirrored` is true if the key encodes the mirror image. */
export function keyOf(moves: string): { key: number; mirrored: boolean } {
  const stacks = ["", "", "", "", "", "", ""];
  for (let ply = 0; ply < moves.length; ply++) stacks[Number(moves[ply]) - 1] += ply % 2 === 0 ? "1" : "2";
  const plain = Number.parseInt(stacks.join("0"), 3);
  const mirror = Number.parseInt(stacks.toReversed().join("0"), 3);
  return { key: Math.min(plain, mirror), mirrored: mirror < plain };
}

/**
 * Mirrors the column if the position's key is mirrored. This converts both to and from the columns that a book stores.
 */
export function oriented(moves: string, column: number): number {
  return keyOf(moves).mirrored ? 8 - column : column;
}

/** A book's file is compressed JSON: the gaps between its sorted keys, and their values. */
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
