import type { Result } from "../../kit/game.js";
import { seeded } from "../../kit/random.js";
import { type PlayerId, SOMEONE } from "../../kit/text.js";
import { suspectsIn, triesNeeded } from "./liar.js";
import { halvings, type Range, sizeOf } from "./range.js";
import type { Hunt } from "./state.js";

const SPARE_TRIES = { plain: 1, liar: 2 };
const POINTS = { plain: 2, liar: 4 };
/** A smaller range could be won by luck, over and over. */
const FEWEST_FOR_POINTS = 100;

/** A little more than careful play ever needs. */
export function usualTries(mode: Hunt["mode"], range: Range): number {
  return SPARE_TRIES[mode] + (mode === "liar" ? triesNeeded(suspectsIn(range)) : halvings(sizeOf(range)));
}

export function newHunt(mode: Hunt["mode"], range: Range, tries: number | undefined, seed: number): Hunt {
  const usual = usualTries(mode, range);
  const secret = seeded("secret", seed).int(range.low, range.high);
  const hunt = { mode, range, tries: tries ?? usual, secret, guesses: [], players: [], quit: false };
  if (mode === "plain") return hunt;
  // The game is sometimes won before the lie is due, so a player cannot count on there being one.
  return { ...hunt, lieAt: seeded("lie", seed).int(1, usual - SPARE_TRIES.liar) };
}

export function withGuess(hunt: Hunt, player: PlayerId, guess: number): Hunt {
  const others = hunt.players.filter((each) => each !== player);
  return { ...hunt, guesses: [...hunt.guesses, guess], players: [...others, player] };
}

export const isFound = ({ guesses, secret }: Hunt): boolean => guesses.at(-1) === secret;

export const triesLeft = ({ guesses, tries }: Hunt): number => tries - guesses.length;

export const lastGuesser = ({ players }: Hunt): PlayerId => players.at(-1) ?? SOMEONE;

export const isHuntOver = (hunt: Hunt): boolean => hunt.quit || isFound(hunt) || triesLeft(hunt) <= 0;

export function huntResults(hunt: Hunt): Result[] {
  if (hunt.quit || !isHuntOver(hunt)) return [];
  const apart = hunt.mode === "liar" && { mode: "liar" };
  if (!isFound(hunt))
    return [...new Set(hunt.players)].map((player) => ({ player, outcome: "lost", ...apart }));
  const fair = sizeOf(hunt.range) >= FEWEST_FOR_POINTS && hunt.tries <= usualTries(hunt.mode, hunt.range);
  const best = { id: "tries", value: hunt.guesses.length };
  return [
    { player: lastGuesser(hunt), outcome: "won", ...apart, ...(fair && { points: POINTS[hunt.mode], best }) },
  ];
}
