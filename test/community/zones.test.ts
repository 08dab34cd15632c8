import { describe, expect, it } from "vitest";
import { HOUR } from "../../src/kit/time.js";
import { StillClock } from "../support/discord/clock.js";
import { ANN, BEN, openParlour } from "../support/parlour.js";
import { ELSEWHERE, playDaily, stats } from "../support/playing.js";

const ADMIN = { admin: true };

async function openAt(time) {
  const parlour = await openParlour({ clock: new StillClock(Date.parse(time)) });
  return { parlour, goTo: (later) => parlour.pass(Date.parse(later) - parlour.clock.now()) };
}

const dateOf = async (parlour, player, place) =>
  /\d{4}-\d\d-\d\d/.exec((await parlour.type(player, "parlour today", place)).says)[0];

describe("a player's day", () => {
  it("follows their zone, else the server's, else UTC", async () => {
    const { parlour } = await openAt("2030-01-15T11:00Z");
    await parlour.type(ANN, "parlour settings timezone UTC-12", ADMIN);
    await parlour.type(ANN, "parlour me timezone auckland");
    expect(await dateOf(parlour, ANN)).toBe("2030-01-16");
    expect(await dateOf(parlour, BEN)).toBe("2030-01-14");
    expect(await dateOf(parlour, BEN, ELSEWHERE)).toBe("2030-01-15");
    await parlour.type(ANN, "parlour me timezone default");
    expect(await dateOf(parlour, ANN)).toBe("2030-01-14");
  });

  it.each(["pinch start daily", "connect4 puzzle daily", "climb start daily now", "guess start daily"])(
    "gives the same `%s` on the same date everywhere",
    async (line) => {
      const { parlour, goTo } = await openAt("2030-01-15T01:00+09:00");
      await parlour.type(ANN, "parlour me tokyo");
      await parlour.type(BEN, "parlour me los angeles");
      const first = await parlour.type(ANN, line);
      await goTo("2030-01-15T23:00-08:00");
      expect((await parlour.type(BEN, line)).says.replaceAll(BEN, ANN)).toBe(first.says);
      expect(first.says).toContain("2030-01-15");
    },
  );
});

describe("a streak", () => {
  it.each([
    ["in winter", "2030-01-14T09:00-08:00", "2030-01-15T17:00-08:00"],
    ["as the clocks go forward", "2030-03-09T23:59-08:00", "2030-03-10T23:59-07:00"],
    ["as the clocks go back", "2030-11-02T00:00-07:00", "2030-11-03T23:59-08:00"],
  ])("grows on consecutive days in Los Angeles %s", async (_, first, second) => {
    const { parlour, goTo } = await openAt(first);
    await parlour.type(ANN, "parlour me timezone los angeles");
    await playDaily(parlour, ANN);
    await goTo(second);
    expect((await playDaily(parlour, ANN)).says).toContain("Daily streak: 2");
  });

  it("survives a move east that skips a date, but not a day that was really missed", async () => {
    const { parlour, goTo } = await openAt("2030-01-14T09:00-08:00");
    for (const player of [ANN, BEN]) {
      await parlour.type(player, "parlour me timezone los angeles");
      await playDaily(parlour, player);
    }
    await goTo("2030-01-15T17:00-08:00");
    for (const player of [ANN, BEN]) await parlour.type(player, "parlour me timezone tokyo");
    expect(await stats(parlour, ANN)).toContain("Daily streak: 1 day");
    expect((await playDaily(parlour, ANN)).says).toMatch(/2030-01-16.*Daily streak: 2/s);
    await goTo("2030-01-16T00:00-08:00");
    expect((await playDaily(parlour, BEN)).says).toContain("Daily streak: 1");
  });

  it("survives a move west, which gives no date twice", async () => {
    const { parlour } = await openAt("2030-01-15T08:00+09:00");
    await parlour.type(ANN, "parlour me timezone tokyo");
    await playDaily(parlour, ANN);
    await parlour.pass(24 * HOUR);
    await playDaily(parlour, ANN);
    await parlour.type(ANN, "parlour me timezone los angeles");
    expect((await playDaily(parlour, ANN)).says).toMatch(/2030-01-16.*Practice/s);
    await parlour.pass(24 * HOUR);
    expect((await playDaily(parlour, ANN)).says).toMatch(/2030-01-16.*Practice/s);
    await parlour.pass(24 * HOUR);
    expect((await playDaily(parlour, ANN)).says).toContain("Daily streak: 3");
  });
});

describe("a daily in progress", () => {
  it("is not swept away from a place where it is still the day before", async () => {
    const { parlour } = await openAt("2030-01-15T08:00+09:00");
    await parlour.type(ANN, "parlour settings timezone tokyo", ADMIN);
    const begun = await parlour.type(ANN, "pinch start daily");
    expect((await parlour.type(ANN, "pinch start daily", ELSEWHERE)).stamp).toEqual(begun.stamp);
  });
});

