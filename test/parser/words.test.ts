import { describe, expect, it } from "vitest";
import { completions } from "../../src/parser/complete.js";
import { number } from "../../src/parser/numbers.js";
import { alt, parseInput } from "../../src/parser/parser.js";
import { match, oneOf, phrase, skipping, wordsOf } from "../../src/parser/words.js";

describe("words", () => {
  it.each([
    ["  go \u00a0 left\t", ["go", "left"]],
    ["`up 3`", ["up", "3"]],
    ["le\u200bft\ufeff", ["left"]],
    ["ｕｐ　３", ["up", "3"]],
    ["4️⃣", ["4"]],
    ["−1 –2 —3 ➖4", ["-1", "-2", "-3", "-4"]],
    ["“it’s”", ['"', "it's", '"']],
    ["[3,-2]", ["[", "3", ",", "-2", "]"]],
    ["<@!12> @ann.lee.", ["<@!12>", "@ann.lee", "."]],
    ["2.5 .5 1e3 3-2 5²", ["2.5", ".5", "1e3", "3-2", "5²"]],
    ["so…5", ["so", ".", ".", ".", "5"]],
  ])("%j is %j", (line, words) => {
    expect(wordsOf(line).map(({ text }) => text)).toEqual(words);
  });

  it("go back together as they were spaced", () => {
    expect(phrase(wordsOf("to  1,000, 2").slice(1))).toBe("1,000, 2");
  });

  it("match in any case and by any synonym, giving the first name", () => {
    for (const line of ["quit", "QUIT", "Stop"]) {
      expect(parseInput(match("quit", "stop"), wordsOf(line))).toEqual({ ok: true, value: "quit" });
    }
    expect(parseInput(match("quit"), wordsOf("quite")).ok).toBe(false);
  });
});

describe("completions", () => {
  const grammar = alt(
    match("start", "begin")
      .andThen(skipping("the"))
      .andThen(oneOf(["small", "large"])),
    match("show"),
    match("drop").andThen(number),
    match("secret").hidden(),
  );

  it.each([
    ["", ["start", "show", "drop"]],
    ["S", ["start", "show"]],
    ["start", ["start small", "start large"]],
    ["begin  the l", ["begin the large"]],
    ["start small", []],
    ["drop", []],
    ["nonsense s", []],
  ])("of %j are %j", (typed, lines) => {
    expect(completions(grammar, typed)).toEqual(lines);
  });
});
