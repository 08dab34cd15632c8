import type { Cells } from "../../games/pinch/board.js";
import { generated } from "../../games/pinch/levels.js";
import { FEW_MOVES, isCopy } from "../../games/pinch/likeness.js";
import type { PinchState } from "../../games/pinch/state.js";
import type { Context, OtherGame } from "../../kit/game.js";
import { type Refused, refused } from "../../kit/outcome.js";
import { date, time } from "../../kit/text.js";
import { say } from "../../locales/en/pinch.js";

// Stops a player from typing in a copy of their daily or race board to take hints or try out moves on the copy. Two
// boards can be similar by chance, so these checks only refuse a command and never change a result.

type Board = Pick<PinchState, "start" | "cells">;

/**
 * Whether the player typed the board's cells, as in `/pinch start 3 2 0 1`. Only such boards are suspected of being
 * copies.
 */
const isTyped = ({ level, replayed }: PinchState): boolean => level === undefined && !replayed;

/**
 * Whether a board that the player typed is a copy of `real`. Its starting cells count even if they are a few moves away
 * from `real`. Its current cells must match exactly, because a board passes close to many others while it is being
 * solved.
 */
const isCopyOf = (typed: Board, real: Cells): boolean =>
  isCopy(typed.start, real, FEW_MOVES) || isCopy(typed.cells, real, 0);

const givesAway = (typed: Board, { start, cells }: Board): boolean =>
  isCopyOf(typed, start) || isCopyOf(typed, cells) || cells.join() === typed.start.join();

/**
 * Refuses a hint during a race, and a hint that would also help with another of the player's boards, which would still
 * be scored as solved without hints.
 */
export function whyNotHint(
  { state, day, raceEnds }: OtherGame<PinchState>,
  { others, now }: Context<PinchState>,
): Refused | undefined {
  if (raceEnds !== undefined) return refused(say.noHintsInRace());
  const live = others.games.filter(({ isOver }) => !isOver);
  if (!isTyped(state)) {
    // Version 1.0 let a player have a daily puzzle and a practice copy of it in progress together. A hint on one would
    // give away the other.
    const copies = live.filter((each) => day !== undefined && each.day === day);
    return copies.length > 1 ? refused(say.nearLiveBoard()) : undefined;
  }
  // A race board that this player has finished is protected until the race's deadline, because other players may still
  // be solving it.
  const race = others.games.find((each) => now < (each.raceEnds ?? 0) && givesAway(state, each.state));
  if (race?.raceEnds) return refused(say.noHintsOnCopy({ ends: time(race.raceEnds) }));
  const unhinted = live.map((each) => each.state).filter(({ level, hinted }) => level && !hinted);
  if (unhinted.some((each) => givesAway(state, each))) return refused(say.nearLiveBoard());
  const copiedDay = others.unplayedDays.find((each) => isCopyOf(state, generated("daily", each)));
  return copiedDay === undefined ? undefined : refused(say.nearDaily({ date: date(copiedDay) }));
}

/**
 * Refuses to start a typed board that copies one of the player's daily or race boards. Undone moves count on those
 * boards, and a copy would let the player try moves for free.
 */
export function whyNotStart(cells: Cells, { others }: Context<PinchState>): Refused | undefined {
  const isRehearsal = others.games.some(
    ({ state, isOver }) => !isOver && state.everyMoveCounts && givesAway({ start: cells, cells }, state),
  );
  return isRehearsal ? refused(say.nearLiveBoard()) : undefined;
}
