import { describe, expect, it } from "vitest";
import { games } from "../../src/commands/index.js";
import { DAY, HOUR } from "../../src/kit/time.js";
import { languageId } from "../../src/locales/language.js";
import { StillClock } from "../support/discord/clock.js";
import { ANN, BEN, openParlour } from "../support/parlour.js";
import { cellsOn, playDaily, solveOnPar, stats } from "../support/playing.js";
import { rememberingWorkers as workers } from "./fortnight/solving.js";

const DAILIES = games.flatMap(({ game, help }) =>
  help.dailyLine
    ? { game: game.name, daily: `${game.name} ${help.dailyLine}`, quit: `${game.name} ${help.quitLine}` }
    : [],
);
const REAL = "This is your real attempt";

/** 14 January is still today in the far west until 12:00 UTC on the 15th. */
const openAt = (hour) => openParlour({ workers, clock: new StillClock(Date.UTC(2030, 0, 15, hour)) });

/** Starts as a script, so that the adventure does not offer its lesson first. */
const begin = (parlour, line) => parlour.type(ANN, line, { scripted: true });

describe.each(DAILIES)("a past daily of $game", ({ game, daily, quit }) => {
  it("is practice, and leaves the real attempt and the records alone", async () => {
    const parlour = await openAt(13);
    const real = await begin(parlour, daily);
    const records = async () => {
      const { [`player:${ANN}`]: row, ...others } = await parlour.rows();
      const { dailies, lastDate } = JSON.parse(row);
      return [dailies, lastDate, Object.entries(others).filter(([key]) => !/^(daily|board):/.test(key))];
    };
    const before = await records();
    const past = await parlour.type(ANN, `${daily} yesterday`);
    expect(past.says).toMatch(/2030-01-14.*Practice/s);
    expect(past.private).toBe(true);
    expect((await parlour.type(ANN, daily)).stamp).toEqual(real.stamp);
    expect((await parlour.type(ANN, `${game} daily 2030-01-14`)).stamp).toEqual(past.stamp);
    const over = await parlour.type(ANN, quit, { scripted: true });
    expect((await parlour.pick(ANN, over, "Same game, the day before")).says).toMatch(
      /2030-01-13.*Practice/s,
    );
    expect(await records()).toEqual(before);
    expect((await parlour.type(ANN, daily)).stamp).toEqual(real.stamp);
  });

  it("is suggested", async () => {
    expect(await (await openAt(13)).suggest(ANN, `${daily} y`)).toEqual([`${daily} yesterday`]);
  });
});

describe("a past daily", () => {
  it("is that date's board, earns nothing, and does not stand in the way of today's", async () => {
    const parlour = await openAt(13);
    const original = await parlour.type(BEN, "pinch start daily");
    await parlour.pass(DAY);
    const past = await parlour.type(ANN, "pinch start daily yesterday");
    expect(cellsOn(past)).toEqual(cellsOn(original));
    await parlour.type(ANN, "pinch up 1");
    expect((await parlour.type(ANN, "pinch start daily")).says).toMatch(/^(?!.*Practice).*2030-01-16/s);
    const resumed = await parlour.type(ANN, "pinch start daily yesterday");
    expect((await solveOnPar(parlour, ANN, resumed)).says).toMatch(/Solved.*Practice/s);
    expect(await stats(parlour, ANN)).not.toMatch(/1 won|streak: 1/);
  });

  it("resumes the real attempt at that date, which still counts", async () => {
    const parlour = await openAt(13);
    const real = await parlour.type(ANN, "pinch start daily");
    await parlour.pass(DAY);
    const resumed = await parlour.type(ANN, "pinch start daily yesterday");
    expect(resumed.stamp).toEqual(real.stamp);
    expect((await solveOnPar(parlour, ANN, resumed)).says).toContain("+10 points");
  });

  it.each([
    ["2030-01-16", /2030-01-16 is not out yet/],
    ["tomorrow", /2030-01-16 is not out yet/],
    ["2029-02-30", /2029-02-30.* is not a date/],
    ["2029-13-01", /2029-13-01.* is not a date/],
    ["14/1/2030", /14\/1\/2030.* is not a date/],
    ["2029-01-14", /2029-01-14.* is too long ago.*2029-01-15/],
    ["0001-01-01", /0001-01-01.* is too long ago/],
  ])("is refused for %s", async (date, why) => {
    const parlour = await openAt(13);
    const refusal = await parlour.type(ANN, `pinch start daily ${date}`);
    expect(refusal.says).toMatch(why);
    expect((await parlour.press(ANN, refusal, "Yesterday's daily")).says).toContain("2030-01-14");
  });

  it.each([
    ["de", "gestern"],
    ["es", "ayer"],
    ["fr", "hier"],
    ["pt-BR", "ontem"],
    ["ru", "вчера"],
  ])("can be asked for in %s", async (tag, word) => {
    const parlour = await openAt(13);
    const english = await parlour.type(ANN, "pinch start daily yesterday");
    const board = await parlour.type(ANN, `pinch start daily ${word}`, {
      languages: { player: languageId(tag) },
    });
    expect(board.stamp).toEqual(english.stamp);
  });
});

