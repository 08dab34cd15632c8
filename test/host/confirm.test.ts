import { describe, expect, it } from "vitest";
import { DAY, MINUTE } from "../../src/kit/time.js";
import { ANN, BEN, CAT, openParlour } from "../support/parlour.js";
import { winDaily } from "../support/playing.js";

const END_IT = "Yes, end it";

describe("a new game in place of one that has been played in", () => {
  async function asked() {
    const parlour = await openParlour();
    await parlour.type(ANN, "guess start 1 to 1000000000");
    await parlour.type(ANN, "guess 1");
    const board = await parlour.type(BEN, "guess 2");
    // While Ben is still playing, Ann may not end the game at all.
    await parlour.pass(5 * MINUTE);
    return { parlour, board, question: await parlour.type(ANN, "guess start liar") };
  }

  it("is asked about privately, and nothing changes meanwhile", async () => {
    const { parlour, board, question } = await asked();
    expect(question).toMatchObject({ private: true, says: expect.stringContaining("for everyone") });
    expect((await parlour.press(ANN, question, "Keep playing")).stamp).toEqual(board.stamp);
  });

  it("begins once, however often it is confirmed", async () => {
    const { parlour, board, question } = await asked();
    const liar = await parlour.press(ANN, question, END_IT);
    expect(liar.stamp.session).not.toBe(board.stamp.session);
    await parlour.type(BEN, "guess 1");
    expect((await parlour.press(ANN, question, END_IT)).stamp.session).toBe(liar.stamp.session);
  });

  it("is asked about again if another game has begun since the question", async () => {
    const { parlour, question } = await asked();
    await parlour.type(BEN, "guess quit");
    await parlour.type(ANN, "guess start 1 to 2000000000");
    await parlour.type(ANN, "guess 1");
    expect((await parlour.press(ANN, question, END_IT)).labels).toContain(END_IT);
  });

  it("gives a stranger no way round the rule on who may end it", async () => {
    const { parlour, board } = await asked();
    const line = `parlour replace ${board.stamp.session} guess start liar`;
    expect((await parlour.type(CAT, line)).says).toContain("Only people who have played");
    await parlour.pass(15 * MINUTE);
    expect((await parlour.type(CAT, "guess start liar")).labels).toContain(END_IT);
  });

  it("is not asked about for a script, an untouched game or a plain quit", async () => {
    const { parlour } = await asked();
    expect((await parlour.type(ANN, "guess start liar", { scripted: true })).board).toBe(true);
    expect((await parlour.type(ANN, "guess start 1 to 1000000000")).board).toBe(true);
    await parlour.type(ANN, "guess 1");
    expect((await parlour.type(ANN, "guess quit")).board).toBe(true);
  });

  it("names the way to quit if the line is too long for a button", async () => {
    const parlour = await openParlour();
    await parlour.type(ANN, "pinch start 3 2 0 1");
    await parlour.type(ANN, "pinch up 1");
    expect((await parlour.type(ANN, `pinch start ${"seventeen, ".repeat(7)}`)).says).toContain(
      "`/pinch quit`",
    );
  });

  it("is asked about when accepting a challenge would end a puzzle", async () => {
    const parlour = await openParlour();
    await parlour.type(BEN, "connect4 puzzle 4");
    const [, column] = /olumn \**(\d)/.exec((await parlour.final(parlour.type(BEN, "connect4 hint"))).says);
    await parlour.type(BEN, `connect4 drop ${column}`);
    await parlour.pass(0);
    const question = await parlour.press(
      BEN,
      await parlour.type(ANN, `connect4 challenge <@${BEN}>`),
      "Accept",
    );
    expect((await parlour.press(BEN, question, END_IT)).labels).toContain("Resign");
  });
});

it("a start button during a firm game shows it for a second tap, and otherwise says what is in the way", async () => {
  const parlour = await openParlour();
  const tap = (line) => parlour.type(ANN, line, { press: {} });
  const { stamp } = await tap("connect4 computer easy me");
  expect((await tap("connect4 computer easy me")).stamp).toEqual(stamp);
  expect(await tap("connect4 computer hard me")).toMatchObject({ private: true, labels: ["Keep playing"] });
});

it("a button of a game that has been cleared away offers a new one", async () => {
  const parlour = await openParlour();
  await parlour.type(ANN, "guess start");
  const ended = await parlour.type(ANN, "guess quit");
  await parlour.pass(2 * DAY);
  const refusal = await parlour.press(ANN, ended, "Play again");
  expect((await parlour.press(ANN, refusal, "Start a game")).board).toBe(true);
});

