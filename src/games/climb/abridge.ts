import { inWords } from "../../kit/in-words.js";
import { faint, lines, paragraphs, type Text, untranslated } from "../../kit/text.js";
import { english } from "../../locales/en/index.js";
import type { Worded, WordedSpan } from "../../locales/language.js";

/** A reply's share of a message, in characters and in marked-up pieces. */
const ROOM = { characters: 1650, pieces: 70 };

/** No less than any front end needs to spell it. */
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
      return lengthOf(span.text) + 4;
    case "link":
      return 90;
    case "player":
    case "channel":
    case "time":
      return 44;
  }
}

const lengthOf = (worded: Worded): number => worded.reduce((sum, span) => sum + spanLength(span), 0);

/** It is measured in English, since nearly all of a long reply is prose. */
function hasRoom(reply: Text): boolean {
  const worded = english.word(reply);
  const pieces = worded.filter((span) => typeof span !== "string");
  return lengthOf(worded) <= ROOM.characters && pieces.length <= ROOM.pieces;
}

export const fits = (reply: Text): boolean => hasRoom(reply) && hasRoom(inWords(reply));

/** As much of the end of a story as will fit above the board. */
export function abridged(story: readonly Text[], board: Text): Text | undefined {
  for (let skipped = 0; skipped < story.length; skipped++) {
    const told = untranslated(
      lines(skipped > 0 && faint("Much happens, and then:"), ...story.slice(skipped)),
    );
    if (fits(paragraphs(told, board))) return told;
  }
  return undefined;
}
