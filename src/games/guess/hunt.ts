import type { Finished } from "../../kit/game.js";
import { type Moved, moved, type Refused, refused } from "../../kit/outcome.js";
import { seeded } from "../../kit/random.js";
import { type PlayerId, SOMEONE, type Text } from "../../kit/text.js";
import { type Actor, thoseWhoLost, thoseWhoNarrowed, unfairness } from "./fair-play.js";
import { suspectsIn, triesNeeded } from "./liar.js";
import { GUESS_AGAIN } from "./looks.js";
import { halvings, type Range, sizeOf } from "./range.js";
import {
  type Ending,
  endingAfter,
  guessing,
  type HuntConfig,
  MESSAGES,
  type Progress,
  play,
} from "./rules.js";
import type { Hunt } from "./state.js";

const SPARE_TRIES = { plain: 1, liar: 2 };
const POINTS = { plain: 2, liar: 4 };
/**
 * The smallest range in which a win earns points. In smaller ranges, players could collect points by guessing at
 * random.
 */
const FEWEST_FOR_POINTS = 100;

/** The default number of tries, which is one or two more than a careful player needs in the worst case. */
export function usualTries(mode: Hunt["mode"], range: Range): number {
  return SPARE_TRIES[mode] + (mode === "liar" ? triesNeeded(suspectsIn(range)) : halvings(sizeOf(range)));
}

export function newHunt(mode: Hunt["mode"], range: Range, tries: number | undefined, seed: number): Hunt {
  const usual = usualTries(mode, range);
  const secret = seeded("secret", seed).int(range.low, range.high);
  const hunt = { mode, range, tries: tries ?? usual, secret, guesses: [], players: [], quit: false };
  if (mode === "plain") return hunt;
  // Pick the try on which the bot will lie. Some games are won before that try, so players cannot rely on there being a
  // lie.
  return { ...hunt, lieAt: seeded("lie", seed).int(1, usual - SPARE_TRIES.liar) };
}

const configOf = ({ range, tries, lieAt }: Hunt): HuntConfig => ({ range, tries, lieAt, messages: MESSAGES });

/**
 * Replays the saved guesses through the rules, to recover the bot's answers and what they have ruled out, which are not
 * saved.
 */
export const replayed = (hunt: Hunt): readonly [said: Text, progress: Progress] =>
  play(configOf(hunt), hunt.secret, hunt.guesses);

export function stepHunt(hunt: Hunt, guess: number, actor: Actor): Moved<Hunt> | Refused {
  const [, before] = replayed(hunt);
  const [{ allowed, said }, { guesses }] = guessing(guess).run(configOf(hunt), before);
  if (!allowed) return refused(said, [GUESS_AGAIN]);
  const unfair = unfairness(hunt, before.clues, guess, actor);
  if (unfair) return refused(unfair, [GUESS_AGAIN]);
  const { player, now } = actor;
  const isOther = (each: PlayerId): boolean => each !== player;
  return moved({
    ...hunt,
    guesses: [...guesses],
    players: [...hunt.players.filter(isOther), player],
    moves: [...(hunt.moves ?? []), { player, at: now }],
    ...(hunt.givingUp && { givingUp: hunt.givingUp.filter(isOther) }),
  });
}

export const endingOf = (hunt: Hunt): Ending | "quit" | undefined =>
  hunt.quit ? "quit" : endingAfter(configOf(hunt), hunt.secret, hunt.guesses);

export const triesLeft = ({ guesses, tries }: Hunt): number => tries - guesses.length;

export const lastGuesser = ({ players }: Hunt): PlayerId => players.at(-1) ?? SOMEONE;

export const isHuntOver = (hunt: Hunt): boolean => endingOf(hunt) !== undefined;

export function huntResult(hunt: Hunt): Finished {
  const ending = endingOf(hunt);
  if (ending === undefined || ending === "quit") return { ranking: [] };
  const apart = hunt.mode === "liar" && { mode: "liar" };
  const [, { clues }] = replayed(hunt);
  if (ending === "outOfTries") {
    const losers = thoseWhoLost(hunt, clues);
    return { ranking: [[], losers], scores: losers.map((player) => ({ player, ...apart })) };
  }
  const fair = sizeOf(hunt.range) >= FEWEST_FOR_POINTS && hunt.tries <= usualTries(hunt.mode, hunt.range);
  const best = { id: "tries", value: hunt.guesses.length };
  const finder = lastGuesser(hunt);
  const win = { ...apart, ...(fair && { points: POINTS[hunt.mode] }) };
  const helpers = thoseWhoNarrowed(hunt, clues).filter((each) => each !== finder);
  return {
    // A ranking with one place would be a draw, so an empty second place makes this a win for all of these players.
    ranking: [[finder, ...helpers], []],
    scores: [
      { player: finder, ...win, ...(fair && { best }) },
      ...helpers.map((player) => ({ player, ...win })),
    ],
  };
}
