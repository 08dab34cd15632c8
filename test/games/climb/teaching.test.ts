import { describe, expect, it } from "vitest";
import { climb } from "../../../src/commands/climb.js";
import { inWords } from "../../../src/kit/in-words.js";
import { Harness } from "../../support/climb/harness.js";
import { labelOf, spell } from "../../support/english.js";
import { playing } from "./playing.js";
import { game, LIMB, PLAIN, viewOf } from "./small-tree.js";

describe("a newcomer", () => {
  const begun = (line, wins) => {
    const harness = new Harness();
    return { said: spell(harness.type(line, { wins }).text), state: harness.state };
  };
  const coaching = ({ said }) => said.split("\n\n").at(-1).split("\n")[0];

  it("is told one thing at a time, which wins in par", () => {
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
    let state;
    for (const [line, words] of steps) {
      const reply = playing(state, line);
      expect(coaching(reply), line).toContain(words);
      state = reply.harness.state;
    }
    const { said, harness } = playing(state, "bend left");
    expect(said).toContain("Won in 3 moves (par 3).");
    expect(climb.game.results(harness.state)).toEqual([{ player: "1", outcome: "won", points: 1 }]);
  });

  it("is sent back from the wrong notch", () => {
    expect(coaching(playing(undefined, "start", "take hazel, go to 2, graft"))).toContain("`/climb undo`");
  });

  it.each(["start", "start small"])("meets the squirrel and then a limb, by %j", (line) => {
    expect(begun(line, 0).said).toContain("Find the hazel cutting");
    expect(begun(line, 1).said).toContain("The squirrel has something that you need");
    expect(begun(line, 2).said).toContain("A cracked limb can be cut");
  });

  it("is not coached in any other tree", () => {
    expect(begun("start", 3).state.size).toBe("medium");
    for (const [line, wins] of [
      ["start small", 3],
      ["start large", 0],
      ["start daily", 0],
    ])
      expect(begun(line, wins).said).not.toContain("Find the hazel cutting");
  });
});

describe("teaching in play", () => {
  const begun = (line, wins, seed = 1) => {
    const harness = new Harness();
    return { said: spell(harness.type(line, { wins, seed }).text), state: harness.state };
  };

  it("says which bend would change a notch's side, at the notch and at the fork", () => {
    expect(playing(PLAIN, "go to 2").said).toContain("goes on the right. Bending fork 1 can change that.");
    expect(playing(PLAIN, "go to 3").said).not.toContain("can change that");
    expect(playing(PLAIN, "go to 1").said).toContain("to the fork's left. Notch 2 would graft on the left.");
    expect(playing(PLAIN, "go to 1, bend left, go to 2").said).toContain("new wood goes on the left");
  });

  it("draws a bend in the lesson, and suggests meditating where one can be made", () => {
    const { said, buttons } = playing(undefined, "start", "take hazel, go to 3, graft, go to 1");
    expect(said).toMatch(/o \\2\/ +\\2\/ #↓\n\\1_\/ +bend left -> +\\_1\//);
    expect(said).toContain("`/climb meditate` draws");
    const suggests = (all) => all.find(({ line }) => line.startsWith("meditate")).suggested;
    expect([buttons, playing(PLAIN, "look").buttons].map(suggests)).toEqual([true, false]);
  });

  it("gives the prologue to newcomers only, and names help to all", () => {
    for (const line of ["start", "start daily"])
      for (const wins of [0, 1, 9]) {
        const { said } = begun(line, wins);
        expect(said.includes("For a hundred years")).toBe(wins === 0);
        expect(said).toContain("`/climb help`");
      }
  });

  it("explains a kind of place only while it is new", () => {
    expect(playing(PLAIN, "left").said).toContain("Bend it, and");
    expect(playing(PLAIN, "left, bend left", "look").said).not.toContain("Bend it, and");
    expect(playing({ ...PLAIN, wins: 2 }, "left").said).not.toContain("Bend it, and");
    expect(playing({ ...LIMB, wins: 2 }, "left").said).toContain("Shears would take it off");
  });

  it.each([1, 500, 9000])("eases into medium trees, whose seeds grow them again (%d)", (seed) => {
    for (const [wins, par] of [
      [3, 4],
      [4, 5],
    ]) {
      const { state } = begun("start", wins, seed);
      expect(state.size).toBe("medium");
      expect(state.par).toBeLessThanOrEqual(par);
      expect(begun(`start medium seed ${state.origin.seed}`, 0).state.world).toEqual(state.world);
    }
  });

  it("tells two buds apart, in the status, the forecast and the button", () => {
    const twins = game({ buds: [2, 4], canopy: [5], notches: [3, 6], supple: [0, 1] });
    const { said, buttons } = playing(twins, "left");
    expect(said).toContain("Buds at 2 and 3, canopy at 3");
    expect(said).toMatch(/lifts the left bud, .*swings the right bud/);
    expect(buttons.map(labelOf)).toContainEqual(expect.stringMatching(/^Bend left \(left bud /));
    expect(playing(twins, "x tree").said).toContain("buds at 2 and 3");
  });

  it("names the bud that a limb brings, by where it will stand", () => {
    const twins = game({
      buds: [4, 7],
      canopy: [2],
      supple: [],
      cracked: [3],
      notches: [8],
      items: { shears: "pack" },
    });
    const { said, buttons } = playing(twins, "go to 1, cut limb, go to 2");
    expect(said).toContain("puts the right bud at level 4");
    expect(buttons.map(labelOf)).toContain("Graft limb (buds at 2 and 4, canopy at 2)");
  });

  it("draws a carried limb, and says that bare tips do not count", () => {
    const held = playing(LIMB, "left, cut limb");
    expect(held.said).toContain("Your limb (levels above a notch)\n+3   o o\n+2 * \\+/\n+1 \\+_/");
    expect(held.said).toContain("`o` tip (casts no shade)");
    expect(spell(inWords(viewOf(held).text))).toContain("Left, 2 above: tip, golden bud.");
  });
});
