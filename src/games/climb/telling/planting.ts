import type { Context } from "../../../kit/game.js";
import { type Started, started } from "../../../kit/outcome.js";
import { date, joined, paragraphs, strong, type Text, untranslated } from "../../../kit/text.js";
import { say } from "../../../locales/en/climb.js";
import { common } from "../../../locales/en/common.js";
import { abridged, fits } from "../abridge.js";
import { type Line, story, withQuestion } from "../playing.js";
import { prose } from "../prose/phrasing.js";
import { saveDeed } from "../puzzle/deeds.js";
import { generate, generateDaily, twistOf } from "../puzzle/generator.js";
import { shortestWin } from "../puzzle/solver.js";
import { IDEAS, type Idea } from "../puzzle/world.js";
import type { Origin, Size } from "../run.js";
import { begin, obey } from "../turn.js";
import { COURSE, mostParAfter } from "./course.js";
import { shaping } from "./edition.js";
import { twistName } from "./ending.js";
import { isLesson, LESSON, LESSON_SEED } from "./lesson.js";
import { PROLOGUE, REMINDER, THEMES } from "./lore.js";
import type { Shaping } from "./state.js";

/** A small tree's seed says which of these it teaches. Grafts alone are the lesson's. */
const SMALL_THEMES: readonly Idea[] = IDEAS.filter((idea) => idea !== "graft");
/** How many seeds are tried for a mild tree. */
const MOST_TRIES = 100;

/** It names no player, so that everyone who starts a daily asks for the same job. */
export interface Planting {
  readonly size: Size;
  readonly origin: Exclude<Origin, { kind: "daily" }> | { readonly kind: "daily"; readonly day: number };
  /** The player's, except in a daily. */
  readonly wins?: number;
  readonly line: Line;
  /** The player has said yes to it, whatever it replaces. */
  readonly confirmed?: boolean;
}

export type Grown = Pick<Shaping, "world" | "solution" | "theme"> & {
  /** Where it is not the seed that was drawn. */
  readonly seed?: number;
};

/** Which tree a start asks for. With no seed, and no size but small, a newcomer gets the one that they are ready for. */
export function treeFor(
  size: Size | undefined,
  seed: number | "daily" | undefined,
  { today, seed: chance, wins = 0 }: Context,
): Pick<Planting, "size" | "origin" | "wins"> {
  if (seed === "daily") return { size: "medium", origin: { kind: "daily", day: today } };
  if (seed !== undefined) return { size: size ?? "medium", origin: { kind: "chosen", seed }, wins };
  const drawn = SMALL_THEMES.length + (Math.abs(Math.trunc(chance)) % 999_000);
  const next = COURSE[wins - 1];
  if ((size ?? "small") !== "small" || wins > COURSE.length)
    return { size: size ?? "medium", origin: { kind: "chance", seed: drawn }, wins };
  const teaching = next ? drawn - (drawn % SMALL_THEMES.length) + SMALL_THEMES.indexOf(next) : LESSON_SEED;
  return { size: "small", origin: { kind: "chance", seed: teaching }, wins };
}

/** The next seed whose medium tree is within a par, or else the one that was drawn. */
function mildSeed(drawn: number, mostPar: number): number {
  const seeds = Array.from({ length: MOST_TRIES }, (_, step) => drawn + step);
  return seeds.find((seed) => generate("medium", seed).par <= mostPar) ?? drawn;
}

function worldFor({ size, origin, wins = 0 }: Planting): Omit<Grown, "solution"> {
  if (origin.kind === "daily") return { world: generateDaily(origin.day).world, theme: twistOf(origin.day) };
  if (isLesson({ size, origin })) return { world: LESSON };
  const mostPar = size === "medium" && origin.kind === "chance" ? mostParAfter(wins) : undefined;
  if (mostPar !== undefined) {
    const seed = mildSeed(origin.seed, mostPar);
    return { world: generate(size, seed).world, seed };
  }
  const theme = size === "small" ? SMALL_THEMES[origin.seed % SMALL_THEMES.length] : undefined;
  return { world: generate(size, origin.seed, theme).world, theme };
}

/** The worker's part. */
export function grow(planting: Planting): Grown {
  const grown = worldFor(planting);
  return { ...grown, solution: shortestWin(grown.world).map(saveDeed) };
}

export function plant(
  { size, origin, wins: asked, line, confirmed }: Planting,
  { seed, ...grown }: Grown,
  context: Context,
): Started<Shaping> {
  const par = grown.solution.length;
  const wins = origin.kind !== "daily" && isLesson({ size, origin }) ? 0 : (asked ?? context.wins ?? 0);
  const fresh: Shaping = {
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
  const turn = obey(begin(shaping, fresh), line.orders, { ...context, mayControl: true });
  const which =
    origin.kind === "daily"
      ? common.daily({ date: date(origin.day) })
      : origin.kind === "chosen"
        ? say.treeSizeAndSeed({ size, seed: String(origin.seed) })
        : say.treeSize({ size });
  const heading = say.opening({
    heading: joined(" · ", [strong(say.title()), which, twistName(fresh), say.par({ par })]),
  });
  // The board speaks of twins all through the game.
  const theme = grown.theme && grown.theme !== "twins" && prose(THEMES[grown.theme]);
  const opening = paragraphs(heading, untranslated(paragraphs(prose(wins > 0 ? REMINDER : PROLOGUE), theme)));
  const board = shaping.view(turn).text;
  const above = (top: Text): Text => paragraphs(top, abridged(story(turn, line), paragraphs(top, board)));
  const told = fits(paragraphs(opening, board)) ? above(opening) : above(heading);
  return { ...started(withQuestion(turn, context.player), { say: told }), confirmed };
}
