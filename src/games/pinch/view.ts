import { common } from "../../kit/common.js";
import type { Board } from "../../kit/game.js";
import {
  art,
  code,
  faint,
  heading,
  headline,
  joined,
  lines,
  listed,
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

function title({ level, player: owner }: PinchState): Text {
  const which = level && level !== "daily" && say.level({ level });
  return heading(joined(" · ", [text`${art(`${EMOJI} `, "")}${say.title()}`, which, player(owner)]));
}

function score(state: PinchState): Text {
  const par = parOf(state.start);
  const last = isOver(state) ? undefined : lastMove(state);
  return joined(" · ", [
    say.moveCount({ moves: state.moves }),
    par !== undefined && say.par({ par }),
    last && say.lastMove({ move: arrowed(last) }),
  ]);
}

/**
 * The cells as a list, which scripts read and players can copy. The list is marked as a picture, so that it stays on the
 * board of a game that a moderator stops.
 */
function listing({ cells, hinted }: PinchState): Text {
  const list = faint(joined(" · ", [`[${cells.join(", ")}]`, hinted && say.hinted()]));
  return picture(list, list);
}

/**
 * The result of a solved board, which does not reveal the board. It has a green square for each move up to par (the
 * length of the shortest solution), and a yellow one for each extra move.
 */
function result(state: PinchState): Text {
  const over = overPar(state);
  const tally = (onPar: string, beyond: string): string =>
    onPar.repeat(Math.min(state.moves - over, LONGEST_TALLY)) + beyond.repeat(Math.min(over, LONGEST_TALLY));
  const solved = (state.hinted ? say.solvedWithHints : say.solved)({ moves: state.moves, over });
  return picture(lines(art(tally("🟩", "🟨"), tally("█", "▒")), solved), solved);
}

function win(state: PinchState): Text {
  const isPerfect = overPar(state) === 0 && !state.hinted;
  const points = pointsFor(state);
  return lines(
    headline(text`${art(isPerfect ? "🏆 " : "🎉 ", "")}${isPerfect ? say.perfect() : say.youDidIt()}`),
    result(state),
    faint(joined(" · ", [array(state.cells), score(state)])),
    points !== undefined && faint(common.earned({ points })),
  );
}

/** The notice that a board cannot be solved and what would make it solvable, or undefined if it can be solved. */
export function deadEnd({ start }: PinchState): Text | undefined {
  const nearest = nearestSolvable(start);
  if (nearest === undefined) return undefined;
  const changed = nearest.flatMap((cell, index) =>
    cell === start[index] ? [] : [say.changedCell({ position: index + 1, value: cell })],
  );
  return joined(" ", [say.unsolvable(), say.nearestSolvable({ changed: listed(changed, "and") })]);
}

const HOW_TO_PLAY = faint(
  say.howToPlay({
    up: arrowed({ position: 1, direction: "up" }),
    down: arrowed({ position: 1, direction: "down" }),
  }),
);

/** The lines under a board. They are the same from move to move, so that the buttons stay in place. */
function remarks(state: PinchState): Text {
  if (isFlat(state.start)) return say.startsFlat();
  if (state.quit) return strong(say.unfinished());
  return lines(
    deadEnd(state) ?? HOW_TO_PLAY,
    state.everyMoveCounts && faint(say.everyMoveCounts()),
    state.replayed && faint(say.replayed()),
  );
}

export function view(state: PinchState): Board {
  const { cells, start } = state;
  const isWon = isFlat(cells) && !isFlat(start);
  return {
    heading: title(state),
    text: isWon ? win(state) : lines(chart(cells, start), listing(state), score(state), remarks(state)),
    ...controls(state),
  };
}

export function shareText(state: PinchState): Text {
  if (isFlat(state.cells)) return result(state);
  return (state.hinted ? say.sharedUnfinishedWithHints : say.sharedUnfinished)({ moves: state.moves });
}
