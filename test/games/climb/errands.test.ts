import { describe, expect, it } from "vitest";
import { climb } from "../../../src/commands/climb.js";
import { ERRAND_WORLDS, errandGame } from "../../support/climb/errands.js";
import { Harness } from "../../support/climb/harness.js";
import { followHints } from "../../support/climb/players.js";
import { ACTIONS, scene } from "../../support/climb/scenes.js";
import { labelOf, spell } from "../../support/english.js";
import { playing } from "./playing.js";

const at = (action, ...lines) => playing(ACTIONS[action][0], ...lines);

describe("a saved game of the first edition", () => {
  it.each(ERRAND_WORLDS)("%s is won by its buttons in its own par, with each climb a move", (name) => {
    const { par } = errandGame(name);
    const harness = new Harness(errandGame(name));
    let board = harness.type("look");
    for (let moves = 0; moves < par; moves++) {
      const [, line] = /`([^`]+)`$/.exec(spell(harness.type("hint").text));
      expect(board.buttons.flat().filter((each) => each.line === line && !each.disabled)).toHaveLength(1);
      board = harness.type(line);
    }
    expect(spell(board.text)).toContain(`Won in ${par} moves (par ${par})`);
  });

  it("keeps its own help, has nothing to bend, and is followed by a game of today's edition", () => {
    expect(at("left", "help").said).toContain("maps a new place each second, for one move");
    expect(at("left", "bend left").said).toContain("Nothing in this tree is supple enough");
    expect(at("left", "quit", "start").harness.state.mode).toBe("shaping");
  });
});

describe("the tree", () => {
  const grafting = (notch) =>
    scene({ notches: [notch], things: { bud: "LLR", rowan: undefined } }, ["hazel"]);

  it("lifts only what is above a graft", () => {
    expect(playing(grafting("LLR"), "right, graft").said).toContain("Bud at level 4, canopy at 4");
    expect(playing(grafting("LL"), "graft").said).toContain("Bud at level 4, canopy at 5");
    expect(playing(grafting("LLL"), "left, graft").said).toContain("Bud at level 3, canopy at 5");
  });

  it("says at once that a graft was wasted, and how far to undo", () => {
    const { said, buttons, harness } = playing(grafting("LL"), "graft", "down");
    expect(said).toContain("`/climb undo 2`");
    expect(buttons.map(({ line }) => line)).toContain("undo 2");
    expect(spell(harness.type("hint").text)).toMatch(/`undo \d+`$/);
  });

  it("holds out no hope after a graft that leaves the last cutting in the blossom", () => {
    const things = { bud: "LLR", blossom: "RL", willow: "blossom", rowan: undefined };
    const { said, buttons } = playing(scene({ notches: ["LLR"], things }, ["hazel"]), "right, graft");
    expect(said).toMatch(/shut in the blossom.*Too few cuttings/s);
    expect(said).not.toContain("One more");
    expect(buttons.filter(({ suggested }) => suggested).map(({ line }) => line)).toEqual(["undo"]);
  });

  it("sends nobody on an errand once the game is spoilt", () => {
    const spoilt = scene(
      { notches: ["LL"], things: { bud: "LLR", shears: "L", brambles: "R", rowan: undefined } },
      ["hazel"],
    );
    const offered = (...lines) => {
      const { buttons, harness } = playing(spoilt, ...lines);
      return [...buttons.map(({ line }) => line), ...climb.suggest("", harness.state)];
    };
    expect(offered("look").filter((line) => line === "go to shears")).toHaveLength(2);
    expect(offered("graft")).not.toContain("go to shears");
  });

  it.each(["left", "sneak past the bear", "get past the cub", "feed the bear"])(
    "tells a player with no honey, who tries %j, that the way may not be needed",
    (line) => {
      const { kind, said } = playing(scene({ things: { bear: "LL" }, bars: { bear: "left" } }), line);
      expect([kind, said]).toEqual([
        "refused",
        expect.stringContaining("Not every obstacle has to be passed."),
      ]);
    },
  );

  it("says so when it can only follow a clue", () => {
    expect(at("left", "go to canopy").said).toContain("so you follow deep shade for one step");
  });

  it("gives a thing the same mark on every map", () => {
    const wood = scene({
      things: { squirrel: "", hazel: "squirrel", shears: "L", owl: "LR", willow: "owl" },
    });
    expect(playing(wood, "map").said).toMatch(/`S` shears.*`Q` squirrel/);
    expect(playing(wood, "down, right, down, map").said).toMatch(/`U` owl.*`Q` squirrel/);
  });

  it("drops what hangs on a pruned limb to the root", () => {
    expect(at("cut-limb", "right").kind).toBe("refused");
    expect(at("cut-limb", "cut limb, right").said).toContain("The Stump");
    expect(at("cut-limb", "cut limb, go to root").said).toContain("A hazel cutting lies here");
  });

  it("changes the owl's riddle after a wrong answer", () => {
    const { said, harness } = at("answer", "answer 4");
    expect(said).toContain("How many levels");
    expect(spell(harness.type("2").text)).toContain("Correct");
  });

  it("will not graft a wilted cutting before its soak", () => {
    const wilted = scene({ things: { pool: "LL" }, notches: ["LL"], wilted: "hazel" }, ["hazel"]);
    expect(playing(wilted, "graft").said).toContain("wilted");
    expect(playing(wilted, "soak it", "graft").kind).toBe("moved");
  });

  it("walks to what has been seen, follows a clue one step, and gives nothing else away", () => {
    expect(at("left", "down, down, go to shears").harness.state.moves).toMatch(/ddll$/);
    expect(at("left", "follow the shade").harness.state.moves).toMatch(/lll$/);
    expect(at("left", "go to bud").kind).toBe("refused");
  });

  it('walks past a thing of a like kind to the one that was named, which is then "it"', () => {
    const wood = scene({ notches: ["L"], things: { hollow: "LR", hazel: "hollow" } }, ["lantern"]);
    expect(
      playing(wood, "down, right, down, left", "go to hollow and search it").harness.state.moves,
    ).toMatch(/drh$/);
  });

  it("draws what has been seen, upright", () => {
    const map = ["5 ~~~~~~~", "4", "3 ? ?", "2 \\@/ ?", "1  \\_+/ ?", "0    \\_+/"];
    expect(at("left", "map").said).toContain(map.join("\n"));
  });
});

describe("a meditation", () => {
  it("reveals a place for each second, for one move", () => {
    const after = (seconds) => {
      const { harness } = at("left", `meditate for ${seconds} seconds`);
      harness.wait();
      return [harness.now, harness.state.seen.length, harness.state.moves.at(-1)];
    };
    expect([after(1), after(4)]).toEqual([
      [1000, 4, "m"],
      [4000, 7, "m"],
    ]);
  });

  it("holds up the rest of its line, and everything else but quit", () => {
    const { harness, kind } = at("left", "meditate then left", "right");
    expect(kind).toBe("refused");
    harness.wait();
    expect(harness.state.moves).toMatch(/ml$/);
    expect(at("left", "meditate", "quit").harness.state.ending).toBe("quit");
  });

  it("does not hold up a daily", () => {
    const { harness } = at("left", "meditate");
    expect(harness.type("start", { player: "2" }).kind).toBe("refused");
    expect(harness.type("start daily", { player: "2" }).kind).toBe("started");
  });

  it("is refused when the whole tree is mapped", () => {
    const { harness } = at("left", "meditate for nine seconds");
    harness.wait();
    const { kind, text } = harness.type("meditate");
    expect([kind, spell(text)]).toEqual(["refused", expect.stringContaining("nothing left to sense")]);
  });
});

describe("the count of moves", () => {
  it.each(["look", "map", "x moss", "inventory", "hint", "help", "flibber", "take owl", "sing"])(
    "leaves out %j",
    (line) => {
      expect(at("left", line).harness.state.moves).toBe(ACTIONS.left[0].moves);
    },
  );

  it("goes back with an undo, which only the players may ask for", () => {
    const { harness } = at("left", "left, left");
    expect(harness.type("undo", { mayControl: false }).kind).toBe("refused");
    expect(harness.type("left then quit", { mayControl: false }).kind).toBe("refused");
    harness.type("undo 2");
    expect(harness.state).toMatchObject({ moves: ACTIONS.left[0].moves, undone: 2 });
  });
});

describe("the ending", () => {
  const CHOSEN = { kind: "chosen", seed: 1 };
  const DAILY = { kind: "daily", day: 0, player: "1" };

  function won(origin = { kind: "chance", seed: 1 }) {
    const harness = new Harness({ ...errandGame("small 1"), origin });
    harness.type("left", { player: "2" });
    harness.type("undo");
    return { said: followHints(harness), state: harness.state };
  }

  it("gives moves against par, who took part, and the whole tree", () => {
    const { said, state } = won();
    expect(said).toContain(
      `Won in ${state.par} moves (par ${state.par}), with ${state.par} hints and 1 move taken back.`,
    );
    expect(said).toContain("Woken by 2 and 1.");
    expect(
      said
        .split("\n")
        .filter((line) => /^\d /.test(line))
        .join(),
    ).toMatch(/^[^?]*\*[^?]*$/);
    const [[again]] = climb.game.view(state).buttons;
    expect([labelOf(again), again.suggested]).toEqual(["Play again", true]);
  });

  it("scores everyone, but not for a chosen seed, and keeps no best after a hint", () => {
    const { state } = won();
    expect(climb.game.results(state)).toEqual(
      ["2", "1"].map((player) => ({ player, outcome: "won", points: 1 })),
    );
    expect(climb.game.results({ ...state, hints: 0 })[0].best.value).toBe(1);
    expect(climb.game.results(won(CHOSEN).state)[0]).toEqual({ player: "2", outcome: "won" });
    expect(climb.game.results(at("left", "quit").harness.state)).toEqual([]);
  });

  it("scores a daily by its hints and undone moves, and gives it no points of its own", () => {
    const { state } = won(DAILY);
    expect(climb.game.score(state)).toEqual({ solved: true, hinted: true, overPar: 1 });
    expect(climb.game.score({ ...state, ending: "quit", hints: 0 })).toMatchObject({
      solved: false,
      hinted: false,
    });
    expect(climb.game.results(state)[0]).toEqual({ player: "2", outcome: "won" });
  });

  it("shows the points of a win that earns them, unless it is a daily", () => {
    expect(won().said).toContain("\n+1 point\n");
    expect(won(CHOSEN).said + won(DAILY).said).not.toContain("point");
  });

  it.each([
    [0, "Not a step wasted"],
    [0.1, "A squirrel"],
    [0.45, "a detour or two"],
    [1, "A gardener's pace"],
    [2, "scenic route"],
  ])("praises a win that is over par by %d of it with %j", (excess, praise) => {
    const { state } = won();
    const undone = Math.floor(state.par * excess);
    expect(spell(climb.game.view({ ...state, undone }).text)).toContain(praise);
  });

  it("boasts of a daily with its hints marked", () => {
    expect(spell(climb.game.boast(won(DAILY).state))).toMatch(
      /^The Sleeping Tree · daily 1970-01-01\nWon in .*hints/,
    );
  });
});
