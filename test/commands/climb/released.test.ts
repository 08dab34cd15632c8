import { describe, expect, it } from "vitest";
import { parse } from "../../../src/commands/climb.js";
import { Harness } from "../../support/climb/harness.js";
import { ACTIONS } from "../../support/climb/scenes.js";
import { spell } from "../../support/english.js";
import { ANN, openParlour } from "../../support/parlour.js";

const brief = ({ verb, noun, other, count }) => [verb, noun, other, count].filter(Boolean).join(" ");

function grown(line) {
  const harness = new Harness();
  harness.type(line);
  return harness.state;
}

describe("a form that the first release documented", () => {
  it.each([
    ["left", "go left"],
    ["right", "go right"],
    ["r", "go right"],
    ["down", "go down"],
    ["d", "go down"],
    ["up", "go up"],
    ["u", "go up"],
    ["let's try the rihgt branch", "go right"],
    ["go to owl", "go owl"],
    ["go to root", "go root"],
    ["go get the shears", "go shears, take shears"],
    ["follow the glimmer", "go scenery"],
    ...["take", "drop", "give", "use", "cut", "graft"].map((verb) => [verb, verb]),
    ["search", "examine"],
    ["meditate for five seconds", "meditate 5"],
    ...["look", "examine", "talk", "map", "inventory", "score", "help", "hint"].map((verb) => [verb, verb]),
    ["l", "look"],
    ["x shears", "examine shears"],
    ["i", "inventory"],
    ["where is the bud", "wonder bud"],
    ["again", "again"],
    ["g", "again"],
    ["undo", "undo"],
    ["undo 3", "undo 3"],
    ["quit", "quit"],
    ["left and right then down, left. right", "go left, go right, go down, go left, go right"],
    ["pick the shears up, drop it", "take shears, drop shears"],
    ["take all", "take all"],
    ["take all but the shears", "take all shears"],
    ["nice view, could you go left please 🙂", "go left"],
    ["shears", "examine shears"],
    ["Don't cut it", "refrain"],
    ["cut the limb, no", "refrain"],
    ["cut the limb, never mind", "refrain"],
    ["Can I go left?", "go left"],
    ["is it 2 or 3", "wonder"],
  ])("such as %j acts at once", (line, orders) => {
    for (const label of ["left", "climb-left"]) {
      const { command } = parse(line, ACTIONS[label][0]);
      expect(command.line?.orders.map(brief).join(", ")).toBe(orders);
    }
  });

  it.each([
    ["start", { kind: "start" }],
    ["start small", { size: "small" }],
    ["start large seed 42", { size: "large", seed: 42 }],
    ["start seed 999999999", { seed: 999_999_999 }],
    ["start daily", { seed: "daily" }],
    ["start classic", { kind: "startClassic" }],
    ["restart", { kind: "start", size: "medium", seed: 139874 }],
    ["new game", { kind: "start", size: "medium", seed: undefined }],
    ["show", { kind: "show" }],
  ])("such as %j acts at once before a move is made", (line, command) => {
    expect(parse(line, grown("start medium seed 139874")).command).toMatchObject(command);
  });

  it("begins a game with a move", () => {
    expect(new Harness().type("left").kind).toBe("started");
  });
});

describe("a line that the first release got wrong", () => {
  const SCENES = {
    fork: ACTIONS.left[0],
    limb: ACTIONS["cut-limb"][0],
    notch: ACTIONS.graft[0],
    owl: ACTIONS["talk-owl"][0],
  };
  function tried(where, ...lines) {
    const scene = SCENES[where];
    const harness = new Harness(scene);
    const { say, buttons } = lines.map((line) => harness.type(line)).at(-1);
    const { moves, at, hints, ending, meditation, world } = harness.state;
    return {
      game: { moves, at, hints, ending, meditation, world },
      said: spell(say),
      offers: buttons.flat().map(({ line }) => line),
    };
  }

  it.each([
    ["limb", "point at limb"],
    ["limb", "cut anything but the limb"],
    ["notch", "use the other notch"],
    ["notch", "graft here?"],
    ["notch", "graft at the bud"],
    ["notch", "write 10 on bark"],
    ["fork", "you're right"],
    ["fork", "no hints please"],
    ["fork", "left or right"],
    ["fork", "pry open the notch"],
    ["fork", "I give up"],
    ["owl", "one sec"],
  ])("at the %s, such as %j, does nothing", (where, line) => {
    expect(tried(where, line).game).toEqual(tried(where, "look").game);
  });

  it.each([
    ["limb", ["don't forget to cut it"], "cut limb"],
    ["notch", ["go to notch then graft"], "graft"],
    ["notch", ["graft here?", "yes"], "graft"],
    ["fork", ["right instead of left"], "right"],
    ["fork", ["I give up", "yes"], "quit"],
  ])("at the %s, such as %j, does as %j does", (where, lines, plain) => {
    expect(tried(where, ...lines).game).toEqual(tried(where, plain).game);
    expect(tried(where, plain).game).not.toEqual(tried(where, "look").game);
  });

  it.each([
    ["fork", "how many moves left", /1 move/],
    ["fork", "n", /left, right or down/],
    ["fork", "sw", /left, right or down/],
    ["fork", "pry open the notch", /^(?!.*pray)/],
    ["notch", "graft at the bud", /^(?!.*no notch here)/],
  ])("at the %s, such as %j, gets a true answer", (where, line, answer) => {
    expect(tried(where, line).said).toMatch(answer);
  });

  it("asks before `start large` ends a game", async () => {
    const parlour = await openParlour();
    await parlour.type(ANN, "climb start small");
    await parlour.type(ANN, "climb left");
    const before = (await parlour.type(ANN, "climb look")).says;
    expect((await parlour.type(ANN, "climb start large")).says).toContain("?");
    expect((await parlour.type(ANN, "climb look")).says).toBe(before);
  });

  it("grafts the cutting, and not the bud, at `go to bud, graft it`", () => {
    const { command } = parse("go to bud, graft it", { ...SCENES.notch, it: "hazel" });
    expect(command.line.orders.map(brief)).toEqual(["go bud", "graft hazel"]);
  });
});
