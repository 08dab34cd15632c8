import { describe, expect, it } from "vitest";
import { inWords } from "../../src/kit/in-words.js";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/kit/time.js";
import { keys } from "../../src/storage/keys.js";
import { longestForm } from "../support/longest.js";
import { ANN, BEN, BOT, CAT, openParlour } from "../support/parlour.js";
import { FIRST_WINS, stats } from "../support/playing.js";

const DAN = "1004";
const SECOND_WINS = "12121232";
const MODERATOR = { manager: true };

/** A tournament that has just started, opened by the first of those players. */
async function hold(terms, players = [ANN, BEN], parlour) {
  parlour ??= await openParlour();
  let lobby = await parlour.type(players[0], `connect4 tournament ${terms}`);
  for (const player of players.slice(1)) lobby = await parlour.press(player, lobby, "Join");
  const table = await parlour.press(players[0], lobby, "Start");
  const tables = () => parlour.announced.filter((post) => post.of.game === "connect4 tournament");
  const boards = () => parlour.announced.filter((post) => post.of.game === "connect4" && post.ping);
  const sidesOf = ({ ping }) => [ping.player, ...ping.others];
  const boardOf = (player) => boards().findLast((board) => sidesOf(board).includes(player));
  /** The standings, once the news is in and the channel has room for more boards. */
  async function latest() {
    for (let round = 0; round < 3; round++) await parlour.pass(2 * SECOND);
    expect(parlour.logged).toEqual([]);
    return parlour.type("1999", "connect4 tournament show");
  }
  /** Plays those columns in that player's game. */
  async function play(player, moves) {
    let board = boardOf(player);
    const sides = sidesOf(board);
    for (const [turn, column] of [...moves].entries())
      board = await parlour.press(sides[turn % 2], board, column);
    return board;
  }
  async function win(player) {
    await play(player, sidesOf(boardOf(player))[0] === player ? FIRST_WINS : SECOND_WINS);
    return latest();
  }
  async function draw(player) {
    await play(player, "11111122222233");
    for (const each of sidesOf(boardOf(player))) await parlour.type(each, "connect4 draw");
    return latest();
  }
  const forget = async (player) =>
    parlour.press(player, await parlour.type(player, "parlour forget"), "Forget me");
  const pairs = () => boards().map(sidesOf);
  await latest();
  return { parlour, lobby, table, tables, boards, boardOf, pairs, latest, play, win, draw, forget };
}

/** Does a front end's part in saving where a board is. */
function postedAs(parlour, key, id) {
  const board = { v: 2, copy: { channel: id, id, private: false }, revision: 0, leftBehind: [], readers: {} };
  return parlour.write(keys.board(key), JSON.stringify(board));
}

const victoryOf = (player) => new RegExp(`<@${player}> wins the tournament$`);

