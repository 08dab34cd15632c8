import { type GuessCommand, guessGame, isOver, type Start } from "../games/guess/game.js";
import { EMOJI, GUESS_AGAIN, MODES, modeButton, ownRangeButton } from "../games/guess/looks.js";
import type { Range } from "../games/guess/range.js";
import { isContradicted } from "../games/guess/reverse.js";
import { type Answer, type GuessState, LARGEST, MOST_TRIES, USUAL_RANGE } from "../games/guess/state.js";
import { code, lines } from "../kit/text.js";
import { say } from "../locales/en/guess.js";
import { completions } from "../parser/complete.js";
import { linesBegunBy } from "../parser/names.js";
import { beyond, inRange, largeNumber, number } from "../parser/numbers.js";
import { alt, empty, end, many, notBefore, optional, Parser, pure, token } from "../parser/parser.js";
import type { Typing } from "../parser/vocabulary.js";
import { type Grammar, match, oneOf, shaped, skipping, tidy, type Word } from "../parser/words.js";
import type { GameCommand, Reading } from "./command.js";
import { firstWord } from "./line.js";
import { readWith } from "./reading.js";

/** Reads what `grammar` reads, but a failure neither offers any of it nor finds fault with it. */
const unoffered = <A>(grammar: Grammar<A>): Grammar<A> =>
  new Parser((words, at) => {
    const reply = grammar.run(words, at);
    return reply.ok ? { ...reply, furthest: undefined } : { ok: false, furthest: { at, expected: [] } };
  });

const MARKS = [...`,.:!?¡¿#="'*()[]`];
const passing = (words: string): Grammar<unknown> => skipping(...words.split(" "), ...MARKS);

/** What people say around a guess. Nothing here can change a number's meaning, as "not" or "under" would. */
const chatter = passing(
  "is it it's its i i'll i'd i'm ill will would my the your number answer guess guessing think reckon say " +
    "pick choose try go going with for how what about maybe perhaps probably could can must be let's lets " +
    "me then now next final please pls thanks ok okay so well hm hmm um uh oh hey right",
);

const guessing = (range: Range): Grammar<GuessCommand> =>
  chatter
    .andThen(largeNumber.label(say.expectedGuess(range)))
    .skip(chatter)
    .map((value) => ({ kind: "guess", value }));

function ends(numeral: Grammar<number>, between: Grammar<unknown>): Grammar<Range> {
  const limit = inRange(numeral, -LARGEST, LARGEST);
  return limit.bind((low) => between.andThen(limit).map((high) => ({ low, high })));
}

const dots = match(".").andThen(match(".")).andThen(skipping(".")).atomic().hidden();

const range: Grammar<Range> = skipping("from", "between", ",").andThen(
  alt(
    shaped(/^(\d+)-(\d+)$/)
      .map(([, low, high]) => ({ low: Number(low), high: Number(high) }))
      .check(({ low, high }) => beyond(Math.max(low, high), -LARGEST, LARGEST)),
    ends(largeNumber, alt(match("to", "and", "-", "through"), dots).label(say.expectedRange())),
    ends(number, pure(undefined)).atomic(),
  ).label(say.expectedRange()),
);

const tryCount = inRange(number, 1, MOST_TRIES).label(say.expectedTries());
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

const custom = (mode: Start["mode"]): Grammar<GuessCommand> =>
  match("custom").hidden().as({ kind: "ask for range", mode });

const starting = alt(
  match("start", "new", "restart", "play")
    .andThen(skipping("again", "game"))
    .andThen(optional(mode))
    .bind((chosen) => alt(custom(chosen ?? "plain"), settings(chosen ?? "plain"))),
  mode.hidden().bind(settings),
);

/** A bare "restart" keeps the kind of game and its settings. */
const restarting = (last: GuessState): Grammar<GuessCommand> =>
  match("restart")
    .hidden()
    .skip(skipping(...MARKS))
    .skip(end())
    .as({
      kind: "start",
      mode: last.mode,
      range: last.range,
      tries: last.mode === "reverse" ? undefined : last.tries,
    });

