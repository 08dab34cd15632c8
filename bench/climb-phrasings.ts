import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { climb } from "../src/commands/climb.js";
import { labelOf, spell } from "../test/support/english.js";
import { judgeAll, VERDICTS } from "./climb/judge.js";
import { ACTIONS } from "./climb/scenes.js";

const { values, positionals: files } = parseArgs({
  options: { scenes: { type: "boolean" }, offered: { type: "boolean" } },
  allowPositionals: true,
});

/** Each board once, under the names of the actions that are judged on it. */
function printScenes(): void {
  const actions = Object.entries(ACTIONS);
  for (const scene of new Set(actions.map(([, [each]]) => each))) {
    const names = actions.filter(([, [each]]) => each === scene).map(([name]) => name);
    const view = scene && climb.game.view(scene);
    const buttons = view?.buttons
      .flat()
      .filter(({ disabled }) => !disabled)
      .map(labelOf);
    console.log(
      `## ${names.join(", ")}\n\n${view ? `${spell(view.text)}\nButtons: ${buttons?.join(" · ")}` : "No game is running."}\n`,
    );
  }
}

function report(): void {
  const judgements = files.flatMap((file) => judgeAll(readFileSync(file, "utf8")));
  const intending = judgements.filter(({ action }) => ACTIONS[action]?.[1] !== undefined).length;
  const totals = { misread: judgements.length, "left alone": judgements.length - intending };
  for (const verdict of VERDICTS) {
    const found = judgements.filter((each) => each.verdict === verdict);
    const total = verdict === "misread" || verdict === "left alone" ? totals[verdict] : intending;
    console.log(
      `${verdict}: ${found.length} of ${total} (${((100 * found.length) / (total || 1)).toFixed(1)}%)`,
    );
    if (verdict === "misread" || verdict === "missed" || (verdict === "offered" && values.offered))
      for (const { action, phrasing, reply } of found)
        console.log(`    ${action} | ${phrasing}  ->  ${reply.split("\n")[0]?.slice(0, 50)}`);
  }
}

if (values.scenes) printScenes();
else if (files.length > 0) report();
else {
  console.error(
    "Give files of lines such as `take-shears | grab the scissors`, or --scenes to see the actions.",
  );
  process.exitCode = 2;
}
