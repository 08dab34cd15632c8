import { dailyRange } from "../games/guess/daily.js";
import { type GuessMove, type GuessOptions, guessGame, isOver } from "../games/guess/game.js";
import { EMOJI, GUESS_AGAIN, MODES, modeButton, ownRangeButton } from "../games/guess/looks.js";
import type { Range } from "../games/guess/range.js";
import { isContradicted } from "../games/guess/reverse.js";
import {
  type GuessState,
  isDaily,
  LARGEST,
  MOST_TRIES,
  type Mode,
  USUAL_RANGE,
} from "../games/guess/state.js";
import { code, lines } from "../kit/text.js";
import { say } from "../locales/en/guess.js";
import type { Command } from "../modes/rules.js";
import { completions } from "../parser/complete.js";
import { linesBegunBy } from "../parser/names.js";
import { beyond, inRange, largeNumber, number } from "../parser/numbers.js";
import { alt, end, optional, pure } from "../parser/parser.js";
import type { Typing } from "../parser/vocabulary.js";
import { type Grammar, match, oneOf, shaped, skipping, tidy, type Word } from "../parser/words.js";
import type { Reading } from "./command.js";
import { gameCommand } from "./define.js";
import { answering, type GuessLine, guessing, MARKS, unoffered } from "./guess/moves.js";
import { type GuessQuery, respond } from "./guess/respond.js";
import { firstWord } from "./line.js";
import { readWith } from "./reading.js";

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

/**
 * Parses an optional range and number of tries, as in "1 to 100 in 7 tries". The reverse game takes no tries, because
 * the bot does the guessing.
 */
const settings = (mode: Mode): Grammar<GuessLine> =>
  optional(range).bind((range) =>
    (mode === "reverse" ? pure<Word, undefined>(undefined) : optional(tries)).map((tries) => ({
      kind: "start",
      mode,
      range,
      tries,
    })),
  );

const custom = (mode: Mode): Grammar<GuessLine> =>
  match("custom").hidden().as({ kind: "ask for range", mode });

const daily: Grammar<GuessLine> = match("daily").as({ kind: "daily" });

const starting = alt(
  match("start", "new", "restart", "play")
    .andThen(skipping("again", "game"))
    .andThen(
      alt(
        daily,
        optional(mode).bind((chosen) => alt(custom(chosen ?? "plain"), settings(chosen ?? "plain"))),
      ),
    ),
  daily.hidden(),
  mode.hidden().bind(settings),
);

const restarting = (last: GuessState): Grammar<GuessLine> =>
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

const undoing: Grammar<GuessLine> = match("undo")
  .andThen(skipping("answer"))
  .andThen(optional(number.label(say.expectedAnswerNumber())))
  .map((turn) => ({ kind: "undo", turn }));

const showOrQuit: Grammar<GuessLine> = alt(
  match("show"),
  match("quit", "stop"),
  match("give").andThen(match("up")).atomic().hidden().as("quit"),
).map((kind) => ({ kind }));

/**
 * Parses the command text that only buttons and modals send. Players do not need to type it, so it is never suggested.
 */
const pressing = (range: Range): Grammar<GuessLine> =>
  alt<Word, GuessLine>(
    match("enter").hidden().andThen(guessing(range)),
    unoffered(
      alt<Word, GuessLine>(
        match("ask").as({ kind: "ask for guess" }),
        match("quit").andThen(match("ask")).as({ kind: "ask to quit" }),
        match("restart").andThen(match("ask")).as({ kind: "ask to restart" }),
      ),
    ),
  );

/**
 * Parses a move of any variant, so that the game can explain why "higher" does not apply when the players are guessing.
 * Only the moves that apply to the current game are suggested.
 */
function movesFor(live: GuessState | undefined): Grammar<GuessLine> {
  const guessed = guessing(live?.range ?? USUAL_RANGE.plain);
  if (live?.mode !== "reverse") return alt(guessed, unoffered(alt(answering, undoing)));
  return alt(isContradicted(live) ? unoffered(answering) : answering, undoing, unoffered(guessed));
}

function grammarFor(state: GuessState | undefined): Grammar<GuessLine> {
  const live = state === undefined || isOver(state) ? undefined : state;
  return alt(
    pressing(live?.range ?? USUAL_RANGE.plain),
    movesFor(live),
    state === undefined || isDaily(state) ? starting : alt(restarting(state), starting),
    showOrQuit,
    end<Word>().as(live ? { kind: "show" } : { kind: "start", mode: "plain" }),
  );
}

/**
 * Parses the text after `/guess`. Text that fails to parse may have been typed in the range modal or the guess modal,
 * so the error comes with a button that reopens that modal.
 */
function read(line: string, state: GuessState | undefined, typing?: Typing): Reading<GuessLine> {
  const grammar = grammarFor(state);
  const reading = readWith(grammar, line, typing);
  if (reading.kind === "read") return reading;
  // The tokenizer splits "1-10 000" into "1-10" and "000", so try again with spaces around the dash.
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
  // Suggestions are translated word by word, and the other languages need their word for "from" before a range.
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

function commandFor(
  line: GuessLine,
  state: GuessState | undefined,
): Command<GuessMove, GuessOptions, GuessQuery> {
  if (line.kind === "show" || line.kind === "daily") return line;
  // A daily has one player and needs no vote, so it uses the standard `leave`, which asks for confirmation.
  if (line.kind === "quit" && isDaily(state)) return { kind: "leave" };
  if (line.kind === "start" || line.kind === "ask for range") return { kind: "query", query: line };
  const startsGame = line.kind === "guess" && (state === undefined || isOver(state));
  return startsGame ? { kind: "query", query: line } : { kind: "move", move: line };
}

export const guess = gameCommand<GuessState, GuessMove, GuessOptions, never, GuessQuery>({
  ...guessGame,
  labels: { liar: say.liarRecord(), tries: say.fewestTries() },
  modes: { daily: { options: (day) => ({ mode: "liar", range: dailyRange(day), graded: true }) } },
  respond,
  definition: {
    name: "guess",
    description: say.description(),
    options: [
      {
        name: "what",
        description: say.whatOption({
          lines: code(["start", "daily", ...WAYS_TO_START, "show", "quit"].join(", ")),
        }),
        type: "text",
        required: true,
      },
    ],
  },
  help: {
    emoji: EMOJI,
    summary: say.summary(),
    rules: lines(say.rules(), say.rulesOfModes(), say.rulesOfDaily()),
    examples: [
      ["/guess 8192", say.exampleGuess()],
      ["/guess start 1 to 100 in 7 tries", say.exampleRange()],
      ["/guess start daily", say.exampleDaily()],
      ["/guess start liar", say.exampleLiar()],
      ["/guess start reverse", say.exampleReverse()],
      ["/guess show", say.exampleShow()],
      ["/guess quit", say.exampleQuit()],
    ],
    quickStart: "start",
    starts: {
      buttons: MODES.map((mode) => [{ ...modeButton(mode), style: "success" }, ownRangeButton(mode)]),
    },
    dailyLine: "start daily",
    dailyOverPar: (penalties) => say.penalties({ penalties }),
    quitLine: "quit",
  },
  read(line, state, typing) {
    const reading = read(line, state, typing);
    return reading.kind === "read" ? { kind: "read", command: commandFor(reading.command, state) } : reading;
  },
  suggest,
});
