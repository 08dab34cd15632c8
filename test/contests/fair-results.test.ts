import { describe, expect, it } from "vitest";
import { MINUTE, SECOND } from "../../src/kit/time.js";
import { ANN, BEN, CAT, openParlour } from "../support/parlour.js";
import { FIRST_WINS, stats, top } from "../support/playing.js";
import { DAN, hold, MODERATOR, victoryOf } from "./holding.js";
import { startRace } from "./racing.js";

/** The medal or the number that begins each row of the standings. */
const PLACES = /^(🥇|🥈|🥉|\d(?=\\\.))/gmu;

const MOD = "1009";
const NO_CHAMPION = "over, with no champion";

/** Picks a player from the menu, and answers any question with yes. */
async function remove({ parlour, table }, remover, player) {
  const rights = remover === MOD ? MODERATOR : {};
  const reply = await parlour.pick(remover, table, { player }, rights);
  return reply.labels.includes("Remove and drop out")
    ? parlour.press(remover, reply, "Remove and drop out", rights)
    : reply;
}

async function callOff({ parlour, table }, player) {
  return parlour.press(player, await parlour.press(player, table, "Call off"), "Yes, call it off");
}

async function titled(parlour) {
  const holders = [];
  for (const player of [ANN, BEN, CAT, DAN])
    if (/Tournament titles|Races won/.test(await stats(parlour, player))) holders.push(player);
  return holders;
}

async function runOutArena({ parlour, latest }) {
  await parlour.pass(20 * MINUTE);
  return latest();
}

describe.each(["knockout", "arena"])("in either format: %s", (format) => {
  it("an opponent who is removed one move from winning still wins the game", async () => {
    const held = await hold(format);
    const { parlour, play, latest } = held;
    const board = await play(ANN, "1212123");
    await remove(held, ANN, BEN);
    await latest();
    expect(await stats(parlour, ANN)).not.toContain("1 won");
    expect((await parlour.press(BEN, board, "2")).says).toContain(`<@${BEN}> wins`);
    await runOutArena(held);
    expect(await stats(parlour, ANN)).toContain("0 won, 1 lost");
    // One game is a whole arena, but only half of a final.
    expect([await titled(parlour), held.pairs().length]).toEqual([format === "arena" ? [BEN] : [], 1]);
  });

  it("a remover keeps a game that they go on to win, and gets no title", async () => {
    const held = await hold(format);
    await remove(held, ANN, BEN);
    await held.win(ANN);
    expect((await runOutArena(held)).says).toContain(NO_CHAMPION);
    expect(await stats(held.parlour, ANN)).toContain("1 won");
    expect(await titled(held.parlour)).toEqual([]);
  });

  it("a player is asked before a removal costs them their own place", async () => {
    const { parlour, win, pairs } = await hold(format);
    const question = await parlour.type(ANN, `connect4 tournament remove <@${BEN}>`);
    expect(question).toMatchObject({ private: true, says: expect.stringContaining("cannot win") });
    await win(ANN);
    expect(pairs()).toHaveLength(2);
  });

  it("calling it off does not erase a lost position, and starts no more games", async () => {
    const held = await hold(format);
    const { parlour, play, latest, pairs } = held;
    const board = await play(ANN, "1212123");
    expect((await callOff(held, ANN)).says).toContain("Games that have started still count");
    await latest();
    expect((await parlour.type(CAT, "connect4 tournament join")).says).toContain("too late");
    await parlour.press(BEN, board, "2");
    const end = await latest();
    expect([end.labels, pairs().length]).toEqual([["Play again"], 1]);
    expect(end.says).toContain("It was called off");
    expect(await stats(parlour, ANN)).toContain("0 won, 1 lost");
  });

  it("calling it off while ahead wins no title", async () => {
    const held = await hold(format);
    await callOff(held, ANN);
    await held.win(ANN);
    await runOutArena(held);
    expect(await stats(held.parlour, ANN)).toContain("1 won");
    expect(await titled(held.parlour)).toEqual([]);
  });

  it("nobody is champion if nobody moves", async () => {
    const held = await hold(format, [ANN, BEN, CAT, DAN]);
    for (let minute = 0; minute < 4; minute++) {
      await held.parlour.pass(MINUTE);
      await held.latest();
    }
    expect((await runOutArena(held)).says).toContain(NO_CHAMPION);
    expect(await titled(held.parlour)).toEqual([]);
  });

  it("nobody is champion by an opponent who resigns unplayed and leaves", async () => {
    const held = await hold(format);
    for (const line of ["resign", "tournament leave"]) await held.parlour.type(BEN, `connect4 ${line}`);
    await held.latest();
    expect((await runOutArena(held)).says).toContain(NO_CHAMPION);
  });
});

