import { describe, expect, it } from "vitest";
import { MINUTE, SECOND } from "../../src/kit/time.js";
import { liveBoards } from "./game-night.js";
import { openParlour } from "./parlour.js";

const TICK = 250;

async function lobbyOf(count) {
  const parlour = await openParlour();
  const { discord, channel, clock, quiet } = parlour;
  const players = Array.from({ length: count }, (_, n) => discord.player(`p${n}`, channel));
  const lobby = await players[0].type("/connect4 tournament knockout");
  for (const player of players.slice(1)) await player.press(lobby, "Join");
  async function pass(milliseconds, tick = TICK, each = async () => {}) {
    for (let passed = 0; passed < milliseconds; passed += tick) {
      clock.advance(tick);
      await quiet();
      await each();
    }
  }
  /** The ids of the games whose clocks are running. */
  const timed = async () =>
    (await parlour.games()).filter(({ state }) => state.clock?.deadline).map(({ id }) => id);
  const start = () => players[0].press(lobby, "Start").then(quiet);
  return { ...parlour, players, lobby, pass, timed, start };
}

const busiest = (times, span) =>
  Math.max(0, ...times.map((from) => times.filter((at) => at >= from && at < from + span).length));

describe("a first round", () => {
  it("of 64 stays within a channel's limits, pings everyone once, and times no game before it is posted", async () => {
    const { discord, channel, clock, players, lobby, pass, timed, start } = await lobbyOf(64);
    const [posts, edits] = [[], []];
    let editsSeen = lobby.edits + 1;
    await start();
    await pass(50 * SECOND, TICK, async () => {
      while (posts.length < channel.screen().length - 1) posts.push(clock.now());
      for (; editsSeen < lobby.edits; editsSeen++) edits.push(clock.now());
      expect((await timed()).length).toBeLessThanOrEqual(liveBoards(channel).length);
    });
    expect([liveBoards(channel).length, (await timed()).length, posts.length]).toEqual([32, 32, 32]);
    expect(channel.pinged.toSorted()).toEqual(players.map(({ id }) => id).toSorted());
    expect(busiest(posts, 5 * SECOND)).toBeLessThanOrEqual(5);
    expect(busiest(edits, 5 * SECOND)).toBeLessThanOrEqual(5);
    expect(discord.requests.post + discord.requests.channelEdit).toBeLessThan(80);
    expect(lobby.text).toContain(`/${channel.id}/${liveBoards(channel)[0].id}`);
  });

  it("costs nobody a game while its boards cannot be posted", async () => {
    const { channel, lobby, pass, timed, start } = await lobbyOf(4);
    await start();
    channel.access = "denied";
    await pass(4 * MINUTE, 5 * SECOND);
    expect([liveBoards(channel), await timed()]).toEqual([[], []]);
    channel.access = "open";
    await pass(90 * SECOND, 5 * SECOND);
    expect([liveBoards(channel).length, (await timed()).length]).toEqual([2, 2]);
    expect(lobby.text).toContain("Semi-final");
  });

  it("goes on by itself when its boards can be posted again after an hour, and is seldom refused meanwhile", async () => {
    const { discord, channel, pass, timed, start } = await lobbyOf(4);
    await start();
    channel.access = "denied";
    await pass(60 * MINUTE, 20 * SECOND);
    expect([liveBoards(channel), await timed()]).toEqual([[], []]);
    expect(discord.requests.post).toBeLessThan(30);
    channel.access = "open";
    // A channel that has refused is left alone for five minutes.
    for (let ticks = 0; ticks < 18 && (await timed()).length < 2; ticks++)
      await pass(20 * SECOND, 20 * SECOND);
    expect([liveBoards(channel).length, (await timed()).length]).toEqual([2, 2]);
  });
});
