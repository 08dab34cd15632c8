import { describe, expect, it } from "vitest";
import { DAY } from "../../../src/kit/time.js";
import { openTable, playing, saidAfter } from "../../support/climb/table.js";
import { ANN, BEN } from "../../support/parlour.js";
import { game, PLAIN } from "./small-tree.js";

const begun = async (line, wins) => (await (await openTable(undefined, { wins })).type(line)).said;

describe("a newcomer", () => {
  it("is taught each kind of deed by three lessons, pressing only their buttons", async () => {
    const steps = [
      ["lesson 1 of 3", "Take hazel"],
      ["A graft lifts all", "Graft cutting at 2"],
      ["Won in 2 moves (par 2).", "Next lesson"],
      ["the side that you name rises", "Bend 1 right"],
      ["Sink the canopy.", "Bend 2 left"],
      ["Won in 2 moves (par 2).", "Next lesson"],
      ["The bud is on a cracked limb", "Take shears"],
      ["A cut takes off the whole limb", "Cut limb at 1"],
      ["Graft the limb into a notch.", "Graft limb at 2"],
      ["Won in 3 moves (par 3).", "Next tree"],
    ];
    const table = await openTable();
    let board = await table.type("start");
    for (const [words, label] of steps) {
      expect(board.said).toContain(words);
      board = await table.press(board, label);
    }
    expect(board.said).toMatch(/^The Sleeping Tree · small\n.*The squirrel gives/s);
    expect(await table.ask("stats")).toMatch(/^(?=.*3 won)(?=.*3 points)(?!.*fewest)/s);
  });

  it("is shown how to take back a graft at the wrong notch", async () => {
    expect(await saidAfter(undefined, "start", "take hazel, graft at 1")).toContain("`/climb undo`");
  });

  it.each(["start", "start small", "lesson"])("gets the next lesson by %j", async (line) => {
    for (const wins of [0, 1, 2]) expect(await begun(line, wins)).toContain(`lesson ${wins + 1} of 3`);
  });

  it("is pointed to the lessons from any other tree, until they are done", async () => {
    expect(await begun("start large", 2)).toContain("`/climb lesson`");
    expect(await begun("start large", 3)).not.toContain("lesson");
  });

  it.each([
    [4, 4],
    [5, 5],
  ])("gets, after %d wins, a medium tree of par %d at most, whose seed grows it again", async (wins, par) => {
    const table = await openTable(undefined, { wins });
    const belowTitle = ({ said }) => said.slice(said.indexOf("\n"));
    for (let tree = 0; tree < 3; tree++) {
      const board = await table.type("start");
      expect(Number(/ · medium\n.* · par (\d+)/s.exec(board.said)[1])).toBeLessThanOrEqual(par);
      expect(belowTitle(await table.press(await table.type("quit"), "Same tree"))).toBe(belowTitle(board));
      await table.type("quit");
    }
  });
});

describe("a lesson", () => {
  it("can be played again and restarted, for no points", async () => {
    const table = await openTable(undefined, { wins: 9 });
    expect((await table.type("lesson")).said).toContain("lesson 1 of 3");
    for (const line of ["lesson 3", "quit"]) await table.type(line);
    expect((await table.type("restart")).said).toContain("lesson 3 of 3");
    expect((await table.followHints()).said).not.toContain("point");
  });

  it("does not coach a different tree that an earlier release saved with its seed", async () => {
    const saved = { ...game({}, { kind: "chance", seed: 0 }), size: "small" };
    expect(await saidAfter(saved, "left")).not.toContain("A graft lifts");
  });
});

describe("a newcomer who opens the daily", () => {
  it("is offered the lesson, and still has their attempt after it", async () => {
    const offer = await playing(undefined, "start daily");
    const { table } = offer;
    expect(offer).toMatchObject({ private: true, labels: ["Lesson first", "Play the daily"] });
    expect((await table.board()).kind).toBe("refused");
    expect((await table.press(offer, "Lesson first")).said).toContain("lesson 1 of 3");
    await table.followHints();
    const daily = await table.press(offer, "Play the daily");
    expect(daily.said).toContain("daily 2030-01-15");
    expect(daily.said).not.toContain("Practice");
  });

  it("is not asked again once the attempt has begun, and nor is someone who has done the lessons", async () => {
    expect((await playing(undefined, "start daily now", "left", "start daily")).board).toBe(true);
    expect(await begun("start daily", 3)).toContain("daily 2030-01-15");
  });

  it("gets the date that they asked for, and never a future one", async () => {
    const offer = await playing(undefined, "start daily");
    await offer.table.parlour.pass(DAY);
    expect((await offer.table.press(offer, "Play the daily")).said).toContain("daily 2030-01-15");
    expect((await offer.table.type("start daily now 2030-02-01")).kind).toBe("refused");
  });

  it("is offered the rules where a lesson would replace the channel's game", async () => {
    const { table } = await playing(PLAIN, "left");
    const offer = await table.type("start daily", BEN);
    expect(offer.labels).toEqual(["Rules", "Play the daily"]);
    expect((await table.press(offer, "Rules", BEN)).said).toContain("How to wake the tree");
  });
});

it("tells someone who joins a game under way, once", async () => {
  const { table, said } = await playing(PLAIN, "left");
  expect(said).not.toContain("joins");
  expect((await table.type("down", BEN)).said).toContain(`${BEN} joins a game that is under way.`);
  for (const player of [BEN, ANN]) expect((await table.type("left", player)).said).not.toContain("joins");
});
