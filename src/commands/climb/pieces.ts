import { number } from "../../parser/numbers.js";
import { alt, empty, end, many, optional, Parser, pure, readToken, token } from "../../parser/parser.js";
import { type Grammar, match, type Word } from "../../parser/words.js";
import { COUNTS, NEGATIONS, PREPOSITIONS, REASONS, STOPS, TAGS, UNITS, WEIGHTY } from "./chatter.js";
import type { Measure, Piece } from "./complement.js";
import { anyOf, entries, inflections, phrases } from "./lexicon.js";
import { ADJECTIVES, NOUNS, PROSE } from "./nouns.js";
import { SERVICES, VERBS } from "./verbs.js";

/** Succeeds where `parser` would, or where it would not, and reads nothing. */
export function peek(parser: Grammar<unknown>, wanted = true): Grammar<undefined> {
  return new Parser((words, at) =>
    parser.run(words, at).ok === wanted
      ? { ok: true, value: undefined, next: at }
      : { ok: false, furthest: { at, expected: [] } },
  );
}

/** A parser's value, with the last word that it read. */
function worded<A>(parser: Grammar<A>): Grammar<[A, string]> {
  return new Parser((words, at) => {
    const reply = parser.run(words, at);
    return reply.ok ? { ...reply, value: [reply.value, words[reply.next - 1]?.text ?? ""] } : reply;
  });
}

/** Whether `phrase` stands anywhere among the words. */
export const contains = (words: readonly Word[], phrase: Grammar<unknown>): boolean =>
  words.some((_, at) => phrase.run(words, at).ok);

export const some = <A>(parser: Grammar<A[]>): Grammar<A[]> =>
  parser.bind((found) => (found.length > 0 ? pure(found) : empty()));

export const stop = alt<Word, unknown>(match(".", ","), anyOf(STOPS));
export const separator = alt(stop, anyOf("and, n, nd, as well as, plus"));
export const clauseEnd = peek(alt(end(), separator));
export const until = (limit: Grammar<unknown>): Grammar<Word[]> => many(peek(limit, false).andThen(token()));
export const restOfClause = until(separator);

export const plainVerb = phrases(VERBS);
export const inflectedVerb = peek(anyOf("cutting in, cutting into, cutting to"), false).andThen(
  phrases(VERBS, inflections),
);
export const anyVerb = alt(plainVerb, inflectedVerb);
export const noun = phrases(NOUNS);
export const service = phrases(SERVICES);
const seconds = anyOf("seconds, second, secs, sec, s");
const timed = number.andThen(seconds);
export const reason = alt(
  anyOf(TAGS).andThen(clauseEnd),
  peek(separator, false)
    .andThen(anyOf(REASONS))
    .andThen(until(alt(separator, timed)))
    .andThen(clauseEnd),
);
const reasonBegins = alt(anyOf(TAGS).andThen(clauseEnd), anyOf(REASONS));

const weighty = new Set(["no", WEIGHTY, NEGATIONS, STOPS].flatMap(entries));
export const isSceneryWord = (text: string): boolean => PROSE.has(text) && !weighty.has(text);
const scenery = readToken<Word, Piece>(({ text }) =>
  isSceneryWord(text) ? { kind: "noun", noun: "scenery", word: text } : undefined,
);

const unit = optional(anyOf(UNITS));
const quantity = (value: number, of?: Measure): Piece => ({
  kind: "count",
  count: Math.max(-1e9, Math.min(1e9, value)),
  of,
});
const measured = (value: number, of?: "times"): Grammar<Piece> =>
  alt(
    seconds.as(quantity(value, "seconds")),
    anyOf("minutes, minute, mins, min").as(quantity(value * 60, "seconds")),
    anyOf("tips, tip, leaves, ends").as(quantity(value, "parts")),
    unit.as(quantity(value, of)),
  );

export const count: Grammar<Piece> = alt(
  number.bind(measured),
  phrases(COUNTS).bind((value) => measured(Number(value), "times")),
);

export const adjective: Grammar<Piece> = worded(anyOf(ADJECTIVES))
  .skip(optional(match("one").andThen(peek(anyOf(UNITS), false))))
  .map(([, word]) => ({
    kind: "adjective",
    word,
  }));

export const knownPiece = alt<Word, Piece>(
  count,
  worded(noun).map(([found, word]) => ({ kind: "noun", noun: found, word })),
  service.map((found) => ({ kind: "service", service: found })),
  phrases(PREPOSITIONS).map((preposition) => ({ kind: "preposition", preposition })),
  adjective,
);

/** The "to" of "to reach the owl", and not of "to the water". */
export const purpose = match("to")
  .andThen(peek(knownPiece.andThen(peek(noun, false)), false))
  .andThen(peek(plainVerb));
const exception = match("but").andThen(peek(alt<Word, unknown>(match("not"), noun)));
const goesOn = peek(
  alt<Word, unknown>(reasonBegins, purpose, peek(exception, false).andThen(separator)),
  false,
);

/** "Down, all the way" is one command. */
const allTheWay = match(",", ".")
  .andThen(anyOf("all way, whole way"))
  .andThen(clauseEnd)
  .as<Piece>({ kind: "noun", noun: "root", word: "root" });

/** One word or phrase of what follows a verb. */
export const piece = alt(allTheWay, goesOn.andThen(alt(knownPiece, peek(anyVerb, false).andThen(scenery))));

/** "Smell" and "drop" are verbs too, but after "examine" they can only be things to look at. */
export const anyScenery = goesOn.andThen(scenery);
