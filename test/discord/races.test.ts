import { describe, expect, it } from "vitest";
import { MINUTE, SECOND } from "../../src/kit/time.js";
import { describeStores, openForTest } from "../support/stores.js";
import { movesOn, openParlour, play, prepareParlour, startMatch } from "./parlour.js";

describe("presses at once", () => {
  it("drop one disc, and each is answered without waiting for Discord to take the last", async () => {
    const { ann, ben, discord } = await openParlour();
    const board = await startMatch(ann, ben);
    const slow = discord.faults.hold("callback");
    const attempts = Array.from({ length: 20 }, (_, index) => ann.tap(board, `${1 + (index % 7)}`));
    await discord.until(() => slow.held === 20);
    slow.release();
    await Promise.all(attempts.map((attempt) => attempt.answer()));
    expect(movesOn(board)).toBe("1");
  });

  it("on an open challenge make one game", async () => {
    const { ann, ben, cat } = await openParlour();
    const offer = await ann.type("/connect4 open");
    const [accepted, refused] = await Promise.all([ben.press(offer, "Accept"), cat.press(offer, "Accept")]);
    expect(accepted.text).toContain("🔴 ann v 🟡 ben\n");
    expect(accepted.text).not.toMatch(new RegExp(`${cat}|\\bcat\\b`));
    expect(refused.private).toBe(true);
  });
});

describe("an interaction delivered twice", () => {
  it("acts once, even with a restart in between", async () => {
    const { ann, restart, stop } = await openParlour();
    await ann.type("/pinch start 3 2 0 1");
    const attempt = ann.send("/pinch down 1");
    attempt.repeat();
    await attempt.answer();
    await restart();
    attempt.repeat();
    expect((await ann.type("/pinch show")).text).toContain("[1, 1, 0, 1]");
    await stop();
    expect(attempt.exchange.requests).toBe(1);
  });
});

describe("an old button", () => {
  it("never touches a new game", async () => {
    const { ann, ben } = await openParlour();
    const board = await startMatch(ann, ben);
    const lagging = board.snapshot();
    await play(board, "1212121", ann, ben);
    await startMatch(ann, ben);
    await ann.press(lagging, "4");
    expect(movesOn(await ann.type("/connect4 show"))).toBe("");
  });
});

describe("quick moves, with the first one slow to reach Discord", () => {
  async function overtaking() {
    const parlour = await openParlour();
    const { ann, ben, discord, clock } = parlour;
    const board = await startMatch(ann, ben);
    const slow = discord.faults.hold("callback", 1);
    ann.tap(board, "4");
    await discord.until(() => slow.held);
    const second = ben.send("/connect4 drop 5");
    await discord.until(() => clock.dueWithin(SECOND));
    return { ...parlour, board, slow, second };
  }

  it("leave the newest board on screen", async () => {
    const { ann, board, slow, stop, channel, discord, clock } = await overtaking();
    const stale = ann.tap(board, "6");
    await discord.until(() => clock.dueWithin(SECOND) === 2);
    slow.release();
    await stale.answer();
    await stop();
    // The first two are the folded board, and the ping that told the challenger of the start.
    expect(channel.screen().map(movesOn)).toEqual([undefined, undefined, "45"]);
    expect(channel.pinged).toContain(ann.id);
  });

  it("are all answered within three seconds", async () => {
    const { slow, second, clock, discord } = await overtaking();
    clock.advance(SECOND);
    await discord.until(() => second.exchange.callbackType);
    clock.advance(1.9 * SECOND);
    slow.release();
    expect(movesOn(await second.answer())).toBe("45");
  });

  it("never let your disc's board land on top of the computer's reply", async () => {
    const { ann, discord, saved, channel, stop } = await openParlour();
    const board = await ann.type("/connect4 computer easy");
    const slow = discord.faults.hold("callback", 1);
    ann.tap(board, "4");
    await saved(/"moves":"4\d"/);
    await discord.until(() => slow.held);
    // Time enough for an edit that did not wait its turn.
    await ann.type("/parlour help");
    slow.release();
    await stop();
    expect(channel.screen().map(movesOn)).toEqual([expect.stringMatching(/^4\d$/)]);
  });
});

describeStores("two bots given one channel's commands", (stores) => {
  async function twoBots() {
    const url = await stores.freshUrl();
    const [first, second] = [await openForTest(url), await openForTest(url)];
    const parlour = await prepareParlour();
    await parlour.start({ store: first });
    await parlour.start({ store: second });
    return parlour;
  }

  it("play each command once, and lose none", async () => {
    const { ann, stop, discord } = await twoBots();
    await ann.type("/pinch start 3 2 0 1");
    const attempts = Array.from({ length: 12 }, () => ann.send("/pinch up 1"));
    // Each as it was posted, before it was folded.
    const boards = [];
    for (const { exchange } of attempts)
      exchange.onProgress = () => {
        boards.push(exchange.shown[0].snapshot());
        exchange.onProgress = undefined;
      };
    await Promise.all(attempts.map((attempt) => attempt.answer()));
    await stop();
    const firstCells = boards.map((board) => Number(/\[(\d+),/.exec(board.text)[1]));
    expect(firstCells.toSorted((a, b) => a - b)).toEqual(attempts.map((_, index) => 5 + 2 * index));
    expect(discord.requests.callback).toBe(13);
    const live = ann.screen.filter(({ labels }) => labels.length > 0);
    expect(live.map(({ text }) => /\[(\d+),/.exec(text)[1])).toEqual(["27"]);
  });

  it("announce a deadline once", async () => {
    const { ann, ben, clock, stop, discord } = await twoBots();
    await ann.type(`/connect4 challenge ${ben}`);
    await ben.type("/pinch start 3 2 0 1");
    // The bot that came second must not take the jump for a slow store.
    await discord.until(() => clock.dueWithin(3 * SECOND) === 0);
    clock.advance(11 * MINUTE);
    await discord.until(() => ann.screen.some(({ text }) => text.includes("expired")));
    await stop();
    const { edit, channelEdit, followUp, post } = discord.requests;
    expect(edit + channelEdit + followUp + post).toBe(1);
  });
});
