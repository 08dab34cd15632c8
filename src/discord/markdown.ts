import { messageLink } from "discord.js";
import type { Worded, WordedSpan } from "../locales/language.js";

/** Finds a registered command's id from its complete name, such as `parlour help`. */
export type CommandIds = Pick<ReadonlyMap<string, string>, "get">;

/** Shortens a text to `length` UTF-16 units without splitting a surrogate pair. */
export const cut = (text: string, length: number): string =>
  text.slice(0, length).replace(/[\ud800-\udbff]$/, "");

const MAY_BE_MARKUP = /[\\*_~|`<\]>#-]|\d\. /;

/** Escapes all markup. discord.js's `escapeMarkdown` is not enough: it leaves quotes, subtext and mentions active. */
function literal(text: string): string {
  if (!MAY_BE_MARKUP.test(text)) return text;
  return text
    .replace(/[\\*_~|`<]/g, "\\$&")
    .replace(/\]\(/g, "]\\(")
    .replace(/^( *)(>|#+ |-#? )/gm, "$1\\$2")
    .replace(/^( *\d+)\. /gm, "$1\\. ");
}

/**
 * Writes a name that a player chose, so that Discord acts on no part of it. Every link needs a slash and every ping an
 * at sign, so those become look-alikes. All other punctuation is escaped, which also stops emoji shortcodes.
 */
const inertName = (name: string): string =>
  name
    .replaceAll("/", "∕")
    .replaceAll("@", "＠")
    .replace(/[!-/:-@[-`{-~]/g, "\\$&");

/** Writes a command as a tappable mention. A mention cannot include options, so they follow it as code. */
function commandMention(line: string, commandIds: CommandIds | undefined): string {
  const words = line.slice(1).split(" ");
  for (let count = words.length; count > 0; count--) {
    const name = words.slice(0, count).join(" ");
    const id = commandIds?.get(name);
    const rest = words.slice(count).join(" ");
    if (id) return `</${name}:${id}>${rest && ` \`${rest}\``}`;
  }
  return `\`${line}\``;
}

function markSpan(span: WordedSpan, commandIds: CommandIds | undefined): string {
  if (typeof span === "string") return literal(span);
  switch (span.kind) {
    case "player":
      if (span.name) return inertName(span.name);
      return /^\d+$/.test(span.id) ? `<@${span.id}>` : `\`${span.id}\``;
    case "channel":
      return `<#${span.id}>`;
    case "role":
      return `<@&${span.id}>`;
    case "link":
      return messageLink(span.to.channel, span.to.id, span.to.server ?? "@me");
    case "time":
      return `<t:${Math.ceil(span.at / 1000)}:${span.full ? "F" : "R"}>`;
    case "strong":
      return `**${markdown(span.text, commandIds)}**`;
    case "command":
      return commandMention(span.text, commandIds);
    case "code":
      return `\`${span.text}\``;
    case "block":
      return `\`\`\`\n${span.text}\n\`\`\``;
    case "faint":
      return `-# ${markdown(span.text, commandIds)}`;
    case "heading":
      return `### ${markdown(span.text, commandIds)}`;
    case "headline":
      return `## ${markdown(span.text, commandIds)}`;
    case "art":
      return span.emoji;
  }
}

/** Writes a text in Discord's markdown. A command whose id is not known is written as code, and cannot be tapped. */
export function markdown(text: Worded, commandIds?: CommandIds): string {
  return text.map((span) => markSpan(span, commandIds)).join("");
}
