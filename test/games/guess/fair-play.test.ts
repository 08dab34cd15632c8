import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { guess } from "../../../src/commands/guess.js";
import { replayed } from "../../../src/games/guess/hunt.js";
import { afterAnswer, carefulGuess, suspectsIn } from "../../../src/games/guess/liar.js";
import { middleOf, remaining } from "../../../src/games/guess/range.js";
import { MINUTE } from "../../../src/kit/time.js";
import { ANN, BEN, CAT, openParlour } from "../../support/parlour.js";
import { Sitting } from "../../support/sitting.js";

/** Ann starts a game, whose saved state is then rigged. */
async function begun(line = "start", rigged = { secret: 5000 }, parlour = undefined) {
  parlour ??= await openParlour();
  await parlour.type(ANN, `guess ${line}`);
  const key = await parlour.keyWith('"guesses":[]');
  const load = async () => JSON.parse((await parlour.rows())[key] ?? "null");
  const stateIn = (row) => row?.state ?? row?.data.state;
  const type = (who, typed) => parlour.type(who, `guess ${typed}`);
  const game = {
    parlour,
    type,
    state: async () => stateIn(await load()),
    results: async () => guess.game.results(await game.state()),
    async rig(changes) {
      const row = await load();
      Object.assign(stateIn(row), changes);
      await parlour.write(key, JSON.stringify(row));
    },
    /** Makes guesses that must all be taken, and gives the last board. */
    async play(...turns) {
      let board;
      for (const [who, value] of turns) {
        board = await type(who, value);
        expect(board.says).toContain(`<@${who}> guessed ${value}.`);
      }
      return board;
    },
  };
  await game.rig(rigged);
  return game;
}

async function together() {
  const game = await begun();
  return { ...game, board: await game.play([ANN, 8192], [BEN, 4096]) };
}

function soundGuess(hunt) {
  const [, { bounds, clues }] = replayed(hunt);
  if (hunt.mode === "plain") return middleOf(remaining(hunt.range, bounds));
  return carefulGuess(
    clues.reduce((left, clue) => afterAnswer(left, clue.guess, clue.miss), suspectsIn(hunt.range)),
  );
}

const LIAR = ["start liar", { secret: 70, lieAt: 9 }];

describe("spoiling the tries", () => {
  it.each([
    [["start", { secret: 5000 }], 8192, [0, 16384], [8192, 0]],
    [LIAR, 50, [1, 100], [50, 1, 100]],
  ])("fails by alternating the ends in %j", async (start, first, ends, counted) => {
    const { type, play, state } = await begun(...start);
    await play([ANN, first]);
    for (let turn = 0; turn < 16; turn++) await type(BEN, ends[turn % 2]);
    expect((await state()).guesses).toEqual(counted);
  });

  it("fails before the starter has guessed, too", async () => {
    const { type, state } = await begun();
    for (let turn = 0; turn < 16; turn++) await type(BEN, (turn % 2) * 16384);
    expect((await state()).guesses).toEqual([0, 16384]);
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
    expect((await type(BEN, 5120)).says).toContain("the next is for someone else");
    await parlour.pass(1);
    await play([BEN, 5120], [BEN, 4608], [BEN, 4864]);
  });

  it("gives no loss to one who joins a game that another has burnt", async () => {
    const { play, results } = await begun();
    await play(...Array.from({ length: 15 }, (_, turn) => [ANN, (turn % 2) * 16384]), [BEN, 8192]);
    expect(await results()).toEqual([{ player: ANN, outcome: "lost" }]);
  });

  it("earns no share of the win", async () => {
    const { play, results } = await together();
    await play([CAT, 4097], [ANN, 5000]);
    expect((await results()).map(({ player }) => player)).toEqual([ANN, BEN]);
  });
});

