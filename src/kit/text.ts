import { z } from "zod";

/** A Discord user id, or `@name` in the terminal. */
export type PlayerId = string;

/** No player in particular: one who asked to be forgotten, or the giver of a command that nobody gave. */
export const SOMEONE: PlayerId = "someone";

export interface MessageAddress {
  readonly server?: string;
  readonly channel: string;
  readonly id: string;
}

export const addressSchema = z.object({ server: z.string().optional(), channel: z.string(), id: z.string() });

/** What needs no translation. A bare string is shown exactly as it is: no front end reads markup in it. */
export type Literal =
  | string
  | { readonly kind: "player"; readonly id: PlayerId }
  | { readonly kind: "channel"; readonly id: string }
  | { readonly kind: "link"; readonly to: MessageAddress }
  | { readonly kind: "time"; readonly at: number; readonly wall?: boolean }
  | { readonly kind: "code" | "block" | "command"; readonly text: string }
  | { readonly kind: "art"; readonly emoji: string; readonly plain: string };

export type Argument = string | number | Text;

/** A sentence or a label from a catalogue. */
export interface Message {
  readonly kind: "message";
  readonly id: string;
  readonly args?: Readonly<Record<string, Argument>>;
}

export type Span =
  | Literal
  | Message
  | { readonly kind: "date"; readonly day: number }
  | { readonly kind: "strong" | "faint" | "untranslated"; readonly text: Text }
  | { readonly kind: "picture"; readonly drawn: Text; readonly described: Text }
  | { readonly kind: "list"; readonly conjunction: "and" | "or"; readonly items: readonly Text[] };

/** What a game says, as data that a front end puts into the reader's language and its own markup. */
export type Text = readonly Span[];

export const textSchema: z.ZodType<Text> = z.lazy(() => z.array(spanSchema));

const spanSchema: z.ZodType<Span> = z.union([
  z.string(),
  z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("player"), id: z.string() }),
    z.object({ kind: z.literal("channel"), id: z.string() }),
    z.object({ kind: z.literal("link"), to: addressSchema }),
    z.object({ kind: z.literal("time"), at: z.number(), wall: z.boolean().optional() }),
    z.object({ kind: z.literal("date"), day: z.int() }),
    z.object({ kind: z.enum(["code", "block", "command"]), text: z.string() }),
    z.object({ kind: z.literal("art"), emoji: z.string(), plain: z.string() }),
    z.object({
      kind: z.literal("message"),
      id: z.string(),
      args: z.record(z.string(), z.union([z.string(), z.number(), textSchema])).optional(),
    }),
    z.object({ kind: z.enum(["strong", "faint", "untranslated"]), text: textSchema }),
    z.object({ kind: z.literal("picture"), drawn: textSchema, described: textSchema }),
    z.object({ kind: z.literal("list"), conjunction: z.enum(["and", "or"]), items: z.array(textSchema) }),
  ]),
]);

/** Anything that can be set into a text. `undefined` and `false` stand for nothing. */
export type Printable = Text | string | number | undefined | false;

const LONGEST_QUOTE = 24;

const isEmpty = (piece: Printable): boolean =>
  piece === undefined || piece === false || (typeof piece !== "number" && piece.length === 0);

/** Runs neighbouring strings together, which keeps a text short and lets a front end see where each line begins. */
export function appendSpan<S>(spans: (S | string)[], span: S | string): void {
  const last = spans.at(-1);
  if (typeof span === "string" && typeof last === "string") spans[spans.length - 1] = last + span;
  else spans.push(span);
}

function append(spans: Span[], piece: Printable): void {
  if (typeof piece === "object") for (const span of piece) appendSpan(spans, span);
  else if (!isEmpty(piece)) appendSpan(spans, String(piece));
}

/** A template tag for layout: text`${title} · ${player(id)}`. Words come from a catalogue. */
export function text(strings: TemplateStringsArray, ...pieces: readonly Printable[]): Text {
  const spans: Span[] = [];
  for (let index = 0; index < strings.length; index++) {
    append(spans, strings[index]);
    append(spans, pieces[index]);
  }
  return spans;
}

/** Joins the pieces that are not empty. */
export function joined(separator: string, pieces: readonly Printable[]): Text {
  const spans: Span[] = [];
  for (const piece of pieces) {
    if (spans.length > 0 && !isEmpty(piece)) append(spans, separator);
    append(spans, piece);
  }
  return spans;
}

export const lines = (...pieces: readonly Printable[]): Text => joined("\n", pieces);
export const paragraphs = (...pieces: readonly Printable[]): Text => joined("\n\n", pieces);

