import { common } from "../../kit/common.js";
import { GIVE_UP } from "../../kit/prompts.js";
import { picture, type Text } from "../../kit/text.js";
import { type Button, type Controls, type Menu, MOST_ROWS } from "../../kit/view.js";
import { say } from "../../locales/en/pinch.js";
import type { Cells, Direction, Move } from "./board.js";
import type { Level } from "./levels.js";
import { parOf } from "./solution.js";
import { canRestart, isOver, overPar, type PinchState } from "./state.js";

/** A phone fits four pinch buttons in a row. Discord allows five rows, and one is needed for the other buttons. */
const MOST_BUTTONED_CELLS = 8;
/** A phone fits only two pinch buttons in a row if their labels are words, such as "down at 1". */
const MOST_BUTTONED_CELLS_IN_WORDS = 4;
const ARROWS: Readonly<Record<Direction, string>> = { up: "▲", down: "▼" };
const HARDER: Partial<Record<Level, Level>> = { easy: "medium", medium: "hard" };

export const OWN_BOARD: Button = { label: say.ownBoardButton(), line: "start custom" };
export const NEAREST: Button = { label: say.nearestButton(), line: "start nearest", style: "success" };

export const arrowed = (move: Move): Text =>
  picture([`${ARROWS[move.direction]}${move.position}`], say.moveInWords(move));

const inPairs = <T>(items: readonly T[]): T[][] =>
  items.flatMap((_, index) => (index % 2 === 0 ? [items.slice(index, index + 2)] : []));

/** Each cell's up button and down button side by side. */
function buttonsByCell({ cells, moves }: PinchState): Button[][] {
  const button = (position: number, direction: Direction): Button => ({
    label: arrowed({ position, direction }),
    line: `${direction} ${position}`,
    style: direction === "up" ? "primary" : undefined,
    suggested: moves === 0 && position === 1,
  });
  return cells.map((_, index) => [button(index + 1, "up"), button(index + 1, "down")]);
}

/**
 * A menu for pinching a board that has too many cells for buttons. Each option repeats its cell's value, because an
 * open menu covers the board on a phone.
 */
const pinchMenu = (cells: Cells, direction: Direction): Menu => ({
  kind: "options",
  placeholder: say.pinchMenu({ direction }),
  options: cells.map((value, index) => ({
    label: say.pinchOption({ direction, position: index + 1, value }),
    line: `${direction} ${index + 1}`,
  })),
});

/** The other buttons. If only one row is free, they leave out Restart. */
function toolRows(state: PinchState, freeRows: number): Button[][] {
  const fresh = state.moves === 0;
  if (parOf(state.start) === undefined)
    return [[{ ...NEAREST, line: fresh ? NEAREST.line : `${NEAREST.line} ask`, suggested: true }, GIVE_UP]];
  const helps: Button[] = [
    { label: common.undo(), line: "undo", disabled: state.recent.length === 0 },
    ...(state.hidesHintButton ? [] : [{ label: common.hint(), line: "hint", suggested: fresh }]),
  ];
  if (freeRows < 2) return [[...helps, GIVE_UP]];
  return [
    helps,
    [{ label: say.restartButton(), line: "restart ask", disabled: !canRestart(state) }, GIVE_UP],
  ];
}

function endButtons(state: PinchState): Button[] {
  const { level = "easy", quit, start, everyMoveCounts } = state;
  const same = level === "daily" ? "medium" : level;
  const harder = quit ? undefined : HARDER[same];
  const couldDoBetter = !everyMoveCounts && parOf(start) !== undefined && (quit || overPar(state) > 0);
  const offers: (Button | false | undefined)[] = [
    { label: common.playAgain(), line: `start ${same}`, style: "primary", suggested: true },
    harder && { label: say.harderButton({ level: harder }), line: `start ${harder}`, suggested: true },
    couldDoBetter && { label: say.sameBoardButton(), line: "restart" },
    parOf(start) === undefined && NEAREST,
    state.level === undefined && OWN_BOARD,
  ];
  return offers.flatMap((offer) => offer || []);
}

export function controls(state: PinchState): Controls {
  const { cells } = state;
  if (isOver(state)) return { buttons: inPairs(endButtons(state)) };
  const withTools = (rows: Button[][]): Controls => ({
    buttons: [...rows, ...toolRows(state, MOST_ROWS - rows.length)],
  });
  const byMenu = { buttons: toolRows(state, 1), menus: [pinchMenu(cells, "up"), pinchMenu(cells, "down")] };
  if (cells.length > MOST_BUTTONED_CELLS) return byMenu;
  const byCell = buttonsByCell(state);
  return {
    ...withTools(inPairs(byCell).map((pair) => pair.flat())),
    wordControls: cells.length > MOST_BUTTONED_CELLS_IN_WORDS ? byMenu : withTools(byCell),
  };
}
