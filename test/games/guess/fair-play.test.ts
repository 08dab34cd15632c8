import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { afterAnswer, carefulGuess, suspectsIn } from "../../../src/games/guess/liar.js";
import { middleOf } from "../../../src/games/guess/range.js";
import { MINUTE } from "../../../src/kit/time.js";
import { ANN, BEN, CAT, openParlour } from "../../support/parlour.js";
import { seedFor } from "./begun.js";

/** Matches a board that shows the player's guess, whether it missed or won. */
const played = (who, value) => new RegExp(`<@${who}> (guessed ${value}\\.|got it .* was \\*\\*${value}\\*)`);

/** Ann starts a game with that secret, after whatever `earlier` plays. */
async function begun(line = "start", hidden = { secret: 5000 }, earlier = async () => {}) {
  const parlour = await openParlour({ seed: () => seedFor(line, hidden) });
  const type = (who, typed) => parlour.type(who, `guess ${typed}`);
  const before = await earlier(type);
  await type(ANN, line);
  return {
    parlour,
    before,
    type,
    /** The board, as someone sees it who has no part in the game. */
    shown: async () => (await type("1999", "show")).says,
    results: () => parlour.endings.flatMap(({ players }) => players),
    /** Makes guesses that must all be taken, and gives the last board. */
    async play(...turns) {
      let board;
      for (const [who, value] of turns) {
        board = await type(who, value);
        expect(board.says).toMatch(played(who, value));
      }
      return board;
    },
  };
}

async function together() {
  const game = await begun();
  return { ...game, board: await game.play([ANN, 8192], [BEN, 4096]) };
}

const LIAR = ["start liar", { secret: 70, lieAt: 9 }];

describe("spoiling the tries", () => {
  it.each([
    [
      ["start", { secret: 5000 }],
      8192,
      [0, 16384],
      /guessed 0\..*14 tries left.*Before that: 8192 too high$/s,
    ],
    [LIAR, 50, [1, 100], /too low: 50, 1\nI said too high: 100\n.*\b9 tries left/s],
  ])("fails by alternating the ends in %j", async (start, first, ends, counted) => {
    const { type, play, shown } = await begun(...start);
    await play([ANN, first]);
    for (let turn = 0; turn < 16; turn++) await type(BEN, ends[turn % 2]);
    expect(await shown()).toMatch(counted);
  });

  it("fails before the starter has guessed, too", async () => {
    const { type, shown } = await begun();
    for (let turn = 0; turn < 16; turn++) await type(BEN, (turn % 2) * 16384);
    expect(await shown()).toMatch(/guessed 16384\..*14 tries left.*Before that: 0 too low$/s);
  });

  it("fails by creeping up the range, however patiently", async () => {
    const { parlour, type, play } = await begun();
    await play([ANN, 8192], [BEN, 1], [BEN, 2]);
    await parlour.pass(20 * MINUTE);
    expect((await type(BEN, 3)).says).toMatch(/long shot.*Pick from 1026 to 7168/);
    await play([BEN, 1026]);
  });

  it("fails by taking them all, though an idle player holds another up for only a minute", async () => {
    const { parlour, type, play } = await together();
    await play([BEN, 6144]);
    await parlour.pass(MINUTE - 1);
    expect((await type(BEN, 5120)).says).toContain("someone else's turn");
    await parlour.pass(1);
    await play([BEN, 5120], [BEN, 4608], [BEN, 4864]);
  });

  it("gives no loss to one who joins a game that another has burnt", async () => {
    const { play, results } = await begun();
    await play(...Array.from({ length: 15 }, (_, turn) => [ANN, (turn % 2) * 16384]), [BEN, 8192]);
    expect(results()).toEqual([{ id: ANN, outcome: "lost" }]);
  });

  it("earns no share of the win", async () => {
    const { play, results } = await together();
    await play([CAT, 4097], [ANN, 5000]);
    expect(results().map(({ id }) => id)).toEqual([ANN, BEN]);
  });
});

