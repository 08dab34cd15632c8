import { describe, expect, it } from "vitest";
import { hold } from "../../contests/holding.js";
import { ANN, BEN, BOT, CAT, openParlour } from "../../support/parlour.js";
import { ELSEWHERE } from "../../support/playing.js";

const DM = { channel: "700", server: undefined, room: { kind: "alone", self: BOT, bots: [] } };
const DECLINED = "The computer will not answer that move";
const movesIn = ({ says }) => /Moves: (\d*)/.exec(says)[1];
const mirrored = (moves) => [...moves].map((column) => 8 - column).join("");

/** Drops a disc against the computer, and gives the board after its reply. */
async function drop(parlour, column, place) {
  const reply = await parlour.type(ANN, `connect4 drop ${column}`, place);
  expect(reply.says).not.toContain(DECLINED);
  await parlour.host.settled(place, ANN);
  return parlour.type(ANN, "connect4 show", place);
}

/** Ann's game against the computer, after two moves each. */
async function openingAgainst(parlour, level, place) {
  await parlour.type(ANN, `connect4 computer ${level}`, place);
  await drop(parlour, 1, place);
  return movesIn(await drop(parlour, 7, place));
}

describe("the computer", () => {
  it.each([
    ["perfect", "in a DM", DM, (moves) => moves],
    ["perfect", "mirrored in another server", ELSEWHERE, mirrored],
    ["hard", "in a DM", DM, (moves) => moves],
    ["medium", "in a DM", DM, (moves) => moves],
  ])("at %s declines a match's position %s, until the match is over", async (level, _, place, copy) => {
    const parlour = await openParlour();
    const moves = await openingAgainst(parlour, level, place);
    await parlour.match(copy(`${moves}2`), { players: [BEN, ANN] });
    const refusal = await parlour.press(ANN, await parlour.type(ANN, "connect4 show", place), "2", place);
    expect(refusal).toMatchObject({ private: true, says: expect.stringContaining(DECLINED) });
    await parlour.host.settled(place, ANN);
    expect(movesIn(await parlour.type(ANN, "connect4 show", place))).toBe(moves);
    await parlour.type(BEN, "connect4 resign");
    expect(movesIn(await drop(parlour, 2, place))).toHaveLength(6);
  });

  it("stops answering after the opening when the match began first, and in a fresh game too", async () => {
    const parlour = await openParlour();
    await parlour.match("", { players: [BEN, ANN] });
    await parlour.type(ANN, "connect4 computer perfect", DM);
    for (const column of [1, 7]) {
      await parlour.type(BEN, `connect4 drop ${column}`);
      await parlour.type(ANN, `connect4 drop ${movesIn(await drop(parlour, column, DM)).at(-1)}`);
    }
    await parlour.type(BEN, "connect4 drop 2");
    expect((await parlour.type(ANN, "connect4 drop 2", DM)).says).toContain(DECLINED);
    await parlour.type(ANN, "connect4 resign", DM);
    await openingAgainst(parlour, "perfect", DM);
    expect((await parlour.type(ANN, "connect4 drop 2", DM)).says).toContain(DECLINED);
  });

  it("declines the position of a tournament's game", async () => {
    const { parlour, play } = await hold("knockout slow");
    await play(ANN, await openingAgainst(parlour, "perfect", DM));
    expect((await parlour.type(ANN, "connect4 drop 2", DM)).says).toContain(DECLINED);
  });

  it.each([false, true])("declines to defend a puzzle near a match (second try: %s)", async (isRetry) => {
    const parlour = await openParlour();
    const puzzle = await parlour.type(ANN, "connect4 puzzle daily", DM);
    if (isRetry)
      await parlour.press(
        ANN,
        await parlour.type(ANN, "connect4 resign", { ...DM, scripted: true }),
        "Try again",
        DM,
      );
    await parlour.match(movesIn(puzzle), { players: [ANN, BEN] });
    const { line } = puzzle.buttons.flat().find(({ disabled }) => !disabled);
    expect((await parlour.type(ANN, line, DM)).says).toContain(DECLINED);
  });

  it.each([
    ["at easy, which does not search", "easy", (moves) => moves, {}],
    ["beside an unlike match", "perfect", () => "44443333", {}],
    ["beside an unrated size", "perfect", (moves) => moves, { terms: "8x7" }],
    ["beside other people's match", "perfect", (moves) => moves, { players: [BEN, CAT] }],
  ])("plays on %s", async (_, level, copy, terms) => {
    const parlour = await openParlour();
    await parlour.match(copy(await openingAgainst(parlour, level, DM)), terms);
    expect(movesIn(await drop(parlour, 2, DM))).toHaveLength(6);
  });
});
