import { describe, expect, it, onTestFinished, vi } from "vitest";
import { uptimeCounter } from "../../src/host/time/clock.js";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/kit/time.js";
import { ANN, BEN, CAT, HERE, openParlour } from "../support/parlour.js";
import { HOLDS, isBookkeeping, rowsIn, rowWith, savedGames } from "../support/rows.js";
import { describeStores, openForTest, watched } from "../support/stores.js";

const eventually = (check) => vi.waitFor(check, { timeout: 20_000 });
const heard = (parlour) => parlour.announced.map(({ says }) => says);
const show = async (parlour) => (await parlour.type(ANN, "connect4 show")).says;

describe("a challenge", () => {
  it("expires by itself after ten minutes", async () => {
    const parlour = await openParlour();
    const challenge = await parlour.type(ANN, "connect4 open");
    await parlour.pass(10 * MINUTE - 1);
    expect(parlour.announced).toEqual([]);
    parlour.clock.advance(1);
    await eventually(() =>
      expect(parlour.announced).toMatchObject([
        {
          replaces: true,
          labels: ["New challenge", "Play the computer"],
          says: expect.stringContaining("expired"),
        },
      ]),
    );
    expect((await parlour.press(BEN, challenge, "Accept")).says).toContain("expired");
  });

  it("expires at the next touch if no timer fired, and says so once", async () => {
    const parlour = await openParlour();
    const challenge = await parlour.type(ANN, "connect4 open");
    await parlour.passUnattended(11 * MINUTE);
    expect((await parlour.press(ANN, challenge, "Cancel")).says).toContain("expired");
    await parlour.pass(0);
    expect(parlour.announced).toEqual([]);
  });
});

describe("the turn clock", () => {
  it.each([
    ["live", 10 * MINUTE, 2 * MINUTE],
    ["slow", 3 * DAY, 12 * HOUR],
  ])("at the %s pace shows its deadline, reminds once, and forfeits", async (terms, turn, warning) => {
    const parlour = await openParlour();
    const board = await parlour.match("4", { terms });
    expect(board.says).toContain(`<t:${(parlour.clock.now() + turn) / 1000}:R>`);
    await parlour.pass(turn - warning);
    await parlour.pass(warning - 1);
    expect(parlour.announced).toMatchObject([{ board: false, ping: { player: BEN } }]);
    await parlour.pass(1);
    expect(heard(parlour)).toEqual([
      expect.any(String),
      expect.stringContaining(`<@${ANN}> wins!\n<@${BEN}> ran out of time`),
    ]);
    expect((await parlour.type(BEN, "parlour stats")).says).toContain("0 won, 1 lost");
  });

  it("leaves the buttons good after a reminder, and starts afresh with the move", async () => {
    const parlour = await openParlour();
    const board = await parlour.match("4");
    await parlour.pass(9 * MINUTE);
    await parlour.press(BEN, board, "5");
    await parlour.pass(7 * MINUTE);
    expect(await show(parlour)).toMatch(/Moves: 45\n.*to move/s);
  });

  it("leaves the whole warning after a reminder that an outage held up", async () => {
    const parlour = await openParlour();
    await parlour.match("4", { terms: "slow" });
    await parlour.passUnattended(3 * DAY - SECOND);
    await parlour.pass(0);
    await parlour.pass(12 * HOUR - 1);
    expect(await show(parlour)).toContain("to move");
  });

  it("leaves a minute to move after an outage that ends just in time, and then forfeits", async () => {
    const parlour = await openParlour();
    await parlour.match("4");
    await parlour.pass(8 * MINUTE);
    await parlour.pass(2 * MINUTE - SECOND);
    await parlour.restart(HOUR);
    await parlour.pass(SECOND);
    await parlour.pass(MINUTE - 1);
    expect(await show(parlour)).toContain("to move");
    await parlour.pass(1);
    expect(await show(parlour)).toContain("ran out of time");
  });

  it("runs out for a player who was shown the turn, though the reminder was not delivered", async () => {
    const parlour = await openParlour();
    await parlour.match("445566");
    parlour.deliver = false;
    await parlour.pass(8 * MINUTE);
    await parlour.pass(2 * MINUTE);
    expect(await show(parlour)).toContain(`<@${ANN}> ran out of time`);
  });

  it.each([
    ["the turn has not been shown", { deliver: false, deliverReplies: false }],
    ["the gateway is down", { reachableSince: Number.POSITIVE_INFINITY }],
  ])("does not run out while %s", async (_, fault) => {
    const parlour = await openParlour();
    const board = await parlour.match("44556");
    Object.assign(parlour, fault);
    await parlour.press(BEN, board, "6");
    for (const stretch of [8 * MINUTE, 2 * MINUTE, HOUR]) await parlour.pass(stretch);
    expect(await show(parlour)).toContain(`<@${ANN}> to move`);
    expect(await rowsIn(parlour.store, HOLDS.records)).toEqual([]);
  });

  it.each([
    ["the process was paused", (parlour) => parlour.clock.pause(HOUR)],
    ["the bot was down", (parlour) => parlour.restart(HOUR)],
  ])("stands still while %s", async (_, goAway) => {
    const parlour = await openParlour();
    await parlour.match("445566");
    await parlour.pass(8 * MINUTE);
    await goAway(parlour);
    expect(await show(parlour)).toContain(
      `to move.\n-# Time runs out <t:${(parlour.clock.now() + 2 * MINUTE) / SECOND}:R>`,
    );
  });

  it("gives one outcome to a move and a timeout in the same instant, which never changes", async () => {
    const parlour = await openParlour();
    const board = await parlour.match("121212");
    await parlour.pass(8 * MINUTE);
    const racing = parlour.press(ANN, board, "1");
    parlour.clock.advance(2 * MINUTE);
    const [winner] = /<@\d+> wins/.exec((await racing).says);
    await parlour.type(BEN, "connect4 resign");
    await parlour.type(ANN, "connect4 resign");
    await parlour.pass(HOUR);
    expect(await show(parlour)).toContain(winner);
    const records = await Promise.all(
      [ANN, BEN].map(async (player) => (await parlour.type(player, "parlour top connect4")).says),
    );
    expect(records.map((says) => /\d won, \d lost/.exec(says)[0]).sort()).toEqual([
      "0 won, 1 lost",
      "1 won, 0 lost",
    ]);
  });
});

