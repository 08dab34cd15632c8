import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { pinched } from "../../../src/games/pinch/board.js";
import { chart } from "../../../src/games/pinch/chart.js";
import { generated } from "../../../src/games/pinch/levels.js";
import { DAY } from "../../../src/kit/time.js";
import { StillClock } from "../../support/discord/clock.js";
import { markdown, spell } from "../../support/english.js";
import { expectWords, newChannel, openGame, PRIVATE_NOTE } from "../../support/one-game.js";
import { ANN, BEN, openParlour } from "../../support/parlour.js";
import { cellsOn, solveOnPar, solvePinch } from "../../support/playing.js";

const SOLUTION = ["up 3", "down 1", "down 2", "down 4"];
/** That day's daily is also the medium board that this seed deals. */
const LOOKALIKE = { day: 21081, seed: 2 };
const ONE_WIN_ALONE = /^[^\n]*(?<!points)\n1 won, 0 lost$/;

async function after(...lines) {
  const game = await openGame("pinch", { seed: () => 1 });
  await game.typeAll(lines);
  return game;
}

function expectArray(reply, cells) {
  for (const text of [reply.plain, reply.says]) {
    expect(text.match(/\[[^\]]*\]/g).at(-1)).toBe(`[${cells.join(", ")}]`);
  }
}

/** Plays to the end by the shortest way, and resolves to the last board. */
async function finish(game, { hinted }) {
  await (hinted ? solvePinch(game.parlour, ANN) : solveOnPar(game.parlour, ANN, game.board));
  return game.type("show");
}

describe("a typed board", () => {
  it("opens with its array and par", async () => {
    const { last } = await after("start 3 2 0 1");
    expectArray(last, [3, 2, 0, 1]);
    expectWords(last, "par 4", "0 moves");
  });

  it("is solved by its buttons, for a win with no points", async () => {
    const game = await after("start 3 2 0 1");
    for (const label of ["▲3", "▼1", "▼2", "▼4"]) await game.press(label);
    expectWords(game.last, "Solved in 4 moves", "exactly on par");
    expect(await game.record()).toMatch(ONE_WIN_ALONE);
    expectWords(await game.press("Play again"), "0 moves");
  });

  it("compares a longer way with par", async () => {
    const { last } = await after("start 3 2 0 1", "up 1", "down 1", ...SOLUTION);
    expectWords(last, "Solved in 6 moves", "2 over par");
  });

  it("is over at once, and no win, if it starts flat", async () => {
    const game = await after("start 0 0");
    expectWords(game.last, "Solved");
    expectWords(await game.type("up 1"), "That game is over.");
    expect(game.results()).toEqual([]);
  });

  it.each([0, -1, 5, 99, "9".repeat(30), 2.5])("refuses position %s", async (position) => {
    const game = await after("start 3 2 0 1", `up ${position}`);
    expectWords(game.last, "position");
    expect(game.last).toMatchObject(PRIVATE_NOTE);
    expectWords(await game.type("show"), "0 moves");
  });

  it("starts even if it cannot be solved, and offers the nearest that can", async () => {
    const game = await after("start 1 0 0 0");
    expectWords(game.last, "cannot be solved", "cell 4 at -1");
    expectArray(game.last, [1, 0, 0, 0]);
    expectArray(await game.type("up 1"), [3, 1, 0, 0]);
    expectWords(await game.type("hint"), "cannot be solved", "/pinch start nearest");
    await game.type("show");
    const question = await game.press("Nearest solvable board");
    expectArray(await game.press(question.labels[0]), [1, 0, 0, -1]);
    expect(await game.type("start nearest")).toMatchObject(PRIVATE_NOTE);
  });

  it.each([[[...Array(15).fill(-1e9), -999_999_999]], [[...Array(23).fill(-999_999), -999_998]]])(
    "names the change that the nearest board makes, even for the longest line: %#",
    async (cells) => {
      const game = await after(`start ${cells.join(" ")}`);
      const opening = game.last;
      expectArray(opening, cells);
      const nearest = cellsOn(await game.type("start nearest"));
      const changed = nearest.findIndex((cell, index) => cell !== cells[index]);
      expectWords(opening, `cell ${changed + 1} at ${nearest[changed]}`);
    },
  );
});

