import { describe, expect, it, onTestFinished } from "vitest";
import { dice } from "../../examples/dice.js";
import { nim } from "../../examples/nim.js";
import reply from "../../examples/nim-worker.js";
import { createHost } from "../../src/host/host.js";
import { MINUTE } from "../../src/kit/time.js";
import { chooseGames } from "../../src/library/choose-games.js";
import { logTo } from "../../src/log.js";
import { StillClock } from "../support/discord/clock.js";
import { readFixture } from "../support/formats.js";
import { ANN, BEN, BOT, CAT, HERE } from "../support/parlour.js";
import { openForTest } from "../support/stores.js";

/**
 * Parlour 2.0 saved these rows with its own Nim example. Ann is to move with 7 stones, Ben awaits the computer with 12,
 * and Cat has lost. Today's Nim example is that one after the changelog's upgrade step.
 */
const { savedAt, rows: ROWS } = readFixture("v2/nim");
const sessionOf = (player) => ROWS.find(({ value }) => value.state?.player === player);

async function open(game = nim, rows = ROWS) {
  const { games, languages } = chooseGames([game]);
  const [store, clock, problems] = [await openForTest("sqlite://:memory:"), new StillClock(savedAt), []];
  await store.transact(async (transaction) => {
    for (const { key, value, due } of rows) transaction.set(key, JSON.stringify(value), due);
  });
  const note = (line) => problems.push(line);
  const host = createHost({
    games,
    store,
    clock,
    log: logTo({ info: () => {}, warn: note, error: note }),
    workers: { run: async (_, { job }) => reply(job), close: async () => {} },
    frontEnd: { kind: "discord", serves: () => true, reachableSince: () => 0, announce: async () => true },
  });
  onTestFinished(() => host.stop().then(() => expect(problems).toEqual([])));
  await host.upgrade();

  async function type(player, line, press) {
    const room = { kind: "channel", self: BOT, bots: [] };
    const { text } = await host.handle({ ...HERE, id: crypto.randomUUID(), player, line, room, press });
    await host.idle();
    return languages.of().plain(text);
  }
  function pressOldBoard(player, line, { id, revision } = sessionOf(player).value) {
    return type(player, line, { stamp: { session: id, revision } });
  }
  const pass = (milliseconds) => Promise.resolve(clock.advance(milliseconds)).then(host.idle);
  return { type, pressOldBoard, pass };
}

describe("an outside game that Parlour 2.0 saved", () => {
  it("plays on from its old buttons, and is recorded", async () => {
    const { type, pressOldBoard } = await open();
    expect(await pressOldBoard(ANN, "nim take 3")).toContain("4 stones are left.");
    expect(await type(ANN, "nim take 3")).toContain("wins!");
    expect(await type(ANN, "parlour top nim")).toContain("1 point");
  });

  it("gets the move that the computer owed, and keeps its deadline", async () => {
    const { type, pass } = await open();
    await pass(5 * MINUTE - 1);
    expect(await type(BEN, "nim show")).toContain("11 stones are left.");
    expect(await type(ANN, "nim show")).toContain("to move.");
    await pass(1);
    expect(await type(ANN, "nim show")).toContain("The computer wins.");
  });

  it("shows a finished board, whose Play again still works", async () => {
    const { type, pressOldBoard } = await open();
    expect(await type(CAT, "nim show")).toContain("The computer wins.");
    expect(await pressOldBoard(CAT, "nim start")).toContain("to move.");
  });

  it("keeps the seat of a player who had not yet moved", async () => {
    const players = ["1", "2", "3"].map((digit) => digit.repeat(18));
    const { key, value } = sessionOf(ANN);
    const state = { hands: players.map((id) => ({ id, dice: [1] })), out: [] };
    const saved = { ...value, game: "dice", members: players.slice(0, 1), state, said: undefined };
    const { pressOldBoard } = await open(dice, [ROWS[0], { key, value: saved }]);
    for (const [seat, player] of players.entries()) {
      const board = { id: saved.id, revision: saved.revision + seat };
      expect(await pressOldBoard(player, `dice bid ${seat + 1} 6`, board)).toContain(`bids ${seat + 1} × 6.`);
    }
  });
});
