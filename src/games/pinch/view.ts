import type { View } from "../../kit/game.js";
import {
  art,
  code,
  date,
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
  time,
} from "../../kit/text.js";
import { common } from "../../locales/en/common.js";
import { say } from "../../locales/en/pinch.js";
import { type Cells, isFlat } from "./board.js";
import { chart } from "./chart.js";
import { arrowed, controls } from "./controls.js";
import { nearestSolvable, parOf } from "./solution.js";
import { isOver, lastMove, overPar, type PinchState, pointsFor } from "./state.js";

export const EMOJI = "🤏";

const LONGEST_TALLY = 10;

export const array = (cells: Cells): Text => code(`[${cells.join(", ")}]`);

function title({ level, day, race }: PinchState): Text {
  const which = day === undefined ? level && say.level({ level }) : common.daily({ date: date(day) });
  return joined(" · ", [text`${art(`${EMOJI} `, "")}${strong(race ? say.raceTitle() : say.title())}`, which]);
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
  if (state.race?.outOfTime) return say.outOfTime();
  return deadEnd(state) ?? (state.moves === 0 ? HOW_TO_PLAY : undefined);
}

function raceNote(state: PinchState): Text | undefined {
  if (state.race === undefined) return undefined;
  return faint(isOver(state) ? say.seeTable() : say.raceTerms({ ends: time(state.race.ends) }));
}

export function view(state: PinchState): View {
  return {
    text: paragraphs(
      lines(text`${title(state)} · ${player(state.player)}`, chart(state.cells)),
      lines(array(state.cells), score(state)),
      remark(state),
      raceNote(state),
    ),
    ...controls(state),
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
  const squares = art(tally("🟩", "🟨"), tally("█", "▒"));
  return lines(title(state), picture(lines(squares, solved(state)), solved(state)));
}
