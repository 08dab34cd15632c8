import { existsSync, readFileSync } from "node:fs";
import { isIP } from "node:net";
import { distance } from "fastest-levenshtein";
import type { Config } from "../config.js";
import { DISCORD_API, PROXY_NAMES, proxyFor } from "../standalone/proxy-choice.js";
import {
  ADDRESS_FORMS,
  DEFAULT_STORE,
  defaultStoreRefusal,
  PLATFORM_STORES,
  parseAddress,
} from "../storage/address.js";
import {
  type Assignment,
  assignments,
  bareAscii,
  bareValue,
  hides,
  UNREADABLE,
  withoutComment,
} from "./env-file.js";

/** One sentence that names the setting. It never repeats a value, since a token may be pasted on any line. */
export class ConfigError extends Error {}

const LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"] as const;
const MOST_SHARDS = 100_000;

const EXPECTED = {
  DISCORD_TOKEN: "the token from the developer portal's Bot page, in one piece",
  DISCORD_GUILD_ID: "a server's id, in digits (right-click the server and choose Copy Server ID)",
  STORE_URL: ADDRESS_FORMS,
  DISCORD_API_URL: "an http:// or https:// address",
  SHARD_COUNT: `a whole number from 1 to ${MOST_SHARDS}`,
  SHARDS: "shard numbers below SHARD_COUNT, such as 0,1 or 0-3",
  PORT: "a port number from 1 to 65535",
  HEALTH_PORT: "a port number from 1 to 65535",
  HEALTH_HOST: "a host name or an IP address, such as 0.0.0.0",
  LOG_LEVEL: `one of ${LEVELS.join(", ")}`,
};
export type Name = keyof typeof EXPECTED;
const NAMES = Object.keys(EXPECTED);

/** A sentence for each setting that was refused, by its name. */
type Refusals = Map<string, string>;

function readEnvFile(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    const code = error instanceof Error && "code" in error ? error.code : error;
    // A folder named .env is a Python environment, and holds no settings.
    if (code === "ENOENT" || code === "EISDIR") return Buffer.of();
    throw new ConfigError(`The .env file cannot be read (${code}).`);
  }
}

/** Other programs' lines are left alone, but a near miss of a name here would quietly mean the default. */
function checkLine({ name, value }: Assignment, isSet: (name: string) => boolean, refusals: Refusals): void {
  if (NAMES.includes(name)) {
    if (value === undefined) refusals.set(name, `${name} in .env must be written as ${name}=value.`);
    return;
  }
  const meant = NAMES.find((known) => !isSet(known) && distance(name, known) <= known.length / 5);
  if (value && meant) refusals.set(meant, `${name} in .env is not a setting: did you mean ${meant}?`);
}

function readSettings(environment: NodeJS.ProcessEnv, path: string, refusals: Refusals): Map<string, string> {
  const file = readEnvFile(path);
  const hidden = NAMES.find((name) => hides(file, name));
  if (hidden) {
    throw new ConfigError(
      `${hidden} in .env cannot be read: the file mixes encodings, so write it again in UTF-8.`,
    );
  }
  const lines = assignments(file);
  const variables = [
    ...NAMES,
    ...PLATFORM_STORES,
    ...PROXY_NAMES,
    ...PROXY_NAMES.map((name) => name.toLowerCase()),
  ].map((name) => ({ name: name.toUpperCase(), value: bareValue(withoutComment(environment[name] ?? "")) }));
  const settings = new Map<string, string>();
  for (const { name, value } of [...lines, ...variables]) if (value) settings.set(name, value);
  for (const line of lines) checkLine(line, (name) => settings.has(name), refusals);
  return settings;
}

/** Version 1.0 took a comment for part of a SQLite file's name. If that file is there, it holds the games. */
function commentedFile(variable = ""): string | undefined {
  const url = bareValue(variable);
  const address = parseAddress(url);
  return url !== bareValue(withoutComment(variable)) && address?.kind === "sqlite" && existsSync(address.path)
    ? url
    : undefined;
}

const COMMENTED_FILE =
  "STORE_URL's # comment is part of the name of the SQLite file in use: before you change it, stop Parlour and rename that file to match.";

function matching(pattern: RegExp, text: string): string | undefined {
  return pattern.test(text) ? text : undefined;
}

function whole(text: string, least: number, most: number): number | undefined {
  const value = Number(matching(/^\+?\d+$/, text.normalize("NFKC")));
  return value >= least && value <= most ? value : undefined;
}

const portNumber = (text: string): number | undefined => whole(text, 1, 65_535);

function token(text: string): string | undefined {
  return matching(/^[\w.+/=-]+$/, bareValue(text.replace(/^Bot\s+/i, "")));
}

