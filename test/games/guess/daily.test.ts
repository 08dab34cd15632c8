import { describe, expect, it } from "vitest";
import { dailyRange, newDaily, stillPossible } from "../../../src/games/guess/daily.js";
import { guessGame } from "../../../src/games/guess/game.js";
import { LAST_LIE, MOST_GRADED } from "../../../src/games/guess/grades.js";
import { sizeOf } from "../../../src/games/guess/range.js";
import { seeded } from "../../../src/kit/random.js";
import { dayOf } from "../../../src/kit/time.js";
import { StillClock } from "../../support/discord/clock.js";
import { openGame } from "../../support/one-game.js";
import { ANN, BEN } from "../../support/parlour.js";

const MONDAY = dayOf(Date.UTC(2027, 0, 4));
const RANGE = dailyRange(dayOf(new StillClock().now()));
const mean = (values) => values.reduce((total, value) => total + value) / values.length;
const valuesIn = ({ low, high }) => Array.from({ length: high - low + 1 }, (_, index) => low + index);
const casesIn = (range) =>
  valuesIn(range).flatMap((secret) =>
    valuesIn({ low: 1, high: LAST_LIE }).map((lieAt) => ({ secret, lieAt })),
  );
const saysTooLow = ({ secret, lieAt }, guess, turn) => guess < secret !== (turn === lieAt);

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.get(keyOf(item))?.push(item) ?? groups.set(keyOf(item), [item]);
  return groups;
}

/**
 * A perfect reasoner that shares no code with the grades. It lists every secret and lie that fits the answers, and
 * tries every guess to find those that take the fewest tries in total.
 */
const plans = new Map();
function plan(cases, turn) {
  const secrets = groupBy(cases, ({ secret }) => secret);
  const key = `${turn}:${[...secrets.values()].map(({ length }) => length).join("")}`;
  if (!plans.has(key)) {
    const totals = [...secrets.keys()].map((guess) => {
      const missed = cases.filter(({ secret }) => secret !== guess);
      const answers = [...groupBy(missed, (each) => saysTooLow(each, guess, turn)).values()];
      return answers.reduce((total, rest) => total + plan(rest, turn + 1).total, cases.length);
    });
    const total = Math.min(...totals);
    plans.set(key, { total, best: totals.flatMap((each, index) => (each === total ? index : [])) });
  }
  return plans.get(key);
}

const random = seeded("guess daily test");

function reasoner(hunt) {
  const fits = (each) =>
    hunt.guesses.every(
      (guess, index) =>
        guess !== each.secret && saysTooLow(each, guess, index + 1) === saysTooLow(hunt, guess, index + 1),
    );
  const cases = casesIn(hunt.range).filter(fits);
  const secrets = [...new Set(cases.map(({ secret }) => secret))];
  return secrets[random.pick(plan(cases, hunt.guesses.length + 1).best)];
}

/** Plays a whole daily with that secret and lie, and returns its penalties and tries. */
function play(range, hidden, choose) {
  let hunt = { ...newDaily(range), ...hidden, players: [ANN] };
  while (!guessGame.status(hunt).ranking) hunt = { ...hunt, guesses: [...hunt.guesses, choose(hunt)] };
  return { penalties: guessGame.status(hunt).overPar, tries: hunt.guesses.length };
}

