import { z } from "zod";

/** A Discord user id, or `@name` in the terminal. */
export type PlayerId = string;

/**
 * A placeholder id. It replaces the id of a player who used `/parlour forget`, and is the sender of automatic
 * commands such as timeouts.
 */
export const SOMEONE: PlayerId = "someone";

export interface MessageAddress {
  readonly server?: string;
  readonly channel: string;
  readonly id: string;
}

export const addressSchema = z.object({ server: z.string().optional(), channel: z.string(), id: z.string() });

interface PlayerSpan {
  readonly kind: "player";
  readonly id: PlayerId;
  readonly byName?: boolean;
  /** The display name for a `byName` span. The host fills it in just before a post is sent, and it is never saved. */
  readonly name?: string;
}

/** A span that needs no translation. A plain string is shown exactly as it is, and is never treated as markup. */
export type Literal =
  | string
  | PlayerSpan
  | { readonly kind: "channel" | "role"; readonly id: string }
  | { readonly kind: "link"; readonly to: MessageAddress }
  | { readonly kind: "time"; readonly at: number; readonly wall?: boolean; readonly full?: boolean }
  | { readonly kind: "code" | "block" | "command"; readonly text: string }
  | { readonly kind: "art"; readonly emoji: string; readonly plain: string };

export type Argument = string | number | Text;

/** A sentence or a label from a catalogue. */
export interface Message {
  readonly kind: "message";
  readonly id: string;
  readonly args?: Readonly<Record<string, Argument>>;
}

export interface Picture {
  readonly kind: "picture";
  readonly drawn: Text;
  readonly described: Text;
  readonly svg?: string;
}

const STYLES = ["strong", "faint", "heading", "headline"] as const;

export type Style = (typeof STYLES)[number];

export type Span =
  | Literal
  | Message
  | { readonly kind: "date"; readonly day: number }
  | { readonly kind: Style | "untranslated"; readonly text: Text }
  | Picture
  | { readonly kind: "list"; readonly conjunction: "and" | "or"; readonly items: readonly Text[] };

/** Text as structured data. A front end translates it into the reader's language and adds its own markup. */
export type Text = readonly Span[];

export const textSchema: z.ZodType<Text> = z.lazy(() => z.array(spanSchema));

const spanSchema: z.ZodType<Span> = z.union([
  z.string(),
  z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("player"), id: z.string(), byName: z.boolean().optional() }),
    z.object({ kind: z.enum(["channel", "role"]), id: z.string() }),
    z.object({ kind: z.literal("link"), to: addressSchema }),
    z.object({
      kind: z.literal("time"),
      at: z.number(),
      wall: z.boolean().optional(),
      full: z.boolean().optional(),
    }),
    z.object({ kind: z.literal("date"), day: z.int() }),
    z.object({ kind: z.enum(["code", "block", "command"]), text: z.string() }),
    z.object({ kind: z.literal("art"), emoji: z.string(), plain: z.string() }),
    z.object({
      kind: z.literal("message"),
      id: z.string(),
      args: z.record(z.string(), z.union([z.string(), z.number(), textSchema])).optional(),
    }),
    z.object({ kind: z.enum([...STYLES, "untranslated"]), text: textSchema }),
    z.object({ kind: z.literal("picture"), drawn: textSchema, described: textSchema }),
    z.object({ kind: z.literal("list"), conjunction: z.enum(["and", "or"]), items: z.array(textSchema) }),
  ]),
]);

/** A value that can be inserted into a text. `undefined` and `false` insert nothing. */
export type Printable = Text | string | number | undefined | false;

const LONGEST_QUOTE = 24;

const isEmpty = (piece: Printable): boolean =>
  piece === undefined || piece === false || (typeof piece !== "number" && piece.length === 0);

/**
 * Appends a span, merging adjacent strings. That keeps texts small, and lets a front end find the start of each line.
 */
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

/** Joins the pieces with the separator, skipping any that are empty. */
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

/** Lists the pieces in the reader's language, as in "a, b and c" or "a, b or c". */
export function listed(pieces: readonly Printable[], conjunction: "and" | "or"): Text {
  const items = pieces.filter((piece) => !isEmpty(piece)).map((piece) => text`${piece}`);
  return items.length === 0 ? [] : [{ kind: "list", conjunction, items }];
}

export const player = (id: PlayerId): Text => [{ kind: "player", id }];

/**
 * A player's display name, for tables and standings, where a mention that does not ping may appear as an unknown user.
 * A mention stands in if no name is known.
 */
export const displayName = (id: PlayerId): Text => [{ kind: "player", id, byName: true }];

export const channel = (id: string): Text => [{ kind: "channel", id }];

/** Shows a role's name. It notifies nobody. */
export const role = (id: string): Text => [{ kind: "role", id }];

/** A link to a message. Discord draws it as a short button, but it uses about 90 of a message's 2,000 characters. */
export const link = (to: MessageAddress): Text => [{ kind: "link", to }];

/** Shows a time on the game clock, such as `context.now` plus ten minutes, as a relative time: "in 10 minutes". */
export const time = (at: number): Text => [{ kind: "time", at }];

/** Shows a wall-clock time, such as next midnight, as a relative time: "in 3 hours". */
export const wallTime = (at: number): Text => [{ kind: "time", at, wall: true }];

/** Shows a wall-clock time as a date and a time of day, in each reader's own time zone. */
export const fullTime = (at: number): Text => [{ kind: "time", at, wall: true, full: true }];

