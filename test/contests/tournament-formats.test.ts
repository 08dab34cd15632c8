import { describe, expect, it } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/kit/time.js";
import { ANN, BEN, CAT, openParlour } from "../support/parlour.js";
import { FIRST_WINS, stats } from "../support/playing.js";
import { DAN, hold, victoryOf } from "./holding.js";

describe("a knockout", () => {
  it("goes from a bye through a drawn decider to a title, and offers another", async () => {
    const { parlour, table, pairs, boardOf, win, draw, tables } = await hold("knockout", [ANN, BEN, CAT]);
    expect(table.says).toContain(
      `**Semi-final**\n┌ **<@${ANN}>** skips this round\n└ <@${BEN}> v <@${CAT}>\n**Final**\n<@${ANN}> v ?`,
    );
    expect((await parlour.press(DAN, table, "Leave")).says).toContain("have not joined");
    expect((await parlour.type(DAN, "connect4 tournament join")).says).toContain("too late");
    expect((await win(CAT)).says).toContain(`<@${BEN}> 0–1 <@${CAT}>`);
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
    expect(boardOf(ANN).says).toContain(`If this game is a draw, <@${second}> wins the round`);
    await draw(ANN);
    const end = tables().at(-1);
    expect(end.says).toMatch(victoryOf(second));
    expect(end.says).toContain(`**Final**\n**<@${second}>** beat <@${first}>`);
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
    const { parlour, win, play, latest } = await hold("knockout", [CAT, ANN, BEN]);
    await win(ANN);
    await play(BEN, "4");
    await parlour.pass(MINUTE);
    expect((await latest()).says).toContain(`**Final**\n<@${CAT}> v <@${BEN}>`);
  });

  it("takes up a game where it was after an outage", async () => {
    const { parlour, boardOf, play, latest } = await hold("knockout");
    const { stamp } = await play(ANN, "44");
    await parlour.passUnattended(HOUR);
    parlour.reachableSince = parlour.clock.uptime();
    parlour.host.start();
    expect((await latest()).says).toContain(`<@${ANN}> v <@${BEN}>`);
    expect(boardOf(ANN).stamp.session).toBe(stamp.session);
    expect((await parlour.press(ANN, boardOf(ANN), "5")).says).toContain("Moves: 445");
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

  it("gives a walkover, and the game, to the opponent of someone who leaves", async () => {
    const { parlour, table, pairs, play, latest } = await hold("knockout", [ANN, BEN, CAT, DAN]);
    await play(ANN, "44");
    expect((await parlour.pick(BEN, table, { player: DAN })).says).toContain("or a moderator");
    await parlour.type(DAN, "connect4 tournament leave");
    const question = await parlour.press(BEN, table, "Leave");
    await latest();
    expect([question.private, pairs().slice(2)]).toEqual([true, []]);
    await parlour.press(BEN, question, "Yes, leave");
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

  it("ends on time, with no winner, if its boards never got through", async () => {
    const parlour = await openParlour();
    parlour.deliver = false;
    const { latest } = await hold("arena 5", [ANN, BEN], parlour);
    await parlour.pass(5 * MINUTE);
    expect((await latest()).says).toContain("no champion");
    expect((await parlour.type(ANN, "connect4 games")).says).not.toContain(BEN);
  });
});
