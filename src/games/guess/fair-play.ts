import type { Context } from "../../kit/game.js";
import { type PlayerId, SOMEONE, type Text, time } from "../../kit/text.js";
import { MINUTE } from "../../kit/time.js";
import { say } from "../../locales/en/guess.js";
import { aimsThrough } from "./aim.js";
import { holds, sizeOf } from "./range.js";
import type { Clue } from "./rules.js";
import type { Hunt, Move } from "./state.js";

const MOST_IN_A_ROW = 2;
const MOST_LONG_SHOTS = 2;
/**
 * How long a player who has made two guesses in a row must wait for someone else to guess, counted from the other
 * players' last move.
 */
const TRY_KEPT_FOR = MINUTE;
/**
 * How long a player counts as present after their last move. Only players who are present have a vote on ending the
 * game.
 */
const PRESENT_FOR = 5 * MINUTE;
/**
 * When the tries run out, a player gets no loss if someone else made at least this many more careless guesses (guesses
 * outside the middle half of the possible numbers).
 */
const CARELESS_LEAD = 2;

export type Actor = Pick<Context, "player" | "now">;

function othersPresent({ start, moves = [], players }: Hunt, { player, now }: Actor): Move[] {
  // Version 1.0 did not save when guesses were made. Players who guessed under that version are treated as having moved
  // at the time of the first guess that has one.
  const undated = moves.slice(0, 1).flatMap(({ at }) => players.map((each) => ({ player: each, at })));
  const latest = new Map(
    [...(start ? [start] : []), ...undated, ...moves].map((move) => [move.player, move]),
  );
  return [...latest.values()].filter(
    (move) => move.player !== player && move.player !== SOMEONE && now < move.at + PRESENT_FOR,
  );
}

interface Judged {
  readonly player: PlayerId;
  readonly longShot: boolean;
  readonly careless: boolean;
  readonly narrowed: boolean;
}

/**
 * Judges each wrong guess by the aim before and after it. Guesses that version 1.0 saved without a player are skipped.
 */
function misses(hunt: Hunt, clues: readonly Clue[]): Judged[] {
  const { guesses, moves = [] } = hunt;
  const aims = aimsThrough(hunt, clues);
  return clues.flatMap(({ guess }, turn) => {
    const [move, before, after] = [moves[turn + moves.length - guesses.length], aims[turn], aims[turn + 1]];
    if (!move || !before || !after) return [];
    const longShot = !holds(before.useful, guess);
    const narrowed = !longShot || sizeOf(after.open) < sizeOf(before.useful);
    return { player: move.player, longShot, careless: !holds(before.careful, guess), narrowed };
  });
}

/**
 * Returns why a guess is refused, if it would waste or monopolise the tries that the channel's players share. Someone
 * who plays alone is never refused.
 */
export function unfairness(
  hunt: Hunt,
  clues: readonly Clue[],
  value: number,
  actor: Actor,
): Text | undefined {
  const isActor = (each: { player: PlayerId }): boolean => each.player === actor.player;
  const present = othersPresent(hunt, actor);
  const isAlone =
    present.length === 0 && hunt.players.every((each) => [actor.player, SOMEONE].includes(each));
  const aim = isAlone ? undefined : aimsThrough(hunt, clues).at(-1);
  if (aim === undefined) return undefined;

  if (!holds(aim.open, value)) return say.ruledOutForFree({ guess: value, ...aim.open });
  const inARow = (hunt.moves ?? []).slice(-MOST_IN_A_ROW).filter(isActor).length;
  const keptUntil = Math.max(...present.map(({ at }) => at + TRY_KEPT_FOR));
  if (inARow === MOST_IN_A_ROW && actor.now < keptUntil)
    return say.letOthersGuess({ tries: MOST_IN_A_ROW, when: time(keptUntil) });
  if (holds(aim.useful, value)) return undefined;
  const longShots = misses(hunt, clues).filter((miss) => isActor(miss) && miss.longShot).length;
  return longShots >= MOST_LONG_SHOTS ? say.noMoreLongShots({ guess: value, ...aim.useful }) : undefined;
}

/**
 * How many more players must agree before this player may end the game. Ending it takes a majority of the players
 * present.
 */
export function agreementNeeded(hunt: Hunt, actor: Actor): number {
  const willing = new Set([actor.player, ...(hunt.givingUp ?? [])].filter((each) => each !== SOMEONE));
  const unwilling = othersPresent(hunt, actor).filter(({ player }) => !willing.has(player)).length;
  const majority = Math.floor((willing.size + unwilling) / 2) + 1;
  return Math.max(0, majority - willing.size);
}

export const thoseWhoNarrowed = (hunt: Hunt, clues: readonly Clue[]): PlayerId[] => [
  ...new Set(misses(hunt, clues).flatMap(({ player, narrowed }) => (narrowed ? player : []))),
];

export function thoseWhoLost(hunt: Hunt, clues: readonly Clue[]): PlayerId[] {
  const careless = misses(hunt, clues).filter((miss) => miss.careless);
  const countOf = (who: PlayerId): number => careless.filter(({ player }) => player === who).length;
  const most = Math.max(...hunt.players.map(countOf));
  return [...new Set(hunt.players)].filter((each) => most - countOf(each) < CARELESS_LEAD);
}
