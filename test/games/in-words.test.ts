import { describe, expect, it } from "vitest";
import { inWords } from "../../src/kit/in-words.js";
import { seeded } from "../../src/kit/random.js";
import { playing } from "../support/climb/table.js";
import { markdown, spell } from "../support/english.js";
import { openGame } from "../support/one-game.js";
import { ANN, openParlour } from "../support/parlour.js";
import { playDaily } from "../support/playing.js";
import { begun } from "./guess/begun.js";

/** Anything but letters, digits and the punctuation of a sentence or of a line to type. */
const SYMBOL = /[^\p{L}\d\s.,:;!?'"“”()[\]`/-]/gu;

function heard(text) {
  const said = spell(inWords(text));
  expect(said.replace(/\*Trumpets\*|\+\d/g, "").match(SYMBOL), said).toBeNull();
  expect(said).not.toMatch(/\n\n\n|^\s|\s$/);
  expect(markdown(inWords(text)).length).toBeLessThanOrEqual(1800);
  return said;
}

const boardAfter = async (name, lines) => heard((await (await openGame(name)).typeAll(lines)).text);

describe("Pinch", () => {
  it("gives each cell and the last move, and keeps its array", async () => {
    const said = await boardAfter("pinch", ["start 3 2 0 1", "down 3"]);
    expect(said).toContain("Cell 1 is 3. Cell 2 is 1. Cell 3 is minus 2. Cell 4 is 0.");
    expect(said).toContain("[3, 1, -2, 0]\n1 move, par 4, last down at 3");
  });

  it("describes the largest board, and a shared result", async () => {
    expect(await boardAfter("pinch", [`start ${"-999999 ".repeat(24)}`])).toContain(
      "Cell 24 is minus 999999.",
    );
    const parlour = await openParlour();
    const shared = await parlour.press(ANN, await playDaily(parlour, ANN), "Share");
    expect(heard(shared.text)).toMatch(/^Pinch, daily 2030-01-15\nSolved in \d+ moves, exactly on par!$/m);
  });
});

describe("Guess", () => {
  const plain = ["start 1 to 100 in 12 tries", { secret: 70 }];
  const liar = ["start liar", { secret: 70, lieAt: 2 }];

  it.each([
    [plain, ["50", "75"], "The number is from 51 to 74."],
    [plain, ["69", "71"], "The number is 70."],
    [liar, [], "The number is from 1 to 100."],
    [
      liar,
      ["50", "60"],
      "If I was honest, the number is from 51 to 59. If I lied, it is from 1 to 49 or from 61 to 100.",
    ],
    [liar, ["50", "60", "65"], "You have caught me lying! The number is from 51 to 59 or from 66 to 100."],
    [liar, ["50", "60", "70"], "I lied on try 2"],
    [["start reverse"], ["higher"], "The number is from 51 to 100."],
    [["start reverse 1 to 1"], ["higher"], "your number must be from"],
    [["start reverse"], ["correct"], "Got it in 1 try!"],
  ])("%# says where the number may be", async (start, lines, words) => {
    const game = await begun(...start);
    expect(heard((await game.typeAll(lines)).text)).toContain(words);
  });
});

describe("the adventure", () => {
  it.each([
    [[], "You are at the root."],
    [["right"], "You are at the right node."],
    [["left", "right"], "You are at the right leaf of the left node."],
  ])("says where Binary Tree World ended, after %j", async (moves, words) => {
    expect(await boardAfter("climb", ["start classic", ...moves, "quit"])).toContain(
      `leaves. ${words}\nGoodbye.`,
    );
  });

  it.each([1, 2, 3])("has room for the whole map of large tree %d", async (seed) => {
    const { table, text, said } = await playing(undefined, `start large seed ${seed}`);
    heard(text);
    const random = seeded(seed);
    for (let turn = 0; turn < 25; turn++) {
      const { text, buttons, menus = [] } = await table.type("map");
      expect(heard(text)).toContain("Root: ");
      const moves = [...buttons.slice(0, -1).flat(), ...menus.flatMap(({ options }) => options)];
      heard(
        (
          await table.type(
            random
              .pick(moves.filter(({ disabled, line }) => !disabled && !line.includes("meditate")))
              .line.slice("climb ".length),
          )
        ).text,
      );
    }
    heard((await table.type("quit")).text);
    for (let step = 0; step <= /par (\d+)/.exec(said)[1]; step++)
      heard((await table.type(`replay ${step}`)).text);
    await table.type("start daily now");
    await table.followHints();
    heard((await table.parlour.type(ANN, "parlour share")).text);
  });
});
