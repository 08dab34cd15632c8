import { budAndCanopyLevels, type PuzzlePosition } from "./puzzle/position.js";
import type { World } from "./puzzle/world.js";
import type { Adventure } from "./state.js";
import { fork, leaf } from "./zipper.js";

/** A fixed tree that teaches a kind of deed, with an instruction for each turn. */
export interface Lesson {
  /** The small tree with this seed is the lesson, so `restart` and "Same tree" work as for any other tree. */
  readonly seed: number;
  readonly world: World;
  readonly coach: (position: PuzzlePosition) => string;
}

const BARE = { supple: [], notches: [], cracked: [], items: {}, homes: {} };

export const FIRST_LESSON: Lesson = {
  seed: 0,
  world: {
    ...BARE,
    tree: fork(0, fork(1, leaf(2), leaf(3)), fork(4, leaf(5), leaf(6))),
    scenery: ["root", "elbow", "crown", "boot", "sweethearts", "dormouse", "cradle"],
    buds: [6],
    canopy: [2],
    notches: [1, 4],
    items: { hazel: 5 },
    ideas: ["graft"],
  },
  coach({ lying, pack }) {
    if (lying.length > 0) return "The canopy is the green bush. You need wood, so <take hazel>.";
    return pack.length > 0
      ? "A [graft] lifts all that is above its notch. Which notch has the bud above it?"
      : "That lifted the canopy, and not the bud. <undo> takes a deed back.";
  },
};

const BENDING: Lesson = {
  seed: 1_000_002,
  world: {
    ...BARE,
    tree: fork(0, fork(1, fork(2, leaf(3), leaf(4)), leaf(5)), fork(6, leaf(7), fork(8, leaf(9), leaf(10)))),
    scenery: [
      "root",
      "wishbone",
      "ivy",
      "web",
      "kite",
      "cradle",
      "plait",
      "spring",
      "ferns",
      "bats",
      "crown",
    ],
    buds: [5],
    canopy: [10],
    supple: [1, 6],
    ideas: ["bend"],
  },
  coach: (position) =>
    budAndCanopyLevels(position).bud < 3
      ? "[Bend]: the side that you name rises, the other sinks. Raise the bud."
      : "The middle branch swaps sides at the same height. Sink the canopy.",
};

const CUTTING: Lesson = {
  seed: 1_000_003,
  world: {
    ...BARE,
    tree: fork(0, fork(1, leaf(2), leaf(3)), fork(4, fork(5, leaf(6), leaf(7)), leaf(8))),
    scenery: ["root", "lightning", "cradle", "chimes", "amber", "treehouse", "crown", "nest", "window"],
    buds: [2],
    canopy: [6],
    notches: [8],
    cracked: [1],
    items: { shears: 7 },
    ideas: ["graft", "limb"],
  },
  coach({ lying, limb }) {
    if (lying.length > 0) return "The bud is on a cracked limb. To move it, first <take shears>.";
    return limb
      ? "Graft the limb into a notch. Its foot lands one level above that notch."
      : "A [cut] takes off the whole limb, with all that grows on it.";
  },
};

/** A new player gets these in order, one for each win. */
export const LESSONS: readonly Lesson[] = [FIRST_LESSON, BENDING, CUTTING];

export const lessonWithSeed = ({ size, origin }: Pick<Adventure, "size" | "origin">): Lesson | undefined =>
  LESSONS.find(({ seed }) => size === "small" && origin.kind !== "daily" && origin.seed === seed);

/** The lesson that a game is, if any. A game that an earlier release saved may have a lesson's seed on another tree. */
export function lessonOf(state: Adventure): Lesson | undefined {
  const lesson = lessonWithSeed(state);
  return lesson?.world.scenery.join() === state.world.scenery.join() ? lesson : undefined;
}

/** Lessons are numbered from 1. */
export const numberOfLesson = (lesson: Lesson): number => LESSONS.indexOf(lesson) + 1;