const ASIDES = "it it's its is was ok okay well hm hmm um uh oh ha haha lol please pls thanks";
const OF_A_MISS = `${ASIDES} no nope nah wrong sorry close but still even a bit little lot way much far just`;
const cited = optional(unoffered(largeNumber));

const answered = (answer: Answer, about: number | undefined): GuessCommand => ({
  kind: "answer",
  answer,
  about,
});

const comparative = alt(
  match("higher", "more", "bigger", "larger", "greater", "up"),
  match("lower", "less", "smaller", "down"),
);
const thanWhat = unoffered(
  alt<Word, number | undefined>(
    optional(match("than")).andThen(largeNumber),
    match("than").andThen(match("that")).as(undefined),
  ),
);

/** "No higher than 50" is the opposite of "no, higher than 50", and a comma is easily left out. */
const denial = alt<Word, unknown>(shaped(/^no$/), match("not").hidden())
  .andThen(comparative.hidden())
  .andThen(thanWhat)
  .atomic();
const beforeDenial = many(notBefore(denial).andThen(token<Word>()));

/** "Higher" speaks of the player's number, so "your guess is higher" is left unread. */
const ofTheNumber = alt(
  notBefore(beforeDenial.andThen(denial))
    .andThen(passing(`${OF_A_MISS} my the number mine go guess try aim think`))
    .andThen(comparative)
    .bind((answer) => optional(thanWhat).map((about) => answered(answer, about))),
  beforeDenial
    .andThen(denial.check(() => (typed) => say.eitherWay({ typed })))
    .andThen(empty())
    .atomic(),
);

const tooFar = alt(
  match("too", "to")
    .hidden()
    .andThen(
      alt(match("low", "small", "little").as("higher"), match("high", "big", "large", "much").as("lower")),
    ),
  // Other languages have these as phrases.
  alt(match("too low").as("higher"), match("too high").as("lower")).hidden(),
);

/** "Too high" speaks of the bot's guess, so "my number is too high" is left unread, as a bare "high" is. */
const ofTheGuess = passing(`${OF_A_MISS} that that's thats you you're youre are your guess`)
  .andThen(cited)
  .bind((about) =>
    passing(OF_A_MISS)
      .andThen(tooFar)
      .map((answer) => answered(answer, about)),
  );

const YES = ["yes", "yep", "yeah", "yup", "right", "exactly", "bingo", "got"];
const agreeing = passing(`${ASIDES} that that's thats you you're youre are`)
  .andThen(match("correct", ...YES))
  .andThen(passing(`${ASIDES} ${YES.join(" ")} correct that that's thats you my number`))
  .andThen(cited)
  .map((about) => answered("correct", about));

const idiom = passing(ASIDES).andThen(
  unoffered(
    alt(
      match("that's", "thats").andThen(match("it")).as(answered("correct", undefined)),
      match("not").andThen(match("enough")).as(answered("higher", undefined)),
    ),
  ),
);

const answering = alt(ofTheNumber, ofTheGuess, agreeing, idiom).skip(passing(ASIDES));

const undoing: Grammar<GuessCommand> = match("undo")
  .andThen(skipping("answer"))
  .andThen(optional(number.label(say.expectedAnswerNumber())))
  .map((turn) => ({ kind: "undo", turn }));

const housekeeping: Grammar<GuessCommand> = alt(
  match("show"),
  match("quit", "stop"),
  match("give").andThen(match("up")).atomic().hidden().as("quit"),
).map((kind) => ({ kind }));

