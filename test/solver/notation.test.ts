import { describe, expect, it } from "vitest";
import { readPosition } from "../../src/games/connect4/solver/notation.js";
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
    "ddec",
    "D D E C",
    "4-4-5-3",
    "[4, 4, 5, 3]",
    '["d","d","e","c"]',
    "(4 4 5 3)",
    "https://example.org/?pos=4453",
    "example.org/en/?pos=4453 # mine",
    "<https://example.org/?size=7,6&pos=4453&lang=en#top>",
    "https://example.org/#/board?pos=4453",
    "[game](https://example.org/?pos=4453)",
  ])("finds the moves in %j", (line) => expect(readPosition(line)).toEqual({ moves: "4453" }));

  it.each([
    "4453 -2",
    "4453\t-2",
    '"4453","-2"',
    "4453;−2",
    "4453 -2.0",
    "ddec -2",
    '"[4, 4, 5, 3]",-2',
    "https://example.org/?pos=4453,-2",
  ])("finds the score in %j", (line) => {
    expect(readPosition(line)).toEqual({ moves: "4453", score: -2 });
  });

  it.each([
    "",
    " \t",
    "# openings",
    ",,",
    "moves,score",
    '"Move sequence";"Score"',
    "Position",
    "game\tscore",
  ])("skips %j", (line) => expect(readPosition(line)).toBeUndefined());

  it.each(["[4, 4]", "d d"])("takes %j for two moves", (line) => {
    expect(readPosition(line)).toEqual({ moves: "44" });
  });

  it("counts digits from 0 when asked to, and names columns as the writer does", () => {
    for (const line of ["3306", "[3, 3, 0, 6]", "ddag"])
      expect(readPosition(line, true)).toEqual({ moves: "4417" });
    expect(readPosition("37", true)).toEqual({ problem: 'move 2 is "7", but the columns are 0 to 6' });
    expect(readPosition("0000000", true)).toEqual({ problem: "move 7 is in column 0, which is full" });
  });

  it("takes a drawn game", () => expect(readPosition(DRAWN_GAME)).toEqual({ moves: DRAWN_GAME }));

  it.each([
    ["ddex,win", 'move 4 is "x", but the columns are a to g'],
    ["d1 d2", 'move 2 is "1"'],
    ["44d", 'move 3 is "d"'],
    ["hello world", 'move 1 is "h"'],
    ["moves 4453", 'move 1 is "m"'],
    ["score,moves", 'move 1 is "s"'],
    ["[4453, 2]", "each item of a list must be one column"],
    ["-", "no moves"],
    ["https://example.org/?compos=44", "the link holds no position"],
    ["https://example.org/?pos=448", 'move 3 is "8"'],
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