describe("a meditation", () => {
  async function meditating() {
    const parlour = await openParlour();
    await parlour.type(ANN, "climb start classic");
    await parlour.type(ANN, "climb meditate for three seconds");
    return parlour;
  }

  it("blocks nothing else, and resumes after a restart", async () => {
    const parlour = await meditating();
    expect((await parlour.type(BEN, "pinch start 3 2 0 1")).board).toBe(true);
    await parlour.passUnattended(SECOND);
    await parlour.restart(HOUR);
    parlour.host.start();
    await eventually(() => expect(parlour.clock.dueWithin(2 * SECOND)).toBeGreaterThan(0));
    expect(parlour.announced).toEqual([]);
    parlour.clock.advance(2 * SECOND);
    await eventually(() =>
      expect(parlour.announced).toMatchObject([
        { replaces: false, says: expect.stringContaining("You open your eyes.") },
      ]),
    );
  });

  it("is not stretched by a clock that steps back", async () => {
    const parlour = await meditating();
    parlour.clock.step(-HOUR);
    parlour.clock.advance(3 * SECOND);
    await eventually(() => expect(heard(parlour)).toEqual([expect.stringContaining("You open your eyes.")]));
  });

  it("tells its end at the next touch, once, if it could not be announced", async () => {
    const parlour = await meditating();
    parlour.deliver = false;
    await parlour.pass(3 * SECOND);
    expect((await parlour.type(ANN, "climb left")).says).toContain("You open your eyes.");
    expect((await parlour.type(ANN, "climb left")).says).not.toContain("You open your eyes.");
  });
});

it("the system's uptime leaves out a pause, and does not follow the wall clock", () => {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => vi.restoreAllMocks().useRealTimers());
  const uptime = uptimeCounter();
  uptime();
  vi.advanceTimersByTime(MINUTE);
  vi.spyOn(Date, "now").mockReturnValue(DAY);
  expect(uptime()).toBe(MINUTE);
  vi.spyOn(performance, "now").mockReturnValue(HOUR);
  expect(uptime()).toBe(MINUTE);
});

describe("a shared game", () => {
  it("may be ended by those who played in it, and by anyone once it has lain idle", async () => {
    const parlour = await openParlour();
    await parlour.type(ANN, "climb start classic");
    await parlour.type(CAT, "climb show");
    for (const line of ["climb quit", "climb start classic"])
      expect((await parlour.type(CAT, line)).says).toContain("Only people who have played");
    await parlour.type(BEN, "climb left");
    const question = await parlour.type(BEN, "climb start classic");
    expect((await parlour.press(BEN, question, "Yes, end it")).says).toContain("Welcome");
    await parlour.pass(15 * MINUTE);
    expect((await parlour.type(CAT, "climb quit")).says).toContain("Goodbye.");
  });
});

