import { type GuessCommand, guessGame, isOver, type Start } from "../games/guess/game.js";
import { EMOJI } from "../games/guess/looks.js";
import { type Range, spelled } from "../games/guess/range.js";
import { type Answer, type GuessState, LARGEST, MOST_TRIES, USUAL_RANGE } from "../games/guess/state.js";
import { lines } from "../games/text.js";
import { completions } from "../parser/complete.js";
import { beyond, largeNumber, number, within } from "../parser/numbers.js";
import { alt, end, optional, pure } from "../parser/parser.js";
import { type Grammar, match, oneOf, shaped, skipping, tidy, type Word } from "../parser/words.js";
import type { GameCommand } from "./command.js";
import { readWith } from "./reading.js";

/** What people say around a guess. Nothing here can change a number's meaning, as "not" or "under" would. */
const chatter = skipping(
  ...(
    "is it it's its i i'll i'd i'm ill will would my the your number answer guess guessing think reckon say " +
    "pick choose try go going with for how what about maybe perhaps probably could can must be let's lets " +
    "me then now next final please pls thanks ok okay so well hm hmm um uh oh hey right"
  ).split(" "),
  ...`,.:!?#="'*()[]`,
);

const guessing = (range: Range): Grammar<GuessCommand> =>
  chatter
    .andThen(largeNumber.label(`a number from ${spelled(range)}`))
    .skip(chatter)
    .map((value) => ({ kind: "guess", value }));

function ends(numeral: Grammar<number>, between: Grammar<unknown>): Grammar<Range> {
  const limit = within(numeral, -LARGEST, LARGEST);
  return limit.bind((low) => between.andThen(limit).map((high) => ({ low, high })));
}

const dots = match(".").andThen(match(".")).andThen(skipping(".")).atomic().hidden();

const range: Grammar<Range> = skipping("from", "between", ",").andThen(
  alt(
    shaped(/^(\d+)-(\d+)$/)
      .map(([, low, high]) => ({ low: Number(low), high: Number(high) }))
      .check(({ low, high }) => beyond(Math.max(low, high), -LARGEST, LARGEST)),
    ends(largeNumber, alt(match("to", "and", "-", "through"), dots)),
    ends(number, pure(undefined)).atomic(),
  ).label("a range such as 1 to 100"),
);

const tryCount = within(number, 1, MOST_TRIES).label("a number of tries");
const triesWord = match("tries", "try", "guesses", "guess", "attempts", "goes");
const tries: Grammar<number> = skipping(",").andThen(
  alt(match("in", "with").andThen(tryCount).skip(optional(triesWord)), tryCount.skip(triesWord).atomic()),
);

const mode = oneOf(["liar", "reverse"]);

/** The bot needs no allowance of tries when it does the guessing. */
const settings = (mode: Start["mode"]): Grammar<GuessCommand> =>
  optional(range).bind((range) =>
    (mode === "reverse" ? pure<Word, undefined>(undefined) : optional(tries)).map((tries) => ({
      kind: "start",
      mode,
      range,
      tries,
    })),
  );

const starting = alt(
  match("start", "new", "restart", "play")
    .andThen(skipping("again", "game"))
    .andThen(optional(mode))
    .bind((chosen) => settings(chosen ?? "plain")),
  mode.hidden().bind(settings),
);

/** "Higher" speaks of the number and "too high" of the guess, so a bare "high" could be either. */
const answer: Grammar<Answer> = alt<Word, Answer>(
  match("higher", "more", "bigger", "up"),
  match("lower", "less", "smaller", "down"),
  match("correct", "yes"),
  match("too")
    .hidden()
    .andThen(alt(match("low", "small").as("higher"), match("high", "big").as("lower"))),
);

const answering = alt<Word, GuessCommand>(
  answer.map((answer) => ({ kind: "answer", answer })),
  match("undo").as({ kind: "undo" }),
);

const housekeeping: Grammar<GuessCommand> = alt(
  match("show"),
  match("quit", "stop"),
  match("give").andThen(match("up")).atomic().hidden().as("quit"),
).map((kind) => ({ kind }));

/** Every line is read in any game, so that the game can say why it won't do. Only those that will are offered. */
function grammarFor(state: GuessState | undefined): Grammar<GuessCommand> {
  const live = state !== undefined && !isOver(state);
  const reversed = live && state.mode === "reverse";
  const guessed = guessing(live ? state.range : USUAL_RANGE.plain);
  return alt(
    reversed ? answering : answering.hidden(),
    reversed ? guessed.hidden() : guessed,
    starting,
    housekeeping,
    end<Word>().as(live ? { kind: "show" } : { kind: "start", mode: "plain" }),
  );
}

const WAYS_TO_START = ["start liar", "start reverse", "start 1 to 100 in 7 tries"];

function suggest(line: string, state: GuessState | undefined): string[] {
  const typed = tidy(line).toLowerCase();
  const ways = WAYS_TO_START.filter((way) => way.startsWith(typed) && way !== typed);
  const grammar = grammarFor(state);
  const whole = completions(grammar, line).filter((each) => readWith(grammar, each).kind === "read");
  return [...new Set([...whole, ...ways])];
}

export const guess: GameCommand<GuessState, GuessCommand> = {
  game: guessGame,
  definition: {
    name: "guess",
    description: "Find my secret number before your tries run out",
    options: [
      {
        name: "what",
        description: "A number, or start, start liar, start reverse, start 1 to 100 in 7 tries, show, quit",
        type: "text",
        required: true,
      },
    ],
  },
  help: {
    emoji: EMOJI,
    summary: "Find my secret number together, or let me find yours.",
    rules: lines(
      "I think of a whole number, and say whether each guess is too high or too low. Anyone in the channel may guess, and you all share the tries.",
      "In the liar game I may lie once. In the reverse game you think of the number, and I guess.",
    ),
    examples: [
      ["/guess 8192", "makes a guess, and starts a game if none is running"],
      ["/guess start 1 to 100 in 7 tries", "sets your own range and tries"],
      ["/guess start liar", "lets me lie once"],
      ["/guess start reverse", "has me find your number"],
      ["/guess show", "shows the game again"],
      ["/guess quit", "ends the game and tells the number"],
    ],
    quickStart: "start",
    leave: "quit",
  },
  read: (line, state) => readWith(grammarFor(state), line),
  suggest,
};
