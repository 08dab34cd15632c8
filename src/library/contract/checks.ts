import { ok } from "node:assert";
import { IntlMessageFormat } from "intl-messageformat";
import { wholeGuide } from "../../commands/guide.js";
import { addressee } from "../../commands/line.js";
import { type Random, seeded } from "../../kit/random.js";
import { english } from "../../locales/en/index.js";
import { LONGEST_SUMMARY } from "../choose-games.js";
import { examplesOf, linesOf, playAtRandom } from "./random-play.js";
import type { Trial } from "./trial.js";

const ODD_LINES = 400;
const MARKUP = ["@everyone", "<@&5>", "https://example.com", "[a](b)", "`", "```", "||", "\n# ", "\\"];
const LEAKED = /@everyone|<@|https:|`|\|\||^# /m;

async function begun(trial: Trial): Promise<unknown> {
  const { quickStart } = trial.rules.help;
  const { outcome, state } = await trial.type(quickStart);
  ok(outcome.kind === "started", `"${quickStart}" must start a game, but its outcome is "${outcome.kind}".`);
  return state;
}

/** Makes random input for fuzzing a game's parser, out of markup, odd characters and the game's own words. */
function oddLine(random: Random, words: readonly string[]): string {
  const several = (most: number, make: () => string): string[] =>
    Array.from({ length: random.int(0, most) }, make);
  const character = (): string => String.fromCodePoint(random.int(0, random.pick([0x7f, 0xd7ff, 0x10ffff])));
  const word = (): string =>
    random.pick([random.pick(MARKUP), several(6, character).join(""), random.pick(words)]);
  return several(6, word).join(random.pick([" ", ""]));
}

/** The checks of `checkGame`, each named for what it requires of a game. `Trial` adds its own checks to every step. */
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
    trial.limits.view(wholeGuide(trial.rules));
    for (const typed of linesOf(trial.rules.help.starts ?? { buttons: [] })) {
      const { rules, line } = addressee(trial.rules, typed);
      const { outcome } = await trial.type(line, { state: undefined, rules });
      const begins =
        ["started", "asking"].includes(outcome.kind) || (outcome.kind === "aside" && outcome.page);
      ok(
        begins,
        `Each of its \`starts\` must begin a game or ask for more, but one has the outcome "${outcome.kind}".`,
      );
    }
  },

  async "begins its daily, if it has one, by the line that its help gives"(trial) {
    const { game, help } = trial.rules;
    if (help.dailyLine === undefined) return;
    const { state } = await trial.type(help.dailyLine);
    ok(game.standing(state).daily !== undefined, "Its daily must start.");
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

  "is pure, fits Discord's limits, and survives save and load wherever play leads": playAtRandom,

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
      ok(!trial.parts.game.schema.safeParse(state).success, "Its schema must refuse what is not its state.");
    }
  },
};
