import { MARKS, type Sketch } from "../../src/games/climb/puzzle/sketch.js";
import { type Idea, KEEPERS, MOST_TIPS, type Size } from "../../src/games/climb/puzzle/world.js";
import { fork, labelsOf, leaf, type Tree } from "../../src/games/climb/zipper.js";
import type { Random } from "../../src/kit/random.js";

/** What a world can be built round, besides grafting and bending. */
export const TWISTS = ["squirrel", "limb", "blossom", "bear", "owl", "moth", "twins"] as const;

const RECIPES = {
  small: { tips: [6, 6, 7], wood: [1, 1, 2], supple: [1], canopy: [1], otherTwists: [0] },
  medium: { tips: [7, 8], wood: [1, 2, 2], supple: [1, 2, 2], canopy: [1, 2, 2], otherTwists: [0, 1] },
  large: { tips: [8, 8, 9], wood: [2, 2, 3], supple: [1, 2, 2, 2], canopy: [1, 2, 2], otherTwists: [1, 1, 1, 2] },
} as const;

const TIP_MARKS: Partial<Record<Idea, string[]>> = {
  squirrel: [MARKS.squirrel, MARKS.drey],
  blossom: [MARKS.blossom],
  owl: [MARKS.owl],
  moth: [MARKS.moth],
};

const times = (count: number, mark: string): string[] => Array<string>(Math.max(0, count)).fill(mark);

/** What a world is to hold, as marks that have yet to be placed. */
export interface Cast {
  readonly ideas: readonly Idea[];
  /** The bare tree's marks. */
  readonly forks: readonly string[];
  readonly tips: readonly string[];
  readonly goals: readonly string[];
  /** Inhabitants of tips, and what is to be fetched. */
  readonly residents: readonly string[];
  /** Cuttings in all, and those of them that begin in the pack. */
  readonly cuttings: number;
  readonly packed: number;
  readonly shearsKept: boolean;
}

export function castFor(size: Size, lead: Idea, random: Random): Cast {
  const recipe = RECIPES[size];
  const others = random.shuffle(TWISTS.filter((idea) => idea !== lead));
  const ideas = [lead, ...others.slice(0, random.pick(recipe.otherTwists))];
  const keepers = KEEPERS.filter((who) => ideas.includes(who)).length;
  const limbs = Number(ideas.includes("limb"));
  const shearsKept = limbs > 0 && keepers > 0 && random.fraction() < 0.6;
  const kept = keepers - Number(shearsKept);
  const wood = Math.max(kept + limbs, lead === "graft" ? 2 : random.pick(recipe.wood));
  const loose = wood - limbs - kept;
  const errands = [...times(limbs - Number(shearsKept), MARKS.shears), ...times(loose, MARKS.cutting)];
  const fetched = errands.slice(0, Number(random.fraction() < 0.3));

  const goals = [...times(ideas.includes("twins") ? 2 : 1, MARKS.bud), ...times(random.pick(recipe.canopy), MARKS.canopy)];
  const residents = [...fetched, ...ideas.flatMap((idea) => TIP_MARKS[idea] ?? [])];
  const taken = goals.length + residents.length;
  const width = Math.max(taken, Math.min(MOST_TIPS - wood, random.pick(recipe.tips)));
  const notches = wood + (lead === "graft" ? random.int(1, 2) : random.pick([0, 1, 1]));
  const notchedTips = Math.min(width - taken, random.int(0, 1));
  return {
    ideas,
    forks: [
      ...times(lead === "graft" ? 0 : random.pick(recipe.supple), MARKS.supple),
      ...times(notches - notchedTips, MARKS.notchedFork),
      ...times(limbs, MARKS.cracked),
    ],
    tips: [...times(notchedTips, MARKS.notchedTip), ...times(width - notchedTips, MARKS.tip)],
    goals,
    residents,
    cuttings: wood - limbs,
    packed: loose - Number(fetched.includes(MARKS.cutting)),
    shearsKept,
  };
}

/** A tree of any shape, with its supple forks, notches and cracks. */
export function growFrame(cast: Cast, random: Random): Tree<string> {
  const forks = random.shuffle([...cast.forks, ...times(cast.tips.length - 1 - cast.forks.length, MARKS.fork)]);
  const grow = (tips: readonly string[]): Tree<string> => {
    if (tips.length === 1) return leaf(tips.join());
    const split = random.int(1, tips.length - 1);
    return fork(forks.pop() ?? MARKS.fork, grow(tips.slice(0, split)), grow(tips.slice(split)));
  };
  return grow(random.shuffle(cast.tips));
}

/** Gives some of the nodes that `fits` a new mark each, at random. */
function scatter(tree: Tree<string>, fits: (mark: string) => boolean, marks: readonly string[], random: Random): Tree<string> {
  const room = labelsOf(tree).filter(([mark]) => fits(mark)).length;
  const deck = random.shuffle([...marks, ...times(room - marks.length, "")]);
  const visit = ({ label, branches }: Tree<string>): Tree<string> => {
    const mark = (fits(label) && deck.pop()) || label;
    const marked = mark === MARKS.bear ? label + mark : mark;
    return branches ? fork(marked, visit(branches[0]), visit(branches[1])) : leaf(marked);
  };
  return visit(tree);
}

export const onTips = (tree: Tree<string>, marks: readonly string[], random: Random): Tree<string> =>
  scatter(tree, (mark) => mark === MARKS.tip, marks, random);

const SEATS: readonly string[] = [MARKS.supple, MARKS.notchedFork, MARKS.notchedTip, MARKS.cracked];

/** Moves everyone into a tree that has its buds and canopy. */
export function populate(base: Tree<string>, cast: Cast, random: Random): Sketch {
  const { ideas, residents, packed, shearsKept } = cast;
  const bears = ideas.includes("bear") ? [MARKS.bear] : [];
  const tree = scatter(onTips(base, residents, random), (mark) => SEATS.includes(mark), bears, random);
  const lit = ideas.includes("blossom") || ideas.includes("moth");
  return { tree, light: lit ? random.int(3, 6) : 0, packed, shearsKept };
}
