import { describe, expect, it } from "vitest";
import { playing } from "../../support/climb/table.js";
import { ANN, BEN } from "../../support/parlour.js";

const classic = (...lines) => playing(undefined, "start classic", ...lines);

describe("Binary Tree World", () => {
  it.each([
    [
      [],
      "Welcome to Binary Tree World.\nYou are at the root of an ancient binary tree.\n\nYou see a binary node.",
    ],
    [["left"], "You see a binary node."],
    [["climb left", "go right"], "You see a leaf."],
    [["left", "left", "left"], "You cannot climb any further.\n\nYou see a leaf."],
    [
      ["climb down"],
      "You are already at the root.\nYou cannot climb down any further.\n\nYou see a binary node.",
    ],
    [["meditate for three seconds"], "You close your eyes and focus on your surroundings."],
  ])("answers %j in its exact words, on both front ends", async (lines, words) => {
    const { says, said } = await classic(...lines);
    expect(said).toBe(words);
    expect(says).toBe(words);
  });

  it.each(["LEFT", " go\u00a0 Left! ", "`climb left`", "“left”", "le\u200bft.", "ｌｅｆｔ"])(
    "takes %j for left",
    async (line) => {
      expect((await classic(line, "quit")).said).toContain("B\n|\n+- @ <--you");
    },
  );

  it.each([
    "dance",
    "left left",
    "take shears",
    "meditate for ten seconds",
    "meditate for 2.5 seconds",
    "meditate for 0 seconds",
  ])("does not understand %j", async (line) => {
    const { kind, said } = await classic(line);
    expect(kind).toBe("refused");
    expect(said).toMatch(/^I'm sorry, I do not understand\.\n.+\nYou see a binary node\.$/);
  });

  it("says what it would have understood", async () => {
    expect((await classic("dance")).said).toMatch(/`dance`.*`left`, `right`, `down`, `meditate`.*`quit`/);
    expect((await classic("help")).said.match(/understand/g)).toHaveLength(1);
  });

  it("waits out a meditation, and takes only quit meanwhile", async () => {
    const { table } = await classic("meditate for ０３ seconds");
    table.parlour.clock.advance(2999);
    for (const line of ["left", "show", "start", "dance"])
      expect((await table.type(line)).said).toContain("You are meditating");
    expect((await table.wait(0.001)).said).toBe("You open your eyes.\n\nYou see a binary node.");
    const { parlour } = (await classic("meditate for nine seconds", "quit")).table;
    await parlour.pass(10_000);
    expect(parlour.announced).toEqual([]);
  });

  it("draws the tree on quitting", async () => {
    const drawing = [
      "B",
      "|",
      "+- B",
      "|  |",
      "|  +- L",
      "|  |",
      "|  `- @ <--you",
      "|",
      "`- B",
      "   |",
      "   +- L",
      "   |",
      "   `- L",
    ];
    expect((await classic("left", "right", "quit")).said).toBe(
      `Okay.\nYou ended the game over here:\n\n${drawing.join("\n")}\nGoodbye.`,
    );
    expect((await classic("right", "quit")).said).toContain("`- @ <--you\n   |\n   +- L");
  });

  it("lets only its players quit, and records nothing", async () => {
    const { table } = await classic("left");
    expect((await table.type("quit", BEN)).kind).toBe("refused");
    expect((await table.type("quit")).said).toContain("Goodbye.");
    expect(await table.ask("stats")).not.toMatch(/[1-9] (won|lost)/);
  });

  it("gives way to the adventure", async () => {
    expect((await classic("start small")).said).toContain("The Sleeping Tree · lesson 1");
    const { said, table } = await classic("quit", "left");
    expect(said).toMatch(/The Sleeping Tree.* · level 1\n/s);
    expect((await table.type("quit")).said).toContain(`Climbed by ${ANN}.`);
  });
});
