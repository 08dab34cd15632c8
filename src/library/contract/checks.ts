import { ok } from "node:assert";
import { IntlMessageFormat } from "intl-messageformat";
import { guide } from "../../commands/help.js";
import { addressee } from "../../commands/line.js";
import { type Random, seeded } from "../../kit/random.js";
import { english } from "../../locales/en/index.js";
import { LONGEST_SUMMARY } from "../choose-games.js";
import type { Trial } from "./trial.js";
import { examplesOf, linesOf, wander } from "./wander.js";

const WANDERINGS = 25;
const ODD_LINES = 400;
const MARKUP = ["@everyone", "<@&5>", "https://example.com", "[a](b)", "`", "```", "||", "\n# ", "\\"];
const LEAKED = /@everyone|<@|https:|`|\|\||^# /m;

async function begun(trial: Trial): Promise<unknown> {
  const { outcome, state } = await trial.type(trial.rules.help.quickStart);
  ok(
    outcome.kind === "started",
    `Its \`quickStart\` must start a game, and its outcome is "${outcome.kind}".`,
  );
  return state;
}

/** Markup, any characters at all, and the game's own words. */
function oddLine(random: Random, words: readonly string[]): string {
  const several = (most: number, make: () => string): string[] =>
    Array.from({ length: random.int(0, most) }, make);
  const character = (): string => String.fromCodePoint(random.int(0, random.pick([0x7f, 0xd7ff, 0x10ffff])));
  const word = (): string =>
    random.pick([random.pick(MARKUP), several(6, character).join(""), random.pick(words)]);
  return several(6, word).join(random.pick([" ", ""]));
}

/** The contract, by what each part says of a game. Every step that they take is checked by the `Trial` too. */
export const CHECKS: Readonly<Record<string, (trial: Trial) => void | Promise<void>>> = {
  "has a catalogue that can be read"(trial) {
    for (const [message, pattern] of Object.entries(trial.parts.patterns)) {
      trial.circumstances = { message };
      ok(
        !(message in english.patterns),
        "Parlour has a message of that id: give the catalogue another name.",
      );
      new IntlMessageFormat(pattern, english.locale);
    }
  },

  "has one name, and a description and labels that fit"({ rules: { game, definition }, limits }) {
    ok(definition.name === game.name, `Its command is named "${definition.name}".`);
    limits.label("Its summary", definition.description, LONGEST_SUMMARY);
    for (const label of Object.values(game.labels ?? {})) limits.marked(label);
  },

  async "has a page of help that fits, on which every start begins a game or asks for more"(trial) {
    trial.limits.view(guide(trial.rules));
    for (const typed of linesOf(trial.rules.help.starts ?? { buttons: [] })) {
      const { rules, line } = addressee(trial.rules, typed);
      const { outcome } = await trial.type(line, undefined, rules);
      const begins =
        ["started", "asking"].includes(outcome.kind) || (outcome.kind === "aside" && outcome.page);
      ok(
        begins,
        `Each of its \`starts\` must begin a game or ask for more, and one comes to "${outcome.kind}".`,
      );
    }
  },

  async "begins its daily, if it has one, by the line that its help gives"(trial) {
    const { game, help } = trial.rules;
    if (help.dailyLine === undefined) return;
    const { state } = await trial.type(help.dailyLine);
    ok(game.standing(state).daily !== undefined, "Its `dailyLine` must begin a daily.");
  },

  async "understands its own examples"(trial) {
    const { game, help } = trial.rules;
    for (const [line] of help.examples)
      ok(`${line} `.startsWith(`/${game.name} `), `The example "${line}" must begin with /${game.name}.`);
    const state = await begun(trial);
    for (const typed of [...examplesOf(trial.rules), "show"]) {
      const { rules, line } = addressee(trial.rules, typed);
      trial.understood(line, rules === trial.rules ? state : undefined, rules);
    }
  },

  async "is begun and ended by the lines that its help gives"(trial) {
    const { game, help } = trial.rules;
    const { state } = await trial.type(help.quitLine, await begun(trial));
    ok(game.standing(state).over, "Its `quitLine` must end the game.");
  },

  async "is pure, fits Discord's limits, and survives save and load wherever play leads"(trial) {
    for (let route = 0; route < WANDERINGS; route++) await wander(trial, route);
  },

  async "reads any text without throwing, and lets no ping, link or markup out of it"(trial) {
    const { rules, limits } = trial;
    const [random, states] = [seeded("odd lines"), [undefined, await begun(trial)]];
    const words = [rules.help.quickStart, ...examplesOf(rules)].flatMap((line) => line.split(" "));
    for (let count = 0; count < ODD_LINES; count++) {
      const [line, state] = [oddLine(random, words), states[count % 2]];
      trial.circumstances = { line, state };
      for (const idea of rules.suggest(line, state))
        ok(typeof idea === "string", "A suggestion must be a line.");
      const reading = rules.read(line, state);
      const refusal = reading.kind === "refused" ? limits.marked(reading.why) : "";
      ok(!LEAKED.test(refusal.replace(/`[^`]+`/g, "")), `What was typed must be \`quoted\`: ${refusal}`);
    }
  },

  "refuses a saved state that is not its own"(trial) {
    for (const state of [null, 3, "state", [], {}]) {
      trial.circumstances = { state };
      ok(!trial.rules.game.schema.safeParse(state).success, "Its schema must refuse what is not its state.");
    }
  },
};
