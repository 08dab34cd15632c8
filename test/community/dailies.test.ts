import { describe, expect, it } from "vitest";
import { DAY, MINUTE } from "../../src/kit/time.js";
import { StillClock } from "../support/discord/clock.js";
import { ANN, BEN, openParlour } from "../support/parlour.js";
import { ELSEWHERE, solvePinch, stats, winDaily } from "../support/playing.js";
import { savedGames } from "../support/rows.js";

const DAILIES = ["pinch start daily", "connect4 puzzle daily", "climb start daily now", "guess start daily"];
const DM = { channel: "700", server: undefined };

describe("a daily", () => {
  const nearMidnight = async () => openParlour({ clock: new StillClock(Date.UTC(2030, 0, 15, 23, 59)) });

  it("counts the first attempt only, wherever it is made", async () => {
    const parlour = await nearMidnight();
    expect((await parlour.type(ANN, "pinch start daily")).private).toBe(true);
    expect((await solvePinch(parlour, ANN)).says).toContain("Daily streak: 1 day");
    const second = await winDaily(parlour, ANN, ELSEWHERE);
    expect(second.says).toContain("Practice");
    expect((await parlour.press(ANN, second, "Share", ELSEWHERE)).says).toContain("Practice");
    expect(await stats(parlour, ANN, ELSEWHERE)).not.toContain("1 won");
    expect(await stats(parlour, ANN, ELSEWHERE)).toContain("Daily streak: 1 day");
  });

  it("belongs to the day on which it was begun, and its streak follows the UTC day", async () => {
    const parlour = await nearMidnight();
    await parlour.type(ANN, "pinch start daily");
    await parlour.pass(MINUTE);
    expect((await solvePinch(parlour, ANN)).says).toContain("streak: 1 day");
    expect((await winDaily(parlour, ANN)).says).toContain("streak: 2 days");
    await parlour.pass(2 * DAY - 1);
    expect(await stats(parlour, ANN)).toContain("streak: 2 days");
    await parlour.pass(1);
    expect(await stats(parlour, ANN)).toContain("streak: 0 days (best 2)");
  });

  it("cannot be saved up to mend a streak later", async () => {
    const parlour = await nearMidnight();
    await parlour.type(ANN, "pinch start daily");
    await parlour.pass(DAY + MINUTE);
    expect((await solvePinch(parlour, ANN)).says).not.toContain("Daily streak");
  });

  it("is not swept away by another start until its day is over, and is shared once", async () => {
    const parlour = await nearMidnight();
    const daily = await parlour.type(ANN, "pinch start daily");
    expect((await parlour.type(ANN, "pinch start easy")).private).toBe(false);
    expect((await parlour.type(ANN, "pinch start daily")).stamp).toEqual(daily.stamp);
    await parlour.pass(MINUTE);
    const won = await winDaily(parlour, ANN);
    expect(won.stamp.session).not.toBe(daily.stamp.session);
    expect((await parlour.press(ANN, won, "Share")).private).toBe(false);
    expect((await parlour.press(ANN, won, "Share")).says).toContain("already shared");
  });
});