describe("ending the game", () => {
  it.each([
    [["start", { secret: 5000 }], [8192], 16384],
    [LIAR, [50, 50], 10],
  ])("is not opened to a stranger by a ruled-out guess in %j", async (start, earlier, junk) => {
    const { type, play, shown } = await begun(...start);
    await play(...earlier.map((value) => [ANN, value]));
    expect(await type(BEN, junk)).toMatchObject({
      private: true,
      says: expect.stringContaining("ruled out"),
    });
    expect((await type(BEN, "quit")).says).toContain("Only people who have played");
    expect(await shown()).toMatch(new RegExp(`<@${ANN}> guessed.*tries left`, "s"));
    expect(await shown()).not.toContain(BEN);
  });

  it("takes both of two players, however often one asks", async () => {
    const { parlour, type, board, results } = await together();
    const question = await parlour.press(BEN, board, "Give up");
    expect(question.says).toContain("Ask the other players");
    const asked = await parlour.press(BEN, question, question.labels[0]);
    expect(asked.says).toContain(`<@${BEN}> wants to give up. The game ends if 1 more player agrees`);
    expect(asked.says).not.toContain("5000");
    expect((await type(BEN, "quit")).says).toContain("already asked");
    expect((await type(ANN, "quit")).says).toContain("The number was **5000**");
    expect(results()).toEqual([]);
  });

  it("takes two of three, and a guess withdraws a request", async () => {
    const { type, play } = await together();
    await type(BEN, "quit");
    await play([CAT, 6144], [BEN, 5120]);
    expect((await type(ANN, "quit")).says).toContain("wants to give up");
    expect((await type(CAT, "quit")).says).toContain("called off");
  });

  it.each(["start", "restart", "start liar", "start reverse"])("is not done alone by %j", async (line) => {
    const { type, shown } = await together();
    for (const who of [ANN, BEN])
      expect((await type(who, line)).says).toMatch(/Others are still playing.*\/guess quit/);
    expect(await shown()).toMatch(/guessed 4096\..*14 tries left.*Before that: 8192 too high$/s);
  });

  it("is not done alone from an older game's board", async () => {
    const winOne = (type) => type(BEN, "start 5 to 5").then(() => type(BEN, 5));
    const { parlour, play, before: old } = await begun("start", { secret: 5000 }, winOne);
    await play([ANN, 8192], [BEN, 4096]);
    expect((await parlour.press(BEN, old, "Liar game")).says).toContain("Others are still playing");
  });

  it("is not done alone by confirming a restart that was asked for before another joined", async () => {
    const { parlour, type, play } = await begun();
    await play([ANN, 8192]);
    const question = await type(ANN, "start liar");
    await play([BEN, 4096]);
    await parlour.press(ANN, question, question.labels[0]);
    await play([BEN, 6144]);
    expect((await type(BEN, "show")).says).toContain("13 tries left");
  });

  it("is left to one player once the others have been idle for five minutes", async () => {
    const { parlour, type, play } = await together();
    await parlour.pass(5 * MINUTE - 1);
    await play([ANN, 6144]);
    expect((await type(ANN, "quit")).says).toContain("wants to give up");
    await parlour.pass(1);
    expect((await type(ANN, "quit")).says).toContain("called off");
  });

  it("is left to anyone once it is abandoned", async () => {
    const { parlour, type } = await together();
    await parlour.pass(15 * MINUTE);
    const question = await type(CAT, "start liar");
    expect((await parlour.press(CAT, question, question.labels[0])).says).toContain("I may lie once");
  });
});

