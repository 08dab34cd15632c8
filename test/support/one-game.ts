import { expect } from "vitest";
import { games } from "../../src/commands/index.js";
import { english } from "../../src/locales/en/index.js";
import { spell } from "./english.js";
import { ANN, openParlour } from "./parlour.js";

/** A reply that only its asker sees, and that is no board. */
export const PRIVATE_NOTE = { private: true, board: false };

/** Emoji, and everything else that Discord's clients draw as a piece of its own. */
function pieces({ says, text }) {
  const emoji = says.match(/\p{Extended_Pictographic}|\u20e3|🔟/gu) ?? [];
  return (
    emoji.length + english.word(text).filter((span) => typeof span !== "string" && span.kind !== "art").length
  );
}

const checkedLines = new Set();

function expectToFit(reply) {
  const lines = reply.buttons.flat().map(({ line }) => line);
  expect(reply.says.length).toBeLessThanOrEqual(1700);
  expect(pieces(reply)).toBeLessThan(90);
  expect(Math.max(reply.buttons.length, ...reply.buttons.map((row) => row.length))).toBeLessThanOrEqual(5);
  expect(new Set(lines).size).toBe(lines.length);
  for (const line of lines.filter((each) => !checkedLines.has(each))) {
    const [, name, rest] = /^(\S+) ?(.*)$/.exec(line);
    expect(rest.length).toBeLessThanOrEqual(70);
    const command = games.find(({ definition }) => definition.name === name);
    if (command) expect(command.read(rest, undefined).kind, line).toBe("read");
    checkedLines.add(line);
  }
}

/**
 * Plays one game's command in one channel. A new game replaces the last without a question, as it does for a script.
 * Every reply is held to Discord's limits, and has the terminal's wording as `plain`.
 */
export async function openGame(name, { parlour, place, ...options } = {}) {
  parlour ??= await openParlour(options);
  function checked(reply) {
    expect(parlour.logged).toEqual([]);
    expectToFit(reply);
    game.last = { ...reply, plain: spell(reply.text) };
    if (reply.board) game.board = game.last;
    return game.last;
  }
  const game = {
    parlour,
    /** The last reply, and the last that was a board. */
    last: undefined,
    board: undefined,
    type: async (line, player = ANN) =>
      checked(await parlour.type(player, `${name} ${line}`, { ...place, scripted: true })),
    /** Resolves to the last reply. */
    async typeAll(lines, player = ANN) {
      for (const line of lines) await game.type(line, player);
      return game.last;
    },
    /** Presses a button of the last reply, or else of the board. */
    async press(label, player = ANN) {
      const message = game.last.labels.includes(label) ? game.last : game.board;
      return checked(await parlour.press(player, message, label, place));
    },
    /** Each result so far, as a player and their outcome. */
    results: () => parlour.endings.flatMap(({ players }) => players.map(({ id, outcome }) => [id, outcome])),
    stats: async (player = ANN) => (await parlour.type(player, "parlour stats", place)).says,
    /** The player's own lines under this game's leaderboard. */
    async record(player = ANN) {
      const { says } = await parlour.type(player, `parlour top ${name}`, place);
      return says.slice(says.indexOf("**You**"));
    },
  };
  return game;
}

let channels = 0;

/** A channel that no game has been played in, for tests that play many games on one bot. */
export const newChannel = () => ({ channel: `${7_000_000 + channels++}` });

/** Checks fixed wording in both front ends. */
export function expectWords(reply, ...phrases) {
  for (const phrase of phrases) {
    expect(reply.plain).toContain(phrase);
    expect(reply.says.replaceAll("\\*", "*")).toContain(phrase);
  }
}
