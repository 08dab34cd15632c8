import { describe, expect, it, vi } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/kit/time.js";
import { StillClock } from "../support/discord/clock.js";
import { ANN, BEN, CAT, HERE, openParlour } from "../support/parlour.js";
import { playDaily } from "../support/playing.js";

const ADMIN = { admin: true };

/** A server in Paris at noon, where two people have played. Its post is due in 21 hours. */
async function playedOnMonday() {
  const parlour = await openParlour({ clock: new StillClock(Date.parse("2030-01-14T12:00+01:00")) });
  await parlour.type(CAT, "parlour settings digest here timezone paris", ADMIN);
  await playDaily(parlour, ANN, { detours: 1 });
  await playDaily(parlour, BEN);
  return parlour;
}

describe("the digest", () => {
  it("comes at 9 in the server's zone, with the results, a crown, the streak and today's dailies", async () => {
    const parlour = await playedOnMonday();
    await parlour.pass(21 * HOUR - 1);
    expect(parlour.posted).toEqual([]);
    await parlour.pass(1);
    const [post] = parlour.posted;
    expect(post).toMatchObject({ location: HERE, private: false });
    expect(post.ping).toBeUndefined();
    expect(post.says).toBe(
      [
        "### Yesterday's dailies · 2030-01-14",
        `👑 The crown goes to <@${BEN}>, with 10 points.`,
        "🤏 **Pinch**",
        `🥇 <@${BEN}> · on par`,
        `🥈 <@${ANN}> · 2 over par`,
        "",
        "🔥 Server streak: 1 day",
        "Play today's dailies:",
      ].join("\n"),
    );
    expect((await parlour.press(CAT, post, "Pinch")).says).toContain("2030-01-15");
    expect((await parlour.press(CAT, post, "This week")).private).toBe(true);
  });

  it("is skipped when nobody played, which ends the server's streak", async () => {
    const parlour = await playedOnMonday();
    for (const plays of [true, false, true, false]) {
      await parlour.pass(DAY);
      if (plays) await playDaily(parlour, ANN);
    }
    expect(
      parlour.posted.map(({ says }) => /\d\d\n.*streak: \d/s.exec(says)[0].replace(/\n.*:/s, ":")),
    ).toEqual(["14: 1", "15: 2", "17: 1"]);
  });

  it("comes once, though it is set again or the zone moves west", async () => {
    const parlour = await playedOnMonday();
    await parlour.pass(21 * HOUR);
    await parlour.type(CAT, "parlour settings digest here", ADMIN);
    await parlour.type(CAT, "parlour settings timezone new york", ADMIN);
    await parlour.pass(6 * HOUR);
    await parlour.pass(HOUR);
    expect(parlour.posted).toHaveLength(1);
  });

  it("does not come once it is off", async () => {
    const parlour = await playedOnMonday();
    await parlour.type(CAT, "parlour settings digest off", ADMIN);
    await parlour.pass(DAY);
    expect(parlour.posted).toEqual([]);
  });

  it.each([
    ["is made up on the same day", 35 * HOUR, 1],
    ["is left out on the next", 37 * HOUR, 0],
  ])("that the bot was away for %s", async (_, away, posts) => {
    const parlour = await playedOnMonday();
    await parlour.restart(away);
    await parlour.pass(0);
    expect(parlour.posted).toHaveLength(posts);
  });

  it("is tried again while Discord fails", async () => {
    const parlour = await playedOnMonday();
    parlour.postOutcome = () => "failed";
    await parlour.pass(21 * HOUR);
    await parlour.pass(10 * MINUTE);
    parlour.postOutcome = () => "done";
    await parlour.pass(MINUTE);
    await parlour.pass(MINUTE);
    expect(parlour.posted).toHaveLength(1);
  });

  it("turns itself off if the channel has gone, and the settings say so", async () => {
    const parlour = await playedOnMonday();
    parlour.postOutcome = vi.fn(() => "refused");
    await parlour.pass(DAY);
    await playDaily(parlour, ANN);
    await parlour.pass(DAY);
    expect(parlour.postOutcome).toHaveBeenCalledOnce();
    expect((await parlour.type(CAT, "parlour settings")).says).toContain("turned itself off");
  });

  it.each([
    ["sent by another soon after, with the same nonce", 30 * SECOND, 1],
    ["not risked twice once Discord may have forgotten its nonce", 3 * MINUTE, 0],
  ])("of a process that stalls in mid-post is %s", async (_, later, posts) => {
    const first = await playedOnMonday();
    let resume;
    first.postOutcome = () =>
      new Promise((resolve) => {
        resume = resolve;
      });
    const stalled = first.pass(21 * HOUR);
    await vi.waitFor(() => expect(resume).toBeDefined());

    const second = await openParlour({ store: first.store, clock: new StillClock(first.clock.now()) });
    await second.pass(0);
    expect(second.posted).toEqual([]);
    await second.pass(later);
    resume("done");
    await stalled;
    expect(second.posted.map(({ nonce }) => nonce)).toEqual(Array(posts).fill(first.posted[0].nonce));
  });
});

