import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { inWords } from "../../src/kit/in-words.js";
import { DAY } from "../../src/kit/time.js";
import { expectToFit } from "../support/climb/fit.js";
import { hinted, movesOn, openTable, playing, saidAfter } from "../support/climb/table.js";
import { spell } from "../support/english.js";
import { ANN, BEN } from "../support/parlour.js";

/** Games that version 1.0 grew and played partway, each with the buttons that 1.0 and 2.0 showed on its board. */
const SAVED = JSON.parse(readFileSync(new URL("../fixtures/v1/adventures.json", import.meta.url), "utf8"));
const SMALL = SAVED[0].state;
const SMALL_WIN = [
  "right, right, right, take willow, go to acorn, take acorn, go to squirrel, give acorn",
  "go to bud, graft, down, graft",
];
const DAILY = { ...SMALL, origin: { kind: "daily", day: Date.UTC(2030, 0, 15) / DAY, player: ANN } };

/** A game with the player at the root, the bud at level 2 on the right and the canopy at level 4 on the left. */
function game(things, more = {}) {
  const paths = ["", "L", "R", "LL", "LR", "RL", "RR", "LLL", "LLR", "LLLL", "LLLR"];
  const places = Object.fromEntries(paths.map((path) => [path, "mossy"]));
  const all = { bud: "RL", canopy: "LLLL", hazel: "RR", willow: "RR", rowan: "RR", ...things };
  return { ...SMALL, world: { places, things: all, bars: {}, notches: [], riddle: "tips", ...more } };
}

