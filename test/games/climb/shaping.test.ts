import { describe, expect, it } from "vitest";
import { climb } from "../../../src/commands/climb.js";
import { sprigAt } from "../../../src/games/climb/puzzle/world.js";
import { inWords } from "../../../src/kit/in-words.js";
import { labelOf, spell } from "../../support/english.js";
import { playing } from "./playing.js";
import { game, LIMB, PLAIN, viewOf, WIN } from "./small-tree.js";

describe("a player who wants to understand", () => {
  it.each([
    ["look at notch 2", "New wood goes on the left of a left branch"],
    ["x 1", "Bent left, it lifts"],
    ["x 9", "Nothing on the map has the number 9."],
    ["why does the new wood go on the right?", "Did you mean `help`?"],
    ["what does swing across mean", "Did you mean `help`?"],
    ["bend it back", "Did you mean `undo`?"],
  ])("is answered for %j, and stays where they are", (line, answer) => {
    const { said, harness } = playing(PLAIN, line);
    expect(said).toContain(answer);
    expect(harness.state).toMatchObject({ at: PLAIN.at, moves: [] });
  });
});

describe("the count of moves", () => {
  it.each([
    "left, right, down",
    "go to bud",
    "go to 2, go to root",
    "look",
    "map",
    "x bud",
    "hint",
    "bend left",
    "graft",
  ])("leaves out %j", (line) => expect(playing(PLAIN, line).harness.state.moves).toEqual([]));

  it("has one for each deed, however long the walk to it", () => {
    const { said } = playing(game({ items: { hazel: 4 } }), "take hazel", WIN);
    expect(said).toContain("Won in 3 moves (par 3).");
  });

  it("goes back by deeds with an undo, to where the deed was done", () => {
    const { said, harness } = playing(PLAIN, "go to 3, graft, go to canopy", "undo");
    expect(harness.state).toMatchObject({ moves: [], undone: 1 });
    expect(said).toMatch(/Notch 3 is on.*Carrying: hazel cutting/s);
    expect(playing(PLAIN, "left", "undo").kind).toBe("refused");
  });
});

