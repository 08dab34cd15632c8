import { describe, expect, it, vi } from "vitest";
import { MINUTE, SECOND } from "../../src/kit/time.js";
import { PERMISSIONS } from "../support/discord/player.js";
import { openParlour as openHost } from "../support/parlour.js";
import { HOLDS, rowWith } from "../support/rows.js";
import { FINISHERS } from "./finishers.js";
import { AS_APP, expectFolded, inSlowMatch, openIn, TOKEN, withControls } from "./live-boards.js";
import { movesOn, play, startMatch } from "./parlour.js";

it("a reader goes on hearing a shared tree after a board that has no picture", async () => {
  const { ann, ben, say, pass } = await openIn();
  await say(ann, "/parlour me boards:words");
  await say(ann, "/climb start small seed 1");
  await say(ann, "/climb meditate for 2 seconds");
  await pass(3 * SECOND);
  const heard = ann.screen.filter((message) => message.private).length;
  await say(ben, "/climb left");
  expect(ann.screen.filter((message) => message.private)).toHaveLength(heard + 1);
});

it("a finished daily keeps its board, and Share, when the tables are opened from it", async () => {
  const parlour = await openIn();
  const { ann, say, tap } = parlour;
  await FINISHERS.pinch(parlour, await say(ann, "/pinch start daily"));
  const board = ann.screen.findLast(({ labels }) => labels.includes("Share"));
  expect(await tap(ann, board, "Today's tables")).not.toBe(board);
  expect(board.labels).toContain("Share");
});

it("Yes, give up counts though someone else has guessed meanwhile", async () => {
  const { ann, ben, say, tap } = await openIn();
  await say(ann, "/guess start 1 to 1000000000");
  const question = await tap(ann, await say(ann, "/guess 1"), "Give up");
  await say(ben, "/guess 2");
  expect((await tap(ann, question, "Yes, give up")).text).toContain(`${ann} wants to give up`);
});

describe("Yes, resign", () => {
  it("counts though the opponent has moved meanwhile, even on a newer board", async () => {
    const { ann, ben, board, say, tap, channel } = await inSlowMatch();
    await tap(ann, board, "4");
    const question = await tap(ann, board, "Resign");
    await say(ben, "/connect4 drop 3");
    await tap(ann, question, "Yes, resign");
    expect(
      channel
        .screen()
        .map(({ text }) => text)
        .join(),
    ).toContain(`${ben} wins`);
  });

  it("lapses once its player has played on", async () => {
    const { ann, ben, board, tap } = await inSlowMatch();
    const question = await tap(ann, board, "Resign");
    await play(board, "12", ann, ben);
    expect((await tap(ann, question, "Yes, resign")).text).toContain(`${ann} to move`);
  });
});

