import { mostParAfter, smallIdeaAfter } from "./course.js";
import { LESSONS, lessonWithSeed } from "./lessons.js";
import { saveDeed } from "./puzzle/deeds.js";
import { generate, generateDaily, twistOf } from "./puzzle/generator.js";
import { shortestWin } from "./puzzle/solver.js";
import { IDEAS, type Idea, type Size } from "./puzzle/world.js";
import type { Adventure } from "./state.js";

/** A small tree's seed picks one of these ideas to teach. Only the lesson teaches grafting. */
const SMALL_THEMES: readonly Idea[] = IDEAS.filter((idea) => idea !== "graft");
/** How many seeds `seedWithinPar` tries. */
const MOST_TRIES = 100;

/** Which tree to grow. It names no player, so that everyone who starts the same tree can share one job. */
export type TreeChoice = Pick<Adventure, "size" | "origin" | "wins">;

export type GrownTree = TreeChoice & Pick<Adventure, "world" | "solution" | "theme">;

/** With no seed, and no size other than small, a new player gets the next tree of the course. */
export function chooseTree(
  { size, seed }: { readonly size?: Size; readonly seed?: number },
  chance: number,
  wins: number,
): TreeChoice {
  const lesson = LESSONS[wins];
  // The next lesson earns its point even when a button asks for it by its seed.
  if (
    lesson &&
    (seed === undefined ? (size ?? "small") === "small" : size === "small" && seed === lesson.seed)
  )
    return { size: "small", origin: { kind: "chance", seed: lesson.seed }, wins };
  if (seed !== undefined) return { size: size ?? "medium", origin: { kind: "chosen", seed }, wins };
  const drawn = SMALL_THEMES.length + (Math.abs(Math.trunc(chance)) % 999_000);
  const next = smallIdeaAfter(wins);
  if ((size ?? "small") !== "small" || !next)
    return { size: size ?? "medium", origin: { kind: "chance", seed: drawn }, wins };
  const teaching = drawn - (drawn % SMALL_THEMES.length) + SMALL_THEMES.indexOf(next);
  return { size: "small", origin: { kind: "chance", seed: teaching }, wins };
}

/** The first seed from `drawn` whose medium tree has a par of at most `mostPar`, or `drawn` if none is found. */
function seedWithinPar(drawn: number, mostPar: number): number {
  const seeds = Array.from({ length: MOST_TRIES }, (_, step) => drawn + step);
  return seeds.find((seed) => generate("medium", seed).par <= mostPar) ?? drawn;
}

function worldFor({
  size,
  origin,
  wins = 0,
}: TreeChoice): Pick<GrownTree, "world" | "theme"> & Partial<TreeChoice> {
  if (origin.kind === "daily") return { world: generateDaily(origin.day).world, theme: twistOf(origin.day) };
  const lesson = lessonWithSeed({ size, origin });
  if (lesson) return { world: lesson.world };
  const mostPar = size === "medium" && origin.kind === "chance" ? mostParAfter(wins) : undefined;
  if (mostPar !== undefined) {
    const seed = seedWithinPar(origin.seed, mostPar);
    return { world: generate(size, seed).world, origin: { ...origin, seed } };
  }
  const theme = size === "small" ? SMALL_THEMES[origin.seed % SMALL_THEMES.length] : undefined;
  return { world: generate(size, origin.seed, theme).world, theme };
}

/** Runs in a worker thread, because it searches for a shortest win. */
export function growTree(choice: TreeChoice): GrownTree {
  const grown = worldFor(choice);
  return { ...choice, ...grown, solution: shortestWin(grown.world).map(saveDeed) };
}
