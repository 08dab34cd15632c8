import { type Random, seeded } from "../../../kit/random.js";
import { type Feature, furnish } from "./furnish.js";
import { opening } from "./rules.js";
import { growShape, type Proportions } from "./shape.js";
import { estimate, solve } from "./solver.js";
import type { Size, World } from "./world.js";

interface Recipe extends Proportions {
  /** How many things keep an item from the player, and how many complicate the way. */
  readonly locks: number;
  readonly twists: number;
  readonly par: readonly [least: number, most: number];
}

const RECIPES: Record<Size, Recipe> = {
  small: { tips: 6, cuttings: 2, heights: [3], locks: 1, twists: 1, par: [12, 24] },
  medium: { tips: 10, cuttings: 2, heights: [4, 4, 5], locks: 2, twists: 2, par: [24, 44] },
  large: { tips: 14, cuttings: 3, heights: [5, 6], locks: 4, twists: 2, par: [38, 75] },
};

const LOCKS: readonly Feature[] = ["squirrel", "owl", "hollow", "limb", "blossom"];
const TWISTS: readonly Feature[] = ["bear", "brambles", "pool", "woodpecker", "vine", "overhang"];

/** Layouts to try before giving up on a cast, so that the awkward casts are not crowded out. */
const LAYOUTS = 12;

export interface Grown {
  readonly world: World;
  readonly par: number;
}

function castFor({ locks, twists }: Recipe, random: Random): Feature[] {
  const cast = [...random.shuffle(LOCKS).slice(0, locks), ...random.shuffle(TWISTS).slice(0, twists)];
  return cast.includes("hollow") && random.fraction() < 0.6 ? [...cast, "fireflies"] : cast;
}

function parOf(world: World, { par: [least, most] }: Recipe): number | undefined {
  // The estimate spares most misfits the full search. Par tends to be a sixth below it.
  const likely = (estimate(opening(world)) ?? 0) / 1.2;
  if (likely < least || likely > most) return undefined;
  const par = solve(opening(world))?.length ?? 0;
  return par >= least && par <= most ? par : undefined;
}

/** A world that the solver has won, with a par that suits its size. */
export function generate(size: Size, seed: number | string): Grown {
  const recipe = RECIPES[size];
  const random = seeded("climb", size, seed);
  for (;;) {
    const cast = castFor(recipe, random);
    // The overhang brings a tip of its own.
    const tips = recipe.tips - (cast.includes("overhang") ? 1 : 0);
    for (let layout = 0; layout < LAYOUTS; layout++) {
      const world = furnish(growShape({ ...recipe, tips }, random), cast, recipe.cuttings, random);
      const par = world && parOf(world, recipe);
      if (world && par) return { world, par };
    }
  }
}
