import type { Context } from "../../kit/game.js";
import { type Refused, refused } from "../../kit/outcome.js";
import { date, time } from "../../kit/text.js";
import { say } from "../../locales/en/pinch.js";
import type { Cells } from "./board.js";
import { generated } from "./levels.js";
import { FEW_MOVES, isCopy } from "./likeness.js";
import { countsEveryMove, type PinchState } from "./state.js";

// Two boards can be alike by chance, so a likeness only ever leads to a refusal, and never changes a result.

/** Any other is like another board only by chance. */
const isTyped = ({ level, replayed }: PinchState): boolean => level === undefined && !replayed;

/** The player chose where it starts. On its way to flat it passes near many boards, so there only a match counts. */
const isCopyOf = (typed: PinchState, real: Cells): boolean =>
  isCopy(typed.start, real, FEW_MOVES) || isCopy(typed.cells, real, 0);

const givesAway = (typed: PinchState, { start, cells }: PinchState): boolean =>
  isCopyOf(typed, start) || isCopyOf(typed, cells) || cells.join() === typed.start.join();

/** Why a board has no hint, if the hint would also help on a board that counts as unhinted. */
export function whyNotHint(state: PinchState, { others, now }: Context<PinchState>): Refused | undefined {
  if (state.stakes === "race") return refused(say.noHintsInRace());
  const live = others.games.filter(({ isOver }) => !isOver);
  if (!isTyped(state)) {
    // Version 1.0 could leave a daily and a practice copy of it both live.
    const copies = live.filter(
      (each) => each.day !== undefined && each.state.start.join() === state.start.join(),
    );
    return copies.length > 1 ? refused(say.nearLiveBoard()) : undefined;
  }
  const race = others.games.find((each) => now < (each.raceEnds ?? 0) && givesAway(state, each.state));
  if (race?.raceEnds) return refused(say.noHintsOnCopy({ ends: time(race.raceEnds) }));
  const dealt = live
    .map((each) => each.state)
    .filter(({ level, hinted, stakes }) => level && !hinted && stakes !== "race");
  if (dealt.some((each) => givesAway(state, each))) return refused(say.nearLiveBoard());
  const day = others.unplayedDays.find((each) => isCopyOf(state, generated("daily", each)));
  return day === undefined ? undefined : refused(say.nearDaily({ date: date(day) }));
}

/** Why a typed board may not start, if it would let its player try out moves for a daily or a race at no cost. */
export function whyNotStart(typed: PinchState, { others }: Context<PinchState>): Refused | undefined {
  const isRehearsal = others.games.some(
    ({ state, isOver }) => !isOver && countsEveryMove(state) && givesAway(typed, state),
  );
  return isRehearsal ? refused(say.nearLiveBoard()) : undefined;
}
