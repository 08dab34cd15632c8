import { describe, expect, it } from "vitest";
import { HOUR, MINUTE, SECOND } from "../../../src/kit/time.js";
import { ANN, BEN, CAT, openParlour } from "../../support/parlour.js";

const show = async (parlour) => (await parlour.type(ANN, "connect4 show")).says;

async function blitz() {
  const parlour = await openParlour();
  return { parlour, board: await parlour.match("44", { terms: "blitz" }) };
}

describe("blitz", () => {
  it("is chosen by thumb, and kept by a rematch", async () => {
    const parlour = await openParlour();
    const page = await parlour.press(ANN, await parlour.type(ANN, "connect4 terms"), "Blitz pace");
    expect(page.says).toContain("30 seconds");
    await parlour.press(BEN, await parlour.pick(ANN, page, { player: BEN }), "Accept");
    const over = await parlour.type(ANN, "connect4 resign");
    expect((await parlour.press(BEN, over, "Rematch")).says).toContain("blitz");
  });

  it("gives each move 30 seconds, and says nothing until they are up", async () => {
    const { parlour, board } = await blitz();
    await parlour.pass(30 * SECOND - 1);
    await parlour.press(ANN, board, "1");
    await parlour.pass(30 * SECOND - 1);
    expect(parlour.announced).toEqual([]);
    await parlour.pass(1);
    expect(parlour.announced).toMatchObject([
      { says: expect.stringContaining(`<@${BEN}> ran out of time`), ping: { player: ANN } },
    ]);
  });

  const OUTAGES = [
    ["a restart", (parlour, length) => parlour.pass(length).then(() => parlour.restart(HOUR))],
    ["a pause", (parlour, length) => parlour.pass(length).then(() => parlour.clock.pause(HOUR))],
    [
      "a shard's reconnection",
      async (parlour, length) => {
        parlour.reachableSince = Number.POSITIVE_INFINITY;
        await parlour.pass(length);
        parlour.reachableSince = parlour.clock.uptime();
      },
    ],
  ];

  describe.each(OUTAGES)("after %s", (_, outage) => {
    it.each([5 * SECOND, 30 * SECOND - 1])(
      "that ends %i ms into the turn, draws the board again with a minute more",
      async (length) => {
        const { parlour } = await blitz();
        await outage(parlour, length);
        await parlour.pass(30 * SECOND - length);
        await parlour.pass(MINUTE - 1);
        expect(parlour.announced).toMatchObject([
          { says: expect.stringContaining("added time to the clock"), replaces: true, ping: { player: ANN } },
        ]);
        await parlour.pass(1);
        expect(await show(parlour)).toContain(`<@${ANN}> ran out of time`);
      },
    );

    it("that ended before the turn began, gives no more time", async () => {
      const { parlour, board } = await blitz();
      await outage(parlour, 10 * SECOND);
      await parlour.press(ANN, board, "1");
      await parlour.pass(30 * SECOND);
      expect(await show(parlour)).toContain(`<@${BEN}> ran out of time`);
    });
  });

  it("shows the board again, with a whole turn, after a restart that comes straight after a move", async () => {
    const { parlour } = await blitz();
    await parlour.restart(HOUR);
    await parlour.pass(10 * SECOND);
    await parlour.pass(30 * SECOND - 1);
    expect(parlour.announced).toMatchObject([{ board: true, ping: { player: ANN } }]);
    await parlour.pass(1);
    expect(await show(parlour)).toContain(`<@${ANN}> ran out of time`);
  });

  it("is paused while a shard is away for the whole turn", async () => {
    const { parlour } = await blitz();
    parlour.reachableSince = Number.POSITIVE_INFINITY;
    await parlour.pass(30 * SECOND);
    expect(await show(parlour)).toContain(`<@${ANN}> to move`);
  });
});

