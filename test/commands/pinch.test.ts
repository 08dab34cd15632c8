import { describe, expect, it } from "vitest";
import { pinch } from "../../src/commands/pinch.js";
import { spell } from "../support/english.js";
import { openGame } from "../support/one-game.js";

const read = (line) => pinch.read(line, undefined);

describe("/pinch", () => {
  it.each([
    [
      "start 3 2 0 -1",
      ["START [3, 2, 0, −1]", "start 3,2,0,-1.", "start (+3; 02; 0; –1)", "start `３ ２ ０ －１`"],
    ],
    ["start 3 2 0 -1", ["start three two zero minus one", "start “3\u00a02\u200b 0 -1”"]],
    ["start easy", ["start", "easy", "new Easy!", "start “easy”"]],
    ["up 3", ["Up three", "up at 3", "up position:3", "3 up", "up3", "u 3", "▲3", "up +03."]],
    ["restart", ["Restart!", "reset", "start again", "start over"]],
    ["down 1", ["down1", "d 1", "1 down"]],
  ])("reads %j however it is typed", (clean, lines) => {
    expect(read(clean).kind).toBe("read");
    for (const line of lines) expect(read(line), line).toEqual(read(clean));
  });

  it.each([
    ["start 3 2.5 1", "I can't read `2.5` as a whole number"],
    ["start 1e3", "I can't read `1e3` as a whole number"],
    ["start 3 2 x", "`x`"],
    ["start 3 - 2", "`-`"],
    ["start []", "a number"],
    ["start 1,000 2", "`1,000` could be one number or several"],
    ["start 1 1000000001", "-1000000000 to 1000000000"],
    [`start ${"1 ".repeat(25)}`, "25 cells, and the limit is 24"],
    ["start meduim", "Did you mean `medium`?"],
    ["up", "Add a position"],
    ["up 1 2", "`2`"],
    ["3 2 0 1", "`start`"],
  ])("refuses %j", (line, why) => {
    expect(spell(read(line).why)).toContain(why);
  });

  it("with nothing after it, starts an easy board or shows the one in progress", async () => {
    const game = await openGame("pinch");
    expect((await game.type("")).plain).toMatch(/Pinch · easy.*\b0 moves/s);
    expect((await game.typeAll(["up 1", ""])).plain).toContain("1 move ·");
    expect((await game.typeAll(["quit", ""])).plain).toMatch(/Pinch · easy.*\b0 moves/s);
  });

  it("suggests the levels", () => {
    expect(pinch.suggest("start ", undefined)).toEqual([
      "start easy",
      "start medium",
      "start hard",
      "start daily",
    ]);
  });
});
