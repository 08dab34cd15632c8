import { describe, expect, it } from "vitest";
import { ANN } from "../support/parlour.js";
import { cellsOn, ELSEWHERE } from "../support/playing.js";
import { EASY_LASTS, startRace } from "./racing.js";

describe("a cheat", () => {
  it("gets no hint on the board, and no copy elsewhere until the deadline", async () => {
    const { parlour, open } = await startRace();
    const board = await open(ANN);
    expect(board.labels).not.toContain("Hint");
    expect((await parlour.type(ANN, "pinch hint")).says).toBe("There are no hints in a race.");
    const hintOn = async (cells) => {
      const typed = await parlour.type(ANN, `pinch start ${cells.join(" ")}`, ELSEWHERE);
      return typed.says + (await parlour.type(ANN, "pinch hint", ELSEWHERE)).says;
    };
    const cells = cellsOn(board);
    for (const copy of [cells, cells.toReversed(), cells.map((cell) => -2 * cell)])
      expect(await hintOn(copy)).toContain("too close to another board");
    expect(await hintOn([2, 1])).toContain("down at 1");
    await parlour.pass(EASY_LASTS);
    expect(await hintOn(cells)).toContain("You can finish in");
  });

  it.each(["solved", "gave up"])("who has %s cannot show the board or go again", async (how) => {
    const { parlour, open, solve } = await startRace();
    const first = await open(ANN);
    const last = await (how === "solved" ? solve(ANN) : parlour.type(ANN, "pinch quit"));
    expect(last.labels).toEqual([]);
    const replies = [await open(ANN), await parlour.press(ANN, first, "▲1")];
    for (const line of ["restart", "start again", "start nearest", "show", "undo", "hint", "up 1"])
      replies.push(await parlour.type(ANN, `pinch ${line}`));
    replies.push(await parlour.type(ANN, "parlour share"));
    expect(replies.filter((reply) => !reply.private || reply.labels.includes("▲1"))).toEqual([]);
    await parlour.pass(EASY_LASTS);
    expect(cellsOn(await parlour.type(ANN, "pinch restart"))).toEqual(cellsOn(first));
  });

  it("who has given up gets no hint on a copy to pass on", async () => {
    const { parlour, open } = await startRace();
    const cells = cellsOn(await open(ANN));
    for (const line of ["quit", `start ${cells.join(" ")}`]) await parlour.type(ANN, `pinch ${line}`);
    expect((await parlour.type(ANN, "pinch hint")).says).toContain("too close to your race board");
  });
});

describe("a racer's other boards", () => {
  it("cannot take the race's place", async () => {
    const { parlour, open } = await startRace();
    const board = await open(ANN);
    for (const line of ["start easy", "start 3 2 0 1"])
      expect((await parlour.type(ANN, `pinch ${line}`)).says).toContain("already playing");
    expect((await parlour.type(ANN, "pinch")).stamp).toEqual(board.stamp);
  });

  it("wait, untouched, until the race board is over", async () => {
    const { parlour, solve } = await startRace();
    await parlour.type(ANN, "pinch start 3 2 0 1");
    await solve(ANN);
    expect(cellsOn(await parlour.type(ANN, "pinch show"))).toEqual([3, 2, 0, 1]);
  });
});
