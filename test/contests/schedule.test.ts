import { describe, expect, it } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/kit/time.js";
import { ANN, BEN, CAT, openParlour } from "../support/parlour.js";
import { DAN, MODERATOR } from "./holding.js";

// The clock starts on Tuesday 15 January 2030, at noon UTC.
const stamp = (iso) => `<t:${Date.parse(iso) / 1000}:F>`;
const FRIDAY = "2030-01-18T20:00Z";
const TO_FRIDAY = 3 * DAY + 8 * HOUR;

async function schedule(options = "at:friday 8pm", others = [BEN, CAT], parlour) {
  parlour ??= await openParlour();
  const lobby = await parlour.type(ANN, `connect4 tournament round-robin live ${options}`, MODERATOR);
  for (const player of others) await parlour.press(player, lobby, "Join");
  const posts = () => parlour.announced.filter(({ of, board }) => board && of.game === "connect4 tournament");
  const starts = () => posts().filter(({ ping }) => JSON.stringify(ping ?? "").includes("schedule.starting"));
  return { parlour, lobby, posts, starts, latest: () => posts().at(-1) };
}

describe("the time", () => {
  it.each([
    ["at:friday 8pm", stamp(FRIDAY)],
    ["at friday 8:30 pm", stamp("2030-01-18T20:30Z")],
    ["at:9am", stamp("2030-01-16T09:00Z")],
    ["at:in 2 hours", stamp("2030-01-15T14:00Z")],
    ["at:friday 8pm EST", stamp("2030-01-19T01:00Z")],
    ["at:friday 8pm", "Set in UTC"],
    ["at:soon", "cannot read"],
    ["at:8pm to 9pm", "cannot read"],
    ["at:friday 8pm or so", "understood only"],
    ["at:friday", "no exact time of day"],
    ["at:today 9am", "has passed"],
    ["at:last friday 8pm", "has passed"],
    ["at:march 3 8pm", "up to 28 days"],
    ["at:in 999999999999 hours", "in 999999999999 hours"],
    ["at", "a time, such as"],
    ["repeat:weekly", "say when it starts"],
    ["at:friday 8pm repeat:weekly", "Only a moderator"],
  ])("answers %j with %j", async (options, answer) => {
    const parlour = await openParlour();
    expect((await parlour.type(ANN, `connect4 tournament arena ${options}`)).says).toContain(answer);
  });

  it.each([
    ["de", "Freitag 20 Uhr"],
    ["de", "friday 8pm"],
    ["es", "el viernes a las 20:00"],
    ["fr", "vendredi 20h"],
    ["pt", "sexta às 20:00"],
    ["ru", "в пятницу в 20:00"],
  ])("is read for a player in %s from %j", async (player, at) => {
    const parlour = await openParlour();
    const lobby = await parlour.type(ANN, `connect4 tournament arena at ${at}`, { languages: { player } });
    expect(lobby.says).toContain(stamp(FRIDAY));
  });

  it("is in the organiser's zone, or else the server's", async () => {
    const parlour = await openParlour();
    await parlour.type(ANN, "parlour settings timezone:paris", { admin: true });
    await parlour.type(BEN, "parlour me timezone:tokyo");
    const open = async (player) =>
      (await parlour.type(player, "connect4 tournament arena at friday 8pm")).says;
    expect(await open(ANN)).toMatch(
      RegExp(`${stamp("2030-01-18T19:00Z")}.*server’s time zone, Europe/Paris`, "s"),
    );
    expect(await open(BEN)).toMatch(
      RegExp(`${stamp("2030-01-18T11:00Z")}.*organiser’s time zone, Asia/Tokyo`, "s"),
    );
  });
});

