import { common } from "../../kit/common.js";
import { GIVE_UP } from "../../kit/prompts.js";
import { picture, type Text } from "../../kit/text.js";
import type { Button, Controls, Menu } from "../../kit/view.js";
import { say } from "../../locales/en/pinch.js";
import type { Cells, Direction, Move } from "./board.js";
import type { Level } from "./levels.js";
import { parOf } from "./solution.js";
import { canRestart, isOver, overPar, type PinchState } from "./state.js";

const ROW = 5;
const MOST_BUTTONED_CELLS = 2 * ROW;
const ARROWS: Readonly<Record<Direction, string>> = { up: "▲", down: "▼" };
const HARDER: Partial<Record<Level, Level>> = { easy: "medium", medium: "hard" };

export const OWN_BOARD: Button = { label: say.ownBoardButton(), line: "start custom" };
export const NEAREST: Button = { label: say.nearestButton(), line: "start nearest", style: "success" };

export const arrowed = (move: Move): Text =>
  picture([`${ARROWS[move.direction]}${move.position}`], say.moveInWords(move));

/**
 * The pinch buttons, with each cell's up button above its down button. A Discord row holds five buttons, so a longer
 * board gets two pairs of rows.
 */
function pinchButtons(cells: Cells): Button[][] {
  const positions = cells.map((_, index) => index + 1);
  const half = Math.ceil(cells.length / 2);
  const banks = cells.length > ROW ? [positions.slice(0, half), positions.slice(half)] : [positions];
  const row = (bank: readonly number[], direction: Direction): Button[] =>
    bank.map((position) => ({
      label: arrowed({ position, direction }),
      line: `${direction} ${position}`,
      style: direction === "up" ? "primary" : undefined,
    }));
  return banks.flatMap((bank) => [row(bank, "up"), row(bank, "down")]);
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

function toolRow(state: PinchState): Button[] {
  const fresh = state.moves === 0;
  const help: Button =
    parOf(state.start) === undefined
      ? { ...NEAREST, line: fresh ? NEAREST.line : `${NEAREST.line} ask`, suggested: true }
      : { label: common.hint(), line: "hint", suggested: fresh };
  return [
    { label: common.undo(), line: "undo", disabled: state.recent.length === 0 },
    ...(state.hidesHintButton ? [] : [help]),
    { label: say.restartButton(), line: "restart ask", disabled: !canRestart(state) },
    GIVE_UP,
  ];
}

function endRow(state: PinchState): Button[] {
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
  if (isOver(state)) return { buttons: [endRow(state)] };
  return cells.length > MOST_BUTTONED_CELLS
    ? { buttons: [toolRow(state)], menus: [pinchMenu(cells, "up"), pinchMenu(cells, "down")] }
    : { buttons: [...pinchButtons(cells), toolRow(state)] };
}
