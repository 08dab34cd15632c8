import { describe, expect, it } from "vitest";
import { climb } from "../../../src/commands/climb.js";
import { Harness } from "../../support/climb/harness.js";
import { markdown, spell } from "../../support/english.js";

function classic(...lines) {
  const harness = new Harness();
  const replies = ["start classic", ...lines].map((line) => harness.type(line));
  return { harness, reply: replies.at(-1), said: spell(replies.at(-1).text) };
}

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
  ])("answers %j in its exact words, on both front ends", (lines, words) => {
    const { reply, said } = classic(...lines);
    expect(said).toBe(words);
    expect(markdown(reply.text)).toBe(words);
  });

  it.each(["LEFT", " go\u00a0 Left! ", "`climb left`", "“left”", "le\u200bft.", "ｌｅｆｔ"])(
    "takes %j for left",
    (line) => {
      expect(classic(line).harness.state.path).toBe("L");
    },
  );

  it.each([
    "dance",
    "left left",
    "take shears",
    "meditate for ten seconds",
    "meditate for 2.5 seconds",
    "meditate for 0 seconds",
  ])("does not understand %j", (line) => {
    const { reply, said } = classic(line);
    expect(reply.kind).toBe("refused");
    expect(said).toMatch(/^I'm sorry, I do not understand\.\n.+\nYou see a binary node\.$/);
  });

  it("says what it would have understood", () => {
    expect(classic("dance").said).toMatch(/`dance`.*`left`, `right`, `down`, `meditate`.*`quit`/);
    expect(classic("help").said.match(/understand/g)).toHaveLength(1);
  });

  it("waits out a meditation, and takes only quit meanwhile", () => {
    const { harness } = classic("meditate for ０３ seconds");
    expect(climb.game.waiting(harness.state)).toMatchObject({ until: 3000, blocking: true });
    for (const line of ["left", "show", "start", "dance"])
      expect(spell(harness.type(line).text)).toContain("You are meditating");
    expect(spell(harness.wait().text)).toBe("You open your eyes.\n\nYou see a binary node.");
    expect(climb.game.waiting(classic("meditate for nine seconds", "quit").harness.state)).toBeUndefined();
  });

  it("draws the tree on quitting", () => {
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
    expect(classic("left", "right", "quit").said).toBe(
      `Okay.\nYou ended the game over here:\n\n${drawing.join("\n")}\nGoodbye.`,
    );
    expect(classic("right", "quit").said).toContain("`- @ <--you\n   |\n   +- L");
  });

  it("lets only its players quit, and records nothing", () => {
    const { harness } = classic("left");
    expect(harness.type("quit", { mayControl: false }).kind).toBe("refused");
    harness.type("quit");
    expect(climb.game.results(harness.state)).toEqual([]);
  });

  it("gives way to the adventure", () => {
    expect(classic("start small").harness.state.size).toBe("small");
    expect(classic("quit", "left").harness.state).toMatchObject({ mode: "shaping", players: ["1"] });
  });
});
