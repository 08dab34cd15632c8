import { describe, expect, it } from "vitest";
import { guess } from "../../src/commands/guess.js";
import { spell } from "../support/english.js";
import { openGame, PRIVATE_NOTE } from "../support/one-game.js";
import { ANN, openParlour } from "../support/parlour.js";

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
    ["higher", ["Higher!", "too low", "its higher", "its bigger", "nope too low", "no, my number is higher"]],
    [
      "higher",
      ["go up", "not enough", "a bit more", "you're way too low", "higher than that", "that’s too small lol"],
    ],
    ["lower", ["too high", "its too high", "it's smaller", "your guess is too big", "nah lower please"]],
    ["lower than 50", ["no its less than fifty"]],
    ["correct", ["yes", "that's it", "yep thats it", "you got it!", "that's right", "it is correct"]],
    ["quit", ["give up", "stop"]],
  ])("reads %j however it is typed", (clean, lines) => {
    expect(read(clean).kind).toBe("read");
    for (const line of lines) expect(read(line), line).toEqual(read(clean));
  });

  it.each([
    ["2.5", "I can't read `2.5` as a whole number. I expected a number from 0 to 16384."],
    ["2,5", "`2,5`"],
    ["8.192", "`8.192`"],
    ["1e3", "`1e3`"],
    ["8k", "`8k`"],
    ["not 50", "`not`"],
    ["under 50", "`under`"],
    ["50 or 60", "`or`"],
    ["high", "`high`"],
    ["start lair", "Did you mean `liar`?"],
    ["start 100", "Add a range such as 1 to 100"],
    ["start 1 to 2,000,000,000", "`2,000,000,000` is out of range"],
    ["start 1-2000000000", "out of range"],
    ["start 1 to 9 in 0 tries", "from 1 to 100"],
    ["start reverse in 5 tries", "`in`"],
  ])("refuses %j", (line, why) => {
    expect(spell(read(line).why)).toContain(why);
  });

  const reading = async (start, line) => (await openGame("guess")).typeAll([start, line]);

  it.each([
    "not higher",
    "not too high",
    "your guess is higher",
    "my number is too high",
    "its high",
    "no correct",
    "higher lower",
  ])("does not guess at which way %j points", async (line) =>
    expect(await reading("start reverse", line)).toMatchObject(PRIVATE_NOTE),
  );

  it("shows a backwards range the right way round, even the usual one", async () =>
    expect((await reading("start", "start reverse 100 to 1")).plain).toContain(
      "/guess start reverse 1 to 100",
    ));

  it("asks plainly which way for a `no` that may deny", async () =>
    expect((await reading("start reverse", "no, no higher than 50")).plain).toBe(
      "I am not sure what `no higher than 50` means. Just say `higher` or `lower`.",
    ));

  it.each(["its banana", "its", "nope", "its 2.5", "1e3", "maybe banana", "its 73", "banana"])(
    "offers answers and no number for %j while the bot is guessing",
    async (line) => {
      const { board, plain } = await reading("start reverse", line);
      expect([board, plain]).toEqual([false, expect.stringMatching(/higher.*lower/)]);
      expect(plain).not.toMatch(/a number|whole number/);
    },
  );

  it.each(["its banana", "nope", "its too", "banana"])(
    "offers a number and no answer for %j otherwise",
    async (line) => {
      const { plain } = await reading("start 1 to 9", line);
      expect(plain).toContain("a number from 1 to 9");
      expect(plain).not.toMatch(/high|low|correct|undo/);
    },
  );

  it("suggests whole lines, and answers only while the bot is guessing", async () => {
    const parlour = await openParlour();
    expect(await parlour.suggest(ANN, "guess start")).toEqual([
      "guess start daily",
      "guess start liar",
      "guess start reverse",
      "guess start 1 to 100 in 7 tries",
    ]);
    expect(await parlour.suggest(ANN, "guess h")).toEqual([]);
    await parlour.type(ANN, "guess start reverse");
    expect(await parlour.suggest(ANN, "guess h")).toEqual(["guess higher"]);
  });
});
