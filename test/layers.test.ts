import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";

/** The folders and files at the top of `src`, lowest first. Each may import only from the rows above its own. */
const LAYERS = [
  ["kit", "errors.ts", "log.ts", "read-lines.ts", "unfinished.ts"],
  ["locales", "storage"],
  ["parser"],
  ["games", "modes"],
  ["commands"],
  ["community"],
  ["host"],
  ["discord", "terminal"],
  ["library"],
  ["app"],
  ["main.ts"],
];

function readFiles(folder) {
  const root = fileURLToPath(new URL(folder, import.meta.url));
  return readdirSync(root, { recursive: true })
    .filter((name) => /\.[jt]s$/.test(name))
    .map((name) => ({ path: name.replaceAll(sep, "/"), source: readFileSync(root + name, "utf8") }));
}

/** Adds what a file imports, types included: `packages` by name, and `imports` as paths from `src`. */
function withImports({ path, source }) {
  const targets = Array.from(source.matchAll(/\b(?:from |import\(?\s*)"([^"]+)"/g), ([, target]) => target);
  const imports = targets
    .filter((target) => /^\..*\.js$/.test(target))
    .map((target) => posix.join(posix.dirname(path), target).replace(/js$/, "ts"));
  return { path, source, imports, packages: targets.filter((target) => !target.startsWith(".")) };
}

const files = readFiles("../src/").map(withImports);
const topOf = (path) => path.split("/")[0];
const filesIn = (...folders) => files.filter(({ path }) => folders.includes(topOf(path)));
const matching = (some, pattern) => some.filter(({ source }) => pattern.test(source)).map(({ path }) => path);
const importsOf = (some) => some.flatMap(({ path, imports }) => imports.map((target) => [path, target]));

/** The cycles in a graph that is given as `[from, to]` pairs, each written as "a → b → a". */
function cyclesIn(edges) {
  const targets = new Map();
  for (const [from, to] of edges) targets.set(from, new Set(targets.get(from)).add(to));
  const visited = new Set();
  function visit(node, trail) {
    if (trail.includes(node)) return [[...trail.slice(trail.indexOf(node)), node].join(" → ")];
    if (visited.has(node)) return [];
    visited.add(node);
    return [...(targets.get(node) ?? [])].flatMap((next) => visit(next, [...trail, node]));
  }
  return [...targets.keys()].flatMap((node) => visit(node, []));
}

/**
 * Shortens an import to the two entries of one folder that it joins, so that `host/turn/a.ts` importing
 * `host/time/b.ts` becomes `host/turn` importing `host/time`. Any cycle of files or of folders is then a cycle of these.
 */
function betweenSiblings(pair) {
  const [from, to] = pair.map((path) => path.split("/"));
  const depth = from.findIndex((part, index) => part !== to[index]) + 1;
  return [from, to].map((parts) => parts.slice(0, depth).join("/"));
}

describe("imports", () => {
  it("form no cycle between files, folders or subfolders", () => {
    expect(cyclesIn(importsOf(files).map(betweenSiblings))).toEqual([]);
  });

  it("would be caught in a cycle that exists only between two subfolders", () => {
    const example = [
      { path: "a/x/one.ts", source: 'import type { B } from "../y/two.js";' },
      { path: "a/y/three.ts", source: 'export { c } from "../x/four.js";' },
    ];
    expect(cyclesIn(importsOf(example.map(withImports)).map(betweenSiblings))).toEqual(["a/x → a/y → a/x"]);
  });

  it("follow the order of the layers, which list everything at the top of src", () => {
    expect(new Set(files.map(({ path }) => topOf(path)))).toEqual(new Set(LAYERS.flat()));
    const level = (path) => LAYERS.findIndex((layer) => layer.includes(topOf(path)));
    const upward = importsOf(files).filter(
      ([from, to]) => topOf(from) !== topOf(to) && level(from) <= level(to),
    );
    expect(upward).toEqual([]);
  });

  it("keep the games and the modes away from storage", () => {
    expect(importsOf(filesIn("games", "modes")).filter(([, to]) => topOf(to) === "storage")).toEqual([]);
  });

  it("keep discord.js to the folders that need it, and keyv to storage and the library", () => {
    const users = (pattern) =>
      new Set(
        files
          .filter(({ packages }) => packages.some((name) => pattern.test(name)))
          .map(({ path }) => topOf(path)),
      );
    expect(users(/^@?discord/)).toEqual(new Set(["app", "discord", "library"]));
    expect(users(/^@?keyv/)).toEqual(new Set(["library", "storage"]));
  });
});

it("the host, the community and the modes name no game", () => {
  // A comment may use a game as an example.
  const code = filesIn("host", "community", "modes").map(({ path, source }) => ({
    path,
    source: source.replace(/\/\*.*?\*\/|^\s*\/\/[^\n]*/gms, ""),
  }));
  expect(matching(code, /pinch|connect4|climb|guess|\/games\/|commands\/index/i)).toEqual([]);
});

it("games and modes use no I/O, clock or chance of their own, apart from the solver loading its files", () => {
  const impure =
    /Date\.now|new Date\(\)|Math\.random|performance\.now|setTimeout|process\.\w|console\.\w|"node:/;
  const loaders = ["games/connect4/solver/book.ts", "games/connect4/solver/files.ts"];
  expect(matching(filesIn("games", "modes"), impure).sort()).toEqual(loaders);
});

it("tests use nothing from the benchmarks, which use the tests' support", () => {
  expect(matching(readFiles("./"), /\.\.\/bench\//)).toEqual([]);
});
