import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { linesOn } from "../../src/commands/controls.js";
import { guide } from "../../src/commands/help.js";
import { games } from "../../src/commands/index.js";
import { addressee, argumentsOf } from "../../src/commands/line.js";
import { seeded } from "../../src/kit/random.js";
import { paragraphs, SOMEONE } from "../../src/kit/text.js";
import { dayOf } from "../../src/kit/time.js";
import { english } from "../../src/locales/en/index.js";
import { labelOf, markdown } from "../support/english.js";
import { doJob } from "../support/jobs.js";

const [ANN, BEN] = ["100000000000000001", "100000000000000002"];

function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

const contextFor = (player, now, seed) => ({
  player,
  now,
  seed,
  mayControl: true,
  reachableSince: 0,
  live: [],
  finished: [],
  liveAnywhere: [],
  unplayedDays: [],
  today: dayOf(now),
  room: { kind: "channel", self: "9", bots: [] },
});

/** What each control says when it is used. Ben is the one picked from a menu of people. */
const linesOf = ({ buttons, menus = [] }) => [
  ...linesOn({
    buttons: buttons.map((row) => row.filter((button) => !["Hint", "Review"].includes(labelOf(button)))),
    menus,
  }),
  ...menus.filter(({ kind }) => kind === "player").map(({ line }) => `${line} <@${BEN}>`),
];

function expectUsable(controls) {
  expect(new Set(controls.map(({ line }) => line)).size).toBe(controls.length);
  for (const control of controls) {
    expect(labelOf(control)).toMatch(/^.{1,80}$/);
    expect(control.line.length).toBeLessThanOrEqual(70);
  }
}

function expectToFit({ text, buttons, menus = [] }) {
  const content = markdown(text);
  expect(content.trim()).not.toBe("");
  expect(content.length).toBeLessThanOrEqual(1800);
  expect(content.match(/\p{Extended_Pictographic}|\u20e3/gu)?.length ?? 0).toBeLessThanOrEqual(100);
  expect(buttons.length + menus.length).toBeLessThanOrEqual(5);
  for (const row of buttons) expect([1, 2, 3, 4, 5]).toContain(row.length);
  expectUsable(buttons.flat());
  for (const { placeholder, options, line } of menus) {
    expect(english.plain(placeholder)).toMatch(/^.{1,150}$/);
    expectUsable(options ?? [{ label: "-", line }]);
    if (options) expect(options.length).toSatisfy((count) => count >= 1 && count <= 25);
  }
}

function expectBoxToFit({ title, label }) {
  for (const words of [title, label]) expect(english.plain(words)).toMatch(/^.{1,45}$/);
}