/** What buttons and boxes say, and nobody need type. */
const pressing = (range: Range): Grammar<GuessCommand> =>
  alt<Word, GuessCommand>(
    match("enter").hidden().andThen(guessing(range)),
    unoffered(
      alt<Word, GuessCommand>(
        match("ask").as({ kind: "ask for guess" }),
        match("quit").andThen(match("ask")).as({ kind: "ask to quit" }),
        match("restart").andThen(match("ask")).as({ kind: "ask to restart" }),
      ),
    ),
  );

/** Every move is read in any game, so that the game can say why it won't do. Only those that will are offered. */
function movesFor(live: GuessState | undefined): Grammar<GuessCommand> {
  const guessed = guessing(live?.range ?? USUAL_RANGE.plain);
  if (live?.mode !== "reverse") return alt(guessed, unoffered(alt(answering, undoing)));
  return alt(isContradicted(live) ? unoffered(answering) : answering, undoing, unoffered(guessed));
}

function grammarFor(state: GuessState | undefined): Grammar<GuessCommand> {
  const live = state === undefined || isOver(state) ? undefined : state;
  return alt(
    pressing(live?.range ?? USUAL_RANGE.plain),
    movesFor(live),
    state === undefined ? starting : alt(restarting(state), starting),
    housekeeping,
    end<Word>().as(live ? { kind: "show" } : { kind: "start", mode: "plain" }),
  );
}

/** A line that could not be read is offered the box that it may have come from. */
function read(line: string, state: GuessState | undefined, typing?: Typing): Reading<GuessCommand> {
  const grammar = grammarFor(state);
  const reading = readWith(grammar, line, typing);
  if (reading.kind === "read") return reading;
  // The ends of "1-10 000" are one word and a half.
  const spaced = readWith(grammar, line.replace(/(?<=\d)-(?=\d)/, " - "), typing);
  if (spaced.kind === "read") return spaced;
  const [first, rest] = firstWord(line);
  if (first === "start") {
    const chosen = MODES.find((each) => each === firstWord(rest)[0]);
    return { ...reading, buttons: [ownRangeButton(chosen ?? "plain")] };
  }
  const isHunting = state !== undefined && state.mode !== "reverse" && !isOver(state);
  return isHunting ? { ...reading, buttons: [GUESS_AGAIN] } : reading;
}

const WAYS_TO_START = ["start liar", "start reverse", "start 1 to 100 in 7 tries"];

function suggest(line: string, state: GuessState | undefined, typing?: Typing): string[] {
  const typed = tidy(line);
  // Other languages cannot leave out the "from".
  const ideas = typing?.own
    ? WAYS_TO_START.map((way) => way.replace("start 1", "start from 1"))
    : WAYS_TO_START;
  const ways = linesBegunBy(typed, ideas, typing).filter((way) => way.length > typed.length);
  const grammar = grammarFor(state);
  const whole = completions(grammar, line, typing).filter(
    (each) => readWith(grammar, each, typing).kind === "read",
  );
  return [...new Set([...whole, ...ways])];
}

export const guess: GameCommand<GuessState, GuessCommand> = {
  game: guessGame,
  definition: {
    name: "guess",
    description: say.description(),
    options: [
      {
        name: "what",
        description: say.whatOption({ lines: code(["start", ...WAYS_TO_START, "show", "quit"].join(", ")) }),
        type: "text",
        required: true,
      },
    ],
  },
  help: {
    emoji: EMOJI,
    summary: say.summary(),
    rules: lines(say.rules(), say.rulesOfModes()),
    examples: [
      ["/guess 8192", say.exampleGuess()],
      ["/guess start 1 to 100 in 7 tries", say.exampleRange()],
      ["/guess start liar", say.exampleLiar()],
      ["/guess start reverse", say.exampleReverse()],
      ["/guess show", say.exampleShow()],
      ["/guess quit", say.exampleQuit()],
    ],
    quickStart: "start",
    starts: {
      buttons: [MODES.map((mode) => ({ ...modeButton(mode), style: "success" })), MODES.map(ownRangeButton)],
    },
    quitLine: "quit",
  },
  read,
  suggest,
};
