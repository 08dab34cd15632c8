import type { Context } from "../../kit/game.js";
import { code, type PlayerId, SOMEONE, type Text, time } from "../../kit/text.js";
import { MINUTE } from "../../kit/time.js";
import { say } from "../../locales/en/guess.js";
import { aimsThrough } from "./aim.js";
import { holds, sizeOf } from "./range.js";
import type { Clue } from "./rules.js";
import type { Hunt, Move } from "./state.js";

const MOST_IN_A_ROW = 2;
const MOST_LONG_SHOTS = 2;
/** How long after a player's last move the next try is kept for them. */
const TRY_KEPT_FOR = MINUTE;
/** And how long they have a say in ending the game. */
const PRESENT_FOR = 5 * MINUTE;
/** So many more careless guesses than a player made, and the loss is not that player's doing. */
const CARELESS_LEAD = 2;

export type Actor = Pick<Context, "player" | "now">;

/** The last move of each other player who is still there. */
function othersPresent({ start, moves = [], players }: Hunt, { player, now }: Actor): Move[] {
  // A game from before moves were saved has its players count from the first that was.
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

/** How each wrong guess whose author is known was aimed, and what came of it. */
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

/** Why a guess would be unfair to the other players, if there are any and it would. */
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

  const guess = code(String(value));
  if (!holds(aim.open, value)) return say.ruledOutForFree({ guess, ...aim.open });
  const inARow = (hunt.moves ?? []).slice(-MOST_IN_A_ROW).filter(isActor).length;
  const keptUntil = Math.max(...present.map(({ at }) => at + TRY_KEPT_FOR));
  if (inARow === MOST_IN_A_ROW && actor.now < keptUntil)
    return say.letOthersGuess({ tries: MOST_IN_A_ROW, when: time(keptUntil) });
  if (holds(aim.useful, value)) return undefined;
  const longShots = misses(hunt, clues).filter((miss) => isActor(miss) && miss.longShot).length;
  return longShots >= MOST_LONG_SHOTS ? say.noMoreLongShots({ guess, ...aim.useful }) : undefined;
}

/** How many more must agree before this player may end the game. It takes most of those who are there. */
export function agreementNeeded(hunt: Hunt, actor: Actor): number {
  const willing = new Set([actor.player, ...(hunt.givingUp ?? [])].filter((each) => each !== SOMEONE));
  const unwilling = othersPresent(hunt, actor).filter(({ player }) => !willing.has(player)).length;
  const majority = Math.floor((willing.size + unwilling) / 2) + 1;
  return Math.max(0, majority - willing.size);
}

export const thoseWhoNarrowed = (hunt: Hunt, clues: readonly Clue[]): PlayerId[] => [
  ...new Set(misses(hunt, clues).flatMap(({ player, narrowed }) => (narrowed ? player : []))),
];

/** Everyone who guessed, less those whose tries another threw away. */
export function thoseWhoLost(hunt: Hunt, clues: readonly Clue[]): PlayerId[] {
  const careless = misses(hunt, clues).filter((miss) => miss.careless);
  const countOf = (who: PlayerId): number => careless.filter(({ player }) => player === who).length;
  const most = Math.max(...hunt.players.map(countOf));
  return [...new Set(hunt.players)].filter((each) => most - countOf(each) < CARELESS_LEAD);
}
