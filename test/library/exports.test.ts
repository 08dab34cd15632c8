import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import manifest from "../../package.json" with { type: "json" };

const page = readFileSync("docs/library.md", "utf8");

/** The names in code marks, from the rows of the page's tables that begin with that pattern. */
const namesInRows = (start) =>
  [...page.matchAll(new RegExp(`^\\| (?:${start}) +\\|(.*)`, "gm"))].flatMap(
    ([, cells]) => cells.match(/(?<=`)\w+(?=`)/g) ?? [],
  );

/** The functions in the first column of the table that has this heading. */
function helpersUnder(heading) {
  const [table] = new RegExp(`^\\| ${heading} .*?\\n\\n`, "ms").exec(page);
  return table
    .match(/^\|[^|]*/gm)
    .slice(2)
    .flatMap((cell) => cell.match(/(?<=`)\w+(?=[`(<])/g) ?? []);
}

const engines = [...page.matchAll(/^\| `parlour-bot(\/\w+)`/gm)].map(([, path]) => path);

it.each([
  [".", ["`Outcome`", "Helper", "Parser"].flatMap(helpersUnder)],
  ...engines.map((path) => [`.${path}`, namesInRows(`\`parlour-bot${path}\``)]),
])("%s exports the names that the docs list for it", async (path, names) => {
  const file = new URL(manifest.exports[path].replace(/^\.\/dist(.*)js$/, "../../src$1ts"), import.meta.url);
  expect(names).not.toEqual([]);
  expect(Object.keys(await import(file.href))).toEqual(expect.arrayContaining(names));
});
