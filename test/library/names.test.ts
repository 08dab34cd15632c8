import { Keyv } from "keyv";
import { describe, expect, it } from "vitest";
import { builtInGames, createParlour } from "../../src/library/index.js";
import { MEMORY, mount } from "./host-bot.js";

const EVERY_NAME = {
  pinch: "squeeze",
  connect4: "four-in-a-row",
  climb: "дерево",
  guess: "number",
  parlour: "games",
};
const OLD_NAME =
  /\/(pinch|connect4|climb|guess|parlour)\b|(help|top|reset):?\d*>? `?(pinch|connect4|climb|guess)\b/;

describe("a renamed command", () => {
  it("leaves its old name to the host bot", async () => {
    const own = { name: "guess", description: "The host bot's own" };
    const route = (interaction, parlour) =>
      parlour.owns(interaction) ? parlour.handle(interaction) : interaction.reply("Mine!");
    const { ann } = await mount({ names: { guess: "number" } }, { own, route });
    expect((await ann.type("/guess")).text).toBe("Mine!");
    const board = await ann.type("/number start");
    expect(await ann.submit(await ann.open(board, "Guess"), "four")).toBe(board);
    expect((await ann.type("/number /number quit")).private).toBe(false);
    expect(await ann.suggestions("/number start li")).toContainEqual({
      name: "start liar",
      value: "start liar",
    });
    expect((await ann.type("/parlour help number commands")).content).toMatch(/<\/number:\d+> `start liar`/);
  });

  it.each(["en-GB", "de", "es-ES", "fr", "pt-BR", "ru"])("has only its new name in %s", async (locale) => {
    const { ann, channel, parlour } = await mount({ names: EVERY_NAME });
    ann.locale = channel.locale = locale;
    const lines = ["help topic:commands", "privacy", "me", "today", "stats", "forget"].map(
      (page) => `/games ${page}`,
    );
    for (const game of builtInGames.map((name) => EVERY_NAME[name]))
      lines.push(`/games help ${game}`, `/games top ${game}`);
    lines.push(
      "/number 5",
      "/squeeze up 1",
      "/squeeze start 3 2 0 1",
      "/four-in-a-row drop 4",
      "/дерево left",
    );
    const shown = [];
    for (const line of lines) shown.push((await ann.type(line)).text);
    expect(shown[0]).toContain("/games help");
    expect(shown[1]).toContain("/games forget");
    expect(shown.filter((text) => OLD_NAME.test(text))).toEqual([]);
    expect(parlour.commands.map(({ name }) => name)).toEqual(Object.values(EVERY_NAME));
    expect(JSON.stringify(parlour.commands)).not.toMatch(
      /\/(pinch|connect4|climb|guess|parlour)\b|"(pinch|connect4)"/,
    );
  });

  it("keeps its saved games, its records and the buttons on its boards", async () => {
    const store = new Keyv();
    const before = await mount({ store });
    const { ann, ben } = before;
    await ben.type("/guess start 1 to 2");
    for (const number of [1, 2]) await ben.type(`/guess ${number}`);
    const stats = (await ben.type("/parlour stats")).text;
    const board = await ann.type("/pinch start 3 2 0 1");
    const unmoved = board.text;
    await before.stop();

    await mount({ store, names: EVERY_NAME }, { people: before });
    expect(stats).toContain("Guess");
    expect((await ben.type("/games stats")).text).toBe(stats);
    expect(await ann.press(board, "▲3")).toBe(board);
    expect(board.text).not.toBe(unmoved);
    expect((await ann.type("/squeeze undo")).text).toContain("[3, 2, 0, 1]");
  });
});

it.each([
  [{ names: "number" }, "must be an object"],
  [{ names: new Map([["guess", "number"]]) }, "must be an object"],
  [{ names: { chess: "board" } }, 'no command "chess"'],
  [{ games: ["pinch"], names: { guess: "number" } }, "its commands are pinch, parlour"],
  ...["", "Number", "/number", "two words", "a".repeat(33), 7].map((guess) => [
    { names: { guess } },
    "1 to 32 small",
  ]),
  [{ names: { guess: "all" } }, "means every game"],
  [{ names: { guess: "parlour" } }, "has that name"],
  [{ names: { guess: "play", pinch: "play" } }, '/pinch cannot be renamed to "play"'],
  [{ names: { guess: "pinch", pinch: "guess" } }, "has that name"],
])("createParlour refuses %j with the cause", async (options, cause) => {
  await expect(createParlour({ store: MEMORY, ...options })).rejects.toThrow(cause);
});
