import { describe, expect, it } from "vitest";
import { movesOn, openTable, placeOn, playing, saidAfter } from "../../support/climb/table.js";
import { ANN, BEN } from "../../support/parlour.js";
import { game, PLAIN, WIN } from "./small-tree.js";

describe("a preview", () => {
  it("is picked from the board, changes nothing, and has a button that does the deed", async () => {
    const table = await openTable(PLAIN);
    const board = await table.board();
    const preview = await table.pick(board, "Preview: Bend 1 left");
    expect(preview).toMatchObject({ kind: "aside", private: true, labels: ["Do it"] });
    expect(preview.said).toContain("Bud at level 2, canopy at 2");
    expect(await table.board()).toMatchObject({ said: board.said, stamp: board.stamp });
    expect((await table.press(preview, "Do it")).said).toMatch(/^Bud at level 2, canopy at 2.*1 move · par/s);
  });

  it("of a win wins nothing until it is done", async () => {
    const preview = await playing(PLAIN, `preview ${WIN}`);
    expect(preview.said).toContain("That would wake the tree!");
    expect(await preview.table.ask("stats")).not.toContain("1 won");
    expect((await preview.table.press(preview, "Do it")).said).toContain("Won in 2 moves (par 2).");
  });

  it.each([
    ["what if I graft at 3", "climb graft cutting at 3"],
    ["preview undo, graft at 2", "climb undo, graft cutting at 2"],
    ["preview go to bud", "climb go down, go right, go right"],
  ])("for %j offers %j", async (line, offered) => {
    const { controls } = await playing(PLAIN, "bend 1 left", line);
    expect(controls.map((button) => button.line)).toEqual([offered]);
  });

  it("asks which side, and previews the answer whether it is pressed or typed", async () => {
    const question = await playing(game({ supple: [0] }), "what if I bend 2");
    const { table } = question;
    expect((await table.press(question, "left")).said).toMatch(/^Preview: `bend 2 left`/);
    expect((await table.type("right")).said).toMatch(/^Preview: `bend 2 right`/);
    expect(movesOn(await table.board())).toBe(0);
  });

  it("says why a deed cannot be done", async () => {
    expect(await saidAfter(PLAIN, "preview bend 1 right")).toContain("You cannot bend right. The side that");
  });

  it.each(["preview quit", "preview hint", "preview meditate"])(
    "leaves the game alone for %j",
    async (line) => {
      const { table, kind } = await playing(PLAIN, "left", line);
      expect([kind, placeOn(await table.board())]).toEqual(["refused", "Mossy Fork"]);
    },
  );

  it("neither starts a game nor joins one", async () => {
    expect((await playing(undefined, "preview left")).kind).toBe("refused");
    const table = await openTable(PLAIN);
    await table.type("preview bend 1 left", BEN);
    expect((await table.type(WIN)).said).toContain(`Woken by ${ANN}.`);
  });
});

describe("a lost game", () => {
  const LOSING = "graft at 2";
  /** One cutting is needed under the bud, and bends are always possible. */
  const tree = game({ notches: [3, 6], supple: [1] });
  const hidesIt = ({ said, controls }) => {
    expect(said).not.toMatch(/no way/i);
    expect(controls.filter(({ style }) => style === "danger")).toEqual([]);
  };

  it("is not given away by the losing deed, its preview, or a climb after it", async () => {
    const table = await openTable(tree);
    for (const line of [`preview ${LOSING}`, `preview ${LOSING}, can I still win`, LOSING, "down"])
      hidesIt(await table.type(line));
    hidesIt(await table.type("preview bend 1 left"));
  });

  it("is told after a further deed, and until enough has been taken back", async () => {
    const { said, controls, table } = await playing(tree, LOSING, "bend 1 left");
    expect(said).toContain("No way is left to wake the tree. Go back with `/climb undo 2`.");
    expect(controls.map(({ line }) => line)).toContain("climb undo 2");
    expect((await table.type("hint")).said).toMatch(/`undo 2`$/);
    expect((await table.type("undo")).said).toContain("Go back with `/climb undo`.");
    hidesIt(await table.type("undo"));
    hidesIt(await table.type(LOSING));
  });

  it("is told on asking, which is not a hint", async () => {
    const table = await openTable(tree);
    expect((await table.pick(await table.board(), "Can I still win?")).said).toMatch(/^Yes/);
    const answer = await table.pick(await table.type(LOSING), "Can I still win?");
    expect(answer).toMatchObject({ private: true, said: expect.stringContaining("no way to win") });
    await table.press(answer, "Undo");
    expect((await table.type(WIN)).said).toContain("(par 2), with 1 move taken back.");
  });
});
