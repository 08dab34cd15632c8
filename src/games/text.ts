import { z } from "zod";

/** A Discord user id, or `@name` in the terminal. */
export type PlayerId = string;

/** No player in particular: one who asked to be forgotten, or the giver of a command that nobody gave. */
export const SOMEONE: PlayerId = "someone";

const spanSchema = z.union([
  z.string(),
  z.object({ kind: z.literal("player"), id: z.string() }),
  z.object({ kind: z.literal("time"), at: z.number() }),
  z.object({ kind: z.enum(["strong", "code", "block", "faint"]), text: z.string() }),
  z.object({ kind: z.literal("art"), emoji: z.string(), plain: z.string() }),
]);
export const textSchema = z.array(spanSchema).readonly();

/** A bare string is shown exactly as it is: no front end reads markup in it. */
export type Span = z.infer<typeof spanSchema>;

/** What a game says, as data that each front end spells in its own way. */
export type Text = readonly Span[];

/** Anything that can be set into a text. `undefined` and `false` stand for nothing. */
export type Piece = Text | string | number | undefined | false;

const LONGEST_QUOTE = 24;

const isEmpty = (piece: Piece): boolean =>
  piece === undefined || piece === false || (typeof piece !== "number" && piece.length === 0);

/** Runs neighbouring strings together, so that a front end sees where each line begins. */
function append(spans: Span[], piece: Piece): void {
  if (isEmpty(piece)) return;
  for (const span of typeof piece === "object" ? piece : [String(piece)]) {
    const last = spans.at(-1);
    if (typeof span === "string" && typeof last === "string") spans[spans.length - 1] = last + span;
    else spans.push(span);
  }
}

/** A template tag: text`${player(id)} wins`. */
export function text(strings: TemplateStringsArray, ...pieces: readonly Piece[]): Text {
  const spans: Span[] = [];
  for (let index = 0; index < strings.length; index++) {
    append(spans, strings[index]);
    append(spans, pieces[index]);
  }
  return spans;
}

/** Joins the pieces that are not empty. */
export function joined(separator: string, pieces: readonly Piece[]): Text {
  const spans: Span[] = [];
  for (const piece of pieces) {
    if (spans.length > 0 && !isEmpty(piece)) append(spans, separator);
    append(spans, piece);
  }
  return spans;
}

export const lines = (...pieces: readonly Piece[]): Text => joined("\n", pieces);
export const paragraphs = (...pieces: readonly Piece[]): Text => joined("\n\n", pieces);

/** "a, b and c", or "a, b or c". */
export function listed(pieces: readonly Piece[], conjunction: "and" | "or"): Text {
  return joined(` ${conjunction} `, [joined(", ", pieces.slice(0, -1)), pieces.at(-1)]);
}

export const player = (id: PlayerId): Text => (id === SOMEONE ? ["someone"] : [{ kind: "player", id }]);

/** A moment in milliseconds since 1970, which reads as "in 10 minutes". */
export const time = (at: number): Text => [{ kind: "time", at }];

export const strong = (text: string): Text => [{ kind: "strong", text }];

/** Something to type. */
export const code = (text: string): Text => [{ kind: "code", text }];

/** Lines whose columns must line up. It stands on lines of its own. */
export const block = (text: string): Text => [{ kind: "block", text }];

/** Small print. It stands on a line of its own. */
export const faint = (text: string): Text => [{ kind: "faint", text }];

/** A picture, in emoji for Discord and in plain characters for the terminal. */
export const art = (emoji: string, plain: string): Text => [{ kind: "art", emoji, plain }];

/** The only way to repeat what a player typed: cut short, and in code, where it cannot ping or link. */
export function quoted(typed: string): Text {
  const characters = [...typed.replace(/[\p{C}`]/gu, "")];
  const kept = characters.slice(0, LONGEST_QUOTE).join("");
  return code(characters.length > LONGEST_QUOTE ? `${kept}…` : kept || "?");
}

/** "1 move", "2 moves". */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

/** What a win earned, in small print. */
export const earned = (points: number): Text => faint(`+${counted(points, "point")}`);