describe("a deed", () => {
  it("is foretold where it can be done, in the words that then tell it", () => {
    const tree = game({ supple: [0], notches: [4], homes: { owl: 2 }, items: { hazel: "owl" } });
    const effect = "lifts the bud, lowers the owl, and swings the canopy and notch 1 to the fork's right.";
    const { said, buttons } = playing(tree, "look");
    expect(said).toContain(`\`/climb bend right\` ${effect}`);
    expect(buttons.map(labelOf)).toContainEqual(expect.stringMatching(/^Bend right \(bud /));
    expect(playing(tree, "bend right").said).toContain(`That ${effect}`);
  });

  it("says why a fork will not bend one way, and has no button for it", () => {
    const { said, buttons } = playing(PLAIN, "left");
    expect(said).toContain("You cannot bend right. The side that would have to sink is a lone tip");
    expect(buttons.map(({ line }) => line).filter((line) => line.startsWith("bend"))).toEqual(["bend left"]);
  });

  it("asks which way, if a fork bends both", () => {
    const { kind, harness } = playing(game({ supple: [0] }), "bend");
    expect([kind, harness.state.moves]).toEqual(["aside", []]);
    expect(spell(harness.type("right").text)).toContain("The right side climbs");
  });

  it("says on which side a graft's new wood will go", () => {
    const tree = game({ notches: [4, 6] });
    expect(playing(tree, "go to 2").said).toContain("on a left branch, so new wood goes on the left.");
    expect(playing(tree, "go to 3").said).toContain("on a right branch, so new wood goes on the right.");
    expect(playing(tree, "go to 3, graft, right").harness.state.at).toBe(sprigAt(6));
  });

  it("says what it uses up", () => {
    expect(playing(PLAIN, "go to 3, graft").said).toContain("Notch 3 and the hazel cutting are used up.");
    expect(playing(LIMB, "left, cut limb, go to 2, graft").said).toContain(
      "Notch 2 is used up, and the crack has healed.",
    );
    expect(playing(PLAIN, "left, bend left").said).not.toContain("used up");
  });

  it("is done at the notch underfoot, for a line that first goes to a notch", () => {
    expect(playing(PLAIN, "go to 3", "go to notch then graft").said).toContain("Notch 3 and the hazel");
  });

  it("says at once that it spoilt the game, and how far to undo to just before it", () => {
    const twice = game({
      notches: [2, 3, 6],
      items: { hazel: "pack", willow: "pack" },
      supple: [],
      canopy: [2],
    });
    expect(playing(twice, "go to 2, graft").said).not.toContain("No way is left");
    const { said, buttons, harness } = playing(twice, "go to 1, graft", "go to 2, graft");
    expect(said).toContain("No way is left to wake the tree from here. Go back with `/climb undo 2`.");
    expect(buttons.map(({ line }) => line)).toContain("undo 2");
    expect(spell(harness.type("hint").text)).toMatch(/`undo 2`$/);
    expect(spell(harness.type("undo").text)).toContain("Go back with `/climb undo`.");
    expect(spell(harness.type("undo").text)).not.toContain("No way is left");
  });
});

describe("a limb", () => {
  it("is carried with all that it bears, and each notch says where that would land", () => {
    const { said } = playing(LIMB, "left, cut limb, go to 2");
    expect(said).toContain("Carrying: shears, limb (with the golden bud)");
    expect(said).toContain("`/climb graft limb` puts the bud at level 4.");
    expect(playing(LIMB, "left, cut limb", "go to bud").said).toContain("on the limb that you are carrying");
    expect(playing(LIMB, "left, cut limb, go to 2, graft").said).toMatch(/Won in 2 moves.*`\*←` landed/s);
  });

  it("takes the daylight off the map with the canopy", () => {
    const { said } = playing(
      game({ cracked: [3], notches: [7], items: { shears: "pack" } }),
      "go to 2, cut limb",
    );
    expect(said).toContain("The tree will not wake with a limb off");
    expect(said).not.toMatch(/~|daylight/);
  });
});

describe("an inhabitant", () => {
  it.each([
    [
      "squirrel",
      { homes: { squirrel: 2 }, drey: 4 },
      "(level 2) gives the hazel cutting once she is level with her nest, the drey (3)",
      "The squirrel would cross",
    ],
    [
      "owl",
      { homes: { owl: 2 } },
      "(level 2) gives the hazel cutting once nothing is above him (the top is 3)",
      "The owl would give way",
    ],
    [
      "blossom",
      { homes: { blossom: 2 }, light: 3 },
      "(level 2) gives the hazel cutting once it reaches the sunbeam (3)",
      "The blossom would open",
    ],
  ])("the %s has a wish on every board, until a bend grants it", (who, more, wish, foretold) => {
    const tree = game({ ...more, items: { hazel: who } });
    for (const line of ["look", "right", "take hazel"]) expect(playing(tree, line).said).toContain(wish);
    expect(playing(tree, "left").said).toContain(foretold);
    const { said } = playing(tree, "left, bend left", "look");
    expect(said).toContain("Carrying: hazel cutting");
    expect(said).not.toContain("gives the hazel");
  });

  it("the cub keeps his seat until his side has more tips", () => {
    const tree = game({ homes: { bear: 6 }, supple: [0], notches: [6] });
    expect(playing(tree, "look").said).toContain(
      "leaves notch 2 once his side of the root has more tips than the other (2 against 3)",
    );
    expect(playing(tree, "right", "graft")).toMatchObject({
      kind: "refused",
      said: expect.stringContaining("sitting on it"),
    });
    expect(playing(tree, "bend right").said).toContain("leaving notch 2 free");
  });

  it("the moth forbids a deed before it is tried, at no cost", () => {
    const tree = game({ homes: { moth: 2 }, light: 3 });
    expect(playing(tree, "left").said).toMatch(
      /would put the moth in the sunbeam.*must stay below the sunbeam \(3\)/s,
    );
    expect(playing(tree, "left", "bend left").harness.state.moves).toEqual([]);
  });
});

describe("the map", () => {
  it("is on the first board, whole", () => {
    const map = ["4 ~~~~~~~~~", "3   o #", "2 o \\2/ o *", "1 \\1_/  \\3/", "0  \\___@_/"];
    expect(playing(PLAIN, "look").said).toContain(`${map.join("\n")}\n\`1\` supple fork · \`2 3\` notch`);
  });

  it("marks what the last deed moved, in the picture and in words", () => {
    const bent = playing(game({ homes: { moth: 2 }, light: 5 }), "left, bend left");
    expect(bent.said).toMatch(/\n3 M↑o~+\n2 \\2\/ #↓.*`M↑` rose · `#↓` sank/s);
    expect(spell(inWords(viewOf(bent).text))).toContain(
      [
        "Left, level 2: fork, notch 2.",
        "Left, level 3: tip, moth, rose.",
        "Right, level 3: tip.",
        "Right, level 2: tip, canopy, sank.",
      ].join("\n"),
    );
    expect(playing(bent.harness.state, "look").said).toContain("#↓");
    for (const line of ["down", "down, left", "bend right, undo"])
      expect(playing(bent.harness.state, line).said, line).not.toMatch(/[↑↓]|` (rose|sank)/);
  });

  it("keys the sunbeam, even where it is the daylight's row", () => {
    const lit = (light) => playing(game({ homes: { moth: 2 }, light }), "look").said;
    expect(lit(3)).toContain("`~` daylight · `.` sunbeam");
    expect(lit(4)).toContain("`~` daylight, sunbeam");
  });

  it("has all that it names one pick away", () => {
    const tree = game({ homes: { squirrel: 2 }, drey: 4, items: { hazel: "squirrel", willow: 7 } });
    const [{ options }] = climb.game.view(tree).menus;
    const names = [
      "Supple fork 1",
      "Notch 2",
      "Notch 3",
      "Squirrel",
      "Drey",
      "Canopy",
      "Willow cutting",
      "Golden bud",
    ];
    expect(options.map(labelOf)).toEqual(names);
    expect(options.map(({ line }) => playing(tree, line).harness.state.at)).toEqual([1, 3, 6, 2, 4, 5, 7, 8]);
  });
});

describe("a meditation", () => {
  const dreamt = (state, seconds) => {
    const { harness } = playing(state, `meditate for ${seconds} seconds`);
    return { said: spell(harness.wait().say), state: harness.state };
  };

  it("draws the nearest deed for each second, and changes nothing", () => {
    const deeds = (seconds) => dreamt(PLAIN, seconds).said.match(/(?<=`\/climb )[^`]+/g);
    expect(deeds(1)).toEqual(["go to 1, bend left"]);
    expect(deeds(9)).toEqual(["go to 1, bend left", "go to 3, graft cutting", "go to 2, graft cutting"]);
    expect(dreamt(PLAIN, 9).state).toMatchObject({ moves: [], at: 0, hints: 0 });
  });

  it("has no live button where no deed would reshape the tree", () => {
    const idle = game({ supple: [], items: { hazel: 7 } });
    expect(playing(idle, "look").buttons.find(({ line }) => line.startsWith("meditate")).disabled).toBe(true);
    expect(dreamt(idle, 2).said).toContain("dreamt of nothing");
  });

  it.each([1, 2, 3, 4, 5])("shows something above the board of large tree %d", (seed) => {
    const { harness } = playing(undefined, `start large seed ${seed}`);
    for (let move = 0; move < 2; move++) harness.type(/`([^`]+)`$/.exec(spell(harness.type("hint").text))[1]);
    expect(dreamt(harness.state, 9).said).toMatch(/^You open your eyes\./);
  });
});