describe("in a knockout", () => {
  it("calling off the deciding game of the final does not deny its winner the title", async () => {
    const held = await hold("knockout");
    await held.win(BEN);
    await callOff(held, ANN);
    expect((await held.win(BEN)).says).toMatch(victoryOf(BEN));
    expect(await titled(held.parlour)).toEqual([BEN]);
  });

  it("a finalist who is removed in the deciding game, and wins it, is champion", async () => {
    const held = await hold("knockout");
    await held.win(BEN);
    await remove(held, ANN, BEN);
    expect((await held.win(BEN)).says).toMatch(victoryOf(BEN));
  });

  it("calling it off drops the games whose boards never got through", async () => {
    const parlour = await openParlour();
    parlour.deliver = false;
    const held = await hold("knockout", [ANN, BEN, CAT, DAN], parlour);
    await callOff(held, ANN);
    expect((await held.latest()).labels).toEqual(["Play again"]);
  });

  it("removing a future opponent gives no walkover", async () => {
    const held = await hold("knockout", [ANN, BEN, CAT, DAN]);
    for (const _ of [1, 2]) await held.win(BEN);
    await remove(held, ANN, BEN);
    expect((await held.win(ANN)).says).toContain(NO_CHAMPION);
    expect([await titled(held.parlour), held.pairs().length]).toEqual([[], 3]);
  });

  it("a friend gets no title by the removal of the other finalist", async () => {
    const held = await hold("knockout", [ANN, BEN, CAT, DAN]);
    for (const winner of [DAN, DAN, BEN]) await held.win(winner);
    await remove(held, ANN, DAN);
    expect((await held.win(BEN)).says).toContain(NO_CHAMPION);
  });

  it("a friend who is behind does not go through by the removal of their opponent", async () => {
    const held = await hold("knockout", [ANN, BEN, CAT, DAN]);
    await remove(held, MOD, CAT);
    await held.win(CAT);
    for (const _ of [1, 2]) await held.win(ANN);
    expect(held.pairs().filter((pair) => pair.includes(BEN))).toEqual([[BEN, CAT]]);
    expect(await stats(held.parlour, BEN)).toContain("0 won, 1 lost");
  });

  it("the others play on for the title after a removal", async () => {
    const held = await hold("knockout", [ANN, BEN, CAT, DAN]);
    await remove(held, MOD, CAT);
    await held.draw(CAT);
    for (const winner of [ANN, ANN, BEN]) await held.win(winner);
    expect((await held.win(BEN)).says).toMatch(victoryOf(BEN));
    expect(await stats(held.parlour, CAT)).toContain("0 won, 0 lost, 1 drawn");
  });

  it("a finalist cannot deny the title by leaving a lost position", async () => {
    const { parlour, play, latest } = await hold("knockout");
    await play(ANN, "121212");
    await latest();
    await parlour.type(BEN, "connect4 tournament leave");
    expect((await latest()).says).toMatch(victoryOf(ANN));
  });
});

describe("in an arena", () => {
  it("removing every opponent earns no rating", async () => {
    const held = await hold("arena live", [ANN, BEN, CAT]);
    await held.play(ANN, "44");
    for (const player of [BEN, CAT]) await remove(held, ANN, player);
    await held.latest();
    expect(await top(held.parlour, ANN, "connect4")).toContain("Nobody has a rating yet");
  });

  it("a removed leader keeps their points and their place", async () => {
    const held = await hold("arena live 5", [ANN, BEN]);
    for (const winner of [BEN, BEN]) await held.win(winner);
    await remove(held, MOD, BEN);
    expect((await held.win(ANN)).says).toContain(`<@${BEN}> · 4 points · removed`);
    expect((await runOutArena(held)).says).toMatch(victoryOf(BEN));
  });

  it("an organiser who paused while ahead cannot win by removing the others", async () => {
    const held = await hold("arena live 5", [ANN, BEN, CAT]);
    await held.parlour.press(ANN, held.table, "Leave");
    await held.win(ANN);
    for (const player of [BEN, CAT]) await remove(held, ANN, player);
    await held.draw(BEN);
    await runOutArena(held);
    expect(await titled(held.parlour)).toEqual([]);
  });

  it("a moderator cannot remove a player and then join", async () => {
    const held = await hold("arena");
    await remove(held, MOD, BEN);
    expect((await held.parlour.press(MOD, held.table, "Join")).says).toContain("you removed a player");
  });

  it("calling it off once time is up does not deny the leader the title", async () => {
    const held = await hold("arena live 5");
    await held.win(BEN);
    await held.parlour.pass(5 * MINUTE);
    await held.latest();
    await callOff(held, ANN);
    expect((await held.win(BEN)).says).toMatch(victoryOf(BEN));
  });

  it("equal points share a place and the title", async () => {
    const held = await hold("arena live 5", [ANN, BEN, CAT, DAN]);
    await held.parlour.pass(5 * MINUTE);
    for (const player of [ANN, CAT]) await held.play(player, FIRST_WINS);
    const { says } = await held.latest();
    expect(says.match(PLACES)).toEqual(["🥇", "🥇", "3", "3"]);
    expect(says).toContain(`<@${ANN}> and <@${CAT}> share the title`);
    expect(await titled(held.parlour)).toEqual([ANN, CAT]);
  });
});

describe("in a race", () => {
  it.each([`remove <@${BEN}>`, "cancel confirm"])("`%s` takes nothing from the leader", async (line) => {
    const { parlour, open, solve, latest } = await startRace();
    await solve(BEN);
    await open(ANN);
    await parlour.pass(10 * SECOND);
    expect((await parlour.type(ANN, `pinch race ${line}`)).says).toContain("too late to do that");
    await solve(ANN);
    expect((await latest()).says).toContain(`<@${BEN}> wins the race!`);
    expect(await titled(parlour)).toEqual([BEN]);
  });

  it("a dead heat shares a place and the title", async () => {
    const { parlour, open, solve, latest } = await startRace([ANN, BEN, CAT]);
    for (const player of [ANN, BEN, CAT]) await open(player);
    for (const [player, wait] of [
      [BEN, 10],
      [ANN, 50],
      [CAT, 50],
    ]) {
      await parlour.pass(wait);
      await solve(player);
    }
    const { says } = await latest();
    expect(says.match(PLACES)).toEqual(["🥇", "🥇", "🥉"]);
    expect(await titled(parlour)).toEqual([ANN, BEN]);
  });
});
