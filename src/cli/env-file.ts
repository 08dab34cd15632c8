import { parse } from "dotenv";
import { decodeBuffer, getEncoding } from "encoding-sniffer";
import { BY_BYTE_ORDER_MARK } from "../read-lines.js";

/** One line of a .env file. Without a value, the line is not of the form NAME=value and `name` is its first word. */
export interface Assignment {
  readonly name: string;
  readonly value?: string;
}

/** Stand in for the characters that dotenv would cut a password at, or expand in a Windows path. */
const HASH = "\uE000";
const BACKSLASH = "\uE001";

/** What is left of a character past ASCII in Latin-1, or in UTF-16 that has no byte order mark. */
export const UNREADABLE = "\uFFFD";

/** Drops what comes along with a pasted value: invisible characters, spaces and quotes. */
export function bareValue(value: string): string {
  return value
    .replace(/\p{Cf}/gu, "")
    .trim()
    .replace(/^["'`‘’“”„](.*)["'`‘’“”]$/su, "$1")
    .trim();
}

/** The start of a value in which a # begins no comment: within quotes, or as far as the @ after a password. */
const PROTECTED = /^(?:"[^"]*"|'[^']*'|(?!sqlite)\w+:\/\/[^\s:/@[]*:(?!\d+\s+#\s)[^/@]*@)/i;

/** Drops the `# comment` that `docker --env-file` and systemd's `EnvironmentFile` leave on a variable. */
export function withoutComment(variable: string): string {
  const value = variable.trim();
  const start = PROTECTED.exec(value)?.[0] ?? "";
  return start + value.slice(start.length).replace(/(?:^|\s)#.*/s, "");
}

/**
 * Drops the NULs of the UTF-16 that PowerShell's `>>` adds to a file. Two bytes with no NUL between them were one
 * character there, and must not pass for ASCII.
 */
function withoutNuls(line: string): string {
  return line
    .replace(/(?<=[^\0]\0[^\0]{2})/g, UNREADABLE)
    .replaceAll("\0", "")
    .replace(/[^\P{Cc}\s]/gu, UNREADABLE);
}

/** Around a value that can only be ASCII, what did not decode was a pasted space or quote. */
export const bareAscii = (value: string): string =>
  value.replace(/^[\s\uFFFD]*([^\s\uFFFD].*?)[\s\uFFFD]*$/, "$1");

function assignment(line: string): Assignment {
  const shielded = line.replace(/(?<![\s="'`\uFFFD])#/g, HASH).replaceAll("\\", BACKSLASH);
  const [entry] = Object.entries(parse(shielded.replace(/[\s\uFFFD]*=/, "=")));
  if (entry === undefined) return { name: line.replace(/\W.*/, "").toUpperCase() };
  const [name, value] = entry;
  return {
    name: name.toUpperCase(),
    value: bareValue(value.replaceAll(HASH, "#").replaceAll(BACKSLASH, "\\")),
  };
}

/** Reads a .env file however an editor or a shell saved it. */
export function assignments(bytes: Buffer): Assignment[] {
  return decodeBuffer(bytes, BY_BYTE_ORDER_MARK)
    .split(/[\r\n]+/)
    .map((line) => bareValue(withoutNuls(line)).replace(/^[\s\uFFFD]*(set\s+|\$env:)?/i, ""))
    .filter((line) => line !== "" && !line.startsWith("#"))
    .map(assignment);
}

/** Whether that setting was added as UTF-8 to a UTF-16 file, where `assignments` cannot see it. */
export const hides = (bytes: Buffer, name: string): boolean =>
  getEncoding(bytes, BY_BYTE_ORDER_MARK) !== "UTF-8" && bytes.toString().toUpperCase().includes(name);
