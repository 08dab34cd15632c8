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
import type { Text } from "../kit/text.js";
import { english } from "../locales/en/index.js";
import type { WordedSpan } from "../locales/language.js";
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

export interface Payload {
  readonly content: string;
  readonly components: Row[];
  readonly allowed_mentions: APIAllowedMentions;
  readonly flags: number;
}

/** Cuts between characters, never through a surrogate pair. */
const cut = (text: string, length: number): string => text.slice(0, length).replace(/[\ud800-\udbff]$/, "");

function shortened(span: WordedSpan, length: number): WordedSpan {
  if (typeof span === "string") return cut(span, length);
  if (span.kind === "art") return { ...span, emoji: cut(span.emoji, length) };
  if (span.kind === "strong" || span.kind === "faint")
    return { ...span, text: [cut(english.plain(span.text), length)] };
  return span.kind === "code" || span.kind === "block" ? { ...span, text: cut(span.text, length) } : "";
}

/** As much of a span as fits, with its markup whole. */
function fitted(room: number, span: WordedSpan): string {
  for (let length = room; length > 0; ) {
    const marked = markdown([shortened(span, length)]);
    if (marked.length <= room) return marked;
    // An escape at most doubles a character.
    length -= Math.ceil((marked.length - room) / 2);
  }
  return "";
}

function content(said: Text): string {
  const text = english.word(said);
  const whole = markdown(text);
  if (whole.length <= LONGEST_CONTENT) return whole.trim() === "" ? ELLIPSIS : whole;
  let kept = "";
  for (const span of text) {
    const room = LONGEST_CONTENT - ELLIPSIS.length - kept.length;
    const marked = markdown([span]);
    if (marked.length > room) return kept + fitted(room, span) + ELLIPSIS;
    kept += marked;
  }
  return kept;
}

function component(button: Button, stamp: Stamp | undefined): APIButtonComponentWithCustomId {
  return {
    type: ComponentType.Button,
    style: STYLES[button.style ?? "plain"],
    label: cut(english.plain(button.label), LONGEST_LABEL),
    custom_id: writeCustomId({ line: button.line, stamp }),
    disabled: button.disabled,
  };
}

/** Leaves out any button for which Discord would refuse the whole message. */
function rows({ buttons, stamp }: Post): Row[] {
  const ids = new Set<string>();
  const fits = ({ custom_id }: APIButtonComponentWithCustomId): boolean => {
    if (custom_id.length > LONGEST_CUSTOM_ID || ids.has(custom_id)) return false;
    ids.add(custom_id);
    return true;
  };
  return buttons
    .map((row) => row.map((button) => component(button, stamp)).filter(fits))
    .filter((row) => row.length > 0)
    .slice(0, MOST_ROWS)
    .map((row) => ({ type: ComponentType.ActionRow, components: row.slice(0, MOST_IN_ROW) }));
}

/** Whether posting this message makes its ping. Only a mention that is shown can notify. */
export function makesPing({ ping, text }: Post): boolean {
  return ping?.direct === true && content(text).includes(`<@${ping.player}>`);
}

/** The one way from a message to Discord: within its limits, with no link previews and no stray pings. */
export function payload(message: Post, as: "post" | "edit"): Payload {
  const posted = as === "post";
  const pinged = posted && makesPing(message) ? message.ping?.player : undefined;
  return {
    content: content(message.text),
    components: rows(message),
    allowed_mentions: pinged === undefined ? { parse: [] } : { parse: [], users: [pinged] },
    flags: MessageFlags.SuppressEmbeds | (posted && message.private ? MessageFlags.Ephemeral : 0),
  };
}

/** A private word from the front end itself. */
export const notice = (sentence: string): Post => ({
  text: [sentence],
  buttons: [],
  board: false,
  private: true,
  replaces: false,
});