describe("/parlour me", () => {
  it.each([
    ["timezone new york", "America/New_York"],
    ["timezone:Europe/Paris boards:words", "Europe/Paris"],
    ["words, são paulo", "America/Sao_Paulo"],
    ["timezone UTC+2 emoji", "UTC+02:00"],
    ["gmt -5:30", "UTC-05:30"],
  ])("takes %j", async (typed, zone) => {
    const { parlour } = await openAt("2030-01-15T08:00Z");
    await parlour.type(ANN, `parlour me ${typed}`);
    const { says } = await parlour.type(ANN, "parlour me");
    expect(says).toContain(`Time zone:** \`${zone}\``);
    expect(says.includes("Boards:** `words`")).toBe(typed.includes("words"));
  });

  it("asks about a zone that could be several, and names one that it does not know", async () => {
    const { parlour } = await openAt("2030-01-15T08:00Z");
    await parlour.type(ANN, "parlour me paris");
    const question = await parlour.type(ANN, "parlour me timezone IST");
    expect((await parlour.type(ANN, "parlour me timezone narnia")).says).toContain(
      "a time zone called `narnia`",
    );
    expect((await parlour.type(ANN, "parlour me wrods")).says).toContain("Did you mean `words`?");
    expect((await parlour.type(ANN, "parlour me")).says).toContain("Europe/Paris");
    expect((await parlour.press(ANN, question, "Asia/Kolkata")).says).toContain(
      "Time zone:** `Asia/Kolkata`",
    );
  });

  it("suggests zones as they are typed", async () => {
    const { parlour } = await openAt("2030-01-15T08:00Z");
    expect(await parlour.suggest(ANN, "parlour me timezone new y")).toContain(
      "parlour me timezone America/New_York",
    );
    expect(await parlour.suggest(ANN, "parlour settings here timezone ")).toContain(
      "parlour settings here timezone Europe/London",
    );
  });
});

describe("a later date that is begun in another zone, and not won,", () => {
  /** Ann won on the 14th in New York. It is the evening of the 15th there, and she has given up the 16th in a DM. */
  async function gaveUpTomorrows() {
    const parlour = await openParlour({ clock: new StillClock(Date.parse("2030-01-14T21:00-05:00")) });
    await parlour.type(ANN, "parlour settings timezone new york", { admin: true });
    await playDaily(parlour, ANN);
    await parlour.pass(24 * HOUR);
    for (const line of ["pinch start daily", "pinch quit"])
      await parlour.type(ANN, line, { channel: "700", server: undefined, scripted: true });
    return parlour;
  }

  it("stays her date, so that she gets no second date in that sitting", async () => {
    expect((await playDaily(await gaveUpTomorrows(), ANN)).says).toMatch(/2030-01-16.*Practice/s);
  });

  it("does not stand in for today's win", async () => {
    const parlour = await gaveUpTomorrows();
    await parlour.pass(3 * HOUR);
    expect((await parlour.type(ANN, "parlour today")).says).not.toContain("Daily streak");
  });
});

describe("changing time zone", () => {
  const playIn = async (parlour, zone) => {
    await parlour.type(ANN, `parlour me timezone ${zone}`);
    return (await playDaily(parlour, ANN)).says;
  };

  it.each([
    ["eastward", ["UTC-12", "UTC", "UTC+14"], "2030-01-14"],
    ["westward", ["UTC+14", "UTC", "UTC-12"], "2030-01-16"],
  ])("%s gives one date's daily in one sitting", async (_, [first, ...others], date) => {
    const { parlour } = await openAt("2030-01-15T11:00Z");
    expect(await playIn(parlour, first)).toContain("Daily streak: 1");
    for (const zone of others)
      expect(await playIn(parlour, zone)).toMatch(new RegExp(`${date}.*Practice`, "s"));
    expect((await parlour.type(ANN, "connect4 puzzle daily")).says).toContain(date);
  });

  it("gives no third date by way of a zone in which the second is about to end", async () => {
    const { parlour, goTo } = await openAt("2030-01-15T11:55Z");
    await playIn(parlour, "UTC-12");
    await goTo("2030-01-15T12:05Z");
    expect(await playIn(parlour, "UTC+11")).toContain("2030-01-15");
    await goTo("2030-01-15T13:05Z");
    expect(await playIn(parlour, "UTC+11")).toMatch(/2030-01-15.*Practice/s);
  });

  it("does not keep a streak alive for a player who comes every third day", async () => {
    const { parlour, goTo } = await openAt("2030-01-15T11:55Z");
    await playIn(parlour, "UTC-12");
    const streaks = [];
    for (const day of [15, 18, 21]) {
      await goTo(`2030-01-${day}T11:55Z`);
      await playIn(parlour, "UTC-12");
      await goTo(`2030-01-${day}T12:05Z`);
      streaks.push(/Daily streak: (\d+)/.exec(await playIn(parlour, "UTC+14"))[1]);
    }
    expect(streaks).toEqual(["2", "1", "1"]);
  });
});
