import { describe, expect, it } from "vitest";
import { Harness } from "../../../bench/climb/harness.js";
import { followHints } from "../../../bench/climb/players.js";
import { generate } from "../../../src/games/climb/errands/generator.js";
import { letterOf, MOVES, moveOf } from "../../../src/games/climb/errands/moves.js";
import { here, history, isDoomed, isWon, opening, play } from "../../../src/games/climb/errands/rules.js";
import { advise, solve } from "../../../src/games/climb/errands/solver.js";
import { SIZES, THINGS, worldSchema } from "../../../src/games/climb/errands/world.js";
import { seeded } from "../../../src/kit/random.js";

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const WITHOUT_DROPS = MOVES.filter(({ verb }) => verb !== "drop" && verb !== "spend");

/** Breadth-first search over single moves, with none of the solver's short cuts. */
function fewestMoves(start, moves) {
  const seen = new Set();
  let frontier = [start];
  for (let depth = 0; frontier.length > 0; depth++) {
    if (frontier.some(isWon)) return depth;
    frontier = frontier
      .flatMap((position) => moves.flatMap((move) => play(position, move) ?? []))
      .filter((position) => {
        const key = JSON.stringify([here(position), position.things, position.notches, position.wilted]);
        return !seen.has(key) && seen.add(key);
      });
  }
  return undefined;
}

describe("the generator", () => {
  it("grows the same world from the same seed, and another from another", () => {
    expect(generate("medium", 42)).toEqual(generate("medium", 42));
    expect(generate("medium", 42).world).not.toEqual(generate("medium", 43).world);
  });

  it("uses every kind of thing in some medium worlds, and no puzzle in all of them", () => {
    const worlds = seeds(60).map((seed) => worldSchema.parse(generate("medium", seed).world));
    for (const thing of THINGS.filter((each) => each !== "bud" && each !== "canopy")) {
      const count = worlds.filter(({ things }) => thing in things).length;
      expect(count, thing).toBeGreaterThan(0);
      expect(count, thing).toBeLessThan(worlds.length);
    }
  });
});

describe("the solver", () => {
  it.each([
    ["small", 20],
    ["medium", 8],
  ])("finds the par that a plain search finds, in %s worlds", (size, count) => {
    for (const seed of seeds(count)) {
      const { world, par } = generate(size, seed);
      expect(fewestMoves(opening(world), WITHOUT_DROPS)).toBe(par);
    }
  });

  it("agrees with a plain search after any play, on the length of a win and on whether there is one", () => {
    let doomed = 0;
    for (const seed of seeds(40)) {
      const random = seeded(seed);
      let position = opening(generate("small", seed).world);
      for (let move = 0; move < 150 && !isWon(position); move++) {
        const from = position;
        position = random.pick(
          MOVES.flatMap((each) => (each.verb === "spend" ? [] : (play(from, each) ?? []))),
        );
      }
      const fewest = fewestMoves(position, WITHOUT_DROPS);
      expect(solve(position)?.length).toBe(fewest);
      expect(isDoomed(position)).toBe(fewest === undefined);
      doomed += Number(fewest === undefined);
    }
    expect(doomed).toBeGreaterThan(0);
  });

  it.each(SIZES)("gives hints that win a %s world in exactly par", (size) => {
    for (const seed of seeds(4)) {
      const harness = new Harness();
      harness.type(`start ${size} seed ${seed}`);
      expect(followHints(harness)).toContain(`Won in ${harness.state.par} moves`);
    }
  });

  it("says how far to undo when its budget runs out", () => {
    const { world } = generate("medium", 1);
    expect(advise(world, "ld", 1)).toEqual({ undo: 2 });
    expect(history(world, "ld")).toHaveLength(3);
  });
});

describe("saved moves", () => {
  it("keep their letters, which old games rely on", () => {
    const spelt = MOVES.map((move) => `${letterOf(move)} ${move.what}`).join(" ");
    expect(spelt).toBe(
      "l left r right d down s swing m meditation ? guess 1 hazel 2 willow 3 rowan " +
        "q squirrel o owl h hollow b bear t brambles p limb w woodpecker f fireflies k pool " +
        "A hazel B willow C rowan D shears E acorn F jar G lantern H honey I grub " +
        "J hazel K willow L rowan M shears N acorn O jar P lantern Q honey R grub",
    );
    expect(MOVES.map((move) => moveOf(letterOf(move)))).toEqual(MOVES);
  });
});