describe("opening a tournament", () => {
  it.each([
    ["Knockout", "decider"],
    ["Arena", "For 20 minutes"],
  ])("takes one press of %s on the help page, and is blitz", async (label, rule) => {
    const parlour = await openParlour();
    const help = await parlour.type(ANN, "parlour help connect4");
    const [lobby, again] = await Promise.all([1, 2].map(() => parlour.press(ANN, help, label)));
    expect(lobby).toMatchObject({ private: false, labels: ["Join", "Leave", "Start", "Call off"] });
    expect(lobby.says).toContain(rule);
    expect(lobby.says).toContain("30 seconds a move");
    expect(again.stamp).toEqual(lobby.stamp);
  });

  it.each([
    ["arena live 5", "For 5 minutes"],
    ["arena 120 minutes live", "10 minutes a move"],
    ["format:arena pace:live minutes:45", "For 45 minutes"],
    ["knockout slow", "3 days a move"],
    ["", "Knockout"],
    ["arena slow", "too short for the slow pace"],
    ["arena 4", "from 5 to 120 minutes"],
    ["arena blitz 121", "from 5 to 120 minutes"],
    ["knockout 20", "Leave out the minutes"],
    ["knokout", "`knockout`"],
    ["join", "No game of Connect Four tournament"],
  ])("answers %j with %j", async (line, answer) => {
    const parlour = await openParlour();
    expect((await parlour.type(ANN, `connect4 tournament ${line}`)).says).toContain(answer);
  });

  it.each([
    [{ mayPost: false }, "cannot post"],
    [{ room: { kind: "keyboard", self: BOT, bots: [] } }, "server’s channel"],
  ])("is refused with %j", async (place, why) => {
    const parlour = await openParlour();
    expect(await parlour.type(ANN, "connect4 tournament arena", place)).toMatchObject({
      private: true,
      says: expect.stringContaining(why),
    });
  });

  it("suggests its own words", async () => {
    const parlour = await openParlour();
    expect(await parlour.suggest(ANN, "connect4 tournament k")).toEqual(["connect4 tournament knockout"]);
  });

  it("gives way to no other, and closes when idle", async () => {
    const parlour = await openParlour();
    await parlour.type(ANN, "connect4 tournament arena");
    expect((await parlour.type(BEN, "connect4 tournament knockout")).says).toContain("already going here");
    await parlour.pass(HOUR);
    expect(parlour.announced.at(-1).labels).toEqual(["Play again"]);
  });
});

describe("a knockout", () => {
  it("goes from a bye through a drawn decider to a title, and offers another", async () => {
    const { parlour, table, pairs, boardOf, win, draw, tables } = await hold("knockout", [ANN, BEN, CAT]);
    expect(table.says).toContain(`**Semi-final**\n<@${BEN}> v <@${CAT}>\n\nThrough, and waiting: <@${ANN}>`);
    expect((await parlour.press(DAN, table, "Leave")).says).toContain("not among");
    expect((await parlour.type(DAN, "connect4 tournament join")).says).toContain("too late");
    expect((await win(CAT)).says).toContain(`<@${CAT}> 1–0 <@${BEN}>`);
    await draw(CAT);
    await win(ANN);
    await win(CAT);
    const [first, second] = pairs().at(-1);
    expect(pairs()).toEqual([
      [BEN, CAT],
      [CAT, BEN],
      [ANN, CAT],
      [CAT, ANN],
      [first, second],
    ]);
    expect(boardOf(ANN).says).toContain(`<@${second}> wins the tie if this is a draw`);
    await draw(ANN);
    const end = tables().at(-1);
    expect(end.says).toMatch(victoryOf(second));
    expect(end.says).toContain(`Runner-up: <@${first}>`);
    expect(end.ping.player).toBe(second);
    expect(await stats(parlour, second)).toContain("Tournament titles: 1");
    expect(await stats(parlour, first)).not.toContain("Tournament titles");
    expect((await parlour.press(BEN, end, "Play again")).labels).toContain("Start");
  });

  it("gives the bye to the best rated", async () => {
    const parlour = await openParlour();
    await parlour.match(FIRST_WINS, { players: [CAT, BEN] });
    parlour.announced.length = 0;
    const { pairs } = await hold("knockout", [ANN, BEN, CAT], parlour);
    expect(pairs()).toEqual([[BEN, ANN]]);
  });

  it("drops a no-show, even one who won the first game", async () => {
    const { parlour, win, play, latest } = await hold("knockout");
    await win(ANN);
    await play(BEN, "4");
    await parlour.pass(MINUTE);
    expect((await latest()).says).toMatch(victoryOf(BEN));
  });

  it("replays a game that lapsed in an outage", async () => {
    const { parlour, pairs, play, latest } = await hold("knockout");
    await play(ANN, "44");
    await parlour.restart(HOUR);
    parlour.reachableSince = parlour.clock.now();
    parlour.host.start();
    expect((await latest()).says).toContain(`<@${ANN}> v <@${BEN}>`);
    expect(pairs()).toEqual([
      [ANN, BEN],
      [ANN, BEN],
    ]);
  });

  it("replays a game whose row has been lost", async () => {
    const { parlour, pairs, boardOf, play, latest } = await hold("knockout", [ANN, BEN, CAT, DAN]);
    await parlour.store.transact(async (transaction) => transaction.delete(boardOf(ANN).of.key));
    await play(BEN, "4");
    await latest();
    expect(pairs().slice(2)).toEqual([[ANN, DAN]]);
  });

  it("outlasts a slow game of more than a month", async () => {
    const { parlour, latest } = await hold("knockout slow");
    for (const [turn, column] of [..."1111112222223333"].entries()) {
      await parlour.pass(2 * DAY);
      await parlour.type([ANN, BEN][turn % 2], `connect4 drop ${column}`);
      await latest();
    }
    expect((await latest()).says).toContain("Final");
  });

  it("gives a walkover, and the game, to the opponent of someone who leaves or is removed", async () => {
    const { parlour, table, pairs, play, latest } = await hold("knockout", [ANN, BEN, CAT, DAN]);
    await play(ANN, "44");
    expect((await parlour.pick(BEN, table, { player: DAN })).says).toContain("or a moderator");
    await parlour.pick(ANN, table, { player: DAN });
    await parlour.press(BEN, table, "Leave");
    await latest();
    expect(pairs().slice(2)).toEqual([[ANN, CAT]]);
    expect(await stats(parlour, ANN)).toContain("1 won");
  });

  it("is not edited for a move", async () => {
    const { play, latest, tables } = await hold("knockout");
    const edits = tables().length;
    await play(ANN, "4455");
    await latest();
    expect(tables()).toHaveLength(edits);
  });
});

