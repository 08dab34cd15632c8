import { once } from "node:events";
import { messageOf } from "../../errors.js";
import { ADDRESS_FORMS, type Address, parseAddress } from "../../storage/address.js";
import { copyStore, type Stage } from "../../storage/copy.js";
import { readArguments } from "./arguments.js";

const USAGE = `Usage: parlour copy FROM TO

Copies every game, record and deadline from one store to an empty one, and checks each row. FROM is only read.
Both are written as STORE_URL is. Stop the bot first, and afterwards set STORE_URL to TO.

  parlour copy sqlite://data/parlour.sqlite 'postgres://user:password@host/database'`;

const STAGES: Readonly<Record<Stage, string>> = {
  watching: "Checking whether Parlour is running on the source",
  reading: "Reading the source",
  clearing: "Clearing an unfinished copy",
  copying: "Copying",
  verifying: "Checking the copy",
  rereading: "Checking that the source is unchanged",
};
const PROGRESS_MS = 2000;
const START_OVER = "The copy is unfinished, and the source is untouched. Run the same command to start over.";

const figure = (count: number): string => count.toLocaleString("en");

/** Prints the problem and the usage. It never prints an argument, because a store's URL may contain a password. */
function refuse(problem: string): number {
  console.error(`${problem}\n\n${USAGE}`);
  return 2;
}

async function copy(from: Address, to: Address): Promise<number> {
  let shown: { readonly stage: Stage; readonly at: number } | undefined;
  function progress(stage: Stage, rows: number, total?: number): void {
    if (shown?.stage === stage && performance.now() < shown.at + PROGRESS_MS) return;
    const count = `${figure(rows)}${total === undefined ? "" : ` of ${figure(total)}`}`;
    console.error(shown?.stage === stage ? `  ${count} rows` : `${STAGES[stage]}…`);
    shown = { stage, at: performance.now() };
  }
  const interrupted = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]).then(() => {
    throw new Error("Interrupted.");
  });
  try {
    const { rows, due } = await Promise.race([copyStore(from, to, progress), interrupted]);
    console.log(
      `Copied ${from.name} to ${to.name}.\nVerified rows: ${figure(rows)}, of which in the due index: ${figure(due)}.\n` +
        "Now set STORE_URL to the new store and start Parlour.",
    );
    return 0;
  } catch (error) {
    console.error(messageOf(error));
    if (shown !== undefined && !["watching", "reading"].includes(shown.stage)) console.error(START_OVER);
    return 1;
  }
}

/** `parlour copy FROM TO`. The exit code is 0 for a verified copy, 1 if there is none, and 2 for wrong arguments. */
export async function copyCommand(args: string[]): Promise<number> {
  const { help, positionals, unknownOption } = readArguments(args);
  if (help) {
    console.log(USAGE);
    return 0;
  }
  if (unknownOption !== undefined || positionals.length !== 2)
    return refuse("Give two stores and no options.");
  const [from, to] = positionals.map(parseAddress);
  if (from === undefined || to === undefined)
    return refuse(`${from ? "TO" : "FROM"} must be ${ADDRESS_FORMS}.`);
  return copy(from, to);
}
