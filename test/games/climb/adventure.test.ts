import { describe, expect, it } from "vitest";
import { DAY } from "../../../src/kit/time.js";
import { openTable, playing, saidAfter } from "../../support/climb/table.js";
import { ANN, BEN, CAT, inlineWorkers } from "../../support/parlour.js";

describe("starting", () => {
  it("tells a newcomer the goal, the par and what to type", async () => {
    const { said } = await playing(undefined, "start");
    for (const words of ["golden bud", "canopy", "par 2", "`/climb take hazel`"])
      expect(said).toContain(words);
  });

  it("starts a game for a move, and plays it", async () => {
    expect(await saidAfter(undefined, "left")).toMatch(/lesson 1.* · level 1\n.*par \d/s);
    expect(await saidAfter(undefined, "start large seed 3 then right")).toMatch(
      /large, seed 3.* · level 1\n/s,
    );
  });

  it.each(["quit", "undo", "hint", "show", "don't cut it"])("starts none for %j", async (line) => {
    const { kind, said, table } = await playing(undefined, line);
    expect([kind, (await table.board()).kind]).toEqual(["refused", "refused"]);
    expect(said).toBe("No game of The Sleeping Tree is going here. Start one with `/climb start`.");
    expect(await saidAfter(undefined, "start", "quit", line)).toMatch(
      line === "show" ? /sleeps on/ : /^That game is over\./,
    );
  });

  it.each(["look", "map", "x tree", "score"])("shows a finished game for %j", async (line) => {
    const { kind, said } = await playing(undefined, "start", "quit", line);
    expect([kind, said]).toEqual(["shown", expect.stringContaining("The tree sleeps on")]);
  });

  it.each(["start over", "restart", "new game", "play again", "begin large", "classic"])(
    "asks before %j throws moves away",
    async (line) => {
      const { kind, table } = await playing(undefined, "start small seed 8, right", line);
      expect([kind, (await table.type("show", BEN)).said]).toEqual([
        "aside",
        expect.stringContaining("· level 1"),
      ]);
      expect((await table.type("yes")).kind).toBe("started");
      expect((await playing(undefined, "start small seed 8", line)).kind).toBe("started");
    },
  );

  it("restarts on the same tree, and keeps the size for a new game", async () => {
    const after = (...lines) => saidAfter(undefined, "start small seed 8, right", ...lines);
    const fresh = await saidAfter(undefined, "start small seed 8");
    expect(await after("start over", "yes")).toBe(fresh);
    expect(await after("quit", "restart")).toBe(fresh);
    expect(await after("new game", "yes")).toMatch(/^The Sleeping Tree · lesson 1 of 3\n.*0 moves/s);
    const question = await playing(undefined, "start small seed 8, right", "start medium");
    expect((await question.table.press(question, "Yes, end it")).said).toMatch(
      /^The Sleeping Tree · medium\n.*0 moves/s,
    );
    expect(await saidAfter(undefined, "start classic", "quit", "restart")).toContain(
      "Welcome to Binary Tree World.",
    );
    const classic = await playing(undefined, "start classic", "left", "restart");
    expect((await classic.table.press(classic, "Yes, end it")).said).toContain("You are at the root");
  });

  it("titles a daily as the other games do", async () => {
    expect(await saidAfter(undefined, "start daily now")).toMatch(
      /^The Sleeping Tree · The Moth in the Shade · daily 2030-01-15\n/,
    );
  });

  it("grows one daily tree for everyone by one job, and each plays it alone", async () => {
    const jobs = [];
    const run = (purpose, task) => jobs.push(task) && inlineWorkers.run(purpose, task);
    const table = await openTable(undefined, { workers: { ...inlineWorkers, run } });
    const ann = await table.type("start daily now");
    await table.parlour.pass(DAY / 2 - 1);
    const ben = await table.type("start daily now", BEN);
    expect(jobs).toEqual([jobs[0], jobs[0]]);
    expect(ben).toMatchObject({ said: ann.said, private: true, kind: "started", of: { seats: [BEN] } });
    expect((await table.press(ben, "Left", ANN)).board).toBe(false);
    await table.parlour.pass(1);
    const mapOn = ({ said }) => said.match(/^\d\|.*$/gm);
    expect(mapOn(await table.type("start daily now", CAT))).not.toEqual(mapOn(ann));
  });
});

describe("the first hint", () => {
  it("says that it is noted, and still ends with its command", async () => {
    const { said, table } = await playing(undefined, "start small seed 8", "hint");
    expect(said).toMatch(/^Hints are noted.*\n.*`[\w ,]+`$/);
    expect((await table.type("hint")).said).not.toContain("noted");
  });
});
