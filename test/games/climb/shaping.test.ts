import { describe, expect, it } from "vitest";
import { inWords } from "../../../src/kit/in-words.js";
import { hinted, movesOn, openTable, placeOn, playing, saidAfter } from "../../support/climb/table.js";
import { StillClock } from "../../support/discord/clock.js";
import { spell } from "../../support/english.js";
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
    expect(movesOn(board)).toBe(0);
    expect(placeOn(await table.type("look"))).toBe("The Root");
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
    expect(said).toMatch(/1 move never happened.*Carrying: hazel/s);
    expect(await saidAfter(PLAIN, "graft at 3, go to canopy, undo", "look")).toContain("Notch 3 is on");
    expect(movesOn(await playing(PLAIN, "graft at 2, bend 1 left", "undo everything"))).toBe(0);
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
  it("is one pick from anywhere, and is told in a sentence under the goal's standing", async () => {
    const table = await openTable(game({ items: { hazel: "pack", willow: 7 } }));
    const board = await table.board();
    const deeds = ["Take willow", "Bend 1 left", "Graft cutting at 2", "Graft cutting at 3"];
    expect(board.options.slice(0, 8)).toEqual([...deeds, ...deeds.map((deed) => `Preview: ${deed}`)]);
    expect((await table.type("options")).said).toContain("`/climb bend 1 left`, `/climb graft cutting at 2`");
    expect((await table.pick(board, "Graft cutting at 3")).said).toMatch(
      /^Bud at level 3, canopy at 3\nThe hazel takes\..*\n1 move · par 2\n/,
    );
  });

  it("says why a fork will not bend one way", async () => {
    expect(await saidAfter(PLAIN, "bend 1 right")).toContain(
      "You cannot bend right. The side that would have to sink is a lone tip",
    );
  });

  it("asks which way, if a fork bends both", async () => {
    const { kind, table } = await playing(game({ supple: [0] }), "bend");
    expect([kind, movesOn(await table.type("show", BEN))]).toEqual(["aside", 0]);
    expect((await table.type("right")).said).toContain("The right side climbs");
  });

  it("says on which side a graft's new wood will go", async () => {
    const tree = game({ notches: [4, 6] });
    expect(await saidAfter(tree, "go to 2", "look")).toContain(
      "on a left branch, so new wood goes on the left.",
    );
    expect(await saidAfter(tree, "go to 3", "look")).toContain(
      "on a right branch, so new wood goes on the right.",
    );
    expect(placeOn(await playing(tree, "go to 3, graft, right"))).toBe("The New Sprig");
  });

  it("is done at the notch underfoot, for a line that first goes to a notch", async () => {
    expect(await saidAfter(PLAIN, "go to 3", "go to notch then graft")).toContain(
      "Bud at level 3, canopy at 3",
    );
  });

  it("is followed by the level of each of two buds", async () => {
    const twins = game({ buds: [2, 4], canopy: [5], notches: [3, 6], supple: [0, 1] });
    expect(await saidAfter(twins, "x tree")).toContain("buds at 2 and 3");
    expect(await saidAfter(twins, "graft at 2")).toContain("Buds at 2 and 4, canopy at 4");
  });
});

describe("a limb", () => {
  it("is carried with all that it bears", async () => {
    const { said } = await playing(LIMB, "left, cut limb, go to 2");
    expect(said).toContain("Carrying: shears, limb");
    expect(await saidAfter(LIMB, "left, cut limb", "inventory")).toContain("limb (with the golden bud)");
    expect(await saidAfter(LIMB, "left, cut limb", "go to bud")).toContain(
      "on the limb that you are carrying",
    );
    expect(await saidAfter(LIMB, "left, cut limb, go to 2, graft")).toContain("Won in 2 moves");
  });

  it("takes the daylight off the map with the canopy", async () => {
    const { said } = await playing(
      game({ cracked: [3], notches: [7], items: { shears: "pack" } }),
      "go to 2, cut limb",
    );
    expect(said).toContain("Graft the limb to wake the tree");
    expect(said).not.toMatch(/~|daylight/);
  });
});

