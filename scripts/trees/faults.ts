import { saveDeed } from "../../src/games/climb/puzzle/deeds.js";
import {
  heightOf,
  openingPosition,
  type PuzzlePosition,
  wishOf,
} from "../../src/games/climb/puzzle/position.js";
import { legalDeeds, nextCutting, type Successor } from "../../src/games/climb/puzzle/rules.js";
import { explore, MOST_POSITIONS, shortestWins, type Win } from "../../src/games/climb/puzzle/solver.js";
import { type Trick, tricksOf } from "../../src/games/climb/puzzle/tricks.js";
import type { Size } from "../../src/games/climb/puzzle/world.js";
import {
  CUTTINGS,
  type Idea,
  INHABITANTS,
  KEEPERS,
  keptBy,
  MOST_TIPS,
  type World,
} from "../../src/games/climb/puzzle/world.js";
import { tipsOf } from "../../src/games/climb/zipper.js";
import { anyDeed, favourites, GREEDY, gapOf } from "./greedy.js";

/** Each pair is a minimum and a maximum. Bends are limited because a long run of them is hard to picture. */
export const LIMITS = {
  small: { par: [2, 4], tips: [5, 7], supple: [0, 1], bends: [0, 2] },
  medium: { par: [4, 6], tips: [6, 8], supple: [1, 2], bends: [1, 4] },
  large: { par: [6, 9], tips: [7, 9], supple: [1, 3], bends: [1, 6] },
} as const;

const within = (count: number, [least, most]: readonly [number, number]): boolean =>
  count >= least && count <= most;

export interface Aim {
  readonly size: Size;
  /** The main idea of the world. */
  readonly lead: Idea;
  /** The main tricks that the world may have. By default it may have any, or none. */
  readonly tricks?: readonly Trick[];
}

export interface Fault {
  readonly name: string;
  readonly weight: number;
}

/** The most positions within par moves of the start. With more, a player cannot keep a plan in mind. */
export const MOST_NEARBY = 300;
/** The most items that a player must fetch or win from a keeper. */
const MOST_ERRANDS = 2;
/** The highest chance of making par with random deeds. Without it, trimming leaves puzzles with only one legal deed. */
const MOST_LUCK: Record<Size, number> = { small: 0.5, medium: 0.06, large: 0.02 };
const MOST_WINS = 24;
const TALLEST_START = 5;

function isSound(world: World, { size, lead }: Aim): boolean {
  const start = openingPosition(world);
  const wood = CUTTINGS.filter((cutting) => cutting in world.items).length + world.cracked.length;
  const tips = tipsOf(world.tree).length;
  const teachesGrafts = lead === "graft";
  return (
    world.ideas.includes(lead) &&
    within(tips, LIMITS[size].tips) &&
    within(world.supple.length, teachesGrafts ? [0, 0] : LIMITS[size].supple) &&
    within(world.canopy.length, [1, 2]) &&
    within(world.notches.length - wood, [0, teachesGrafts ? 2 : 1]) &&
    wood > 0 &&
    Object.values(world.items).filter((place) => place !== "pack").length <= MOST_ERRANDS &&
    // A world has only three cuttings, and a sketch may need more than that.
    KEEPERS.every((who) => who in world.homes === (keptBy(world, who) !== undefined)) &&
    // The root can be neither cut nor grafted, and a bear on it would have no side.
    ![...world.notches, ...world.cracked, world.homes.bear].includes(world.tree.label) &&
    heightOf(world.tree) <= TALLEST_START &&
    tips + wood <= MOST_TIPS &&
    gapOf(start) > 0 &&
    start.waiting.every((who) => wishOf(start, who)?.gap !== 0)
  );
}

const positionsOf = (start: PuzzlePosition, win: Win): PuzzlePosition[] => [
  start,
  ...win.map(({ position }) => position),
];

/** Whether some deed of the win leaves the buds further behind. Positions with a carried limb are skipped. */
export function stepsBack(start: PuzzlePosition, win: Win): boolean {
  const gaps = positionsOf(start, win).flatMap((position) => (position.limb ? [] : gapOf(position)));
  return gaps.some((gap, index) => gap > (gaps[index - 1] ?? gap));
}

