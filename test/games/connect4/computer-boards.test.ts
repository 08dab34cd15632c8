import { describe, expect, it } from "vitest";
import { ANN, BEN, BOT, openParlour } from "../../support/parlour.js";
import { ELSEWHERE } from "../../support/playing.js";
import { startDuel } from "./scripted.js";

const columnsOf = ({ labels }) => labels.filter((label) => /^\d$/.test(label)).length;

async function afterReply(parlour) {
  await parlour.pass(0);
  return parlour.type(ANN, "connect4 show");
}

describe("the computer on another board", () => {
  it.each(["easy me 9x8 line 5", "medium computer 4x4", "hard computer 5x4 line 3", "hard line 3"])(
    "plays a whole game of %s",
    async (terms) => {
      const parlour = await openParlour();
      await parlour.type(ANN, `connect4 computer ${terms}`);
      let board = await afterReply(parlour);
      while (!board.labels.includes("Rematch")) {
        await parlour.press(ANN, board, board.buttons.flat().find(({ disabled }) => !disabled).label);
        board = await afterReply(parlour);
      }
      expect(board.says).toMatch(/wins|draw/);
      expect(board.labels).not.toContain("Review");
    },
  );

  it("plays the size of a challenge to the bot", async () => {
    const board = await (await openParlour()).type(ANN, `connect4 challenge <@${BOT}> 8x7`);
    expect([columnsOf(board), board.says.includes("medium")]).toEqual([8, true]);
  });

  it.each([
    ["8x7", 8],
    ["7x6 line 5", 7],
  ])("refuses perfect on %s, and offers hard", async (terms, columns) => {
    const parlour = await openParlour();
    const refusal = await parlour.type(ANN, `connect4 computer perfect ${terms}`);
    expect(refusal).toMatchObject({ private: true, says: expect.stringContaining("The perfect level") });
    const board = await parlour.press(ANN, refusal, "Play hard");
    expect(columnsOf(board)).toBe(columns);
    expect(board.labels).not.toContain("Hint");
    expect((await parlour.type(ANN, "connect4 hint")).says).toContain("only for four in a row on 7×6");
  });

  it("refuses a challenge to the bot and a person together, instead of ignoring the person", async () => {
    const parlour = await openParlour();
    const reply = await parlour.type(ANN, `connect4 challenge <@${BOT}> <@${BEN}> players 2`);
    expect(reply).toMatchObject({ private: true, board: false });
  });

  it("suggests other sizes at every level but perfect", async () => {
    const parlour = await openParlour();
    const suggested = async (line) => JSON.stringify(await parlour.suggest(ANN, `connect4 computer ${line}`));
    expect(await suggested("hard ")).toContain("9x8");
    expect(await suggested("easy computer 8")).toContain("8x7");
    expect(await suggested("perfect ")).not.toContain("9x8");
  });

  it("keeps the size and line for the next level and a rematch", async () => {
    const { parlour, play } = await startDuel("12121", "medium 5x4 line 3");
    const won = await play();
    expect(won.says).toContain(`<@${ANN}> wins`);
    expect(won.buttons.flat().at(-1)).toMatchObject({
      line: expect.stringMatching(/computer hard 5x4 line 3$/),
    });
    const rematch = await parlour.press(ANN, won, "Rematch");
    expect(rematch.says.split("\n")[0]).toBe(won.says.split("\n")[0]);
    expect(columnsOf(rematch)).toBe(5);
  });

  it("offers no level above hard, and keeps the win apart from the standard board's records", async () => {
    const { parlour, play } = await startDuel("1212121", "hard 8x7");
    expect((await play()).labels).toEqual(["Rematch"]);
    const { says } = await parlour.type(ANN, "parlour stats");
    expect(says).toContain("Against hard, on other boards: 1 won");
    expect(says).not.toMatch(/Against hard:|fewest discs/);
  });

  it.each([
    ["7x7", "17172", true],
    ["9x8", "28283", true],
    ["9x8", "82827", true],
    ["9x8", "55446", false],
    ["7x6 line 5", "17172", false],
  ])("on %s after %s, declines to advise on a live 7×6 match: %s", async (terms, moves, declines) => {
    const { parlour, type } = await startDuel(moves, `hard ${terms}`);
    for (const column of [moves[0], moves[2]]) {
      await type(`drop ${column}`);
      await parlour.pass(0);
    }
    await parlour.match("17172", { players: [BEN, ANN], ...ELSEWHERE });
    expect((await type(`drop ${moves[4]}`)).says.includes("will not answer")).toBe(declines);
  });
});
