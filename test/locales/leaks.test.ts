import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { common } from "../../src/kit/common.js";
import { art, block, code, faint, listed, player, strong, text, untranslated } from "../../src/kit/text.js";
import { english } from "../../src/locales/en/index.js";
import { ANN } from "../support/parlour.js";
import { leaksIn, unusedAmong } from "./pseudo.js";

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
