import { describe, expect, it } from "vitest";
import { games } from "../../src/commands/index.js";
import { addressee } from "../../src/commands/line.js";
import { SECOND } from "../../src/kit/time.js";
import { english } from "../../src/locales/en/index.js";
import { labelOf } from "../support/english.js";
import { FINISHERS, openColumns, skipLesson } from "./finishers.js";
import { openParlour } from "./parlour.js";

const TYPED_IN_BOX = { pinch: "3 2 0 1", guess: "1 to 100" };

const opensContest = (command, line) => addressee(command, line).rules !== command;

/** Every button and menu option on a game's page, with the press or pick that uses it. */
function choicesOnPage({ help: { starts } }) {
  const choices = (controls, gesture) =>
    controls.map((control) => {
      const label = labelOf(control);
      return { label, line: control.line, choose: (player, page) => player[gesture](page, label) };
    });
  const options = (starts.menus ?? []).flatMap((menu) => menu.options ?? []);
  return [...choices(starts.buttons.flat(), "press"), ...choices(options, "pick")];
}

/** Every start of a single game on its page, as the presses and picks that it takes. */
function routesOnPage(command) {
  const [{ name }, { starts, dailyLine }] = [command.game, command.help];
  const byChoice = choicesOnPage(command)
    .filter(({ line }) => line !== dailyLine && line !== "games" && !opensContest(command, line))
    .map(({ label, line, choose }) => {
      const use = async ({ ann, ben }, page) => {
        if (line.endsWith("custom")) return ann.submit(await ann.open(page, label), TYPED_IN_BOX[name]);
        const reply = await choose(ann, page);
        if (line !== "terms") return reply;
        await ann.pick(page, "8 columns");
        await ann.press(page, "Slow pace");
        return ann.pick(page, ben);
      };
      return [label, use];
    });
  const byOpponent = (starts.menus ?? [])
    .filter(({ kind }) => kind === "player")
    .map(({ placeholder }) => [english.plain(placeholder), ({ ann, ben }, page) => ann.pick(page, ben)]);
  return [...byChoice, ...byOpponent];
}

describe.each(games.map((each) => [english.plain(each.game.title), each]))(
  "after one /parlour help, %s is played to its end by thumb",
  (title, command) => {
    async function playFromHelp(begin) {
      const parlour = await openParlour();
      const board = await begin(parlour, await parlour.ann.type("/parlour help"));
      const last = (await FINISHERS[command.game.name](parlour, board)) ?? board;
      expect(last.labels, "a next step").not.toEqual([]);
      const typed = [...parlour.discord.exchanges.values()].filter(({ origin }) => origin.kind === "command");
      expect(typed).toHaveLength(1);
      return { ...parlour, board };
    }

    it.each(routesOnPage(command))("from %s", (_, use) =>
      playFromHelp(async (parlour, help) => use(parlour, await parlour.ann.pick(help, title))),
    );

    if (command.help.dailyLine) {
      it("as a daily, in private", async () => {
        const { channel, board } = await playFromHelp(async ({ ann }, help) =>
          skipLesson(ann, await ann.press(await ann.press(help, "Daily puzzles"), title)),
        );
        expect(channel.screen()).toEqual([]);
        expect(board.labels).toContain("Share");
      });
    }
  },
);

const CONTESTS = games.flatMap((command) =>
  choicesOnPage(command)
    .filter(({ line }) => opensContest(command, line))
    .map(({ label, choose }) => [label, english.plain(command.game.title), choose]),
);

it.each(CONTESTS)("after one /parlour help, %s is joined and started by thumb", async (_, title, choose) => {
  const { ann, ben, cat } = await openParlour();
  const lobby = await choose(ann, await ann.pick(await ann.type("/parlour help"), title));
  for (const guest of [ben, cat]) await guest.press(lobby, "Join");
  await ann.press(lobby, "Start");
  expect(lobby.labels).not.toContain("Start");
  expect(lobby.text).toMatch(/\bben\b/);
});

it("after one /parlour help, Round robin is played to its end by thumb", async () => {
  const { ann, ben, cat, channel, clock, quiet } = await openParlour();
  const players = [ann, ben, cat];
  const page = await ann.pick(await ann.type("/parlour help"), "Connect Four");
  const lobby = await ann.pick(page, "Round robin");
  for (const guest of [ben, cat]) await guest.press(lobby, "Join");
  await ann.press(lobby, "Start");
  await quiet();
  for (const player of players) await player.press(lobby, "Open my board");
  const boardToMoveOn = (player) => player.screen.findLast(({ text }) => text.includes(`${player} to move`));
  const standings = () => channel.screen().find(({ labels }) => labels.includes("Play again"));
  // The clock runs while nobody is to move, because there is a pause between games.
  for (let seconds = 0; !standings() && seconds < 120; await quiet()) {
    const mover = players.find(boardToMoveOn);
    if (mover) await mover.press(boardToMoveOn(mover), openColumns(boardToMoveOn(mover))[0].label);
    else {
      clock.advance(SECOND);
      seconds++;
    }
  }
  // Whoever moves first wins by these moves, and each player moves first once.
  expect(standings()?.text).toContain("share the title");
  for (const name of ["ann", "ben", "cat"]) expect(standings().text).toContain(`${name} · 2 points`);
});
