import { describe, expect, it } from "vitest";
import { MINUTE, SECOND } from "../../src/kit/time.js";
import { CLOCK_STARTS_WITHIN } from "./live-boards.js";
import { movesOn, openParlour, prepareParlour, startMatch } from "./parlour.js";

const GAVE_UP = "Discord did not take a request";
const MORE_TIME = "I added time to the clock";
const BACK_OFF = SECOND / 2;
const FOR_EVER = { times: Number.POSITIVE_INFINITY };

async function inMatch() {
  const parlour = await openParlour();
  const { ann, ben, saved, clock, quiet } = parlour;
  const board = await startMatch(ann, ben);
  await quiet();
  /** Lets eight minutes of a turn pass, and waits until the reminder has been sent. */
  async function remind() {
    clock.advance(8 * MINUTE);
    await saved(/"reminded":true/).then(quiet);
  }
  async function restartInTurn() {
    clock.advance(CLOCK_STARTS_WITHIN);
    await saved(/"reminded":false/).then(parlour.restart);
  }
  return { ...parlour, board, remind, restartInTurn };
}

describe("a callback that fails", () => {
  it.each([
    ["serverError", 3],
    ["hangUp", 3],
    ["rateLimit", 3],
    ["longRateLimit", 1],
    ["unknownInteraction", 1],
  ] as const)("with %s is tried %i times, and the move is shown all the same", async (fault, tries) => {
    const { ann, board, discord, clock, logged, quiet } = await inMatch();
    discord.faults.fail("callback", fault, FOR_EVER);
    const { exchange } = ann.tap(board, "4");
    await discord.until(() => {
      if (exchange.requests > 0 && clock.dueWithin(SECOND)) clock.advance(300);
      return logged.includes(GAVE_UP);
    });
    await quiet();
    expect(movesOn(board)).toBe("4");
    expect(exchange.requests).toBe(tries);
  });

  it.each(["serverError", "hangUp"] as const)("once with %s still shows the move", async (fault) => {
    const { ann, board, discord, pausing } = await inMatch();
    discord.faults.fail("callback", fault);
    expect(movesOn(await pausing(BACK_OFF, ann.press(board, "4")))).toBe("4");
  });

  it("twice with serverError is tried again after a pause and a longer one, well within its time", async () => {
    const { ann, board, clock, discord, pausing } = await inMatch();
    discord.faults.fail("callback", "serverError", { times: 2 });
    const pressedAt = clock.now();
    expect(movesOn(await pausing(BACK_OFF, ann.press(board, "4")))).toBe("4");
    expect(clock.now() - pressedAt).toBe(200 + 400);
  });

  it("only in its answer is taken for done at the 40060 that follows", async () => {
    const { ann, clock, discord, stop, logged, rows } = await openParlour();
    discord.faults.fail("callback", "serverError", { applied: true });
    ann.send("/pinch start 3 2 0 1");
    await discord.until(() => clock.dueWithin(BACK_OFF));
    clock.advance(BACK_OFF);
    while (discord.violations.length === 0) await new Promise((resolve) => setTimeout(resolve, 1));
    await stop();
    expect(discord.violations.splice(0)).toEqual([expect.stringContaining("40060")]);
    expect(ann.screen).toMatchObject([{ edits: 0 }]);
    expect(logged).not.toContain(GAVE_UP);
    expect(await rows(ann.screen[0].id)).toHaveLength(1);
  });

  it("with 40060, since another process deferred, is made up for by an edit", async () => {
    const { ann, board, discord } = await inMatch();
    discord.faults.fail("callback", "alreadyAcknowledged");
    const attempt = ann.tap(board, "4");
    attempt.exchange.callback({ type: 6 });
    expect(movesOn(await attempt.answer())).toBe("4");
  });

  it("for AutoMod even in its explanation is given up, and the next press shows the true board", async () => {
    const { ann, board, discord, quiet } = await inMatch();
    discord.faults.fail("callback", "autoMod", FOR_EVER);
    const { exchange } = ann.tap(board, "4");
    await discord.until(() => exchange.requests);
    await quiet();
    discord.faults.clear();
    expect([exchange.requests, movesOn(board)]).toEqual([2, ""]);
    expect(movesOn(await ann.press(board, "5"))).toBe("4");
  });

  it("for AutoMod is explained in private", async () => {
    const { ann, board, discord } = await inMatch();
    discord.faults.fail("callback", "autoMod");
    expect(await ann.press(board, "4")).toMatchObject({
      private: true,
      text: expect.stringContaining("AutoMod"),
    });
  });
});

