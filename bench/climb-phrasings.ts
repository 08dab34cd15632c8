import { readFileSync } from "node:fs";
import { judgeAll, VERDICTS } from "./climb/judge.js";

const files = process.argv.slice(2);
if (files.length === 0) {
  console.error("Give one or more files, each with a line for each phrasing: action | phrasing");
  process.exit(2);
}

const judgements = files.flatMap((file) => judgeAll(readFileSync(file, "utf8")));
for (const { action, phrasing, verdict, reply } of judgements) {
  if (verdict !== "understood")
    console.log(`${verdict}: ${action} | ${phrasing}\n    ${reply.split("\n")[0]?.slice(0, 100)}`);
}
for (const verdict of VERDICTS) {
  const count = judgements.filter((each) => each.verdict === verdict).length;
  console.log(
    `${verdict}: ${count} of ${judgements.length} (${((100 * count) / judgements.length).toFixed(1)}%)`,
  );
}
