import { describe, expect, it } from "vitest";
import { ANN, BEN, CAT, openParlour } from "../support/parlour.js";
import { ELSEWHERE, FIRST_WINS, playDaily, stats, top } from "../support/playing.js";

const ADMIN = { admin: true };

describe("/parlour settings", () => {
  it("is shown to anyone, and changed only with Manage Server, by a press too", async () => {
    const parlour = await openParlour();
    const page = await parlour.type(ANN, "parlour settings", ADMIN);
    const before = await parlour.rows();
    for (const line of ["solo private", "digest here", "timezone paris", "hour 8", "ping <@&5>", "ping off"])
      expect((await parlour.type(BEN, `parlour settings ${line}`, { manager: true })).says).toContain(
        "Manage Server",
      );
    expect((await parlour.press(ANN, page, "Make solo games private")).says).toContain("Manage Server");
    expect(await parlour.rows()).toEqual(before);
    expect(await parlour.type(BEN, "parlour settings")).toMatchObject({
      says: page.says,
      labels: ["All games"],
    });
  });

  it("takes several choices at once, for this server alone", async () => {
    const parlour = await openParlour();
    const { says } = await parlour.type(ANN, "parlour settings here timezone new york private", ADMIN);
    expect(says).toMatch(/Digest:\*\* `here`.*`America\/New_York`.*Solo:\*\* `private`/s);
    expect((await parlour.type(ANN, "parlour settings", { channel: "501" })).says).toContain("on, in <#500>");
    expect((await parlour.type(ANN, "parlour settings", ELSEWHERE)).says).toMatch(/`off`.*`UTC`.*`public`/s);
  });

  it.each([
    ["hour 24", "23"],
    ["hour -1", "23"],
    ["hour 8.5", "whole"],
    [`ping <@${BEN}>`, "a role"],
    ["ping @everyone", "a role"],
  ])("refuses `%s`, and changes nothing", async (line, why) => {
    const parlour = await openParlour();
    expect((await parlour.type(ANN, `parlour settings ${line}`, ADMIN)).says).toContain(why);
    expect(await parlour.rows()).toEqual({});
  });

  it.each([
    ["in a DM", { server: undefined }, "only work in a server"],
    ["where Parlour cannot post", { mayPost: false }, "cannot post"],
  ])("refuses a digest %s, and changes nothing", async (_, place, why) => {
    const parlour = await openParlour();
    expect((await parlour.type(ANN, "parlour settings here private", { ...ADMIN, ...place })).says).toContain(
      why,
    );
    expect(await parlour.rows()).toEqual({});
  });
});

describe("solo:private", () => {
  async function open() {
    const parlour = await openParlour();
    await parlour.type(ANN, "parlour settings solo private", ADMIN);
    return parlour;
  }

  it.each([
    "pinch start easy",
    "connect4 computer easy",
    "connect4 puzzle",
    "parlour stats",
    "parlour top pinch",
    "parlour today",
    "parlour week",
  ])("keeps `%s` out of the channel, in that server", async (line) => {
    const parlour = await open();
    expect((await parlour.type(BEN, line)).private).toBe(true);
    expect((await parlour.type(BEN, line, ELSEWHERE)).private).toBe(false);
  });

  it("keeps the computer's answer private, to the end of a game begun under it", async () => {
    const parlour = await open();
    const board = await parlour.type(BEN, "connect4 computer easy");
    await parlour.type(ANN, "parlour settings solo public", ADMIN);
    expect((await parlour.press(BEN, board, "4")).private).toBe(true);
    await parlour.pass(0);
    expect(parlour.announced.map((post) => post.private)).toEqual([true]);
  });

  it("leaves games with others, and a shared result, in the open", async () => {
    const parlour = await open();
    expect((await parlour.match("4")).private).toBe(false);
    for (const line of ["guess start", "climb start"])
      expect((await parlour.type(CAT, line)).private).toBe(false);
    expect((await parlour.press(CAT, await playDaily(parlour, CAT), "Share")).private).toBe(false);
  });
});

describe("/parlour reset", () => {
  async function played() {
    const parlour = await openParlour();
    await parlour.type(ANN, "pinch start easy", ELSEWHERE);
    await playDaily(parlour, ANN);
    await playDaily(parlour, BEN, { detours: 1 });
    await parlour.match(FIRST_WINS);
    return parlour;
  }

  it("asks first, and takes Manage Server for the question and for the answer", async () => {
    const parlour = await played();
    const before = await parlour.rows();
    expect((await parlour.type(BEN, "parlour reset pinch")).says).toContain("Manage Server");
    const question = await parlour.type(CAT, "parlour reset pinch", ADMIN);
    expect((await parlour.press(CAT, question, "Start a new season")).says).toContain("Manage Server");
    await parlour.press(CAT, question, "Cancel", ADMIN);
    expect(await parlour.rows()).toEqual(before);
  });

  it("starts a new season of one game in one server, once", async () => {
    const parlour = await played();
    const question = await parlour.type(CAT, "parlour reset pinch", ADMIN);
    expect((await parlour.press(CAT, question, "Start a new season", ADMIN)).says).toContain("has begun");
    expect(await top(parlour, ANN, "pinch")).toMatch(/Nobody has any points yet[^\n]*$/);
    expect(await top(parlour, ANN, "connect4")).toContain(`<@${ANN}>`);
    expect(await stats(parlour, ANN)).toContain("Daily streak: 1");
    expect(await stats(parlour, ANN, ELSEWHERE)).toContain("10 points");

    await parlour.match(FIRST_WINS);
    await parlour.pass(24 * 3_600_000);
    await playDaily(parlour, ANN, { detours: 2 });
    expect((await parlour.press(CAT, question, "Start a new season", ADMIN)).says).toContain(
      "Nothing has changed",
    );
    expect(await top(parlour, ANN, "pinch")).toContain(
      `<@${ANN}> · 6 points\n\n**You** · #1 · 6 points\n1 won`,
    );
  });

  it("removes one player from the leaderboard and the tables, and gives them no second attempt", async () => {
    const parlour = await played();
    const question = await parlour.type(CAT, `parlour reset pinch <@${ANN}>`, ADMIN);
    await parlour.press(CAT, question, "Remove the scores", ADMIN);
    expect((await playDaily(parlour, ANN)).says).toContain("Practice");
    for (const report of ["top pinch", "today", "week"]) {
      const { says } = await parlour.type(BEN, `parlour ${report}`);
      expect(says).toContain(`🥇 <@${BEN}>`);
      expect(says).not.toContain(ANN);
    }
    expect(await top(parlour, ANN, "connect4")).toContain(`<@${ANN}>`);
    expect((await parlour.type(BEN, "parlour today", ELSEWHERE)).says).toContain(ANN);
  });

  it("takes all the games at once", async () => {
    const parlour = await played();
    await parlour.press(
      CAT,
      await parlour.type(CAT, "parlour reset all", ADMIN),
      "Start a new season",
      ADMIN,
    );
    expect(await stats(parlour, ANN)).not.toContain("1 won");
  });
});
