import { describe, expect, it } from "vitest";
import { Harness } from "../../../bench/climb/harness.js";
import { followHints } from "../../../bench/climb/players.js";
import { climb } from "../../../src/commands/climb.js";
import { FORKS } from "../../../src/games/climb/prose/places.js";
import { saveDeed } from "../../../src/games/climb/puzzle/deeds.js";
import { shortestWin } from "../../../src/games/climb/puzzle/solver.js";
import { sprigAt } from "../../../src/games/climb/puzzle/world.js";
import { fork, leaf } from "../../../src/games/climb/zipper.js";
import { inWords } from "../../../src/kit/in-words.js";
import { DAY } from "../../../src/kit/time.js";
import { labelOf, markdown, spell } from "../../support/english.js";
import { playing } from "./playing.js";

/**
 * A game on this tree, with the bud at 8 and the canopy at 5 unless `more` moves them.
 *
 *       4 5
 *     2  3   7 8
 *      1      6
 *         0
 */
function game(more, origin = { kind: "chance", seed: 77 }) {
  const world = {
    tree: fork(0, fork(1, leaf(2), fork(3, leaf(4), leaf(5))), fork(6, leaf(7), leaf(8))),
    scenery: ["root", ...FORKS.slice(0, 8)],
    buds: [8],
    canopy: [5],
    supple: [1],
    notches: [3, 6],
    cracked: [],
    items: { hazel: "pack" },
    homes: {},
    ideas: [],
    ...more,
  };
  const solution = shortestWin(world).map(saveDeed);
  const fresh = { moves: [], at: 0, players: [], hints: 0, undone: 0 };
  return { mode: "shaping", size: "medium", origin, world, solution, par: solution.length, ...fresh };
}

/** Its sites are fork 1, notch 2 beneath the canopy, and notch 3 beneath the bud. */
const PLAIN = game({});
const WIN = "go to 3, graft, go to 1, bend left";
/** Cracked limb 1 bears the bud, and notch 2 is a tip. */
const LIMB = game({
  buds: [2],
  canopy: [8],
  supple: [],
  cracked: [1],
  notches: [7],
  items: { shears: "pack" },
});

const viewOf = ({ harness }) => climb.game.view(harness.state);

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

describe("the ending", () => {
  it("differs from tree to tree, in its story and its verdict", () => {
    const endings = [1, 2, 3, 4, 5].map((seed) => playing(game({}, { kind: "chance", seed }), WIN).said);
    for (const part of [/The tree wakes\n\n(.*)/, /\(par 2\)\. (.*)/])
      expect(new Set(endings.map((said) => part.exec(said)[1])).size).toBe(5);
    expect(playing(game({ ideas: ["bend", "owl"] }), WIN).said).toContain("goes to bed");
  });

  it("suggests a new tree, and a large one after a medium win", () => {
    const offered = playing(PLAIN, WIN).buttons.filter(({ suggested }) => suggested);
    expect(offered.slice(0, 2).map((each) => [labelOf(each), each.line])).toEqual([
      ["A new medium tree", "start medium"],
      ["A bigger tree", "start large"],
    ]);
  });

  it.each([WIN, "quit"])("replays a shortest win by its buttons, after %j", (ending) => {
    const { harness, buttons } = playing(PLAIN, ending);
    const over = harness.state;
    const pages = [];
    let next = buttons.find((each) => labelOf(each) === "Replay a shortest win");
    while (next) {
      const page = harness.type(next.line);
      pages.push(spell(page.text));
      next = page.buttons.flat().find((each) => labelOf(each) === "Next");
    }
    expect(pages).toEqual([
      expect.stringMatching(/as it began.*Bud at level 2, canopy at 3/s),
      expect.stringContaining("move 1 of 2"),
      expect.stringMatching(/move 2 of 2.*Bud at level 3, canopy at 2/s),
    ]);
    expect(harness.state).toEqual(over);
  });

  it("replays nothing of a game that is still going", () => {
    for (const line of ["replay", "replay 1 of 77"]) expect(playing(PLAIN, line).kind).toBe("refused");
  });

  it("counts undone deeds toward a best, which a hint or a chosen seed forfeits", () => {
    const resultOf = (...lines) => climb.game.results(playing(...lines).harness.state)[0];
    expect(resultOf(PLAIN, "left, bend left, undo", WIN)).toMatchObject({
      points: 2,
      best: { id: "deedsOverPar", value: 1 },
    });
    expect(resultOf(PLAIN, "hint", WIN)).toEqual({ player: "1", outcome: "won", points: 2 });
    expect(resultOf(game({}, { kind: "chosen", seed: 1 }), WIN)).toEqual({ player: "1", outcome: "won" });
  });
});

describe("the daily", () => {
  it.each([
    ["Thursday", 0, "The Owl on Top", "The owl (level"],
    ["Friday", 1, "The Cracked Limb", "cracked limb"],
    ["Saturday", 2, "The Moth in the Shade", "The moth (level"],
    ["Sunday", 3, "Twin Buds", "two buds"],
    ["Monday", 4, "The Level Crossing", "The squirrel (level"],
    ["Tuesday", 5, "The Shut Blossom", "The blossom (level"],
    ["Wednesday", 6, "The Heavy Side", "The bear cub leaves"],
  ])("has a twist on %s, and hints that win in par", (_, day, name, sign) => {
    const harness = new Harness();
    harness.now = (day + 7 * 3000) * DAY;
    expect(spell(harness.type("start daily").say)).toContain(` · ${name} · par `);
    expect(spell(climb.game.view(harness.state).text)).toContain(sign);
    expect(followHints(harness)).toContain(`Won in ${harness.state.par} moves`);
  });

  it("shares its deeds as emoji, the same wherever they were done", () => {
    const daily = { ...game({ items: { hazel: 7 } }, { kind: "daily", day: 0, player: "1" }), theme: "owl" };
    const boast = (...lines) => climb.game.boast(playing(daily, "take hazel", ...lines).harness.state);
    expect(markdown(boast(WIN))).toBe(
      "🌞 **The Sleeping Tree** · daily 1970-01-01 · The Owl on Top\nWon in 3 moves (par 3).\n🎒🌱🌀",
    );
    expect(spell(inWords(boast(WIN)))).toMatch(/\ntake, graft, bend$/);
    expect(boast("go to 2, graft", "quit")).toEqual(boast("go to 3, graft", "quit"));
  });
});