describe("a daily belongs to its player", () => {
  it.each(DAILIES)(
    "so `%s` resumes it in any channel, where typed lines and its buttons then reach it",
    async (line) => {
      const parlour = await openParlour();
      const show = `${line.split(" ")[0]} show`;
      const begun = await parlour.type(ANN, line);
      expect(await parlour.type(ANN, line, DM)).toMatchObject({ stamp: begun.stamp, private: true });
      expect((await parlour.type(ANN, show, DM)).stamp).toEqual(begun.stamp);
      expect((await parlour.type(ANN, show)).board).toBe(false);
      expect((await parlour.type(BEN, show, { press: { stamp: begun.stamp } })).board).toBe(false);
      expect((await parlour.type(ANN, show, { press: { stamp: begun.stamp } })).stamp).toEqual(begun.stamp);
      expect((await parlour.type(ANN, show)).stamp).toEqual(begun.stamp);
    },
  );

  it("so 200 other games in its channel do not evict it", async () => {
    const parlour = await openParlour();
    const daily = await parlour.type(ANN, "pinch start daily");
    for (let index = 0; index < 201; index++) await parlour.type(`${2000 + index}`, "pinch start 1 0");
    expect(await parlour.type(ANN, "pinch show")).toMatchObject({ stamp: daily.stamp, says: daily.says });
  });

  it("so it goes on beside a slow match, and typed lines go to whichever was opened last", async () => {
    const parlour = await openParlour();
    const match = await parlour.match("44", { terms: "slow" });
    const daily = await parlour.type(ANN, "connect4 puzzle daily");
    expect((await parlour.type(ANN, "connect4 show")).stamp).toEqual(daily.stamp);
    await parlour.press(ANN, match, "3");
    expect((await parlour.type(ANN, "connect4 show")).says).toContain("Moves: 443");
    await parlour.press(ANN, await parlour.type(ANN, "connect4 resign"), "Yes");
    expect((await parlour.type(ANN, "connect4 resign")).says).toContain("That game is over");
    expect((await parlour.type(ANN, "connect4 show")).stamp).toEqual(daily.stamp);
  });

  it("so a retry of yesterday's does not sweep it away", async () => {
    const parlour = await openParlour({ clock: new StillClock(Date.UTC(2030, 0, 15, 23, 59)) });
    await parlour.type(ANN, "connect4 puzzle daily");
    const failed = await parlour.type(ANN, "connect4 resign", { scripted: true });
    await parlour.pass(MINUTE);
    const daily = await parlour.type(ANN, "connect4 puzzle daily");
    await parlour.type(ANN, "connect4 retry", { press: { stamp: failed.stamp } });
    expect((await parlour.type(ANN, "connect4 puzzle daily")).stamp).toEqual(daily.stamp);
  });

  it("so neither it nor a match beside it can be reviewed while it is going", async () => {
    const parlour = await openParlour();
    const daily = await parlour.type(ANN, "connect4 puzzle daily");
    await parlour.match("4453");
    for (const moves of ["4453", /Moves: (\d+)/.exec(daily.says)[1]])
      expect((await parlour.final(parlour.type(ANN, `connect4 review ${moves}`))).says).toContain(
        "still playing",
      );
  });

  it("so it leaves the channel's adventure to the others, until its player joins them", async () => {
    const parlour = await openParlour();
    const shared = await parlour.type(ANN, "climb start classic");
    const daily = await parlour.type(ANN, "climb start daily now");
    expect((await parlour.type(ANN, "climb show")).stamp).toEqual(daily.stamp);
    expect((await parlour.type(BEN, "climb show")).stamp).toEqual(shared.stamp);
    const again = await parlour.type(ANN, "climb start classic");
    expect((await parlour.type(ANN, "climb show")).stamp).toEqual(again.stamp);
  });

  it("so it is shared from wherever they are", async () => {
    const parlour = await openParlour();
    await winDaily(parlour, ANN, DM);
    expect(await parlour.type(ANN, "parlour share")).toMatchObject({ private: false });
    expect((await parlour.type(BEN, "parlour share")).says).toContain("no finished daily");
  });

  it("and endless practice leaves only so many rows", async () => {
    const parlour = await openParlour();
    for (let attempt = 0; attempt < 15; attempt++) {
      await parlour.type(ANN, "pinch start daily");
      await parlour.type(ANN, "pinch quit", { scripted: true });
    }
    expect(await savedGames(parlour.store)).toHaveLength(10);
  });
});

describe("a crowd", () => {
  it.each(DAILIES)("of 300 in one channel all get `%s` at once", async (line) => {
    const parlour = await openParlour();
    const boards = await Promise.all(
      Array.from({ length: 300 }, (_, index) => parlour.type(`${2000 + index}`, line)),
    );
    expect(boards.filter(({ board }) => board)).toHaveLength(300);
  });
});

it("a daily won under a clock that ran ahead makes no later day practice, and freezes no streak", async () => {
  const parlour = await openParlour();
  parlour.clock.step(30 * DAY);
  await winDaily(parlour, ANN);
  await parlour.type(ANN, "connect4 puzzle daily");
  parlour.clock.step(-30 * DAY);
  expect((await parlour.type(ANN, "connect4 puzzle daily")).says).toMatch(/^(?!.*Practice).*2030-01-15/s);
  expect((await winDaily(parlour, ANN)).says).toContain("streak: 2 days");
  await parlour.pass(DAY);
  expect((await winDaily(parlour, ANN)).says).toContain("streak: 3 days");
  await parlour.pass(2 * DAY);
  expect((await winDaily(parlour, ANN)).says).toContain("streak: 1 day");
});
