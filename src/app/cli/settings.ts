import { existsSync } from "node:fs";
import { distance } from "fastest-levenshtein";
import { z } from "zod";
import {
  ADDRESS_FORMS,
  DEFAULT_STORE,
  defaultStoreRefusal,
  PLATFORM_STORES,
  parseAddress,
} from "../../storage/address.js";
import { DISCORD_API, PROXY_NAMES, proxyFor } from "../bot/proxy-choice.js";
import type { Config } from "../config.js";
import { ConfigError, type EnvLine, readEnvFile, withoutQuotesOrComment } from "./env-file.js";

const LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"] as const;
const MOST_SHARDS = 100_000;

const wholeNumber = (least: number, most: number): z.ZodType<number, string> =>
  z.string().regex(/^\d+$/).transform(Number).pipe(z.number().min(least).max(most));

const portNumber = wholeNumber(1, 65_535).describe("a port number from 1 to 65535");

/** Expands a list of shards: `0-2,7` gives 0, 1, 2 and 7. If a range runs backwards, the result is empty. */
function shardsIn(list: string): number[] {
  const ranges = Array.from(list.matchAll(/(\d+)(?: *- *(\d+))?/g), ([, first, last = first]) =>
    Array.from({ length: Number(last) - Number(first) + 1 }, (_, offset) => Number(first) + offset),
  );
  return ranges.some((range) => range.length === 0) ? [] : [...new Set(ranges.flat())].sort((a, b) => a - b);
}

/** The schema of each setting. Its description completes the error message "NAME must be …". */
const SCHEMA = {
  DISCORD_TOKEN: z
    .string()
    .overwrite((token) => token.replace(/^Bot\s+/i, ""))
    .regex(/^[\w.+/=-]+$/)
    .describe("the token from the developer portal's Bot page, in one piece"),
  DISCORD_GUILD_ID: z
    .string()
    .regex(/^\d{1,20}$/)
    .describe("a server's id, in digits (right-click the server and choose Copy Server ID)"),
  STORE_URL: z.string().refine(parseAddress).describe(ADDRESS_FORMS),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/ })
    .overwrite((url) => url.replace(/\/+$/, ""))
    .describe("an http:// or https:// address"),
  SHARD_COUNT: wholeNumber(1, MOST_SHARDS).describe(`a whole number from 1 to ${MOST_SHARDS}`),
  SHARDS: z
    .string()
    .regex(/^\[?(?:\d{1,5}(?: *- *\d{1,5})?\b[ ,]*)+\]?$/)
    .transform(shardsIn)
    .refine((shards) => shards.length > 0)
    .describe("shard numbers, such as 0,1 or 0-3"),
  PORT: portNumber,
  HEALTH_PORT: portNumber,
  HEALTH_HOST: z
    .union([z.ipv4(), z.ipv6(), z.string().regex(/^[a-z][\w.-]*$/i)])
    .describe("a host name or an IP address, such as 0.0.0.0"),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LEVELS))
    .describe(`one of ${LEVELS.join(", ")}`),
};
export type Name = keyof typeof SCHEMA;
const settingsSchema = z.object(SCHEMA).partial();
const NAMES = Object.keys(SCHEMA);

/** Variables that Parlour reads but that other programs use too. */
const SHARED_NAMES = [...PLATFORM_STORES, ...PROXY_NAMES];

/**
 * Matches control characters, invisible characters and a leading curly quote, which copying and pasting can leave in a
 * value.
 */
const STRAY_CHARACTER = /[\p{Cc}\p{Cf}\uFFFD]|^[‘’“”„]/u;

type Values = Record<string, string>;

/** A setting's name, and a sentence that says what is wrong with it. */
type Refusal = readonly [name: string, sentence: string];

/**
 * Merges the .env file with the environment. The environment overrides the file, a later line overrides an earlier one,
 * and a blank value counts as unset.
 */
function valuesIn(lines: readonly EnvLine[], environment: NodeJS.ProcessEnv): Values {
  const variables = [...NAMES, ...SHARED_NAMES, ...PROXY_NAMES.map((name) => name.toLowerCase())].map(
    (name) => ({ name: name.toUpperCase(), value: withoutQuotesOrComment(environment[name] ?? "") }),
  );
  return Object.fromEntries(
    [...lines, ...variables].flatMap(({ name, value }) => (name && value ? [[name, value]] : [])),
  );
}

/**
 * Refuses a .env line that looks like one of Parlour's settings but is malformed or misspelt. Other lines are allowed.
 */