it("the tree counts a hint once, however often it is heard", async () => {
  const parlour = await openParlour();
  const hint = () => parlour.final(parlour.type(ANN, "climb hint"));
  const hints = async () =>
    JSON.parse((await parlour.rows())[await parlour.keyWith('"hints"')]).state.state.hints;
  await parlour.type(ANN, "climb start small seed 1");
  await hint();
  const [, deed] = /`([^`]+)`\W*$/.exec((await hint()).says);
  expect(await hints()).toBe(1);
  await parlour.type(ANN, `climb ${deed}`);
  await hint();
  expect(await hints()).toBe(2);
});

describe("Keep playing", () => {
  it("brings up yesterday's daily, wherever it was begun", async () => {
    const parlour = await openParlour();
    const daily = await parlour.press(ANN, await parlour.type(ANN, "pinch start daily"), "▲1");
    await parlour.pass(DAY);
    const elsewhere = { channel: "501" };
    const question = await parlour.type(ANN, "pinch start daily", elsewhere);
    expect((await parlour.press(ANN, question, "Keep playing", elsewhere)).stamp).toEqual(daily.stamp);
  });

  it("brings up the game that was in the way, though a daily was opened since", async () => {
    const parlour = await openParlour();
    const match = await parlour.match("44");
    await parlour.type(ANN, "connect4 puzzle daily");
    const refusal = await parlour.type(ANN, "connect4 computer easy");
    expect((await parlour.press(ANN, refusal, "Keep playing")).stamp).toEqual(match.stamp);
    expect((await parlour.type(ANN, "connect4 drop 1")).says).toContain("441");
  });

  it("moves nothing, and opens nobody else's game", async () => {
    const parlour = await openParlour();
    const { stamp } = await parlour.match("44");
    expect((await parlour.type(ANN, `parlour resume ${stamp.session} connect4 drop 1`)).stamp).toEqual(stamp);
    const daily = await parlour.type(ANN, "pinch start daily");
    expect((await parlour.type(CAT, `parlour resume ${daily.stamp.session} pinch show`)).board).toBe(false);
  });
});

describe("a press on a board that is behind", () => {
  it("counts for every quick pinch, and once for one that is delivered twice", async () => {
    const parlour = await openParlour();
    const board = await parlour.type(ANN, "pinch start 1 0");
    for (const id of ["a", "b", "b", "c"]) await parlour.press(ANN, board, "▲1", { id });
    expect((await parlour.press(BEN, board, "▲1")).board).toBe(false);
    expect((await parlour.type(ANN, "pinch show")).says).toContain("[7, 3]");
  });

  it("does not count for an undo, nor once the game is over", async () => {
    const parlour = await openParlour();
    await parlour.type(ANN, "pinch start 4 2");
    const board = await parlour.type(ANN, "pinch up 1");
    await parlour.press(ANN, board, "▼1");
    expect((await parlour.press(ANN, board, "Undo")).says).toContain("[4, 2]");
    for (let tap = 0; tap < 2; tap++) await parlour.press(ANN, board, "▼1");
    expect((await parlour.press(ANN, board, "▼1")).says).toContain("Solved");
  });
});

it("a finished daily leads to the day's others, by a menu whose options outlive it", async () => {
  const parlour = await openParlour();
  const won = await winDaily(parlour, ANN);
  const others = won.menus.flatMap(({ options }) => options).filter(({ unstamped }) => unstamped);
  expect(others.map(({ line }) => line)).toEqual([
    "connect4 puzzle daily",
    "climb start daily",
    "guess start daily",
    "pinch daily 2030-01-14",
  ]);
});

it.each([
  ["pinch start daily", "pinch quit"],
  ["connect4 puzzle daily", "connect4 resign"],
  ["climb start daily now", "climb quit"],
  ["guess start daily", "guess quit"],
])("after %s, a typed %s asks first, and giving up earns no place", async (start, quit) => {
  const parlour = await openParlour();
  await parlour.final(parlour.type(ANN, start));
  const question = await parlour.type(ANN, quit);
  expect(question).toMatchObject({ private: true, says: expect.stringContaining("Give up this daily?") });
  expect((await parlour.press(ANN, question, "Yes, give up")).says).toMatch(/\+0 points$/m);
});

it.each(["guess", "pinch", "connect4"])("%s help opens the game's help page", async (game) => {
  const parlour = await openParlour();
  const { says } = await parlour.type(ANN, `parlour help ${game}`);
  expect((await parlour.type(ANN, `${game} help`)).says).toBe(says);
});
