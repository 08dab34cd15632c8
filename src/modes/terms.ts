import { type Refused, refused } from "../kit/outcome.js";
import { seeded } from "../kit/random.js";
import { lines, type PlayerId, type Text } from "../kit/text.js";
import { say } from "../locales/en/match.js";
import type { AnyRules } from "./rules.js";
import type { Terms } from "./table-state.js";

type AnyTerms = Terms<unknown>;

/** The sentence to show if a match on these terms will not change ratings, in a game that has them. */
export function whyUnrated({ modes }: AnyRules, { options, rated }: AnyTerms): Text | undefined {
  if (!modes?.rated) return undefined;
  return modes.whyUnrated?.(options) ?? (rated === false ? say.unratedByChoice() : undefined);
}

/** Refuses terms that ask for a rated match if the match cannot be rated. */
export function whyNotRated(rules: AnyRules, terms: AnyTerms): Refused | undefined {
  const reason = rules.modes?.rated ? whyUnrated(rules, terms) : say.noRatings({ title: rules.title });
  return terms.rated && reason ? refused(lines(say.cannotBeRated(), reason)) : undefined;
}

/**
 * Whether both terms give the same kind of match, whoever moves first. Options are compared as they are typed, so that
 * naming the default options is the same as leaving them out.
 */
export function isSameMatch(rules: AnyRules, one: AnyTerms, other: AnyTerms): boolean {
  const typed = ({ options }: AnyTerms): string =>
    options === undefined ? "" : (rules.options?.line?.(options) ?? JSON.stringify(options));
  const isRated = (terms: AnyTerms): boolean => whyUnrated(rules, terms) === undefined;
  return one.pace === other.pace && typed(one) === typed(other) && isRated(one) === isRated(other);
}

/**
 * Whether a player who asked for `wanted` gets the turn that they asked for by joining an open challenge that `joined`
 * players are in already. A player who did not choose takes any turn.
 */
export function suitsFirst({ first: offered = "me" }: AnyTerms, wanted: AnyTerms, joined: number): boolean {
  if (wanted.first === undefined) return true;
  const getsFirstMove = offered === "them" && joined === 1;
  return wanted.first === (offered === "random" ? "random" : getsFirstMove ? "me" : "them");
}

/** Moves the first player to the end, so that the second player moves first. */
export const rotated = (players: readonly PlayerId[]): PlayerId[] => [
  ...players.slice(1),
  ...players.slice(0, 1),
];

/** The order of play for `players`, of whom the challenger is the first. A random order is drawn later, by `drawn`. */
export const seatingFor = (players: readonly PlayerId[], { first }: AnyTerms): readonly PlayerId[] =>
  first === "them" ? rotated(players) : players;

/** The order in which a match starts: `seating`, or `seating` from a random player on if the terms ask for that. */
export function drawn(seating: readonly PlayerId[], { first }: AnyTerms, seed: number): readonly PlayerId[] {
  // The game's `setup` gets the same seed, so a word is added to keep the draw from predicting any dice or cards.
  const start = first === "random" ? seeded(seed, "first").int(0, seating.length - 1) : 0;
  return [...seating.slice(start), ...seating.slice(0, start)];
}

/**
 * The terms that a match keeps once it has started, which its rematch repeats. A rematch passes the first move on, and
 * is still offered if its players have reached a limit on rated games.
 */
export const lasting = <Options>({ options, pace, rated }: Terms<Options>): Terms<Options> => ({
  options,
  pace,
  rated: rated === false ? false : undefined,
});
