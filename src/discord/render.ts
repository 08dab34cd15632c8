import { type APIAllowedMentions, MessageFlags } from "discord.js";
import type { Post } from "../host/api/post.js";
import { inWords } from "../kit/in-words.js";
import type { Ping } from "../kit/outcome.js";
import { hasSvg, joined, type PlayerId, player, type Text, text, wrapsText } from "../kit/text.js";
import type { Language, WordedSpan } from "../locales/language.js";
import { type Row, rows } from "./components.js";
import { type CommandIds, cut, markdown } from "./markdown.js";

const LONGEST_CONTENT = 2000;
const LONGEST_ALT_TEXT = 1024;
const ELLIPSIS = "…";

/** The form of a message that has an image. `content` is its text without the picture that the image replaces. */
interface Illustrated {
  readonly content: string;
  readonly svg: string;
  readonly alt: string;
}

/** A post that is ready for Discord: translated, written in markdown, and cut to Discord's limits. */
export interface Rendered
  extends Pick<Post, "stamp" | "board" | "private" | "replaces" | "audience" | "pingedRole"> {
  readonly content: string;
  readonly components: Row[];
  readonly illustrated?: Illustrated;
  /** The player to notify. `content` is the text to send if the ping needs a message of its own. */
  readonly ping?: Omit<Ping, "text"> & { readonly direct: boolean; readonly content: string };
}

export interface Payload {
  readonly content: string;
  readonly components: Row[];
  readonly allowed_mentions: APIAllowedMentions;
  readonly flags: number;
  /** An empty list makes an edit remove the message's earlier image. */
  readonly attachments?: [];
  /** Not a field of Discord's. `Api` sends this form in place of `content` if it can. */
  readonly illustrated?: Illustrated;
}

function shortened(span: WordedSpan, length: number, language: Language): WordedSpan {
  if (typeof span === "string") return cut(span, length);
  if (span.kind === "art") return { ...span, emoji: cut(span.emoji, length) };
  if (wrapsText(span)) return { ...span, text: [cut(language.plain(span.text), length)] };
  return span.kind === "code" || span.kind === "block" ? { ...span, text: cut(span.text, length) } : "";
}

/** Shortens a span until its markdown fits in `room` characters, without cutting through the markup. */
function fitted(room: number, span: WordedSpan, language: Language): string {
  for (let length = room; length > 0; ) {
    const marked = markdown([shortened(span, length, language)]);
    if (marked.length <= room) return marked;
    // Escaping at most doubles a text's length, so cutting half of the excess from the source never cuts too
    // much.
    length -= Math.ceil((marked.length - room) / 2);
  }
  return "";
}

/**
 * Writes a text within Discord's length limit. If it is too long, command mentions become plain code, which is shorter,
 * and only then is the end cut off.
 */
function contentOf(said: Text, language: Language, commandIds?: CommandIds): string {
  const worded = language.word(said);
  const whole = markdown(worded, commandIds);
  if (whole.length <= LONGEST_CONTENT) return whole.trim() === "" ? ELLIPSIS : whole;
  let kept = "";
  for (const span of worded) {
    const room = LONGEST_CONTENT - ELLIPSIS.length - kept.length;
    const marked = markdown([span]);
    if (marked.length > room) return kept + fitted(room, span, language) + ELLIPSIS;
    kept += marked;
  }
  return kept;
}

const mentions = (content: string, id: PlayerId): boolean => content.includes(`<@${id}>`);

export const namedBy = (ping: Omit<Ping, "text"> | undefined): PlayerId[] =>
  ping ? [ping.player, ...(ping.others ?? [])] : [];

function pingContent(ping: Ping, language: Language): string {
  const content = contentOf(ping.text, language);
  return mentions(content, ping.player)
    ? content
    : contentOf(text`${player(ping.player)} ${ping.text}`, language);
}

/** Joins the texts on each side of a picture that is left out. The wider of the two gaps around it is kept. */
function closedUp(before: Text, after: Text): Text {
  const [last, first] = [before.at(-1), after[0]];
  const [end, start] = [typeof last === "string" ? last : "", typeof first === "string" ? first : ""];
  const [above, below] = [end.replace(end.trimEnd(), ""), start.replace(start.trimStart(), "")];
  return joined(above.length > below.length ? above : below, [
    end ? text`${before.slice(0, -1)}${end.trimEnd()}` : before,
    start ? text`${start.trimStart()}${after.slice(1)}` : after,
  ]);
}

function illustratedForm(said: Text, language: Language, commandIds?: CommandIds): Illustrated | undefined {
  const picture = said.findLast(hasSvg);
  if (picture === undefined) return undefined;
  const index = said.lastIndexOf(picture);
  const others = closedUp(said.slice(0, index), said.slice(index + 1));
  return {
    content: others.length > 0 ? contentOf(others, language, commandIds) : "",
    svg: picture.svg,
    alt: cut(language.plain(inWords(picture.described)), LONGEST_ALT_TEXT),
  };
}

export function render(post: Post, language: Language, commandIds?: CommandIds): Rendered {
  const { ping } = post;
  return {
    content: contentOf(post.text, language, commandIds),
    components: rows(post, language),
    illustrated: illustratedForm(post.text, language, commandIds),
    ping: ping && {
      player: ping.player,
      others: ping.others,
      direct: ping.direct,
      content: pingContent(ping, language),
    },
    pingedRole: post.pingedRole,
    stamp: post.stamp,
    board: post.board,
    private: post.private,
    replaces: post.replaces,
    audience: post.audience,
  };
}

/**
 * Whether a post notifies its player by itself when sent as a new message, which requires a mention of them.
 */
export function makesPing({ ping, content }: Rendered): boolean {
  return ping?.direct === true && namedBy(ping).every((id) => mentions(content, id));
}

/** Builds the body of a message. It suppresses link previews, and allows only the mentions that are meant to notify. */
export function payload(rendered: Rendered, as: "new" | "edit"): Payload {
  const isNew = as === "new";
  const pinged = isNew && makesPing(rendered) ? rendered.ping : undefined;
  return {
    content: rendered.content,
    components: rendered.components,
    ...(rendered.illustrated && { illustrated: rendered.illustrated }),
    attachments: isNew ? undefined : [],
    allowed_mentions: {
      parse: [],
      ...(pinged && { users: namedBy(pinged) }),
      ...(isNew && rendered.pingedRole && { roles: [rendered.pingedRole] }),
    },
    flags: MessageFlags.SuppressEmbeds | (isNew && rendered.private ? MessageFlags.Ephemeral : 0),
  };
}

/** An edit that leaves the text as it is, and takes away every button and menu. */
export const NO_CONTROLS: Partial<Payload> = { components: [], allowed_mentions: { parse: [] } };
