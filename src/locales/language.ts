import { type Formatters, type FormatXMLElementFn, IntlMessageFormat } from "intl-messageformat";
import type { Patterns } from "../kit/catalogue.js";
import { common } from "../kit/common.js";
import {
  appendSpan,
  type Literal,
  type Message,
  SOMEONE,
  type Span,
  type Style,
  type Text,
  wrapsText,
} from "../kit/text.js";
import { DAY, dateOf } from "../kit/time.js";

export type WordedSpan = Literal | { readonly kind: Style; readonly text: Worded };

/** A text that has been translated into one language. A front end still has to add its markup. */
export type Worded = readonly WordedSpan[];

/** Replaces the names of slash commands in a text with those that the host bot has chosen. It is safe to apply twice. */
export type Rename = (text: string) => string;

type Tag = FormatXMLElementFn<WordedSpan | Worded>;

const TAGS: Readonly<Record<string, Tag>> = {
  b: (parts) => ({ kind: "strong", text: parts.flat() }),
  code: (parts) => ({ kind: "code", text: parts.join("") }),
  colour: (parts) => ({ kind: "art", emoji: parts.join(""), plain: "" }),
};

/** Matches ICU syntax. A pattern without any, like most labels, is used as it is, which avoids parsing it. */
const HAS_SYNTAX = /[{<']/;

function append(spans: WordedSpan[], worded: WordedSpan | Worded): void {
  if (typeof worded === "string" || "kind" in worded) appendSpan(spans, worded);
  else for (const span of worded) appendSpan(spans, span);
}

/** A language's id is the first part of its tag, such as `pt` for `pt-BR`. */
export const languageId = (tag: string): string => tag.replace(/-.*/s, "").toLowerCase();

/**
 * The formatters behind every number in a message, including a plural's `#`. Digits are never grouped, because a
 * message's numbers stand beside those on buttons, in charts and in commands to type, which have no separators.
 */
const FORMATTERS: Formatters = {
  getNumberFormat: memoised(
    (locale, options?: object) => new Intl.NumberFormat(locale, { ...options, useGrouping: false }),
  ),
  getDateTimeFormat: memoised((...args) => new Intl.DateTimeFormat(...args)),
  getPluralRules: memoised((...args) => new Intl.PluralRules(...args)),
};

/** Remembers each formatter by its arguments, because making one takes far longer than using it. */
function memoised<Args extends unknown[], Made>(make: (...args: Args) => Made): (...args: Args) => Made {
  const made = new Map<string, Made>();
  return (...args) => {
    const key = JSON.stringify(args);
    const formatter = made.get(key) ?? make(...args);
    made.set(key, formatter);
    return formatter;
  };
}

interface Figures {
  number(value: number): string;
  date(day: number): string;
}

/** Formats numbers and dates. Scripts parse the English output, so it uses ISO dates. */
function figuresFor(locale: string): Figures {
  if (languageId(locale) === "en") return { number: String, date: dateOf };
  const numbers = FORMATTERS.getNumberFormat(locale);
  const dates = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeZone: "UTC" });
  return { number: (value) => numbers.format(value), date: (day) => dates.format(day * DAY) };
}

/** Translates `Text` values into one language. */
export class Language {
  private readonly formats = new Map<string, IntlMessageFormat>();
  private readonly lists: Record<"and" | "or", Intl.ListFormat>;
  private readonly figures: Figures;

  constructor(
    readonly locale: string,
    readonly patterns: Patterns,
    private readonly rename: Rename = (text) => text,
  ) {
    this.figures = figuresFor(locale);
    this.lists = {
      and: new Intl.ListFormat(locale, { type: "conjunction" }),
      or: new Intl.ListFormat(locale, { type: "disjunction" }),
    };
  }

  word(text: Text): Worded {
    const spans: WordedSpan[] = [];
    for (const span of text) append(spans, this.wordSpan(span));
    return spans.map((span) => renamed(span, this.rename));
  }

  /** Translates a text into a string with no markup, for a button's label or a command's description. */
  plain(text: Text | string): string {
    return typeof text === "string" ? this.rename(text) : this.word(text).map(unmarked).join("");
  }

  private wordSpan(span: Span): WordedSpan | Worded {
    if (typeof span === "string") return span;
    switch (span.kind) {
      case "message":
        return this.wordMessage(span);
      case "list":
        return this.wordList(span.conjunction, span.items);
      case "date":
        return this.figures.date(span.day);
      case "picture":
        return this.word(span.drawn);
      case "untranslated":
        return this.word(span.text);
      case "player":
        return span.id === SOMEONE ? this.word(common.someone()) : span;
      default:
        return wrapsText(span) ? { kind: span.kind, text: this.word(span.text) } : span;
    }
  }

  private wordMessage({ id, args = {} }: Message): Worded {
    const pattern = this.patterns[id];
    // A saved session may refer to a message that has since been removed. Its board is still usable without that
    // message.
    if (pattern === undefined) return [];
    if (!HAS_SYNTAX.test(pattern)) return [pattern];
    const format =
      this.formats.get(id) ??
      new IntlMessageFormat(pattern, this.locale, undefined, { formatters: FORMATTERS });
    this.formats.set(id, format);
    const values: Record<string, string | number | Worded | Tag> = { ...TAGS };
    for (const [name, arg] of Object.entries(args)) {
      // A number that the pattern uses in a plural, select or format must be passed as a number, not as formatted text.
      const isOnlyShown = typeof arg === "number" && !pattern.includes(`{${name},`);
      values[name] = typeof arg === "object" ? this.word(arg) : isOnlyShown ? this.figures.number(arg) : arg;
    }
    const spans: WordedSpan[] = [];
    for (const { value } of format.formatToParts<WordedSpan | Worded>(values)) append(spans, value);
    return spans;
  }

  private wordList(conjunction: "and" | "or", items: readonly Text[]): Worded {
    const worded = items.map((item) => this.word(item));
    // The formatter needs the items' real words, because Spanish changes `y` to `e` before a word that begins with i.
    const parts = this.lists[conjunction].formatToParts(
      worded.map((item) => item.map(unmarked).join("") || "_"),
    );
    return parts.flatMap(({ type, value }) => (type === "literal" ? value : (worded.shift() ?? [])));
  }
}

function renamed(span: WordedSpan, rename: Rename): WordedSpan {
  if (typeof span === "string") return rename(span);
  if (wrapsText(span)) return { kind: span.kind, text: span.text.map((part) => renamed(part, rename)) };
  return "text" in span ? { kind: span.kind, text: rename(span.text) } : span;
}

function unmarked(span: WordedSpan): string {
  if (typeof span === "string") return span;
  if (span.kind === "art") return span.plain;
  if (!("text" in span)) return "";
  return typeof span.text === "string" ? span.text : span.text.map(unmarked).join("");
}