describe("a board that is deleted", () => {
  it("as it is pressed is posted again", async () => {
    const { ann, board, channel } = await inMatch();
    board.delete();
    await ann.press(board, "4");
    expect(channel.screen().flatMap((message) => movesOn(message) ?? [])).toEqual(["4"]);
  });

  it("is posted again for a timeout", async () => {
    const { ben, board, channel, clock, discord, remind } = await inMatch();
    board.delete();
    await remind();
    clock.advance(2 * MINUTE);
    await discord.until(() =>
      channel.screen().some((it) => it.labels.includes("Rematch") && it.text.includes(`${ben} wins`)),
    );
  });
});

describe("a game that outlasts its first token", () => {
  it("takes a move at minute 20, and times out at minute 40 by an edit in the channel", async () => {
    const { ann, ben, board, channel, clock, discord, remind, stop, quiet } = await inMatch();
    for (const [minutes, player] of [
      [7, ann],
      [7, ben],
      [6, ann],
    ] as const) {
      clock.advance(minutes * MINUTE);
      await quiet();
      expect(await player.press(board, "4")).toBe(board);
      await quiet();
    }
    await remind();
    expect(discord.requests).toMatchObject({ followUp: 2, post: 0 });
    clock.advance(12 * MINUTE);
    await discord.until(() => discord.requests.post === 1);
    await stop();
    expect(discord.requests).toMatchObject({ edit: 0, followUp: 2, channelEdit: 1, post: 1 });
    expect(board.text).toContain(`${ann} wins`);
    expect(channel.pinged).toEqual([ben.id, ann.id, ben.id, ann.id]);
  });

  it("uses the channel when Discord takes the token back early", async () => {
    const { ann, ben, channel, discord, remind } = await inMatch();
    discord.faults.fail("followUp", "deadToken", FOR_EVER);
    await remind();
    expect(channel.pinged).toEqual([ben.id, ann.id, ann.id]);
  });
});

describe("a channel that the bot cannot post in", () => {
  it.each(["denied", "deleted"] as const)(
    "(%s) is asked once, and play goes on elsewhere",
    async (access) => {
      const { ann, ben, channel, clock, discord, restartInTurn, saved, logged } = await inMatch();
      await restartInTurn();
      channel.access = access;
      clock.advance(8 * MINUTE);
      await discord.until(() => logged.includes(GAVE_UP));
      clock.advance(2 * MINUTE);
      await saved(/untold/);
      expect(discord.requests.post).toBe(1);
      const elsewhere = discord.channel();
      expect(movesOn(await startMatch(ann.in(elsewhere), ben.in(elsewhere)))).toBe("");
    },
  );

  it("hears at the next press that the clock was paused, and can play on", async () => {
    const { ann, board, channel, clock, restartInTurn, remind, saved } = await inMatch();
    await restartInTurn();
    channel.access = "denied";
    await remind();
    clock.advance(2 * MINUTE);
    await saved(/untold/);
    expect((await ann.press(board, "4")).text).toContain(MORE_TIME);
    expect(movesOn(await ann.press(board, "4"))).toBe("4");
  });
});

describe("a dropped gateway", () => {
  it("is resumed, and a press made meanwhile is answered", async () => {
    const { ann, board, discord } = await inMatch();
    discord.gateway.drop();
    expect(movesOn(await ann.press(board, "4"))).toBe("4");
    expect(discord.gateway.identifies).toHaveLength(1);
  });

  it("makes no loser of a player whose clock runs out meanwhile", async () => {
    const { ann, board, clock, discord, logged, remind, saved } = await inMatch();
    await remind();
    discord.gateway.refusing = 4000;
    discord.gateway.drop();
    await discord.until(() => logged.includes("Lost the gateway"));
    clock.advance(3 * MINUTE);
    await saved(/"recheck"/);
    discord.gateway.refusing = undefined;
    await discord.until(() => logged.includes("The gateway is back"));
    clock.advance(20 * SECOND);
    await discord.until(() => board.text.includes(MORE_TIME));
    expect(movesOn(await ann.press(board, "4"))).toBe("4");
  });
});

