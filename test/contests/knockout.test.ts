import { describe, expect, it } from "vitest";
import { seeded } from "../../src/kit/random.js";
import {
  championOf,
  knockoutSchema,
  scoreKnockout,
  startKnockout,
  withdrawFromKnockout,
} from "../../src/modes/tournament/knockout.js";

const FIELDS = Array.from({ length: 63 }, (_, index) => index + 2);
const [FIRST, SECOND, DRAW, LAPSE] = [{ winner: 0 }, { winner: 1 }, {}, { noResult: true }];

const unrated = (field, lot = 1) => startKnockout(Array(field).fill(undefined), lot);
const pairs = ({ games }) => games.map(({ sides }) => sides);
/** The entrants who are through to a round in which their opponent is not yet known. */
const awaitingOpponent = ({ bracket, withdrawn }) =>
  bracket.filter(
    (entrant, place) =>
      entrant !== null &&
      place > 1 &&
      bracket.indexOf(entrant) === place &&
      bracket[place ^ 1] === null &&
      !withdrawn.includes(entrant),
  );
const after = (knockout, ...verdicts) =>
  verdicts.reduce((each, verdict) => scoreKnockout(each, each.games[0].number, verdict), knockout);

describe("the bracket", () => {
  it("is the standard one", () => {
    expect(pairs(unrated(8))).toEqual([
      [0, 7],
      [3, 4],
      [1, 6],
      [2, 5],
    ]);
  });

  it("goes by rating, and then by order of joining, with the unrated last", () => {
    expect(pairs(startKnockout([undefined, 1200, 1600, 1200], 1))).toEqual([
      [2, 0],
      [1, 3],
    ]);
  });

  it("starts a tie between two who both had byes", () => {
    expect(pairs(unrated(5))).toEqual([
      [3, 4],
      [1, 2],
    ]);
    expect(awaitingOpponent(unrated(5))).toEqual([0]);
  });

  it("keeps the best two apart until the final, in every field", () => {
    for (const field of FIELDS) {
      let knockout = unrated(field);
      let last;
      while (knockout.games.length > 0) {
        last = knockout.games[0].sides;
        knockout = after(knockout, last[0] < last[1] ? FIRST : SECOND);
      }
      expect([last.toSorted(), championOf(knockout), knockout.paired]).toEqual([[0, 1], 0, 2 * (field - 1)]);
    }
  });
});

describe("a tie", () => {
  it.each([
    [[FIRST], undefined],
    [[FIRST, SECOND], 0],
    [[DRAW, FIRST], 1],
    [[SECOND, LAPSE, DRAW], 1],
    [[FIRST, FIRST], undefined],
    [[DRAW, DRAW], undefined],
  ])("after %j goes to %s", (verdicts, champion) => {
    expect(championOf(after(unrated(2), ...verdicts))).toBe(champion);
  });

  it("has a decider whose sides go by lot, outlast a lapse, and give a draw to the second", () => {
    const starters = Array.from({ length: 200 }, (_, lot) => {
      const level = after(unrated(2, lot), FIRST, FIRST);
      const [sides] = pairs(level);
      expect(championOf(after(level, FIRST))).toBe(sides[0]);
      expect(championOf(after(level, LAPSE, DRAW))).toBe(sides[1]);
      return sides[0];
    });
    expect(starters.filter(Boolean).length).toSatisfy((count) => count > 75 && count < 125);
  });

  it("counts a result once", () => {
    const once = scoreKnockout(unrated(2), 0, FIRST);
    expect(scoreKnockout(once, 0, FIRST)).toEqual(once);
  });
});

it.each([0, 0.1, 0.6])(
  "every field ends with one champion, and nobody in two games, if %d of events are drop-outs",
  (dropOuts) => {
    for (const field of FIELDS) {
      const random = seeded(field, dropOuts);
      const ratings = Array.from({ length: field }, () => [undefined, 1400, 1500, 1600][random.int(0, 3)]);
      let knockout = startKnockout(ratings, field);
      const sidesByNumber = new Map();
      while (championOf(knockout) === undefined) {
        const stillIn = [...pairs(knockout).flat(), ...awaitingOpponent(knockout)];
        expect(new Set([...stillIn, ...knockout.withdrawn]).size).toBe(
          stillIn.length + knockout.withdrawn.length,
        );
        expect(
          knockout.games.filter(({ number, sides }) => (sidesByNumber.get(number) ?? sides) !== sides),
        ).toEqual([]);
        for (const { number, sides } of knockout.games) sidesByNumber.set(number, sides);
        const { number } = random.pick(knockout.games);
        knockout =
          random.fraction() < dropOuts
            ? withdrawFromKnockout(knockout, random.int(0, field - 1))
            : scoreKnockout(knockout, number, random.pick([FIRST, SECOND, DRAW, LAPSE]));
      }
      expect([knockout.games, awaitingOpponent(knockout)]).toEqual([[], []]);
      expect(knockout.withdrawn).not.toContain(championOf(knockout));
      expect(knockoutSchema.parse(JSON.parse(JSON.stringify(knockout)))).toEqual(knockout);
    }
  },
);
