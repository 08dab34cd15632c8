import { distance } from "fastest-levenshtein";
import { refused } from "../kit/outcome.js";
import { code, joined, listed, type PlayerId, quoted, type Text } from "../kit/text.js";
import { say } from "../locales/en/reading.js";
import { namesOf, typingFor } from "../parser/names.js";
import { isNumberWord } from "../parser/number-words.js";
import { number } from "../parser/numbers.js";
import {
  alt,
  type Expectation,
  type Failure,
  keywordsIn,
  optional,
  type Problem,
  parseInput,
} from "../parser/parser.js";
import { interpret, type Typing, unaccented } from "../parser/vocabulary.js";
import { type Grammar, match, phrase, shaped, skipping, type Word, wordsOf } from "../parser/words.js";
import type { Reading } from "./command.js";

const MOST_CHOICES = 14;

/** Parses a player, who is written as a mention in Discord and as `@name` in the terminal. */
export const playerName: Grammar<PlayerId> = alt(
  shaped(/^<@!?(\d+)>$/).map(([, id = ""]) => id),
  shaped(/^@([\p{L}\p{N}_][\p{L}\p{N}_.-]{0,31})$/u).map(([, name]) => `@${name}`),
).label(say.aPlayer());

/** Parses the `page 2` that a page button adds to a command, if it is there. */
export const pageNumber: Grammar<number | undefined> = optional(match("page").hidden().andThen(number));

/** The word that `typed` is most likely a typo for, or undefined if none is close enough. */
export function nearest(typed: string, words: readonly string[]): string | undefined {
  const lower = unaccented(typed);
  const reach = lower.length < 4 ? 1 : 2;
  return words
    .map((word) => ({ word, slips: distance(lower, unaccented(word)) }))
    .filter(({ word, slips }) => slips <= reach && slips < word.length)
    .sort((a, b) => a.slips - b.slips)[0]?.word;
}

function choicesOf(expected: readonly Expectation[], typing?: Typing): Text {
  const choices = expected.map((each) =>
    each.kind === "word" ? code(namesOf(each.word, typing)[0]) : each.label,
  );
  const unique = new Map(choices.map((choice) => [JSON.stringify(choice), choice]));
  return listed([...unique.values()].slice(0, MOST_CHOICES), "or");
}

function whatFits(expected: readonly Expectation[], typing?: Typing): Text | undefined {
  return expected.length > 0 ? say.whatFits({ choices: choicesOf(expected, typing) }) : undefined;
}

/**
 * Makes the error message for a parse failure. The message quotes the word that failed, and says what was expected in
 * its place.
 */
function explain(
  words: readonly Word[],
  { at, expected, problem, since = at }: Failure,
  unknownWord: Problem,
  typing?: Typing,
): Text {
  const word = words[at]?.text;
  if (word === undefined) {
    return expected.length > 0 ? say.missingOneOf({ choices: choicesOf(expected, typing) }) : say.missing();
  }
  if (problem !== undefined) {
    // The input was of the right kind but invalid, such as a number out of range, so the message does not list keywords
    // to type instead.
    return joined(" ", [
      problem(quoted(phrase(words.slice(since, at + 1)))),
      whatFits(expected.filter(({ kind }) => kind === "label")),
    ]);
  }
  const meant = nearest(
    word,
    keywordsIn(expected).flatMap((keyword) => namesOf(keyword, typing)),
  );
  return joined(" ", [
    unknownWord(quoted(word)),
    meant !== undefined && say.didYouMean({ keyword: code(meant) }),
    // If nothing else is expected, the message advises removing the word, unless it is a number or a translated
    // keyword. Removing "nicht" from the German "stimmt nicht" ("not right") would reverse the player's answer.
    whatFits(expected, typing) ??
      (words[at]?.means === undefined && !isNumberWord(word) && say.nothingFits()),
  ]);
}

const opening = skipping('"', "'", "*", "¡", "¿");
const closing = skipping('"', "'", "*", ".", "!", "?", ",", ";");

/**
 * Parses all of the command text, ignoring quotes around it and punctuation after it. `unknownWord` makes the first
 * sentence of the error for a word that the grammar does not accept.
 */
export function readWith<Command>(
  grammar: Grammar<Command>,
  line: string,
  typing?: Typing,
  unknownWord: Problem = (typed) => say.notUnderstood({ typed }),
): Reading<Command> {
  const words = interpret(wordsOf(line), typing);
  const parsed = parseInput(opening.andThen(grammar).skip(closing), words);
  if (parsed.ok) return { kind: "read", command: parsed.value };
  const { failure } = parsed;
  return refused(explain(words, failure, unknownWord, typingFor(keywordsIn(failure.expected), typing)));
}
