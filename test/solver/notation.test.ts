import { describe, expect, it } from "vitest";
import { readPosition } from "../../src/solver/notation.js";
import { DRAWN_GAME } from "./naive.js";

describe("reading a line", () => {
  it.each([
    "4453",
    "  4453\t",
    "Moves: 4453",
    "4 4 5 3",
    "4,4,5,3",
    '"4453"',
    "4453,,",
    "４４５３",
    "4453 # mine",
    "\ufeff4453",
  ])("finds the moves in %j", (line) => expect(readPosition(line)).toEqual({ moves: "4453" }));

  it.each(["4453 -2", "4453\t-2", '"4453","-2"', "4453;−2", "4453 -2.0"])("finds the score in %j", (line) => {
    expect(readPosition(line)).toEqual({ moves: "4453", score: -2 });
  });

  it.each(["", " \t", "# openings", ",,"])("skips %j", (line) => expect(readPosition(line)).toBeUndefined());

  it("takes a drawn game", () => expect(readPosition(DRAWN_GAME)).toEqual({ moves: DRAWN_GAME }));

  it.each([
    ["440", 'move 3 is "0"'],
    ["4\u001b", 'move 2 is "?"'],
    [",4", "first cell"],
    ["#REF!,4", 'move 1 is "#"'],
    ["4444444", "move 7 is in column 4, which is full"],
    ["1212121", "move 7 wins the game"],
    ["12121213", "move 8 comes after the end"],
    ["44 53", 'only a score may follow the moves, not "53"'],
    ["44 11 21", 'not "11 21"'],
    ["4".repeat(2000), "longer than 1000 characters"],
  ])("names what is wrong with line %#", (line, problem) => {
    expect(readPosition(line)).toEqual({ problem: expect.stringContaining(problem) });
  });
});
