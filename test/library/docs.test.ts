import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import * as library from "../../src/library/index.js";

const page = ["library", "mounting"].map((name) => readFileSync(`docs/${name}.md`, "utf8")).join("\n");
const examples = readdirSync("examples")
  .filter((name) => name.endsWith(".ts"))
  .map((name) => readFileSync(`examples/${name}`, "utf8"));

it("quotes all its code from the examples", () => {
  const blocks = [...page.matchAll(/^```(?!sh)\w+\n(.*?)^```/gms)].map(([, code]) => code);
  const isQuoted = (block) =>
    examples.some((example) => block.split(/^ *\/\/ …\n/m).every((part) => example.includes(part)));
  expect(blocks).not.toEqual([]);
  expect(blocks.filter((block) => !isQuoted(block))).toEqual([]);
});

it("names every value that the package's main entry exports", () => {
  expect(Object.keys(library).filter((name) => !new RegExp(`[\` ]${name}[\`(]`).test(page))).toEqual([]);
});