/** "a, b and c", or "a, b or c". */
export function listed(pieces: readonly Printable[], conjunction: "and" | "or"): Text {
  const items = pieces.filter((piece) => !isEmpty(piece)).map((piece) => text`${piece}`);
  return items.length === 0 ? [] : [{ kind: "list", conjunction, items }];
}

export const player = (id: PlayerId): Text => [{ kind: "player", id }];

export const channel = (id: string): Text => [{ kind: "channel", id }];

/** It takes about 90 of a message's 2,000 characters, and is drawn as a short button. */
export const link = (to: MessageAddress): Text => [{ kind: "link", to }];

/** A running time, such as a game's `now` plus ten minutes, which reads as "in 10 minutes". */
export const time = (at: number): Text => [{ kind: "time", at }];

/** A wall-clock time, such as next midnight, which reads in the same way. */
export const wallTime = (at: number): Text => [{ kind: "time", at, wall: true }];

/** A day, counted from 1970. */
export const date = (day: number): Text => [{ kind: "date", day }];

export const strong = (piece: Printable): Text => [{ kind: "strong", text: text`${piece}` }];

/** Something to type. */
export const code = (text: string): Text => [{ kind: "code", text }];

/** A whole line to type, from its slash on. Where it can be, its command is also something to tap. */
export const command = (text: string): Text => [{ kind: "command", text }];

/** Lines whose columns must line up. It stands on lines of its own. */
export const block = (text: string): Text => [{ kind: "block", text }];

/** Small print. It stands on a line of its own. */
export const faint = (piece: Printable): Text => [{ kind: "faint", text: text`${piece}` }];

/** English that belongs to no catalogue, and is read as it is in every language. */
export const untranslated = (piece: Printable): Text =>
  isEmpty(piece) ? [] : [{ kind: "untranslated", text: text`${piece}` }];

/** Emoji for Discord, and plain characters for the terminal and for those who have their boards in words. */
export const art = (emoji: string, plain: string): Text => [{ kind: "art", emoji, plain }];

/** Something to look at, and the short sentences that stand for it for those who have their boards in words. */
export const picture = (drawn: Text, described: Text): Text => [{ kind: "picture", drawn, described }];

/** The only way to repeat what a player typed: cut short, and in code, where it cannot ping or link. */
export function quoted(typed: string): Text {
  const characters = [...typed.replace(/[\p{C}`]/gu, "")];
  const kept = characters.slice(0, LONGEST_QUOTE).join("");
  return code(characters.length > LONGEST_QUOTE ? `${kept}…` : kept || "?");
}

/** "1 move", "2 moves". It is English, so for `untranslated` prose only: a catalogue has its own plurals. */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Everyone whom a text names. */
export function playersNamed(said: Text): PlayerId[] {
  return said.flatMap((span) =>
    typeof span === "object" && span.kind === "player" ? [span.id] : partsOf(span).flatMap(playersNamed),
  );
}

/** Every message in a text, with those that are set into others. */
export const messagesIn = (said: Text): Message[] =>
  said.flatMap((span) => [
    ...(typeof span === "object" && span.kind === "message" ? [span] : []),
    ...partsOf(span).flatMap(messagesIn),
  ]);

export const hasPicture = (said: Text): boolean =>
  said.some(
    (span) => typeof span === "object" && (span.kind === "picture" || partsOf(span).some(hasPicture)),
  );

/** The text with each running time made a wall-clock time. `lag` is how far the running time is behind. */
export function withWallTimes(said: Text, lag: number): Text {
  const convert = (part: Text): Text => withWallTimes(part, lag);
  return said.map((span): Span => {
    if (typeof span === "string") return span;
    switch (span.kind) {
      case "time":
        return span.wall ? span : { kind: "time", at: span.at + lag, wall: true };
      case "list":
        return { ...span, items: span.items.map(convert) };
      case "picture":
        return { ...span, drawn: convert(span.drawn), described: convert(span.described) };
      case "message": {
        const args = Object.entries(span.args ?? {});
        const converted = args.map(([name, arg]) => [name, typeof arg === "object" ? convert(arg) : arg]);
        return span.args ? { ...span, args: Object.fromEntries(converted) } : span;
      }
      case "strong":
      case "faint":
      case "untranslated":
        return { ...span, text: convert(span.text) };
      default:
        return span;
    }
  });
}

function partsOf(span: Span): readonly Text[] {
  if (typeof span === "string") return [];
  if (span.kind === "list") return span.items;
  if (span.kind === "picture") return [span.drawn, span.described];
  if (span.kind === "message") return Object.values(span.args ?? {}).filter((arg) => typeof arg === "object");
  return "text" in span && typeof span.text === "object" ? [span.text] : [];
}
