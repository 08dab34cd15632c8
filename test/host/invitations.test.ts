import { describe, expect, it } from "vitest";
import { DAY, MINUTE } from "../../src/kit/time.js";
import { ANN, BEN, CAT, openParlour } from "../support/parlour.js";
import { ELSEWHERE, FIRST_WINS } from "../support/playing.js";

const WAIT = 30 * MINUTE;
const challenge = (parlour, from, to, terms = "", place = {}) =>
  parlour.type(from, `connect4 challenge <@${to}> ${terms}`, place);
const pinged = async (reply) => (await reply).ping?.player;

const ENDINGS = Object.entries({
  "is still waiting": async () => {},
  "was declined": (parlour, sent) => parlour.press(BEN, sent, "Decline"),
  "was cancelled": (parlour, sent) => parlour.press(ANN, sent, "Cancel"),
  "has expired": (parlour) => parlour.pass(11 * MINUTE),
  "was replaced by an open one": (parlour) => parlour.type(ANN, "connect4 open"),
  "was declined before many other games": async (parlour, sent) => {
    await parlour.press(BEN, sent, "Decline");
    for (let games = 0; games < 12; games++)
      await parlour.press(ANN, await parlour.type(ANN, "connect4 open"), "Cancel");
  },
});

describe("a challenge", () => {
  it.each(ENDINGS)("that %s cannot be repeated anywhere for 30 minutes", async (_, end) => {
    const parlour = await openParlour();
    const allowedAt = parlour.clock.now() + WAIT;
    await end(parlour, await challenge(parlour, ANN, BEN));
    for (const place of [{}, ELSEWHERE]) {
      const refusal = await challenge(parlour, ANN, BEN, "blitz", place);
      expect([refusal.private, refusal.ping]).toEqual([true, undefined]);
      expect(refusal.says).toContain(`<t:${allowedAt / 1000}:R>`);
    }
    await parlour.pass(allowedAt - parlour.clock.now() - 1);
    expect(await pinged(challenge(parlour, ANN, BEN))).toBeUndefined();
    await parlour.pass(1);
    expect(await pinged(challenge(parlour, ANN, BEN))).toBe(BEN);
  });

  it("that is refused leaves the earlier one open", async () => {
    const parlour = await openParlour();
    const sent = await challenge(parlour, ANN, BEN);
    await challenge(parlour, ANN, BEN, "slow");
    expect((await parlour.press(BEN, sent, "Accept")).says).toContain("to move");
  });

  it("that was declined stops only that challenger from asking that person", async () => {
    const parlour = await openParlour();
    const declined = await parlour.press(BEN, await challenge(parlour, ANN, BEN), "Decline");
    expect(await pinged(parlour.press(ANN, declined, "New challenge"))).toBeUndefined();
    expect(await pinged(challenge(parlour, ANN, CAT))).toBe(CAT);
    expect(await pinged(challenge(parlour, CAT, BEN, "", ELSEWHERE))).toBe(BEN);
    expect(await pinged(parlour.press(BEN, declined, "New challenge"))).toBe(ANN);
  });

  it("for a rematch is allowed once after each game", async () => {
    const parlour = await openParlour();
    const final = await parlour.match(FIRST_WINS);
    const offer = await parlour.press(ANN, final, "Rematch");
    expect(offer.ping.player).toBe(BEN);
    await parlour.press(BEN, offer, "Decline");
    expect(await pinged(parlour.press(ANN, final, "Rematch"))).toBeUndefined();
  });

  it("is allowed again once the two have played", async () => {
    const parlour = await openParlour();
    await parlour.press(BEN, await challenge(parlour, ANN, BEN), "Decline");
    await parlour.press(ANN, await parlour.type(BEN, "connect4 open blitz"), "Accept");
    const final = await parlour.type(BEN, "connect4 resign");
    expect(await pinged(parlour.press(ANN, final, "Rematch"))).toBe(BEN);
  });

  it("made while the clock was fast holds up the next for no longer", async () => {
    const parlour = await openParlour();
    await parlour.restart(40 * DAY);
    await parlour.press(BEN, await challenge(parlour, ANN, BEN), "Decline");
    await parlour.restart(-40 * DAY);
    const allowedAt = parlour.clock.now() + WAIT;
    expect((await challenge(parlour, ANN, BEN)).says).toContain(`<t:${allowedAt / 1000}:R>`);
    await parlour.pass(WAIT);
    expect(await pinged(challenge(parlour, ANN, BEN))).toBe(BEN);
  });

  it.each([ANN, BEN])("leaves nothing about %s once they are forgotten", async (player) => {
    const parlour = await openParlour();
    await challenge(parlour, ANN, BEN);
    await parlour.type(ANN, "connect4 open");
    await parlour.press(player, await parlour.type(player, "parlour forget"), "Forget me");
    expect(JSON.stringify(await parlour.rows())).not.toMatch(new RegExp(`[":]${player}\\b`));
  });
});
