import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { modal } from "../../src/discord/components.js";
import { markdown as withIds } from "../../src/discord/markdown.js";
import { payload, render } from "../../src/discord/render.js";
import { art, block, code, command, faint, player, strong, text, time } from "../../src/kit/text.js";
import { english } from "../../src/locales/en/index.js";
import { readControl } from "../support/discord/custom-id.js";
import { check, plainBody, replyBody } from "../support/discord/rules.js";
import { markdown } from "../support/english.js";

const [ANN, BEN] = ["100000000000000002", "100000000000000003"];
const secret = (text, more) => ({ text: [text], buttons: [], private: true, ...more });
const board = (revision, more) => ({
  text: ["board"],
  buttons: [],
  stamp: { session: "abcd1234", revision },
  ...more,
});

const bodyOf = (post, as) => payload(render(post, english), as);

describe("markdown", () => {
  it.each([
    [text`${player(ANN)} by ${time(1500)}`, `<@${ANN}> by <t:2:R>`],
    [text`${strong("a*b")} ${code("up 3")} ${art("🔴", "O")}`, "**a\\*b** `up 3` 🔴"],
    [text`${block("a")}\n${faint("b")}`, "```\na\n```\n-# b"],
    [player("@ben"), "`@ben`"],
    [["<@1> _a_ ||b|| [c](d)"], "\\<@1> \\_a\\_ \\|\\|b\\|\\| [c]\\(d)"],
    [["# a\n> b\n- c\n-# d\n1. e\n-3"], "\\# a\n\\> b\n\\- c\n\\-# d\n1\\. e\n-3"],
  ])("spells %j", (given, spelled) => {
    expect(markdown(given)).toBe(spelled);
  });

  it.each([
    ["/pinch start", "</pinch start:7>"],
    ["/pinch start 3 2 0 1", "</pinch start:7> `3 2 0 1`"],
    ["/guess start liar", "</guess:8> `start liar`"],
    ["/pinch", "`/pinch`"],
    ["/chess start", "`/chess start`"],
  ])("mentions as much of %s as is a registered command", (line, spelled) => {
    const ids = new Map([
      ["pinch start", "7"],
      ["guess", "8"],
    ]);
    expect(withIds(english.word(strong(command(line))), ids)).toBe(`**${spelled}**`);
  });
});

describe("a payload", () => {
  const long = fc
    .tuple(fc.string({ unit: "grapheme" }), fc.nat(400))
    .map(([unit, times]) => unit.repeat(times));
  const span = fc.oneof(
    long,
    fc.record({ kind: fc.constantFrom("code", "block"), text: long }),
    fc.record({ kind: fc.constantFrom("strong", "faint", "heading", "headline"), text: fc.tuple(long) }),
    fc.record({ kind: fc.constant("art"), emoji: long, plain: long }),
    fc.constant(player(ANN)[0]),
  );
  const button = fc.record({
    label: long.map((label) => `x${label}`),
    line: fc.oneof(fc.constant("twice"), fc.string({ minLength: 1, maxLength: 120, size: "max" })),
  });

  it("is one that Discord takes, whatever the post", () => {
    const buttons = fc.array(fc.array(button, { maxLength: 7 }), { maxLength: 7 });
    const menu = fc.record({
      kind: fc.constantFrom("options", "player"),
      placeholder: long.map((words) => [words]),
      options: fc.array(button, { maxLength: 30 }),
      line: button.map(({ line }) => line),
    });
    const menus = fc.array(menu, { maxLength: 3 });
    return fc.assert(
      fc.property(fc.array(span), buttons, menus, fc.boolean(), (text, buttons, menus, isPrivate) => {
        const post = board(3, { text, buttons, menus, private: isPrivate });
        const { content } = check(replyBody, bodyOf(post, "new"));
        check(plainBody, bodyOf(post, "edit"));
        expect(content?.trim()).toMatch(/^\P{Surrogate}+$/u);
      }),
      { numRuns: 60 },
    );
  });

  it("cuts a long text with its markup whole", () => {
    const { content } = bodyOf(secret("", { text: text`Map:\n${block("|".repeat(3000))}` }), "new");
    expect(content).toMatch(/^Map:\n```\n\|+\n```…$/);
    expect(content).toHaveLength(2000);
  });

  it("carries the longest line with its stamp, far into a game", () => {
    const line = "x".repeat(80);
    const post = board(99_999_999, { buttons: [[{ label: "Go", line }]] });
    const [{ custom_id }] = bodyOf(post, "new").components[0].components;
    expect(readControl(custom_id)).toEqual({ line, stamp: post.stamp });
  });

  it("leaves the stamp off a button or an option that is marked so", () => {
    const both = [
      { label: "A", line: "a" },
      { label: "B", line: "b", unstamped: true },
    ];
    const post = board(3, {
      buttons: [both],
      menus: [{ kind: "options", placeholder: ["-"], options: both }],
    });
    const [buttons, [menu]] = bodyOf(post, "new").components.map((row) => row.components);
    expect(buttons.map(({ custom_id }) => custom_id)).toEqual(["1:abcd1234:3:a", "1:::b"]);
    expect(menu.options.map(({ value }) => value)).toEqual(["1:abcd1234:3:a", "1:::b"]);
  });

  it("has no modal for a line that is too long to carry", () => {
    const asking = (line) => board(0, { box: { title: ["Say"], label: ["What"], line } });
    expect(modal(asking("x"), english)).toMatchObject({ title: "Say" });
    expect(modal(asking("x".repeat(100)), english)).toBeUndefined();
  });

  it("names the player in a ping whose text does not", () => {
    const { ping } = render(board(0, { ping: { player: ANN, text: ["Your move"], direct: true } }), english);
    expect(ping.content).toBe(`<@${ANN}> Your move`);
  });

  it("suppresses embeds, and lets only a direct ping notify", () => {
    const mentions = text`${player(ANN)} and ${player(BEN)}`;
    const pinging = (direct) => board(0, { text: mentions, ping: { player: BEN, text: [], direct } });
    expect(bodyOf(pinging(true), "new")).toMatchObject({
      flags: 4,
      allowed_mentions: { parse: [], users: [BEN] },
    });
    expect(bodyOf(pinging(true), "edit").allowed_mentions).toEqual({ parse: [] });
    expect(bodyOf(pinging(false), "new").allowed_mentions).toEqual({ parse: [] });
  });
});
