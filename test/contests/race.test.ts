import { describe, expect, it } from "vitest";
import { hintFor, parOf } from "../../src/games/pinch/solution.js";
import { inWords } from "../../src/kit/in-words.js";
import { HOUR, MINUTE, SECOND } from "../../src/kit/time.js";
import { markdown } from "../support/english.js";
import { longestForm } from "../support/longest.js";
import { ANN, BEN, CAT, openParlour } from "../support/parlour.js";
import { cellsOn, solveOnPar, stats } from "../support/playing.js";
import { DAN, EASY_LASTS, startRace } from "./racing.js";

describe("the lobby", () => {
  it("opens by thumb from the help page, once for a double tap", async () => {
    const parlour = await openParlour();
    const help = await parlour.type(ANN, "parlour help pinch");
    const [first, second] = await Promise.all([1, 2].map(() => parlour.pick(ANN, help, "Hard race")));
    expect(first).toMatchObject({
      private: false,
      labels: expect.arrayContaining(["Join", "Leave", "Start"]),
    });
    expect(first.says).toContain("10 minutes");
    expect(second.stamp).toEqual(first.stamp);
  });

  it("is shown by the bare command, and gives way to no other race", async () => {
    const parlour = await openParlour();
    const lobby = await parlour.type(ANN, "pinch race");
    expect(lobby.says).toContain("medium");
    expect((await parlour.type(BEN, "pinch race")).stamp).toEqual(lobby.stamp);
    expect((await parlour.type(BEN, "pinch race level:hard")).says).toContain("already going here");
    expect((await parlour.type(ANN, "pinch race board")).says).toContain("has not started");
  });

  it("refuses a daily, and a channel where the bot cannot post", async () => {
    const parlour = await openParlour();
    expect((await parlour.type(ANN, "pinch race daily")).says).toContain("`easy`, `medium`, `hard`");
    expect((await parlour.type(ANN, "pinch race", { mayPost: false })).says).toContain("cannot post");
    expect((await parlour.type(ANN, "pinch race join")).says).toContain("No game of Pinch race");
  });

  it("suggests its own words", async () => {
    const parlour = await openParlour();
    expect(await parlour.suggest(ANN, "pinch race h")).toEqual(["pinch race hard"]);
  });

  it("closes when idle", async () => {
    const parlour = await openParlour();
    await parlour.type(ANN, "pinch race");
    await parlour.pass(HOUR);
    expect(parlour.announced.at(-1)).toMatchObject({ labels: ["Race again"] });
  });
});

