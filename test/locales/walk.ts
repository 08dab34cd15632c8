import { onTestFinished, vi } from "vitest";
import { hintFor } from "../../src/games/pinch/solution.js";
import { DAY, MINUTE, SECOND } from "../../src/kit/time.js";
import { openParlour } from "../discord/parlour.js";
import { readControl } from "../support/discord/custom-id.js";
import { PERMISSIONS } from "../support/discord/player.js";
import { Posted } from "../support/discord/screen.js";
import { HOLDS } from "../support/rows.js";

const buttonFor = (message, line) =>
  message.rows
    .flat()
    .find(({ custom_id, disabled }) => !disabled && readControl(custom_id).line.endsWith(line));

/**
 * A server in that locale plays every game to its end. It goes by the lines inside the buttons, which are English in
 * every language, and gives each screen that was shown on the way.
 */
export async function walkThrough(locale, playersLocale = locale) {
  const parlour = await openParlour();
  const { discord, channel, ann, ben, cat, clock, quiet } = parlour;
  channel.locale = locale;
  for (const each of [ann, ben, cat]) each.locale = playersLocale;
  ann.permissions |= PERMISSIONS.manageServer | PERMISSIONS.manageMessages;

  const screens = [];
  let part = "";
  const { fill } = Posted.prototype;
  const watching = vi.spyOn(Posted.prototype, "fill").mockImplementation(function (body) {
    fill.call(this, body);
    const placeholders = this.menus.map(({ placeholder }) => placeholder);
    screens.push({
      part,
      content: this.content,
      labels: this.labels,
      menus: [...placeholders, ...this.options],
    });
  });
  onTestFinished(() => watching.mockRestore());

  const done = async (attempt) => attempt.answer().finally(quiet);
  async function type(player, ...lines) {
    let reply;
    for (const line of lines) reply = await done(player.send(line));
    return reply;
  }
  const press = (player, message, line) => done(player.tapId(message, buttonFor(message, line).custom_id));
  const newest = (line, player = ann) =>
    channel.screen(player).findLast((message) => buttonFor(message, line));
  async function pass(milliseconds, tick = milliseconds) {
    for (let passed = 0; passed < milliseconds; passed += tick) {
      clock.advance(tick);
      await quiet();
    }
  }
  async function tableOf(message) {
    const { session } = readControl(message.rows[0][0].custom_id).stamp;
    return (await parlour.games()).find(({ id }) => id === session).state;
  }
  const stateOf = async (message) => (await tableOf(message)).state;
  async function solvePinch(player, board) {
    while (buttonFor(board, "quit ask")) {
      const { direction, position } = hintFor((await stateOf(board)).cells);
      await press(player, board, `${direction} ${position}`);
    }
  }
  /** If the board is private, as in a tournament, each player presses their own. */
  async function drop(board, columns, players) {
    for (const [turn, column] of [...columns].entries()) {
      const player = players[turn % 2];
      await press(player, board.private ? newest("resign ask", player) : board, `drop ${column}`);
    }
  }
  async function dropAnywhere(board) {
    while (buttonFor(board, "resign ask"))
      await press(ann, board, `drop ${[..."1726354"].find((column) => buttonFor(board, `drop ${column}`))}`);
  }
  const startMatch = async () => press(ben, await type(ann, `/connect4 challenge ${ben}`), "accept");

  const parts = {
    async help() {
      await type(
        ann,
        "/parlour help",
        "/parlour privacy",
        "/parlour me",
        "/parlour top pinch",
        "/parlour week",
      );
      await type(ann, ...["pinch", "connect4", "climb", "guess"].map((game) => `/parlour help ${game}`));
      await type(
        ann,
        "/parlour settings digest:here",
        "/parlour me timezone:ist",
        "/parlour me timezone:narnia",
      );
    },
    async pinch() {
      await type(ann, "/pinch up 1", "/pinch start 1 0 0 0", "/pinch start banana", "/pinch start 2.5");
      const board = await type(ann, "/pinch start 3 2 0 1");
      await type(ann, "/pinch up 9", "/pinch undo", "/pinch hint");
      await press(ben, board, "up 1");
      await press(ann, board, "quit ask");
      await solvePinch(ann, board);
      for (const player of [ann, ben]) {
        const daily = await type(player, "/pinch start daily");
        await solvePinch(player, daily);
        await press(player, daily, "share");
      }
    },
    async race() {
      const lobby = await type(ann, "/pinch race easy");
      for (const player of [ben, cat]) await press(player, lobby, "join");
      await press(ann, lobby, "start");
      await solvePinch(ann, await press(ann, lobby, "board"));
      await press(ben, lobby, "board");
      await pass(4 * MINUTE, 10 * SECOND);
    },
    async connect4() {
      await type(ann, "/connect4 drop 4", `/connect4 challenge ${ann}`, "/connect4 open 30x2");
      const board = await startMatch();
      await press(ben, board, "drop 1");
      await drop(board, "121212", [ann, ben]);
      await type(cat, "/connect4 games", `/connect4 show ${ann}`);
      await type(ann, "/connect4 draw");
      await press(ann, board, "drop 1");
      await type(ann, "/connect4 review");
      await drop(await startMatch(), "44", [ann, ben]);
      await pass(11 * MINUTE, MINUTE);
      const duel = await type(ann, "/connect4 computer hard");
      await dropAnywhere(duel);
      const puzzle = await type(ann, "/connect4 puzzle 3");
      await press(ann, puzzle, "hint");
      await dropAnywhere(puzzle);
    },
    async tournaments() {
      for (const terms of ["knockout", "arena blitz 5"]) {
        const lobby = await type(ann, `/connect4 tournament ${terms}`);
        await press(ben, lobby, "join");
        await press(ben, lobby, "start");
        await press(ann, lobby, "start");
        for (let game = 0; game < 3; game++) {
          await pass(6 * SECOND, SECOND);
          const board = newest("resign ask");
          await drop(
            board,
            "1212121",
            (await tableOf(board)).players[0] === ann.id ? [ann, ben] : [ben, ann],
          );
        }
        await pass(6 * MINUTE, 20 * SECOND);
      }
    },
    async guess() {
      for (const start of ["start", "start liar 1 to 100"]) {
        const { secret } = await stateOf(await type(ann, `/guess ${start}`));
        const board = newest("ask");
        const box = await ann.tapId(board, buttonFor(board, "guess ask").custom_id).box();
        screens.push({
          part,
          content: box.title,
          labels: box.components.map(({ label }) => label),
          menus: [],
        });
        await type(
          ann,
          "/guess 99999",
          "/guess banana",
          `/guess ${secret === 50 ? 51 : 50}`,
          `/guess ${secret}`,
        );
      }
      const reverse = await type(ben, "/guess start reverse 1 to 10");
      for (const answer of ["higher", "lower", "correct"]) await press(ben, reverse, answer);
    },
    async words() {
      await type(
        cat,
        "/parlour me boards:words",
        "/pinch start 3 -2 0 1",
        "/guess 100",
        "/connect4 computer easy",
        "/connect4 drop 4",
      );
      const question = await type(ann, "/parlour stop");
      await done(ann.tap(question, question.labels[0]));
    },
    async classic() {
      await type(ann, "/climb start classic", "/climb left", "/climb fly", "/climb meditate for two seconds");
      await pass(3 * SECOND);
      await type(ann, "/climb quit");
    },
    async adventure() {
      let board = await type(ann, "/climb start small seed 1");
      while (buttonFor(board, "hint"))
        board = await type(
          ann,
          `/climb ${/`([^`]+)`[^`]*$/.exec((await press(ann, board, "hint")).content)[1]}`,
        );
    },
    async records() {
      await type(
        ann,
        "/parlour today",
        "/parlour week",
        "/parlour stats",
        "/parlour top connect4",
        "/parlour reset all",
      );
      await pass(DAY);
      await press(ben, await type(ben, "/parlour forget"), "confirm");
    },
  };
  const results = {};
  for (const [name, play] of Object.entries(parts)) {
    part = name;
    await play();
    for (const { row } of await parlour.rows(HOLDS.records, ann.id))
      Object.assign(results, JSON.parse(row).games);
  }
  return { screens, results, commands: discord.commands.get("global") };
}