describe.each(games.map((each) => [each.game.name, each]))("%s", (name, command) => {
  const { game, definition, help, read, suggest } = command;
  const examples = help.examples.map(([line]) =>
    argumentsOf(definition, line.slice(1)).replace("@friend", `<@${BEN}>`),
  );

  /** A line for one of its contests is read and stepped by that. */
  function opened(typed) {
    const { rules, line } = addressee(command, typed);
    return step(undefined, rules.read(line, undefined).command, contextFor(ANN, 0, 1), rules.game);
  }

  function step(state, command, context, rules = game) {
    const outcome = rules.step(frozen(state), frozen(command), context);
    expect(rules.step(state, command, context)).toEqual(outcome);
    if (outcome.kind !== "thinking") return outcome;
    return step(state, doJob(game.name, outcome.job).command, context);
  }

  /** Presses buttons, types examples and suggestions, and lets deadlines pass, at random. */
  function* wander(seed) {
    const random = seeded(seed);
    let state;
    let now = Date.UTC(2030, 0, 1);
    for (let turn = 0; turn < 60; turn++) {
      const wait = state && !game.standing(state).over && game.waiting?.(state);
      let command = wait?.job && doJob(game.name, wait.job).command;
      if (wait?.until && (wait.blocking || random.fraction() < 0.05))
        [now, command] = [wait.until, wait.command];
      const player = command ? SOMEONE : random.pick([ANN, BEN]);
      if (!command) {
        const offered = state ? linesOf(game.view(state)) : [];
        const pressing = offered.length > 0 && random.fraction() < 0.8;
        const line = random.pick(
          pressing
            ? offered
            : [...examples, ...suggest("", state), help.quitLine, "show"].filter(
                (each) => !/review|hint/.test(each) || turn < 8,
              ),
        );
        const reading = read(line, state);
        if (pressing) expect(reading, line).toMatchObject({ kind: "read" });
        if (reading.kind === "refused") continue;
        command = reading.command;
      }
      const outcome = step(state, command, contextFor(player, now, random.int(0, 1e9)));
      if (player === SOMEONE) expect(["moved", "shown", "reminder"]).toContain(outcome.kind);
      state = outcome.state ?? state;
      yield { outcome, state };
    }
  }

  it("has one name, and a quick start that starts it", () => {
    expect(definition.name).toBe(name);
    expect(step(undefined, read(help.quickStart, undefined).command, contextFor(ANN, 0, 1)).kind).toBe(
      "started",
    );
  });

  it("has a page of help that fits, on which every start begins a game or asks for more", () => {
    expectToFit(guide(command));
    const kindOf = (line) => {
      const outcome = opened(line);
      if (outcome.kind === "asking") expectBoxToFit(outcome);
      if (outcome.kind === "aside") expectToFit(outcome.view);
      return outcome.page ? "page" : outcome.kind;
    };
    for (const line of linesOf(help.starts))
      expect(["started", "asking", "page"], line).toContain(kindOf(line));
  });

  it.runIf(help.dailyLine)("begins its daily by the line that its help gives", () => {
    const { state } = step(undefined, read(help.dailyLine, undefined).command, contextFor(ANN, 0, 1));
    expect(game.standing(state).daily).toBeDefined();
  });

  it("understands its own examples", () => {
    const { state } = step(undefined, read(help.quickStart, undefined).command, contextFor(ANN, 0, 1));
    for (const [line] of help.examples) expect(line).toMatch(new RegExp(`^/${name} `));
    for (const typed of [...examples, help.quitLine, "show"]) {
      const { rules, line } = addressee(command, typed);
      expect(rules.read(line, rules === command ? state : undefined), typed).toMatchObject({ kind: "read" });
    }
  });

  it("is ended by the line that its help gives for leaving", () => {
    const { state } = step(undefined, read(help.quickStart, undefined).command, contextFor(ANN, 0, 1));
    expect(
      game.standing(step(state, read(help.quitLine, state).command, contextFor(ANN, 0, 1)).state).over,
    ).toBe(true);
  });

  it("is pure, fits Discord's limits, and survives save and load wherever play leads", () => {
    const kinds = new Set();
    for (let seed = 0; seed < 25; seed++) {
      for (const { outcome, state } of wander(seed)) {
        kinds.add(outcome.kind);
        if (outcome.kind === "refused")
          expectToFit({ text: outcome.why, buttons: outcome.buttons ? [outcome.buttons] : [] });
        if (outcome.kind === "asking") expectBoxToFit(outcome);
        if (outcome.kind === "aside") expectToFit(outcome.view);
        if (state === undefined) continue;
        const view = game.view(state);
        expectToFit({ ...view, text: paragraphs(outcome.say, !outcome.bare && view.text) });
        expect(game.schema.parse(JSON.parse(JSON.stringify(state)))).toEqual(state);
        if (game.standing(state).over)
          for (const { player } of game.results(state)) expect([ANN, BEN]).toContain(player);
      }
    }
    expect([...kinds]).toEqual(expect.arrayContaining(["started", "moved", "shown", "refused"]));
  });

  it("reads any text without throwing, and lets no ping, link or markup out of it", () => {
    const { state } = step(undefined, read(help.quickStart, undefined).command, contextFor(ANN, 0, 1));
    const nasty = fc.constantFrom(
      "@everyone",
      "<@&5>",
      "https://example.com",
      "[a](b)",
      "`",
      "```",
      "||",
      "\n# ",
      "\\",
    );
    const word = fc.oneof(
      nasty,
      fc.string({ unit: "binary", maxLength: 6 }),
      fc.constantFrom(...examples.flatMap((each) => each.split(" "))),
    );
    return fc.assert(
      fc.property(
        fc.array(word, { maxLength: 6 }),
        fc.constantFrom(" ", ""),
        fc.constantFrom(undefined, state),
        (words, gap, at) => {
          const line = words.join(gap);
          for (const idea of suggest(line, at)) expect(idea).toEqual(expect.any(String));
          const reading = read(line, at);
          if (reading.kind === "refused")
            expect(markdown(reading.why).replace(/`[^`]+`/g, "")).not.toMatch(
              /@everyone|<@|https:|`|\|\||^# /m,
            );
        },
      ),
      { numRuns: 400 },
    );
  });

  it("refuses a saved state that is not its own", () => {
    for (const junk of [null, 3, "state", [], {}]) expect(game.schema.safeParse(junk).success).toBe(false);
  });
});