describe("a scheduled lobby", () => {
  it("waits for its time, starts once, and pings its players", async () => {
    const { parlour, starts } = await schedule();
    expect((await parlour.type(ANN, "connect4 tournament start")).says).toContain("starts by itself");
    await parlour.pass(TO_FRIDAY - SECOND);
    expect(starts()).toEqual([]);
    for (const wait of [SECOND, MINUTE]) await parlour.pass(wait);
    expect(starts()).toMatchObject([{ ping: { player: ANN, others: [BEN, CAT] } }]);
    expect((await parlour.type(DAN, "connect4 tournament arena")).says).toContain("already going");
  });

  it("tells the paired players who move just after its start that their game is coming", async () => {
    const { parlour } = await schedule("at:in 10 minutes");
    for (const wait of [10 * MINUTE - 5 * SECOND, 5 * SECOND]) await parlour.pass(wait);
    const replies = await Promise.all([ANN, BEN, CAT].map((who) => parlour.type(who, "connect4 drop 4")));
    expect(replies.filter(({ says }) => says.includes("starts shortly"))).toHaveLength(2);
  });

  it("closes with too few players", async () => {
    const { parlour, latest } = await schedule(undefined, [BEN]);
    await parlour.pass(TO_FRIDAY);
    expect(latest()).toMatchObject({ says: expect.stringContaining("fewer than 3"), labels: ["Play again"] });
  });

  it("keeps no other tournament out, and starts on time beside one", async () => {
    const { parlour, starts } = await schedule("at:in 10 minutes");
    await parlour.type(DAN, "connect4 tournament knockout slow");
    expect((await parlour.type(BEN, "connect4 tournament join")).says).toContain("Knockout");
    await parlour.type(DAN, "connect4 tournament start");
    await parlour.pass(10 * MINUTE);
    expect(starts()).toHaveLength(1);
    expect((await parlour.type(DAN, "connect4 tournament show")).says).toContain("Final");
  });

  it("is one of at most five, which a moderator can stop", async () => {
    const parlour = await openParlour();
    const open = async () => (await parlour.type(ANN, "connect4 tournament arena at 8pm")).says;
    for (let count = 0; count < 5; count++) expect(await open()).toContain("Starts");
    expect(await open()).toContain("has 5 scheduled");
    await parlour.type(CAT, "parlour stop", { ...MODERATOR, scripted: true });
    expect(await open()).toContain("Starts");
  });

  async function afterDowntime(length) {
    const { parlour } = await schedule();
    await parlour.host.stop();
    parlour.clock.pause(length);
    const { store, clock } = parlour;
    const restarted = await openParlour({ store, clock });
    await restarted.pass(MINUTE);
    return restarted;
  }

  it("starts late if the bot was briefly down over the start", async () => {
    const parlour = await afterDowntime(TO_FRIDAY + 20 * MINUTE);
    expect(parlour.announced[0].says).toContain("0/2 games");
  });

  it("moves to the next day if the bot was down for hours", async () => {
    const parlour = await afterDowntime(TO_FRIDAY + 7 * HOUR);
    expect(parlour.announced.at(-1).says).toContain(stamp("2030-01-19T20:00Z"));
    await parlour.pass(17 * HOUR);
    expect(parlour.announced[1].says).toContain("0/2 games");
  });

  it.each([400 * DAY + 8 * HOUR, 5 * DAY, -400 * DAY])(
    "survives a clock that is wrong by %i ms",
    async (error) => {
      const { parlour, starts, latest } = await schedule();
      for (const step of [error, -error]) {
        parlour.clock.step(step);
        await parlour.pass(MINUTE);
      }
      expect([starts(), latest().says.includes(stamp(FRIDAY))]).toEqual([[], true]);
      await parlour.pass(TO_FRIDAY);
      expect(starts()).toHaveLength(1);
    },
  );
});

describe("a weekly tournament", () => {
  const WEEKLY = "at:friday 8pm repeat:weekly";
  const lobbiesIn = (posts) => posts().filter(({ labels }) => labels.includes("Join"));

  it("keeps its local time across daylight saving, until it is called off", async () => {
    const parlour = await openParlour();
    parlour.clock.step(70 * DAY);
    await parlour.type(ANN, "parlour me timezone:london");
    const { lobby, posts, starts } = await schedule(WEEKLY, [BEN, CAT], parlour);
    expect(lobby.says).toContain(stamp("2030-03-29T20:00Z"));
    await parlour.pass(TO_FRIDAY);
    const [next] = lobbiesIn(posts);
    expect(next.says).toContain(stamp("2030-04-05T19:00Z"));
    const question = await parlour.press(ANN, next, "Call off");
    expect(question.says).toContain("stop repeating");
    await parlour.press(DAN, next, "Join");
    const confirm = { press: { stamp: question.stamp, public: false } };
    expect((await parlour.type(ANN, question.buttons[0][0].line, confirm)).says).toContain(
      "It was called off",
    );
    await parlour.pass(7 * DAY - HOUR);
    expect([starts().length, lobbiesIn(posts).length]).toEqual([1, 1]);
  });

  it("ends after four weeks with too few players", async () => {
    const { parlour, posts, latest } = await schedule(WEEKLY, []);
    for (const wait of [TO_FRIDAY, 7 * DAY, 7 * DAY, 7 * DAY]) await parlour.pass(wait);
    expect(lobbiesIn(posts)).toHaveLength(3);
    expect(latest().says).toContain("will not repeat");
  });

  it("keeps no trace of an organiser who is forgotten", async () => {
    const { parlour } = await schedule(WEEKLY, [BEN]);
    await parlour.pass(TO_FRIDAY);
    await parlour.press(ANN, await parlour.type(ANN, "parlour forget"), "Forget me");
    expect(JSON.stringify(await parlour.rows())).not.toMatch(/\b1001\b/);
  });
});
