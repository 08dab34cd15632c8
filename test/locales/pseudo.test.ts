import { describe, expect, it } from "vitest";
import { definitions, games } from "../../src/commands/index.js";
import { DAY, MINUTE, SECOND } from "../../src/kit/time.js";
import { ANN, BEN, CAT } from "../support/parlour.js";
import { cellsOn, playDaily, solveOnPar, winDaily } from "../support/playing.js";
import { listenTo, RECORDS } from "./listening.js";
import { leaksIn } from "./pseudo.js";

/** Makes the move that each hint names, until one names none. */
async function followHints({ type, press }, move) {
  for (let moves = 0; moves < 100; moves++) {
    let hint = await type(ANN, "hint");
    if (hint.labels.includes("Yes, show a hint")) hint = await press(ANN, hint, "Yes, show a hint");
    const next = move.exec(hint.says);
    if (!next) return;
    await type(ANN, next[1]);
  }
}

describe("nothing bypasses the catalogues", () => {
  it("in descriptions, titles and labels", () => {
    const described = ({ description, options = [], subcommands = [] }) => [
      description,
      ...[...options, ...subcommands].flatMap(described),
    ];
    const labels = games.flatMap(({ game }) => [game.title, ...Object.values(game.labels ?? {})]);
    expect([...definitions.flatMap(described), ...labels].flatMap((each) => leaksIn(each))).toEqual([]);
  });

  it("in help, records and housekeeping", async () => {
    const { type, press, wander, expectNoLeaks } = await listenTo("parlour");
    await type(ANN, ["", "help", ...games.map(({ game }) => `help ${game.name}`), ...RECORDS, "share"]);
    await type(ANN, ["top", "top chess", "hlep", "stats 3", "/chess", "/", `/guess ${"9 ".repeat(200)}`]);
    await type(ANN, "stop", { manager: true });
    const board = await type(ANN, ["/guess start", "/pinch start easy"]);
    await press(BEN, board, "Hint");
    await type(BEN, "stop");
    await press(CAT, await type(CAT, "stop", { manager: true }), "Stop all 2 games", { manager: true });
    await press(ANN, board, "Hint");
    await type(ANN, ["/guess start 1 to 1", "/guess 1", "/guess start reverse"]);
    await press(ANN, await type(ANN, "forget"), "Forget me");
    await type(BEN, ["/guess show", "/guess higher", ...RECORDS]);
    await wander(40, ["top guess", "forget"], { avoid: /climb/ });
    expectNoLeaks("Welcome to the Parlour", "stopped 2 games");
  });

  it("in the dailies' tables, the digest and settings", async () => {
    const session = await listenTo("parlour");
    const { type, press, parlour, expectNoLeaks } = session;
    const admin = { admin: true };
    await type(ANN, [
      "today",
      "week",
      "settings",
      "settings off",
      "reset pinch",
      "me timezone narnia",
      "me timezone",
    ]);
    await press(ANN, await type(ANN, "me timezone ist"), "Asia/Kolkata");
    await type(ANN, "settings here", { ...admin, mayPost: false });
    await type(ANN, "settings", { server: undefined });
    await type(ANN, ["settings here private timezone paris"], admin);
    await type(ANN, "settings", { channel: "501" });
    await type(BEN, ["/pinch start daily", "/pinch quit", "/connect4 puzzle daily", "today"]);
    await winDaily(parlour, ANN);
    await playDaily(parlour, CAT, { detours: 1 });
    await type(CAT, ["share", "today", "week", "me"]);
    await parlour.pass(DAY);
    parlour.announced.push(...parlour.posted);
    await press(ANN, await type(ANN, `reset pinch <@${CAT}>`, admin), "Remove the scores", admin);
    await press(ANN, await type(ANN, "reset all", admin), "Start a new season", admin);
    await parlour.pass(7 * DAY);
    await type(ANN, ["week", "reset all confirm 0"], admin);
    expectNoLeaks("The crown goes to", "Last week went to", "A new season");
  });

  it("in Pinch", async () => {
    const session = await listenTo("pinch");
    const { type, parlour } = session;
    await type(ANN, [
      "up 1",
      "start 1 0 0 0",
      "hint",
      "start 0 0",
      "start 1,000",
      "up one thousand twelve hundred",
      "start 99999999",
      `start ${"1 ".repeat(40)}`,
    ]);
    await type(ANN, ["start 3 2 0 1", "undo", "up 9", "up 3", "down 1", "down 2", "down 4", "up 1"]);
    for (const level of ["easy", "medium", "hard", "daily", "daily"]) {
      await type(ANN, `start ${level}`);
      await followHints(session, /\b((?:up|down) \d+)/i);
      await type(ANN, "/parlour share");
    }
    await parlour.pass(DAY);
    await type(ANN, ["start daily", "up 1", "start daily", "restart", "quit", "/parlour share", ...RECORDS]);
    await session.wander(200, ["start 5 0 0 0", "start 1 1", "start hard", "start daily", "up 2", "down 7"]);
    session.expectNoLeaks("Solved in 4 moves", "Daily streak");
  });

  it("in a Pinch race", async () => {
    const { type, press, waitFor, wander, parlour, expectNoLeaks } = await listenTo("pinch");
    await type(ANN, "race easy", { mayPost: false });
    await type(ANN, ["race join", "race banana", "race easy", "race board", "race start"]);
    for (const player of [BEN, CAT, "1004"]) await type(player, "race join");
    const table = await type(ANN, "race start");
    await type("1005", "race board");
    await solveOnPar(parlour, ANN, await press(ANN, table, "Open my board"));
    await type(ANN, ["show", "restart"]);
    const board = await type(BEN, ["race board", "up 1", "undo", "hint", "restart ask", "up 1", "restart"]);
    await type(BEN, [`start ${cellsOn(board).join(" ")}`, "hint"], { channel: "501" });
    await type(CAT, ["race board", "quit ask", "quit", `start ${cellsOn(board).join(" ")}`, "hint"]);
    await waitFor("playing, 2 moves", SECOND);
    await waitFor("wins the race", 3 * MINUTE);
    await type(BEN, ["up 1", "/parlour me words", "race show", "race join"]);
    await type(ANN, RECORDS);
    await wander(150, ["race easy", "race join", "race start", "race board", "race leave", "up 1"]);
    expectNoLeaks(
      "out of time",
      "gave up",
      "not started",
      "Races won",
      "too close to your race",
      "too close to another",
    );
  });

  it("in Guess", async () => {
    const { type, wander, expectNoLeaks } = await listenTo("guess");
    await type(ANN, [
      "quit",
      "99999",
      "start 9 to 1",
      "start liar 1 to 5000",
      "start in 0 tries",
      "start 1 to",
    ]);
    await type(ANN, [
      "5",
      "5",
      "6",
      "4",
      "5",
      "-1",
      "higher",
      "undo",
      "quit",
      "quit",
      "99999",
      "7",
      "under 5",
    ]);
    for (const mode of ["", "liar"]) {
      let reply = await type(ANN, `start ${mode} 1 to 100 in 100 tries`);
      for (let guess = 1; guess <= 100 && !reply.says.includes("YOU WIN"); guess++)
        reply = await type(ANN, String(guess));
      await type(ANN, [
        "1",
        `start ${mode} 1 to 1000 in 1 try`,
        "1",
        `start ${mode} 1 to 1000 in 1 try`,
        "2",
      ]);
    }
    await type(ANN, [
      "start reverse 1 to 3",
      "undo",
      "7",
      "higher",
      "undo 5",
      "undo that",
      "higher",
      "lower",
      "undo",
      "lower",
    ]);
    await type(BEN, "higher");
    await type(ANN, ["undo", "correct", "start reverse", "quit", ...RECORDS]);
    await wander(250, ["start 1 to 9", "start liar 1 to 9", ..."123456789", "higher", "undo"]);
    expectNoLeaks("YOU WIN", "any more tries", "called off", "contradict each other", "Got it in");
  });

  it("in Binary Tree World", async () => {
    const { type, waitFor, wander, expectNoLeaks } = await listenTo("climb");
    await type(ANN, [
      "quit",
      "start classic then left",
      "start classic",
      "down",
      "left",
      "left",
      "left",
      "dance",
    ]);
    await type(ANN, ["meditate for ten seconds", "meditate for three seconds", "left"]);
    await waitFor("You open your eyes.", 3 * SECOND);
    await wander(80, ["climb", "go up", "meditate for"], { avoid: /start|quit/ });
    await type(CAT, "quit");
    await type(ANN, "quit");
    expectNoLeaks("You cannot climb any further.", "You are meditating", "Goodbye.");
  });

  it("in The Sleeping Tree, but for its prose", async () => {
    const session = await listenTo("climb", { prose: true });
    const { type, waitFor } = session;
    await type(ANN, [
      "help",
      "start seed -1",
      "start daily large",
      "start small",
      "left",
      "undo",
      "score",
      "map",
    ]);
    await type(ANN, ["meditate for two seconds then left", "look"]);
    await waitFor("You open your eyes.", 2 * SECOND);
    await type(ANN, ["restart", "rihgt", "xyzzyq", "take it then take all then fly"]);
    await followHints(session, /Next: `(.+)`/);
    await type(ANN, ["hint", "start daily", "start daily now"]);
    await followHints(session, /Next: `(.+)`/);
    await type(ANN, ["/parlour share", ...RECORDS]);
    await type(BEN, ["start daily now", "left", "quit", "/parlour share", "start large seed 3"]);
    await session.wander(200, ["take all", "graft", "cut", "talk", "go to bud", "x all"], {
      avoid: /start|quit/,
    });
    await type(ANN, "quit");
    session.expectNoLeaks("The tree wakes", "The tree sleeps on", "Daily streak");
  });
});
