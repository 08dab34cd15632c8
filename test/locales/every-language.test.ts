import { describe, expect, it } from "vitest";
import { english } from "../../src/locales/en/index.js";
import { LANGUAGE_NAMES, TRANSLATIONS } from "../../src/locales/index.js";
import { literalsOf } from "./patterns.js";
import { walkThrough } from "./walk.js";

/** Without what is typed, mentioned or linked. */
const wordsIn = (text) =>
  text
    .replace(/```.*?```|`[^`]*`|<[^<>]*>|https:\S+/gs, " ")
    .toLowerCase()
    .match(/\p{L}{2,}/gu) ?? [];

function wordsOfIntl(locale) {
  const months = Array.from({ length: 12 }, (_, month) =>
    new Date(Date.UTC(2030, month, 15)).toLocaleDateString(locale, { dateStyle: "medium" }),
  );
  const lists = ["conjunction", "disjunction"].map((type) =>
    new Intl.ListFormat(locale, { type }).format(["1", "2"]),
  );
  return wordsIn([...months, ...lists].join(" "));
}

describe.each(TRANSLATIONS)("in $name", ({ locale, discord, patterns }) => {
  it("no sentence was left in English", () => {
    const same = Object.keys(patterns).filter((id) => patterns[id] === english.patterns[id]);
    expect(same.filter((id) => wordsIn(literalsOf(patterns[id], locale).join(" ")).length > 2)).toEqual([]);
  });

  it("every game is played to its end, in that language's words and with nothing cut short", async () => {
    const { screens, results } = await walkThrough(discord.at(-1));
    expect(Object.keys(results).sort()).toEqual(["climb", "connect4", "guess", "pinch"]);
    const finalTables = screens.filter(
      ({ part, labels }) => part === "tournaments" && labels[0] === patterns["tournament.againButton"],
    );
    expect([results.pinch.titles, finalTables.length]).toEqual([{ race: 1 }, 2]);

    const known = new Set([
      ...wordsIn(
        Object.values(patterns)
          .flatMap((pattern) => literalsOf(pattern, locale))
          .join(" "),
      ),
      ...wordsOfIntl(locale),
      // The names of the languages and of the players are the same in every language.
      ...wordsIn([...LANGUAGE_NAMES.values(), "ann", "ben", "cat"].join(" ")),
    ]);
    const texts = screens.flatMap(({ part, content, labels, menus }) =>
      // The adventure's prose is English, and so are the things that it names on its buttons.
      part === "adventure" ? [] : [content, ...labels.filter((label) => !label.includes("/")), ...menus],
    );
    expect([...new Set(texts.flatMap(wordsIn))].filter((word) => !known.has(word))).toEqual([]);
    // The front end cuts what is too long, so the stand-in alone would not show it.
    for (const { content, labels, menus } of screens) {
      expect.soft(content.length, content).toBeLessThan(1950);
      for (const label of [...labels, ...menus]) expect.soft(label.length, label).toBeLessThan(80);
    }
  });
});
