import { describe, expect, it } from "vitest";
import { HOUR, MINUTE, SECOND } from "../../src/kit/time.js";
import { RateLimits } from "../support/discord/rate-limits.js";
import { liveBoards, moveOn, pingsIn } from "./game-night.js";
import { openParlour } from "./parlour.js";

async function lobbyOf(count, terms) {
  const parlour = await openParlour();
  const { discord, channel, clock, quiet } = parlour;
  discord.rateLimits = new RateLimits(clock);
  const players = Array.from({ length: count }, (_, n) => discord.player(`p${n}`, channel));
  const lobby = await players[0].type(`/connect4 tournament ${terms}`);
  for (const player of players.slice(1)) await player.press(lobby, "Join");
  await quiet();
  async function pass(milliseconds, tick = SECOND) {
    for (let passed = 0; passed < milliseconds; passed += tick) {
      clock.advance(tick);
      await quiet();
    }
  }
  /** The games whose clocks are running. */
  const timed = async () => (await parlour.games()).filter(({ state }) => state.clock?.deadline);
  const start = () =>
    players[0]
      .press(lobby, "Start")
      .then(quiet)
      .then(() => pass(2 * SECOND));
  /** Makes a move in every game, that many times. */
  async function move(times) {
    for (let turn = 0; turn < times; turn++) {
      await Promise.all(liveBoards(channel).map((board) => moveOn(board, players).answer()));
      await quiet();
    }
  }
  async function playRound() {
    await move(8);
    await pass(2 * SECOND);
  }
  return { ...parlour, players, lobby, pass, timed, start, move, playRound };
}

const privateMessages = (player) => player.screen.filter((message) => message.private);
const boardOf = (player) => privateMessages(player).at(-1);
const ids = (players) => players.map(({ id }) => id).toSorted();

describe("an arena of 64, under Discord's rate limits,", () => {
  it("is played on one private board each, and adds no message to its standings", async () => {
    const { discord, channel, players, lobby, start, playRound, timed } = await lobbyOf(64, "arena");
    await start();
    expect([liveBoards(channel).length, (await timed()).length]).toEqual([32, 32]);
    await playRound();
    expect(liveBoards(channel)).toHaveLength(32);
    expect(players.filter((player) => boardOf(player).text.includes("You won your last game"))).toHaveLength(
      32,
    );
    expect(players.map((player) => privateMessages(player).length)).toEqual(Array(64).fill(1));
    expect([channel.screen(), channel.pinged, discord.rateLimits.refused]).toEqual([[lobby], [], 0]);
    expect(lobby.text).toContain("2 points");
  });

  it("pings everyone once, in a few messages, if their boards have expired", async () => {
    const { channel, players, lobby, pass, start, timed } = await lobbyOf(64, "arena");
    await pass(16 * MINUTE, 4 * MINUTE);
    await start();
    expect(channel.pinged.toSorted()).toEqual(ids(players));
    expect(channel.screen()).toEqual([lobby, ...pingsIn(channel)]);
    expect([pingsIn(channel).length, (await timed()).length]).toEqual([4, 32]);
  });
});

describe("a player's own board", () => {
  it("says between games how the last one ended and what is next, and the final is public", async () => {
    const { channel, players, lobby, start, playRound, pass, quiet } = await lobbyOf(3, "knockout live");
    const [top, winner, loser] = players;
    expect(boardOf(top).text).toContain("You have joined");
    await start();
    expect(boardOf(top).text).toContain("Your next game will appear here");
    for (const _ of [1, 2]) await playRound();
    await pass(2 * SECOND);
    expect(boardOf(loser).text).toContain("You lost your last game.\nYou have no more games");
    const [, final, ...more] = channel.screen();
    expect([final.text, more]).toEqual([expect.stringContaining("Final, game 1"), []]);
    expect(boardOf(winner).text).toMatch(
      new RegExp(`You won your last game.*in the channel.*${final.id}`, "s"),
    );
    expect((await loser.press(boardOf(loser), "My last game").finally(quiet)).text).toContain(
      `${winner} wins`,
    );
    for (const _ of [1, 2]) await playRound();
    expect(lobby.text).toContain(`${top} wins the tournament`);
    expect(boardOf(top).text).toContain("The tournament is over");
  });

  it("goes back to the current game after a late press on the last one", async () => {
    const { players, start, playRound, quiet } = await lobbyOf(2, "arena");
    await start();
    const old = boardOf(players[0]).snapshot();
    await playRound();
    await players[0].press(old, "4").then(quiet);
    expect(boardOf(players[0]).text).toMatch(/You won your last game.*to move/s);
  });

  it("is opened again from the standings or by typing, and outlasts a restart", async () => {
    const { channel, players, lobby, start, move, quiet, restart, cat } = await lobbyOf(2, "arena live");
    await start();
    await players[0].type("/connect4 drop 4").then(quiet);
    await players[1].press(lobby, "Open my board").then(quiet);
    expect((await cat.press(lobby, "Open my board")).text).toContain("have not joined");
    await restart();
    await move(2);
    for (const player of players) {
      const boards = privateMessages(player).filter(({ labels }) => labels.length > 0);
      expect(boards.map(({ text }) => /Moves: (\d+)/.exec(text)[1])).toEqual(["414"]);
    }
    expect(channel.screen()).toEqual([lobby]);
  });

  it("is sent in words to a player who uses a screen reader", async () => {
    const { channel, players, start, quiet } = await lobbyOf(2, "arena live");
    await players[1].type("/parlour me boards:words");
    await start();
    await players[0].type("/connect4 drop 4").then(quiet);
    expect(boardOf(players[1]).text).toContain("played column 4");
    expect([boardOf(players[1]).text.includes("⚪"), channel.pinged]).toEqual([false, []]);
  });
});

