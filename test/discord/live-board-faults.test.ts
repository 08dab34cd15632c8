import { describe, expect, it } from "vitest";
import { MINUTE } from "../../src/kit/time.js";
import { AS_APP, expectFolded, inSlowMatch, openIn } from "./live-boards.js";
import { movesOn } from "./parlour.js";

describe("an older board that cannot be edited", () => {
  async function stranded() {
    const parlour = await inSlowMatch(AS_APP);
    await parlour.pass(20 * MINUTE);
    return parlour;
  }

  it("has the other player told once where to play, when their turn comes", async () => {
    const { ann, ben, say, tap, pointers, restart } = await stranded();
    const copy = await say(ann, "/connect4 show");
    expect(pointers()).toEqual([]);
    await restart();
    for (const player of [ann, ben, ann]) await tap(player, copy, "4");
    expect(pointers().map(({ pinged }) => pinged)).toEqual([[ben.id]]);
    expect(pointers()[0].text).toMatch(new RegExp(`^${ben} to move\\..*/${copy.id}$`));
  });

  it("has nothing said to the player who moved it", async () => {
    const { ann, say, pointers, ben } = await stranded();
    await say(ann, "/connect4 drop 4");
    expect(pointers().map(({ pinged }) => pinged)).toEqual([[ben.id]]);
  });

  it("is folded when it is pressed, and the move is shown on the live board", async () => {
    const { ann, ben, board, say, tap } = await stranded();
    const copy = await say(ben, "/connect4 show");
    await tap(ann, board, "4");
    expectFolded(board, copy);
    expect(movesOn(copy)).toBe("4");
  });

  it.each([
    ["cannot be edited either", (_copy, pass) => pass(20 * MINUTE)],
    ["has been deleted", (copy) => copy.delete()],
  ])("becomes the live board when it is pressed, if the newer %s", async (_, lose) => {
    const { ann, ben, board, say, tap, pass } = await stranded();
    await lose(await say(ben, "/connect4 show"), pass);
    await tap(ann, board, "4");
    await tap(ben, board, "5");
    expect(movesOn(board)).toBe("45");
  });
});

describe("a board row that format 2 saved", () => {
  it("still has its board folded, its reader told, and its link sent", async () => {
    const { ann, ben, board, say, store, rows, start, stop, pointers } = await inSlowMatch();
    await say(ann, "/parlour me boards:words");
    const live = await say(ann, "/connect4 show");
    await stop();
    const [{ key, row }] = await rows(live.id);
    const { main, viewers } = JSON.parse(row);
    const old = { v: 2, ...main, leftBehind: [ben.id], readers: { [ann.id]: viewers[ann.id].webhook } };
    await store.transact(async (transaction) => transaction.set(key, JSON.stringify(old)));
    await start();
    const newest = await say(ben, "/connect4 show");
    expectFolded(board, live);
    expectFolded(live, newest);
    expect(ann.screen.at(-1)).toMatchObject({
      private: true,
      text: expect.stringContaining("board is empty"),
    });

    await stop();
    await store.transact(async (transaction) =>
      transaction.set(key, JSON.stringify({ ...old, copy: { ...main.copy, id: newest.id } })),
    );
    await start();
    await ann.press(newest, "4");
    await ann.discord.until(() => pointers().length > 0);
    expect([movesOn(newest), pointers()[0].pinged]).toEqual(["4", [ben.id]]);
  });
});

describe("a board whose place was never saved", () => {
  it("becomes the live board at its first press", async () => {
    const { ann, discord, say, tap, store, rows, start, stop } = await openIn();
    const slow = discord.faults.hold("callback", 1);
    const starting = ann.type("/pinch start 3 2 0 1");
    await discord.until(() => slow.held);
    const before = new Map((await rows()).map(({ key, row }) => [key, row]));
    slow.release();
    const board = await starting;
    await stop();
    // Undo what was saved after the board was posted, as if the bot had crashed at that moment.
    const placed = await rows(board.id);
    expect(placed).not.toEqual([]);
    await store.transact(async (transaction) => {
      for (const { key } of placed)
        before.has(key) ? transaction.set(key, before.get(key)) : transaction.delete(key);
    });
    await start();
    await tap(ann, board, "▲1");
    expect(board.text).toContain("[5, 3, 0, 1]");
    expectFolded(board, await say(ann, "/pinch show"));
  });
});