describe("an inhabitant", () => {
  it.each([
    [
      "squirrel",
      { homes: { squirrel: 2 }, drey: 4 },
      "(level 2) gives the hazel cutting once she is level with her nest, the drey (3)",
      "The squirrel gives the hazel once level with her nest",
    ],
    [
      "owl",
      { homes: { owl: 2 } },
      "(level 2) gives the hazel cutting once nothing is above him (the top is 3)",
      "The owl gives the hazel once nothing is above him",
    ],
    [
      "blossom",
      { homes: { blossom: 2 }, light: 3 },
      "(level 2) gives the hazel cutting once it reaches the sunbeam (3)",
      "The blossom gives the hazel once it is in the sunbeam",
    ],
  ])("the %s has a wish on every board, until a bend grants it", async (who, more, wish, brief) => {
    const tree = game({ ...more, items: { hazel: who } });
    for (const line of ["look", "take hazel"]) expect(await saidAfter(tree, line)).toContain(wish);
    expect(await saidAfter(tree, "left")).toContain(brief);
    const { said } = await playing(tree, "bend 1 left");
    expect(said).toMatch(/the hazel cutting.*Carrying: hazel/s);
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
    expect(await saidAfter(tree, "left")).toContain("The moth must stay below the sunbeam");
    expect(await saidAfter(tree, "bend 1 left")).toContain("would put the moth in the sunbeam");
    expect(movesOn(await playing(tree, "left", "bend left", "show"))).toBe(0);
  });
});

it("marks what a deed moved until the player climbs on or undoes", async () => {
  const marks = async (...lines) =>
    /, (rose|sank)/.test(spell(inWords((await playing(PLAIN, ...lines)).text)));
  expect(await marks("bend 1 left")).toBe(true);
  expect(await marks("bend 1 left", "map")).toBe(true);
  for (const line of ["down", "down, left", "bend right, undo"])
    expect(await marks("bend 1 left", line), line).toBe(false);
});

describe("a meditation", () => {
  const dreamt = async (state, seconds) =>
    (await playing(state, `meditate for ${seconds} seconds`)).table.wait(seconds);

  it("draws the nearest deed for each second, and changes nothing", async () => {
    const deeds = ({ said }) => /dreamt of these: (.*)\./.exec(said)[1].split(", ");
    expect(deeds(await dreamt(PLAIN, 1))).toEqual(["bend 1 left"]);
    const long = await dreamt(PLAIN, 9);
    expect(deeds(long)).toEqual(["bend 1 left", "graft cutting at 3", "graft cutting at 2"]);
    const board = await long.table.press(long, "Back to the tree");
    expect([movesOn(board), board.said.includes("dreamt")]).toEqual([0, false]);
    expect((await long.table.type(WIN)).said).toContain("Won in 2 moves (par 2).");
  });

  it("holds up the rest of its line, and everything else but help and quit", async () => {
    const { table, kind } = await playing(PLAIN, "meditate then left", "right");
    expect([kind, (await table.type("start", BEN)).kind]).toEqual(["refused", "refused"]);
    expect((await table.type("help")).said).toContain("How to wake the tree");
    await table.wait(3);
    expect(placeOn(await table.type("map"))).toBe("Mossy Fork");
    expect(await saidAfter(PLAIN, "meditate", "quit")).toContain("The tree sleeps on");
  });

  it("goes on as far as any word that version 2.0 saved, and that the game no longer has", async () => {
    const rest = [{ verb: "go", noun: "left" }, { verb: "swing" }, { verb: "bend", noun: "left" }];
    const meditation = { until: new StillClock().now() + 1000, seconds: 1, player: ANN, rest };
    const table = await openTable({ ...PLAIN, meditation, last: { verb: "talk", noun: "acorn" } });
    await table.parlour.pass(1000);
    const board = await table.type("map");
    expect([placeOn(board), movesOn(board)]).toEqual(["Mossy Fork", 0]);
  });

  it("says so where no deed would reshape the tree", async () => {
    const idle = game({ supple: [], items: { hazel: 7 } });
    expect((await dreamt(idle, 2)).said).toContain("dreamt of nothing");
  });

  it.each([1, 2, 3, 4, 5])("draws several deeds of large tree %d", async (seed) => {
    const { table } = await playing(undefined, `start large seed ${seed}`);
    for (let move = 0; move < 2; move++) await table.type(hinted(await table.type("hint")));
    await table.type("meditate for nine seconds");
    expect((await table.wait(9)).said).toMatch(/^You open your eyes\..*dreamt of these: [^.]+, /s);
  });
});
