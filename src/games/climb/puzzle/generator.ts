import { seeded } from "../../../kit/random.js";
import { FORKS, TIPS } from "../prose/places.js";
import { fork, leaf, type Tree, tipsOf } from "../zipper.js";
import { opening, wishOf } from "./position.js";
import { shortestWin } from "./solver.js";
import { IDEAS, type Idea, KEEPERS, type NodeId, type Size, type World } from "./world.js";

export interface Grown {
  readonly world: World;
  readonly par: number;
}

/** From Sunday. */
const TWISTS: readonly Idea[] = ["twins", "squirrel", "blossom", "bear", "owl", "limb", "moth"];

/** The idea that a day's tree is built round. Day 0 was a Thursday. */
export const twistOf = (day: number): Idea => TWISTS[(day + 4) % 7] ?? "twins";

/** A world that the solver has won. Given an idea, the world uses it, and a small one teaches it. */
export function generate(size: Size, seed: number | string, idea?: Idea): Grown {
  const random = seeded("puzzle", size, seed);
  const wanted = idea ?? random.pick(IDEAS);
  const keeper = KEEPERS.find((who) => who === wanted);
  const ideas = IDEAS.filter(
    (each) => each === "graft" || each === wanted || (each === "bend" && wanted !== "graft"),
  );
  for (;;) {
    let count = 0;
    const grow = (tips: number): Tree<NodeId> => {
      if (tips === 1) return leaf(count++);
      const left = random.int(1, tips - 1);
      return fork(count++, grow(left), grow(tips - left));
    };
    const tree = grow(7);
    const ids = Array.from({ length: count }, (_, id) => id);
    const tips = tipsOf(tree);
    const [bud = 0, twin = 0, canopy = 0, home = 0, drey = 0] = random.shuffle(tips);
    const [notch = 0, other = 0, crack = 0] = random.shuffle(ids.slice(1));
    const names = [random.shuffle(FORKS), random.shuffle(TIPS)];
    const world: World = {
      tree,
      scenery: ids.map((id) => (id === 0 ? "root" : (names[Number(tips.includes(id))]?.[id] ?? "root"))),
      buds: wanted === "twins" ? [bud, twin] : [bud],
      canopy: [canopy],
      supple: wanted === "graft" ? [] : random.shuffle(ids.filter((id) => !tips.includes(id))).slice(0, 2),
      notches: [notch, other],
      cracked: wanted === "limb" ? [crack] : [],
      items: { hazel: keeper ?? "pack", ...(wanted === "limb" ? { shears: drey } : { willow: drey }) },
      homes: keeper
        ? { [keeper]: home }
        : wanted === "moth"
          ? { moth: home }
          : wanted === "bear"
            ? { bear: notch }
            : {},
      ...(wanted === "squirrel" && { drey }),
      ...((wanted === "moth" || wanted === "blossom") && { light: 4 }),
      ideas,
    };
    const start = opening(world);
    const par = start.waiting.some((who) => wishOf(start, who)?.gap === 0) ? 0 : shortestWin(world).length;
    if (par >= (size === "small" || wanted === "graft" ? 2 : 4)) return { world, par };
  }
}

export const generateDaily = (day: number): Grown => generate("medium", `day ${day}`, twistOf(day));
