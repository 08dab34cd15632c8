import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { pinch } from "../../../src/commands/pinch.js";
import { chart } from "../../../src/games/pinch/chart.js";
import { DAY } from "../../../src/kit/time.js";
import { markdown, spell } from "../../support/english.js";
import { expectWords, Sitting } from "../../support/sitting.js";

const SOLUTION = ["up 3", "down 1", "down 2", "down 4"];

function after(...lines) {
  const sitting = new Sitting(pinch);
  const replies = lines.map((line) => sitting.type(line));
  return { sitting, reply: replies.at(-1) };
}

function expectArray(reply, cells) {
  for (const text of [reply.plain, reply.marked]) {
    expect(text.match(/\[[^\]]*\]/g).at(-1)).toBe(`[${cells.join(", ")}]`);
  }
}

/** Plays to the end at par, on hints from a copy of the game if this one is to stay unhinted. */
function finish(sitting, { hinted }) {
  const adviser = hinted ? sitting : new Sitting(pinch);
  while (!sitting.standing.over) {
    adviser.state = sitting.state;
    sitting.type(adviser.type("hint").plain.match(/(up|down) at \d+/)[0]);
  }
}

describe("a typed board", () => {
  it("opens with its array and par", () => {
    const { reply } = after("start 3 2 0 1");
    expectArray(reply, [3, 2, 0, 1]);
    expectWords(reply, "par 4", "0 moves");
  });

  it("is solved by its buttons, for a win with no points", () => {
    const { sitting } = after("start 3 2 0 1");
    const end = ["▲3", "▼1", "▼2", "▼4"].map((label) => sitting.press(label)).at(-1);
    expectWords(end, "Solved in 4 moves", "exactly on par");
    expect(sitting.results).toEqual([{ player: sitting.state.player, outcome: "won" }]);
    expect(sitting.press("Play again").kind).toBe("started");
  });

  it("compares a longer way with par", () => {
    expectWords(
      after("start 3 2 0 1", "up 1", "down 1", ...SOLUTION).reply,
      "Solved in 6 moves",
      "2 over par",
    );
  });

  it("is over at once, and no win, if it starts flat", () => {
    const { sitting, reply } = after("start 0 0");
    expectWords(reply, "Solved");
    expect([sitting.standing.over, sitting.results]).toEqual([true, []]);
  });

  it.each([0, -1, 5, 99, "9".repeat(30), 2.5])("refuses position %s", (position) => {
    const { sitting, reply } = after("start 3 2 0 1", `up ${position}`);
    expectWords(reply, "position");
    expect([reply.kind, sitting.state.moves]).toEqual(["refused", 0]);
  });

  it("starts even if it cannot be solved, and offers the nearest that can", () => {
    const { sitting, reply } = after("start 1 0 0 0");
    expectWords(reply, "cannot be solved", "1 0 0 -1", "cell 4 changed");
    expectArray(reply, [1, 0, 0, 0]);
    expectArray(sitting.type("up 1"), [3, 1, 0, 0]);
    expectWords(sitting.type("hint"), "cannot be solved", "/pinch start nearest");
    const question = sitting.press("Nearest solvable board");
    expectArray(sitting.type(question.buttons[0].line), [1, 0, 0, -1]);
    expect(sitting.type("start nearest").kind).toBe("refused");
  });

  it("shows the whole of the nearest board, even at the limits", () => {
    const cells = [...Array(23).fill(-1e9), -999_999_999];
    const { sitting, reply } = after(`start ${cells.join(" ")}`);
    expectArray(reply, cells);
    sitting.type("start nearest");
    expectWords(reply, sitting.state.cells.join(" "));
  });
});

describe("undo", () => {
  it("takes back moves and their count, as far as the start", () => {
    const { sitting, reply } = after("start 3 2 0 1", "up 3", "down 1", "undo");
    expectArray(reply, [3, 3, 2, 2]);
    expectWords(sitting.type("undo"), "[3, 2, 0, 1]", "0 moves");
    expectWords(sitting.type("undo"), "nothing to undo");
  });

  it("reaches back 100 moves, so that the state stays small", () => {
    const { sitting, reply } = after("start 1", ...Array(150).fill("up 1"), ...Array(101).fill("undo"));
    expectWords(reply, "only 100 moves");
    expect(sitting.state).toMatchObject({ cells: [101], moves: 50 });
  });
});

