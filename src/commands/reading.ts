import { distance } from "fastest-levenshtein";
import { refused } from "../kit/outcome.js";
import { code, joined, listed, type PlayerId, quoted, type Text, text } from "../kit/text.js";
import { alt, type Expectation, type Failure, parseInput } from "../parser/parser.js";
import { type Grammar, phrase, shaped, skipping, type Word, wordsOf } from "../parser/words.js";
import type { Reading } from "./command.js";

const MOST_CHOICES = 14;

/** A mention in Discord, or `@name` in the terminal. */
export const playerName: Grammar<PlayerId> = alt(
  shaped(/^<@!?(\d+)>$/).map(([, id = ""]) => id),
  shaped(/^@([\p{L}\p{N}_][\p{L}\p{N}_.-]{0,31})$/u).map(([, name]) => `@${name}`),
).label("a player's @name");

/** The one of `words` that `typed` is most likely a slip for, if any is near. */
export function nearest(typed: string, words: readonly string[]): string | undefined {
  const lower = typed.toLowerCase();
  const reach = lower.length < 4 ? 1 : 2;
  return words
    .map((word) => ({ word, slips: distance(lower, word) }))
    .filter(({ word, slips }) => slips <= reach && slips < word.length)
    .sort((a, b) => a.slips - b.slips)[0]?.word;
}

function choicesOf(expected: readonly Expectation[]): Text {
  const unique = [...new Map(expected.map((each) => [each.text, each])).values()];
  return listed(
    unique.slice(0, MOST_CHOICES).map((each) => (each.kind === "word" ? code(each.text) : each.text)),
    "or",
  );
}

function whatFits(expected: readonly Expectation[]): Text | undefined {
  return expected.length > 0 ? text`What fits there is ${choicesOf(expected)}.` : undefined;
}

/** Points at the word that was the trouble, and says what would fit there. */
export function explain(words: readonly Word[], { at, expected, problem, since = at }: Failure): Text {
  const word = words[at]?.text;
  if (word === undefined) {
    return text`Something is missing.${expected.length > 0 && text` Add ${choicesOf(expected)}.`}`;
  }
  if (problem !== undefined) {
    // It was the right kind of thing, so the keywords that could have stood there are beside the point.
    return joined(" ", [
      text`${quoted(phrase(words.slice(since, at + 1)))} ${problem}.`,
      whatFits(expected.filter(({ kind }) => kind === "label")),
    ]);
  }
  const keywords = expected.filter(({ kind }) => kind === "word").map((each) => each.text);
  const meant = nearest(word, keywords);
  return joined(" ", [
    text`I don't understand ${quoted(word)} here.`,
    meant !== undefined && text`Did you mean ${code(meant)}?`,
    whatFits(expected) ?? "Try the line without it.",
  ]);
}

const opening = skipping('"', "'", "*");
const closing = skipping('"', "'", "*", ".", "!", "?", ",", ";");

/** Reads a whole line, with any quotes around it or punctuation after it. */
export function readWith<Command>(grammar: Grammar<Command>, line: string): Reading<Command> {
  const words = wordsOf(line);
  const parsed = parseInput(opening.andThen(grammar).skip(closing), words);
  return parsed.ok ? { kind: "read", command: parsed.value } : refused(explain(words, parsed.failure));
}
