import { describe, expect, it } from "vitest";
import { inWords } from "../../../src/kit/in-words.js";
import { openTable, playing, saidAfter } from "../../support/climb/table.js";
import { labelOf, spell } from "../../support/english.js";
import { game, LIMB, PLAIN } from "./small-tree.js";

const begun = async (line, wins) => (await (await openTable(undefined, { wins })).type(line)).said;

describe("a newcomer", () => {
  const coaching = ({ said }) => said.split("\n\n").at(-1).split("\n")[0];

  it("is told one thing at a time, which wins in par", async () => {
    const steps = [
      ["start", "climb `/climb right`, then `/climb left`."],
      ["right", "climb `/climb left`."],
      ["left", "Take the cutting."],
      ["take cutting", "A graft at a notch lifts"],
      ["go to 2", "Try the other: `/climb go to 3`."],
      ["go to 3", "this is the place to graft"],
      ["graft", "another way to change a tree: `/climb go to 1`."],
      ["go to 1", "Bend the fork"],
    ];
    const table = await openTable();
    for (const [line, words] of steps) expect(coaching(await table.type(line)), line).toContain(words);
    expect((await table.type("bend left")).said).toContain("Won in 3 moves (par 3).");
    expect(await table.ask("stats")).toMatch(/^(?=.*1 won)(?=.*1 point)(?!.*fewest)/s);
  });

  it("is sent back from the wrong notch", async () => {
    expect(coaching(await playing(undefined, "start", "take hazel, go to 2, graft"))).toContain(
      "`/climb undo`",
    );
  });

  it.each(["start", "start small"])("meets the squirrel and then a limb, by %j", async (line) => {
    expect(await begun(line, 0)).toContain("Find the hazel cutting");
    expect(await begun(line, 1)).toContain("The squirrel has something that you need");
    expect(await begun(line, 2)).toContain("A cracked limb can be cut");
  });

  it("is not coached in any other tree", async () => {
    expect(await begun("start", 3)).toContain("The Sleeping Tree · medium");
    for (const [line, wins] of [
      ["start small", 3],
      ["start large", 0],
      ["start daily", 0],
    ])
      expect(await begun(line, wins)).not.toContain("Find the hazel cutting");
  });
});

describe("teaching in play", () => {
  it("says which bend would change a notch's side, at the notch and at the fork", async () => {
    expect(await saidAfter(PLAIN, "go to 2")).toContain("goes on the right. Bending fork 1 can change that.");
    expect(await saidAfter(PLAIN, "go to 3")).not.toContain("can change that");
    expect(await saidAfter(PLAIN, "go to 1")).toContain(
      "to the fork's left. Notch 2 would graft on the left.",
    );
    expect(await saidAfter(PLAIN, "go to 1, bend left, go to 2")).toContain("new wood goes on the left");
  });

  it("draws a bend in the lesson, and suggests meditating where one can be made", async () => {
    const { said, controls } = await playing(undefined, "start", "take hazel, go to 3, graft, go to 1");
    expect(said).toMatch(/o \\2\/ +\\2\/ #↓\n\\1_\/ +bend left -> +\\_1\//);
    expect(said).toContain("`/climb meditate` draws");
    const suggests = (all) => all.find(({ line }) => line.includes("meditate")).suggested;
    expect([controls, (await playing(PLAIN, "look")).controls].map(suggests)).toEqual([true, false]);
  });

  it("gives the prologue to newcomers only, and names help to all", async () => {
    for (const line of ["start", "start daily"])
      for (const wins of [0, 1, 9]) {
        const said = await begun(line, wins);
        expect(said.includes("For a hundred years")).toBe(wins === 0);
        expect(said).toContain("`/climb help`");
      }
  });

  it("explains a kind of place only while it is new", async () => {
    expect(await saidAfter(PLAIN, "left")).toContain("Bend it, and");
    expect(await saidAfter(PLAIN, "left, bend left", "look")).not.toContain("Bend it, and");
    expect(await saidAfter({ ...PLAIN, wins: 2 }, "left")).not.toContain("Bend it, and");
    expect(await saidAfter({ ...LIMB, wins: 2 }, "left")).toContain("Shears would take it off");
  });

  it.each([
    [3, 4],
    [4, 5],
  ])(
    "gives a player with %d wins a medium tree of par %d at most, whose seed grows it again",
    async (wins, par) => {
      const table = await openTable(undefined, { wins });
      for (let tree = 0; tree < 3; tree++) {
        const { said } = await table.type("start");
        expect(Number(/ · medium · par (\d+)/.exec(said)[1])).toBeLessThanOrEqual(par);
        const board = await table.board();
        await table.press(await table.type("quit"), "Same tree");
        expect((await table.board()).said).toBe(board.said);
        await table.type("quit");
      }
    },
  );

  it("tells two buds apart, in the status, the forecast and the button", async () => {
    const twins = game({ buds: [2, 4], canopy: [5], notches: [3, 6], supple: [0, 1] });
    const { said, controls } = await playing(twins, "left");
    expect(said).toContain("Buds at 2 and 3, canopy at 3");
    expect(said).toMatch(/lifts the left bud, .*swings the right bud/);
    expect(controls.map(labelOf)).toContainEqual(expect.stringMatching(/^Bend left \(left bud /));
    expect(await saidAfter(twins, "x tree")).toContain("buds at 2 and 3");
  });

  it("names the bud that a limb brings, by where it will stand", async () => {
    const twins = game({
      buds: [4, 7],
      canopy: [2],
      supple: [],
      cracked: [3],
      notches: [8],
      items: { shears: "pack" },
    });
    const { said, controls } = await playing(twins, "go to 1, cut limb, go to 2");
    expect(said).toContain("puts the right bud at level 4");
    expect(controls.map(labelOf)).toContain("Graft limb (buds at 2 and 4, canopy at 2)");
  });

  it("draws a carried limb, and says that bare tips do not count", async () => {
    const held = await playing(LIMB, "left, cut limb");
    expect(held.said).toContain("Your limb (levels above a notch)\n+3   o o\n+2 * \\+/\n+1 \\+_/");
    expect(held.said).toContain("`o` tip (casts no shade)");
    expect(spell(inWords(held.text))).toContain("Left, 2 above: tip, golden bud.");
  });
});
