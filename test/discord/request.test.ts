import { describe, expect, it } from "vitest";
import { readControl } from "../support/discord/custom-id.js";
import { PERMISSIONS } from "../support/discord/player.js";
import { openForTest, watched } from "../support/stores.js";
import { movesOn, openParlour, startMatch } from "./parlour.js";

describe("a slash command", () => {
  it("is read with its options in the order of their definition, whatever order they were filled in", async () => {
    const { ann, ben } = await openParlour();
    ann.alter = ({ data }) => data.options[0].options.reverse();
    expect(await ann.type(`/connect4 challenge ${ben} pace:slow`)).toMatchObject({
      text: expect.stringContaining("slow pace"),
      pinged: [ben.id],
    });
  });

  it("is still read when an older version registered it with other options", async () => {
    const { ann } = await openParlour();
    ann.alter = ({ data }) =>
      Object.assign(data, { options: [{ type: 3, name: "what", value: "start 2 1" }] });
    expect((await ann.type("/pinch show")).text).toContain("[2, 1]");
  });

  it("is answered in private when this version has no such command", async () => {
    const { ann } = await openParlour();
    ann.alter = ({ data }) => Object.assign(data, { name: "gone" });
    expect(await ann.type("/pinch show")).toMatchObject({
      private: true,
      text: expect.stringContaining("gone"),
    });
  });

  it.each([
    ["manageMessages", true],
    ["administrator", true],
    ["sendMessages", false],
  ])("from a member with %s may stop games: %s", async (permission, mayStop) => {
    const { ann, cat } = await openParlour();
    await ann.type("/pinch start 3 2 0 1");
    cat.permissions = PERMISSIONS[permission];
    expect((await cat.type("/parlour stop")).labels.includes("Stop it")).toBe(mayStop);
  });

  it.each([
    ["a DM", "dm", () => {}, false],
    ["a group", "group", () => {}, true],
    ["a DM with no context", "dm", (event) => delete event.context, false],
    ["a DM with only a channel id", "dm", (event) => delete event.channel, false],
  ])("in %s knows whether anyone else could join, and may stop games", async (_, kind, alter, hasCompany) => {
    const parlour = await openParlour();
    const ann = Object.assign(parlour.ann.in(parlour.discord.channel({ kind })), { alter });
    expect((await ann.type("/connect4 open")).labels.includes("Accept")).toBe(hasCompany);
    await ann.type("/pinch start 3 2 0 1");
    expect((await ann.type("/parlour stop")).labels[0]).toMatch(/^Stop/);
  });
});

describe("a button", () => {
  it("of the released form is read with its stamp", async () => {
    const { ann, ben } = await openParlour();
    const board = await startMatch(ann, ben);
    const { session, revision } = readControl(board.rows[0][0].custom_id).stamp;
    const drop = (player) => player.tapId(board, `1:${session}:${revision}:connect4 drop 4`).answer();
    expect(movesOn(await drop(ann))).toBe("4");
    await drop(ben);
    expect(movesOn(board)).toBe("4");
  });

  it.each([
    ["1:::parlour help climb", "The Sleeping Tree"],
    ["1:::parlour me timezone UTC+05:00", "Time zone: UTC+05:00"],
  ])("of the released form %s is read without one", async (id, says) => {
    const { ann } = await openParlour();
    expect((await ann.tapId(await ann.type("/parlour help"), id).answer()).text).toContain(says);
  });

  it("on a public message has its game looked for in one place only", async () => {
    const store = watched(await openForTest("sqlite://:memory:"));
    const { ann, quiet } = await openParlour({ store });
    const board = await ann.type("/pinch start 3 2 0 1").finally(quiet);
    const { session } = readControl(board.rows[0][0].custom_id).stamp;
    store.touched.length = 0;
    await ann.press(board, "▲1").finally(quiet);
    const keys = store.touched.filter((each) => each.includes(session)).map((each) => each.split(" ")[1]);
    expect(keys).not.toEqual([]);
    for (const key of keys) expect(await store.read(key), key).toBeDefined();
  });

  it.each([
    "",
    "drop",
    "2:abcd1234:0:pinch up 1",
    "1:abcd1234:x:pinch up 1",
    "1:abcd1234::pinch up 1",
    "1:::",
  ])("that says %j gets a private answer, and makes no move", async (id) => {
    const { ann, rows, quiet } = await openParlour();
    const board = await ann.type("/pinch start 3 2 0 1").finally(quiet);
    const before = await rows();
    expect(await ann.tapId(board, id).answer()).toMatchObject({
      private: true,
      text: expect.stringMatching(/^I can't read that button/),
    });
    expect(await rows()).toEqual(before);
  });

  it("that cannot be read is refused in its player's language", async () => {
    const { ann } = await openParlour();
    ann.locale = "fr";
    expect((await ann.tapId(await ann.type("/parlour help"), "?").answer()).text).toContain("bouton");
  });
});
