import { readFileSync } from "node:fs";
import { parse } from "dotenv";
import { decodeBuffer, getEncoding } from "encoding-sniffer";
import { systemCodeOf } from "../../errors.js";
import { BY_BYTE_ORDER_MARK } from "../../read-lines.js";

/** An error in the settings. Its message names the setting and never quotes a value, which might be the bot's token. */
export class ConfigError extends Error {}

/** A line of a .env file, other than a comment. `name` and `value` are absent if dotenv cannot parse the line. */
export interface EnvLine {
  readonly text: string;
  readonly name?: string;
  readonly value?: string;
}

function readBytes(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    const code = systemCodeOf(error) ?? error;
    // A missing file means no settings. So does a folder named .env, which is usually a Python virtual environment.
    if (code === "ENOENT" || code === "EISDIR") return Buffer.of();
    throw new ConfigError(`The .env file cannot be read (${code}).`);
  }
}

/** Reads a .env file. Each line is parsed separately, because dotenv would otherwise skip a malformed line silently. */
export function readEnvFile(path: string): EnvLine[] {
  const bytes = readBytes(path);
  const content = decodeBuffer(bytes, BY_BYTE_ORDER_MARK);
  // Detect a file that mixes UTF-8 and UTF-16, as appending with `>>` on Windows can produce. The settings in one of
  // the two encodings would be lost.
  const hasUtf8InUtf16 = getEncoding(bytes, BY_BYTE_ORDER_MARK) !== "UTF-8" && /\w{4}=/.test(String(bytes));
  if (content.includes("\0") || hasUtf8InUtf16)
    throw new ConfigError("The .env file has a mixed or unknown encoding: write it again in UTF-8.");
  return content
    .split(/[\r\n]+/)
    .filter((text) => !text.trim().startsWith("#"))
    .map((text) => {
      const [name, value] = Object.entries(parse(text))[0] ?? [];
      return { text, name: name?.toUpperCase(), value: value?.trim() };
    });
}

/**
 * Strips quotes and a trailing # comment from an environment variable's value. `docker --env-file` passes both through
 * from the file, and systemd passes the comment through.
 */
export function withoutQuotesOrComment(variable: string): string {
  const quoted = /^\s*(["'])(.*?)\1\s*(?:#.*)?$/s.exec(variable)?.[2];
  return (quoted ?? variable.replace(/(?:^|\s)#.*/s, "")).trim();
}