describe("a newer board", () => {
  it.each([{}, AS_APP, { kind: "group" }])(
    "folds the older, so that nobody is left waiting (%o)",
    async (where) => {
      const { ann, ben, board, say, tap } = await inSlowMatch(where);
      await tap(ann, board, "4");
      const copy = await say(ben, "/connect4 show");
      await tap(ben, copy, "4");
      expectFolded(board, copy);
      expect(withControls(ann)).toEqual([copy]);
      expect(copy.text).toContain(`${ann} to move`);
    },
  );

  it("does so after a restart, when the token has long expired", async () => {
    const { ann, board, say, pass, restart, pointers } = await inSlowMatch();
    await restart();
    await pass(60 * MINUTE);
    expectFolded(board, await say(ann, "/connect4 drop 4"));
    expect(pointers()).toEqual([]);
  });

  it("does so after a restart as a user's app, by the token of a recent press", async () => {
    const { ann, ben, board, say, tap, pass, restart } = await inSlowMatch(AS_APP);
    await pass(10 * MINUTE);
    await tap(ann, board, "4");
    await restart();
    await pass(10 * MINUTE);
    expectFolded(board, await say(ben, "/connect4 drop 4"));
  });

  it("is one that both players can play on, and ends with their game", async () => {
    const { ann, ben, board, say } = await inSlowMatch();
    const copy = await say(ben, "/connect4 show");
    await play(copy, "1212121", ann, ben);
    expectFolded(board, copy);
    expect(copy.text).toContain(`${ann} wins`);
  });

  it("that only one player can see leaves the public one live", async () => {
    const { ann, ben, board, say } = await inSlowMatch(AS_APP);
    ben.permissions = PERMISSIONS.sendMessages;
    expectFolded(await say(ben, "/connect4 show"), board);
    expect(withControls(ann)).toEqual([board]);
  });

  it("leaves one board of twelve guesses", async () => {
    const { ann, say, channel } = await openIn();
    await say(ann, "/guess start 1 to 1000000000 in 40 tries");
    for (let guess = 1; guess <= 12; guess++) await say(ann, `/guess ${guess}`);
    const screen = channel.screen();
    expect(screen).toHaveLength(13);
    for (const [index, old] of screen.slice(0, -1).entries()) expectFolded(old, screen[index + 1]);
  });

  it("takes only the buttons from a story, even if they are pressed too late", async () => {
    const { ann, say, tap } = await openIn();
    const first = await say(ann, "/climb start classic");
    const lagging = first.snapshot();
    const second = await say(ann, "/climb left");
    expect(first).toMatchObject({ content: lagging.content, components: [] });
    await tap(ann, lagging, "Right");
    expect(first).toMatchObject({ content: lagging.content, components: [] });
    expect(withControls(ann)).toEqual([second]);
  });

  it("of a daily folds the private one in another channel, after a restart", async () => {
    const { ann, say, restart, discord } = await openIn();
    const here = await say(ann, "/pinch start daily");
    await restart();
    const there = await say(ann.in(discord.channel()), "/pinch start daily");
    expect(here).toMatchObject({ components: [], text: expect.stringContaining("has moved") });
    expect(there).toMatchObject({ private: true, edits: 0 });
  });

  it("of a daily gives way to an older one that is pressed in another channel, as typed moves do", async () => {
    const { ann, say, tap, pass, discord } = await openIn();
    const here = await say(ann, "/pinch start daily");
    await pass(16 * MINUTE);
    const there = await say(ann.in(discord.channel()), "/pinch start daily");
    await tap(ann, here, "▲1");
    expect([here.labels.includes("▲1"), there.components]).toEqual([true, []]);
    expect((await say(ann, "/pinch up 1")).text).toContain("2 moves");
  });

  it("of a daily stays live when an older one, in another channel, reaches Discord after it", async () => {
    const { ann, say, tap, quiet, discord } = await openIn();
    await say(ann, "/pinch start daily");
    const slow = discord.faults.hold("callback", 1);
    const older = ann.in(discord.channel()).send("/pinch start daily");
    await discord.until(() => slow.held);
    const there = ann.in(discord.channel());
    const newest = await there.type("/pinch start daily");
    await discord.until(() => ann.screen[0].components.length === 0);
    slow.release();
    await older.answer().then(quiet);
    expect((await older.answer()).components).toEqual([]);
    expect((await tap(there, newest, "▲1")).text).toContain("1 move");
  });

  it("drops the id and token of one who no longer has it in words, which forget would not find", async () => {
    const { ben, say, tap, rows } = await inSlowMatch();
    await say(ben, "/parlour me boards:words").then(() => say(ben, "/connect4 show"));
    expect(await rows(ben.id, TOKEN)).toHaveLength(1);
    await say(ben, "/parlour me boards:emoji").then(() => say(ben, "/connect4 show"));
    expect(await rows(TOKEN)).toEqual([]);
    await tap(ben, await say(ben, "/parlour forget"), "Forget me");
    expect(await rows(ben.id)).toEqual([]);
  });

  it("is brought up to date if another process moved while it was on its way", async () => {
    const { ann, ben, board, discord, store, clock, channel, quiet } = await inSlowMatch();
    const other = await openHost({ store, clock });
    const slow = discord.faults.hold("callback", 1);
    const shown = ben.send("/connect4 show");
    await discord.until(() => slow.held);
    await other.type(ann.id, "connect4 drop 4", { channel: channel.id, server: channel.server });
    slow.release();
    const copy = await shown.answer();
    await quiet();
    expect(movesOn(copy)).toBe("4");
    expectFolded(board, copy);
  });
});

describe("an ordinary press", () => {
  it.each([{}, AS_APP])("is one request and one write (%o)", async (where) => {
    const { ann, ben, discord, store, tap, quiet } = await openIn(where);
    const board = await startMatch(ann, ben);
    await quiet();
    const before = { ...discord.requests };
    const written = [];
    const { transact } = store;
    vi.spyOn(store, "transact").mockImplementation((body) =>
      transact((transaction) => {
        const set = transaction.set.bind(transaction);
        transaction.set = (key, ...rest) => written.push(key) && set(key, ...rest);
        return body(transaction);
      }),
    );
    await tap(ann, board, "4");
    expect(discord.requests).toEqual({ ...before, callback: before.callback + 1 });
    expect(written).toEqual([(await rowWith(store, HOLDS.game)).key]);
  });

  it("that commutes counts from behind on the live board, and not on an old copy", async () => {
    const { ann, say, tap } = await openIn();
    const board = await say(ann, "/pinch start 3 2 0 1");
    const lagging = board.snapshot();
    await tap(ann, lagging, "▲1");
    await tap(ann, lagging, "▲1");
    expect(board.text).toContain("[7, 4, 0, 1]");
    const copy = await say(ann, "/pinch show");
    await tap(ann, lagging, "▲1");
    expect(copy.text).toContain("[7, 4, 0, 1]");
    expectFolded(board, copy);
  });
});

