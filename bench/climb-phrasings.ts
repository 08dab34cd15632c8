// npm run bench:phrasings -- [--scenes] [--offered] [FILE]
// Judges model-labelled lines such as `bend-left | tip it left`, each in a fixed scene. A line is misread if it does
// anything but what was meant. The grammar is fitted to the default set. Never fit it to bench/climb/blind.txt, which
// was written without sight of the grammar.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { climb } from "../src/commands/climb.js";
import { type Judgement, judgeAll } from "../test/support/climb/judge.js";
import { ACTIONS } from "../test/support/climb/scenes.js";
import { labelOf, spell } from "../test/support/english.js";

const FORMAT = `# The file

Each line is a label, a bar, and what a player types after /climb in that label's scene:

    climb-left | up the left one

Blank lines and those that begin with # are skipped. A label either stands for the effect of one button or plain
command, or says that the line should do nothing: no climb, move or hint, and no game begun or ended.`;

const { values, positionals } = parseArgs({
  options: { scenes: { type: "boolean" }, offered: { type: "boolean" } },
  allowPositionals: true,
});

/** Each board once, with the labels that are judged on it. */
function printScenes(): void {
  const actions = Object.entries(ACTIONS);
  for (const scene of new Set(actions.map(([, [each]]) => each))) {
    const view = scene && climb.view(scene);
    const buttons = view?.buttons.flat().filter(({ disabled }) => !disabled);
    console.log(`\n## Scene\n\n${view ? spell(view.text) : "No game is running."}`);
    if (buttons) console.log(`Buttons: ${buttons.map(labelOf).join(" · ")}`);
    console.log("\nLabels:");
    for (const [label, [each, plain]] of actions)
      if (each === scene) console.log(`    ${label}: ${plain ? `the effect of \`${plain}\`` : "nothing"}`);
  }
}

function report(file: string | URL): void {
  const all = judgeAll(readFileSync(file, "utf8"));
  const judged = (...verdicts: Judgement["verdict"][]): Judgement[] =>
    all.filter(({ verdict }) => verdicts.includes(verdict));
  const intending = all.filter(({ action }) => ACTIONS[action]?.[1] !== undefined);
  const share = (name: string, { length }: Judgement[], total: Judgement[]): void =>
    console.log(
      `${name}: ${length} of ${total.length} (${((100 * length) / (total.length || 1)).toFixed(1)}%)`,
    );
  const list = (found: Judgement[]): void => {
    for (const { action, phrasing, reply } of found)
      console.log(`    ${action} | ${phrasing}  ->  ${reply.split("\n")[0]?.slice(0, 60)}`);
  };
  share("Misread", judged("misread"), all);
  list(judged("misread"));
  share("Act at once", judged("acted"), intending);
  share("Act or offer the right button", judged("acted", "offered"), intending);
  if (values.offered) list(judged("offered"));
  share("Missed, at no cost", judged("missed"), intending);
  list(judged("missed"));
}

if (values.scenes) {
  console.log(FORMAT);
  printScenes();
} else report(positionals[0] ?? new URL("../test/support/climb/phrasings.txt", import.meta.url));
