import { common } from "../../kit/common.js";
import type { Button } from "../../kit/view.js";
import { say } from "../../locales/en/connect4.js";
import { say as coaching } from "../../locales/en/connect4-coaching.js";
import { say as starts } from "../../locales/en/connect4-starts.js";
import { say as match } from "../../locales/en/match.js";
import { LEVELS, type Level } from "./engine/opponent.js";
import { isStandard } from "./position.js";
import { isSolved } from "./puzzle.js";
import { DEPTHS, type Depth, type Duel, type Puzzle, type State } from "./state.js";

export const SHOW_BUTTON: Button = { label: match.showButton(), line: "show" };

export const COMPUTER_BUTTON: Button = {
  label: starts.computerButton(),
  line: "computer medium",
  unstamped: true,
};

export const levelButton = (level: Level): Button => ({
  label: starts.levelButton({ level }),
  line: `computer ${level}`,
  unstamped: true,
});

export const puzzleButton = (depth: Depth): Button => ({
  label: starts.puzzleButton({ depth }),
  line: `puzzle ${depth}`,
  unstamped: true,
});

export function startLike(state: State): Button | undefined {
  if (state.kind === "duel") return levelButton(state.level);
  return state.kind === "puzzle" ? puzzleButton(state.depth) : undefined;
}

function afterPuzzle(puzzle: Puzzle): Button[] {
  const another: Button = { ...puzzleButton(puzzle.depth), label: common.playAgain(), style: "success" };
  if (isSolved(puzzle))
    return [another, ...DEPTHS.filter((each) => each === puzzle.depth + 1).map(puzzleButton)];
  return [
    { label: say.retryButton(), line: "retry" },
    { label: coaching.solutionButton(), line: "solution" },
    another,
  ];
}

function otherLevel({ level, side, ending }: Duel): Button[] {
  if (ending === undefined || !("winner" in ending)) return [];
  const next = LEVELS[LEVELS.indexOf(level) + (ending.winner === side ? 1 : -1)];
  return next === undefined ? [] : [levelButton(next)];
}

function buttonsAfter(state: State): Button[] {
  if (state.kind === "puzzle") return afterPuzzle(state);
  const canReview = isStandard(state) && state.moves !== "";
  const review = canReview ? [{ label: say.reviewButton(), line: `review ${state.moves}` }] : [];
  if (state.kind === "match") return review;
  return [
    { label: match.rematchButton(), line: "rematch", style: "success" },
    ...review,
    ...otherLevel(state),
  ];
}

export const nextSteps = (state: State): Button[] =>
  buttonsAfter(state).map((button) => ({ ...button, suggested: true }));