describe("ending the game", () => {
  it.each([
    [["start", { secret: 5000 }], [8192], 16384],
    [LIAR, [50, 50], 10],
  ])("is not opened to a stranger by a ruled-out guess in %j", async (start, earlier, junk) => {
    const { type, play, state } = await begun(...start);
    await play(...earlier.map((value) => [ANN, value]));
    expect(await type(BEN, junk)).toMatchObject({
      private: true,
      says: expect.stringContaining("ruled out"),
    });
    expect((await type(BEN, "quit")).says).toContain("Only those who have played");
    expect(await state()).toMatchObject({ players: [ANN], quit: false });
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
    expect(await results()).toEqual([]);
  });

  it("takes two of three, and a guess withdraws a request", async () => {
    const { type, play } = await together();
    await type(BEN, "quit");
    await play([CAT, 6144], [BEN, 5120]);
    expect((await type(ANN, "quit")).says).toContain("wants to give up");
    expect((await type(CAT, "quit")).says).toContain("called off");
  });

  it.each(["start", "restart", "start liar", "start reverse"])("is not done alone by %j", async (line) => {
    const { type, state } = await together();
    for (const who of [ANN, BEN]) expect((await type(who, line)).says).toContain("Others are still playing");
    expect((await state()).guesses).toEqual([8192, 4096]);
  });

  it("is not done alone from an older game's board", async () => {
    const parlour = await openParlour();
    await parlour.type(BEN, "guess start 5 to 5");
    const old = await parlour.type(BEN, "guess 5");
    const { play } = await begun("start", { secret: 5000 }, parlour);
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
    const { parlour, play, results } = await begun("start", { secret: 500 });
    const board = await play([ANN, 1000], [BEN, 400], [CAT, 500]);
    expect(board.says).toContain(`<@${ANN}> and <@${BEN}> narrowed it down, and share the win.`);
    expect((await results()).map(({ best }) => best?.value)).toEqual([3, undefined, undefined]);
    for (const who of [ANN, BEN, CAT])
      expect((await parlour.type(who, "parlour stats")).says).toContain("2 points");
  });

  it("shares a loss", async () => {
    const { play, results } = await begun("start 0 to 16384 in 3 tries");
    await play([ANN, 8192], [BEN, 1000], [ANN, 4000]);
    expect(await results()).toEqual([BEN, ANN].map((player) => ({ player, outcome: "lost" })));
  });

  it("may ask the liar again", async () => {
    const { play } = await begun("start liar", { secret: 70, lieAt: 1 });
    await play([ANN, 50], [BEN, 50], [ANN, 50]);
    expect((await play([BEN, 70])).says).toContain("+4 points each");
  });

  it.each(["start", "start liar", "start liar 1 to 9"])("is never refused a sound guess in %j", (line) => {
    return fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 1, max: 2 }), (seed, inARow) => {
        const sitting = new Sitting(guess);
        sitting.type(line, { player: ANN, seed });
        for (let turn = 0; !sitting.standing.over; turn++) {
          const player = [ANN, BEN][Math.floor(turn / inARow) % 2];
          expect(sitting.type(String(soundGuess(sitting.state)), { player }).kind).toBe("moved");
        }
        expect(sitting.results.map(({ player, outcome }) => [player, outcome]).sort()).toEqual(
          sitting.state.players.map((player) => [player, "won"]).sort(),
        );
      }),
      { seed: 1, numRuns: 40 },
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
    const { type, play, rig, results } = await together();
    await rig({ start: undefined, moves: undefined });
    expect((await type(BEN, 0)).says).toContain("already ruled out. Pick");
    await play([BEN, 6144]);
    expect((await type(BEN, "quit")).says).toContain("wants to give up");
    await play([ANN, 5000]);
    expect((await results()).map(({ player }) => player)).toEqual([ANN, BEN]);
  });

  it("keeps no trace of a player who is forgotten, nor waits for them", async () => {
    const { parlour, type, state } = await together();
    await type(BEN, "quit");
    await parlour.press(BEN, await parlour.type(BEN, "parlour forget"), "Forget me");
    expect(JSON.stringify(await state())).not.toContain(`"${BEN}"`);
    expect((await type(ANN, "quit")).says).toContain("called off");
  });
});
