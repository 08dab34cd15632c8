import { inWords } from "../../../kit/in-words.js";
import { faint, lines, paragraphs, type Text, untranslated } from "../../../kit/text.js";
import { english } from "../../../locales/en/index.js";
import type { Worded, WordedSpan } from "../../../locales/language.js";

/** How much of a message a reply may use, in characters and in formatted spans. */
const REPLY_LIMITS = { characters: 1650, pieces: 70 };

/** An upper bound on the span's length in any front end. */
function spanLength(span: WordedSpan): number {
  if (typeof span === "string") return span.length;
  switch (span.kind) {
    case "art":
      return span.emoji.length;
    case "code":
    case "command":
      return span.text.length + 4;
    case "block":
      return span.text.length + 8;
    case "strong":
    case "faint":
    case "heading":
    case "headline":
      return lengthOf(span.text) + 4;
    case "link":
      return 90;
    case "player":
    case "channel":
    case "role":
    case "time":
      return 44;
  }
}

const lengthOf = (worded: Worded): number => worded.reduce((sum, span) => sum + spanLength(span), 0);

/** Measured in English, because nearly all of a long reply is untranslated prose. */
function isWithinLimits(reply: Text): boolean {
  const worded = english.word(reply);
  const pieces = worded.filter((span) => typeof span !== "string");
  return lengthOf(worded) <= REPLY_LIMITS.characters && pieces.length <= REPLY_LIMITS.pieces;
}

export const fitsInMessage = (reply: Text): boolean =>
  isWithinLimits(reply) && isWithinLimits(inWords(reply));

export function lastLinesThatFit(story: readonly Text[], board: Text): Text | undefined {
  for (let skipped = 0; skipped < story.length; skipped++) {
    const told = untranslated(
      lines(skipped > 0 && faint("Much happens, and then:"), ...story.slice(skipped)),
    );
    if (fitsInMessage(paragraphs(told, board))) return told;
  }
  return undefined;
}
