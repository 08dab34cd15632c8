import { describe, expect, it } from "vitest";
import { climb, parse } from "../../../src/commands/climb.js";
import { LANGUAGE_NAMES, Languages } from "../../../src/locales/index.js";
import { Harness } from "../../support/climb/harness.js";
import { judge } from "../../support/climb/judge.js";
import { ACTIONS } from "../../support/climb/scenes.js";

const [atFork] = ACTIONS["nothing-at-fork"];
const [withLimb] = ACTIONS["nothing-with-limb"];
const [bent] = ACTIONS["nothing-after-bend"];

/** What the parser makes of a line, such as "go left, bend right 4", "preview cut 3" or "offer undo". */
function reading(line, scene = atFork) {
  const { command } = parse(line, scene);
  if (!command) return "refused";
  if (command.kind === "ask") return `offer ${command.buttons.map((button) => button.line).join(" / ")}`;
  const orders = command.line?.orders.map(({ verb, noun, count }) =>
    [verb, noun, count].filter(Boolean).join(" "),
  );
  return `${command.line?.supposing ? "preview " : ""}${orders?.join(", ") ?? command.kind}`;
}

describe("doubt", () => {
  it.each([
    "i think we should cut 3 but not sure",
    "i think we should cut 3",
    "we should cut 3",
    "probably cut 3",
    "cut 3 i guess",
    "cut 3, idk",
    "cut 3 🤔",
    "cut 3, hold on",
    "cut 3, ouch",
    "foolishly cut 3",
    "i cut 3",
    "cut 3 because sam dared me",
  ])("in %j gets an offer, and no deed", (line) => expect(reading(line)).toBe("offer cut at 3"));

  it.each(["graft lol", "that hint lol", "just left", "oh right", "try again", "3", "nice cut", "i quit"])(
    "about whether %j is chat leaves the game alone",
    (line) => {
      for (const scene of ["nothing-at-1", "nothing-at-limb"]) expect(judge(scene, line).changed).toBe(false);
    },
  );
});

it.each([
  ["r l", "go right, go left"],
  ["l r d", "go left, go right, go down"],
  ["r, l", "go right, go left"],
  ["l then bend right", "go left, bend right"],
  ["l", "look"],
  ["try to go to 4, bend right", "go 4, bend right"],
  ["lets try to bend 4 right", "bend right 4"],
  ["4 right", "offer bend right at 4"],
  ["2 to the left", "offer bend left at 2"],
  ["bend left right", "offer bend left"],
  ["undo everything", "undo all"],
  ["undo all my moves", "undo all"],
  ["take it all back", "undo all"],
  ["raise the bud", "options"],
  ["how do i lower the canopy?", "options"],
  ["what can i do", "options"],
  ["bend left and raise the bud", "bend left"],
  ["can I still win?", "stuck"],
  ["is this still winnable", "stuck"],
])("%j is read as %j", (line, meaning) => expect(reading(line)).toBe(meaning));

describe("a question about a deed", () => {
  it.each([
    ["preview bend 4 right", "bend right 4"],
    ["previw cut 3, graft limb at 5", "cut 3, graft limb 5"],
    ["preview undo", "undo"],
    ["what if I bend 4", "bend 4"],
    ["what if we bent 4 right?", "bend right 4"],
    ["what happens if i graft here", "graft"],
    ["what would happen if i go to 4 and bend left", "go 4, bend left"],
    ["why cant i bend right", "bend right"],
    ["why can't I cut 3?", "cut 3"],
    ["what does bend 4 right do", "bend right 4"],
    ["would bending left help", "bend left"],
  ])("such as %j previews it, and changes nothing", (line, orders) => {
    expect(reading(line)).toBe(`preview ${orders}`);
    expect(judge("nothing-at-fork", line).changed).toBe(false);
  });

  it.each(["what if i quit", "what if i get a hint", "preview start", "what if i dont cut 3"])(
    "that names no deed, such as %j, does nothing",
    (line) => expect(judge("nothing-after-bend", line).changed).toBe(false),
  );
});

it.each([
  "graft anywhere but 5",
  "graft anywhere except 5",
  "graft at any notch other than 5",
  "graft somewhere besides 5",
  "graft, but not at 5",
  "anything but graft at 5",
  "dont go to 5 and graft",
  "graft at 5, actually no",
  "graft at 5 ❌",
])("%j neither does nor offers what it rules out", (line) => {
  expect(reading(line, withLimb)).toBe("refrain");
});

describe.each([...LANGUAGE_NAMES.keys()])("in the language %s", (id) => {
  const language = new Languages().of(id);
  const after = (scene, line) => {
    const harness = new Harness(scene);
    const { kind, say } = harness.type(line);
    return { kind, say, state: harness.state };
  };
  function dreamt() {
    const harness = new Harness(atFork);
    harness.type("meditate");
    harness.wait();
    return harness.state;
  }
  const played = (...lines) => lines.reduce((state, line) => after(state, line).state, undefined);

  it.each([
    ["a fork", () => atFork],
    ["a notch, with a limb", () => withLimb],
    ["a bent tree", () => bent],
    ["a meditation's end", () => dreamt()],
    ["the lesson", () => played("start")],
    ["a finished game", () => after(bent, "quit").state],
    ["the classic game", () => played("start classic")],
  ])("typing a label at %s does what its button does", (_, make) => {
    const scene = make();
    const { buttons, menus = [] } = climb.view(scene);
    // The typed "give up", "quit" and "meditate" are commands of their own, which other tests cover.
    const controls = [...buttons.flat(), ...menus.flatMap(({ options }) => options)].filter(
      ({ line }) => id !== "en" || !["quit ask", "meditate for 4 seconds"].includes(line),
    );
    expect(controls.length).toBeGreaterThan(1);
    for (const { label, line } of controls) {
      const typed = language.plain(label).toLowerCase();
      const [got, wanted] = [after(scene, typed), after(scene, line)];
      const board = ({ kind, state }) => [
        kind,
        state.moves,
        state.at,
        state.path,
        state.origin,
        state.meditation,
      ];
      expect(board(got), typed).toEqual(board(wanted));
    }
  });

  it("refuses a line in that language alone", () => {
    const refusal = language.plain(parse("flibber", atFork).why);
    expect(/You could try|I don't know/.test(refusal)).toBe(id === "en");
    expect(refusal).toContain("/climb help");
  });
});

it("takes a label as the answer to a question, and labels in a chain", () => {
  const harness = new Harness(atFork);
  harness.type("bend");
  harness.type("links");
  expect(harness.state.moves).toHaveLength(atFork.moves.length + 1);
  expect(reading("Links, runter")).toBe("go left, go down");
});
