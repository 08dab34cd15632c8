import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { linesOn } from "../../src/commands/controls.js";
import { gameNamed, games } from "../../src/commands/index.js";
import { addressee } from "../../src/commands/line.js";
import { parlourFor } from "../../src/commands/parlour.js";
import { zonesMeant } from "../../src/commands/zones.js";
import { english } from "../../src/locales/en/index.js";
import { TRANSLATIONS } from "../../src/locales/index.js";
import { readTranslation } from "../../src/locales/translation.js";
import { folded, interpret } from "../../src/parser/vocabulary.js";
import { wordsOf } from "../../src/parser/words.js";
import { meaningOf } from "./meaning.js";
import { literalsOf, NODE, nodesOf } from "./patterns.js";

const sorted = (values) => [...new Set(values)].sort();

/** What a translation must keep: its arguments, its tags, what is typed, and the cases that it selects among. */
function skeleton(nodes) {
  const ofType = (...types) => nodes.filter(({ type }) => types.includes(type));
  return {
    arguments: sorted(ofType(NODE.argument, NODE.number, NODE.select, NODE.plural).map(({ value }) => value)),
    tags: sorted(ofType(NODE.tag).map(({ value }) => value)),
    commands: sorted(
      ofType(NODE.tag).flatMap(({ value, children }) =>
        value === "code" && children[0].value.startsWith("/") ? children[0].value : [],
      ),
    ),
    cases: sorted(
      ofType(NODE.select).flatMap(({ value, options }) =>
        Object.keys(options).map((key) => `${value}: ${key}`),
      ),
    ),
  };
}

it("every file in locales/ is loaded, and is named by its language's tag", () => {
  const files = readdirSync("locales").filter((name) => name.endsWith(".json"));
  expect(TRANSLATIONS.map(({ locale }) => `${locale}.json`).sort()).toEqual(files.sort());
});

it("`npm run english` prints a file that loads as a translation", () => {
  const printed = execFileSync(process.execPath, ["--import", "tsx", "scripts/english.ts"]);
  expect(readTranslation(JSON.parse(printed)).patterns).toEqual(english.patterns);
});