/** A knockout whose first game, between Ann and Ben, has just been set. Cat waits in the final. */
async function withBout(pace = "blitz", deliver = true) {
  const parlour = await openParlour();
  const lobby = await parlour.type(CAT, `connect4 tournament knockout ${pace}`);
  for (const player of [ANN, BEN]) await parlour.press(player, lobby, "Join");
  parlour.deliver = deliver;
  parlour.deliverReplies = deliver;
  await parlour.press(CAT, lobby, "Start");
  await parlour.pass(2 * SECOND);
  const gameOf = async () => (await parlour.type(ANN, "connect4 show")).stamp.session;
  const first = await gameOf();
  /** What the tournament makes of that game, once it has had time to hear. Only a no-show ends a tie after one game. */
  async function verdict() {
    await parlour.pass(2 * SECOND);
    const { says } = await parlour.type("1999", "connect4 tournament show");
    const finalist = /\*\*Final\*\*\n<@\d+> v <@(\d+)>/.exec(says)?.[1];
    if (finalist) return { winner: [ANN, BEN].indexOf(finalist), noShow: true };
    if (says.includes(`<@${ANN}> 1–0 <@${BEN}>`)) return { winner: 0 };
    if (says.includes(`<@${ANN}> 0–1 <@${BEN}>`)) return { winner: 1 };
    if ((await gameOf()) === first) return undefined;
    return says.includes(`<@${ANN}> v <@${BEN}>`) ? { lapsed: true } : {};
  }
  async function play(moves) {
    for (const [turn, column] of [...moves].entries())
      await parlour.type([ANN, BEN][turn % 2], `connect4 drop ${column}`);
  }
  return { parlour, verdict, play };
}

describe("a bout", () => {
  it("says how long a move may take, and starts its clock with no edit", async () => {
    const { parlour, verdict } = await withBout();
    await parlour.pass(MINUTE - 1);
    const boards = () => parlour.announced.filter((post) => post.of.game === "connect4");
    expect(boards()).toMatchObject([{ says: expect.stringMatching(/blitz.*Time runs out <t:/s) }]);
    expect((await parlour.type(CAT, "connect4 tournament show")).says).toContain("30 seconds a move");
    await parlour.pass(1);
    expect(boards()[1]).toMatchObject({ buttons: [], ping: undefined });
    expect(await verdict()).toEqual({ winner: 1, noShow: true });
  });

  it("has no clock until its board gets through", async () => {
    const { parlour, verdict } = await withBout("blitz", false);
    for (let tries = 0; tries < 12; tries++) await parlour.pass(10 * SECOND);
    parlour.deliver = true;
    await parlour.pass(10 * SECOND);
    await parlour.pass(55 * SECOND);
    expect(await verdict()).toBeUndefined();
    await parlour.pass(3 * SECOND);
    expect(await verdict()).toEqual({ winner: 1, noShow: true });
  });

  it.each([
    ["4", MINUTE, { winner: 0, noShow: true }],
    ["44", 30 * SECOND, { winner: 1 }],
    ["444", 30 * SECOND, { winner: 0 }],
  ])("that was never posted is timed from the moves %s", async (moves, allowed, expected) => {
    const { parlour, verdict, play } = await withBout("blitz", false);
    parlour.deliverReplies = true;
    await play(moves);
    await parlour.pass(allowed - 3 * SECOND);
    expect(await verdict()).toBeUndefined();
    await parlour.pass(SECOND);
    expect(await verdict()).toEqual(expected);
  });

  it("is rated, and leads to a review but no rematch", async () => {
    const { parlour, verdict, play } = await withBout("live");
    await play("1212121");
    const over = await parlour.type(BEN, "connect4 show");
    expect(over).toMatchObject({ labels: ["Review"], says: expect.stringContaining("1500") });
    expect((await parlour.type(BEN, "connect4 rematch")).says).toContain("That game is over");
    expect(await verdict()).toEqual({ winner: 0 });
  });

  it("tells a resignation from a no-show, and a draw from a game that an outage has paused", async () => {
    const resigned = await withBout();
    await resigned.parlour.type(ANN, "connect4 resign");
    expect(await resigned.verdict()).toEqual({ winner: 1 });

    const drawn = await withBout();
    await drawn.play("11111122222233");
    for (const who of [ANN, BEN]) await drawn.parlour.type(who, "connect4 draw");
    expect(await drawn.verdict()).toEqual({});

    const paused = await withBout();
    paused.parlour.reachableSince = Number.POSITIVE_INFINITY;
    await paused.parlour.pass(HOUR);
    expect(await paused.verdict()).toBeUndefined();
  });
});
