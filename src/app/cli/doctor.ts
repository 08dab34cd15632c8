import { games } from "../../commands/index.js";
import { checkDiscord, type DiscordFindings, type Finding } from "../bot/checks.js";
import { socksRefusal } from "../bot/proxy-choice.js";
import type { Config } from "../config.js";
import { ConfigError } from "./env-file.js";
import { type Name, readConfig, tokenAdvice } from "./settings.js";
import { storeFindings } from "./store-checks.js";

/** Checks Node's version against `range`, which has the form `^20.19.0 || >=22.13.0`. */
export function checkNode(version: string, range: string): Finding {
  const fits = range.split("||").some((choice) => {
    const least = choice.replace(/[^\d.]/g, "");
    const majorFits = choice.includes(">=") || Number.parseInt(version, 10) === Number.parseInt(least, 10);
    return majorFits && version.localeCompare(least, "en", { numeric: true }) >= 0;
  });
  if (fits) return ["ok", `${version} will do.`];
  return ["FAIL", `This is ${version}, and Parlour needs ${range}: install a newer Node from nodejs.org.`];
}

/**
 * Warns if Node's time-zone data is old. Releases are named by year, such as 2025b, and each year's first appears early
 * in the year. So from July on, a release from an earlier year counts as stale.
 */
function checkTimeZones(release = "unknown"): Finding[] {
  const halfAYearAgo = new Date();
  halfAYearAgo.setMonth(halfAYearAgo.getMonth() - 6);
  if (Number.parseInt(release, 10) >= halfAYearAgo.getFullYear()) return [];
  return [
    [
      "warn",
      `Its time-zone rules (${release}) are stale, so dailies and digests may be an hour out where the clocks have changed since: install a newer Node from nodejs.org.`,
    ],
  ];
}

interface Settings {
  /** The settings that are valid. Absent if the .env file cannot be read. */
  readonly config?: Config;
  readonly refusals: ReadonlyMap<string, string>;
}

function readSettings(): Settings {
  try {
    return readConfig();
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    return { refusals: new Map([[".env", error.message]]) };
  }
}

const refusedAmong = ({ refusals }: Settings, ...names: Name[]): Name | undefined =>
  names.find((name) => refusals.has(name));

function checkSettings({ config, refusals }: Settings): Finding[] {
  const warnings = config?.warnings ?? [];
  const findings = [
    ...Array.from(refusals.values(), (sentence): Finding => ["FAIL", sentence]),
    ...warnings.map((sentence): Finding => ["warn", sentence]),
  ];
  return findings.length > 0 ? findings : [["ok", "Nothing is wrong with them."]];
}

const skipped = (fault = ".env"): Finding => ["skip", `Not checked until ${fault} is put right.`];

async function checkBot(settings: Settings): Promise<DiscordFindings> {
  const { config } = settings;
  const fault = refusedAmong(settings, "DISCORD_TOKEN", "DISCORD_API_URL");
  if (fault || !config) return { token: skipped(fault) };
  if (config.token === undefined) return { token: ["FAIL", `There is none: ${tokenAdvice()}.`] };
  const refusal = socksRefusal(config);
  if (refusal) return { token: ["FAIL", refusal] };
  const findings = await checkDiscord(config, config.token, games);
  const server = refusedAmong(settings, "DISCORD_GUILD_ID");
  return server && findings.commands ? { ...findings, commands: [skipped(server)] } : findings;
}

async function checkStore(settings: Settings): Promise<Finding[]> {
  const { config } = settings;
  const fault = refusedAmong(settings, "STORE_URL");
  return fault || !config ? [skipped(fault)] : storeFindings(config.storeUrl);
}

export async function runDoctor(nodeRange: string): Promise<number> {
  let failed = false;
  function print(subject: string, ...findings: Finding[]): void {
    for (const [verdict, sentence] of findings) {
      console.log(`${verdict.padEnd(4)}  ${subject.padEnd(8)}  ${sentence}`);
      failed ||= verdict === "FAIL";
    }
  }
  const settings = readSettings();
  print("Node", checkNode(process.versions.node, nodeRange), ...checkTimeZones(process.versions.tz));
  print("Settings", ...checkSettings(settings));
  const unasked: Finding = ["skip", "Not checked until Discord has accepted the token."];
  const {
    token,
    install = [unasked],
    endpoint = unasked,
    gateway = [],
    commands = [unasked],
    invite,
  } = await checkBot(settings);
  print("Token", token);
  print("Install", ...install);
  print("Endpoint", endpoint);
  print("Gateway", ...gateway);
  print("Commands", ...commands);
  print("Store", ...(await checkStore(settings)));
  if (invite) console.log(`\nInvite Parlour: ${invite}`);
  return failed ? 1 : 0;
}
