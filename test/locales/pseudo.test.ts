import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { definitions, games } from "../../src/commands/index.js";
import { art, block, code, faint, listed, player, strong, text, untranslated } from "../../src/kit/text.js";
import { DAY, MINUTE, SECOND } from "../../src/kit/time.js";
import { common } from "../../src/locales/en/common.js";
import { english } from "../../src/locales/en/index.js";
import { ANN, BEN, BOT, CAT } from "../support/parlour.js";
import { cellsOn, playDaily, solveOnPar, winDaily } from "../support/playing.js";
import { listenTo } from "./listening.js";
import { leaksIn, unusedAmong } from "./pseudo.js";

const RECORDS = [
  "/parlour stats",
  `/parlour stats <@${BEN}>`,
  ...games.map(({ game }) => `/parlour top ${game.name}`),
];

/** Makes the move that each hint names, until one names none. */
async function followHints({ type }, move) {
  for (let moves = 0; moves < 100; moves++) {
    const next = move.exec((await type(ANN, "hint")).says);
    if (!next) return;
    await type(ANN, next[1]);
  }
}

describe("the check", () => {
  const start = code("/guess start");

  it("passes messages, lists, code, players and boards", () => {
    const choices = listed([start, player(ANN), strong(common.hint())], "or");
    expect(
      leaksIn(text`${common.over({ start: choices })} · 42 ${block("B")} ${art("🔴", "O X . XXO")}`),
    ).toEqual([]);
  });

  it.each([
    ["a bare label", "Hint"],
    ["a word beside a message", text`${common.hint()}s`],
    ["a word in markup", faint(strong("Hint"))],
    ["a word in a list", listed([start, "quit"], "or")],
    ["a string argument", common.over({ start: "a new one" })],
    ["a text argument", common.over({ start: text`a new one` })],
    ["a word among emoji", art("🎉 Won", "")],
    ["a word in plain art", art("🎉", "Won")],
    ["a word that begins like discs", art("🎉", "OK")],
    ["prose outside the adventure", untranslated("A leaf.")],
    ["a message of no catalogue", [{ kind: "message", id: "common.unheardOf" }]],
  ])("finds %s", (_, said) => {
    expect(leaksIn(said)).toHaveLength(1);
  });

  it("lets the adventure's prose pass only where it is marked", () => {
    expect(leaksIn(text`${untranslated("A leaf.")}A twig.`, { prose: true })).toEqual(["A twig."]);
  });

  it("finds a message that is unused, even if another catalogue's of that name is used", () => {
    const source = 'import { say as words } from "../locales/en/pinch.js"; words.title(); words.wonAgain();';
    expect(unusedAmong(["pinch.title", "pinch.won", "guess.title"], [source])).toEqual([
      "pinch.won",
      "guess.title",
    ]);
  });
});

