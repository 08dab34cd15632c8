import { describe, expect, it } from "vitest";
import { chooseTree, growTree, withRecent } from "../../../src/games/climb/choice.js";
import { DAILIES } from "../../../src/games/climb/puzzle/bank.js";
import { generate, generateDaily } from "../../../src/games/climb/puzzle/generator.js";
import { mirror, readSketch, worldOf, writeSketch } from "../../../src/games/climb/puzzle/sketch.js";
import { shortestWins } from "../../../src/games/climb/puzzle/solver.js";
import { tricksOf } from "../../../src/games/climb/puzzle/tricks.js";
import { SIZES } from "../../../src/games/climb/puzzle/world.js";
import { seedOf } from "../../../src/kit/random.js";
import { DAY } from "../../../src/kit/time.js";
import { openTable } from "../../support/climb/table.js";
import { PLAIN } from "./small-tree.js";

const range = (length) => Array.from({ length }, (_, index) => index);
const tricksIn = (world) => tricksOf(world, shortestWins(world));
const mainTrick = ({ world }) => tricksIn(world)[0];
const repeatsIn = (values) => values.filter((value, index) => index > 0 && value === values[index - 1]);
const largestShare = (values) =>
  Math.max(...values.map((value) => values.filter((other) => other === value).length)) / values.length;

describe("a world's tricks", () => {
  it.each([
    // One graft under the bud wins.
    ["FNbtFct 010", []],
    // The cut takes the canopy from level 5, and the graft puts it at level 4.
    ["FFFFCcttttFnFFFbttt 000", ["carryCanopy"]],
    // The cut takes the bud from level 2, and the graft puts it at level 4.
    ["FCbtFnc 000", ["carryBud"]],
  ])("of %s are %j", (sketch, tricks) => {
    expect(tricksIn(worldOf(readSketch(sketch)))).toEqual(tricks);
  });

  it("leave out a trick that only some shortest wins use", () => {
    const world = worldOf(readSketch("FFFFCctnttFnFFCbttt 000"));
    const wins = shortestWins(world);
    expect(wins.flatMap((win) => tricksOf(world, [win]))).toContain("carryBud");
    expect(tricksOf(world, wins)).toEqual([]);
  });

  it("are the same in its mirror image", () => {
    for (const { sketch, tricks } of DAILIES.slice(0, 100))
      expect(tricksIn(worldOf(mirror(readSketch(sketch)))), sketch).toEqual(tricks);
  });
});

describe.each(SIZES)("dealing %s trees", (size) => {
  function deal(winsAt, seesLastGame) {
    const trees = [];
    for (const game of range(120)) {
      const choice = chooseTree({ size }, seedOf(game), winsAt(game));
      trees.push(growTree(withRecent(choice, seesLastGame ? trees.slice(-1) : [])));
    }
    return trees;
  }

  it.each([
    ["wins every game", (game) => 20 + game, true],
    ["gives up every game", () => 20, true],
    ["wins every game in a new channel", (game) => 20 + game, false],
    ["also wins a daily between games in new channels", (game) => 20 + 2 * game, false],
  ])("varies the trick and the par for a player who %s", (_, winsAt, seesLastGame) => {
    const trees = deal(winsAt, seesLastGame);
    const tricks = trees.map(mainTrick);
    expect(repeatsIn(tricks)).toEqual([]);
    expect(largestShare(tricks)).toBeLessThanOrEqual(1 / 3);
    expect(new Set(trees.map(({ solution }) => solution.length)).size).toBeGreaterThanOrEqual(3);
  });

  it("gives a chosen seed the same tree, whatever was played before", () => {
    const trees = deal((game) => 20 + game, true).slice(0, 20);
    for (const { origin, world } of trees) {
      const others = trees.filter((tree) => tree.origin.seed !== origin.seed);
      expect(growTree(withRecent(chooseTree({ size, seed: origin.seed }, 0, 50), others)).world).toEqual(
        world,
      );
    }
  });
});

describe("a player in a channel", () => {
  it("gets a different trick after giving up", async () => {
    const table = await openTable(undefined, { wins: 20 });
    const tricks = [];
    for (const _ of range(25)) {
      await table.type("start large");
      const { line } = (await table.type("quit")).controls.find((control) => / seed /.test(control.line));
      tricks.push(mainTrick(generate("large", Number(line.split(" ").at(-1)))));
    }
    expect(repeatsIn(tricks)).toEqual([]);
  });

  it("restarts a saved game on its own tree, which its seed no longer gives", async () => {
    const table = await openTable(PLAIN);
    expect(generate("medium", PLAIN.origin.seed).par).not.toBe(PLAIN.par);
    expect(await table.type("restart")).toMatchObject({
      kind: "started",
      said: expect.stringContaining(`par ${PLAIN.par}`),
    });
  });
});

describe("two years of dailies", () => {
  const monday = Date.UTC(2027, 0, 4) / DAY;
  const dailies = range(105 * 7).map((day) => generateDaily(monday + day));

  it("repeat no tree, even mirrored", () => {
    const either = dailies.map(({ sketch }) => [sketch, writeSketch(mirror(readSketch(sketch)))].sort()[0]);
    expect(new Set(either).size).toBe(dailies.length);
  });

  it("run from par 4 on Monday to at least par 7 on Sunday, and never get easier within a week", () => {
    for (const week of range(105)) {
      const pars = dailies.slice(7 * week, 7 * week + 7).map(({ par }) => par);
      expect([pars[0], pars[6] >= 7, pars]).toEqual([4, true, pars.toSorted()]);
    }
  });

  it("have the same main trick two days running at most four times", () => {
    expect(repeatsIn([...dailies, dailies[0]].map(mainTrick)).length).toBeLessThanOrEqual(4);
  });
});