describe("the score", () => {
  const range = { low: 1, high: 30 };

  it("is full for a perfect reasoner, whatever the secret and the lie, and however long that takes", () => {
    const games = casesIn(range).map((hidden) => play(range, hidden, reasoner));
    expect(new Set(games.map(({ penalties }) => penalties))).toEqual(new Set([0]));
    const tries = games.map((game) => game.tries);
    expect([Math.min(...tries), Math.max(...tries) > 6]).toEqual([1, true]);
  });

  it("grades a first guess the same whether it is right or wrong, so luck never beats reasoning", () => {
    const lucky = valuesIn(range).map((secret) => play(range, { secret, lieAt: 1 }, () => secret).penalties);
    const unlucky = valuesIn(range).map((first) => {
      const hidden = { secret: (first % range.high) + 1, lieAt: 3 };
      return play(range, hidden, (hunt) => (hunt.guesses.length > 0 ? reasoner(hunt) : first)).penalties;
    });
    expect(lucky).toEqual(unlucky);
    expect([lucky[0], lucky[14], lucky[29]]).toEqual([2, 0, 2]);
  });

  it("penalises ignoring the lie in a Sunday's range, and guessing at random far more", () => {
    const trusting = (hunt) => {
      const all = stillPossible(hunt);
      const clean = all.filter(({ needsLie }) => !needsLie);
      const group = clean.length > 0 ? clean : all;
      return group[Math.floor(group.length / 2)].value;
    };
    const wild = (hunt) => random.pick(stillPossible(hunt)).value;
    const sunday = { low: 1, high: MOST_GRADED };
    const average = (choose) => mean(casesIn(sunday).map((hidden) => play(sunday, hidden, choose).penalties));
    expect(average(trusting)).toBeGreaterThan(0.2);
    expect(average(wild)).toBeGreaterThan(average(trusting) + 4);
  });
});

it("has a range that grows from Monday to Sunday, and changes from week to week", () => {
  const weeks = Array.from({ length: 100 }, (_, week) =>
    valuesIn({ low: 0, high: 6 }).map((day) => dailyRange(MONDAY + 7 * week + day)),
  );
  for (const sizes of weeks.map((week) => week.map(sizeOf))) {
    expect(sizes).toEqual([...new Set(sizes)].sort((a, b) => a - b));
    expect(sizes[6]).toBeLessThanOrEqual(MOST_GRADED);
  }
  expect(new Set(weeks.map(([monday]) => JSON.stringify(monday))).size).toBeGreaterThan(60);
});

describe("/guess start daily", () => {
  const offered = ({ menus }) => menus.flatMap(({ options }) => options.map(({ label }) => Number(label)));
  const seededGame = () => {
    let seed = 0;
    return openGame("guess", { seed: () => seed++ });
  };
  async function finish(game, player) {
    let board = await game.type("start daily", player);
    while (!board.says.includes("YOU WIN")) board = await game.type(offered(board)[0], player);
    return board;
  }

  it("is private, and offers every number of the day's range", async () => {
    const board = await (await seededGame()).type("start daily");
    expect(board.private).toBe(true);
    expect(offered(board)).toEqual(valuesIn(RANGE));
  });

  it("gives each player a secret of their own, which the date does not decide", async () => {
    const game = await seededGame();
    const secrets = new Set();
    for (let player = 2000; player < 2012; player++) {
      await game.typeAll(["start daily", RANGE.low], `${player}`);
      if (!game.last.says.includes("YOU WIN")) await game.type("quit", `${player}`);
      secrets.add(/The number was (\d+)/.exec(game.last.plain)[1]);
    }
    expect(secrets.size).toBeGreaterThan(7);
    expect((await game.typeAll(["start daily", "quit"])).plain).not.toContain("The number was");
  });

  it("refuses a double tap or a number out of range, for free", async () => {
    const game = await seededGame();
    const before = await game.typeAll(["start daily", RANGE.low]);
    expect(before.plain).toContain(`${RANGE.low} was a bad guess`);
    expect((await game.type(RANGE.low)).plain).toContain("already ruled out");
    expect((await game.type(100)).plain).toContain("out of range");
    expect((await game.type("show")).plain).toBe(before.plain);
  });

  it("leaves the channel's own game alone", async () => {
    const game = await seededGame();
    await game.typeAll(["start", 8192], BEN);
    await finish(game, ANN);
    expect((await game.type("show", BEN)).plain).toContain("15 tries left");
  });

  it("is shared without a guess or an answer, and ranked by penalties", async () => {
    const game = await seededGame();
    const [, penalties] = /(\d+) penalt/.exec((await finish(game, ANN)).plain);
    const shared = await game.press("Share");
    expect(shared.private).toBe(false);
    expect(shared.says).toMatch(
      /^.*\n.*daily.*\n[✅🔸❌]+ \d+ penalt(y|ies)\nGood guesses: \d+ of \d+\n\+\d+ points/u,
    );
    await game.parlour.host.idle();
    expect((await game.parlour.type(BEN, "parlour today")).says).toContain(`<@${ANN}> · ${penalties} penalt`);
  });
});
