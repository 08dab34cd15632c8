import { lines, strong, type Text, text } from "../../kit/text.js";
import { say } from "../../locales/en/guess.js";
import { type Bounds, holds, type Miss, narrowed, type Range } from "./range.js";
import { type ReaderState, readerState } from "./reader-state.js";

/** The settings of a game, which the rules read through the Reader monad. */
export interface HuntConfig {
  readonly range: Range;
  readonly tries: number;
  readonly messages: Readonly<Record<Miss | "right" | "outOfTries", Text>>;
  /** In the liar game, the try on which the bot lies about a wrong guess, counting from 1. */
  readonly lieAt?: number;
}

/** A wrong guess, the answer that the bot gave, and whether that answer was the lie. */
export interface Clue {
  readonly guess: number;
  readonly miss: Miss;
  readonly lie: boolean;
}

/** The state of a game, which the rules update through the State monad. */
export interface Progress {
  readonly secret: number;
  readonly guesses: readonly number[];
  readonly bounds: Bounds;
  readonly clues: readonly Clue[];
}

export type Ending = "found" | "outOfTries";

export interface Ruling {
  /** False if the guess was refused, in which case it costs no try and the state is unchanged. */
  readonly allowed: boolean;
  readonly said: Text;
}

export const MESSAGES: HuntConfig["messages"] = {
  tooLow: say.tooLow(),
  tooHigh: say.tooHigh(),
  right: say.right(),
  outOfTries: say.outOfTries(),
};

type Rules<A> = ReaderState<HuntConfig, Progress, A>;
const { pure, asks, gets, modify } = readerState<HuntConfig, Progress>();

const message = (name: keyof HuntConfig["messages"]): Rules<Text> =>
  asks(({ messages }) => strong(messages[name]));

/** How the game has ended, if it has. The secret is checked first, so a right guess on the last try wins. */
const ending: Rules<Ending | undefined> = asks(({ tries }) => tries).bind((tries) =>
  gets(({ secret, guesses }) => {
    if (guesses.at(-1) === secret) return "found";
    return guesses.length >= tries ? "outOfTries" : undefined;
  }),
);

const spendTry = (guess: number): Rules<undefined> =>
  modify((progress) => ({ ...progress, guesses: [...progress.guesses, guess] }));

const clueFor = (guess: number): Rules<Clue> =>
  asks(({ lieAt }) => lieAt).bind((lieAt) =>
    gets(({ secret, guesses }) => {
      const lie = guesses.length === lieAt;
      return { guess, miss: guess < secret !== lie ? "tooLow" : "tooHigh", lie };
    }),
  );

const give = (clue: Clue): Rules<Text> =>
  modify((progress) => ({
    ...progress,
    bounds: narrowed(progress.bounds, clue.guess, clue.miss),
    clues: [...progress.clues, clue],
  })).andThen(message(clue.miss));

const giveAway = message("outOfTries").bind((sorry) =>
  gets(({ secret }) => text`${sorry} ${say.secretWas({ secret })}`),
);

const attempt = (guess: number): Rules<Text> =>
  spendTry(guess)
    .andThen(ending)
    .bind((end) => {
      if (end === "found") return message("right");
      const answer = clueFor(guess).bind(give);
      return end === undefined ? answer : answer.bind((said) => giveAway.map((last) => lines(said, last)));
    });

const objectionTo = (guess: number): Rules<Text | undefined> =>
  asks((config) => config).bind(({ range, lieAt }) =>
    gets(({ guesses }) => {
      if (!holds(range, guess)) return say.outOfRange({ guess, ...range });
      // Refuse an immediate repeat of a guess as an accidental double tap, except in the liar game, where asking twice
      // is a way to detect the lie.
      const doubleTap = lieAt === undefined && guess === guesses.at(-1);
      return doubleTap ? say.sameGuessTwice({ guess }) : undefined;
    }),
  );

export const guessing = (guess: number): Rules<Ruling> =>
  objectionTo(guess).bind((objection) =>
    objection
      ? pure<Ruling>({ allowed: false, said: objection })
      : attempt(guess).map((said) => ({ allowed: true, said })),
  );

const opening = (secret: number): Progress => ({ secret, guesses: [], bounds: {}, clues: [] });

export function play(
  config: HuntConfig,
  secret: number,
  guesses: readonly number[],
): readonly [Text, Progress] {
  return guesses
    .reduce((earlier, guess) => earlier.andThen(attempt(guess)), pure<Text>([]))
    .run(config, opening(secret));
}

export function endingAfter(
  config: HuntConfig,
  secret: number,
  guesses: readonly number[],
): Ending | undefined {
  const [end] = ending.run(config, { ...opening(secret), guesses });
  return end;
}
