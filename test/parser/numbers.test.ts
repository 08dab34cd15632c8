import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { inRange, largeNumber, number, numberList } from "../../src/parser/numbers.js";
import { parseInput } from "../../src/parser/parser.js";
import { wordsOf } from "../../src/parser/words.js";
import { spell } from "../support/english.js";

const parse = (grammar, line) => parseInput(grammar, wordsOf(line));
const billions = fc.integer({ min: -2e9, max: 2e9 });

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = "- - twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const SCALES = Object.entries({ billion: 1e9, million: 1e6, thousand: 1e3, hundred: 100 });

function english(value, hyphen, and) {
  const say = (part) => english(part, hyphen, and);
  if (value < 0) return `minus ${say(-value)}`;
  if (value < 20) return SMALL[value];
  if (value < 100) return TENS[Math.floor(value / 10)] + (value % 10 ? hyphen + SMALL[value % 10] : "");
  const [name, scale] = SCALES.find(([, each]) => value >= each);
  return `${say(Math.floor(value / scale))} ${name}${value % scale ? and + say(value % scale) : ""}`;
}

describe("a number", () => {
  it.each([
    ["+7", 7],
    ["007", 7],
    ["-0", 0],
    ["minus zero", 0],
    ["−１２", -12],
    ["Negative 3", -3],
    ["plus four", 4],
    ["a hundred and one", 101],
    ["twelve hundred", 1200],
  ])("%j is %i", (line, value) => {
    expect(parse(number, line)).toEqual({ ok: true, value });
    expect(parse(largeNumber, line)).toEqual({ ok: true, value });
  });

  it("is read from English", () => {
    const styles = [fc.constantFrom("-", " "), fc.constantFrom(" ", " and ")];
    return fc.assert(
      fc.property(billions, ...styles, (value, hyphen, and) => {
        expect(parse(number, english(value, hyphen, and))).toEqual({ ok: true, value });
      }),
    );
  });

  it.each([
    ...["2.5", "2,5", ".5", "8.192", "1e3", "0x10", "5²", "½", "3-2", "--5", "- 5", "5%", "1,00", "1,2345"],
    ...["0,500", "1,000 000", "50 60", "minus -3", "minus", "a", "twenty ten", "one thousand twelve hundred"],
    ...["9007199254740993", "Infinity", "constructor", ""],
  ])("%j is not one", (line) => {
    expect(parse(number, line).ok).toBe(false);
    expect(parse(largeNumber, line).ok).toBe(false);
  });

  it("may have thousands separators only when it stands alone", () => {
    expect(parse(largeNumber, "1.000.000").value).toBe(1e6);
    return fc.assert(
      fc.property(billions, fc.constantFrom(",", " ", "\u202f", "’", "_"), (value, mark) => {
        const line = value.toLocaleString("en").replaceAll(",", mark);
        expect(parse(largeNumber, line)).toEqual({ ok: true, value });
        expect(parse(number, line).ok).toBe(Math.abs(value) < 1000);
      }),
    );
  });

  it("is held within its limits, both included", () => {
    const results = ["0", "1", "9", "10"].map((line) => parse(inRange(number, 1, 9), line).ok);
    expect(results).toEqual([false, true, true, false]);
  });
});

describe("a list", () => {
  const list = numberList(number);

  it("takes any usual separator and brackets", () => {
    return fc.assert(
      fc.property(
        fc.array(fc.integer({ min: -99, max: 99 }), { minLength: 1 }),
        fc.constantFrom(" ", ",", ", ", " , ", ";", "; ", " | ", "/", " and ", "，", "、", "\n"),
        fc.constantFrom(["", ""], "[]", "()", "{}", "<>", "“”", "［］"),
        (value, separator, [open, close]) => {
          expect(parse(list, open + value.join(separator) + close)).toEqual({ ok: true, value });
        },
      ),
    );
  });

  it.each([
    ["100,200,300", [100, 200, 300]],
    ["[3,2,100]", [3, 2, 100]],
    ["1, 500", [1, 500]],
    ["1000,500", [1000, 500]],
    ["three two zero minus one", [3, 2, 0, -1]],
  ])("%j is %j", (line, value) => {
    expect(parse(list, line)).toEqual({ ok: true, value });
  });

  it.each(["1,500", "1,000,000", "1,000,2,000", "3 1,500", "[1,500, 2]", "2 1,234,567"])(
    "%j could hold thousands, and is refused",
    (line) => {
      expect(spell(parse(list, line).failure.problem([line]))).toContain("one number or several");
    },
  );
});
