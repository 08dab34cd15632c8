import { isFork, MARKS, type Sketch } from "../../src/games/climb/puzzle/sketch.js";
import type { Size } from "../../src/games/climb/puzzle/world.js";
import { IDEAS, type Idea, KEEPERS, MOST_TIPS } from "../../src/games/climb/puzzle/world.js";
import { fork, leaf, type Tree } from "../../src/games/climb/zipper.js";
import type { Random } from "../../src/kit/random.js";

/** Each count is picked from its list. `wood` is what can be grafted, and `others` are ideas besides the lead. */
const RECIPES = {
  small: { tips: [6, 6, 7], wood: [1, 1, 2], supple: [1], canopy: [1], others: [0] },
  medium: { tips: [7, 8], wood: [1, 2, 2], supple: [1, 2, 2], canopy: [1, 2, 2], others: [0, 1] },
  large: { tips: [8, 8, 9], wood: [1, 2, 2, 3], supple: [1, 2, 2, 2], canopy: [1, 2, 2], others: [1] },
} as const;

const RESIDENTS: Partial<Record<Idea, string[]>> = {
  squirrel: [MARKS.squirrel, MARKS.drey],
  blossom: [MARKS.blossom],
  owl: [MARKS.owl],
  moth: [MARKS.moth],
  twins: [MARKS.bud],
};

const times = (count: number, mark: string): string[] => Array<string>(Math.max(0, count)).fill(mark);

export const anyLight = (random: Random): number => random.int(3, 6);

/** Builds a tree of random shape, and removes the marks that it uses from `forks`. */
function grow(forks: string[], tips: readonly string[], random: Random): Tree<string> {
  if (tips.length === 1) return leaf(tips.join());
  const split = random.int(1, tips.length - 1);
  const [left, right] = [tips.slice(0, split), tips.slice(split)];
  return fork(forks.pop() ?? MARKS.fork, grow(forks, left, random), grow(forks, right, random));
}

/** A sketch with everything that a puzzle about `lead` needs, placed at random. */
export function draft(size: Size, lead: Idea, random: Random): Sketch {
  const recipe = RECIPES[size];
  const others = random.shuffle(IDEAS.filter((idea) => ![lead, "graft", "bend"].includes(idea)));
  const ideas = [lead, ...others.slice(0, random.pick(recipe.others))];
  const keepers = KEEPERS.filter((who) => ideas.includes(who)).length;
  const limbs = Number(ideas.includes("limb"));
  const shearsKept = limbs > 0 && keepers > 0 && random.fraction() < 0.6;
  const keptCuttings = keepers - Number(shearsKept);
  const wood = Math.max(keptCuttings + limbs, lead === "graft" ? 2 : random.pick(recipe.wood));
  const loose = wood - limbs - keptCuttings;
  const fetchable = [...times(limbs - Number(shearsKept), MARKS.shears), ...times(loose, MARKS.cutting)];
  const errands = fetchable.slice(0, Number(random.fraction() < 0.25));

  const notches = wood + (lead === "graft" ? random.int(1, 2) : random.pick([0, 1, 1]));
  const notchedTips = random.int(0, 1);
  const fittings = random.shuffle([
    ...times(lead === "graft" ? 0 : random.pick(recipe.supple), MARKS.supple),
    ...times(notches - notchedTips, MARKS.notchedFork),
    ...times(notchedTips, MARKS.notchedTip),
    ...times(limbs, MARKS.cracked),
  ]);
  if (ideas.includes("bear")) fittings[0] += MARKS.bear;
  const marks = [
    MARKS.bud,
    ...times(random.pick(recipe.canopy), MARKS.canopy),
    ...ideas.flatMap((idea) => RESIDENTS[idea] ?? []),
    ...errands,
    ...fittings,
  ];
  const [forks, tips] = [marks.filter(isFork), marks.filter((mark) => !isFork(mark))];
  const width = Math.max(tips.length, forks.length + 1, Math.min(MOST_TIPS - wood, random.pick(recipe.tips)));
  return {
    tree: grow(
      random.shuffle([...forks, ...times(width - 1 - forks.length, MARKS.fork)]),
      random.shuffle([...tips, ...times(width - tips.length, MARKS.tip)]),
      random,
    ),
    light: ideas.includes("blossom") || ideas.includes("moth") ? anyLight(random) : 0,
    packed: loose - Number(errands.includes(MARKS.cutting)),
    shearsKept,
  };
}
