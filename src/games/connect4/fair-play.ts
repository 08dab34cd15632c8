import { type Refused, refused } from "../../kit/outcome.js";
import { say } from "../../locales/en/connect4-coaching.js";
import { say as review } from "../../locales/en/connect4-review.js";
import { SHOW_BUTTON } from "./buttons.js";
import { COMMON_DISCS, isNear, lastNear, OPENING_DISCS } from "./likeness.js";
import { isStandard, lineOf, type PlayedBoard, standard } from "./position.js";
import type { Context, State } from "./state.js";

// A hint, review or solution must not help with another game that the player is in, or with a daily puzzle that they
// have not played yet. Only the worker thread can generate the daily positions, so advice is checked twice: against the
// live games before the worker is asked, and against the `dailies` too when it answers.

/**
 * The player's unfinished games in which advice would be cheating. Variants are never rated, and a second try at a
 * puzzle is only practice, so both are left out. `onlyHere` limits the list to this channel.
 */
const atStake = ({ others }: Context, onlyHere = false): State[] =>
  others.games
    .filter(({ isOver, isHere }) => !isOver && (isHere || !onlyHere))
    .map(({ state }) => state)
    .filter((play) => isStandard(play) && !(play.kind === "puzzle" && play.retried));

const advisesOn = (position: PlayedBoard, playing: PlayedBoard): boolean =>
  playing.moves.length >= COMMON_DISCS && isNear(position, playing);

/**
 * Whether the computer plays well enough in this game that a player could cheat by copying its moves into a match. At
 * `easy` it does not.
 */
export const repliesAreAdvice = (state: State | undefined): boolean =>
  state?.kind === "puzzle" || (state?.kind === "duel" && state.level !== "easy");

/**
 * The refusal to give if the player could copy the computer's next reply into one of their live matches. `play` may be
 * on any size, because a good move on one board is usually good on a slightly larger or smaller one.
 */
export function whyNotReply(play: State, context: Context): Refused | undefined {
  if (play.ending || !repliesAreAdvice(play)) return undefined;
  const isNearMatch = atStake(context).some(
    (live) => live.kind === "match" && lineOf(live) === lineOf(play) && advisesOn(play, live),
  );
  return isNearMatch ? refused(say.nearLiveMatch()) : undefined;
}

/**
 * Refuses a hint or solution for `position` if it would also help with another of the player's live games or an
 * unplayed daily puzzle. `own` is the game that a hint is for, which is exempt.
 */
export function whyNotAdvise(
  own: State | undefined,
  position: string,
  context: Context,
  dailies: readonly string[] = [],
): Refused | undefined {
  const givesAway = (playing: string): boolean => advisesOn(standard(position), standard(playing));
  const games = atStake(context);
  const index = games.findIndex((each) => JSON.stringify(each) === JSON.stringify(own));
  if (games.some(({ moves }, each) => each !== index && givesAway(moves))) return refused(say.nearLiveGame());
  return dailies.some(givesAway) ? refused(say.nearDaily()) : undefined;
}

/** How many opening moves a review must leave unjudged, because the player has a live game with a similar opening. */
export function withheldMoves(moves: string, context: Context): number {
  // A verdict on a move is advice about the position before that move, so the move after the last similar position is
  // withheld too.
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
  if (hasGivenAway(atStake(context, true))) return refused(review.stillPlaying(), [SHOW_BUTTON]);
  if (hasGivenAway(atStake(context))) return refused(say.nearLiveGame());
  return dailies.some(givesAway) ? refused(say.nearDaily()) : undefined;
}
