import { once } from "node:events";
import { Events } from "discord.js";
import { describe, expect, it, vi } from "vitest";
import * as kit from "../../src/library/index.js";
import { movesOn, play, startMatch } from "../discord/parlour.js";
import { FIRST_WINS } from "../support/playing.js";
import { MEMORY, mount } from "./host-bot.js";
import { tallyDefinition } from "./tally.js";

const tally = (...names) => kit.defineGame(tallyDefinition(...names));
const summarised = (summary, definition = tallyDefinition()) =>
  kit.defineGame({ ...definition, help: { ...definition.help, summary } });

describe("a mounted Parlour", () => {
  it.each([false, true])(
    "plays, and registers nothing (attached after the login: %s)",
    async (attachesLate) => {
      const { ann, ben, requestsBefore } = await mount({}, { attachesLate });
      expect(requestsBefore).toMatchObject({ register: 0, commands: 0, application: 0 });
      const board = await startMatch(ann, ben);
      await ann.press(board, "4");
      expect(movesOn(board)).toBe("4");
      expect((await ann.type("/parlour help pinch commands")).content).toMatch(/<\/pinch start:\d+>/);
      await ben.type("/climb start classic");
      await ben.type("/climb meditate for one second");
      await ben.discord.until(() => ben.screen.at(-1).text.includes("You open your eyes"));
    },
  );

  it("leaves the host's commands, buttons, menus and modals alone, however like its own they look", async () => {
    const { ann, discord } = await mount({ games: ["connect4"] });
    const message = await ann.type("/parlour help");
    const menu = { type: 3, custom_id: "colour", options: [{ label: "Red", value: "1:::connect4 show" }] };
    const theirs = Object.assign(message.snapshot(), { components: [{ type: 1, components: [menu] }] });
    const box = {
      custom_id: "feedback",
      components: [{ type: 18, component: { type: 4, custom_id: "typed" } }],
    };
    const attempts = [
      ann.send("/ping"),
      ...["again", "1:::ping", "1:abc:2:pinch up 1", "2:0:", "9:::connect4 show"].map((id) =>
        ann.tapId(message, id),
      ),
      ann.choose(theirs, "Red"),
      ann.enter(box, "hello"),
    ];
    await ann.type("/connect4 games");
    await ann.type("/connect4 games");
    expect(attempts.map(({ exchange }) => exchange.requests)).toEqual(attempts.map(() => 0));
    expect(
      discord.commands
        .get("global")
        .map(({ name }) => name)
        .sort(),
    ).toEqual(["connect4", "parlour", "ping"]);
  });

  it("answers a button whose line begins with a slash", async () => {
    const { ann } = await mount();
    const guide = await ann.type("/parlour help pinch");
    expect((await ann.tapId(guide, "1:::/pinch start easy").answer()).labels).toContain("▲1");
  });

  it("tells of a match's result once, past listeners that fail, and of nothing that has none", async () => {
    const { ann, ben, channel, parlour, logged } = await mount();
    const [heard, removed] = [vi.fn(), vi.fn()];
    parlour
      .on("result", (result) => {
        result.players.length = 0;
        throw new Error("Thrown");
      })
      .on("result", () => Promise.reject(new Error("Rejected")))
      .on("result", heard)
      .on("result", removed)
      .off("result", removed);
    await ann.press(await ben.type(`/connect4 challenge ${ann}`), "Decline");
    const board = await startMatch(ann, ben);
    await play(board, FIRST_WINS.slice(0, -1), ann, ben);
    const stale = board.snapshot();
    await Promise.all([ann.press(stale, "1"), ann.press(stale, "1")]);
    expect((await ann.type("/parlour stats")).text).toContain("1 won");
    const players = [
      { id: ann.id, outcome: "won" },
      { id: ben.id, outcome: "lost" },
    ];
    expect(heard.mock.calls).toEqual([
      [{ game: "connect4", server: channel.server, channel: channel.id, players }],
    ]);
    expect(removed).not.toHaveBeenCalled();
    expect(logged.filter((line) => line.startsWith("Parlour: A listener"))).toHaveLength(2);
  });

  it("lets go of the client when it is closed, and cannot be attached twice", async () => {
    const { ann, client, parlour, listenersBefore } = await mount();
    expect(() => parlour.attach(client)).toThrow("attached already");
    await Promise.all([parlour.close(), parlour.close()]);
    expect(client.eventNames().length + client.ws.eventNames().length).toBe(listenersBefore);
    const attempt = ann.send("/parlour help");
    await once(client, Events.InteractionCreate);
    expect([attempt.exchange.requests, client.isReady()]).toEqual([0, true]);
    expect(() => parlour.attach(client)).toThrow("closed");
  });

  it("plays on past a logger that throws", async () => {
    const fail = vi.fn(() => {
      throw new Error("No log");
    });
    const { ann, discord } = await mount({ logger: { info: fail, warn: fail, error: fail } });
    discord.faults.fail("callback", "autoMod");
    await ann.type("/pinch start 3 2 0 1");
    expect((await ann.type("/pinch show")).text).toContain("[3, 2, 0, 1]");
    expect(fail).toHaveBeenCalled();
  });
});