describe("a session that goes", () => {
  it.each([
    ["replaced", ({ ann, say }) => say(ann, "/pinch start 2 1")],
    ["stopped", async ({ cat, say, tap }) => tap(cat, await say(cat, "/parlour stop"), "Stop it")],
    ["forgotten", async ({ ann, say, tap }) => tap(ann, await say(ann, "/parlour forget"), "Forget me")],
  ])("by being %s takes its buttons and its row with it", async (_, end) => {
    const parlour = await openIn();
    parlour.cat.permissions |= PERMISSIONS.manageMessages;
    const board = await parlour.say(parlour.ann, "/pinch start 3 2 0 1");
    await parlour.restart();
    await end(parlour);
    expect(board).toMatchObject({ components: [], text: expect.stringContaining("[3, 2, 0, 1]") });
    expect(await parlour.rows(board.id)).toEqual([]);
  });

  it("leaves the buttons of the game that takes its message", async () => {
    const { ann, say, tap, rows } = await openIn();
    const board = await say(ann, "/pinch start 1 0");
    await tap(ann, board, "Nearest solvable board");
    expect(board.labels).toContain("▲1");
    expect(await rows(board.id)).toHaveLength(1);
  });

  it("as its board is on the way leaves that no buttons", async () => {
    const { ann, cat, discord, say, quiet, rows } = await openIn();
    cat.permissions |= PERMISSIONS.manageMessages;
    await say(ann, "/pinch start 3 2 0 1");
    const slow = discord.faults.hold("callback", 1);
    ann.send("/pinch show");
    await discord.until(() => slow.held);
    await cat.press(await cat.type("/parlour stop"), "Stop it");
    slow.release();
    await quiet();
    expect(withControls(ann)).toEqual([]);
    for (const { id } of ann.screen) expect(await rows(id)).toEqual([]);
  });

  it("of old age takes its row, and costs no request", async () => {
    const { ann, say, pass, games, rows, discord } = await openIn();
    const board = await say(ann, "/pinch start 3 2 0 1");
    await pass(30 * 24 * 60 * MINUTE);
    expect([await games(), await rows(board.id), discord.requests.channelEdit]).toEqual([[], [], 0]);
  });
});

describe("a token", () => {
  it("is not saved where the bot can edit in its own name", async () => {
    const { board, rows } = await inSlowMatch();
    expect(await rows(board.id)).toHaveLength(1);
    expect(await rows(TOKEN)).toEqual([]);
  });

  it("is erased once it has run out", async () => {
    const { board, rows, pass } = await inSlowMatch(AS_APP);
    expect(await rows(board.id, TOKEN)).toHaveLength(1);
    await pass(16 * MINUTE);
    expect(await rows(board.id)).toHaveLength(1);
    expect(await rows(TOKEN)).toEqual([]);
  });
});

describe("an interaction that a resumed gateway delivers late", () => {
  async function late({ discord, clock, quiet }, send) {
    discord.gateway.drop();
    const { exchange } = send();
    exchange.deliveredLate = true;
    // The time of day moves on, and the bot's own timers do not.
    clock.step(5 * SECOND);
    await discord.until(() => exchange.requests);
    await quiet();
    expect(exchange).toMatchObject({ requests: 1, callbackType: undefined });
  }

  it("has its typed move shown in a new message", async () => {
    const parlour = await openIn();
    const { ann, say, channel } = parlour;
    const board = await say(ann, "/pinch start 3 2 0 1");
    await late(parlour, () => ann.send("/pinch down 1"));
    expect(channel.screen().at(-1).text).toContain("[1, 1, 0, 1]");
    expectFolded(board, channel.screen().at(-1));
  });

  it("has its press on a daily shown there, and to nobody else", async () => {
    const parlour = await openIn();
    const { ann, say, channel, restart } = parlour;
    const board = await say(ann, "/pinch start daily");
    await restart();
    await late(parlour, () => ann.tap(board, "▲1"));
    expect(board.text).toContain("1 move");
    expect(channel.screen()).toEqual([]);
  });

  it("has its refusal shown to nobody", async () => {
    const parlour = await inSlowMatch();
    const before = parlour.ben.screen.map(({ id }) => id);
    await late(parlour, () => parlour.ben.send("/connect4 drop 4"));
    expect(parlour.ben.screen.map(({ id }) => id)).toEqual(before);
  });
});

describe("a shared board in words", () => {
  const heard = (player) => player.screen.filter((message) => message.private && /Moves/.test(message.text));

  it("goes to its reader alone, whoever moves, across a restart, while their token lasts", async () => {
    const { ann, ben, say, tap, restart, pass, quiet } = await openIn();
    await say(ben, "/parlour me boards:words");
    const board = await startMatch(ann, ben, " pace:slow");
    await quiet();
    await restart();
    await tap(ann, board, "4");
    await tap(ben, board, "5");
    await pass(20 * MINUTE);
    await tap(ann, board, "6");
    expect(heard(ben).map(movesOn)).toEqual(["", "4", "45"]);
    expect(heard(ben).filter(({ text, components }) => text.includes("🔹") || components.length > 0)).toEqual(
      [],
    );
    expect(heard(ann)).toEqual([]);
  });
});