describe("undo", () => {
  it("takes back moves and their count, as far as the start", async () => {
    const game = await after("start 3 2 0 1", "up 3", "down 1", "undo");
    expectArray(game.last, [3, 3, 2, 2]);
    expectWords(await game.type("undo"), "[3, 2, 0, 1]", "0 moves");
    expectWords(await game.type("undo"), "nothing to undo");
  });

  it("reaches back 100 moves, so that the state stays small", async () => {
    const game = await after("start 1", ...Array(150).fill("up 1"), ...Array(101).fill("undo"));
    expectWords(game.last, "only 100 moves");
    expectWords(await game.type("show"), "[101]", "\n50 moves");
  });
});

describe("restart", () => {
  it("puts the board and its count back, once", async () => {
    const game = await after("start 3 2 0 1", "up 1", "up 2", "restart");
    expectArray(game.last, [3, 2, 0, 1]);
    expectWords(game.last, "0 moves");
    expectWords(await game.type("restart"), "already at its start");
  });

  it("does not wash out a hint", async () => {
    const game = await after("start medium", "hint", "up 1", "restart");
    await finish(game, { hinted: false });
    expect(await game.record()).toContain("· 2 points");
  });

  it("leaves a daily its moves and hints, out of undo's reach", async () => {
    const game = await after("start daily");
    const start = cellsOn(game.board);
    expectArray(await game.typeAll(["hint", "up 1", "up 2", "restart"]), start);
    expectWords(game.last, "Every move counts", "2 moves", "hinted");
    expectWords(await game.type("undo"), "nothing to undo");
    expectWords(await finish(game, { hinted: false }), "2 over par, with hints");
    expectWords(await game.type("restart"), "That game is over.");
  });

  it("plays a finished board again, but not for points", async () => {
    const game = await after("start hard");
    const start = cellsOn(game.board);
    await finish(game, { hinted: false });
    expectArray(await game.type("restart"), start);
    expect((await finish(game, { hinted: false })).plain).not.toContain("point");
    expect(await game.record()).toMatch(/· 8 points\n2 won/);
  });
});

describe("with no board in play", () => {
  it.each(["up 1", "undo", "hint", "quit"])("%s says how to start", async (line) => {
    for (const before of [[], ["start easy", "quit"], ["start 2", "down 1"]]) {
      const { last } = await after(...before, line);
      expect(last).toMatchObject(PRIVATE_NOTE);
      expectWords(last, "/pinch start easy");
      expect(last.plain).toMatch(
        before.length > 0 ? /^That game is over\./ : /^No game of Pinch is going here\./,
      );
    }
  });

  it("a board that was quit records nothing, and can still be shown", async () => {
    const game = await after("start 3 2 0 1", "quit", "show");
    expectWords(game.last, "unfinished");
    expect(game.results()).toEqual([]);
  });
});

