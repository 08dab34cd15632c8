import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { IntlMessageFormat } from "intl-messageformat";
import { describe, expect, it } from "vitest";
import { catalogue, PATTERNS } from "../../src/kit/catalogue.js";
import { common } from "../../src/kit/common.js";
import { art, code, faint, listed, player, SOMEONE, text, untranslated } from "../../src/kit/text.js";
import { english } from "../../src/locales/en/index.js";
import { Language } from "../../src/locales/language.js";
import { markdown } from "../support/english.js";

const say = catalogue("test", {
  title: "Pinch",
  wins: "<b>{who} wins</b> at {game}.",
  type: "Type <code>/pinch up {position}</code>.",
  red: "<colour>Red</colour>",
  moves: "{moves, plural, one {# move} other {# moves}}",
  echo: "You said {words}.",
});
const language = new Language("en-GB", { ...common[PATTERNS], ...say[PATTERNS] });
const [ANN] = player("1");

describe("a catalogue", () => {
  it("says an id and arguments, and no English", () => {
    expect(say.moves({ moves: 2 })).toEqual([{ kind: "message", id: "test.moves", args: { moves: 2 } }]);
  });

  it("makes a missing or wrong argument a type error", () => {
    const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
    const tsc = [path("../../node_modules/typescript/bin/tsc"), "--project", path("types")];
    const { stdout, status } = spawnSync(process.execPath, tsc, { encoding: "utf8" });
    expect({ stdout, status }).toEqual({ stdout: "", status: 0 });
  });
});

describe("every English pattern", () => {
  const patterns = Object.entries(english.patterns);

  it("compiles", () => {
    expect(patterns.length).toBeGreaterThan(100);
    for (const [id, pattern] of patterns)
      expect(() => new IntlMessageFormat(pattern, "en"), id).not.toThrow();
  });

  it("uses known tags, and hides no argument behind an apostrophe", () => {
    for (const [id, pattern] of patterns) {
      const args = Object.fromEntries([...pattern.matchAll(/\{(\w+)[,}]/g)].map(([, name]) => [name, 2]));
      expect(markdown([{ kind: "message", id, args }]), id).toMatch(/^[^{}]+$/);
    }
  });
});

describe("a language", () => {
  it("words messages within messages, and keeps players for the front end", () => {
    expect(language.word(say.wins({ who: [ANN], game: say.title() }))).toEqual([
      { kind: "strong", text: [ANN, " wins"] },
      " at Pinch.",
    ]);
  });

  it.each(["Offer a draw", "#1 > }", "It's", "It''s", "'{braces}'"])("words %j as ICU does", (pattern) => {
    const worded = new Language("en", { bare: pattern }).plain([{ kind: "message", id: "bare" }]);
    expect(worded).toBe(new IntlMessageFormat(pattern, "en").format());
  });

  it("turns tags into spans", () => {
    expect(language.word(say.type({ position: 3 }))).toEqual(["Type ", ...code("/pinch up 3"), "."]);
    expect(language.word(say.red())).toEqual(art("Red", ""));
  });

  it("words what layout holds, and runs strings together", () => {
    expect(language.word(text`${say.title()} · ${untranslated("an oak")}${faint(say.title())}`)).toEqual([
      "Pinch · an oak",
      ...faint("Pinch"),
    ]);
  });

  it("gives the same words every time", () => {
    const twice = text`${say.title()}!${say.title()}?`;
    expect([language.word(twice), language.word(twice)]).toEqual([["Pinch!Pinch?"], ["Pinch!Pinch?"]]);
  });

  it("makes lists of texts", () => {
    expect(language.word(listed([[ANN], false, say.title(), code("up")], "or"))).toEqual([
      ANN,
      ", Pinch or ",
      ...code("up"),
    ]);
    expect(language.word(listed([], "and"))).toEqual([]);
  });

  it("has its own plurals and conjunctions", () => {
    const russian = new Language("ru", {
      "test.moves": "{moves, plural, one {# ход} few {# хода} other {# ходов}}",
    });
    expect([21, 3, 5].map((moves) => russian.plain(say.moves({ moves })))).toEqual([
      "21 ход",
      "3 хода",
      "5 ходов",
    ]);
    expect(new Language("es", {}).plain(listed(["Ana", "Inés"], "and"))).toBe("Ana e Inés");
  });

  it("calls a forgotten player someone", () => {
    expect(language.word(say.echo({ words: player(SOMEONE) }))).toEqual(["You said someone."]);
  });

  it("leaves out a message that it does not know", () => {
    expect(language.word(["a", { kind: "message", id: "test.retired" }, "b"])).toEqual(["ab"]);
  });

  it.each(["{words}", "<b>loud</b>", "'{", "{n, plural, other {#}}", "</code>"])(
    "keeps %j as text",
    (words) => {
      expect(language.word(say.echo({ words }))).toEqual([`You said ${words}.`]);
      expect(language.word(say.echo({ words: code(words) }))).toEqual(["You said ", ...code(words), "."]);
    },
  );

  it("drops markup from a label", () => {
    expect(language.plain(say.wins({ who: art("🔴", "O"), game: code("pinch") }))).toBe("O wins at pinch.");
  });
});