describe.each(TRANSLATIONS)("$name", (translation) => {
  const { locale, patterns, vocabulary } = translation;
  const typing = { own: translation, others: [] };

  it("has one entry a line, and no id twice", () => {
    const source = readFileSync(`locales/${locale}.json`, "utf8");
    const idOnEachLine = source
      .trim()
      .split("\n")
      .slice(1, -1)
      .map((line) => line.split('"')[1]);
    expect(idOnEachLine).toEqual(Object.keys(JSON.parse(source)));
  });

  it("has every message, with the English one's arguments", () => {
    expect(Object.keys(patterns).sort()).toEqual(Object.keys(english.patterns).sort());
    for (const [id, pattern] of Object.entries(patterns))
      expect
        .soft(skeleton(nodesOf(pattern, locale)), id)
        .toEqual(skeleton(nodesOf(english.patterns[id], "en")));
  });

  it("has each plural's forms, and hides no argument behind an apostrophe", () => {
    for (const [id, pattern] of Object.entries(patterns)) {
      const nodes = nodesOf(pattern, locale);
      expect.soft(literalsOf(pattern, locale).join(""), id).not.toMatch(/[{}<>]/);
      for (const { options, pluralType } of nodes.filter(({ type }) => type === NODE.plural)) {
        const rules = new Intl.PluralRules(locale, { type: pluralType });
        const needed = sorted([1, 2, 5, 21, 22, 25].map((count) => rules.select(count)));
        // One that only picks out exact numbers has no forms.
        if (Object.keys(options).some((key) => key !== "other" && !key.startsWith("=")))
          expect.soft(Object.keys(options), id).toEqual(expect.arrayContaining(needed));
      }
    }
  });

  it("says of the adventure that it is in English", () => {
    const word = folded(new Intl.DisplayNames(locale, { type: "language" }).of("en")).slice(0, 5);
    for (const name of ["description", "rules", "opening", "classicOpening"])
      expect.soft(folded(patterns[`climb.${name}`]), name).toContain(word);
  });

  it("names every number up to 100, a thousand and a million", () => {
    const needed = [...Array.from({ length: 101 }, (_, value) => value), 1e3, 1e6];
    expect(Object.values(vocabulary.numbers)).toEqual(expect.arrayContaining(needed));
    for (const [name, value] of Object.entries(vocabulary.numbers))
      expect
        .soft(meaningOf("guess", name === "million" ? "one million" : name, typing), name)
        .toEqual({ kind: "guess", value });
  });

  it("reads a range between any two named numbers, or refuses one that its `and` makes a single number", () => {
    const { from, to, and } = vocabulary.words;
    const names = Object.entries(vocabulary.numbers);
    const highs = names.filter(([, value]) => [9, 20, 21, 100, 200, 1000].includes(value));
    for (const [first, low] of names.filter(([, value]) => value <= 21 || value === 30 || value === 100))
      for (const [second, high] of highs.filter(([, value]) => value > low))
        for (const joiner of [...to, ...and]) {
          const line = `start ${from[0]} ${first} ${joiner} ${second}`;
          const range = meaningOf("guess", line, typing)?.range;
          if (range || joiner === to[0]) expect.soft(range, line).toEqual({ low, high });
        }
  });

  it("has places that each lead to their own time zone", () => {
    for (const [zone, names] of Object.entries(vocabulary.places))
      for (const name of names) expect.soft(zonesMeant(name), name).toEqual([zone]);
  });

  it("shows a setting's value by the name that it was chosen by", () => {
    const named = (id, pattern) =>
      (/^(settings|preferences)\./.test(id) && /<\/b> <code>(.*?)</.exec(pattern)?.[1]) || [];
    const values = Object.entries(english.patterns).map(([id, pattern]) => [
      named(id, pattern),
      named(id, patterns[id]),
    ]);
    for (const [value, name] of values.filter(([each]) => each.length > 0))
      expect.soft(name).toBe(vocabulary.words[value][0]);
  });

  it("has words that can all be typed, none of which means two opposite things", () => {
    for (const [keyword, entries] of Object.entries(vocabulary.words))
      for (const entry of entries)
        expect
          .soft(interpret(wordsOf(entry), typing), entry)
          .toMatchObject([{ means: expect.arrayContaining([keyword]) }]);
    const rivals = [
      "easy,medium,hard,perfect,daily",
      "liar,reverse",
      "live,slow,blitz",
      "knockout,arena",
      "up,down",
      "higher,lower,too low,too high,correct,ok",
      "me,computer",
      "here,off",
      "public,private",
      "start,quit,undo,hint",
    ];
    for (const keywords of rivals) {
      const entries = keywords.split(",").flatMap((keyword) => sorted(vocabulary.words[keyword].map(folded)));
      expect.soft(entries.sort(), keywords).toEqual(sorted(entries));
    }
  });

  it("reads English lines as English does", () => {
    const columns = [..."abcdefghi"].map((letter) => `drop ${letter}`);
    const more = {
      connect4: [...columns, "review abcdefg", "open 8 by 7 slow"],
      guess: ["minus 5", "six hundred", "two million and six", "is it 50?", "start from 1 to 9 in 3 tries"],
      pinch: ["start 3 2 0 1", "start minus one six", "start one million"],
    };
    for (const command of games) {
      const { name } = command.game;
      const examples = command.help.examples.map(([line]) => line.slice(name.length + 2));
      for (const typed of [...examples, ...linesOn(command.help.starts), ...(more[name] ?? [])]) {
        const { rules, line } = addressee(command, typed);
        expect.soft(rules.read(line, undefined, typing), typed).toEqual(rules.read(line, undefined));
      }
    }
  });

  it.each([
    ["pinch", "start "],
    ["pinch", "race "],
    ["connect4", "tournament "],
    ["guess", ""],
    ["connect4", "puzzle "],
  ])("suggests its own words for /%s %s, which mean what the English ones do", (name, typed) => {
    const { rules, line } = addressee(gameNamed(name), typed);
    const [english, own] = [undefined, typing].map((each) =>
      rules.suggest(line, undefined, each).filter((idea) => idea.startsWith(line)),
    );
    expect(own).not.toEqual(english);
    expect(own.map((each) => rules.read(each, undefined, typing).command)).toEqual(
      english.map((each) => rules.read(each, undefined).command),
    );
  });

  it("takes a choice's name as it takes its value, since a pasted command sends the name", () => {
    const lines = [
      "connect4 computer easy me",
      "connect4 computer perfect computer",
      "connect4 open slow",
      "parlour me words",
      "parlour settings here private",
      "parlour settings off public language auto",
      "parlour reset all",
    ];
    for (const [name, subcommand, ...choices] of lines.map((line) => line.split(" "))) {
      const read = (words) =>
        name === "parlour"
          ? parlourFor(games).read([subcommand, ...words].join(" "), typing)
          : gameNamed(name).read([subcommand, ...words].join(" "), undefined, typing);
      const names = choices.map((choice) => vocabulary.words[choice]?.[0] ?? choice);
      expect.soft(read(names), names.join(" ")).toEqual({ ...read(choices), kind: "read" });
    }
  });
});
