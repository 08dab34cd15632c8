import { describe, expect, it } from "vitest";
import { markdown } from "../support/english.js";
import { ANN, BEN, CAT, openParlour } from "../support/parlour.js";

const EMOJI = /\p{Extended_Pictographic}/u;

async function withWords(player) {
  const parlour = await openParlour();
  expect(await parlour.type(player, "parlour me boards:words")).toMatchObject({
    private: true,
    says: expect.stringContaining("`words`"),
  });
  return parlour;
}

describe("boards in words", () => {
  it("are off until asked for, and follow the player everywhere until turned off", async () => {
    const parlour = await withWords(ANN);
    expect((await parlour.type(BEN, "parlour me")).says).toContain("`emoji`");
    expect((await parlour.type(BEN, "pinch start 3 2 0 1")).says).toMatch(EMOJI);
    expect((await parlour.type(ANN, "pinch start 3 2 0 1", { channel: "9" })).says).not.toMatch(EMOJI);
    await parlour.press(ANN, await parlour.type(ANN, "parlour me"), "Boards in emoji");
    expect((await parlour.type(ANN, "pinch show", { channel: "9" })).says).toMatch(EMOJI);
  });

  it("name the buttons that are only symbols", async () => {
    const parlour = await withWords(ANN);
    expect((await parlour.type(ANN, "pinch start 3 2 0 1")).labels).toContain("up at 3");
  });

  it("give each Pinch cell its own row of buttons, or menus if the rows run out", async () => {
    const parlour = await withWords(ANN);
    const short = await parlour.type(ANN, "pinch start 3 2 0 1");
    expect(short.buttons.map((row) => row.length)).toEqual([2, 2, 2, 2, 3]);
    const long = await parlour.type(ANN, "pinch start 5 2 -3 -4 2");
    expect(long.buttons).toHaveLength(1);
    expect(long.menus.map(({ options }) => options.length)).toEqual([5, 5]);
  });

  it("cover help, reviews and the computer's reply", async () => {
    const parlour = await withWords(ANN);
    await parlour.type(ANN, "connect4 computer easy computer");
    await parlour.pass(0);
    const review = await parlour.final(parlour.type(ANN, "connect4 review 4151617", { channel: "9" }));
    const posts = [review, await parlour.type(ANN, "parlour help"), ...parlour.announced];
    expect(posts).toHaveLength(3);
    for (const { says } of posts) expect(says).not.toMatch(EMOJI);
  });

  it("leave a shared board as it is, and describe it for that player after anyone's move", async () => {
    const parlour = await withWords(ANN);
    const board = await parlour.match("45");
    expect(board.says).toMatch(EMOJI);
    expect(board.others).toMatchObject([{ viewer: ANN, private: true, buttons: [] }]);
    expect(markdown(board.others[0].text)).toContain(`<@${BEN}> played column 5`);
    expect(markdown(board.others[0].text)).not.toMatch(EMOJI);
  });

  it("are given to a spectator, who can be forgotten without ending the match", async () => {
    const parlour = await withWords(CAT);
    const board = await parlour.match("45");
    expect((await parlour.type(CAT, "connect4 show")).says).toContain("Column 4: red.");
    await parlour.type(CAT, "parlour forget confirm");
    expect(JSON.stringify(await parlour.rows())).not.toMatch(new RegExp(`["':]${CAT}\\b`));
    expect((await parlour.press(ANN, board, "4")).says).toContain("Moves: 454");
  });
});
