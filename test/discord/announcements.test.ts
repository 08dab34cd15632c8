import { describe, expect, it, vi } from "vitest";
import { MINUTE } from "../../src/kit/time.js";
import { Language } from "../../src/locales/language.js";
import { heldWorkers } from "../support/parlour.js";
import { movesOn, openParlour, startMatch } from "./parlour.js";
import { requestsTo } from "./requests.js";

/** Lists the bot's requests from now on. `pass` also waits for all that falls due. */
async function watching(parlour) {
  await parlour.quiet();
  async function pass(milliseconds) {
    parlour.clock.advance(milliseconds);
    await parlour.quiet();
  }
  return { ...parlour, pass, sent: requestsTo(parlour.discord) };
}

describe("the computer's move", () => {
  /** Ann has moved, and the computer thinks until `reply` is called. */
  async function thinking() {
    const workers = heldWorkers();
    const parlour = await openParlour({ workers });
    const { ann, discord, quiet } = parlour;
    const board = await ann.type("/connect4 computer easy");
    await ann.press(board, "4");
    await workers.holding(1);
    async function reply() {
      workers.release();
      await parlour.saved(/"moves":"4\d"/).then(quiet);
    }
    return { ...parlour, board, reply, sent: requestsTo(discord) };
  }

  it.each([
    [14, "edit"],
    [15, "channelEdit"],
  ])("after %i minutes is shown by one %s", async (minutes, request) => {
    const { board, clock, reply, sent } = await thinking();
    clock.advance(minutes * MINUTE);
    await reply();
    expect(sent).toEqual([request]);
    expect(movesOn(board)).toMatch(/^4\d$/);
  });

  it("is posted as a follow-up when the board is gone, and that message is edited from then on", async () => {
    const { ann, board, channel, quiet, reply, sent } = await thinking();
    board.delete();
    await reply();
    expect(sent.slice(0, 2)).toEqual(["edit", "followUp"]);
    const [copy] = channel.screen();
    await ann.press(copy, "1").then(quiet);
    expect(channel.screen().map(movesOn)).toEqual([expect.stringMatching(/^4\d1\d$/)]);
  });

  it("holds up no later board when its text cannot be put into words", async () => {
    const { ann, logged, reply } = await thinking();
    const wording = vi.spyOn(Language.prototype, "word").mockImplementation(() => {
      throw new Error("A message lacks an argument.");
    });
    await reply();
    wording.mockRestore();
    expect(logged).toContain("An announcement was not made");
    expect(movesOn(await ann.type("/connect4 show"))).toMatch(/^4\d$/);
  });
});

describe("the end of a meditation", () => {
  async function meditating(start) {
    const parlour = await openParlour();
    await parlour.ann.type(`/climb start ${start}`);
    await parlour.ann.type("/climb meditate for 2 seconds");
    return watching(parlour);
  }
  const woke = ({ screen }) => screen.filter(({ text }) => text.includes("You open your eyes"));

  it("is a follow-up while the token lasts", async () => {
    const { ann, pass, sent } = await meditating("classic");
    await pass(14 * MINUTE);
    expect(sent[0]).toMatch(/^followUp/);
    expect(woke(ann)).toHaveLength(1);
  });

  it.each([
    [14, 1],
    [15, 0],
  ])(
    "in a private game, after %i minutes, is shown %i times and never in the channel",
    async (minutes, shown) => {
      const { ann, channel, discord, pass } = await meditating("daily now");
      await pass(minutes * MINUTE);
      expect(woke(ann)).toHaveLength(shown);
      expect(channel.screen()).toEqual([]);
      expect(discord.requests).toMatchObject({ post: 0, channelEdit: 0 });
    },
  );
});

describe("a match's clock", () => {
  async function inMatch() {
    const parlour = await openParlour();
    return { board: await startMatch(parlour.ann, parlour.ben), ...(await watching(parlour)) };
  }

  it("reminds the player to move by a ping that names them", async () => {
    const { ann, channel, pass, sent } = await inMatch();
    await pass(8 * MINUTE);
    expect(sent).toEqual(["followUp pinging", "channelDelete"]);
    expect(channel.screen().at(-1)).toMatchObject({
      pinged: [ann.id],
      text: expect.stringContaining(`${ann}`),
    });
  });

  it("ends the game on the board, never on a private reply that came after it, and then pings", async () => {
    const { ben, board, pass, quiet, sent } = await inMatch();
    await pass(8 * MINUTE);
    const refusal = await ben.press(board, "4").finally(quiet);
    sent.length = 0;
    await pass(2 * MINUTE);
    expect(sent).toEqual(["edit", "followUp pinging", "channelDelete"]);
    expect([board.text.includes(`${ben} wins`), refusal.edits]).toEqual([true, 0]);
  });

  it("runs out for a player who was shown the turn, though the reminder did not get through", async () => {
    const { ann, board, discord, pass } = await inMatch();
    discord.faults.fail("followUp", "autoMod");
    await pass(8 * MINUTE);
    await pass(2 * MINUTE);
    expect(board.text).toContain(`${ann} ran out of time`);
  });

  it("leaves a dead token and a channel that refuses alone, and tries the channel again later", async () => {
    const { ann, ben, channel, discord, pass, quiet, sent } = await inMatch();
    for (const route of ["followUp", "edit"])
      discord.faults.fail(route, "deadToken", { times: Number.POSITIVE_INFINITY });
    channel.access = "denied";
    await pass(8 * MINUTE);
    expect(sent.splice(0)).toEqual(["followUp pinging", "post pinging"]);
    await pass(2 * MINUTE);
    expect(sent.splice(0)).toEqual(["channelEdit"]);
    channel.access = "open";
    const next = await ann.type(`/connect4 challenge ${ben}`).finally(quiet);
    await pass(11 * MINUTE);
    expect(next.text).toContain("expired");
  });
});
