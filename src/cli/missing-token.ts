import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type Assignment, assignments } from "./env-file.js";

export const SET_A_TOKEN = "put DISCORD_TOKEN=<your bot's token> in a file named .env in this folder";

const OWN_FOLDER = fileURLToPath(new URL("../..", import.meta.url));
/** Narrow enough that no part of a value can pass for a name, and be shown. */
const LIKE_THE_NAME = /^(?:(?:discord|bot|client|app|parlour)_?)*token$|^discord_?(?:bot_?)?(?:key|secret)$/i;
const LIKE_THE_FILE = /^\.?env\b|\.env(?:\.txt)?$/i;

/** A hint is not worth failing for, so what cannot be read counts as empty. */
function orNone<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch {
    return [];
  }
}

const linesIn = (path: string): Assignment[] => orNone(() => assignments(readFileSync(path)));

const tokenNames = (lines: readonly Assignment[]): string[] =>
  lines.flatMap(({ name, value }) => (value && LIKE_THE_NAME.test(name) ? name : []));

/** Where a token may have been put by mistake. It names files and variables, and never a value. */
export function nearMisses(environment = process.env, folder = ".", ownFolder = OWN_FOLDER): string[] {
  const variables = Object.entries(environment).map(([name, value]) => ({ name, value: value?.trim() }));
  const files = orNone(() => readdirSync(folder, { withFileTypes: true }))
    .filter((entry) => entry.isFile() && entry.name !== ".env" && LIKE_THE_FILE.test(entry.name))
    .map(({ name }) => name)
    .filter((name) => name !== ".env.example" || tokenNames(linesIn(join(folder, name))).length > 0);
  const ownFile = resolve(ownFolder, ".env");
  const isElsewhere = ownFile !== resolve(folder, ".env") && tokenNames(linesIn(ownFile)).length > 0;
  return [
    ...tokenNames(variables).map((name) => `${name} in the environment`),
    ...tokenNames(linesIn(join(folder, ".env"))).map((name) => `${name} in .env`),
    ...files.map((name) => `the file ${name}`),
    ...(isElsewhere ? [`${ownFile} in another folder`] : []),
  ];
}

/** Where the token should go and what was found in its place, to end a sentence with. */
export function tokenAdvice(misses = nearMisses()): string {
  const found = new Intl.ListFormat("en-GB").format(misses);
  return `${SET_A_TOKEN}, ${process.cwd()}${found && ` (Parlour found ${found}, which it does not read)`}`;
}
