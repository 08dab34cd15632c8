import { type FormatXMLElementFn, IntlMessageFormat } from "intl-messageformat";
import type { Patterns } from "../kit/catalogue.js";
import { appendSpan, type Literal, type Message, SOMEONE, type Span, type Text } from "../kit/text.js";
import { DAY, dateOf } from "../kit/time.js";
import { common } from "./en/common.js";

export type WordedSpan = Literal | { readonly kind: "strong" | "faint"; readonly text: Worded };

/** A text in one language, which lacks only a front end's markup. */
export type Worded = readonly WordedSpan[];

type Tag = FormatXMLElementFn<WordedSpan | Worded>;

const TAGS: Readonly<Record<string, Tag>> = {
  b: (parts) => ({ kind: "strong", text: parts.flat() }),
  code: (parts) => ({ kind: "code", text: parts.join("") }),
  colour: (parts) => ({ kind: "art", emoji: parts.join(""), plain: "" }),
};

/** A pattern with no argument, tag or quoting, as most labels are, is its own wording. */
const HAS_SYNTAX = /[{<']/;

function append(spans: WordedSpan[], worded: WordedSpan | Worded): void {
  if (typeof worded === "string" || "kind" in worded) appendSpan(spans, worded);
  else for (const span of worded) appendSpan(spans, span);
}

/** What a language goes by: the first part of any of its tags, such as `pt` for `pt-BR`. */
export const languageId = (tag: string): string => tag.replace(/-.*/s, "").toLowerCase();

interface Figures {
  number(value: number): string;
  date(day: number): string;
}

/** Scripts read the English, so there a number is bare and a date is 2026-03-14. */
function figuresFor(locale: string): Figures {
  if (languageId(locale) === "en") return { number: String, date: dateOf };
  const numbers = new Intl.NumberFormat(locale, { useGrouping: "min2" });
  const dates = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeZone: "UTC" });
  return { number: (value) => numbers.format(value), date: (day) => dates.format(day * DAY) };
}

/** Puts texts into one language. */
export class Language {
  private readonly formats = new Map<string, IntlMessageFormat>();
  private readonly lists: Record<"and" | "or", Intl.ListFormat>;
  private readonly figures: Figures;

  constructor(
    readonly locale: string,
    readonly patterns: Patterns,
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
    return spans;
  }

  /** For a label or a description, where there is no markup. */
  plain(text: Text | string): string {
    return typeof text === "string" ? text : this.word(text).map(unmarked).join("");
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
      case "strong":
      case "faint":
        return { kind: span.kind, text: this.word(span.text) };
      case "player":
        return span.id === SOMEONE ? this.word(common.someone()) : span;
      default:
        return span;
    }
  }

  private wordMessage({ id, args = {} }: Message): Worded {
    const pattern = this.patterns[id];
    // A saved remark may be older than the catalogue, and the board makes sense without it.
    if (pattern === undefined) return [];
    if (!HAS_SYNTAX.test(pattern)) return [pattern];
    const format = this.formats.get(id) ?? new IntlMessageFormat(pattern, this.locale);
    this.formats.set(id, format);
    const values: Record<string, string | number | Worded | Tag> = { ...TAGS };
    for (const [name, arg] of Object.entries(args)) {
      // A number that the pattern counts, selects or formats by must stay one.
      const isOnlyShown = typeof arg === "number" && !pattern.includes(`{${name},`);
      values[name] = typeof arg === "object" ? this.word(arg) : isOnlyShown ? this.figures.number(arg) : arg;
    }
    const spans: WordedSpan[] = [];
    for (const { value } of format.formatToParts<WordedSpan | Worded>(values)) append(spans, value);
    return spans;
  }

  private wordList(conjunction: "and" | "or", items: readonly Text[]): Worded {
    const worded = items.map((item) => this.word(item));
    // The words matter: Spanish has `e` for `y` before an i.
    const parts = this.lists[conjunction].formatToParts(
      worded.map((item) => item.map(unmarked).join("") || "_"),
    );
    return parts.flatMap(({ type, value }) => (type === "literal" ? value : (worded.shift() ?? [])));
  }
}

function unmarked(span: WordedSpan): string {
  if (typeof span === "string") return span;
  if (span.kind === "art") return span.plain;
  if (!("text" in span)) return "";
  return typeof span.text === "string" ? span.text : span.text.map(unmarked).join("");
}
