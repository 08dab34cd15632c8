import { common } from "../../kit/common.js";
import type { Board } from "../../kit/game.js";
import {
  art,
  code,
  faint,
  joined,
  lines,
  listed,
  paragraphs,
  picture,
  player,
  strong,
  type Text,
  text,
} from "../../kit/text.js";
import { say } from "../../locales/en/pinch.js";
import { type Cells, isFlat } from "./board.js";
import { chart } from "./chart.js";
import { arrowed, controls } from "./controls.js";
import { nearestSolvable, parOf } from "./solution.js";
import { isOver, lastMove, overPar, type PinchState, pointsFor } from "./state.js";

export const EMOJI = "🤏";

const LONGEST_TALLY = 10;

export const array = (cells: Cells): Text => code(`[${cells.join(", ")}]`);

function heading({ level, player: owner }: PinchState): Text {
  const which = level && level !== "daily" && say.level({ level });
  return joined(" · ", [text`${art(`${EMOJI} `, "")}${strong(say.title())}`, which, player(owner)]);
}

function score(state: PinchState): Text {
  const par = parOf(state.start);
  const last = isOver(state) ? undefined : lastMove(state);
  return joined(" · ", [
    say.moveCount({ moves: state.moves }),
    par !== undefined && say.par({ par }),
    last && say.lastMove({ move: arrowed(last) }),
    state.hinted && say.hinted(),
  ]);
}

function solved(state: PinchState): Text {
  const over = overPar(state);
  const solvedIn = state.hinted ? say.solvedWithHints : say.solved;
  return text`${art(over === 0 && !state.hinted ? "🏆 " : "🎉 ", "")}${solvedIn({ moves: state.moves, over })}`;
}

function earnings(state: PinchState): Text | false {
  const points = pointsFor(state);
  return points !== undefined && faint(common.earned({ points }));
}

/**
 * The notice that a board cannot be solved, or undefined if it can be. The notice suggests a solvable board without
 * brackets, because scripts that play Pinch take the last bracketed list in a message to be the current board.
 */
export function deadEnd({ start }: PinchState): Text | undefined {
  const nearest = nearestSolvable(start);
  if (nearest === undefined) return undefined;
  const changed = nearest.flatMap((cell, index) =>
    cell === start[index] ? [] : [say.changedCell({ position: index + 1 })],
  );
  return lines(
    say.unsolvable(),
    say.nearestSolvable({ cells: code(nearest.join(" ")), changed: listed(changed, "and") }),
  );
}

const HOW_TO_PLAY = say.howToPlay({ up: code("/pinch up 1"), down: code("/pinch down 1") });

function remark(state: PinchState): Text | undefined {
  if (isFlat(state.start)) return say.startsFlat();
  if (isFlat(state.cells)) return lines(solved(state), earnings(state));
  if (state.quit) return say.unfinished();
  return deadEnd(state) ?? (state.moves === 0 ? HOW_TO_PLAY : undefined);
}

export function view(state: PinchState): Board {
  const warning = state.everyMoveCounts && !isOver(state) && faint(say.everyMoveCounts());
  return {
    heading: heading(state),
    text: paragraphs(chart(state.cells), lines(array(state.cells), score(state)), remark(state), warning),
    ...controls(state),
  };
}

/**
 * The result that a player can share without revealing the board. It has a green square for each move up to par (the
 * length of the shortest solution), and a yellow one for each extra move.
 */
export function shareText(state: PinchState): Text {
  if (!isFlat(state.cells)) {
    const unfinished = state.hinted ? say.sharedUnfinishedWithHints : say.sharedUnfinished;
    return unfinished({ moves: state.moves });
  }
  const over = overPar(state);
  const tally = (onPar: string, beyond: string): string =>
    onPar.repeat(Math.min(state.moves - over, LONGEST_TALLY)) + beyond.repeat(Math.min(over, LONGEST_TALLY));
  const squares = art(tally("🟩", "🟨"), tally("█", "▒"));
  return picture(lines(squares, solved(state)), solved(state));
}
