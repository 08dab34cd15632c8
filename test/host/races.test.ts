import { describe, expect, it, vi } from "vitest";
import { ANN, BEN, CAT, heldWorkers, inlineWorkers, openParlour } from "../support/parlour.js";
import { savedGames } from "../support/rows.js";
import { describeStores } from "../support/stores.js";

const times = (count, act) => Promise.all(Array.from({ length: count }, (_, index) => act(index)));

describeStores("two hosts on one channel", (stores) => {
  async function pair() {
    const url = await stores.freshUrl();
    return [await openParlour({ url }), await openParlour({ url })];
  }

  it("drop one disc for twenty presses, and answer each with the true board", async () => {
    const hosts = await pair();
    const board = await hosts[0].match();
    const answers = await times(20, (index) => hosts[index % 2].press(ANN, board, "4"));
    expect(answers.map(({ says }) => /Moves: \d+/.exec(says)[0])).toEqual(Array(20).fill("Moves: 4"));
  });

  it("make one game of an open challenge that two accept", async () => {
    const [one, other] = await pair();
    const challenge = await one.type(ANN, "connect4 open");
    const answers = await Promise.all([
      one.press(BEN, challenge, "Accept"),
      other.press(CAT, challenge, "Accept"),
    ]);
    expect(answers.map(({ board }) => board).sort()).toEqual([false, true]);
  });

  it("lose no command", async () => {
    const hosts = await pair();
    await hosts[0].type(ANN, "pinch start 1 0");
    await times(30, (index) => hosts[index % 2].type(ANN, "pinch up 1"));
    expect((await hosts[1].type(ANN, "pinch show")).says).toContain("[61, 30]");
  });

  it("act once on a request that reaches both", async () => {
    const hosts = await pair();
    await hosts[0].type(ANN, "pinch start 1 0");
    const answers = await times(4, (index) => hosts[index % 2].type(ANN, "pinch up 1", { id: "same" }));
    expect(answers.filter(Boolean)).toHaveLength(1);
    expect((await hosts[1].type(ANN, "pinch show")).says).toContain("[3, 1]");
  });

  it("make one reply for the computer", async () => {
    const [one, other] = await pair();
    await one.type(ANN, "connect4 computer easy computer");
    await Promise.all([one.pass(0), other.pass(0)]);
    expect((await other.type(ANN, "connect4 show")).says).toMatch(/Moves: \d\n/);
    expect([...one.announced, ...other.announced]).toHaveLength(1);
  });
});

describe("a crowd that starts games in one channel at once", () => {
  it.each([
    ["connect4 open", 120, 50],
    ["pinch start 1 0", 300, 200],
  ])("with `%s` stays within the limit, and within reach of /parlour stop", async (line, crowd, limit) => {
    const parlour = await openParlour();
    const saved = () => savedGames(parlour.store);
    await times(crowd, (index) => parlour.type(`${2000 + index}`, line));
    expect(await saved()).toHaveLength(limit);
    const question = await parlour.type(ANN, "parlour stop", { manager: true });
    await parlour.press(ANN, question, `Stop all ${limit} games`, { manager: true });
    expect(await saved()).toEqual([]);
  });
});

describe("an old button", () => {
  it("never touches the game that replaced its own", async () => {
    const parlour = await openParlour();
    const old = await parlour.type(ANN, "pinch start 3 2 0 1");
    await parlour.type(ANN, "pinch start 1 0");
    expect(await parlour.type(ANN, "pinch up 1", { press: { stamp: old.stamp } })).toMatchObject({
      private: true,
      board: false,
    });
    expect((await parlour.type(ANN, "pinch show")).says).toContain("[1, 0]");
  });

  it("starts one game however often Play again is tapped", async () => {
    const parlour = await openParlour();
    await parlour.type(ANN, "pinch start 2 1");
    const solved = await parlour.type(ANN, "pinch down 1");
    const answers = await times(3, () => parlour.press(ANN, solved, "Play again"));
    expect(answers.map(({ board }) => board)).toEqual([true, false, false]);
  });

  it("brings back the whole of the latest message", async () => {
    const parlour = await openParlour();
    const start = await parlour.type(ANN, "guess start");
    const latest = await parlour.type(BEN, "guess 0");
    expect(await parlour.type(ANN, "guess quit", { press: { stamp: start.stamp } })).toMatchObject({
      says: latest.says,
      replaces: true,
    });
  });
});

describe("slow work", () => {
  it("counts for nothing if the session has moved on", async () => {
    const workers = heldWorkers();
    const parlour = await openParlour({ workers });
    await parlour.type(ANN, "connect4 computer easy computer");
    const resigned = await parlour.type(ANN, "connect4 resign");
    workers.release();
    await parlour.pass(0);
    expect((await parlour.type(ANN, "connect4 show")).says).toBe(resigned.says);
  });

  it("is taken up again after a restart", async () => {
    let alive = false;
    const workers = {
      ...inlineWorkers,
      run: (purpose, task) => (alive ? inlineWorkers.run(purpose, task) : Promise.reject(new Error("dead"))),
    };
    const parlour = await openParlour({ workers });
    await parlour.type(ANN, "connect4 computer perfect computer");
    await parlour.restart();
    expect(parlour.announced).toEqual([]);
    alive = true;
    parlour.host.start();
    await vi.waitFor(
      () => expect(parlour.announced).toMatchObject([{ says: expect.stringContaining("Moves: 4") }]),
      20_000,
    );
  });

  it("holds up no other game while twenty perfect games think", async () => {
    const workers = heldWorkers();
    const parlour = await openParlour({ workers });
    await times(20, (index) => parlour.type(`${2000 + index}`, "connect4 computer perfect computer"));
    expect(workers.held).toHaveLength(20);
    expect((await parlour.match("4")).says).toContain("Moves: 4");
    workers.release();
    await parlour.pass(0);
    expect(parlour.announced).toHaveLength(20);
  });

  it("is limited to one piece of advice a player, in a queue that refuses politely when full", async () => {
    const workers = heldWorkers();
    const parlour = await openParlour({ workers });
    const waiting = times(12, (index) =>
      parlour.type(`${2000 + index}`, `connect4 review 1234567123456 at ${index + 1}`),
    );
    await workers.holding(12);
    expect((await parlour.type("2000", "connect4 review 45")).says).toContain("one at a time");
    expect(await parlour.type(ANN, "connect4 review 44")).toMatchObject({
      private: true,
      says: expect.stringContaining("my limit"),
    });
    workers.release();
    await waiting;
    expect((await parlour.final(parlour.type("2000", "connect4 review 45"))).says).toContain("Moves: 45");
  });
});
