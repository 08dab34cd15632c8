import { describe, expect, it } from "vitest";
import { SECOND } from "../../../src/kit/time.js";
import { ANN, BEN, BOT, CAT, openParlour } from "../../support/parlour.js";

/** A third of the board, with Ann to move. */
const THIRD = "11111122222233";
const refusal = (words) => ({ private: true, board: false, says: expect.stringContaining(words) });

async function offered(by, terms = "") {
  const parlour = await openParlour();
  const before = await parlour.match(THIRD, { terms });
  return { parlour, before, board: await parlour.press(by, before, "Offer draw") };
}

describe("a draw offer", () => {
  it("is accepted by the opponent, and recorded and rated once", async () => {
    const { parlour, board } = await offered(ANN);
    expect(board).toMatchObject({ replaces: true, ping: undefined });
    expect(board.says).toContain(`<@${ANN}> offers a draw`);
    const over = await parlour.press(BEN, board, "Accept draw");
    expect(over.says).toMatch(/agreed to a draw[\s\S]*1500/);
    expect(over.says).not.toContain("offers");
    const members = async () =>
      Object.entries(await parlour.rows()).filter(([key]) => key.startsWith("member"));
    const recorded = await members();
    expect(recorded.map(([, row]) => JSON.parse(row).games.connect4)).toMatchObject(
      Array(2).fill({ tallies: { "": { drawn: 1 } }, rating: { games: 1 } }),
    );
    await parlour.press(BEN, board, "Accept draw");
    expect(await members()).toEqual(recorded);
  });

  it("cannot be accepted by a second tap, or by a stranger", async () => {
    const { parlour, before, board } = await offered(ANN);
    expect(await parlour.press(ANN, before, "Offer draw")).toMatchObject(refusal(`only <@${BEN}>`));
    expect(await parlour.press(ANN, board, "Accept draw")).toMatchObject(refusal(`only <@${BEN}>`));
    expect(await parlour.type(ANN, "connect4 draw")).toMatchObject(refusal(`only <@${BEN}>`));
    expect(await parlour.press(CAT, board, "Accept draw")).toMatchObject(
      refusal("aren't playing in that game"),
    );
    expect(await parlour.type(CAT, "connect4 draw")).toMatchObject(refusal("aren't in a game"));
  });

  it("outlasts its maker's move and a restart, but not the opponent's move", async () => {
    const { parlour, board } = await offered(ANN);
    await parlour.restart();
    const next = await parlour.press(ANN, board, "7");
    expect(next.labels).toContain("Accept draw");
    expect((await parlour.press(BEN, next, "7")).says).not.toContain("draw");
    expect((await parlour.press(BEN, next, "Accept draw")).says).toContain("to move");
    expect(await parlour.type(BEN, "connect4 draw accept")).toMatchObject(
      refusal("Nobody is offering a draw"),
    );
  });

  it("does not spoil a press that was on its way, which passes it over", async () => {
    const { parlour, before } = await offered(BEN);
    const next = await parlour.press(ANN, before, "7");
    expect(next.says).toContain(`Moves: ${THIRD}7`);
    expect(next.labels).toContain("Offer draw");
  });

  it("cannot be repeated for ten discs, though the opponent may make their own", async () => {
    const { parlour } = await offered(BEN);
    for (const [turn, column] of [..."7777776666"].entries()) {
      await parlour.type([ANN, BEN][turn % 2], `connect4 drop ${column}`);
      if (turn === 0) expect((await parlour.type(ANN, "connect4 draw")).says).toContain(`<@${ANN}> offers`);
      else if (turn < 9)
        expect(await parlour.type(BEN, "connect4 draw")).toMatchObject(refusal(`${9 - turn} more disc`));
    }
    expect((await parlour.type(BEN, "connect4 draw")).says).toContain(`<@${BEN}> offers`);
  });

  it("leaves the clock running, and is no way out of a loss on time", async () => {
    const parlour = await openParlour();
    await parlour.match(THIRD, { terms: "blitz" });
    await parlour.pass(29 * SECOND);
    const board = await parlour.type(ANN, "connect4 draw");
    parlour.clock.advance(SECOND);
    expect((await parlour.press(BEN, board, "Accept draw")).says).toContain(`<@${ANN}> ran out of time`);
  });

  it("pings at the slow pace, as does its acceptance", async () => {
    const { parlour, board } = await offered(BEN, "slow");
    expect(board.ping).toMatchObject({ player: ANN });
    expect((await parlour.type(ANN, "connect4 draw")).ping).toMatchObject({ player: BEN });
  });

  it.each([
    ["", "", "14 more discs"],
    ["", THIRD.slice(0, -1), "1 more disc."],
    ["4x4", "12", "4 more discs"],
  ])("is refused too early, on %j after %j", async (terms, moves, words) => {
    const parlour = await openParlour();
    const board = await parlour.match(moves, { terms });
    expect(await parlour.press(ANN, board, "Offer draw")).toMatchObject(refusal(words));
  });

  it("moves no rating past the day's three games between the same two", async () => {
    const parlour = await openParlour();
    const endings = [];
    for (let game = 0; game < 4; game++) {
      const board = await parlour.press(ANN, await parlour.match(THIRD), "Offer draw");
      endings.push((await parlour.press(BEN, board, "Accept draw")).says);
    }
    expect(endings.map((says) => says.includes("Unrated"))).toEqual([false, false, false, true]);
  });

  it("is refused by the computer", async () => {
    const parlour = await openParlour();
    expect((await parlour.type(ANN, "connect4 computer easy")).labels).not.toContain("Offer draw");
    expect(await parlour.type(ANN, "connect4 draw")).toMatchObject(refusal("never agrees to a draw"));
  });

  it("at one keyboard, is accepted only once the turn has passed", async () => {
    const parlour = await openParlour();
    const type = (line) =>
      parlour.type(ANN, `connect4 ${line}`, { room: { kind: "keyboard", self: BOT, bots: [] } });
    for (const line of [`challenge <@${BEN}>`, ...THIRD, "draw"]) await type(line);
    expect(await type("draw")).toMatchObject(refusal(`only <@${BEN}>`));
    await type("7");
    expect((await type("draw")).says).toContain("agreed to a draw");
  });
});
