import { type Refused, refused } from "../../kit/outcome.js";
import { say } from "../../locales/en/connect4-coaching.js";
import { say as review } from "../../locales/en/connect4-review.js";
import { showButton } from "../../modes/match-buttons.js";
import { COMMON_DISCS, isNear, lastNear, OPENING_DISCS } from "./likeness.js";
import { isStandard } from "./position.js";
import type { Context, State } from "./state.js";

// No advice on a game that the player sits in, or on a daily that they have yet to play. Only the worker can pose
// the `dailies`, so advice is checked before its job without them, and again afterwards.

/** The player's live games that advice could help with. Another try at a puzzle counts for nothing, and is left out. */
const atStake = ({ others }: Context, onlyHere = false): State[] =>
  others.games
    .filter(({ isOver, isHere }) => !isOver && (isHere || !onlyHere))
    .map(({ state }) => state)
    .filter((play) => isStandard(play) && !(play.kind === "puzzle" && play.retried));

const advisesOn = (position: string, playing: string): boolean =>
  playing.length >= COMMON_DISCS && isNear(position, playing);

/** Whether the computer searches for its replies in this game. At `easy` it does not. */
export const repliesAreAdvice = (state: State | undefined): boolean =>
  state?.kind === "puzzle" || (state?.kind === "duel" && state.level !== "easy");

/** Why the computer may not reply in this position, if its player could copy the reply into a match. */
export function whyNotReply(play: State, context: Context): Refused | undefined {
  if (play.ending || !repliesAreAdvice(play)) return undefined;
  const isNearMatch = atStake(context).some(
    ({ kind, moves }) => kind === "match" && advisesOn(play.moves, moves),
  );
  return isNearMatch ? refused(say.nearLiveMatch()) : undefined;
}

/** Why a position may have no hint or solution, if it may not. `own` is the live game that the hint is for. */
export function whyNotAdvise(
  own: State | undefined,
  position: string,
  context: Context,
  dailies: readonly string[] = [],
): Refused | undefined {
  const givesAway = (playing: string): boolean => advisesOn(position, playing);
  const games = atStake(context);
  const index = games.findIndex((each) => JSON.stringify(each) === JSON.stringify(own));
  if (games.some(({ moves }, each) => each !== index && givesAway(moves))) return refused(say.nearLiveGame());
  return dailies.some(givesAway) ? refused(say.nearDaily()) : undefined;
}

/** How many of a review's first moves must go unjudged, because the player is in that opening now. */
export function withheldMoves(moves: string, context: Context): number {
  // The move after a position is the one whose judgement advises on it.
  return Math.max(0, ...atStake(context).map((play) => (lastNear(moves, play.moves) ?? -1) + 1));
}

export function whyNotReview(
  moves: string,
  context: Context,
  dailies: readonly string[] = [],
): Refused | undefined {
  const givesAway = (playing: string): boolean => {
    const last = lastNear(moves, playing);
    return last !== undefined && (playing.length >= OPENING_DISCS || last + 1 >= moves.length);
  };
  const hasGivenAway = (states: readonly State[]): boolean => states.some((play) => givesAway(play.moves));
  if (hasGivenAway(atStake(context, true))) return refused(review.stillPlaying(), [showButton]);
  if (hasGivenAway(atStake(context))) return refused(say.nearLiveGame());
  return dailies.some(givesAway) ? refused(say.nearDaily()) : undefined;
}
