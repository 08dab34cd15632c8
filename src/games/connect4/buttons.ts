import { common } from "../../kit/common.js";
import type { Board } from "../../kit/game.js";
import type { Button } from "../../kit/view.js";
import { say } from "../../locales/en/connect4.js";
import { say as coaching } from "../../locales/en/connect4-coaching.js";
import { say as review } from "../../locales/en/connect4-review.js";
import { say as starts } from "../../locales/en/connect4-starts.js";
import { say as history } from "../../locales/en/history.js";
import { say as match } from "../../locales/en/match.js";
import { LEVELS, type Level } from "./engine/opponent.js";
import { isStandard, type Variant } from "./position.js";
import { isSolved } from "./puzzle.js";
import { DEPTHS, type Depth, type Duel, type Puzzle, type State } from "./state.js";
import { variantLine } from "./variants.js";

export const SHOW_BUTTON: Button = { label: match.showButton(), line: "show" };

export const COMPUTER_BUTTON: Button = {
  label: starts.computerButton(),
  line: "computer medium",
  unstamped: true,
};

/** The levels that play this size and line. `perfect` needs the solver, which knows only the standard game. */
export const levelsFor = (variant: Variant): Level[] =>
  LEVELS.filter((level) => level !== "perfect" || isStandard(variant));

export const levelButton = (level: Level, variant: Variant): Button => ({
  label: starts.levelButton({ level }),
  line: `computer ${level} ${variantLine(variant)}`.trimEnd(),
  unstamped: true,
});

export const puzzleButton = (depth: Depth): Button => ({
  label: starts.puzzleButton({ depth }),
  line: `puzzle ${depth}`,
  unstamped: true,
});

export const RUN_BUTTON: Button = { label: history.runButton(), line: "puzzle", unstamped: true };

export function startLike(state: State): Button | undefined {
  if (state.kind === "duel") return levelButton(state.level, state);
  return state.kind === "puzzle" ? puzzleButton(state.depth) : undefined;
}

function afterPuzzle(puzzle: Puzzle): Button[][] {
  const start = puzzle.inRun ? RUN_BUTTON : puzzleButton(puzzle.depth);
  const another: Button = { ...start, label: common.playAgain(), style: "success" };
  if (isSolved(puzzle) && puzzle.inRun) return [[{ ...another, label: history.nextPuzzleButton() }]];
  if (isSolved(puzzle))
    return [[another, ...DEPTHS.filter((each) => each === puzzle.depth + 1).map(puzzleButton)]];
  return [
    [
      { label: say.retryButton(), line: "retry" },
      { label: coaching.solutionButton(), line: "solution" },
    ],
    [another],
  ];
}

function otherLevel(duel: Duel): Button[] {
  const { level, side, ending } = duel;
  if (ending === undefined || !("winner" in ending)) return [];
  const next = levelsFor(duel)[LEVELS.indexOf(level) + (ending.winner === side ? 1 : -1)];
  return next === undefined ? [] : [levelButton(next, duel)];
}

/** The command text that reviews a finished game, if it can be reviewed. */
export const reviewLine = (state: State): string | undefined =>
  isStandard(state) && state.moves !== "" ? `review ${state.moves}` : undefined;

function rowsAfter(state: State): Button[][] {
  if (state.kind === "puzzle") return afterPuzzle(state);
  const line = reviewLine(state);
  const reviews = line ? [{ label: say.reviewButton(), line }] : [];
  if (state.kind === "match") return [reviews];
  return [
    [{ label: match.rematchButton(), line: "rematch", style: "success" }, ...reviews],
    otherLevel(state),
  ];
}

/** The buttons under a finished game. */
export function nextSteps(state: State): Pick<Board, "buttons" | "actions"> {
  const rows = rowsAfter(state).map((row) => row.map((button) => ({ ...button, suggested: true })));
  return { buttons: rows.slice(0, -1), actions: rows.at(-1) };
}

/**
 * Previous and Next, for the page at `index` among the pages that `lines` open. At either end the button is disabled
 * and not left out, so that the other stays in place.
 */
export function pageButtons(lines: readonly string[], index: number): Button[] {
  const to = (label: Button["label"], line: string | undefined): Button =>
    line === undefined
      ? { label, line: lines[index] ?? "", disabled: true }
      : { label, line, style: "primary", suggested: true };
  if (lines.length === 1) return [];
  return [to(review.previousButton(), lines[index - 1]), to(review.nextButton(), lines[index + 1])];
}