it("lets anyone watch a game in private from the standings", async () => {
  const { players, lobby, start, move, cat } = await lobbyOf(4, "arena");
  await start();
  await move(2);
  const page = await cat.pick(await cat.press(lobby, "Watch a game"), players[2]);
  expect([page.private, page.text]).toEqual([true, expect.stringContaining("Moves: 41")]);
});

describe("a ping", () => {
  it("opens the board, and an absent player loses a minute after it", async () => {
    const { channel, players, lobby, pass, start, quiet, move } = await lobbyOf(2, "arena");
    await pass(16 * MINUTE, 4 * MINUTE);
    await start();
    await players[0].press(pingsIn(channel)[0], "Open my board").then(quiet);
    await move(1);
    await pass(58 * SECOND, 2 * SECOND);
    expect(boardOf(players[0]).labels).toContain("Resign");
    await pass(6 * SECOND);
    expect(boardOf(players[0]).text).toContain("You won your last game");
    expect([lobby.text, channel.pinged.length]).toEqual([expect.stringContaining("paused"), 2]);
  });

  it("at a scheduled start opens the boards, and is the only one", async () => {
    const { channel, players, pass, timed } = await lobbyOf(4, "arena at:in 20 minutes");
    await pass(20 * MINUTE, 4 * MINUTE);
    await pass(3 * SECOND);
    expect([channel.pinged.toSorted(), (await timed()).length]).toEqual([ids(players), 2]);
    const board = await players[3].press(pingsIn(channel)[0], "Open my board");
    expect([board.private, board.labels.includes("Resign")]).toEqual([true, true]);
  });

  it("gives time to arrive in the middle of a blitz game", async () => {
    const { discord, channel, clock, players, pass, start, move, timed } = await lobbyOf(2, "arena");
    await start();
    await move(2);
    discord.faults.fail("edit", "deadToken");
    await move(1);
    const pingedAt = clock.now();
    await pass(5 * SECOND);
    expect(channel.pinged).toEqual([players[1].id]);
    expect((await timed())[0].state.clock.deadline).toBe(pingedAt + MINUTE);
  });

  it("starts no clock until Discord accepts it, and is seldom tried meanwhile", async () => {
    const { discord, channel, players, lobby, pass, timed, quiet } = await lobbyOf(4, "knockout");
    await pass(16 * MINUTE, 4 * MINUTE);
    await players[0].press(lobby, "Start").then(quiet);
    channel.access = "denied";
    await pass(HOUR, 20 * SECOND);
    expect(await timed()).toEqual([]);
    expect(discord.requests.post).toBeLessThan(30);
    channel.access = "open";
    // A channel that has refused is left alone for five minutes.
    for (let ticks = 0; ticks < 36 && (await timed()).length < 2; ticks++)
      await pass(20 * SECOND, 20 * SECOND);
    expect([channel.pinged.toSorted(), (await timed()).length]).toEqual([ids(players), 2]);
  });

  it("tells the players of a slow tournament of each turn", async () => {
    const { channel, players, pass, start, quiet } = await lobbyOf(3, "knockout slow");
    const [, first, second] = players;
    await start();
    expect(channel.pinged).toEqual([first.id, second.id]);
    for (const [mover, next] of [
      [first, second],
      [second, first],
    ]) {
      await pass(HOUR, HOUR);
      const board = await mover.press(pingsIn(channel).at(-1), "Open my board");
      await mover.press(board, "4").then(quiet);
      expect(pingsIn(channel).at(-1).pinged).toEqual([next.id]);
    }
    expect(channel.pinged).toHaveLength(4);
  });
});

it("has a stand-in that refuses a sixth message in five seconds, and a 51st request in a second", async () => {
  const { clock } = await openParlour();
  const limits = new RateLimits(clock);
  for (let sent = 0; sent < 5; sent++) limits.count("post", "1");
  expect(() => limits.count("post", "1")).toThrow("rate limited");
  clock.advance(5 * SECOND);
  for (let sent = 0; sent < 50; sent++) limits.count("post", `${sent}`);
  expect(() => limits.count("post", "51")).toThrow("rate limited");
});