describe("an outside game", () => {
  it("gets its own sentences, stamped buttons, help, suggestions and records", async () => {
    const { ann, ben } = await mount({ games: [tally()] });
    expect((await ann.type("/tally show")).text).toContain("No game of Tally");
    const board = await ann.press(await ann.type("/parlour help"), "Tally");
    const stale = board.snapshot();
    await ann.press(stale, "+");
    await ann.press(stale, "+");
    expect((await ben.press(board, "+")).text).toContain("aren't playing in that game");
    expect((await ann.type("/tally")).text).toBe("The count is 1.");
    expect((await ann.type("/tally ad")).text).toContain("Did you mean add?");
    expect(await ann.suggestions("/tally e")).toContainEqual({ name: "end", value: "end" });
    await ann.type("/tally end");
    expect((await ann.type("/parlour top tally")).text).toContain("3 points");
    for (const page of ["help tally", "stats", "today", "week"])
      expect((await ann.type(`/parlour ${page}`)).text).not.toMatch(/went wrong|^…$/);
  });

  it("lets an onlooker see a match, and type no move into it", async () => {
    const forTwo = kit.defineGame({ ...tallyDefinition(), players: { min: 2, max: 2 } });
    const { ann, ben, cat } = await mount({ games: [forTwo] });
    await ben.press(await ann.type(`/tally challenge ${ben}`), "Accept");
    expect((await cat.type("/tally add")).text).toContain("You aren't in a game of Tally");
    expect((await cat.type("/tally show")).text).toContain("The count is 0.");
  });

  it("speaks the languages that it has, and English where it has none", async () => {
    const translations = { "pt-BR": { count: "A conta é {count}." } };
    const { ann } = await mount({ games: [kit.defineGame({ ...tallyDefinition(), translations })] });
    // A solo board is in its player's language.
    ann.locale = "pt-BR";
    expect((await ann.type("/tally start")).text).toBe("A conta é 0.");
    ann.locale = "de";
    expect((await ann.type("/tally add")).text).toBe("The count is 1.");
  });

  it("fits in help with as many others as may be offered", async () => {
    const games = [...kit.builtInGames, ...["a", "b", "c", "d"].map((letter) => tally(letter.repeat(12)))];
    const { ann } = await mount({ games });
    expect((await ann.type("/parlour help")).rows.flat().filter(({ style }) => style === 3)).toHaveLength(8);
  });

  it.each(["", "Nim", "tic-tac-toe", "parlour", "all", "a".repeat(13)])("cannot be named %j", (name) => {
    expect(() => tally(name)).toThrow("A game cannot be named");
  });
});

it.each([
  [{ games: [] }, "from 1 to 8 games"],
  [{ games: "pinch" }, "from 1 to 8 games"],
  [{ games: ["chess"] }, 'no game "chess"'],
  [{ games: [{ name: "nim" }] }, "defineGame"],
  [{ games: ["pinch", tally("pinch", "mine")] }, 'Two games are named "pinch"'],
  [{ games: [tally("mine", "pinch")] }, 'Two catalogues have the message "pinch.title"'],
  [{ games: [summarised(["a".repeat(101)])] }, 'The summary of "tally" must have from 1 to 100'],
  [{ games: [summarised([])] }, 'The summary of "tally"'],
  [
    {
      games: [kit.defineGame({ ...tallyDefinition(), worker: new URL("absent-worker.js", import.meta.url) })],
    },
    /absent-worker\.js does not exist\. If your bot is bundled/,
  ],
  [{ store: "mysql://ann:hunter2@db" }, /^A store's URL must be(?!.*hunter2)/],
])("createParlour refuses %j in a sentence", async (options, sentence) => {
  await expect(kit.createParlour({ store: MEMORY, ...options })).rejects.toThrow(sentence);
});
