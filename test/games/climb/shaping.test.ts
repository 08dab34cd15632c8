import { describe, expect, it } from "vitest";
import { SETTINGS } from "../../../src/games/climb/prose/places.js";
import { inWords } from "../../../src/kit/in-words.js";
import { hinted, movesOn, openTable, placeOn, playing, saidAfter } from "../../support/climb/table.js";
import { StillClock } from "../../support/discord/clock.js";
import { labelOf, spell } from "../../support/english.js";
import { ANN, BEN } from "../../support/parlour.js";
import { game, LIMB, PLAIN, WIN } from "./small-tree.js";

describe("a player who wants to understand", () => {
  it.each([
    ["look at notch 2", "New wood goes on the left of a left branch"],
    ["x 1", "Bent left, it lifts"],
    ["x 9", "Nothing on the map has the number 9."],
    ["why does the new wood go on the right?", "Did you mean `help`?"],
    ["what does swing across mean", "Did you mean `help`?"],
    ["bend it back", "Did you mean `undo`?"],
  ])("is answered for %j, and stays where they are", async (line, answer) => {
    const { said, table } = await playing(PLAIN, line);
    expect(said).toContain(answer);
    const board = await table.board();
    expect([placeOn(board), movesOn(board)]).toEqual(["The Root", 0]);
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
  ])("leaves out %j", async (line) => expect(movesOn(await playing(PLAIN, line, "show"))).toBe(0));

  it("has one for each deed, however long the walk to it", async () => {
    const { said } = await playing(game({ items: { hazel: 4 } }), "take hazel", WIN);
    expect(said).toContain("Won in 3 moves (par 3).");
  });

  it("goes back by deeds with an undo, to where the deed was done", async () => {
    const { said, table } = await playing(PLAIN, "go to 3, graft, go to canopy", "undo");
    expect(movesOn({ said })).toBe(0);
    expect((await table.type(WIN)).said).toContain("with 1 move taken back");
    expect(said).toMatch(/Notch 3 is on.*Carrying: hazel cutting/s);
    expect((await playing(PLAIN, "left", "undo")).kind).toBe("refused");
  });

  it("is taken back, or ended, only by those who have played", async () => {
    const { table } = await playing(PLAIN, "left, bend left");
    for (const line of ["undo", "look then quit"])
      expect((await table.type(line, BEN)).said).toMatch(/^Only|\. Only/m);
    expect(movesOn(await table.board())).toBe(1);
  });
});

