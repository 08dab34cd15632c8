import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import * as library from "../../src/library/index.js";
import * as testing from "../../src/library/testing.js";

const page = ["library", "mounting"].map((name) => readFileSync(`docs/${name}.md`, "utf8")).join("\n");
const examples = readdirSync("examples")
  .filter((name) => /\.[jt]s$/.test(name))
  .map((name) => readFileSync(`examples/${name}`, "utf8"));

it("quotes all its code from the examples", () => {
  const blocks = [...page.matchAll(/^```(?!sh)\w+\n(.*?)^```/gms)].map(([, code]) => code);
  const isQuoted = (block) =>
    examples.some((example) => block.split(/^ *\/\/ …\n/m).every((part) => example.includes(part)));
  expect(blocks).not.toEqual([]);
  expect(blocks.filter((block) => !isQuoted(block))).toEqual([]);
});

it("names every value that the package's main and testing entries export", () => {
  const names = Object.keys({ ...library, ...testing });
  expect(names.filter((name) => !new RegExp(`[\` ]${name}[\`(<]`).test(page))).toEqual([]);
});

it.each([
  ["src/library/define-game.ts", "GameDefinition"],
  ...["Game", "Context", "Board", "Playing", "Finished", "Score"].map((name) => ["src/kit/game.ts", name]),
  ...["Modes", "OptionRules"].map((name) => ["src/modes/rules.ts", name]),
  ["src/library/test-channel.ts", "TestChannel"],
])("names every member that %s declares in %s", (file, name) => {
  const [body] = new RegExp(`^export interface ${name}\\b.*?^}`, "ms").exec(readFileSync(file, "utf8"));
  const members = body.match(/(?<=^ {2}(?:readonly )?)\w+(?=[?:(])/gm);
  const inCode = page
    .replace(/^```.*?^```/gms, "")
    .replace(/``.*?``/g, "")
    .match(/`[^`]+`/g)
    .join(" ");
  expect(members.filter((member) => !new RegExp(`\\b${member}\\b`).test(inCode))).toEqual([]);
});