describe("an arena", () => {
  it("doubles a run, takes latecomers and pauses, and counts the game under way at its end", async () => {
    const { parlour, table, pairs, play, win, draw, latest } = await hold("arena live 5");
    await win(ANN);
    expect((await win(ANN)).says).toContain(`<@${ANN}> · 4 points · ×2`);
    await parlour.press(CAT, table, "Join");
    await parlour.press(BEN, table, "Leave");
    expect((await draw(ANN)).says).toContain(`<@${ANN}> · 6 points\n2\\. <@${BEN}> · 1 point · paused`);
    await parlour.press(BEN, table, "Join");
    await win(CAT);
    expect(pairs()).toEqual([
      [ANN, BEN],
      [BEN, ANN],
      [ANN, BEN],
      [CAT, ANN],
      [BEN, CAT],
    ]);
    await parlour.pass(5 * MINUTE);
    expect((await latest()).says).toContain("Time is up");
    expect((await parlour.press(DAN, table, "Join")).says).toContain("too late");
    await play(BEN, FIRST_WINS);
    const end = await latest();
    expect(end.says).toContain(`<@${BEN}> · 3 points`);
    expect(end.says).toMatch(victoryOf(ANN));
    expect(pairs()).toHaveLength(5);
    expect((await parlour.press(BEN, end, "Play again")).says).toContain("For 5 minutes");
  });

  it("repeats a pairing only after a wait for someone else", async () => {
    const { parlour, pairs, win, latest } = await hold("arena live", [ANN, BEN, CAT, DAN]);
    await win(ANN);
    expect(pairs()).toHaveLength(2);
    await parlour.pass(30 * SECOND);
    await latest();
    expect(pairs().slice(2)).toEqual([[BEN, ANN]]);
  });

  it("drops a no-show until they join again", async () => {
    const { parlour, table, pairs, latest } = await hold("arena");
    await parlour.pass(MINUTE);
    expect((await latest()).says).toContain(`<@${ANN}> · 0 points · paused`);
    expect(pairs()).toHaveLength(1);
    await parlour.press(ANN, table, "Join");
    await latest();
    expect(pairs()).toHaveLength(2);
  });

  it("takes a removed player off the table, and gives their game to an opponent who has paused", async () => {
    const { parlour, table, play, latest } = await hold("arena");
    await play(ANN, "44");
    await parlour.press(ANN, table, "Leave");
    await parlour.pick(CAT, table, { player: BEN }, MODERATOR);
    await latest();
    expect(await stats(parlour, ANN)).toContain("1 won");
    expect((await parlour.press(BEN, table, "Join")).says).toContain("You were removed");
    await parlour.pass(20 * MINUTE);
    const end = await latest();
    expect(end.says).toMatch(victoryOf(ANN));
    expect(end.says).not.toContain(BEN);
  });

  it("ends on time, with no winner, if its boards never got through", async () => {
    const parlour = await openParlour();
    parlour.deliver = false;
    const { latest } = await hold("arena 5", [ANN, BEN], parlour);
    await parlour.pass(5 * MINUTE);
    expect((await latest()).says).toContain("nobody scored");
    expect((await parlour.type(ANN, "connect4 games")).says).not.toContain(BEN);
  });
});

