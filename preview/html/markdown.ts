import { parse } from "discord-markdown-parser";
import { fromNow } from "../../src/terminal/spell.js";
import { type Content, html } from "./html.js";

/** What Discord's client knows when it draws a message. */
export interface Reader {
  readonly locale: string;
  readonly now: number;
  /** The name of a user or a role. */
  nameOf(id: string): string;
}

type Node = ReturnType<typeof parse>[number];

const EMOJI = /(\p{RGI_Emoji})/v;
const MESSAGE_LINK = /^https:\/\/discord\.com\/channels\/[^/]+\/\d+\/(\d+)$/;

/** Twemoji names a file by its code points. It omits the variation selector, except in a joined sequence. */
function fileOf(emoji: string): string {
  const points = [...(emoji.includes("\u200d") ? emoji : emoji.replaceAll("\ufe0f", ""))];
  return `/emoji/${points.map((point) => point.codePointAt(0)?.toString(16)).join("-")}.svg`;
}

export const withEmoji = (text: string): Content =>
  text
    .split(EMOJI)
    .map((piece, index) =>
      index % 2 ? html`<img class="emoji" src="${fileOf(piece)}" alt="${piece}">` : piece,
    );

function timestamp(at: number, format: string | undefined, { locale, now }: Reader): string {
  if (format === "R") return fromNow(at - now, locale);
  const dateStyle = format === "t" ? undefined : format === "F" ? "full" : "long";
  return new Intl.DateTimeFormat(locale, { dateStyle, timeStyle: "short", timeZone: "UTC" }).format(at);
}

/** A link to a message is drawn as Discord draws it. No other link can be followed, so the page requests nothing outside. */
function link(target: string): Content {
  const [, message] = MESSAGE_LINK.exec(target) ?? [];
  return message
    ? html`<a class="mention" href="#m${message}"># games › ${withEmoji("💬")}</a>`
    : html`<span class="link">${target}</span>`;
}

function draw(node: Node, reader: Reader): Content {
  const inner = (): Content => drawAll(node.content, reader);
  switch (node.type) {
    case "text":
      return withEmoji(node.content);
    case "br":
    case "newline":
      return "\n";
    case "heading":
      return html`<div class="heading${node.level}">${inner()}</div>`;
    case "inlineCode":
      return html`<code>${node.content}</code>`;
    case "codeBlock":
      return html`<pre>${node.content}</pre>`;
    case "user":
    case "role":
      return html`<span class="mention">@${withEmoji(reader.nameOf(node.id))}</span>`;
    case "channel":
      return html`<span class="mention"># games</span>`;
    case "everyone":
    case "here":
      return html`<span class="mention">@${node.type}</span>`;
    case "slashCommand":
      return html`<span class="mention" data-command="/${node.fullName}">/${node.fullName}</span>`;
    case "timestamp":
      return html`<time>${timestamp(node.timestamp * 1000, node.format, reader)}</time>`;
    case "url":
    case "autolink":
      return link(node.target);
    default:
      // Bold, subtext, quotes and the like differ only in their CSS.
      return html`<span class="${node.type}">${Array.isArray(node.content) && inner()}</span>`;
  }
}

/** The parser cuts text at every symbol, even inside an emoji that it does not know, so neighbouring texts are rejoined. */
function rejoined(nodes: readonly Node[]): Node[] {
  const joined: Node[] = [];
  for (const given of nodes) {
    const node = given.type === "twemoji" ? { type: "text", content: given.name } : { ...given };
    const last = joined.at(-1);
    if (node.type === "text" && last?.type === "text") last.content += node.content;
    else joined.push(node);
  }
  return joined;
}

const drawAll = (nodes: readonly Node[], reader: Reader): Content =>
  rejoined(nodes).map((node) => draw(node, reader));

// A code block is followed by a line break of its own, so Discord does not draw the next one.
export const drawMarkdown = (content: string, reader: Reader): Content =>
  drawAll(
    parse(content).filter((node, index, all) => node.type !== "br" || all[index - 1]?.type !== "codeBlock"),
    reader,
  );