describe("honest play", () => {
  it("shares the points, with a lucky long shot too, and leaves the best to the finder", async () => {
    const { parlour, play } = await begun("start", { secret: 500 });
    const board = await play([ANN, 1000], [BEN, 400], [CAT, 500]);
    expect(board.says).toContain(`<@${ANN}> and <@${BEN}> narrowed it down, and share the win.`);
    for (const who of [ANN, BEN, CAT]) {
      const { says } = await parlour.type(who, "parlour stats");
      expect(says).toContain("2 points");
      expect(/fewest tries: (\d+)/.exec(says)?.[1]).toBe(who === CAT ? "3" : undefined);
    }
  });

  it("shares a loss", async () => {
    const { play, results } = await begun("start 0 to 16384 in 3 tries");
    await play([ANN, 8192], [BEN, 1000], [ANN, 4000]);
    expect(results()).toEqual([BEN, ANN].map((id) => ({ id, outcome: "lost" })));
  });

  it("may ask the liar again", async () => {
    const { play } = await begun("start liar", { secret: 70, lieAt: 1 });
    await play([ANN, 50], [BEN, 50], [ANN, 50]);
    expect((await play([BEN, 70])).says).toContain("+4 points each");
  });

  it.each(["start", "start liar", "start liar 1 to 9"])("is never refused a sound guess in %j", (line) => {
    return fc.assert(
      fc.asyncProperty(fc.nat(), fc.integer({ min: 1, max: 2 }), async (seed, inARow) => {
        const parlour = await openParlour({ seed: () => seed });
        let board = await parlour.type(ANN, `guess ${line}`);
        let [low, high] = /(\d+) to (\d+)/.exec(board.says).slice(1).map(Number);
        let suspects = line.includes("liar") ? suspectsIn({ low, high }) : [];
        const guessers = new Set();
        for (let turn = 0; board.labels.includes("Give up"); turn++) {
          const [player, guess] = [
            [ANN, BEN][Math.floor(turn / inARow) % 2],
            carefulGuess(suspects) ?? middleOf({ low, high }),
          ];
          board = await parlour.type(player, `guess ${guess}`);
          expect(board.says).toMatch(played(player, guess));
          guessers.add(player);
          const isTooLow = board.says.includes("Not enough!");
          [low, high] = isTooLow ? [guess + 1, high] : [low, guess - 1];
          suspects = afterAnswer(suspects, guess, isTooLow ? "tooLow" : "tooHigh");
        }
        const [{ players }] = parlour.endings;
        expect(new Set(players)).toEqual(new Set([...guessers].map((id) => ({ id, outcome: "won" }))));
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  it("is one player's once the starter has gone without a guess", async () => {
    const { parlour, type, play } = await begun();
    await parlour.pass(5 * MINUTE);
    const board = await play([BEN, 0], [BEN, 16384], [BEN, 0]);
    expect(board.says).toContain("it cost a try");
    expect((await type(BEN, "quit")).says).toContain("called off");
  });

  it("goes on from a released state, and is protected from the next guess", async () => {
    const { parlour, type, play, results } = await together();
    // Version 2.0 saved neither who began the game nor when each guess was made.
    const key = await parlour.keyWith("[8192,4096]");
    const withoutTimes = (_, value) =>
      value?.secret ? { ...value, start: undefined, moves: undefined } : value;
    await parlour.write(key, JSON.stringify(JSON.parse((await parlour.rows())[key]), withoutTimes));
    expect((await type(BEN, 0)).says).toContain("already ruled out. Pick");
    await play([BEN, 6144]);
    expect((await type(BEN, "quit")).says).toContain("wants to give up");
    await play([ANN, 5000]);
    expect(results().map(({ id }) => id)).toEqual([ANN, BEN]);
  });

  it("keeps no trace of a player who is forgotten, nor waits for them", async () => {
    const { parlour, type } = await together();
    await type(BEN, "quit");
    await parlour.press(BEN, await parlour.type(BEN, "parlour forget"), "Forget me");
    expect(Object.values(await parlour.rows()).join()).not.toContain(`"${BEN}"`);
    expect((await type(ANN, "quit")).says).toContain("called off");
  });
});