describe.each(["knockout", "arena"])("either format: %s", (format) => {
  it.each([
    ["connect4 tournament cancel confirm", ANN],
    ["connect4 tournament cancel confirm", CAT],
    ["parlour stop", CAT],
  ])("ends with no result at /%s from %s", async (line, player) => {
    const { parlour, play, latest, boards } = await hold(format);
    const board = await play(ANN, "44");
    expect((await parlour.type(BEN, line)).private).toBe(true);
    expect((await latest()).labels).toContain("Call off");
    await parlour.type(player, line, { manager: player === CAT });
    await latest();
    expect((await parlour.press(ANN, board, "1")).says).toContain("cleared away");
    await parlour.pass(HOUR);
    await latest();
    expect(boards()).toHaveLength(1);
    expect(await stats(parlour, ANN)).not.toMatch(/Tournament titles|1 won|1 lost/);
  });

  it("forgets its organiser in mid-game, and goes on", async () => {
    const { parlour, play, win, latest, forget, tables } = await hold(format, [ANN, BEN, CAT, DAN]);
    await win(ANN);
    await parlour.pass(30 * SECOND);
    await latest();
    await play(CAT, "44");
    await play(ANN, "44");
    await forget(ANN);
    await latest();
    expect(tables().at(-1).says).not.toMatch(/someone|<@1001>/);
    expect(JSON.stringify(await parlour.rows())).not.toMatch(/\b1001\b/);
    for (let minute = 0; minute < 21; minute++) await parlour.pass(MINUTE);
    expect((await latest()).says).toMatch(/<@100[234]> wins the tournament$/);
  });

  it("links to its games and fits a message with 64 players, in words too", async () => {
    const id = (number) => `1844674407370955${1000 + number}`;
    const place = { channel: id(100), server: id(101) };
    const parlour = await openParlour();
    const { type } = parlour;
    parlour.type = (player, line, more) => type(player, line, { ...place, ...more });
    const players = Array.from({ length: 64 }, (_, number) => id(number));
    const { lobby, table, boards, pairs, latest, tables } = await hold(`${format} live`, players, parlour);
    let ended = 0;
    for (let round = 0; round < 80 && !tables().at(-1)?.ping; round++) {
      for (const { of } of boards().slice(ended)) await postedAs(parlour, of.key, id(200));
      if (round === 10) await parlour.pick(players[0], table, { player: players[63] });
      if (round === 16 && format === "arena") await parlour.pass(20 * MINUTE);
      // The first eight rounds fill the channel with games.
      for (const [, second] of round < 8 ? [] : pairs().slice(ended, ended + 6)) {
        await parlour.type(second, "connect4 resign");
        ended++;
      }
      await latest();
    }
    expect(tables().at(-1).says).toMatch(/wins the tournament$/);
    expect(tables().some(({ says }) => says.includes(`discord.com/channels/${place.server}`))).toBe(true);
    const lengths = [lobby, ...tables()].flatMap(({ text }) => [text, inWords(text)].map(longestForm));
    expect(Math.max(...lengths)).toBeLessThan(1900);
  }, 60_000);
});
