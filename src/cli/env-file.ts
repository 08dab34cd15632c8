import { parse } from "dotenv";
import { decodeBuffer } from "encoding-sniffer";
import { BY_BYTE_ORDER_MARK } from "../read-lines.js";

/** One line of a .env file. Without a value, the line is not of the form NAME=value and `name` is its first word. */
export interface Assignment {
  readonly name: string;
  readonly value?: string;
}

/** Stand in for the characters that dotenv would cut a password at, or expand in a Windows path. */
const HASH = "\uE000";
const BACKSLASH = "\uE001";

/**
 * Drops what comes along with a pasted value: invisible characters, spaces and quotes. Among the invisible are the
 * NULs of the UTF-16 that PowerShell's `>>` adds to a file.
 */
export function bareValue(value: string): string {
  return value
    .replace(/[\p{Cf}\0]/gu, "")
    .trim()
    .replace(/^["'`‘’“”„](.*)["'`‘’“”]$/su, "$1")
    .trim();
}

function assignment(line: string): Assignment {
  const shielded = line.replace(/(?<![\s="'`])#/g, HASH).replaceAll("\\", BACKSLASH);
  const [entry] = Object.entries(parse(shielded));
  if (entry === undefined) return { name: line.replace(/(?<=\w)\W.*/, "").toUpperCase() };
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
    .map((line) => bareValue(line).replace(/^\uFFFD*(set\s+|\$env:)?/i, ""))
    .filter((line) => line !== "" && !line.startsWith("#"))
    .map(assignment);
}