/** The chance that a player who picks any deed makes par. */
function luckOf(start: PuzzlePosition, wins: readonly Win[]): number {
  const chanceOf = (win: Win): number =>
    win.reduce((chance, _, made) => chance / favourites(anyDeed, start, win.slice(0, made)).length, 1);
  return wins.reduce((sum, win) => sum + chanceOf(win), 0);
}

/** For each creature or second bud, the same world without that difficulty. */
function easings(world: World): [Idea, World][] {
  const freed = INHABITANTS.filter((who) => who in world.homes).map((who): [Idea, World] => {
    const gift = keptBy(world, who);
    const items = gift ? { ...world.items, [gift]: "pack" } : world.items;
    return [who, { ...world, items, homes: { ...world.homes, [who]: undefined } }];
  });
  const twins = world.buds.length > 1 ? world.buds : [];
  return [...freed, ...twins.map((bud): [Idea, World] => ["twins", { ...world, buds: [bud] }])];
}

function isBounded(world: World): boolean {
  let count = 0;
  for (const _ of explore(openingPosition(world))) if (++count > MOST_POSITIONS) return false;
  return true;
}

/** The flaws in a world's shortest wins, with the cheapest checks first. */
function* flawsOf(world: World, { size, lead, tricks }: Aim, wins: readonly Win[]): Generator<string> {
  const start = openingPosition(world);
  const ends = wins.flatMap((win) => win.at(-1)?.position ?? []);
  if (wins.length > MOST_WINS) yield "too many ways to win";
  if (ends.some((end) => nextCutting(end) || end.lying.length > 0)) yield "an item to spare";
  if (ends.some(({ cracked }) => cracked.length > 0)) yield "no need to cut";
  for (const who of start.waiting) {
    if (who !== "moth" && ends.some(({ waiting }) => waiting.includes(who))) yield `no need of the ${who}`;
  }
  const always = (test: (step: Successor) => boolean): boolean => wins.every((win) => win.some(test));
  if ("bear" in world.homes && !always(({ deed }) => deed.at === world.homes.bear))
    yield "no need of his seat";
  if (world.supple.length > 0 && !always(({ deed }) => deed.verb === "bend")) yield "no need to bend";
  const [main] = tricksOf(world, wins);
  if (tricks && !(main && tricks.includes(main))) yield "an unwanted trick";
  if (size === "large" && !wins.every((win) => stepsBack(start, win))) yield "no step back";

  const [first = []] = wins;
  const choices = positionsOf(start, first).slice(0, -1).map(legalDeeds);
  if (world.supple.some((fork) => !choices.flat().some(({ at }) => at === fork)))
    yield "a fork that never bends";
  if (luckOf(start, wins) > MOST_LUCK[size]) yield "too little choice";
  if (!within(first.filter(({ deed }) => deed.verb === "bend").length, LIMITS[size].bends))
    yield "too much bending";

  for (const [idea, eased] of easings(world)) {
    // The main idea must add a deed to par. Any other idea, and the moth, may instead rule out half of the wins.
    const mustCost = idea === lead && idea !== "moth";
    const easier = shortestWins(eased, first.length - Number(mustCost));
    const matters = (easier[0]?.length ?? Infinity) < first.length || easier.length >= 2 * wins.length;
    if (!matters) yield `${idea} makes no difference`;
  }
  if (size === "small") return;
  for (const [name, taste] of Object.entries(GREEDY)) {
    const mayPlay = (win: Win): boolean =>
      win.every(({ deed }, made) =>
        favourites(taste, start, win.slice(0, made)).some((step) => saveDeed(step.deed) === saveDeed(deed)),
      );
    if (wins.some(mayPlay)) yield `"${name}" can make par`;
  }
}

/**
 * The faults that keep a world out of the bank. A fault that prevents the other checks weighs more than all of
 * them.
 */
export function* faultsOf(world: World, aim: Aim): Generator<Fault> {
  if (!isSound(world, aim)) return yield { name: "unsound", weight: 200 };
  const [least, most] = LIMITS[aim.size].par;
  const wins = shortestWins(world, most, MOST_NEARBY);
  if (!wins[0]) return yield { name: "no win within reach", weight: 100 };
  if (wins[0].length < least) yield { name: "too short", weight: 2 * (least - wins[0].length) };
  let flawless = wins[0].length >= least;
  for (const name of flawsOf(world, aim, wins)) {
    flawless = false;
    yield { name, weight: 1 };
  }
  if (flawless && !isBounded(world)) yield { name: "too many positions", weight: 1 };
}