describe("a generated board", () => {
  it.each(Object.entries({ easy: 2, medium: 4, hard: 8 }))("%s earns %i points", async (level, points) => {
    for (const hinted of [false, true]) {
      const game = await after(`start ${level}`);
      const earned = points / (hinted ? 2 : 1);
      expect((await finish(game, { hinted })).says.match(/^-# \+(\d+) points?$/m)?.[1]).toBe(`${earned}`);
      const record = await game.record();
      expect(record).toContain(`· ${earned} point`);
      expect(/over par: (\d+)/.exec(record)?.[1]).toBe(hinted ? undefined : "0");
    }
  });

  it("gives hints privately", async () => {
    const { last } = await after("start easy", "hint");
    expect(last).toMatchObject({ ...PRIVATE_NOTE, plain: expect.stringContaining("You can finish in") });
  });
});

describe("the daily", () => {
  const midnight = Date.UTC(2026, 2, 14);
  async function daily(now = midnight, { player = ANN, seed = 1 } = {}) {
    const game = await openGame("pinch", { clock: new StillClock(now), seed: () => seed });
    await game.type("start daily", player);
    return game;
  }
  const share = ({ parlour }) => parlour.type(ANN, "parlour share");
  const today = async ({ parlour }) => (await parlour.type(ANN, "parlour today")).says;

  it("is the same for everyone until UTC midnight", async () => {
    const { board } = await daily();
    const cells = cellsOn(board);
    expect(cellsOn((await daily(midnight + DAY - 1, { seed: 2, player: BEN })).board)).toEqual(cells);
    expect(cellsOn((await daily(midnight + DAY)).board)).not.toEqual(cells);
    expect(board).toMatchObject({ private: true, plain: expect.stringContaining("daily 2026-03-14") });
  });

  it("is scored with its undone and restarted moves, and has no points of its own", async () => {
    const game = await after("start daily", "up 1", "undo", "up 2", "up 2", "restart");
    expect((await finish(game, { hinted: false })).says.match(/\+\d+ points/g)).toEqual(["+7 points"]);
    expect(await today(game)).toContain("3 over par\n-# You: 1st");
    expect((await share(game)).says).toContain("3 over par");
    expect(await game.record()).toMatch(/· 7 points\n1 won, 0 lost\n.*over par: 3$/);
  });

  it.each([
    ["that day's", 0, "too close"],
    ["another day's", 1, "You can finish in"],
  ])(
    "that is live beside %s, as version 1.0 allowed, answers a hint accordingly",
    async (_, daysAgo, answer) => {
      const game = await daily();
      const { parlour } = game;
      // No command can make two live dailies now, so the saved one is copied.
      const [id, day, rows] = [game.board.stamp.session, midnight / DAY, await parlour.rows()];
      const copyOf = (text) => text.replaceAll(id, "copy").replace(`"day":${day}`, `"day":${day - daysAgo}`);
      const [key, playerKey] = [await parlour.keyWith('"cells"'), await parlour.keyWith('"sessions"')];
      const player = JSON.parse(rows[playerKey]);
      player.sessions.unshift({ ...player.sessions[0], id: "copy" });
      await parlour.write(copyOf(key), copyOf(rows[key]));
      await parlour.write(playerKey, JSON.stringify(player));
      expect((await game.type("hint")).plain).toContain(answer);
    },
  );

  it("starts as hinted if a hint in version 2.0 gave it away", async () => {
    const game = await daily(midnight - DAY);
    const { parlour } = game;
    // No command records this now, so it is written into the player's row as version 2.0 wrote it.
    const key = await parlour.keyWith('"sessions"');
    const row = (await parlour.rows())[key];
    await parlour.write(key, row.replace('"attempted":', `"revealed":[${midnight / DAY}],"attempted":`));
    await game.type("quit");
    await parlour.pass(DAY);
    expectWords(await game.type("start daily"), "hinted");
    expectWords(await finish(game, { hinted: false }), "exactly on par, with hints");
  });

  it("says that every move counts, and what giving up or restarting costs", async () => {
    const game = await daily();
    expectWords(game.board, "Every move counts");
    expectWords(await game.typeAll(["up 1", "up 2", "undo"]), "Every move counts", "2 moves");
    expectWords(await game.press("Restart"), "On a daily, your moves so far still count.");
    expectWords(await game.press("Give up"), "Only your first attempt counts.");
  });

  it("does not stop hints on a dealt board that is like it by chance, however often that is replayed", async () => {
    const game = await openGame("pinch", {
      clock: new StillClock(LOOKALIKE.day * DAY),
      seed: () => LOOKALIKE.seed,
    });
    const cells = cellsOn(await game.type("start medium"));
    expect(cells).toEqual(generated("daily", LOOKALIKE.day));
    for (let round = 0; round < 3; round++) {
      expect((await game.type("hint")).plain).toContain("You can finish in");
      await game.typeAll(["quit", "restart"]);
    }
    expect((await game.typeAll([`start ${cells.join(" ")}`, "hint"])).plain).toContain(
      "too close to the daily",
    );
  });

  it("is not solved when given up", async () => {
    const game = await after("start daily", "hint", "quit");
    expect(await today(game)).toContain("not solved\n-# You: 1st");
    expectWords(game.board, "hinted", "unfinished");
  });

  it.each([false, true])("is shared without its cells or moves (hinted: %s)", async (hinted) => {
    const game = await daily();
    expect((await finish(game, { hinted })).plain).toMatch(/^Pinch · 1001 · daily 2026-03-14/);
    const { says, text } = await share(game);
    expect(spell(text)).toMatch(/^Pinch · daily 2026-03-14/m);
    expect(says).not.toMatch(/[[▲▼]/);
    expect(says.includes("with hints")).toBe(hinted);
  });
});

describe("the chart", () => {
  const chartOf = (cells) => chart(cells, cells);

  it("puts negatives left of the positions, and each value beside its bar", () => {
    expect(markdown(chartOf([2, 0, -1]))).toBe("▪️1️⃣🟩🟩 **2**\n▪️2️⃣ **0**\n🟥3️⃣ **-1**");
    expect(spell(chartOf([1, 0, -1]))).toBe(" 1  │█ 1\n 2  │  0\n 3 ▒│  -1");
  });

  it("keeps the positions where they were at the start", () => {
    expect(markdown(chart([1, 0], [1, -2]))).toBe("▪️▪️1️⃣🟩 **1**\n▪️▪️2️⃣ **0**");
  });

  it("scales large values, and still shows the smallest", () => {
    expect(markdown(chartOf([2000, 1]))).toBe(`1️⃣${"🟩".repeat(10)} **2000**\n2️⃣🟩 **1**`);
  });

  it("has two columns past ten cells, narrow enough for a phone", () => {
    const rows = spell(chartOf([1e9, -1e9, ...Array(22).fill(0)])).split("\n");
    expect(rows).toHaveLength(12);
    expect(rows.slice(0, 2)).toEqual([
      " 1  │█  1000000000  13  │            0",
      " 2 ▒│  -1000000000  14  │            0",
    ]);
  });
});

it("a board keeps its number of lines from move to move", async () => {
  for (const board of ["hard", "daily", "1 0 0 0"]) {
    const game = await after(`start ${board}`);
    const lines = game.last.says.split("\n").length;
    for (const line of [...Array(12).fill("down 2"), "undo", "restart"])
      expect((await game.type(line)).says.split("\n")).toHaveLength(lines);
  }
});

it("any game fits a message, shows its array last, and survives saving", async () => {
  const parlour = await openParlour();
  const cell = fc.oneof(fc.integer({ min: -9, max: 9 }), fc.constantFrom(1e9, -1e9));
  const move = fc.tuple(fc.constantFrom("up", "down"), fc.nat(25)).map((words) => words.join(" "));
  await fc.assert(
    fc.asyncProperty(
      fc.array(cell, { minLength: 1, maxLength: 24, size: "max" }),
      fc.array(
        fc.oneof(move, move, fc.constantFrom("undo", "hint", "show", "quit", "restart", "start nearest")),
      ),
      async (start, lines) => {
        const place = newChannel();
        const game = await openGame("pinch", { parlour, place });
        const type = (line) => game.type(line, place.channel);
        let cells = start;
        fc.pre(`start ${start.join(" ")}`.length <= 200);
        expectArray(await type(`start ${start.join(" ")}`), start);
        for (const line of lines) {
          const reply = await type(line);
          const [, direction, position] = /^(up|down) (\d+)$/.exec(line) ?? [];
          if (reply.board && direction) cells = pinched(cells, { direction, position: Number(position) });
          else if (reply.board && !["show", "quit"].includes(line)) cells = cellsOn(reply);
          if (reply.board || reply.plain.includes("You can finish in")) expectArray(reply, cells);
        }
      },
    ),
    {
      numRuns: 100,
      examples: [
        [Array(16).fill(-1e9), ["down 2"]],
        [Array(24).fill(-999_999), ["down 2"]],
        [[7, ...Array(9).fill(-1)], []],
      ],
    },
  );
});