describe("one shard that is down", () => {
  it("pauses its own games, and no other shard's", async () => {
    const { ann, ben, clock, discord, logged, start, quiet, saved } = await prepareParlour();
    discord.gateway.shards = 2;
    await start();
    const channels = [0, 1].map((shard) => discord.channel({ server: discord.server(shard) }));
    const heard = await startMatch(ann.in(channels[0]), ben.in(channels[0]));
    const unheard = await startMatch(ann.in(channels[1]), ben.in(channels[1]));
    await quiet();
    clock.advance(8 * MINUTE);
    await discord.until(() =>
      channels.every(({ pinged }) => pinged.filter((id) => id === ann.id).length === 2),
    );
    discord.gateway.refusing = 4000;
    discord.gateway.dropShard(1);
    await discord.until(() => logged.includes("Lost the gateway"));
    clock.advance(2 * MINUTE);
    await discord.until(() => heard.labels.includes("Rematch"));
    await saved(/"recheck"/);
    expect(heard.text).toContain(`${ben} wins`);
    expect(unheard.text).toContain(`${ann} to move`);
  });
});

describe("a slow login", () => {
  it("makes no loser of a player whose clock runs out meanwhile", async () => {
    const { ann, board, clock, discord, remind, start, stop } = await inMatch();
    await remind();
    clock.advance(2 * MINUTE - SECOND);
    await stop();
    const slow = discord.faults.hold("gateway");
    const started = start();
    await discord.until(() => slow.held);
    clock.advance(2 * SECOND);
    slow.release();
    await started;
    clock.advance(20 * SECOND);
    await discord.until(() => board.text.includes(MORE_TIME));
    expect(movesOn(await ann.press(board, "4"))).toBe("4");
  });
});

describe("a slow store", () => {
  async function slowly(parlour, send) {
    const gate = parlour.freezeStore();
    const attempt = send();
    await parlour.discord.until(() => gate.held);
    parlour.clock.advance(2900);
    await parlour.discord.until(() => attempt.exchange.callbackType);
    parlour.clock.advance(2000);
    gate.release();
    return attempt;
  }

  it("defers a press, and then edits the board", async () => {
    const parlour = await inMatch();
    const attempt = await slowly(parlour, () => parlour.ann.tap(parlour.board, "4"));
    expect(await attempt.answer()).toBe(parlour.board);
    expect(movesOn(parlour.board)).toBe("4");
  });

  it("keeps a refusal private, and leaves nothing thinking", async () => {
    const parlour = await inMatch();
    const before = parlour.cat.screen.map(({ id }) => id);
    const attempt = await slowly(parlour, () => parlour.ben.send("/connect4 drop 4"));
    expect(await attempt.answer()).toMatchObject({
      private: true,
      text: expect.stringContaining("not your turn"),
    });
    expect(parlour.cat.screen.map(({ id }) => id)).toEqual(before);
  });

  it("leaves nothing in the channel after a burst of typed private moves", async () => {
    const { channel, clock, discord, freezeStore, quiet } = await openParlour();
    const players = Array.from({ length: 40 }, (_, index) => discord.player(`player${index}`, channel));
    await Promise.all(players.map((player) => player.type("/pinch start daily")));
    await quiet();
    const gate = freezeStore();
    const attempts = players.map((player) => player.send("/pinch up 1"));
    await discord.until(() => gate.held >= players.length);
    clock.advance(2900);
    await discord.until(() => attempts.every(({ exchange }) => exchange.callbackType));
    gate.release();
    await quiet();
    expect(channel.screen()).toEqual([]);
    for (const { exchange } of attempts)
      expect(exchange.shown).toMatchObject([{ private: true, labels: expect.arrayContaining(["▲1"]) }]);
  });

  it("leaves nothing in the channel when another process deferred a typed private move", async () => {
    const { ann, channel, discord, quiet } = await openParlour();
    discord.sharesShards = true;
    await ann.type("/pinch start daily");
    const { exchange } = ann.send("/pinch up 1");
    exchange.callback({ type: 5 });
    await discord.until(() => exchange.requests).then(quiet);
    expect(channel.screen()).toEqual([]);
    expect(exchange.shown).toMatchObject([{ private: true }]);
  });

  it("still pings the opponent of a challenge", async () => {
    const parlour = await openParlour();
    const attempt = await slowly(parlour, () => parlour.ann.send(`/connect4 challenge ${parlour.ben}`));
    await attempt.answer(2);
    expect(parlour.channel.pinged).toEqual([parlour.ben.id]);
  });

  it("does not hold up autocomplete", async () => {
    const { ann, clock, discord, freezeStore } = await openParlour();
    const gate = freezeStore();
    const offered = ann.suggestions("/climb le");
    await discord.until(() => gate.held);
    clock.advance(2900);
    expect(await offered).toEqual([{ name: "le", value: "le" }]);
  });
});