describe("restart", () => {
  it("puts the board and its count back, once", () => {
    const { sitting, reply } = after("start 3 2 0 1", "up 1", "up 2", "restart");
    expectArray(reply, [3, 2, 0, 1]);
    expectWords(reply, "0 moves");
    expectWords(sitting.type("restart"), "already at its start");
  });

  it("does not wash out a hint", () => {
    const { sitting } = after("start medium", "hint", "up 1", "restart");
    finish(sitting, { hinted: false });
    expect(sitting.results[0].points).toBe(2);
  });

  it("leaves a daily its moves and hints, out of undo's reach", () => {
    const { sitting, reply } = after("start daily", "hint", "up 1", "up 2", "restart");
    expectArray(reply, sitting.state.start);
    expectWords(reply, "still count", "2 moves", "hinted");
    expectWords(sitting.type("undo"), "nothing to undo");
    finish(sitting, { hinted: false });
    expectWords(sitting.type("show"), "2 over par, with hints");
    expectWords(sitting.type("restart"), "That game is over.");
  });

  it("plays a finished board again, but not for points", () => {
    const { sitting } = after("start hard");
    const { start } = sitting.state;
    finish(sitting, { hinted: false });
    expectArray(sitting.type("restart"), start);
    finish(sitting, { hinted: false });
    expect(sitting.results).toEqual([{ player: sitting.state.player, outcome: "won" }]);
    expect(sitting.type("show").plain).not.toContain("point");
  });
});

describe("with no board in play", () => {
  it.each(["up 1", "undo", "hint", "quit"])("%s says how to start", (line) => {
    for (const before of [[], ["start easy", "quit"], ["start 2", "down 1"]]) {
      const { reply } = after(...before, line);
      expect(reply.kind).toBe("refused");
      expectWords(reply, "/pinch start easy");
      expect(reply.plain).toMatch(
        before.length > 0 ? /^That game is over\./ : /^No game of Pinch is going here\./,
      );
    }
  });

  it("a board that was quit records nothing, and can still be shown", () => {
    const { sitting, reply } = after("start 3 2 0 1", "quit", "show");
    expectWords(reply, "unfinished");
    expect(sitting.results).toEqual([]);
  });
});

