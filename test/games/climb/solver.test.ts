import { describe, expect, it } from "vitest";
import { generate } from "../../../src/games/climb/puzzle/generator.js";
import { isWon, openingPosition } from "../../../src/games/climb/puzzle/position.js";
import { replayDeeds, successorsOf } from "../../../src/games/climb/puzzle/rules.js";
import { advise, shortestWin, solve } from "../../../src/games/climb/puzzle/solver.js";
import { IDEAS, SIZES } from "../../../src/games/climb/puzzle/world.js";
import { seeded } from "../../../src/kit/random.js";
import { naivePar } from "../../support/climb/naive.js";
import { openTable } from "../../support/climb/table.js";

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

describe("the solver", () => {
  it.each(IDEAS)("finds the par that a naive search finds, in worlds about %s", (idea) => {
    for (const seed of seeds(12)) {
      const { world, par } = generate(seed < 8 ? "small" : "medium", seed, idea);
      expect(naivePar(world, par)).toBe(par);
    }
  });

  it("advises, after any play, a deed of a shortest win or the fewest deeds to take back", () => {
    const kinds = seeds(60).map((seed) => {
      const random = seeded(seed);
      const { world } = generate("medium", seed);
      const deeds = [];
      for (let position = openingPosition(world); deeds.length < seed % 8; ) {
        const steps = successorsOf(position).filter((step) => !isWon(step.position));
        if (steps.length === 0) break;
        const step = random.pick(steps);
        deeds.push(step.deed);
        position = step.position;
      }
      const left = (played) => solve(replayDeeds(world, played).at(-1))?.length;
      const advice = advise(world, deeds);
      if (advice.kind === "deed") {
        expect([left(deeds), left([...deeds, advice.deed])]).toEqual([advice.left, advice.left - 1]);
      } else {
        expect(left(deeds.slice(0, -advice.count))).toBeGreaterThan(0);
        expect(left(deeds.slice(0, deeds.length - advice.count + 1))).toBeUndefined();
      }
      return advice.kind;
    });
    expect(new Set(kinds)).toEqual(new Set(["deed", "undo"]));
  });

  it("has no advice once the tree is awake", () => {
    const { world } = generate("small", 1);
    expect(advise(world, shortestWin(world))).toBeUndefined();
  });

  it.each(SIZES)("gives hints that win a %s world in exactly par", async (size) => {
    const table = await openTable();
    for (const seed of seeds(5)) {
      const { said } = await table.type(`start ${size} seed ${seed}`);
      expect((await table.followHints()).said).toContain(`Won in ${/par (\d+)/.exec(said)[1]} moves`);
    }
  });
});