describe("a date that is still today further west", () => {
  it("opens the real attempt, beside today's", async () => {
    const parlour = await openAt(5);
    const today = await parlour.type(ANN, "pinch start daily");
    const earlier = await parlour.type(ANN, "pinch start daily yesterday");
    expect(earlier.says).toContain(REAL);
    expect((await parlour.type(ANN, "pinch start daily")).stamp).toEqual(today.stamp);
    await parlour.type(ANN, "pinch start daily yesterday");
    expect((await solveOnPar(parlour, ANN, earlier)).says).toContain("+10 points");
    expect((await parlour.type(ANN, "pinch start daily yesterday")).says).toContain("Practice");
    await parlour.type(ANN, "parlour me timezone UTC-11");
    expect((await playDaily(parlour, ANN)).says).toMatch(/2030-01-15.*streak: 2 days/s);
  });

  it("is still the date that opens when a newcomer skips the adventure's lesson", async () => {
    const parlour = await openAt(5);
    const offer = await parlour.type(ANN, "climb start daily yesterday");
    expect((await parlour.press(ANN, offer, offer.labels.at(-1))).says).toContain("2030-01-14");
  });

  it.each([false, true])(
    "cannot be studied and then played in another zone (forget: %s)",
    async (forgets) => {
      const parlour = await openAt(5);
      await parlour.type(ANN, "pinch start daily yesterday");
      await parlour.type(ANN, "pinch quit", { scripted: true });
      if (forgets) await parlour.press(ANN, await parlour.type(ANN, "parlour forget"), "Forget me");
      await parlour.pass(HOUR);
      await parlour.type(ANN, "parlour me timezone UTC-11");
      expect((await playDaily(parlour, ANN)).says).toMatch(/2030-01-14.*Practice/s);
    },
  );
});

describe.each(DAILIES.filter(({ game }) => game !== "guess"))(
  "a hint on the daily of $game",
  ({ game, daily }) => {
    const QUESTION = "Take a hint?";
    const ADVICE = /(up|down) at \d|column \d|`$/;
    const hint = async (parlour, more) => (await parlour.final(parlour.type(ANN, `${game} hint`, more))).says;

    it("is priced on the board, and asked about until the player agrees", async () => {
      const parlour = await openAt(13);
      const board = await begin(parlour, daily);
      expect(board.says).toContain("A hint cuts your points from 10 to 3.");
      expect(await hint(parlour)).toContain(QUESTION);
      const question = await parlour.final(parlour.press(ANN, board, "Hint"));
      expect(question.says).not.toMatch(ADVICE);
      expect((await parlour.final(parlour.press(ANN, question, "Yes, show a hint"))).says).toMatch(ADVICE);
      expect(await hint(parlour)).toMatch(ADVICE);
    });

    it("is given at once to a script, and in practice", async () => {
      const parlour = await openAt(13);
      await begin(parlour, daily);
      expect(await hint(parlour, { scripted: true })).toMatch(ADVICE);
      expect((await parlour.type(ANN, `${daily} yesterday`)).says).not.toContain("A hint cuts");
      expect(await hint(parlour)).toMatch(ADVICE);
    });
  },
);

it("a hint that is declined costs nothing", async () => {
  const parlour = await openAt(13);
  await parlour.type(ANN, "pinch start daily");
  const board = await parlour.press(ANN, await parlour.type(ANN, "pinch hint"), "Keep playing");
  expect((await solveOnPar(parlour, ANN, board)).says).toContain("+10 points");
});

it("a Connect Four daily says that one wrong column ends it", async () => {
  expect((await (await openAt(13)).type(ANN, "connect4 puzzle daily")).says).toContain(
    "One wrong column ends",
  );
});
