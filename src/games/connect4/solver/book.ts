import { brotliCompressSync, brotliDecompressSync } from "node:zlib";

/** Small whole numbers, by the key of a position. */
export type Book = ReadonlyMap<number, number>;

export interface Books {
  /** The sign of the score of every unfinished position through `OUTCOME_PLIES`. */
  readonly outcomes: Book;
  /** The best column wherever the perfect player needs one, for the position as its key has it. */
  readonly columns: Book;
  /** The exact scores of the same positions. */
  readonly scores: Book;
}

export const OUTCOME_PLIES = 8;
/** A key has a base-3 digit for each disc and each column, and must stay an exact number. */
export const LONGEST_KEYED = 26;

export const NO_BOOKS: Books = { outcomes: new Map(), columns: new Map(), scores: new Map() };

/** One number for a position and its mirror image, and whether it spells the mirror image. */
export function keyOf(moves: string): { key: number; mirrored: boolean } {
  const stacks = ["", "", "", "", "", "", ""];
  for (let ply = 0; ply < moves.length; ply++) stacks[Number(moves[ply]) - 1] += ply % 2 === 0 ? "1" : "2";
  const plain = Number.parseInt(stacks.join("0"), 3);
  const mirror = Number.parseInt(stacks.toReversed().join("0"), 3);
  return { key: Math.min(plain, mirror), mirrored: mirror < plain };
}

/** Turns a column of the position into a column of its key, or back. */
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
