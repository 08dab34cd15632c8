import type { Cells } from "../../games/pinch/board.js";
import { generated } from "../../games/pinch/levels.js";
import { FEW_MOVES, isCopy } from "../../games/pinch/likeness.js";
import type { PinchState } from "../../games/pinch/state.js";
import type { Context, OtherGame } from "../../kit/game.js";
import { type Refused, refused } from "../../kit/outcome.js";
import { date, time } from "../../kit/text.js";
import { say } from "../../locales/en/pinch.js";

// A player could type a copy of their daily or race board, and take hints or try out moves on the copy. These checks
// refuse that. Two boards can be similar by chance, so a similarity never changes a result.

type Board = Pick<PinchState, "start" | "cells">;

/** Whether the player chose the board's cells. A generated board is never treated as a copy. */
const isTyped = ({ level, replayed }: PinchState): boolean => level === undefined && !replayed;

/**
 * The typed board's start counts as a copy even if it is a few moves from `real`, because the player chose it. Its
 * current cells count only if they match exactly, because any board passes close to many others while it is solved.
 */
const isCopyOf = (typed: Board, real: Cells): boolean =>
  isCopy(typed.start, real, FEW_MOVES) || isCopy(typed.cells, real, 0);

const givesAway = (typed: Board, { start, cells }: Board): boolean =>
  isCopyOf(typed, start) || isCopyOf(typed, cells) || cells.join() === typed.start.join();

/** Refuses a hint in a race, and a hint that would also help with another board that is scored as having had none. */
export function whyNotHint(
  { state, day, raceEnds }: OtherGame<PinchState>,
  { others, now }: Context<PinchState>,
): Refused | undefined {
  if (raceEnds !== undefined) return refused(say.noHintsInRace());
  const live = others.games.filter(({ isOver }) => !isOver);
  if (!isTyped(state)) {
    // Version 1.0 let a player have a daily and a practice copy of that daily in progress together.
    const copies = live.filter((each) => day !== undefined && each.day === day);
    return copies.length > 1 ? refused(say.nearLiveBoard()) : undefined;
  }
  // Finished race boards are checked too, because other players may still be racing until the deadline.
  const race = others.games.find((each) => now < (each.raceEnds ?? 0) && givesAway(state, each.state));
  if (race?.raceEnds) return refused(say.noHintsOnCopy({ ends: time(race.raceEnds) }));
  const unhinted = live.map((each) => each.state).filter(({ level, hinted }) => level && !hinted);
  if (unhinted.some((each) => givesAway(state, each))) return refused(say.nearLiveBoard());
  const copiedDay = others.unplayedDays.find((each) => isCopyOf(state, generated("daily", each)));
  return copiedDay === undefined ? undefined : refused(say.nearDaily({ date: date(copiedDay) }));
}

/** Refuses to start a typed board on which the player could try out moves for a board where every move counts. */
export function whyNotStart(cells: Cells, { others }: Context<PinchState>): Refused | undefined {
  const isRehearsal = others.games.some(
    ({ state, isOver }) => !isOver && state.everyMoveCounts && givesAway({ start: cells, cells }, state),
  );
  return isRehearsal ? refused(say.nearLiveBoard()) : undefined;
}