describe("a race", () => {
  it("pings its racers, and gives each the same board in private", async () => {
    const { parlour, table, open } = await startRace([ANN, BEN, CAT]);
    expect(table.ping).toMatchObject({ player: ANN, others: [BEN, CAT] });
    const [ann, again, ben] = await Promise.all([ANN, ANN, BEN].map(open));
    expect([ann.private, ann.replaces, ben.private]).toEqual([true, false, true]);
    expect(again.stamp).toEqual(ann.stamp);
    expect(cellsOn(ben)).toEqual(cellsOn(ann));
    expect(await open(DAN)).toMatchObject({
      private: true,
      says: expect.stringContaining("not in this race"),
    });
    expect((await parlour.press(BEN, ann, "▲1")).says).toContain("aren't playing in that game");
    expect((await parlour.type(DAN, "pinch show")).says).toContain("No game of Pinch");
  });

  it("shows progress and no cell, and is not edited for nothing", async () => {
    const { parlour, open, solve, latest, tables } = await startRace([ANN, BEN, CAT, DAN]);
    await solve(ANN);
    const board = await open(BEN);
    await Promise.all(["▲1", "▲1"].map((label) => parlour.press(BEN, board, label)));
    await open(CAT);
    await parlour.type(CAT, "pinch quit");
    expect((await latest()).says.split("\n\n")[0].split("\n").slice(1)).toEqual([
      expect.stringContaining(`<@${ANN}> · ${parOf(cellsOn(board))} moves in 0:00.0`),
      `<@${BEN}> · playing, 2 moves`,
      `<@${CAT}> · gave up`,
      `<@${DAN}> · not started`,
    ]);
    expect(JSON.stringify(tables())).not.toMatch(/\[-?\d+, /);
    const edits = tables().length;
    await open(BEN);
    await parlour.type(BEN, "pinch hint");
    await latest();
    expect(tables()).toHaveLength(edits);
  });

  it("goes to the fewest moves, however slow, with undone and restarted moves counted", async () => {
    const { parlour, open, solve, latest } = await startRace([ANN, BEN, CAT]);
    const par = parOf(cellsOn(await open(CAT)));
    for (const [player, back] of [
      [ANN, "undo"],
      [BEN, "restart"],
    ]) {
      await open(player);
      for (const line of ["up 1", back]) await parlour.type(player, `pinch ${line}`);
      expect((await solve(player)).says).toContain(`Solved in ${par + 1} moves`);
    }
    await parlour.pass(67_300);
    await solve(CAT);
    const end = await latest();
    expect(end.says).toContain(`<@${CAT}> · ${par} moves in 1:07.3`);
    expect(end.says).toContain(`<@${CAT}> wins the race!`);
    expect(end.ping.player).toBe(CAT);
    expect(await stats(parlour, CAT)).toContain("Races won: 1");
    expect(await stats(parlour, ANN)).not.toContain("Races won");
  });

  it("times each racer from opening their own board, the first time", async () => {
    const { parlour, open, solve, latest } = await startRace();
    await open(ANN);
    await parlour.pass(20 * SECOND);
    await solve(ANN);
    await open(BEN);
    await parlour.pass(19 * SECOND);
    await solve(BEN);
    expect((await latest()).says).toContain(`<@${BEN}> wins the race!`);
  });

  it("offers another at its level, once for two taps", async () => {
    const { parlour, open, solve, latest } = await startRace([ANN, BEN], "hard");
    for (const player of [ANN, BEN]) await solve(player);
    const end = await latest();
    const [lobby, again] = [
      await parlour.press(BEN, end, "Race again"),
      await parlour.press(ANN, end, "Race again"),
    ];
    expect(lobby).toMatchObject({ replaces: false, says: expect.stringContaining("hard") });
    expect(again.stamp).toEqual(lobby.stamp);
    expect((await open(ANN)).says).toContain("tie for first place");
  });

  it("fits a message at its fullest, in words too", async () => {
    const players = Array.from({ length: 30 }, (_, index) => `1844674407370955${1000 + index}`);
    const { parlour, table, open, solve, latest } = await startRace(players, "hard");
    for (const player of players) {
      await open(player);
      for (const line of ["up 1", "down 1"]) await parlour.type(player, `pinch ${line}`);
    }
    const playing = await latest();
    await parlour.pass(9 * MINUTE + 51_900);
    for (const player of players) await solve(player);
    const end = await latest();
    expect(end.says).toContain("tie for first place");
    for (const text of [
      table.text,
      table.ping.text,
      end.ping.text,
      playing.text,
      end.text,
      inWords(end.text),
    ]) {
      expect(markdown(text).length).toBeLessThan(1800); // Which leaves room for five-figure counts.
      expect(longestForm(text)).toBeLessThan(1950);
    }
  }, 60_000);

  it("gives a racer their board in words", async () => {
    const { parlour, open } = await startRace();
    await parlour.type(BEN, "parlour me words");
    expect((await open(BEN)).says).toContain("Cell 1 is");
    expect((await open(ANN)).says).not.toContain("Cell 1 is");
  });
});

describe("the deadline", () => {
  it("counts a solve just before it, and not one at it", async () => {
    const { parlour, open, solve, latest } = await startRace([ANN, BEN, CAT]);
    const ann = await solve(ANN, { short: 1 });
    await open(BEN);
    for (const line of ["up 1", "undo"]) await parlour.type(BEN, `pinch ${line}`);
    const ben = await solve(BEN, { short: 1 });
    await parlour.pass(EASY_LASTS - 1);
    await solveOnPar(parlour, BEN, ben);
    parlour.clock.skip(1);
    const { direction, position } = hintFor(cellsOn(ann));
    expect((await parlour.type(ANN, `pinch ${direction} ${position}`)).says).toContain("Time is up");
    expect((await open(CAT)).says).toContain("Time is up");
    const end = await latest();
    expect(end.says).toContain(`<@${ANN}> · out of time\n<@${CAT}> · not started`);
    expect(end.says).toContain(`<@${BEN}> wins the race!`);
  });

  it("ends each open board with a private word, and may leave no winner", async () => {
    const { parlour, open, latest } = await startRace();
    await open(ANN);
    await parlour.pass(EASY_LASTS);
    expect(await latest()).toMatchObject({ says: expect.stringContaining("nobody solved"), ping: undefined });
    expect(parlour.announced.filter((post) => post.of.game === "pinch")).toMatchObject([
      { private: true, labels: [], says: expect.stringContaining("Time is up") },
    ]);
  });

  it("waits while the bot is down, and the title is given once", async () => {
    const { parlour, open, solve, latest } = await startRace();
    await open(BEN);
    await solve(ANN);
    await parlour.restart(HOUR);
    parlour.host.start();
    expect((await latest()).says).toContain("The race ends");
    await parlour.pass(EASY_LASTS);
    expect((await latest()).says).toContain(`<@${ANN}> wins the race!`);
    await parlour.pass(HOUR);
    expect(await stats(parlour, ANN)).toContain("Races won: 1");
  });
});

describe("leaving", () => {
  it("by being forgotten takes racers off the table, and the race goes on", async () => {
    const { parlour, open, solve, latest, forget } = await startRace([ANN, BEN, CAT, DAN]);
    await solve(ANN);
    await open(BEN);
    await latest();
    for (const player of [ANN, BEN, CAT]) await forget(player);
    expect((await latest()).says).not.toMatch(/someone|<@100[123]>/);
    await solve(DAN);
    expect((await latest()).says).toContain(`<@${DAN}> wins the race!`);
    expect(JSON.stringify(await parlour.rows())).not.toMatch(/\b100[123]\b/);
  });

  it.each([
    ["before opening leaves nobody to beat", false],
    ["after opening does not deny the winner a title", true],
  ])("%s", async (_, opened) => {
    const { parlour, table, open, solve, latest } = await startRace();
    if (opened) await open(BEN);
    await parlour.press(BEN, await parlour.press(BEN, table, "Leave"), "Yes, leave");
    await latest();
    await solve(ANN);
    expect((await latest()).says).toContain(`<@${ANN}> wins the race!`);
    expect((await stats(parlour, ANN)).includes("Races won")).toBe(opened);
  });

  it("by /parlour stop ends every board, with no winner", async () => {
    const { parlour, open, solve, latest, tables } = await startRace();
    await solve(ANN);
    const board = await open(BEN);
    await parlour.type(CAT, "parlour stop", { manager: true, scripted: true });
    await latest();
    expect((await parlour.press(BEN, board, "▲1")).says).toContain("no longer available");
    await parlour.pass(EASY_LASTS);
    await latest();
    expect(tables().filter(({ says }) => says.includes("wins the race"))).toEqual([]);
    expect(await stats(parlour, ANN)).not.toContain("Races won");
  });
});
