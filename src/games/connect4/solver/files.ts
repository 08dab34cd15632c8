import { readFileSync } from "node:fs";
import type { Books } from "./book.js";

/** Resolves a path from the package's root, which is four folders above this file in both src/ and dist/. */
const packaged = (path: string): URL => new URL(`../../../../${path}`, import.meta.url);

export const KERNEL_PATH = "dist/solver/kernel.wasm";
export const bookPath = (name: keyof Books): string => `books/${name}.json.br`;

export const solverFiles: readonly URL[] = [
  KERNEL_PATH,
  bookPath("outcomes"),
  bookPath("columns"),
  bookPath("scores"),
].map(packaged);

/** Reads a file by its path from the package's root. `madeBy` is the command that creates the file. */
export function readPackaged(path: string, madeBy: string): Buffer {
  try {
    return readFileSync(packaged(path));
  } catch (cause) {
    throw new Error(`The Connect Four solver cannot read ${path}. Make it with \`${madeBy}\`.`, { cause });
  }
}
