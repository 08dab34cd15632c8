import { readFileSync } from "node:fs";
import { parse } from "dotenv";
import { decodeBuffer, getEncoding } from "encoding-sniffer";
import { BY_BYTE_ORDER_MARK } from "../../read-lines.js";

/**
 * An error that names the setting at fault. It never includes a value, because a token may have been pasted on any
 * line.
 */
export class ConfigError extends Error {}

/** A line of a .env file that is not a comment. Where dotenv cannot read it, there is no `name` or `value`. */
export interface EnvLine {
  readonly text: string;
  readonly name?: string;
  readonly value?: string;
}

function readBytes(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    const code = error instanceof Error && "code" in error ? error.code : error;
    // A folder named .env is a Python environment, and holds no settings.
    if (code === "ENOENT" || code === "EISDIR") return Buffer.of();
    throw new ConfigError(`The .env file cannot be read (${code}).`);
  }
}

/** dotenv is given one line at a time, because it skips a line that it cannot read without saying so. */
export function readEnvFile(path: string): EnvLine[] {
  const bytes = readBytes(path);
  const content = decodeBuffer(bytes, BY_BYTE_ORDER_MARK);
  // On Windows, `>>` may add a line in a different encoding from the rest, and that setting would be lost.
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
 * Cleans an environment variable. `docker --env-file` leaves a line's quotes and comment in it, and systemd the
 * comment.
 */
export function withoutQuotesOrComment(variable: string): string {
  const quoted = /^\s*(["'])(.*?)\1\s*(?:#.*)?$/s.exec(variable)?.[2];
  return (quoted ?? variable.replace(/(?:^|\s)#.*/s, "")).trim();
}
