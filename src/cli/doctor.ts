import { readFileSync } from "node:fs";
import { devNull } from "node:os";
import { games } from "../commands/index.js";
import type { Config } from "../config.js";
import { checkDiscord, type DiscordFindings, type Finding } from "../discord/checks.js";
import { checkStore } from "../storage/open.js";
import { assignments } from "./env-file.js";
import { tokenAdvice } from "./missing-token.js";
import { GATEWAY_NOT_PROXIED } from "./proxy-choice.js";
import { ConfigError, loadConfig } from "./settings.js";

/** `range` is of the form `^20.19.0 || >=22.13.0`. */
export function checkNode(version: string, range: string): Finding {
  const fits = range.split("||").some((choice) => {
    const least = choice.replace(/[^\d.]/g, "");
    const majorFits = choice.includes(">=") || Number.parseInt(version, 10) === Number.parseInt(least, 10);
    return majorFits && version.localeCompare(least, "en", { numeric: true }) >= 0;
  });
  if (fits) return ["ok", `${version} will do.`];
  return ["FAIL", `This is ${version}, and Parlour needs ${range}: install a newer Node from nodejs.org.`];
}

interface Settings {
  /** Without the settings that were refused. There is none if .env cannot be read. */
  readonly config?: Config;
  /** A sentence each, which begins with the setting's name unless the whole file is at fault. */
  readonly refusals: readonly string[];
}

const namesIn = (sentence: string): string[] => sentence.match(/\b[A-Z][A-Z_]+\b/g) ?? [];
const mention = (sentences: readonly string[], names: string[]): string | undefined =>
  sentences.flatMap(namesIn).find((name) => names.includes(name));

/** What .env and the environment say, right or wrong. */
function writtenSettings(): Record<string, string | undefined> {
  let file = Buffer.of();
  try {
    file = readFileSync(".env");
  } catch {
    // `loadConfig` has spoken of it, if it matters.
  }
  const entries = [
    ...assignments(file).map(({ name, value }) => [name, value]),
    ...Object.entries(process.env),
  ];
  return Object.fromEntries(entries.filter(([, value]) => value?.trim()));
}

/** `loadConfig` stops at the first fault, so it is asked again without that setting. */
function readSettings(refusals: readonly string[] = [], left?: NodeJS.ProcessEnv): Settings {
  try {
    return { config: left ? loadConfig(left, devNull) : loadConfig(), refusals };
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    // One that rests on a refused setting, as SHARDS does on SHARD_COUNT, may be right.
    const all = mention(refusals, namesIn(error.message)) ? refusals : [...refusals, error.message];
    const name = /^[^a-z ]+(?= )/.exec(error.message)?.[0];
    if (name === undefined || (left && !(name in left))) return { refusals: all };
    const { [name]: _, ...rest } = left ?? writtenSettings();
    return readSettings(all, rest);
  }
}

function checkSettings({ config, refusals }: Settings): Finding[] {
  const warnings = [...(config?.warnings ?? []), ...(config?.proxy ? [GATEWAY_NOT_PROXIED] : [])];
  const findings = [
    ...refusals.map((sentence): Finding => ["FAIL", sentence]),
    ...warnings.map((sentence): Finding => ["warn", sentence]),
  ];
  return findings.length > 0 ? findings : [["ok", "Nothing is wrong with them."]];
}

const skipped = (fault = ".env"): Finding => ["skip", `Not checked until ${fault} is put right.`];

async function checkBot({ config, refusals }: Settings): Promise<DiscordFindings> {
  const fault = mention(refusals, ["DISCORD_TOKEN", "DISCORD_API_URL"]);
  if (fault || !config) return { token: skipped(fault) };
  if (config.token === undefined) return { token: ["FAIL", `There is none: ${tokenAdvice()}.`] };
  const findings = await checkDiscord(config, config.token, games);
  const server = mention(refusals, ["DISCORD_GUILD_ID"]);
  return server && findings.commands ? { ...findings, commands: [skipped(server)] } : findings;
}

async function checkWrite({ config, refusals }: Settings): Promise<Finding> {
  const fault = mention(refusals, ["STORE_URL"]);
  if (fault || !config) return skipped(fault);
  try {
    const phrase = await checkStore(config.storeUrl);
    return ["ok", `${phrase.replace(/^the /, "The ")}.`];
  } catch (error) {
    return ["FAIL", error instanceof Error ? error.message : String(error)];
  }
}

/** `parlour doctor`. Prints a line for each finding, and resolves to the exit code. */
export async function runDoctor(nodeRange: string): Promise<number> {
  let failed = false;
  function print(subject: string, ...findings: Finding[]): void {
    for (const [verdict, sentence] of findings) {
      console.log(`${verdict.padEnd(4)}  ${subject.padEnd(8)}  ${sentence}`);
      failed ||= verdict === "FAIL";
    }
  }
  const settings = readSettings();
  print("Node", checkNode(process.versions.node, nodeRange));
  print("Settings", ...checkSettings(settings));
  const write = checkWrite(settings);
  const unasked: Finding = ["skip", "Not checked until Discord has accepted the token."];
  const {
    token,
    install = [unasked],
    endpoint = unasked,
    commands = [unasked],
    invite,
  } = await checkBot(settings);
  print("Token", token);
  print("Install", ...install);
  print("Endpoint", endpoint);
  print("Commands", ...commands);
  print("Store", await write);
  if (invite) console.log(`\nInvite Parlour: ${invite}`);
  return failed ? 1 : 0;
}
