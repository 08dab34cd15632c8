import { z } from "zod";
import type { PlayerId } from "../kit/text.js";
import { keys } from "../storage/keys.js";
import type { Rows } from "../storage/rows.js";

/** The most characters (graphemes) in a saved name, so that a row of a table fits one line of a phone. */
const LONGEST_NAME = 16;

// biome-ignore lint/complexity/useRegexLiterals: TypeScript allows the `v` flag in a literal only from ES2024.
const EMOJI = new RegExp("^\\p{RGI_Emoji}$", "v");
/** Controls, including those that reverse the text's direction, and characters that are drawn as nothing. */
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}\u2800]/gu;
/** Accents with no letter under them, and those that are piled high enough to cover the line above. */
const STRAY_MARKS = /(?<=^| |\p{M}{3})\p{M}+/gu;

const segmenter = new Intl.Segmenter();
const graphemesOf = (text: string): string[] => Array.from(segmenter.segment(text), ({ segment }) => segment);

/** Reduces a display name to one short line of visible characters. The result is empty if it has none. */
export function tidyName(name: string): string {
  const visible = graphemesOf(name.replace(/[^\S\ufeff]/g, " "))
    // An emoji such as a family is held together by invisible characters.
    .map((each) => (EMOJI.test(each) ? each : each.replace(INVISIBLE, "")))
    .join("");
  const whole = visible.replace(STRAY_MARKS, "").replace(/ +/g, " ").trim();
  const graphemes = graphemesOf(whole);
  if (graphemes.length <= LONGEST_NAME) return whole;
  const start = graphemes.slice(0, LONGEST_NAME - 1).join("");
  return `${start.trimEnd()}…`;
}

/** `shown` is the name as Discord gave it, after `tidyName`. It is not escaped. */
const nameSchema = z.compile(z.object({ shown: z.string() }));

export const loadName = async (rows: Rows, server: string, player: PlayerId): Promise<string | undefined> =>
  (await rows.load(keys.name(server, player), nameSchema))?.shown;

/**
 * Saves a player's display name in a server, if it has changed. The player's row must list that server by the end of
 * the transaction, because that list is how `/parlour forget` finds the name.
 */
export async function keepName(rows: Rows, server: string, player: PlayerId, name: string): Promise<void> {
  const saved = (await loadName(rows, server, player)) ?? "";
  const shown = name === saved ? name : tidyName(name);
  if (shown === saved) return;
  if (shown === "") rows.delete(keys.name(server, player));
  else rows.save(keys.name(server, player), { shown });
}
