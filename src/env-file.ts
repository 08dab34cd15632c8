import { isUtf8 } from "node:buffer";
import { parse } from "dotenv";

/** One line of a .env file. Without a value, the line is not of the form NAME=value and `name` is its first word. */
export interface Assignment {
  readonly name: string;
  readonly value?: string;
}

/** Stand in for the characters that dotenv would cut a password at, or expand in a Windows path. */
const HASH = "\uE000";
const BACKSLASH = "\uE001";

function countSettings(text: string): number {
  return text.match(/[a-z] *=/gi)?.length ?? 0;
}

/**
 * PowerShell's `>` writes UTF-16, where each ASCII character has a zero byte after it (or before, if big-endian).
 * Its `>>` adds UTF-16 to a file of any kind, and such a mixture reads best with the zeros and BOMs left out.
 */
function decode(bytes: Buffer): string {
  const narrow = Buffer.from(bytes.filter((byte) => byte !== 0 && byte < 0xfe));
  const plain = narrow.toString(isUtf8(narrow) ? "utf8" : "latin1");
  const zero = bytes.indexOf(0);
  if (zero === -1) return plain;
  const wide = new TextDecoder(zero % 2 === 1 ? "utf-16le" : "utf-16be").decode(bytes);
  return countSettings(wide) >= countSettings(plain) ? wide : plain;
}

/** Drops what comes along with a pasted value: invisible characters, spaces and quotes. */
export function tidy(value: string): string {
  return value
    .replace(/\p{Cf}/gu, "")
    .trim()
    .replace(/^["'`‘’“”„](.*)["'`‘’“”]$/su, "$1")
    .trim();
}

function assignment(line: string): Assignment {
  const shielded = line.replace(/(?<![\s="'`])#/g, HASH).replaceAll("\\", BACKSLASH);
  const [entry] = Object.entries(parse(shielded));
  if (entry === undefined) return { name: line.replace(/\W.*/, "").toUpperCase() };
  const [name, value] = entry;
  return { name: name.toUpperCase(), value: tidy(value.replaceAll(HASH, "#").replaceAll(BACKSLASH, "\\")) };
}

/** Reads a .env file however an editor or a shell saved it. */
export function assignments(bytes: Buffer): Assignment[] {
  return decode(bytes)
    .split(/[\r\n]+/)
    .map((line) => tidy(line).replace(/^(set\s+|\$env:)/i, ""))
    .filter((line) => line !== "" && !line.startsWith("#"))
    .map(assignment);
}
