import type { Button, View } from "../../kit/game.js";
import {
  art,
  code,
  faint,
  joined,
  lines,
  listed,
  paragraphs,
  player,
  strong,
  type Text,
  text,
} from "../../kit/text.js";
import { dateOf } from "../../kit/time.js";
import { common } from "../../locales/en/common.js";
import { say } from "../../locales/en/pinch.js";
import { type Cells, type Direction, isFlat, type Move } from "./board.js";
import { chart } from "./chart.js";
import type { Level } from "./levels.js";
import { nearestSolvable, parOf } from "./solution.js";
import { isOver, lastMove, type PinchState, pointsFor } from "./state.js";

export const EMOJI = "🤏";

const ROW = 5;
const MOST_BUTTONED_CELLS = 2 * ROW;
const LONGEST_TALLY = 10;
const ARROWS: Readonly<Record<Direction, string>> = { up: "▲", down: "▼" };
const HARDER: Partial<Record<Level, Level>> = { easy: "medium", medium: "hard" };

export const OWN_BOARD: Button = { label: say.ownBoardButton(), line: "start custom" };

export const array = (cells: Cells): Text => code(`[${cells.join(", ")}]`);

const arrowed = ({ position, direction }: Move): string => `${ARROWS[direction]}${position}`;

export const overPar = ({ start, moves }: PinchState): number => Math.max(0, moves - (parOf(start) ?? moves));

function title({ level, day }: PinchState): Text {
  const which = day === undefined ? level && say.level({ level }) : common.daily({ date: dateOf(day) });
  return joined(" · ", [text`${art(`${EMOJI} `, "")}${strong(say.title())}`, which]);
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

/** Whether a daily counts is for the records to say. */
function earnings(state: PinchState): Text | false {
  const points = pointsFor(state);
  return points !== undefined && state.day === undefined && faint(common.earned({ points }));
}

/** Says so if the board is a dead end. The nearest goes without brackets, which mark the board in play. */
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

/** Each cell's up button sits over its down button, in one bank or two. */
function pinchButtons(cells: Cells): Button[][] {
  if (cells.length > MOST_BUTTONED_CELLS) return [];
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

function playButtons(state: PinchState): Button[][] {
  const undo: Button = { label: common.undo(), line: "undo", disabled: state.recent.length === 0 };
  const help: Button =
    parOf(state.start) === undefined
      ? { label: say.nearestButton(), line: "start nearest", style: "success", suggested: true }
      : { label: common.hint(), line: "hint", suggested: state.moves === 0 };
  return [...pinchButtons(state.cells), [undo, help]];
}

function endButtons({ level = "easy", quit }: PinchState): Button[][] {
  const same = level === "daily" ? "medium" : level;
  const harder = quit ? undefined : HARDER[same];
  const again: Button = {
    label: common.playAgain(),
    line: `start ${same}`,
    style: "primary",
    suggested: true,
  };
  return [
    harder
      ? [again, { label: say.harderButton({ level: harder }), line: `start ${harder}`, suggested: true }]
      : [again],
  ];
}

export function view(state: PinchState): View {
  return {
    text: paragraphs(
      lines(text`${title(state)} · ${player(state.player)}`, chart(state.cells)),
      lines(array(state.cells), score(state)),
      remark(state),
    ),
    buttons: isOver(state) ? endButtons(state) : playButtons(state),
  };
}

/** A square for each move up to par and for each beyond it, which tells nothing of which moves they were. */
export function boast(state: PinchState): Text {
  if (!isFlat(state.cells)) {
    const unfinished = state.hinted ? say.sharedUnfinishedWithHints : say.sharedUnfinished;
    return lines(title(state), unfinished({ moves: state.moves }));
  }
  const over = overPar(state);
  const tally = (onPar: string, beyond: string): string =>
    onPar.repeat(Math.min(state.moves - over, LONGEST_TALLY)) + beyond.repeat(Math.min(over, LONGEST_TALLY));
  return lines(title(state), art(tally("🟩", "🟨"), tally("█", "▒")), solved(state));
}
