import { describe, expect, it } from "vitest";
import { guess } from "../../src/commands/guess.js";
import { spell } from "../../src/terminal/spell.js";
import { Sitting } from "../support/sitting.js";

const read = (line) => guess.read(line, undefined);

describe("/guess", () => {
  it.each([
    [
      "8192",
      ["8,192", "8 192", "+08192", "８１９２", "`8192`", "“8192”", "8192!", "Is it 8,192?", "hmm…8192"],
    ],
    ["8192", ["I think it’s 8192", "my guess is 8192, please", "eight thousand one hundred and ninety-two"]],
    ["-5", ["−5", "minus five", "how about -5?"]],
    ["start", ["", "START.", "new game", "play again"]],
    [
      "start 1 to 100",
      ["start 1-100", "start 1 – 100", "start 1..100", "start 1 100", "start from one to a hundred"],
    ],
    ["start -5 to 1000", ["start between -5 and 1,000", "start −5 to 1 000"]],
    [
      "start 1 to 100 in 7 tries",
      ["start 1-100 in 7", "start 1 to 100, 7 guesses", "start 1 to 100 with seven tries"],
    ],
    ["start in 5 tries", ["start 5 tries"]],
    ["start liar 1 to 1000", ["liar 1-1000"]],
    ["higher", ["Higher!", "too low"]],
    ["lower", ["too high"]],
    ["quit", ["give up", "stop"]],
  ])("reads %j however it is typed", (clean, lines) => {
    expect(read(clean).kind).toBe("read");
    for (const line of lines) expect(read(line), line).toEqual(read(clean));
  });

  it.each([
    ["2.5", "`2.5` is not a plain whole number. What fits there is a number from 0 to 16384."],
    ["2,5", "`2,5`"],
    ["8.192", "`8.192`"],
    ["1e3", "`1e3`"],
    ["8k", "`8k`"],
    ["not 50", "`not`"],
    ["less than 50", "`than`"],
    ["50 or 60", "`or`"],
    ["high", "`high`"],
    ["start lair", "Did you mean `liar`?"],
    ["start 100", "Add `to`"],
    ["start 1 to 2,000,000,000", "`2,000,000,000` is past the limit"],
    ["start 1-2000000000", "past the limit"],
    ["start 1 to 9 in 0 tries", "from 1 to 100"],
    ["start reverse in 5 tries", "`in`"],
  ])("refuses %j", (line, why) => {
    expect(spell(read(line).why)).toContain(why);
  });

  it("suggests whole lines, and answers only while the bot is guessing", () => {
    const sitting = new Sitting(guess);
    expect(guess.suggest("start", undefined)).toEqual([
      "start liar",
      "start reverse",
      "start 1 to 100 in 7 tries",
    ]);
    expect(guess.suggest("h", undefined)).toEqual([]);
    sitting.type("start reverse");
    expect(guess.suggest("h", sitting.state)).toEqual(["higher"]);
  });
});
