import { once } from "node:events";
import { Events, MessageFlags } from "discord.js";
import { describe, expect, it, vi } from "vitest";
import { createParlour } from "../../src/library/index.js";
import { movesOn, startMatch } from "../discord/parlour.js";
import { MEMORY, mount } from "./host-bot.js";

const EPHEMERAL = { flags: MessageFlags.Ephemeral };
const START = "/pinch start 3 2 0 1";

/** A host bot that calls `respond` on each of Parlour's commands and presses, and then hands it over. */
const respondingFirst = (respond) =>
  mount(
    {},
    {
      async route(interaction, parlour) {
        if (interaction.isRepliable()) await respond(interaction);
        await parlour.handle(interaction);
      },
    },
  );

const deferring = (options) => (interaction) =>
  interaction.isChatInputCommand() ? interaction.deferReply(options) : interaction.deferUpdate();

const visibility = (player) => player.screen.map((message) => (message.private ? "private" : "public"));

describe("a host bot that routes interactions itself", () => {
  it("limits Parlour to a role, and its refusals stand", async () => {
    async function route(interaction, parlour) {
      if (!parlour.owns(interaction)) return interaction.reply("Pong!");
      // The stand-in's servers list no roles, so `roles.cache` would be empty.
      if (interaction.member._roles.includes("7")) return parlour.handle(interaction);
      return interaction.reply({ content: "Members only.", ...EPHEMERAL });
    }
    const { ann, ben, cat, settled } = await mount({}, { route });
    ann.alter = ben.alter = ({ member }) => member.roles.push("7");
    const board = await startMatch(ann, ben);
    await ann.press(board, "4");
    expect(await ann.suggestions("/pinch start ea")).toContainEqual({ name: "easy", value: "easy" });
    ben.alter = undefined;
    const refused = [cat.send(START), ben.tap(board, "5")];
    const refusals = await Promise.all(refused.map((attempt) => attempt.answer()));
    expect((await cat.type("/ping")).text).toBe("Pong!");
    await settled();
    expect(refusals.map(({ text }) => text)).toEqual(["Members only.", "Members only."]);
    expect(refused.map(({ exchange }) => exchange.requests)).toEqual([1, 1]);
    expect(movesOn(await ann.type("/connect4 show"))).toBe("4");
  });

  it.each([
    ["publicly", {}],
    ["ephemerally", EPHEMERAL],
  ])("defers %s, and boards are still public and refusals private", async (_, options) => {
    const { ann, ben, settled } = await respondingFirst(deferring(options));
    const board = await ann.type(START);
    const refusal = await ann.type("/pinch up 9");
    const before = board.text;
    expect(await ann.press(board, "▲3")).toBe(board);
    await ben.press(board, "▼1");
    await settled();
    expect(board.text).not.toBe(before);
    expect(ann.screen).toEqual([board, refusal]);
    expect([visibility(ann), visibility(ben)]).toEqual([
      ["public", "private"],
      ["public", "private"],
    ]);
  });

  it.each([
    ["public", {}],
    ["ephemeral", EPHEMERAL],
  ])("defers a press with a %s reply, and the board moves to a new message", async (_, options) => {
    const { ann, ben, settled } = await respondingFirst((interaction) => interaction.deferReply(options));
    const old = await ann.type(START);
    const board = await ann.press(old, "▲3");
    await ben.press(board, "▼1");
    await settled();
    expect(old.labels).toEqual([]);
    expect(board.labels).toContain("▲3");
    expect([visibility(ann), visibility(ben)]).toEqual([
      ["public", "public"],
      ["public", "public", "private"],
    ]);
  });

  it("replies first, and Parlour follows up without overwriting that reply", async () => {
    const { ann, settled } = await respondingFirst((interaction) => interaction.reply("Have fun!"));
    await ann.send(START).answer(2);
    await settled();
    expect(ann.screen.map(({ text }) => text)).toEqual([
      "Have fun!",
      expect.stringContaining("[3, 2, 0, 1]"),
    ]);
  });

  it("defers a press that needs a modal, and the player is asked to type the command", async () => {
    const { ann } = await respondingFirst(deferring());
    const reply = await ann.press(await ann.type("/guess start"), "Guess");
    expect([reply.private, reply.text]).toEqual([true, expect.stringContaining("/guess")]);
  });

  it("does not defer, and a modal opens and is answered", async () => {
    const { ann } = await respondingFirst(() => {});
    const board = await ann.type("/guess start");
    expect(await ann.submit(await ann.open(board, "Guess"), "four")).toBe(board);
  });
});

describe("a host bot's mistake", () => {
  const nextInteraction = async (client) => (await once(client, Events.InteractionCreate))[0];

  it("is named when it hands over an interaction of its own", async () => {
    const { ann, client, parlour } = await mount({}, { route: vi.fn() });
    ann.send("/ping");
    await expect(parlour.handle(await nextInteraction(client))).rejects.toThrow("does not own");
  });

  it("is named when Parlour is listening too, or is not attached", async () => {
    const { ann, client, parlour } = await mount();
    ann.send(START);
    const interaction = await nextInteraction(client);
    expect(parlour.owns(interaction)).toBe(true);
    await expect(parlour.handle(interaction)).rejects.toThrow("listen: false");

    const unattached = await createParlour({ store: MEMORY });
    expect(unattached.owns(interaction)).toBe(false);
    await expect(unattached.handle(interaction)).rejects.toThrow("Call attach");
    for (const options of [{ listens: false }, { listen: "false" }])
      expect(() => unattached.attach(client, options)).toThrow("one option, `listen`");
    await unattached.close();
  });
});
