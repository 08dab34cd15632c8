import { smallIdeaAfter } from "./course.js";
import { LESSONS, lessonWithSeed } from "./lessons.js";
import { saveDeed } from "./puzzle/deeds.js";
import { generate, generateDaily, type Puzzle } from "./puzzle/generator.js";
import { shortestWin } from "./puzzle/solver.js";
import { IDEAS, type Idea, type Size } from "./puzzle/world.js";
import type { Adventure } from "./state.js";
import { misfitFor, type RecentTree } from "./variety.js";

/** A small tree's seed picks one of these ideas to teach. Only the lesson teaches grafting. */
const SMALL_THEMES: readonly Idea[] = IDEAS.filter((idea) => idea !== "graft");
/** How many seeds `bestSeed` compares. */
const MOST_TRIES = 100;
/** Each recent game is solved again to find its main trick, so only this many are considered. */
const MOST_RECENT = 5;

/** Which tree to grow. It names no player, so that everyone who starts the same tree can share one job. */
export interface TreeChoice extends Pick<Adventure, "size" | "origin" | "wins"> {
  readonly recent?: readonly RecentTree[];
}

export type GrownTree = Pick<Adventure, "size" | "origin" | "wins" | "world" | "solution" | "theme">;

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

/** Adds those of the player's recent games that can affect which tree a choice gives. */
export function withRecent(choice: TreeChoice, games: readonly RecentTree[]): TreeChoice {
  const { size, origin } = choice;
  const matters = (game: RecentTree): boolean =>
    origin.kind === "chance" ||
    (origin.kind === "chosen" &&
      game.size === size &&
      "seed" in game.origin &&
      game.origin.seed === origin.seed);
  const recent = games.filter(matters).slice(0, MOST_RECENT);
  return {
    ...choice,
    recent: recent.map(({ size, origin, world, theme, wins }) => ({ size, origin, world, theme, wins })),
  };
}

const themeOf = (size: Size, seed: number): Idea | undefined =>
  size === "small" ? SMALL_THEMES[seed % SMALL_THEMES.length] : undefined;

const puzzleOf = (size: Size, seed: number): Puzzle => generate(size, seed, themeOf(size, seed));

/** The seed near `drawn` whose tree suits the player best. The game saves that seed, so it gives the same tree again. */
function bestSeed({ size, wins = 0, recent = [] }: TreeChoice, drawn: number): number {
  const misfit = misfitFor(wins, recent);
  // The course sets the theme of a new player's small tree, and a step of this length keeps the theme.
  const step = smallIdeaAfter(wins) ? SMALL_THEMES.length : 1;
  let best = { seed: drawn, misfit: Infinity };
  for (let tries = 0; tries < MOST_TRIES && best.misfit > 0; tries++) {
    const seed = drawn + tries * step;
    const candidate = { seed, misfit: misfit(puzzleOf(size, seed)) };
    if (candidate.misfit < best.misfit) best = candidate;
  }
  return best.seed;
}

function worldFor(choice: TreeChoice): Pick<GrownTree, "world"> & Partial<GrownTree> {
  const { size, origin, recent = [] } = choice;
  if (origin.kind === "daily") {
    const { world, lead } = generateDaily(origin.day);
    return { world, theme: lead };
  }
  const lesson = lessonWithSeed({ size, origin });
  if (lesson) return { world: lesson.world };
  // A restart asks for the game's seed again. The game keeps its tree even if a release has changed the bank since.
  const [restarted] = origin.kind === "chosen" ? recent : [];
  if (restarted) return { world: restarted.world, theme: restarted.theme };
  const seed = origin.kind === "chance" ? bestSeed(choice, origin.seed) : origin.seed;
  return { world: puzzleOf(size, seed).world, theme: themeOf(size, seed), origin: { ...origin, seed } };
}

/** Runs in a worker thread, because it searches for a shortest win. */
export function growTree(choice: TreeChoice): GrownTree {
  const { recent, ...chosen } = choice;
  const grown = worldFor(choice);
  return { ...chosen, ...grown, solution: shortestWin(grown.world).map(saveDeed) };
}
