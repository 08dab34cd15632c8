import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";

const SOURCE = fileURLToPath(new URL("../src", import.meta.url));

/** What each folder may import besides itself. */
const MAY_IMPORT = {
  library: [
    "terminal",
    "modes",
    "discord",
    "host",
    "commands",
    "games",
    "solver",
    "kit",
    "locales",
    "parser",
    "storage",
    "log",
  ],
  standalone: ["library", "discord", "host", "commands", "kit", "locales", "storage", "config", "log"],
  cli: ["commands", "standalone", "terminal", "storage", "solver", "games", "config", "log", "read-lines"],
  discord: ["host", "commands", "kit", "locales", "parser", "storage", "log", "unfinished"],
  terminal: ["host", "commands", "kit", "locales", "parser", "read-lines"],
  host: ["community", "commands", "kit", "locales", "parser", "storage", "log", "unfinished"],
  community: ["commands", "kit", "locales", "storage"],
  modes: ["kit", "locales"],
  commands: ["games", "modes", "kit", "locales", "parser"],
  solver: ["games", "kit", "locales", "read-lines"],
  games: ["modes", "kit", "locales", "solver"],
  kit: ["locales"],
  locales: ["kit"],
  parser: ["kit", "locales"],
  storage: ["kit"],
};

const layerOf = (path) =>
  relative(SOURCE, path)
    .split(sep)[0]
    .replace(/\.[jt]s$/, "");

const files = readdirSync(SOURCE, { recursive: true })
  .filter((name) => name.endsWith(".ts") && name.includes(sep))
  .map((name) => {
    const path = join(SOURCE, name);
    const source = readFileSync(path, "utf8");
    const imports = [...source.matchAll(/(?:from |import\(?\s*)"([^"]+)"/g)].map(([, target]) => target);
    return { name, path, source, imports, layer: layerOf(path) };
  });

describe("imports", () => {
  it("are checked in every folder", () => {
    expect(new Set(files.map(({ layer }) => layer))).toEqual(new Set(Object.keys(MAY_IMPORT)));
  });

  it("run one way", () => {
    const wrong = files.flatMap(({ name, path, layer, imports }) =>
      imports
        .filter(
          (target) =>
            target.startsWith(".") &&
            !target.endsWith(".json") &&
            ![layer, ...MAY_IMPORT[layer]].includes(layerOf(join(dirname(path), target))),
        )
        .map((target) => `${name} imports ${target}`),
    );
    expect(wrong).toEqual([]);
  });

  it("leave the host and the community knowing no game by name", () => {
    const NAMES = /pinch|connect4|climb|guess|commands\/index/i;
    const knowing = files.filter(
      ({ layer, source }) => ["host", "community"].includes(layer) && NAMES.test(source),
    );
    expect(knowing.map(({ name }) => name)).toEqual([]);
  });

  it("keep discord.js to the folders that need it, and keyv to storage", () => {
    const users = (pattern) => [
      ...new Set(
        files.filter(({ imports }) => imports.some((each) => pattern.test(each))).map(({ layer }) => layer),
      ),
    ];
    expect([users(/^@?discord/), users(/^@?keyv/)]).toEqual([
      ["discord", "library", "standalone"],
      ["storage"],
    ]);
  });
});

it("games and modes use no I/O, clock or chance of their own", () => {
  const impure = /Date\.now|new Date\(\)|Math\.random|performance\.now|setTimeout|process\.|console\.|"node:/;
  expect(
    files
      .filter(({ layer, source }) => ["games", "modes"].includes(layer) && impure.test(source))
      .map(({ name }) => name),
  ).toEqual([]);
});

it("tests use nothing from the benchmarks, which use the tests' support", () => {
  const tests = fileURLToPath(new URL(".", import.meta.url));
  const using = readdirSync(tests, { recursive: true })
    .filter((name) => /\.[jt]s$/.test(name))
    .filter((name) => /\.\.\/bench\//.test(readFileSync(join(tests, name), "utf8")));
  expect(using).toEqual([]);
});