describe("the digest's hour", () => {
  const setHour = (parlour, hour) => parlour.type(CAT, `parlour settings hour ${hour}`, ADMIN);

  /** Lets that many hours pass, and lists those at whose end a digest was posted. */
  async function postsWithin(parlour, hours) {
    const found = [];
    for (let hour = 0; hour <= hours; hour++) {
      await parlour.pass(hour === 0 ? 0 : HOUR);
      found.push(...parlour.posted.splice(0).map(() => hour));
    }
    return found;
  }

  it.each([
    [0, 12],
    [18, 30],
    [23, 35],
  ])("may be %i", async (hour, wait) => {
    const parlour = await playedOnMonday();
    await setHour(parlour, hour);
    expect(await postsWithin(parlour, 48)).toEqual([wait]);
  });

  it("gives no second digest when it is moved later", async () => {
    const parlour = await playedOnMonday();
    expect(await postsWithin(parlour, 22)).toEqual([21]);
    await playDaily(parlour, ANN);
    await setHour(parlour, 18);
    expect(await postsWithin(parlour, 48)).toEqual([32]);
  });

  it.each(["hour 8", "here hour 8"])("gives today's digest at once after `%s` at noon", async (line) => {
    const parlour = await playedOnMonday();
    await setHour(parlour, 18);
    expect(await postsWithin(parlour, 24)).toEqual([]);
    await playDaily(parlour, ANN);
    await parlour.type(CAT, `parlour settings ${line}`, ADMIN);
    expect(await postsWithin(parlour, 24)).toEqual([0, 20]);
  });

  it.each(["done", "failed"])(
    "gives one digest if it is moved during a send that ends as %s",
    async (outcome) => {
      const parlour = await playedOnMonday();
      parlour.postOutcome = async () => {
        parlour.postOutcome = () => "done";
        await setHour(parlour, 18);
        return outcome;
      };
      expect(await postsWithin(parlour, 36)).toEqual([outcome === "done" ? 21 : 22]);
    },
  );

  it.each([
    ["skips", "Europe/Paris", "2030-03-30T12:00+01:00", 2, 14],
    ["repeats", "Europe/Paris", "2030-10-26T12:00+02:00", 2, 14],
    ["skips at the start of a date", "America/Havana", "2030-03-09T12:00-05:00", 0, 12],
    ["skips at the end of a date", "America/Nuuk", "2030-03-29T23:00-02:00", 23, 23],
  ])("gives one digest in an hour that daylight saving %s", async (_, zone, start, hour, wait) => {
    const parlour = await openParlour({ clock: new StillClock(Date.parse(start)) });
    await parlour.type(CAT, `parlour settings here timezone ${zone} hour ${hour}`, ADMIN);
    await playDaily(parlour, ANN);
    expect(await postsWithin(parlour, 30)).toEqual([wait]);
  });
});
