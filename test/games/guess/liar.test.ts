import { describe, expect, it } from "vitest";
import { usualTries } from "../../../src/games/guess/hunt.js";
import { afterAnswer, carefulGuess, suspectsIn } from "../../../src/games/guess/liar.js";

/** The tries that the strategy takes against a referee who lies on try `lieAt`. */
function triesTaken(everyone, secret, lieAt, limit) {
  let suspects = everyone;
  for (let tried = 1; tried <= limit; tried++) {
    const guess = carefulGuess(suspects);
    if (guess === secret) return tried;
    const [truth, lie] = guess < secret ? ["tooLow", "tooHigh"] : ["tooHigh", "tooLow"];
    suspects = afterAnswer(suspects, guess, tried === lieAt ? lie : truth);
  }
  return Infinity;
}

function worstCase(range) {
  const everyone = suspectsIn(range);
  const limit = usualTries("liar", range);
  let worst = 0;
  for (const { value } of everyone) {
    for (let lieAt = 0; lieAt <= limit; lieAt++)
      worst = Math.max(worst, triesTaken(everyone, value, lieAt, limit));
  }
  return worst;
}

describe("the careful strategy", () => {
  it.each([
    [100, 10],
    [1000, 14],
  ])("finds every secret of %i, wherever the lie falls, in %i tries", (high, tries) => {
    expect(worstCase({ low: 1, high })).toBe(tries);
    expect(usualTries("liar", { low: 1, high })).toBe(tries + 2);
  });

  it("has exactly two tries to spare on small ranges too", () => {
    for (let high = -5; high < 35; high++) {
      expect(worstCase({ low: -5, high })).toBe(usualTries("liar", { low: -5, high }) - 2);
    }
  });
});
