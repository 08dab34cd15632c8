import { readdirSync, statSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { nextPly } from "../../scripts/book/tree.js";
import {
  ANY_OUTCOME,
  ANY_SCORE,
  boundMove,
  exactly,
  unlimited,
} from "../../src/games/connect4/engine/scores.js";
import { decodeBook, encodeBook, keyOf, NO_BOOKS } from "../../src/games/connect4/solver/book.js";
import { createSolver, loadBooks, solverOf } from "../../src/games/connect4/solver/index.js";
import { loadKernel } from "../../src/games/connect4/solver/kernel.js";
import { seeded } from "../../src/kit/random.js";
import { mirrored, quietPosition, quietPositions } from "./naive.js";

const books = loadBooks();
const solver = createSolver();
const bookless = solverOf(loadKernel(4), NO_BOOKS);

/** Every position that the perfect player can face with `plies` discs down. */
function faced(plies) {
  let positions = plies % 2 === 0 ? [""] : nextPly([""]);
  for (let ply = plies % 2; ply < plies; ply += 2)
    positions = nextPly(positions.map((moves) => moves + solver.bookMove(moves)));
  return positions;
}

describe("a book's file", () => {
  it("keeps every key and value", () => {
    const book = new Map([
      [Number.MAX_SAFE_INTEGER, -21],
      [0, 1],
      [10, 0],
      [9, 7],
    ]);
    expect(decodeBook(encodeBook(book))).toEqual(book);
  });

  it("has one key for transpositions and mirror images, and different keys otherwise", () => {
    expect(new Set(["1234", "3214", "7654"].map((moves) => keyOf(moves).key)).size).toBe(1);
    expect(
      new Set(["", "1", "2", "11", "12", "21", "17", "1234", "2134"].map((moves) => keyOf(moves).key)).size,
    ).toBe(9);
  });
});

describe("the shipped books", () => {
  it("take under 1 MB", () => {
    expect(readdirSync("books").reduce((sum, name) => sum + statSync(`books/${name}`).size, 0)).toBeLessThan(
      1e6,
    );
  });

  it("know without searching that only the centre wins, with the last disc", () => {
    const outcomes = [1, 2, 3, 4, 5, 6, 7].map((column) =>
      Math.sign(boundMove(solver, "", column, ANY_OUTCOME, { nodes: 0 }).upper),
    );
    expect(outcomes).toEqual([-1, -1, 0, 1, 0, -1, -1]);
    expect([solver.bookMove(""), solver.bound("", ANY_SCORE, { nodes: 0 })]).toEqual([4, exactly(1)]);
  });

  it("have the outcome of any position through ply 8", () => {
    for (const moves of quietPositions(200, 0, 8)) {
      expect([-1, 0, 1]).toContain(books.outcomes.get(keyOf(moves).key));
    }
  });

  it.each([1, 2, 3, 4, 5, 6])("agree with a search at ply 8 (seed %i)", (seed) => {
    const moves = quietPosition(seed, 8);
    expect(books.outcomes.get(keyOf(moves).key)).toBe(
      Math.sign(bookless.bound(moves, ANY_OUTCOME, unlimited()).lower),
    );
  });

  it.each([10, 11])(
    "have a move wherever perfect can stand at ply %i, which earns the score either way round",
    (plies) => {
      const positions = faced(plies);
      expect(positions.filter((moves) => solver.bookMove(moves) === undefined)).toEqual([]);
      for (const moves of seeded(plies)
        .shuffle(positions)
        .slice(0, 4)
        .flatMap((moves) => [moves, mirrored(moves)])) {
        const score = bookless.bound(moves, ANY_SCORE, unlimited());
        expect(solver.bound(moves, ANY_SCORE, { nodes: 0 })).toEqual(score);
        expect(boundMove(bookless, moves, solver.bookMove(moves), ANY_SCORE, unlimited())).toEqual(score);
      }
    },
  );
});