function webAddress(text: string): string | undefined {
  return URL.canParse(text) ? matching(/^https?:\/\/\S+$/i, text.replace(/\/+$/, "")) : undefined;
}

function shardList(text: string, count: number): number[] | undefined {
  const shards = new Set<number>();
  const list = text.replace(/^\[(.*)\]$/, "$1").replace(/\s*[-–]\s*/g, "-");
  for (const part of list.match(/[^\s,;]+/g) ?? []) {
    const [from = "", to = from, ...rest] = part.split("-");
    const first = whole(from, 0, count - 1);
    const last = whole(to, first ?? 0, count - 1);
    if (first === undefined || last === undefined || rest.length > 0) return undefined;
    for (let shard = first; shard <= last; shard++) shards.add(shard);
  }
  return shards.size > 0 ? [...shards].sort((a, b) => a - b) : undefined;
}

/**
 * Reads and checks every setting. The environment beats the file, and a blank or refused value counts as unset.
 * It throws only if the file cannot be read.
 */
export function readConfig(
  environment: NodeJS.ProcessEnv = process.env,
  path = ".env",
): { readonly config: Config; readonly refusals: ReadonlyMap<string, string> } {
  const refusals: Refusals = new Map();
  const settings = readSettings(environment, path, refusals);
  function setting<T>(name: Name, read: (text: string) => T | undefined): T | undefined {
    const written = settings.get(name);
    if (written === undefined) return undefined;
    // An address may end in any letter, and without it would be another address.
    const text = name.endsWith("_URL") ? written : bareAscii(written);
    const isReadable = !text.includes(UNREADABLE);
    const value = isReadable ? read(text) : undefined;
    const fault = isReadable
      ? `must be ${EXPECTED[name]}`
      : "has a character that cannot be read: save .env as UTF-8";
    if (value === undefined) refusals.set(name, `${name} ${fault}.`);
    return value;
  }

  const shardCount = setting("SHARD_COUNT", (text) => whole(text, 1, MOST_SHARDS));
  const shards =
    shardCount === undefined ? undefined : setting("SHARDS", (text) => shardList(text, shardCount));
  if (settings.has("SHARDS") && shardCount === undefined && !refusals.has("SHARD_COUNT"))
    refusals.set("SHARDS", "SHARDS needs SHARD_COUNT, the number of shards across all processes.");
  const commented = commentedFile(environment.STORE_URL);
  const warnings = commented === undefined ? [] : [COMMENTED_FILE];
  if (!settings.has("STORE_URL") && !refusals.has("STORE_URL")) {
    const refusal = defaultStoreRefusal(Object.fromEntries(settings), "STORE_URL");
    if (refusal) refusals.set("STORE_URL", refusal);
  }
  // Other programs read PORT too, so one that is no use here stops nothing.
  const port = portNumber(bareAscii(settings.get("PORT") ?? ""));
  if (settings.has("PORT") && port === undefined)
    warnings.push(`PORT is ignored: it must be ${EXPECTED.PORT}.`);
  const healthPort = setting("HEALTH_PORT", portNumber);
  if (healthPort !== undefined && healthPort === port)
    warnings.push(
      "Metrics are off, since anyone may reach PORT: give HEALTH_PORT another number to have them.",
    );
  const host = setting("HEALTH_HOST", (text) => (isIP(text) ? text : matching(/^[a-z][\w.-]*$/i, text)));
  const apiUrl = setting("DISCORD_API_URL", webAddress);
  const proxySettings = Object.fromEntries([...settings].filter(([name]) => PROXY_NAMES.includes(name)));
  const config = {
    token: setting("DISCORD_TOKEN", token),
    guildId: setting("DISCORD_GUILD_ID", (text) => matching(/^\d{1,20}$/, text)),
    storeUrl: commented ?? setting("STORE_URL", (text) => parseAddress(text) && text) ?? DEFAULT_STORE,
    apiUrl,
    proxy: proxyFor(new URL(apiUrl ?? DISCORD_API), proxySettings),
    proxySettings,
    shardCount,
    shards,
    health:
      healthPort === undefined || healthPort === port
        ? undefined
        : { host: host ?? "127.0.0.1", port: healthPort },
    port,
    warnings,
    logLevel: setting("LOG_LEVEL", (text) => LEVELS.find((level) => level === text.toLowerCase())) ?? "info",
  };
  return { config, refusals };
}

/** As `readConfig`, but it throws the first refusal. */
export function loadConfig(environment?: NodeJS.ProcessEnv, path?: string): Config {
  const { config, refusals } = readConfig(environment, path);
  for (const sentence of refusals.values()) throw new ConfigError(sentence);
  return config;
}
