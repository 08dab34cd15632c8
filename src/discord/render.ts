import {
  type APIActionRowComponent,
  type APIAllowedMentions,
  type APIButtonComponentWithCustomId,
  ButtonStyle,
  ComponentType,
  MessageFlags,
} from "discord.js";
import type { Post } from "../host/post.js";
import type { Stamp } from "../host/request.js";
import type { Button } from "../kit/game.js";
import type { Ping } from "../kit/outcome.js";
import { type PlayerId, player, type Text, text } from "../kit/text.js";
import type { Language, WordedSpan } from "../locales/language.js";
import { writeCustomId } from "./button.js";
import { markdown } from "./markdown.js";

const LONGEST_CONTENT = 2000;
const LONGEST_LABEL = 80;
const LONGEST_CUSTOM_ID = 100;
const MOST_ROWS = 5;
const MOST_IN_ROW = 5;
const ELLIPSIS = "…";

const STYLES = {
  plain: ButtonStyle.Secondary,
  primary: ButtonStyle.Primary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

type Row = APIActionRowComponent<APIButtonComponentWithCustomId>;

/** A post in one language and in Discord's markup, within its limits. */
export interface Rendered extends Pick<Post, "stamp" | "board" | "private" | "replaces"> {
  readonly content: string;
  readonly components: Row[];
  /** `content` is for when the ping has to be sent by itself. */
  readonly ping?: { readonly player: PlayerId; readonly direct: boolean; readonly content: string };
}

export interface Payload {
  readonly content: string;
  readonly components: Row[];
  readonly allowed_mentions: APIAllowedMentions;
  readonly flags: number;
}

/** Cuts between characters, never through a surrogate pair. */
const cut = (text: string, length: number): string => text.slice(0, length).replace(/[\ud800-\udbff]$/, "");

function shortened(span: WordedSpan, length: number, language: Language): WordedSpan {
  if (typeof span === "string") return cut(span, length);
  if (span.kind === "art") return { ...span, emoji: cut(span.emoji, length) };
  if (span.kind === "strong" || span.kind === "faint")
    return { ...span, text: [cut(language.plain(span.text), length)] };
  return span.kind === "code" || span.kind === "block" ? { ...span, text: cut(span.text, length) } : "";
}

/** As much of a span as fits, with its markup whole. */
function fitted(room: number, span: WordedSpan, language: Language): string {
  for (let length = room; length > 0; ) {
    const marked = markdown([shortened(span, length, language)]);
    if (marked.length <= room) return marked;
    // An escape at most doubles a character.
    length -= Math.ceil((marked.length - room) / 2);
  }
  return "";
}

function contentOf(said: Text, language: Language): string {
  const worded = language.word(said);
  const whole = markdown(worded);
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

function component(
  button: Button,
  stamp: Stamp | undefined,
  language: Language,
): APIButtonComponentWithCustomId {
  return {
    type: ComponentType.Button,
    style: STYLES[button.style ?? "plain"],
    label: cut(language.plain(button.label), LONGEST_LABEL),
    custom_id: writeCustomId({ line: button.line, stamp }),
    disabled: button.disabled,
  };
}

/** Leaves out any button for which Discord would refuse the whole message. */
function rows({ buttons, stamp }: Post, language: Language): Row[] {
  const ids = new Set<string>();
  const fits = ({ custom_id }: APIButtonComponentWithCustomId): boolean => {
    if (custom_id.length > LONGEST_CUSTOM_ID || ids.has(custom_id)) return false;
    ids.add(custom_id);
    return true;
  };
  return buttons
    .map((row) => row.map((button) => component(button, stamp, language)).filter(fits))
    .filter((row) => row.length > 0)
    .slice(0, MOST_ROWS)
    .map((row) => ({ type: ComponentType.ActionRow, components: row.slice(0, MOST_IN_ROW) }));
}

const mentions = (content: string, id: PlayerId): boolean => content.includes(`<@${id}>`);

function pingContent(ping: Ping, language: Language): string {
  const content = contentOf(ping.text, language);
  return mentions(content, ping.player)
    ? content
    : contentOf(text`${player(ping.player)} ${ping.text}`, language);
}

export function render(post: Post, language: Language): Rendered {
  const { ping } = post;
  return {
    content: contentOf(post.text, language),
    components: rows(post, language),
    ping: ping && { player: ping.player, direct: ping.direct, content: pingContent(ping, language) },
    stamp: post.stamp,
    board: post.board,
    private: post.private,
    replaces: post.replaces,
  };
}

/** Whether it makes its own ping when sent as new. Only a mention that is shown can notify. */
export function makesPing({ ping, content }: Rendered): boolean {
  return ping?.direct === true && mentions(content, ping.player);
}

/** The body of a request, with no link previews and no stray pings. */
export function payload(rendered: Rendered, as: "new" | "edit"): Payload {
  const isNew = as === "new";
  const pinged = isNew && makesPing(rendered) ? rendered.ping?.player : undefined;
  return {
    content: rendered.content,
    components: rendered.components,
    allowed_mentions: pinged === undefined ? { parse: [] } : { parse: [], users: [pinged] },
    flags: MessageFlags.SuppressEmbeds | (isNew && rendered.private ? MessageFlags.Ephemeral : 0),
  };
}
