import type { Context } from "../../kit/game.js";
import { type Moved, moved, type Shown, shown } from "../../kit/outcome.js";
import { joined, paragraphs, strong, type Text, untranslated } from "../../kit/text.js";
import { say } from "../../locales/en/climb.js";
import { COURSE, isLesson, LESSON_SEED, mostParAfter } from "./course.js";
import { beginChain, runOrders } from "./play/chain.js";
import { type ParsedLine, replyLines, stateWithQuestion } from "./play/outcomes.js";
import { prose } from "./prose/phrasing.js";
import { PROLOGUE, REMINDER, THEMES } from "./prose/things.js";
import { saveDeed } from "./puzzle/deeds.js";
import { generate, generateDaily, twistOf } from "./puzzle/generator.js";
import { shortestWin } from "./puzzle/solver.js";
import type { Size } from "./puzzle/world.js";
import { IDEAS, type Idea } from "./puzzle/world.js";
import { twistName } from "./results.js";
import type { Adventure } from "./state.js";
import { viewAdventure } from "./view/board.js";
import { LESSON } from "./view/lesson.js";
import { fitsInMessage, lastLinesThatFit } from "./view/message-size.js";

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
  if (seed !== undefined) return { size: size ?? "medium", origin: { kind: "chosen", seed }, wins };
  const drawn = SMALL_THEMES.length + (Math.abs(Math.trunc(chance)) % 999_000);
  const next = COURSE[wins - 1];
  if ((size ?? "small") !== "small" || wins > COURSE.length)
    return { size: size ?? "medium", origin: { kind: "chance", seed: drawn }, wins };
  const teaching = next ? drawn - (drawn % SMALL_THEMES.length) + SMALL_THEMES.indexOf(next) : LESSON_SEED;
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
  if (isLesson({ size, origin })) return { world: LESSON, wins: 0 };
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

export const newAdventure = (tree: GrownTree): Adventure => ({
  mode: "shaping",
  ...tree,
  par: tree.solution.length,
  moves: [],
  at: tree.world.tree.label,
  players: [],
  hints: 0,
  undone: 0,
});

/** Tells a new adventure's opening, and carries out any orders that were on the line that started it. */
export function beginAdventure(
  fresh: Adventure,
  line: ParsedLine,
  context: Context,
): Moved<Adventure> | Shown<Adventure> {
  const { size, origin, par, wins = 0 } = fresh;
  const turn = runOrders(beginChain(fresh), line.orders, context);
  const which =
    origin.kind === "chosen"
      ? say.treeSizeAndSeed({ size, seed: String(origin.seed) })
      : (twistName(fresh) ?? say.treeSize({ size }));
  const heading = say.opening({
    heading: joined(" · ", [strong(say.title()), which, say.par({ par })]),
  });
  // The board already mentions twin buds on every turn.
  const theme = fresh.theme && fresh.theme !== "twins" && prose(THEMES[fresh.theme]);
  const opening = paragraphs(heading, untranslated(paragraphs(prose(wins > 0 ? REMINDER : PROLOGUE), theme)));
  const board = viewAdventure(turn).text;
  const above = (top: Text): Text =>
    paragraphs(top, lastLinesThatFit(replyLines(turn, line), paragraphs(top, board)));
  const told = fitsInMessage(paragraphs(opening, board)) ? above(opening) : above(heading);
  const state = stateWithQuestion(turn, context.player);
  return turn.effect === "change" ? moved(state, { say: told }) : shown({ say: told }, state);
}
