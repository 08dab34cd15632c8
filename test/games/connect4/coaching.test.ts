import { describe, expect, it } from "vitest";
import { ANN, BEN, openParlour } from "../../support/parlour.js";
import { duel, puzzle, startDuel } from "./scripted.js";

const movesIn = ({ says }) => /Moves: (\d*)/.exec(says)[1];
const hintAt = async (moves) => (await (await duel(moves)).type("hint")).says;

describe("a hint", () => {
  it("says how fast a column wins, and warns of nothing where there is no threat", async () => {
    const hint = await hintAt("");
    expect(hint).toContain("4️⃣ **win in 21**\n");
    expect(hint).not.toContain("threatens");
    expect(hint).not.toContain("Two numbers");
  });

  it.each([
    ["121272", "Block column 2: the computer threatens four in a row there."],
    ["737475", "in columns 2 and 6, but you can get there first."],
    ["131475", "in columns 2 and 6, and you can block only one."],
  ])("names the threat at %s", async (moves, warning) => {
    expect(await hintAt(moves)).toContain(warning);
  });
});

describe("a solution", () => {
  async function pagesOf(parlour, board) {
    const pages = [await parlour.final(parlour.press(ANN, board, "Show solution"))];
    while (!pages.at(-1).buttons.flat().at(-1).disabled)
      pages.push(await parlour.press(ANN, pages.at(-1), "Next"));
    return pages;
  }

  it.each([2, 3, 4])("takes %i private steps, which win a retry that counts for nothing", async (depth) => {
    const parlour = await openParlour();
    await parlour.type(ANN, `connect4 puzzle ${depth}`);
    const resigned = await parlour.type(ANN, "connect4 resign");
    const pages = await pagesOf(parlour, resigned);
    expect(pages).toMatchObject(
      Array.from({ length: depth }, (_, index) => ({ private: true, replaces: index > 0 })),
    );
    expect(pages.at(-2).says).toMatch(/That threatens four in a row|any reply lets you make four/);
    expect(pages.at(-1).says).toContain("That makes four in a row.");
    expect((await parlour.press(ANN, pages[1], "Previous")).says).toBe(pages[0].says);

    expect((await parlour.press(ANN, resigned, "Try again")).says).toContain("This try is practice");
    for (const { says } of pages) {
      await parlour.type(ANN, `connect4 drop ${/play column (\d)/i.exec(says)[1]}`);
      await parlour.pass(0);
    }
    const solved = await parlour.type(ANN, "connect4 show");
    expect(solved.says).toContain("Solved");
    expect(movesIn(solved)).toBe(movesIn(pages.at(-1)));
    expect((await parlour.type(ANN, "parlour stats")).says).toContain("Puzzles: 0 won, 1 lost");
  });

  it.each([
    ["12123456", "missed", "121234"],
    ["121234", "resigned", "121234"],
    ["1212345", "resigned", "121234"],
    ["1212", "resigned", "1212"],
  ])("of %s, %s, goes on from %s", async (moves, how, sound) => {
    const { type, solverWasAsked } = await puzzle(moves, { depth: 4, missed: how === "missed" });
    if (how === "resigned") await type("resign");
    await type("solution");
    expect(solverWasAsked).toEqual([sound]);
  });

  it("is kept from a puzzle that is still going, and from onlookers", async () => {
    const parlour = await openParlour();
    await parlour.type(ANN, "connect4 puzzle 2");
    expect((await parlour.type(ANN, "connect4 solution")).says).toContain("when the puzzle is over");
    const resigned = await parlour.type(ANN, "connect4 resign");
    expect((await parlour.press(BEN, resigned, "Show solution")).says).toContain(
      "aren't playing in that game",
    );
  });

  it.each(["1212121 from 4 at 3", "1212121 from 3 at 1", "12121 from 2 at 1", "1919191 from 4 at 1"])(
    "refuses the page %s",
    async (page) => {
      const parlour = await openParlour();
      expect((await parlour.type(ANN, `connect4 solution ${page}`)).says).toContain("not the solution");
    },
  );
});

describe("records against the computer", () => {
  it("keep a hinted win apart, and give it no best", async () => {
    const statsOf = async ({ parlour }) => (await parlour.type(ANN, "parlour stats")).says;
    expect(await statsOf(await duel("1212121"))).toMatch(/^Against easy: 1 won, 0 lost, 0 drawn\n.*: 4$/m);
    const hinted = await startDuel("1212121");
    await hinted.type("hint");
    await hinted.play();
    expect((await statsOf(hinted)).match(/^Against .*/gm)).toEqual([
      "Against easy, with hints: 1 won, 0 lost, 0 drawn",
    ]);
  });

  it("are listed in order of level", async () => {
    const parlour = await openParlour();
    for (const [level, hint] of [["perfect"], ["easy", "hint"], ["hard"], ["medium"], ["easy"]]) {
      for (const line of [`computer ${level}`, hint ?? "show", "resign"])
        await parlour.final(parlour.type(ANN, `connect4 ${line}`));
    }
    expect((await parlour.type(ANN, "parlour stats")).says).toContain(
      ["easy", "easy, with hints", "medium", "hard", "perfect"]
        .map((label) => `Against ${label}: 0 won, 1 lost, 0 drawn`)
        .join("\n"),
    );
  });
});
