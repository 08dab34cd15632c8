import type { Button } from "../../kit/game.js";
import { common } from "../../locales/en/common.js";
import { say } from "../../locales/en/connect4.js";
import { say as coaching } from "../../locales/en/connect4-coaching.js";
import { isBout } from "./bouts.js";
import { LEVELS } from "./engine/opponent.js";
import { isStandard } from "./position.js";
import { isSolved } from "./puzzle.js";
import { COMPUTER_BUTTON, levelButton, openButton, puzzleButton } from "./starts.js";
import { type Challenge, DEPTHS, type Duel, type Match, type Puzzle, type State } from "./state.js";

function afterChallenge(challenge: Challenge): Button[] {
  const again: Button = { label: say.newChallengeButton(), line: "rematch", style: "success" };
  return [again, ...(challenge.to === undefined ? [] : [openButton(challenge)]), COMPUTER_BUTTON];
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

/** The level above after a win, and the one below after a loss. */
function otherLevel({ level, side, ending }: Duel): Button[] {
  if (ending === undefined || !("winner" in ending)) return [];
  const next = LEVELS[LEVELS.indexOf(level) + (ending.winner === side ? 1 : -1)];
  return next === undefined ? [] : [levelButton(next)];
}

function afterGame(play: Match | Duel): Button[] {
  const rematch: Button = { label: say.rematchButton(), line: "rematch", style: "success" };
  const canReview = isStandard(play) && play.moves !== "";
  return [
    ...(isBout(play) ? [] : [rematch]),
    ...(canReview ? [{ label: say.reviewButton(), line: `review ${play.moves}` }] : []),
    ...(play.kind === "duel" ? otherLevel(play) : []),
  ];
}

function buttonsAfter(state: State): Button[] {
  if (state.kind === "challenge") return afterChallenge(state);
  return state.kind === "puzzle" ? afterPuzzle(state) : afterGame(state);
}

/** What a player might do now that it is over. */
export const nextSteps = (state: State): Button[] =>
  buttonsAfter(state).map((button) => ({ ...button, suggested: true }));
