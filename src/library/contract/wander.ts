import { ok } from "node:assert";
import type { SomeGameCommand } from "../../commands/command.js";
import { linesOn } from "../../commands/controls.js";
import { argumentsOf } from "../../commands/line.js";
import type { ActivityWait } from "../../kit/activity.js";
import { type Random, seeded } from "../../kit/random.js";
import { SOMEONE } from "../../kit/text.js";
import type { Controls } from "../../kit/view.js";
import { isSame, throughJson } from "./plain-data.js";
import { ANN, BEN, type Trial } from "./trial.js";

const TURNS = 60;
const TURNS_WITH_ADVICE = 8;

/** What each control says to its own game. Ben is the one picked from a menu of people. */
export function linesOf({ buttons, menus = [] }: Controls): string[] {
  const picks = menus.flatMap((menu) => (menu.kind === "player" ? `${menu.line} <@${BEN}>` : []));
  return [...linesOn({ buttons, menus }), ...picks].filter((line) => !line.startsWith("/"));
}

export const examplesOf = ({ help, definition }: SomeGameCommand): string[] =>
  help.examples.map(([line]) => argumentsOf(definition, line.slice(1)).replace("@friend", `<@${BEN}>`));

const waitOf = ({ game }: SomeGameCommand, state: unknown): ActivityWait<unknown, unknown> | undefined =>
  state === undefined || game.standing(state).over ? undefined : game.waiting?.(state);

/** Steps what a wait comes to, and resolves to the next state. */
async function endWait(
  trial: Trial,
  wait: ActivityWait<unknown, unknown>,
  moment: { state: unknown; now: number; seed: number },
): Promise<unknown> {
  trial.circumstances = { state: moment.state };
  ok(isSame(throughJson(wait), wait), "What it is `waiting` for must survive JSON.");
  const command = "job" in wait ? await trial.work(wait.job) : wait.command;
  const { outcome, state } = await trial.step({ ...moment, command, player: SOMEONE });
  ok(
    ["moved", "shown", "reminder"].includes(outcome.kind),
    `A deadline's or a job's command must move the game on, and its outcome is "${outcome.kind}".`,
  );
  const next = waitOf(trial.rules, state);
  const isStuck = "until" in wait && next && "until" in next && next.until === wait.until;
  ok(!isStuck, "A deadline's command must end that wait.");
  return state;
}

/** Mostly a press, and otherwise a typed line. Nothing, if that is refused. */
function someCommand(trial: Trial, state: unknown, random: Random): unknown {
  const { rules } = trial;
  const offered = state === undefined ? [] : linesOf(rules.game.view(state, 0));
  if (offered.length > 0 && random.fraction() < 0.8) return trial.understood(random.pick(offered), state);
  const { quickStart, quitLine } = rules.help;
  const line = random.pick([...examplesOf(rules), ...rules.suggest("", state), quickStart, quitLine, "show"]);
  trial.circumstances = { line, state };
  const reading = rules.read(line, state);
  return reading.kind === "read" ? reading.command : undefined;
}

/** Two players press buttons, type examples and suggestions, and let deadlines pass, at random. */
export async function wander(trial: Trial, route: number): Promise<void> {
  const random = seeded(route);
  let state: unknown;
  let now = Date.UTC(2030, 0, 1);
  for (let turn = 0; turn < TURNS; turn++) {
    const [wait, seed] = [waitOf(trial.rules, state), random.int(0, 1e9)];
    if (wait && ("job" in wait || wait.blocking || random.fraction() < 0.05)) {
      if ("until" in wait) now = wait.until;
      state = await endWait(trial, wait, { state, now, seed });
      continue;
    }
    const command = someCommand(trial, state, random);
    if (command === undefined) continue;
    const [player, skipsAdvice] = [random.pick([ANN, BEN]), turn >= TURNS_WITH_ADVICE];
    ({ state } = await trial.step({ state, command, player, now, seed, skipsAdvice }));
  }
}
