import { describe, expect, it } from "vitest";
import { letterOf, MOVES, moveOf } from "../../../src/games/climb/errands/moves.js";
import { here, history, isDoomed, isWon, opening, play } from "../../../src/games/climb/errands/rules.js";
import { advise, solve } from "../../../src/games/climb/errands/solver.js";
import { seeded } from "../../../src/kit/random.js";
import { ERRAND_WORLDS, errandGame } from "../../support/climb/errands.js";

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const worldsOf = (size) => ERRAND_WORLDS.filter((name) => name.startsWith(size));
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

describe("the first edition's solver", () => {
  it.each([...worldsOf("small"), ...worldsOf("medium")])(
    "finds the par of %s, as a plain search does",
    (name) => {
      const { world, par } = errandGame(name);
      expect([solve(opening(world)).length, fewestMoves(opening(world), WITHOUT_DROPS)]).toEqual([par, par]);
    },
  );

  it("agrees with a plain search after any play, on the length of a win and on whether there is one", () => {
    let doomed = 0;
    for (const seed of seeds(40)) {
      const random = seeded(seed);
      let position = opening(errandGame(random.pick(worldsOf("small"))).world);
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

  it("says how far to undo when its budget runs out", () => {
    const { world } = errandGame("medium 4");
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
