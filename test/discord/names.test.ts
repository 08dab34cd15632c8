import { describe, expect, it, vi } from "vitest";
import { tidyName } from "../../src/community/names.js";
import { markdown } from "../../src/discord/markdown.js";
import { HOUR } from "../../src/kit/time.js";
import { PERMISSIONS } from "../support/discord/player.js";
import { openParlour } from "./parlour.js";

const FAMILY = "👨‍👩‍👧‍👦";

function nickname(player, nick) {
  player.alter = (interaction) => Object.assign(interaction.member, { nick });
}

/** Puts the player in today's and this week's tables. */
async function giveUpDaily(player) {
  await player.type("/pinch start daily");
  await player.press(await player.type("/pinch quit"), "Yes, give up");
}

const week = async (player) => (await player.type("/parlour week")).content;

describe("a table", () => {
  it("shows the nickname, or else the global name, or else the username", async () => {
    const { ann, discord, channel } = await openParlour();
    const [dan, eve] = ["Dan", "Eve"].map((name) => discord.player(`user${name}`, channel, name));
    nickname(eve, "Evie");
    for (const player of [ann, dan, eve]) await giveUpDaily(player);
    const table = await week(eve);
    for (const name of ["ann", "Dan", "Evie"]) expect(table).toContain(` ${name} `);
    expect(table).not.toContain("<@");
  });

  it("shows the latest name in that server, which is saved once and only when it changes", async () => {
    const { ann, discord, rows, store, quiet } = await openParlour();
    const elsewhere = ann.in(discord.channel());
    nickname(ann, "Before");
    nickname(elsewhere, "Elsewhere");
    await giveUpDaily(ann);
    const written = [];
    const { transact } = store;
    store.transact = (body) =>
      transact((rows) =>
        body({
          get: (key) => rows.get(key),
          delete: (key) => rows.delete(key),
          set(key, row, due) {
            written.push(row);
            rows.set(key, row, due);
          },
        }),
      );
    nickname(ann, "Afterwards");
    for (const player of [ann, elsewhere])
      await player.press(await player.type("/pinch start 3 2 0 1"), "▲3");
    await quiet();
    expect(await week(ann)).toContain(" Afterwards ");
    expect(await week(elsewhere)).toContain(" Elsewhere ");
    expect(written.filter((row) => row.includes("Afterwards"))).toHaveLength(1);
    expect(await rows("Before")).toEqual([]);
  });

  it("mentions a player whose name has become blank", async () => {
    const { ann } = await openParlour();
    await giveUpDaily(ann);
    nickname(ann, "\u3164\u200b \u2800");
    await ann.type("/pinch start 3 2 0 1");
    expect(await week(ann)).toContain(`${ann}`);
  });

  it("mentions a player whose name cannot be read", async () => {
    const { ann, ben, store, quiet, logged } = await openParlour();
    await giveUpDaily(ann);
    await quiet();
    const { read } = store;
    store.read = (key) => (key.startsWith("name:") ? Promise.reject(new Error("down")) : read(key));
    expect(await week(ben)).toContain(`${ann}`);
    expect(logged).toContain("Could not look up players' names");
  });

  it("shows a link in a name as text", async () => {
    const { ann } = await openParlour();
    nickname(ann, "discord.gg/x");
    await giveUpDaily(ann);
    expect(await week(ann)).toContain(" discord\\.gg∕x ");
  });

  it("has names in the digest too", async () => {
    const { ann, channel, clock, discord, quiet } = await openParlour();
    ann.permissions |= PERMISSIONS.manageServer;
    nickname(ann, "Annie");
    await ann.type("/parlour settings digest:here");
    await giveUpDaily(ann);
    await quiet();
    await clock.advance(22 * HOUR);
    const digest = await discord.until(() => channel.screen().find(({ text }) => text.includes("Yesterday")));
    expect(digest.content).toContain(" Annie ");
  });
});

describe("a name", () => {
  it("is saved for someone who joins, and not for someone who only reads or is challenged", async () => {
    const { ann, ben, rows } = await openParlour();
    nickname(ben, "Benny");
    const lobby = await ann.type("/pinch race");
    await ann.type(`/connect4 challenge ${ben}`);
    for (const line of [
      "/parlour help",
      "/parlour stats",
      "/parlour today",
      "/pinch race show",
      "/pinch undo",
    ])
      await ben.type(line);
    expect(await rows("Benny")).toEqual([]);
    await ben.press(lobby, "Join");
    expect(await rows("Benny")).toHaveLength(1);
  });

  it("is not looked up for a post that has none", async () => {
    const { ann, store } = await openParlour();
    const read = vi.spyOn(store, "read");
    await ann.press(await ann.type("/pinch start 3 2 0 1"), "▲3");
    expect(read.mock.calls.filter(([key]) => key.startsWith("name:"))).toEqual([]);
  });

  it("is forgotten in every server and DM, and an old board does not bring it back", async () => {
    const { ann, discord, rows, quiet } = await openParlour();
    const places = [ann, ann.in(discord.channel()), ann.in(discord.channel({ kind: "dm" }))];
    const boards = [];
    for (const player of places) boards.push(await player.type("/pinch start 3 2 0 1"));
    expect(await rows(/\bann\b/)).toHaveLength(3);
    const stale = boards[0].snapshot();
    ann.tap(await ann.type("/parlour forget"), "Forget me");
    await ann.press(stale, "▲3");
    await quiet();
    expect(await rows(/\bann\b/)).toEqual([]);
  });

  it.each([
    ["Sixteen letters!", "Sixteen letters!"],
    ["Seventeen letters", "Seventeen lette…"],
    [`Fourteen chars${FAMILY}ab`, `Fourteen chars${FAMILY}…`],
    ["two\nlines\u2028\tmore", "two lines more"],
    ["\u202eevil\u2066\u200d\u00ad\ufeff\u{e0041}\0", "evil"],
    [`Z${"\u0301".repeat(20)}`, "Z\u0301\u0301\u0301"],
    ["\u0301\ufe0f", ""],
    ["❤️ हिन्दी", "❤️ हिन्दी"],
  ])("%j is saved as %j", (name, saved) => {
    expect(tidyName(name)).toBe(saved);
  });

  it.each([
    ["**a** `b` ||c||", "\\*\\*a\\*\\* \\`b\\` \\|\\|c\\|\\|"],
    ["@everyone <@1>", "＠everyone \\<＠1\\>"],
    ["[a](https://b.c)", "\\[a\\]\\(https\\:∕∕b\\.c\\)"],
    ["-# :smile:\\", "\\-\\# \\:smile\\:\\\\"],
  ])("%j is sent as %j", (name, sent) => {
    expect(markdown([{ kind: "player", id: "1", byName: true, name }])).toBe(sent);
  });
});
