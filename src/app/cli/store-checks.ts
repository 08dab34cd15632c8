import { messageOf } from "../../errors.js";
import { parseAddress } from "../../storage/address.js";
import { findDamage } from "../../storage/damage.js";
import { checkStore } from "../../storage/open.js";
import type { Finding } from "../bot/checks.js";

const countOf = (keys: readonly string[]): string => `(${keys.length}, such as ${keys[0]})`;

async function inspect(url: string): Promise<Finding[]> {
  const phrase = await checkStore(url);
  const address = parseAddress(url);
  const { corrupt = [], setAside = [] } = address ? await findDamage(address) : {};
  const findings: Finding[] = [
    corrupt.length > 0
      ? [
          "FAIL",
          `It has corrupt rows ${countOf(corrupt)}: restore a backup, or Parlour will set each aside when it meets it.`,
        ]
      : ["ok", `${phrase}.`],
  ];
  if (setAside.length > 0)
    findings.push([
      "warn",
      `Parlour has set aside rows that it could not read ${countOf(setAside)}: check the disk and the log.`,
    ]);
  return findings;
}

/** Checks, for `parlour doctor`, that the store would open and that all its rows can be read. */
export async function storeFindings(url: string): Promise<Finding[]> {
  const findings = await inspect(url).catch((error: unknown): Finding[] => [["FAIL", messageOf(error)]]);
  return findings.map(([verdict, sentence]) => [verdict, sentence.replace(/^the /, "The ")]);
}