describe("an adventure saved by version 1.0", () => {
  it.each(SAVED)("$name is won by its hints and buttons, and recorded", async ({ state }) => {
    const table = await openTable(state);
    let board = await table.board();
    expect(movesOn(board)).toBe(state.moves.length);
    for (let turn = 0; turn < 2 * state.par && !board.said.includes("Won in"); turn++) {
      const line = hinted(await table.press(board, "Hint"));
      board = await (line.startsWith("undo") ? table.type(line) : table.press(board, line));
      expectToFit(board);
    }
    expect(board.said).toMatch(new RegExp(`Won in \\d+ moves \\(par ${state.par}\\), with \\d+ hints`));
    expect(await table.ask("stats")).toMatch(/^(?=.*The Sleeping Tree · \d points?\n1 won)(?!.*fewest)/s);
    expect(table.parlour.logged).toEqual([]);
  });

  it("answers the buttons that were posted on its board", async () => {
    const cases = SAVED.flatMap(({ state, buttons }) => buttons.map((line) => [line, state]));
    for (const [line, state] of new Map(cases)) {
      const table = await openTable(state);
      const reply = await table.type(line, ANN, { press: { stamp: (await table.board()).stamp } });
      expect(reply.kind, line).not.toBe("refused");
    }
  });

  it("ends a meditation that was under way, with a board that has buttons", async () => {
    const table = await openTable(SAVED.find(({ state }) => state.meditation).state);
    const board = await table.wait(2);
    expect([board.said, board.labels]).toEqual([
      expect.stringMatching(/^You open your eyes/),
      expect.arrayContaining(["Hint"]),
    ]);
  });

  it("is won by typed lines, which earns everyone its points and a best", async () => {
    const table = await openTable(SMALL);
    await table.type("go left", BEN);
    await table.type("undo");
    await table.type(
      "left, left, swing, pick up the willow and go to acorn, take acorn. Go to squirrel, give acorn to squirrel",
    );
    const { said } = await table.type("go to bud, graft, down, graft cutting");
    const [, moves] = /Won in (\d+) moves \(par 18\), with 1 move taken back\./.exec(said);
    for (const player of [ANN, BEN])
      expect(await table.ask("stats", player)).toMatch(
        new RegExp(`^(?=.*1 point).*fewest moves over par: ${moves - 17}`, "s"),
      );
  });

  it("earns no points or best from a chosen seed, and no record for giving up", async () => {
    const chosen = await playing({ ...SMALL, origin: { kind: "chosen", seed: 1 } }, ...SMALL_WIN);
    expect(await chosen.table.ask("stats")).toMatch(/^(?=.*1 won)(?!.*(fewest|[1-9] point))/s);
    const quit = await playing(SMALL, "left", "quit");
    expect(quit.said).toContain("Left asleep after 1 move (par 18).");
    expect(await quit.table.ask("stats")).not.toMatch(/[1-9] (won|lost)/);
  });

  it("is a private daily that resumes, counts and can be shared", async () => {
    const { table, ...resumed } = await playing(DAILY, "left", "start daily");
    expect([resumed.private, movesOn(resumed)]).toEqual([true, 1]);
    const won = await table.followHints();
    expect(won.said).toContain("Daily streak: 1");
    expect((await table.press(won, "Share")).said).toMatch(
      /The Sleeping Tree · daily 2030-01-15\nWon in .*hints/,
    );
    expect(await table.ask("today")).toContain(ANN);
  });

  it("shows its ending once it is over, and leads to today's adventure", async () => {
    const { table } = await playing(SMALL, ...SMALL_WIN);
    const ending = await table.type("look");
    expect(ending.said).toContain("The tree wakes");
    expect((await table.press(ending, "Play again")).said).toContain("Lift the golden bud above the canopy.");
  });

  it.each(["start", "restart", "start large seed 3", "start classic"])(
    "gives way to %j, after asking",
    async (line) => {
      const question = await playing(SMALL, "left", line);
      expect((await question.table.press(question, "Yes, end it")).said).toMatch(
        /Lift .* above the canopy\.\n|Binary Tree World/,
      );
    },
  );

  it("lets only its players undo or quit, and asks before a button gives up", async () => {
    const { table, ...board } = await playing(SMALL, "left");
    for (const line of ["undo", "quit", "quit ask"])
      expect((await table.type(line, BEN)).kind).toBe("refused");
    const question = await table.press(board, "Give up");
    expect((await table.press(question, question.labels[0])).said).toContain("The tree sleeps on");
  });

  it("stops at its limits", async () => {
    expect(await saidAfter({ ...SMALL, moves: "ld".repeat(1000) }, "left")).toContain("2000 moves at most");
    const players = Array.from({ length: 100 }, (_, index) => String(2000 + index));
    expect(await saidAfter({ ...SMALL, players }, "left")).toContain("already has 100 climbers");
    expect(await saidAfter(SMALL, Array(21).fill("r").join())).toContain("may chain 20 at most");
  });

  it("is played without an error in a world that version 1.0 never grew", () => {
    const path = fc.stringMatching(/^[LR]{0,3}$/);
    const names = [...new Set(SAVED.flatMap(({ state }) => Object.keys(state.world.things)))];
    const world = fc.record({
      places: fc.dictionary(path, fc.constant("mossy"), { size: "max", maxKeys: 15 }),
      things: fc.dictionary(
        fc.constantFrom(...names),
        fc.oneof(path, fc.constantFrom("", "owl", "blossom")),
        { size: "max", maxKeys: 22 },
      ),
      bars: fc.constantFrom({}, { bear: "left", limb: "right", brambles: "left" }),
      notches: fc.array(path, { maxLength: 5 }),
      riddle: fc.constantFrom("forks", "height"),
      vine: fc.tuple(path, path),
    });
    const moves = fc.stringMatching(/^[#lrdsm?123qohbtpwfkA-R]{0,80}$/, { size: "max" });
    return fc.assert(
      fc.asyncProperty(world, moves, async (odd, made) => {
        const table = await openTable({ ...SMALL, world: odd, moves: made });
        for (const line of ["map", "hint", "take, graft, cut", "go to bud", "undo", "quit"])
          expectToFit(await table.type(line));
        expect(table.parlour.logged).toEqual([]);
      }),
      { numRuns: 30 },
    );
  });
});

describe("the rules of version 1.0", () => {
  it.each([
    "look",
    "map",
    "examine notch",
    "talk to owl",
    "meditate for five seconds",
    "hint",
    "help",
    "flibber",
    "don't go left",
    "swing",
  ])("count no move for %j", async (line) => expect(movesOn(await playing(SMALL, line, "show"))).toBe(0));

  it("keep the moves of a chain that fails partway, and say where it failed", async () => {
    const reply = await playing(SMALL, "left, swing, right");
    expect([movesOn(reply), reply.said]).toEqual([
      1,
      expect.stringContaining("You cannot `swing` from here."),
    ]);
  });

  it("lift only what is above a graft, and say how far to undo a wasted one", async () => {
    const graftAt = (notch, way) =>
      saidAfter(game({ hazel: "" }, { notches: [notch] }), `take hazel, ${way}, graft`, "down");
    expect(await graftAt("R", "right")).toMatch(/^(?!.*undo).*Bud at level 3, canopy at 4/s);
    expect(await graftAt("L", "left")).toMatch(/`\/climb undo 2`.*Bud at level 2, canopy at 5/s);
  });

  it("open the blossom with a graft that lifts it, and lose the last cutting in it otherwise", async () => {
    const tree = game(
      { bud: "LLR", hazel: "", willow: "blossom", rowan: undefined, blossom: "RL" },
      { notches: ["LLR", "R"] },
    );
    expect(await saidAfter(tree, "take, right, graft")).toContain("left: blossom, willow cutting");
    expect(await saidAfter(tree, "take, go to bud, graft")).toContain("`/climb undo 1`");
  });

  it("drop what hangs on a cut limb to the root", async () => {
    const tree = game({ shears: "", limb: "L", hazel: "LR" }, { bars: { limb: "right" } });
    expect((await playing(tree, "left", "right")).kind).toBe("refused");
    expect(await saidAfter(tree, "take shears, left, cut limb, right, go to root")).toContain(
      "0 root: YOU, hazel cutting",
    );
  });

  it("change the owl's riddle after a wrong answer", async () => {
    const { said, table } = await playing(game({ owl: "LL", hazel: "owl" }), "go to owl, answer 4");
    expect(said).toContain("how many levels");
    expect((await table.type("2")).said).toContain("Carrying: hazel cutting");
  });

  it("graft a wilted cutting only after its soak", async () => {
    const tree = game({ pool: "", hazel: "" }, { notches: [""], wilted: "hazel" });
    expect((await playing(tree, "take hazel", "graft")).kind).toBe("refused");
    expect(movesOn(await playing(tree, "take hazel, soak cutting, graft"))).toBe(3);
  });

  it.each([
    ["Eq", "take acorn, give acorn", { acorn: "", squirrel: "", hazel: "squirrel" }],
    [
      "Ffh",
      "take jar, catch fireflies, search hollow",
      { jar: "", fireflies: "", hollow: "", hazel: "hollow" },
    ],
    ["Hbl", "take honeycomb, give honeycomb, left", { honey: "", bear: "" }],
    ["Dtr", "take shears, cut brambles, right", { shears: "", brambles: "" }],
    ["ICw3", "take grub, take rowan, give grub, graft", { grub: "", rowan: "", woodpecker: "" }],
    ["GAlPJ", "take lantern, take hazel, left, drop lantern, drop hazel", { lantern: "", hazel: "" }],
  ])("read the saved letters %j as %j", async (moves, line, things) => {
    const tree = game(things, { bars: { bear: "left", brambles: "right" } });
    const typed = await playing(tree, line);
    expect([movesOn(typed), typed.said]).toEqual([moves.length, await saidAfter({ ...tree, moves }, "look")]);
  });

  it("give a screen reader the tree in sentences, and autocomplete the moves", async () => {
    const { text, table } = await playing(SMALL, "look");
    expect(spell(inWords(text))).toContain("Level 0 root: YOU.\nLevel 1 left: notch.\nLevel 2 left: vine.");
    expect((await table.parlour.suggest(ANN, "climb le")).join()).toContain("left");
  });
});