it("every message is used", () => {
  const root = new URL("../../src/", import.meta.url);
  const sources = readdirSync(root, { recursive: true })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => readFileSync(new URL(name, root), "utf8"));
  expect(unusedAmong(Object.keys(english.patterns), sources)).toEqual([]);
});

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
    await type(CAT, "stop", { manager: true });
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
    await type(CAT, ["race board", "quit ask", "quit"]);
    await waitFor("playing, 2 moves", SECOND);
    await waitFor("wins the race", 3 * MINUTE);
    await type(BEN, ["up 1", "/parlour me words", "race show", "race join"]);
    await type(ANN, RECORDS);
    await wander(150, ["race easy", "race join", "race start", "race board", "race leave", "up 1"]);
    expectNoLeaks("Out of time", "Gave up", "Not opened", "Races won", "gives away your race");
  });

  it("in Connect Four between people", async () => {
    const { type, press, waitFor, wander, parlour, expectNoLeaks } = await listenTo("connect4");
    const challenge = `challenge <@${BEN}>`;
    const match = async (terms, moves) => {
      let board = await press(BEN, await type(ANN, `${challenge} ${terms}`), "Accept");
      for (const [turn, column] of [...moves].entries())
        board = await type([ANN, BEN][turn % 2], `drop ${column}`);
      return board;
    };
    await type(ANN, ["drop 1", "review", `challenge <@${ANN}>`, `challenge <@${BOT}> 8x7`, "open 99x2"]);
    await type(ANN, `challenge <@${CAT}>`, { room: { kind: "channel", self: BOT, bots: [CAT] } });
    await type(ANN, "open", {
      channel: "501",
      server: undefined,
      room: { kind: "alone", self: BOT, bots: [] },
    });
    await type(ANN, [challenge, "accept", "drop 1", "cancel", challenge]);
    await type(BEN, "decline");
    await match("", "1212121");
    await type(ANN, ["review", "review 1212121 at 3", "review 1111111", "review 12121212", "review 89"]);
    await match("5x4", "12341234214321435555");
    await match("slow", "111111");
    await type(ANN, ["drop 1", "drop 9", "hint", "open", "resign ask"]);
    await type(BEN, ["drop 2", "resign", "rematch"]);
    await type(ANN, "decline");
    await match("", "1234");
    await waitFor("Your time runs out", 8 * MINUTE);
    await waitFor("on time", 2 * MINUTE);
    await type(CAT, ["games", `show <@${CAT}>`, "terms blitz"]);
    await match("blitz", "11111122222233");
    await type(CAT, ["games", `show <@${ANN}>`]);
    await type(ANN, ["draw accept", "draw", "draw", "drop 7"]);
    await type(BEN, "drop 7");
    await type(ANN, "draw");
    parlour.reachableSince = parlour.clock.now() + SECOND;
    await waitFor("another minute", 30 * SECOND);
    await type(BEN, "draw");
    await type(ANN, ["draw", "computer easy", "draw", "resign"]);
    await type(ANN, "open");
    await parlour.pass(DAY);
    await type(ANN, ["show", ...RECORDS]);
    await wander(200, [challenge, "open 5x4", "accept", "drop 1", "drop 2"], {
      avoid: /computer|puzzle|review/,
    });
    expectNoLeaks("wins", "draw", "resign", "offers a draw", "agreed to a draw", "of Connect Four here");
  });

  it("in Connect Four tournaments", async () => {
    const { type, waitFor, wander, expectNoLeaks } = await listenTo("connect4");
    const hold = async (terms, others) => {
      await type(ANN, `tournament ${terms}`);
      for (const player of others) await type(player, "tournament join");
      await type(ANN, "tournament start");
    };
    await type(
      ANN,
      ["join", "arena slow", "arena 1", "arena x", "knockout 9"].map((line) => `tournament ${line}`),
    );
    await hold("knockout", [BEN, CAT]);
    await waitFor("game 1 of 2", SECOND);
    await type(BEN, "resign");
    await waitFor("game 2 of 2", SECOND);
    await type(CAT, "resign");
    await waitFor("decider", SECOND);
    await type(CAT, "tournament leave");
    await waitFor("Final, game 1", SECOND);
    await type(BEN, "resign");
    await waitFor("Final, game 2", SECOND);
    await type(BEN, "resign");
    await waitFor("wins the tournament", SECOND);
    await hold(
      "arena live 5",
      Array.from({ length: 20 }, (_, index) => `${2000 + index}`),
    );
    await waitFor("Arena:", SECOND);
    await type(ANN, ["tournament leave", "/parlour me words", "tournament show"]);
    await waitFor("Time is up", 5 * MINUTE);
    await type(ANN, ["tournament cancel confirm", ...RECORDS]);
    const lines = ["arena 5", "knockout", "join", "start"].map((line) => `tournament ${line}`);
    await wander(150, [...lines, "resign"], { avoid: /computer|puzzle|review/ });
    expectNoLeaks("Runner-up", "more players", "more games", "paused");
  });

  it("in Connect Four against the computer, and its puzzles", async () => {
    const { type, wander, expectNoLeaks } = await listenTo("connect4");
    await type(ANN, ["computer hard 8x7", "puzzle win in 9"]);
    for (const level of ["easy", "medium", "hard", "perfect computer"])
      await type(ANN, [`computer ${level}`, "hint", "drop 1", "hint", "resign"]);
    await type(ANN, ["computer medium", ..."111222777666333".split(""), "resign", "review"]);
    for (const kind of ["win in 2", "win in 3", "win in 4", "daily", "daily"])
      await type(ANN, [
        `puzzle ${kind}`,
        "hint",
        "1",
        "retry",
        "4",
        "show",
        "resign",
        "solution",
        "/parlour share",
      ]);
    await wander(150, ["puzzle win in 2", "retry"], { avoid: /computer|review|open|challenge|rematch/ });
    await type(ANN, RECORDS);
    expectNoLeaks("to move and win");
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
    await type(ANN, ["hint", "start daily"]);
    await followHints(session, /Next: `(.+)`/);
    await type(ANN, ["/parlour share", ...RECORDS]);
    await type(BEN, ["start daily", "left", "quit", "/parlour share", "start large seed 3"]);
    await session.wander(200, ["take all", "graft", "cut", "talk", "go to bud", "x all"], {
      avoid: /start|quit/,
    });
    await type(ANN, "quit");
    session.expectNoLeaks("The tree wakes", "The tree sleeps on", "Daily streak");
  });
});
