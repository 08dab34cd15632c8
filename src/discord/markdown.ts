import type { Worded, WordedSpan } from "../locales/language.js";

const MAY_BE_MARKUP = /[\\*_~|`<\]>#-]|\d\. /;

/** Shows every character as itself. discord.js's own escaper leaves quotes, subtext and mentions alone. */
function literal(text: string): string {
  if (!MAY_BE_MARKUP.test(text)) return text;
  return text
    .replace(/[\\*_~|`<]/g, "\\$&")
    .replace(/\]\(/g, "]\\(")
    .replace(/^( *)(>|#+ |-#? )/gm, "$1\\$2")
    .replace(/^( *\d+)\. /gm, "$1\\. ");
}

function markSpan(span: WordedSpan): string {
  if (typeof span === "string") return literal(span);
  switch (span.kind) {
    case "player":
      return /^\d+$/.test(span.id) ? `<@${span.id}>` : `\`${span.id}\``;
    case "time":
      return `<t:${Math.ceil(span.at / 1000)}:R>`;
    case "strong":
      return `**${markdown(span.text)}**`;
    case "code":
    case "command":
      return `\`${span.text}\``;
    case "block":
      return `\`\`\`\n${span.text}\n\`\`\``;
    case "faint":
      return `-# ${markdown(span.text)}`;
    case "art":
      return span.emoji;
  }
}

/** A text as Discord's markup. */
export function markdown(text: Worded): string {
  return text.map(markSpan).join("");
}