function checkLine({ text, name, value }: EnvLine, values: Values): Refusal[] {
  const known = [...NAMES, ...PROXY_NAMES];
  if (name === undefined) {
    const meant = known.find((each) => new RegExp(`^[^=]*\\b${each}\\b`, "i").test(text));
    return meant ? [[meant, `${meant} in .env must be written as ${meant}=value.`]] : [];
  }
  if (!value) return [];
  if (known.includes(name)) {
    // Check that dotenv kept the value whole. It cuts an unquoted value at a #, and within double quotes it reads the
    // \n of C:\new as a line break.
    const isIntact = text.includes(value) && !text.includes(`${value}#`);
    return isIntact ? [] : [[name, `${name} in .env has a # or a \\ in it: put the value in single quotes.`]];
  }
  const meant = NAMES.find((each) => !(each in values) && distance(name, each) <= each.length / 5);
  return meant ? [[meant, `${name} in .env is not a setting: did you mean ${meant}?`]] : [];
}

function checkValues(values: Values): Refusal[] {
  return Object.entries(SCHEMA).flatMap(([name, schema]): Refusal[] => {
    const value = values[name];
    if (value === undefined) return [];
    if (STRAY_CHARACTER.test(value))
      return [
        [
          name,
          `${name} has a curly quote, or an invisible or unreadable character: type it again, in UTF-8.`,
        ],
      ];
    return schema.safeParse(value).success ? [] : [[name, `${name} must be ${schema.description}.`]];
  });
}

/** Refuses settings that would open a new, empty store while the owner's games are probably in another. */
function checkStore(values: Values, { STORE_URL: variable = "" }: NodeJS.ProcessEnv): Refusal[] {
  if (values.STORE_URL === undefined) {
    const sentence = defaultStoreRefusal(values, "STORE_URL");
    return sentence ? [["STORE_URL", sentence]] : [];
  }
  // Earlier releases kept a trailing "# comment" in STORE_URL as part of the SQLite file's name. If such a file exists,
  // the owner's games are in it.
  const whole = variable.trim() === values.STORE_URL ? undefined : parseAddress(variable.trim());
  if (whole?.kind !== "sqlite" || !existsSync(whole.path)) return [];
  const sentence =
    "STORE_URL's # comment is part of the name of the SQLite file that holds the games: rename that file, and any -wal file beside it, to leave the comment out.";
  return [["STORE_URL", sentence]];
}

/** Reads and checks every setting. A refused value counts as unset. It throws only if the file cannot be read. */
export function readConfig(
  environment: NodeJS.ProcessEnv = process.env,
  path = ".env",
): { readonly config: Config; readonly refusals: ReadonlyMap<string, string> } {
  const lines = readEnvFile(path);
  const values = valuesIn(lines, environment);
  // The map keeps only the last error for each setting, so the checks with the most specific messages come last.
  const refusals = new Map([
    ...checkValues(values),
    ...checkStore(values, environment),
    ...lines.flatMap((line) => checkLine(line, values)),
  ]);
  const accepted = Object.entries(values).filter(([name]) => !refusals.has(name));
  const settings = settingsSchema.parse(Object.fromEntries(accepted));

  const { SHARDS: shards, SHARD_COUNT: shardCount, PORT: port, HEALTH_PORT: healthPort } = settings;
  if (shards && values.SHARD_COUNT === undefined)
    refusals.set("SHARDS", "SHARDS needs SHARD_COUNT, the number of shards across all processes.");
  if (shardCount && shards?.some((shard) => shard >= shardCount))
    refusals.set("SHARDS", "SHARDS must be below SHARD_COUNT, since shards are numbered from 0.");

  const warnings: string[] = [];
  // An invalid PORT is only a warning, because the variable may have been set for another program.
  if (refusals.delete("PORT")) warnings.push(`PORT is ignored: it must be ${portNumber.description}.`);
  if (healthPort !== undefined && healthPort === port)
    warnings.push(
      "Metrics are off, since anyone may reach PORT: give HEALTH_PORT another number to have them.",
    );

  const proxySettings = Object.fromEntries(
    Object.entries(values).filter(([name]) => PROXY_NAMES.includes(name)),
  );
  const config = {
    token: settings.DISCORD_TOKEN,
    guildId: settings.DISCORD_GUILD_ID,
    storeUrl: settings.STORE_URL ?? DEFAULT_STORE,
    apiUrl: settings.DISCORD_API_URL,
    proxy: proxyFor(new URL(settings.DISCORD_API_URL ?? DISCORD_API), proxySettings),
    proxySettings,
    shardCount,
    shards,
    health:
      healthPort === undefined || healthPort === port
        ? undefined
        : { host: settings.HEALTH_HOST ?? "127.0.0.1", port: healthPort },
    port,
    warnings,
    logLevel: settings.LOG_LEVEL ?? "info",
  };
  return { config, refusals };
}

/** Reads the settings, and throws a `ConfigError` for the first one that is invalid. */
export function loadConfig(environment?: NodeJS.ProcessEnv, path?: string): Config {
  const { config, refusals } = readConfig(environment, path);
  for (const sentence of refusals.values()) throw new ConfigError(sentence);
  return config;
}

/** Tells the owner where to put the bot's token. It mentions `.env.txt` because Notepad adds a hidden `.txt`. */
export const tokenAdvice = (): string =>
  `put DISCORD_TOKEN=<your bot's token> in a file named .env (not .env.txt) in ${process.cwd()}`;