describe("a generated board", () => {
  it.each(Object.entries({ easy: 2, medium: 4, hard: 8 }))("%s earns %i points", (level, points) => {
    const [alone, helped] = [false, true].map((hinted) => {
      const { sitting } = after(`start ${level}`);
      finish(sitting, { hinted });
      const said = sitting.type("show").marked.match(/^-# \+(\d+) points?$/m)?.[1];
      expect(said).toBe(String(points / (hinted ? 2 : 1)));
      return sitting.results[0];
    });
    expect(alone).toMatchObject({ points, best: { value: 0 } });
    expect([helped.points, helped.best]).toEqual([points / 2, undefined]);
  });

  it("gives hints privately", () => {
    expect(after("start easy", "hint").reply.kind).toBe("aside");
  });
});

describe("the daily", () => {
  const midnight = Date.UTC(2026, 2, 14);
  function daily(context) {
    const sitting = new Sitting(pinch);
    sitting.type("start daily", context);
    return sitting;
  }

  it("is the same for everyone until UTC midnight", () => {
    const { cells } = daily({ now: midnight }).state;
    expect(daily({ now: midnight + DAY - 1, seed: 2, player: "2" }).state.cells).toEqual(cells);
    expect(daily({ now: midnight + DAY }).state.cells).not.toEqual(cells);
    expect(daily({ now: midnight }).standing).toMatchObject({ daily: midnight / DAY, private: true });
  });

  it("is scored with its undone and restarted moves, and has no points of its own", () => {
    const { sitting } = after("start daily", "up 1", "undo", "up 2", "up 2", "restart");
    finish(sitting, { hinted: false });
    expect(pinch.game.score(sitting.state)).toEqual({ solved: true, hinted: false, overPar: 3 });
    expect(spell(pinch.game.boast(sitting.state))).toContain("3 over par");
    expect(sitting.results).toEqual([
      { player: sitting.state.player, outcome: "won", best: { id: "overPar", value: 3 } },
    ]);
  });

  it("leaves a practice copy without hints, which another day's does not", () => {
    const [real, other] = [midnight, midnight - DAY].map((now) => daily({ now }).state);
    const practice = { ...real };
    const hint = (liveAnywhere) =>
      pinch.game.step(practice, { kind: "hint" }, { liveAnywhere, unplayedDays: [] });
    expect(hint([other, real, practice]).kind).toBe("refused");
    expect(hint([other, practice]).kind).toBe("aside");
  });

  it("does not stop hints on a dealt board that is like it by chance, however often that is replayed", () => {
    const sitting = daily({ now: midnight });
    const { day, ...board } = sitting.state;
    const context = { unplayedDays: [day] };
    sitting.state = { ...board, level: "medium" };
    for (let round = 0; round < 3; round++) {
      expect(sitting.type("hint", context).plain).toContain("from flat");
      for (const line of ["quit", "restart"]) sitting.type(line);
    }
    sitting.type(`start ${board.start.join(" ")}`);
    expect(sitting.type("hint", context).plain).toContain("too close to the daily");
  });

  it("is not solved when given up", () => {
    const { sitting } = after("start daily", "hint", "quit");
    expect(pinch.game.score(sitting.state)).toMatchObject({ solved: false, hinted: true });
  });

  it.each([false, true])("is shared without its cells or moves (hinted: %s)", (hinted) => {
    const sitting = daily({ now: midnight });
    finish(sitting, { hinted });
    const boast = markdown(pinch.game.boast(sitting.state));
    for (const shown of [spell(pinch.game.boast(sitting.state)), sitting.type("show").plain]) {
      expect(shown).toMatch(/^Pinch · daily 2026-03-14/);
    }
    expect(boast).not.toMatch(/[[▲▼]/);
    expect(boast.includes("with hints")).toBe(hinted);
  });
});

describe("the chart", () => {
  it("hangs negatives below the positions", () => {
    expect(markdown(chart([2, 0, -1]))).toBe("🟩⬛⬛\n🟩⬛⬛\n1️⃣2️⃣3️⃣\n⬛⬛🟥");
    expect(spell(chart([1, 0, -1]))).toBe("███\n 1   2   3\n        ▒▒▒");
  });

  it("scales large values, and still shows the smallest", () => {
    expect(markdown(chart([1000, 1]))).toBe(
      "🟩⬛\n🟩⬛\n🟩⬛\n🟩⬛\n🟩🟩\n1️⃣2️⃣\n-# Scale: a block stands for 200 or less.",
    );
  });

  it("turns on its side past ten cells, narrow enough for a phone", () => {
    const rows = spell(chart([1e9, -1e9, ...Array(22).fill(0)])).split("\n");
    expect(rows.slice(0, 2)).toEqual([" 1      │█████  1000000000", " 2 ▒▒▒▒▒│      -1000000000"]);
  });
});

it("any game fits a message, shows its array last, and survives saving", () => {
  const cell = fc.oneof(fc.integer({ min: -9, max: 9 }), fc.constantFrom(1e9, -1e9));
  const move = fc.tuple(fc.constantFrom("up", "down"), fc.nat(25)).map((words) => words.join(" "));
  return fc.assert(
    fc.property(
      fc.array(cell, { minLength: 1, maxLength: 24, size: "max" }),
      fc.array(
        fc.oneof(move, move, fc.constantFrom("undo", "hint", "show", "quit", "restart", "start nearest")),
      ),
      (cells, lines) => {
        const sitting = new Sitting(pinch);
        for (const line of [`start ${cells.join(" ")}`, ...lines]) {
          const reply = sitting.type(line);
          if (reply.kind !== "refused") expectArray(reply, sitting.state.cells);
        }
      },
    ),
    {
      numRuns: 200,
      examples: [
        [Array(24).fill(-1e9), ["down 2"]],
        [[7, ...Array(9).fill(-1)], []],
      ],
    },
  );
});
