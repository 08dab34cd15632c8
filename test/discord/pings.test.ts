import { describe, expect, it } from "vitest";
import { DAY, HOUR, MINUTE } from "../../src/kit/time.js";
import { AS_APP, inSlowMatch, openIn, TOKEN } from "./live-boards.js";
import { movesOn } from "./parlour.js";

const ALWAYS = { times: Number.POSITIVE_INFINITY };

const pingsIn = (channel) =>
  channel.screen().filter(({ pinged, text }) => pinged.length > 0 && !text.includes("Moves:"));
const pingedIn = (channel) => pingsIn(channel).map(({ pinged }) => pinged);
const linkTo = ({ id, channel }) => `https://discord.com/channels/${channel.server}/${channel.id}/${id}`;

describe("a slow match", () => {
  it.each([
    ["a server", {}],
    ["a user install", AS_APP],
  ])("in %s keeps one ping, which links to the board, across restarts", async (_, where) => {
    const { ann, ben, board, channel, pass, restart, tap } = await inSlowMatch(where);
    for (const [turn, column] of [..."1212121"].entries()) {
      const [mover, other] = turn % 2 ? [ben, ann] : [ann, ben];
      await tap(mover, board, column);
      expect(pingsIn(channel)).toMatchObject([
        { pinged: [other.id], content: expect.stringContaining(linkTo(board)), components: [] },
      ]);
      if (turn === 2) await pass(MINUTE).then(restart);
    }
    expect(board.deleted).toBe(false);
  });

  it("has its ping replaced by the reminder, and that by the time-out", async () => {
    const { ann, ben, board, channel, pass, tap } = await inSlowMatch();
    await tap(ann, board, "4");
    const seen = new Set();
    for (let hours = 0; hours < 4 * 24; hours += 2) {
      expect(pingsIn(channel)).toMatchObject([{ content: expect.stringContaining(linkTo(board)) }]);
      seen.add(pingsIn(channel)[0]);
      await pass(2 * HOUR);
    }
    expect([...seen].map(({ pinged }) => pinged)).toEqual([[ben.id], [ben.id], [ann.id]]);
  });

  it("keeps a draw offer's ping while the other player is reminded to move", async () => {
    const { ann, ben, channel, pass, say } = await inSlowMatch();
    await say(ann, "/connect4 drop 4");
    await say(ben, "/connect4 drop 4");
    await say(ann, "/connect4 draw");
    for (let waited = 0; waited < 3 * DAY && !channel.pinged.includes(ann.id); waited += HOUR)
      await pass(HOUR);
    expect(pingedIn(channel)).toEqual([[ben.id], [ann.id]]);
  });

  it("goes on while Discord holds or refuses every delete", async () => {
    const { ann, ben, board, channel, discord, quiet, tap } = await inSlowMatch();
    const gate = discord.faults.hold("channelDelete");
    discord.faults.fail("channelDelete", "blockedPage", ALWAYS);
    await ann.press(board, "1");
    await discord.until(() => gate.held > 0);
    await ben.press(board, "2");
    await discord.until(() => pingsIn(channel).length === 3);
    gate.release();
    await quiet();
    expect(movesOn(await tap(ann, board, "3"))).toBe("123");
    expect(pingsIn(channel).at(-1).pinged).toEqual([ben.id]);
  });

  it("in a user install drops a ping's token when it expires, and leaves that ping", async () => {
    const { ann, board, channel, discord, pass, rows, tap } = await inSlowMatch(AS_APP);
    await pass(20 * MINUTE);
    expect(await rows(TOKEN)).toEqual([]);
    await tap(ann, board, "4");
    expect(pingsIn(channel)).toHaveLength(2);
    expect(discord.requests).toMatchObject({ delete: 0, channelDelete: 0 });
  });

  it("keeps no id of a pinged player who asks to be forgotten", async () => {
    const { ann, ben, board, rows, say, tap } = await inSlowMatch();
    await tap(ann, board, "4");
    await tap(ben, await say(ben, "/parlour forget"), "Forget me");
    expect(await rows(ben.id)).toEqual([]);
  });
});

describe("a live match", () => {
  it("costs one request for a move that sends no ping, and no write to the row of its messages", async () => {
    const { ann, ben, discord, rows, say, tap } = await openIn();
    const board = await tap(ben, await say(ann, `/connect4 challenge ${ben}`), "Accept");
    const [before, saved] = [{ ...discord.requests }, await rows('"turns"')];
    await tap(ann, board, "4");
    expect(discord.requests).toEqual({ ...before, callback: before.callback + 1 });
    expect(saved).toHaveLength(1);
    expect(await rows('"turns"')).toEqual(saved);
  });
});

describe("a ping with no public board to link to", () => {
  it("has a button that opens the board, and is not deleted once it shows the board", async () => {
    const { ann, ben, board, channel, pass, restart, store, tap } = await inSlowMatch();
    for await (const [key] of store.scan())
      if (key.startsWith("board:")) await store.transact(async (rows) => rows.delete(key));
    await restart();
    const reminder = () => channel.screen().find(({ labels }) => labels.includes("Open my board"));
    for (let waited = 0; waited < 3 * DAY && !reminder(); waited += HOUR) await pass(HOUR);
    const opened = await tap(ann, reminder(), "Open my board");
    expect(opened.id).not.toBe(board.id);
    await tap(ann, opened, "4");
    expect([opened.deleted, movesOn(opened), channel.pinged.at(-1)]).toEqual([false, "4", ben.id]);
  });
});
