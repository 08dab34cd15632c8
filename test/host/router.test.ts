import { describe, expect, it } from "vitest";
import { gameNamed, games } from "../../src/commands/index.js";
import { english } from "../../src/locales/en/index.js";
import { ANN, BEN, CAT, openParlour } from "../support/parlour.js";
import { HOLDS, rowWith } from "../support/rows.js";
import { openForTest, watched } from "../support/stores.js";

describe("a line", () => {
  it.each([
    "/pinch start 3 2 0 1",
    "  PINCH   Start 3 2 0 1",
    "`/pinch start 3 2 0 1`",
    "pinch start /pinch start 3 2 0 1",
    "pinch pinch start start 3 2 0 1",
    "/pinch start board:3 2 0 1",
    "pinch start /pinch start board: 3 2 0 1",
    "／ｐｉｎｃｈ\u00a0start\u200b 3 2 0 1",
  ])("%j starts the same game", async (line) => {
    const parlour = await openParlour();
    expect(await parlour.type(ANN, line)).toMatchObject({
      board: true,
      says: expect.stringContaining("[3, 2, 0, 1]"),
    });
  });

  it("that names no command gets the nearest, and the list", async () => {
    const parlour = await openParlour();
    expect((await parlour.type(ANN, "/pnich start")).says).toMatch(/Did you mean `\/pinch`.*`\/guess`/);
  });

  it("may be 200 characters and no more", async () => {
    const parlour = await openParlour();
    expect((await parlour.type(ANN, `guess ${"5".padStart(200, "0")}`)).board).toBe(true);
    expect((await parlour.type(ANN, `guess ${"6".padStart(201, "0")}`)).says).toContain("200 characters");
  });

  it("goes to the last game that its player sat in, and not to a challenge that they declined", async () => {
    const parlour = await openParlour();
    const match = await parlour.match("1212121");
    await parlour.press(BEN, await parlour.type(CAT, `connect4 challenge <@${BEN}>`), "Decline");
    expect((await parlour.type(BEN, "connect4 show")).stamp).toEqual(match.stamp);
  });

  it("is completed from its grammar", async () => {
    const parlour = await openParlour();
    expect(await parlour.suggest(ANN, "parlour top c")).toEqual([
      "parlour top connect4",
      "parlour top climb",
    ]);
    expect(await parlour.suggest(ANN, "connect4 open 9")).toEqual(["connect4 open 9x7", "connect4 open 9x8"]);
    expect(await parlour.suggest(ANN, "connect4 puzzle d")).toEqual(["connect4 puzzle daily"]);
  });
});

describe("/parlour help", () => {
  it.each(games.map(({ game }) => english.plain(game.title)))(
    "gets a newcomer into %s in one press, and a second press spoils nothing",
    async (title) => {
      const parlour = await openParlour();
      const help = await parlour.type(ANN, "parlour help");
      expect(help.private).toBe(true);
      const board = await parlour.press(ANN, help, title);
      expect(board).toMatchObject({ board: true, private: false });
      expect((await parlour.press(ANN, help, title)).stamp).toEqual(board.stamp);
    },
  );
});

describe("/parlour stop", () => {
  it("ends the channel's games for a manager only, and no daily or other channel's", async () => {
    const parlour = await openParlour();
    const board = await parlour.match("44");
    await parlour.type(ANN, "guess start");
    await parlour.type(ANN, "guess start", { channel: "501" });
    await parlour.type(BEN, "pinch start daily");
    expect(await parlour.type(CAT, "parlour stop")).toMatchObject({
      private: true,
      says: expect.stringContaining("Manage Messages"),
    });
    const question = await parlour.type(CAT, "parlour stop", { manager: true });
    expect(await parlour.press(CAT, question, "Stop all 2 games", { manager: true })).toMatchObject({
      private: false,
      says: expect.stringContaining("2 games"),
    });
    expect((await parlour.press(ANN, board, "4")).board).toBe(false);
    expect((await parlour.type(BEN, "pinch show")).board).toBe(true);
    expect((await parlour.type(ANN, "guess show", { channel: "501" })).board).toBe(true);
  });

  it("ends the others beside a game that is no longer offered, and then names that one", async () => {
    const { store, clock, ...before } = await openParlour();
    await before.type(CAT, "pinch start 3 2 0 1");
    await before.match("44");
    const parlour = await openParlour({ store, clock, games: [gameNamed("connect4")] });
    const stop = async () =>
      (await parlour.type(ANN, "parlour stop", { manager: true, scripted: true })).says;
    expect(await stop()).toContain("stopped 1 game");
    expect(await stop()).toContain("this bot no longer offers `pinch`");
    expect((await before.type(CAT, "pinch show")).board).toBe(true);
  });
});

