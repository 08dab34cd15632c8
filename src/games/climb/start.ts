import type { ActivityContext } from "../../kit/activity.js";
import { type Started, started } from "../../kit/outcome.js";
import { date, joined, paragraphs, strong, type Text, untranslated } from "../../kit/text.js";
import { say } from "../../locales/en/climb.js";
import { common } from "../../locales/en/common.js";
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
import type { Adventure, Origin } from "./state.js";
import { viewAdventure } from "./view/board.js";
import { LESSON } from "./view/lesson.js";
import { fitsInMessage, lastLinesThatFit } from "./view/message-size.js";

/** A small tree's seed picks one of these ideas to teach. Only the lesson teaches grafting. */
const SMALL_THEMES: readonly Idea[] = IDEAS.filter((idea) => idea !== "graft");
/** How many seeds `seedWithinPar` tries. */
const MOST_TRIES = 100;

/** The request names no player, so that everyone who starts the same daily shares one job. */
export interface StartRequest {
  readonly size: Size;
  readonly origin: Exclude<Origin, { kind: "daily" }> | { readonly kind: "daily"; readonly day: number };
  /** The player's number of wins. A daily leaves it out. */
  readonly wins?: number;
  readonly line: ParsedLine;
  /** The player has already agreed to end the game that this one replaces. */
  readonly confirmed?: boolean;
}

export type GeneratedTree = Pick<Adventure, "world" | "solution" | "theme"> & {
  /** Set if an easier seed replaced the one that was drawn. */
  readonly seed?: number;
};

/** With no seed, and no size other than small, a new player gets the next tree of the course. */
export function chooseTree(
  size: Size | undefined,
  seed: number | "daily" | undefined,
  { today, seed: chance, wins = 0 }: ActivityContext,
): Pick<StartRequest, "size" | "origin" | "wins"> {
  if (seed === "daily") return { size: "medium", origin: { kind: "daily", day: today } };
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

function worldFor({ size, origin, wins = 0 }: StartRequest): Omit<GeneratedTree, "solution"> {
  if (origin.kind === "daily") return { world: generateDaily(origin.day).world, theme: twistOf(origin.day) };
  if (isLesson({ size, origin })) return { world: LESSON };
  const mostPar = size === "medium" && origin.kind === "chance" ? mostParAfter(wins) : undefined;
  if (mostPar !== undefined) {
    const seed = seedWithinPar(origin.seed, mostPar);
    return { world: generate(size, seed).world, seed };
  }
  const theme = size === "small" ? SMALL_THEMES[origin.seed % SMALL_THEMES.length] : undefined;
  return { world: generate(size, origin.seed, theme).world, theme };
}

/** Runs in a worker thread, because it searches for a shortest win. */
export function generateTree(request: StartRequest): GeneratedTree {
  const grown = worldFor(request);
  return { ...grown, solution: shortestWin(grown.world).map(saveDeed) };
}

export function startAdventure(
  { size, origin, wins: asked, line, confirmed }: StartRequest,
  { seed, ...grown }: GeneratedTree,
  context: ActivityContext,
): Started<Adventure> {
  const par = grown.solution.length;
  const wins = origin.kind !== "daily" && isLesson({ size, origin }) ? 0 : (asked ?? context.wins ?? 0);
  const fresh: Adventure = {
    mode: "shaping",
    size,
    origin:
      origin.kind === "daily"
        ? { ...origin, player: context.player }
        : { ...origin, seed: seed ?? origin.seed },
    wins,
    ...grown,
    par,
    moves: [],
    at: grown.world.tree.label,
    players: [],
    hints: 0,
    undone: 0,
  };
  const turn = runOrders(beginChain(fresh), line.orders, { ...context, mayControl: true });
  const which =
    origin.kind === "daily"
      ? common.daily({ date: date(origin.day) })
      : origin.kind === "chosen"
        ? say.treeSizeAndSeed({ size, seed: String(origin.seed) })
        : say.treeSize({ size });
  const heading = say.opening({
    heading: joined(" · ", [strong(say.title()), which, twistName(fresh), say.par({ par })]),
  });
  // The board already mentions twin buds on every turn.
  const theme = grown.theme && grown.theme !== "twins" && prose(THEMES[grown.theme]);
  const opening = paragraphs(heading, untranslated(paragraphs(prose(wins > 0 ? REMINDER : PROLOGUE), theme)));
  const board = viewAdventure(turn).text;
  const above = (top: Text): Text =>
    paragraphs(top, lastLinesThatFit(replyLines(turn, line), paragraphs(top, board)));
  const told = fitsInMessage(paragraphs(opening, board)) ? above(opening) : above(heading);
  return { ...started(stateWithQuestion(turn, context.player), { say: told }), confirmed };
}
