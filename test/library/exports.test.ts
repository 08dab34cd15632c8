import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import manifest from "../../package.json" with { type: "json" };

/** Each name is a promise to keep: one may be added, but none removed. */
const PROMISED = {
  ".": {
    values: `alt art aside block builtInGames catalogue code createParlour defineGame faint gameOver inRange joined
      lines listed many match moved noGame number oneOf optional paragraphs picture player playerName pure quoted
      refused seeded separated shaped shown skipping started strong text time z`,
    types: `Button DefinedGame GameContext GameDefinition GameResult GameStanding Grammar Logger Menu Outcome Parlour
      ParlourOptions PlayerId Random Result Text Thought View Wait Word`,
  },
  "./testing": { values: "checkGame", types: "" },
  "./pinch": {
    values: "pinchServer promiseMonad traceMonad",
    types: "Cells Direction Kind MonadPinchSim Move Msg PinchTrace TypeFn",
  },
  "./connect4": {
    values: "boardToStr dropInSlot isFull isSlotOpen isWonBy mkBoard mkOpponent mkPlayer numSlot",
    types: "Board Player",
  },
  "./zipper": {
    values: "atRoot fork goDown goLeft goRight graftLeft graftRight leaf plug",
    types: "Tree Zipper",
  },
  "./guess": { values: "makeGuess newGuessGame", types: "GuessGame GuessOptions GuessRuling" },
  "./solver": { values: "analyze solve", types: "Position SolveOptions" },
};

const namesIn = (list) => list.match(/\w+/g) ?? [];

/** Types leave no trace at run time, so they are read from the source. */
function typesIn(source) {
  const exported = /^export (?:(?:interface|type) (\w+)|type \{([^}]*)\}|\{([^}]*)\})/gm;
  return [...source.matchAll(exported)].flatMap(([, declared, types, mixed]) =>
    mixed ? (mixed.match(/(?<=\btype )\w+/g) ?? []) : namesIn(declared ?? types),
  );
}

it("has these subpaths", () => {
  expect(Object.keys(manifest.exports)).toEqual([
    ...Object.keys(PROMISED),
    "./dist/main.js",
    "./package.json",
  ]);
});

it.each(Object.entries(PROMISED))("%s exports these names", async (path, { values, types }) => {
  const file = new URL(manifest.exports[path].replace(/^\.\/dist(.*)js$/, "../../src$1ts"), import.meta.url);
  const source = readFileSync(file, "utf8");
  expect(Object.keys(await import(file.href)).sort()).toEqual(namesIn(values));
  expect(typesIn(source).sort()).toEqual(namesIn(types));
  expect(source).not.toMatch(/^export (type )?\*/m);
});