describe("a channel's limits", () => {
  it("allow 50 games of Connect Four", async () => {
    // Offers that all want the first move do not pair up.
    const parlour = await openParlour();
    const open = await parlour.type(ANN, "connect4 open first me");
    for (let index = 1; index < 50; index++) await parlour.type(`${2000 + index}`, "connect4 open first me");
    expect((await parlour.type(CAT, "connect4 open first me")).says).toContain("50 games");
    expect((await parlour.press(BEN, open, "Accept")).board).toBe(true);
    await parlour.type(BEN, "connect4 resign");
    expect((await parlour.type(CAT, "connect4 open first me")).board).toBe(true);
  });

  it("are not used up by abandoned games against the computer", async () => {
    const parlour = await openParlour();
    for (let index = 0; index < 50; index++) await parlour.type(`${2000 + index}`, "connect4 computer easy");
    expect((await parlour.type(CAT, "connect4 open")).board).toBe(true);
  });

  it("allow 200 solo games, past which the longest idle gives way", async () => {
    const parlour = await openParlour();
    for (let index = 0; index < 200; index++) await parlour.type(`${2000 + index}`, "pinch start 1 0");
    await parlour.pass(1);
    await parlour.type("2000", "pinch up 1");
    await parlour.type(ANN, "pinch start 1 0");
    await parlour.pass(1);
    await parlour.type("2002", "pinch up 1");
    await parlour.type(BEN, "pinch start 1 0");
    const kept = await Promise.all(
      ["2000", "2001", "2002", "2003", ANN].map(
        async (player) => (await parlour.type(player, "pinch show")).board,
      ),
    );
    expect(kept).toEqual([true, false, true, false, true]);
  });

  it("keep the latest 200 finished games", async () => {
    const parlour = await openParlour();
    for (let index = 0; index <= 200; index++) await parlour.type(`${2000 + index}`, "pinch start 0");
    expect((await parlour.type("2000", "pinch show")).board).toBe(false);
    expect((await parlour.type("2001", "pinch show")).board).toBe(true);
  });

  it("make a move and a keystroke touch no more rows when they are reached", async () => {
    async function touchedAmong(others) {
      const parlour = await openParlour({ store: watched(await openForTest("sqlite://:memory:")) });
      for (let index = 0; index < others; index++) {
        for (const line of ["pinch start 0", "pinch start 1 0", "connect4 open"])
          await parlour.type(`${2000 + index}`, line);
      }
      const board = await parlour.match("44");
      parlour.store.touched.length = 0;
      await parlour.press(ANN, board, "4");
      await parlour.type(BEN, "connect4 drop 4");
      await parlour.suggest(ANN, "connect4 drop");
      return parlour.store.touched.map((each) => each.replace(board.stamp.session, "id"));
    }
    expect(await touchedAmong(49)).toEqual(await touchedAmong(0));
  });

  it("allow each player 100 commands waiting", async () => {
    const parlour = await openParlour();
    await parlour.type(ANN, "pinch start 1 0");
    const answers = await Promise.all(Array.from({ length: 101 }, () => parlour.type(ANN, "pinch up 1")));
    expect(answers.at(-1).says).toContain("100 commands");
    expect((await parlour.type(ANN, "pinch show")).says).toContain("[201, 100]");
  });
});

describe("a press on a public message", () => {
  async function pressInPublic(start, line) {
    const parlour = await openParlour({ store: watched(await openForTest("sqlite://:memory:")) });
    const { stamp } = await parlour.type(ANN, start);
    parlour.store.touched.length = 0;
    const reply = await parlour.type(ANN, line, { press: { stamp, public: true } });
    expect(reply.stamp).toEqual({ ...stamp, revision: stamp.revision + 1 });
    const touched = parlour.store.touched.filter((each) => each.includes(stamp.session));
    return { touched, key: (await rowWith(parlour.store, HOLDS.game)).key };
  }

  it("does not look for a daily when the game is the channel's", async () => {
    const { touched, key } = await pressInPublic("pinch start 3 2 0 1", "pinch up 1");
    expect(new Set(touched)).toEqual(new Set([`get ${key}`, `set ${key}`]));
  });

  it("still finds a daily", async () => {
    const { touched, key } = await pressInPublic("pinch start daily", "pinch up 1");
    expect(touched).toContainEqual(`set ${key}`);
  });
});

it("a move by button writes one row, and its duplicate makes no second move", async () => {
  const parlour = await openParlour({ store: watched(await openForTest("sqlite://:memory:")) });
  const board = await parlour.match("44");
  parlour.store.touched.length = 0;
  await parlour.press(ANN, board, "3", { id: "twice" });
  expect(parlour.store.touched.filter((call) => !call.startsWith("get "))).toHaveLength(1);
  await parlour.type(BEN, "connect4 drop 5");
  expect((await parlour.press(ANN, board, "3", { id: "twice" })).says).toMatch(/Moves: 4435\b/);
});