/** Shows a date, given as days since 1970. */
export const date = (day: number): Text => [{ kind: "date", day }];

export const strong = (piece: Printable): Text => [{ kind: "strong", text: text`${piece}` }];

/** Inline code, used for words that the player can type. */
export const code = (text: string): Text => [{ kind: "code", text }];

/** A full slash command, including the slash. Discord shows it as a clickable command where it can. */
export const command = (text: string): Text => [{ kind: "command", text }];

/** A monospaced code block, for text whose columns must line up. It must be on lines of its own. */
export const block = (text: string): Text => [{ kind: "block", text }];

/** Small grey text. It must be on a line of its own. */
export const faint = (piece: Printable): Text => [{ kind: "faint", text: text`${piece}` }];

/** A bold title, at the size of ordinary text. It must be on a line of its own. */
export const heading = (piece: Printable): Text => [{ kind: "heading", text: text`${piece}` }];

/** A large title, for news such as a win. It must be on a line of its own. */
export const headline = (piece: Printable): Text => [{ kind: "headline", text: text`${piece}` }];

/** Marks English text that is in no catalogue on purpose, and is shown unchanged in every language. */
export const untranslated = (piece: Printable): Text =>
  isEmpty(piece) ? [] : [{ kind: "untranslated", text: text`${piece}` }];

/** Shows `emoji` on Discord, and `plain` in the terminal and to players who use a screen reader. */
export const art = (emoji: string, plain: string): Text => [{ kind: "art", emoji, plain }];

/**
 * A drawing in text, such as a board, with a short description that replaces it for players who use a screen reader.
 * With `svg`, Discord shows that as an image under the message instead, and the description is its alt text. The SVG
 * cannot use fonts or other files. A message shows one image: that of its last such picture.
 */
export const picture = (drawn: Text, described: Text, svg?: string): Text => [
  { kind: "picture", drawn, described, svg },
];

/**
 * Quotes a player's input safely: shortened, and as inline code so that it cannot ping or link. Always echo input with
 * this.
 */
export function quoted(typed: string): Text {
  const characters = [...typed.replace(/[\p{C}`]/gu, "")];
  const kept = characters.slice(0, LONGEST_QUOTE).join("");
  return code(characters.length > LONGEST_QUOTE ? `${kept}…` : kept || "?");
}

/** Gives "1 move" or "2 moves". Use it only in `untranslated` English text, since catalogues have their own plurals. */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

const playerSpansIn = (said: Text): PlayerSpan[] =>
  said.flatMap((span) =>
    typeof span === "object" && span.kind === "player" ? span : partsOf(span).flatMap(playerSpansIn),
  );

/** The ids of all the players that a text mentions or names. */
export const playersNamed = (said: Text): PlayerId[] => playerSpansIn(said).map(({ id }) => id);

/** The ids that were given to `displayName`. */
export const playersShownByName = (said: Text): PlayerId[] =>
  playerSpansIn(said).flatMap(({ id, byName }) => (byName ? id : []));

/** Every catalogue message in a text, including those nested in other messages' arguments. */
export const messagesIn = (said: Text): Message[] =>
  said.flatMap((span) => [
    ...(typeof span === "object" && span.kind === "message" ? [span] : []),
    ...partsOf(span).flatMap(messagesIn),
  ]);

export const hasSvg = (span: Span): span is Required<Picture> =>
  typeof span === "object" && span.kind === "picture" && span.svg !== undefined;

export const hasPicture = (said: Text): boolean =>
  said.some(
    (span) => typeof span === "object" && (span.kind === "picture" || partsOf(span).some(hasPicture)),
  );

/**
 * Converts the times in a text from the game clock, which stops while the bot is down, to wall-clock time. `lag`
 * is how far the game clock is behind.
 */
export const withWallTimes = (said: Text, lag: number): Text =>
  said.map((span) =>
    typeof span === "object" && span.kind === "time" && !span.wall
      ? { kind: "time", at: span.at + lag, wall: true }
      : mapParts(span, (part) => withWallTimes(part, lag)),
  );

/** Copies a span, converting each text that is nested directly inside it. */
export function mapParts(span: Span, convert: (part: Text) => Text): Span {
  if (typeof span === "string") return span;
  if (span.kind === "list") return { ...span, items: span.items.map(convert) };
  if (span.kind === "picture")
    return { ...span, drawn: convert(span.drawn), described: convert(span.described) };
  if (span.kind === "message" && span.args) {
    const args = Object.entries(span.args).map(([name, arg]) => [
      name,
      typeof arg === "object" ? convert(arg) : arg,
    ]);
    return { ...span, args: Object.fromEntries(args) };
  }
  return wrapsText(span) ? { ...span, text: convert(span.text) } : span;
}

/** Whether a span is one that wraps other spans, as a style does. A code span's `text` is only a string. */
export const wrapsText = <S>(span: S): span is Extract<S, { readonly text: readonly unknown[] }> =>
  typeof span === "object" && span !== null && "text" in span && Array.isArray(span.text);

function partsOf(span: Span): readonly Text[] {
  if (typeof span === "string") return [];
  if (span.kind === "list") return span.items;
  if (span.kind === "picture") return [span.drawn, span.described];
  if (span.kind === "message") return Object.values(span.args ?? {}).filter((arg) => typeof arg === "object");
  return wrapsText(span) ? [span.text] : [];
}
