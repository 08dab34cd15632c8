import { lines, strong, type Text, text } from "../../kit/text.js";
import { type Bounds, type Miss, narrowed, type Range } from "./range.js";
import { type ReaderState, readerState } from "./reader-state.js";

type Verdict = Miss | "right";

/** What the rules read. */
export interface Config {
  readonly range: Range;
  readonly tries: number;
  readonly messages: Readonly<Record<Verdict | "outOfTries", string>>;
  /** The try on which a wrong guess gets the wrong answer. */
  readonly lieAt?: number;
}

/** What the rules change. */
export interface Progress {
  readonly secret: number;
  readonly tried: number;
  readonly bounds: Bounds;
}

export const MESSAGES: Config["messages"] = {
  tooLow: "Not enough! Why so modest?",
  tooHigh: "Too much! Quiet down!",
  right: "*Trumpets* YOU WIN!",
  outOfTries: "Sorry, you don't have any more tries!",
};

type Rules<A> = ReaderState<Config, Progress, A>;
const { pure, asks, gets, modify } = readerState<Config, Progress>();

/** A right guess is always owned up to. */
export function verdictOn(guess: number, secret: number, lying: boolean): Verdict {
  if (guess === secret) return "right";
  return guess < secret !== lying ? "tooLow" : "tooHigh";
}

const say = (message: keyof Config["messages"]): Rules<Text> =>
  asks(({ messages }) => strong(messages[message]));

const spendTry = modify((progress) => ({ ...progress, tried: progress.tried + 1 }));

const tighten = (guess: number, miss: Miss): Rules<undefined> =>
  modify((progress) => ({ ...progress, bounds: narrowed(progress.bounds, guess, miss) }));

const judge = (guess: number): Rules<Verdict> =>
  asks(({ lieAt }) => lieAt).bind((lieAt) =>
    gets(({ secret, tried }) => verdictOn(guess, secret, tried === lieAt)),
  );

const isLastTry = asks(({ tries }) => tries).bind((tries) => gets(({ tried }) => tried >= tries));

const giveAway = say("outOfTries").bind((sorry) =>
  gets(({ secret }) => text`${sorry} The number was ${strong(String(secret))}.`),
);

const missed = (guess: number, miss: Miss): Rules<Text> =>
  tighten(guess, miss)
    .andThen(say(miss))
    .bind((said) => isLastTry.bind((last) => (last ? giveAway.map((end) => lines(said, end)) : pure(said))));

/** One try, and what is said of it. */
const attempt = (guess: number): Rules<Text> =>
  spendTry
    .andThen(judge(guess))
    .bind((verdict) => (verdict === "right" ? say(verdict) : missed(guess, verdict)));

/** Plays the guesses in turn, and gives what was said of the last and where that left the game. */
export function play(config: Config, secret: number, guesses: readonly number[]): readonly [Text, Progress] {
  return guesses
    .reduce((earlier, guess) => earlier.andThen(attempt(guess)), pure<Text>([]))
    .run(config, { secret, tried: 0, bounds: {} });
}
