import { code, lines, strong, type Text, text } from "../../kit/text.js";
import { say } from "../../locales/en/guess.js";
import { type Bounds, holds, type Miss, narrowed, type Range } from "./range.js";
import { type ReaderState, readerState } from "./reader-state.js";

/** What the rules read. */
export interface HuntConfig {
  readonly range: Range;
  readonly tries: number;
  readonly messages: Readonly<Record<Miss | "right" | "outOfTries", Text>>;
  /** The try on which a wrong guess gets the wrong answer. */
  readonly lieAt?: number;
}

/** What was said of a wrong guess. */
export interface Clue {
  readonly guess: number;
  readonly miss: Miss;
  readonly lie: boolean;
}

/** What the rules change. */
export interface Progress {
  readonly secret: number;
  /** One for each try spent. */
  readonly guesses: readonly number[];
  readonly bounds: Bounds;
  readonly clues: readonly Clue[];
}

export type Ending = "found" | "outOfTries";

export interface Ruling {
  /** A guess that is not allowed changes nothing. */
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

/** A right guess wins even on the last try, and is never lied about. */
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

/** One try, and what is said of it. */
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
      const typed = code(String(guess));
      if (!holds(range, guess)) return say.outOfRange({ guess: typed, ...range });
      // Against a liar, asking again is a tactic. Otherwise it can only be a double tap.
      const doubleTap = lieAt === undefined && guess === guesses.at(-1);
      return doubleTap ? say.sameGuessTwice({ guess: typed }) : undefined;
    }),
  );

/** A player's move. */
export const guessing = (guess: number): Rules<Ruling> =>
  objectionTo(guess).bind((objection) =>
    objection
      ? pure<Ruling>({ allowed: false, said: objection })
      : attempt(guess).map((said) => ({ allowed: true, said })),
  );

const opening = (secret: number): Progress => ({ secret, guesses: [], bounds: {}, clues: [] });

/** Plays the guesses in turn, and gives what was said of the last and where that left the game. */
export function play(
  config: HuntConfig,
  secret: number,
  guesses: readonly number[],
): readonly [Text, Progress] {
  return guesses
    .reduce((earlier, guess) => earlier.andThen(attempt(guess)), pure<Text>([]))
    .run(config, opening(secret));
}

/** No clue bears on the ending, so the guesses need not be played again to find it. */
export function endingAfter(
  config: HuntConfig,
  secret: number,
  guesses: readonly number[],
): Ending | undefined {
  const [end] = ending.run(config, { ...opening(secret), guesses });
  return end;
}
