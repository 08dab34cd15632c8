import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { nearest, playerName, readWith } from "../../src/commands/reading.js";
import { completions } from "../../src/parser/complete.js";
import { inRange, largeNumber, number, numberList } from "../../src/parser/numbers.js";
import { alt } from "../../src/parser/parser.js";
import { match } from "../../src/parser/words.js";
import { markdown, spell } from "../support/english.js";

const grammar = alt(
  match("show"),
  match("drop").andThen(inRange(number, 1, 7).label(["a column"])),
  match("start").andThen(numberList(number)),
  match("challenge").andThen(playerName),
  largeNumber,
);

describe("reading a line", () => {
  it.each(["DROP 4", " drop  four! ", "“drop 4”", "`drop 4`.", "**drop +04**", "drop ４?"])(
    "forgives %j",
    (line) => {
      expect(readWith(grammar, line)).toEqual({ kind: "read", command: 4 });
    },
  );

  it.each([
    ["<@12>", "12"],
    ["<@!12>", "12"],
    ["@Ben", "@ben"],
  ])("takes %j for a player", (name, command) => {
    expect(readWith(grammar, `challenge ${name}`)).toEqual({ kind: "read", command });
  });

  it.each([
    [
      "dorp 4",
      "I don't understand `dorp` here. Did you mean `drop`? I expected `show`, `drop`, `start`, `challenge` or a number.",
    ],
    ["drop", "Something is missing. Add a column."],
    ["drop minus", "Something is missing. Add a number."],
    ["drop a lot", "I don't understand `a` here. I expected a column."],
    ["drop 4 5", "I don't understand `5` here. Try again without it."],
    ["drop 2.5", "I can't read `2.5` as a whole number. I expected a column."],
    ["drop twenty one", "`twenty one` is out of range. It must be from 1 to 7. I expected a column."],
    ["2,5", "I can't read `2,5` as a whole number. I expected a number."],
  ])("explains %j", (line, why) => {
    expect(spell(readWith(grammar, line).why)).toBe(why);
  });

  it("reads or refuses any text, and repeats it only as code", () => {
    const scraps = fc.constantFrom(
      ..."drop start challenge minus a hundred 1 000 -5 , . [ ] ` ` @everyone <@1> https://x.y ** \n".split(
        " ",
      ),
    );
    const lines = fc.oneof(
      fc.string({ unit: "binary", maxLength: 200 }),
      fc.tuple(fc.array(scraps), fc.constantFrom("", " ")).map(([parts, gap]) => parts.join(gap)),
    );
    return fc.assert(
      fc.property(lines, (line) => {
        expect(completions(grammar, line).length).toBeLessThan(10);
        const reading = readWith(grammar, line);
        if (reading.kind === "read") return;
        expect(markdown(reading.why).replace(/`[^`\n]{1,50}`/g, "")).toMatch(/^([\w ,.:?'"-]|@name)+$/);
      }),
      { numRuns: 2000 },
    );
  });
});

describe("nearest", () => {
  it.each([
    ["STRAT", "start"],
    ["shw", "show"],
    ["upp", "up"],
    ["5", undefined],
    ["banana", undefined],
  ])("to %j is %j", (typed, word) => {
    expect(nearest(typed, ["start", "show", "up"])).toBe(word);
  });
});