describe("a deed", () => {
  it("is foretold where it can be done, in the words that then tell it", async () => {
    const tree = game({ supple: [0], notches: [4], homes: { owl: 2 }, items: { hazel: "owl" } });
    const effect = "lifts the bud, lowers the owl, and swings the canopy and notch 1 to the fork's right.";
    const { said, controls } = await playing(tree, "look");
    expect(said).toContain(`\`/climb bend right\` ${effect}`);
    expect(controls.map(labelOf)).toContainEqual(expect.stringMatching(/^Bend right \(bud /));
    expect(await saidAfter(tree, "bend right")).toContain(`That ${effect}`);
  });

  it("says why a fork will not bend one way, and has no button for it", async () => {
    const { said, controls } = await playing(PLAIN, "left");
    expect(said).toContain("You cannot bend right. The side that would have to sink is a lone tip");
    expect(controls.map(({ line }) => line).filter((line) => line.includes("bend"))).toEqual([
      "climb bend left",
    ]);
  });

  it("asks which way, if a fork bends both", async () => {
    const { kind, table } = await playing(game({ supple: [0] }), "bend");
    expect([kind, movesOn(await table.type("show", BEN))]).toEqual(["aside", 0]);
    expect((await table.type("right")).said).toContain("The right side climbs");
  });

  it("says on which side a graft's new wood will go", async () => {
    const tree = game({ notches: [4, 6] });
    expect(await saidAfter(tree, "go to 2")).toContain("on a left branch, so new wood goes on the left.");
    expect(await saidAfter(tree, "go to 3")).toContain("on a right branch, so new wood goes on the right.");
    expect(placeOn(await playing(tree, "go to 3, graft, right"))).toBe("The New Sprig");
  });

  it("says what it uses up", async () => {
    expect(await saidAfter(PLAIN, "go to 3, graft")).toContain("Notch 3 and the hazel cutting are used up.");
    expect(await saidAfter(LIMB, "left, cut limb, go to 2, graft")).toContain(
      "Notch 2 is used up, and the crack has healed.",
    );
    expect(await saidAfter(PLAIN, "left, bend left")).not.toContain("used up");
  });

  it("is done at the notch underfoot, for a line that first goes to a notch", async () => {
    expect(await saidAfter(PLAIN, "go to 3", "go to notch then graft")).toContain("Notch 3 and the hazel");
  });

  it("says at once that it spoilt the game, and how far to undo to just before it", async () => {
    const twice = game({
      notches: [2, 3, 6],
      items: { hazel: "pack", willow: "pack" },
      supple: [],
      canopy: [2],
    });
    expect(await saidAfter(twice, "go to 2, graft")).not.toContain("No way is left");
    const { said, controls, table } = await playing(twice, "go to 1, graft", "go to 2, graft");
    expect(said).toContain("No way is left to wake the tree from here. Go back with `/climb undo 2`.");
    expect(controls.map(({ line }) => line)).toContain("climb undo 2");
    expect((await table.type("hint")).said).toMatch(/`undo 2`$/);
    expect((await table.type("undo")).said).toContain("Go back with `/climb undo`.");
    expect((await table.type("undo")).said).not.toContain("No way is left");
  });
});

describe("a limb", () => {
  it("is carried with all that it bears, and each notch says where that would land", async () => {
    const { said } = await playing(LIMB, "left, cut limb, go to 2");
    expect(said).toContain("Carrying: shears, limb (with the golden bud)");
    expect(said).toContain("`/climb graft limb` puts the bud at level 4.");
    expect(await saidAfter(LIMB, "left, cut limb", "go to bud")).toContain(
      "on the limb that you are carrying",
    );
    expect(await saidAfter(LIMB, "left, cut limb, go to 2, graft")).toMatch(/Won in 2 moves.*`\*←` landed/s);
  });

  it("takes the daylight off the map with the canopy", async () => {
    const { said } = await playing(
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
  ])("the %s has a wish on every board, until a bend grants it", async (who, more, wish, foretold) => {
    const tree = game({ ...more, items: { hazel: who } });
    for (const line of ["look", "right", "take hazel"]) expect(await saidAfter(tree, line)).toContain(wish);
    expect(await saidAfter(tree, "left")).toContain(foretold);
    const { said } = await playing(tree, "left, bend left", "look");
    expect(said).toContain("Carrying: hazel cutting");
    expect(said).not.toContain("gives the hazel");
  });

  it("the cub keeps his seat until his side has more tips", async () => {
    const tree = game({ homes: { bear: 6 }, supple: [0], notches: [6] });
    expect(await saidAfter(tree, "look")).toContain(
      "leaves notch 2 once his side of the root has more tips than the other (2 against 3)",
    );
    expect(await playing(tree, "right", "graft")).toMatchObject({
      kind: "refused",
      said: expect.stringContaining("sitting on it"),
    });
    expect(await saidAfter(tree, "bend right")).toContain("leaving notch 2 free");
  });

  it("the moth forbids a deed before it is tried, at no cost", async () => {
    const tree = game({ homes: { moth: 2 }, light: 3 });
    expect(await saidAfter(tree, "left")).toMatch(
      /would put the moth in the sunbeam.*must stay below the sunbeam \(3\)/s,
    );
    expect(movesOn(await playing(tree, "left", "bend left", "show"))).toBe(0);
  });
});

describe("the map", () => {
  it("is on the first board, whole", async () => {
    const map = ["4 ~~~~~~~~~", "3   o #", "2 o \\2/ o *", "1 \\1_/  \\3/", "0  \\___@_/"];
    expect(await saidAfter(PLAIN, "look")).toContain(`${map.join("\n")}\n\`1\` supple fork · \`2 3\` notch`);
  });

  it("marks what the last deed moved, in the picture and in words", async () => {
    const mothTree = game({ homes: { moth: 2 }, light: 5 });
    const bent = await playing(mothTree, "left, bend left");
    expect(bent.said).toMatch(/\n3 M↑o~+\n2 \\2\/ #↓.*`M↑` rose · `#↓` sank/s);
    expect(spell(inWords(bent.text))).toContain(
      [
        "Left, level 2: fork, notch 2.",
        "Left, level 3: tip, moth, rose.",
        "Right, level 3: tip.",
        "Right, level 2: tip, canopy, sank.",
      ].join("\n"),
    );
    expect((await bent.table.type("look")).said).toContain("#↓");
    for (const line of ["down", "down, left", "bend right, undo"])
      expect(await saidAfter(mothTree, "left, bend left", line), line).not.toMatch(/[↑↓]|` (rose|sank)/);
  });

  it("keys the sunbeam, even where it is the daylight's row", async () => {
    const lit = (light) => saidAfter(game({ homes: { moth: 2 }, light }), "look");
    expect(await lit(3)).toContain("`~` daylight · `.` sunbeam");
    expect(await lit(4)).toContain("`~` daylight, sunbeam");
  });

  it("has all that it names one pick away", async () => {
    const tree = game({ homes: { squirrel: 2 }, drey: 4, items: { hazel: "squirrel", willow: 7 } });
    const table = await openTable(tree);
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
    expect((await table.board()).options).toEqual(names);
    const places = [];
    for (const name of names) {
      places.push(placeOn(await table.pick(await table.board(), name)));
      await table.type("go to root");
    }
    expect(places).toEqual([1, 3, 6, 2, 4, 5, 7, 8].map((node) => SETTINGS[tree.world.scenery[node]][0]));
  });
});

describe("a meditation", () => {
  const dreamt = async (state, seconds) =>
    (await playing(state, `meditate for ${seconds} seconds`)).table.wait(seconds);

  it("draws the nearest deed for each second, and changes nothing", async () => {
    const deeds = ({ said }) => said.match(/(?<=`\/climb )[^`]+/g);
    expect(deeds(await dreamt(PLAIN, 1))).toEqual(["go to 1, bend left"]);
    const long = await dreamt(PLAIN, 9);
    expect(deeds(long)).toEqual(["go to 1, bend left", "go to 3, graft cutting", "go to 2, graft cutting"]);
    expect([placeOn(long), movesOn(long)]).toEqual(["The Root", 0]);
    expect((await long.table.type(WIN)).said).toContain("Won in 2 moves (par 2).");
  });

  it("holds up the rest of its line, and everything else but quit", async () => {
    const { table, kind } = await playing(PLAIN, "meditate then left", "right");
    expect([kind, (await table.type("start", BEN)).kind]).toEqual(["refused", "refused"]);
    expect(placeOn(await table.wait(3))).toBe("Mossy Fork");
    expect(await saidAfter(PLAIN, "meditate", "quit")).toContain("The tree sleeps on");
  });

  it("goes on as far as any word that version 2.0 saved, and that the game no longer has", async () => {
    const rest = [{ verb: "go", noun: "left" }, { verb: "swing" }, { verb: "bend", noun: "left" }];
    const meditation = { until: new StillClock().now() + 1000, seconds: 1, player: ANN, rest };
    const table = await openTable({ ...PLAIN, meditation, last: { verb: "talk", noun: "acorn" } });
    await table.parlour.pass(1000);
    const board = await table.board();
    expect([placeOn(board), movesOn(board)]).toEqual(["Mossy Fork", 0]);
  });

  it("has no live button where no deed would reshape the tree", async () => {
    const idle = game({ supple: [], items: { hazel: 7 } });
    expect(
      (await playing(idle, "look")).controls.find(({ line }) => line.includes("meditate")).disabled,
    ).toBe(true);
    expect((await dreamt(idle, 2)).said).toContain("dreamt of nothing");
  });

  it.each([1, 2, 3, 4, 5])("shows something above the board of large tree %d", async (seed) => {
    const { table } = await playing(undefined, `start large seed ${seed}`);
    for (let move = 0; move < 2; move++) await table.type(hinted(await table.type("hint")));
    await table.type("meditate for nine seconds");
    expect((await table.wait(9)).said).toMatch(/^You open your eyes\./);
  });
});
