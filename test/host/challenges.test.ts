import { describe, expect, it, onTestFinished } from "vitest";
import { dice } from "../../examples/dice.js";
import { DAY, HOUR, MINUTE } from "../../src/kit/time.js";
import { createTestChannel } from "../../src/library/testing.js";
import { ANN, BEN, BOT, CAT, openParlour } from "../support/parlour.js";

const toMove = (who) => `<@${who}> to move`;
const challenge = (parlour, terms = "") => parlour.type(ANN, `connect4 challenge <@${BEN}> ${terms}`);

describe("`first` and `rated`", () => {
  it.each(["first them unrated", "first:them rated:no"])(
    "show, apply and last for a rematch: %s",
    async (terms) => {
      const parlour = await openParlour();
      const offer = await challenge(parlour, terms);
      expect(offer.says).toMatch(/You move first.*friendly game/s);
      let board = await parlour.press(BEN, offer, "Accept");
      for (const [index, column] of [..."1212121"].entries())
        board = await parlour.press([BEN, ANN][index % 2], board, column);
      expect(board.says).toContain(`<@${BEN}> wins`);
      expect(JSON.stringify(await parlour.rows())).not.toContain("deviation");
      const again = await parlour.press(BEN, await parlour.press(ANN, board, "Rematch"), "Accept");
      expect(again.says).toContain(toMove(ANN));
      expect(again.says).toContain("friendly game");
    },
  );

  it("gives either player the first move at random", async () => {
    let seed = 0;
    const parlour = await openParlour({ seed: () => ++seed * 7919 });
    const starters = new Set();
    for (let channel = 0; channel < 12; channel++) {
      const { says } = await parlour.match("", { terms: "first random", channel: `6${channel}` });
      starters.add(/<@(\d+)> to move/.exec(says)[1]);
    }
    expect(starters).toEqual(new Set([ANN, BEN]));
  });

  it.each([`<@${BEN}> 8x7`, `<@${BOT}>`])("refuses a rated game with %s, and says why", async (terms) => {
    const reply = await (await openParlour()).type(ANN, `connect4 challenge ${terms} rated yes`);
    expect(reply).toMatchObject({ private: true, says: expect.stringMatching(/can't be rated.\n.+/) });
  });

  it("refuses a rated game to a pair who have reached their limit", async () => {
    const parlour = await openParlour();
    for (let game = 0; game < 12; game++) await parlour.match("1212121");
    expect((await challenge(parlour, "rated")).says).toContain("can't be rated");
    const open = await parlour.type(ANN, "connect4 open rated");
    expect((await parlour.press(BEN, open, "Accept")).says).toContain("can't be rated");
    expect((await parlour.press(CAT, open, "Accept")).says).toContain(toMove(ANN));
  });

  it("work in an author's game, whose open lobbies merge", async () => {
    const channel = await createTestChannel({ games: [dice] });
    onTestFinished(() => channel.close());
    expect((await channel.type("ann", "/dice open first them")).text).toContain("challenger moves last");
    await channel.type("ben", "/dice open");
    expect((await channel.press("ann", "Start")).text).toContain("@ben to move");
  });
});

it("a slow challenge lasts a day", async () => {
  const parlour = await openParlour();
  await challenge(parlour, "slow");
  await parlour.pass(DAY - MINUTE);
  expect((await parlour.type(BEN, "connect4 show")).labels).toContain("Accept");
  await parlour.pass(MINUTE);
  expect((await parlour.type(ANN, "connect4 show")).says).toContain("expired");
});

describe("two open challenges", () => {
  it.each([
    ["", "7x6", ANN],
    ["first them", "", BEN],
    ["first them", "first me", BEN],
    ["slow", "slow first them rated", ANN],
    ["first me", "first me", undefined],
    ["first them", "first them", undefined],
    ["first random", "first me", undefined],
    ["", "unrated", undefined],
    ["", "slow", undefined],
    ["", "8x7", undefined],
    ["", "line 5", undefined],
    ["", "players 3", undefined],
  ])("`%s` and `%s` start a game in which %s moves first", async (one, other, starter) => {
    const parlour = await openParlour();
    const first = await parlour.type(ANN, `connect4 open ${one}`);
    const second = await parlour.type(BEN, `connect4 open ${other}`);
    expect(/<@(\d+)> to move/.exec(second.says)?.[1]).toBe(starter);
    expect(second.stamp.session === first.stamp.session).toBe(starter !== undefined);
  });

  it("stay apart if the second asks for a rated game and the pair have reached their limit", async () => {
    const parlour = await openParlour();
    for (let game = 0; game < 12; game++) await parlour.match("1212121");
    await parlour.type(ANN, "connect4 open");
    expect((await parlour.type(BEN, "connect4 open rated")).labels).toContain("Accept");
    expect((await parlour.type(CAT, "connect4 open rated")).says).toContain(toMove(ANN));
  });

  it("pair up when they arrive at once, and never a player with themselves", async () => {
    const parlour = await openParlour();
    const replies = await Promise.all(
      [ANN, BEN, CAT, "1004"].map((who) => parlour.type(who, "connect4 open")),
    );
    expect(replies.filter(({ says }) => says.includes("to move"))).toHaveLength(2);
    await parlour.type("1005", "connect4 open first them");
    expect((await parlour.type("1005", "connect4 open first me")).labels).toContain("Accept");
  });
});

describe("a slow match", () => {
  async function besideComputer(moves) {
    const parlour = await openParlour();
    const match = await parlour.match(moves, { terms: "slow" });
    const duel = await parlour.type(ANN, "connect4 computer easy");
    expect(duel.board).toBe(true);
    return { parlour, match, duel };
  }

  it("leaves room for the computer, and asks about a typed move once it awaits the player", async () => {
    const { parlour, match, duel } = await besideComputer("4");
    expect((await parlour.type(ANN, "connect4 drop 1")).stamp.session).toBe(duel.stamp.session);
    await parlour.pass(0);
    await parlour.pass(HOUR);
    await parlour.press(BEN, match, "4");
    const question = await parlour.type(ANN, "connect4 drop 2");
    expect(question).toMatchObject({ private: true, says: expect.stringContaining("solo game?") });
    expect((await parlour.press(ANN, question, "No, show my other game")).says).toMatch(/Moves: \W*44\b/);
    expect((await parlour.type(ANN, "connect4 drop 2")).says).toMatch(/Moves: \W*442\b/);
  });

  it("asks which game a typed resignation is for", async () => {
    const { parlour, match, duel } = await besideComputer("44");
    const ended = await parlour.press(ANN, await parlour.type(ANN, "connect4 resign"), "Yes");
    expect(ended.of.over).toBe(true);
    expect(ended.stamp.session).toBe(duel.stamp.session);
    expect((await parlour.press(ANN, match, "3")).says).toContain(toMove(BEN));
  });

  it("gets no help from the computer beside it", async () => {
    const { parlour } = await besideComputer("4455");
    expect((await parlour.final(parlour.type(ANN, "connect4 review 4455"))).says).toMatch(/still playing/i);
  });
});

it("`/parlour games` lists games in every channel, those awaiting the player first, in pages", async () => {
  const parlour = await openParlour();
  expect((await parlour.type(ANN, "parlour games")).says).toContain("no unfinished games");
  for (const channel of ["601", "602", "603", "604"]) await parlour.match("4", { channel });
  await parlour.match("44", { channel: "605" });
  const pinch = await parlour.type(ANN, "pinch start easy");
  const list = await parlour.type(ANN, "parlour games");
  expect(list.private).toBe(true);
  expect(list.says).toMatch(/6 unfinished games.*Your move\W+605.*601.*Page 1 of 2/s);
  const next = await parlour.press(ANN, list, "Next");
  expect((await parlour.pick(ANN, next, next.options[0])).stamp).toEqual(pinch.stamp);
});

it("`/parlour me challenges:off` stops challenges and rematches to a player, who can still play", async () => {
  const parlour = await openParlour();
  const over = await parlour.match("1212121");
  await parlour.type(BEN, "parlour me challenges:off");
  await parlour.type(BEN, "parlour me timezone paris");
  for (const reply of [await challenge(parlour), await parlour.press(ANN, over, "Rematch")]) {
    expect(reply).toMatchObject({ private: true, says: expect.stringContaining("turned off challenges") });
    expect(reply.ping).toBeUndefined();
  }
  const open = await parlour.type(ANN, "connect4 open");
  expect((await parlour.press(BEN, open, "Accept")).says).toContain(toMove(ANN));
  await parlour.type(ANN, "connect4 resign");
  await parlour.type(BEN, "parlour me challenges on");
  expect((await challenge(parlour)).labels).toContain("Accept");
});