describe("the due index", () => {
  it("takes finished games out after a day and idle ones after thirty, leaving only who played where", async () => {
    const parlour = await openParlour();
    const idle = await parlour.type(ANN, "pinch start 3 2 0 1", { channel: "1" });
    const finished = await parlour.type(BEN, "pinch start 3 2 0 1", { channel: "2" });
    await parlour.type(BEN, "pinch quit", { channel: "2" });
    await parlour.passUnattended(DAY);
    parlour.host.start();
    await eventually(async () => expect(await rowsIn(parlour.store, finished.stamp.session)).toEqual([]));
    expect(await savedGames(parlour.store)).toMatchObject([{ id: idle.stamp.session }]);
    await parlour.passUnattended(29 * DAY);
    parlour.host.start();
    await eventually(async () => expect(await rowsIn(parlour.store)).toHaveLength(2));
    for (const player of [ANN, BEN]) await rowWith(parlour.store, player, '"sessions":[],"servers":["70"]');
  });

  it("has an idle host read no row but its lease until one is due, and then only what that needs", async () => {
    const parlour = await openParlour({ store: watched(await openForTest("sqlite://:memory:")) });
    await parlour.host.upgrade();
    await parlour.type(CAT, "pinch start 3 2 0 1");
    const { stamp } = await parlour.match("4", { terms: "slow" });
    await parlour.pass(5 * SECOND);
    await parlour.restart();
    const { touched } = parlour.store;
    touched.length = 0;
    await parlour.host.upgrade();
    parlour.host.start();
    for (let hours = 0; hours < 5; hours++) {
      await eventually(() => expect(parlour.clock.dueWithin(MINUTE)).toBe(5));
      parlour.clock.advance(HOUR);
    }
    const withoutBookkeeping = (list) => list.filter((each) => !isBookkeeping(each.split(" ")[1]));
    expect(withoutBookkeeping(touched.splice(0))).toEqual([]);
    await eventually(() => expect(parlour.clock.dueWithin(MINUTE)).toBe(5));
    parlour.clock.advance(55 * HOUR);
    await eventually(() => expect(parlour.announced).toHaveLength(1));
    // The server's settings give the language of the reminder.
    expect(withoutBookkeeping(touched).filter((each) => !each.endsWith(stamp.session))).toEqual([
      expect.stringMatching(new RegExp(`^get .*\\b${HERE.server}$`)),
    ]);
  });

  it("ends a meditation before a backlog of clean-up", async () => {
    const parlour = await openParlour();
    await Promise.all(
      Array.from({ length: 600 }, (_, index) =>
        parlour.type(`${2000 + index}`, "pinch start 1 0", { channel: `${index}` }),
      ),
    );
    await parlour.passUnattended(29 * DAY);
    await parlour.type(ANN, "climb start classic");
    await parlour.type(ANN, "climb meditate for three seconds");
    await parlour.passUnattended(2 * DAY);
    const left = new Promise((resolve) => {
      parlour.announced.push = () => resolve(parlour.store.due("cleanup", parlour.clock.now(), 600));
    });
    parlour.host.start();
    expect((await left).entries.length).toBeGreaterThan(300);
    await eventually(async () =>
      expect((await rowsIn(parlour.store)).filter(({ row }) => !HOLDS.playersGames.test(row))).toHaveLength(
        2,
      ),
    );
  });

  it("leaves another shard's deadline to its own process, unless that has gone", async () => {
    const parlour = await openParlour();
    await parlour.type(BEN, "connect4 open", { channel: "501" });
    parlour.serves = () => false;
    await parlour.pass(10 * MINUTE);
    await parlour.pass(MINUTE - SECOND);
    expect(parlour.announced).toEqual([]);
    await parlour.pass(MINUTE);
    expect(heard(parlour)).toEqual([expect.stringContaining("expired")]);
  });
});

describeStores("two hosts that watch one deadline", (stores) => {
  it("announce it once", async () => {
    const url = await stores.freshUrl();
    const one = await openParlour({ url });
    const other = await openParlour({ url, clock: one.clock });
    await one.match("4");
    // Until the first host has saved that it delivered the board, the other host may rightly send the board again.
    await one.pass(5 * SECOND);
    await other.pass(0);
    for (const step of [8 * MINUTE, 2 * MINUTE]) {
      one.clock.advance(step);
      await Promise.all([one.pass(0), other.pass(0)]);
    }
    const all = [...heard(one), ...heard(other)];
    expect(all).toHaveLength(2);
    expect(all.filter((says) => says.includes("ran out of time"))).toHaveLength(1);
  });
});
