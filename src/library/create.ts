import { messageOf } from "../errors.js";
import { missingFiles } from "./missing-files.js";
import type { Parlour, ParlourOptions } from "./parlour.js";

const KNOWN_OPTIONS: Readonly<Record<keyof ParlourOptions, true>> = {
  store: true,
  games: true,
  names: true,
  logger: true,
};

/**
 * Throws on an unknown option. A misspelt `store` would otherwise be ignored, and the games would be saved
 * somewhere else.
 */
function requireKnown(options: ParlourOptions): void {
  const known = Object.keys(KNOWN_OPTIONS);
  const hint = `Its options are ${known.join(", ")}, and a URL or a Keyv goes in store.`;
  if (typeof options !== "object" || options === null)
    throw new Error(`createParlour takes an object of options. ${hint}`);
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(`createParlour has no option "${unknown}". ${hint}`);
}

/** Opens the store. Rejects with the reason if the store or an option cannot be used, or if a file is missing. */
export async function createParlour(options: ParlourOptions = {}): Promise<Parlour> {
  requireKnown(options);
  // The import is dynamic so that a game or its worker can import this package without loading discord.js.
  const { openParlour } = await import("./open-parlour.js").catch((cause: unknown) => {
    throw missingFiles(messageOf(cause), cause);
  });
  return openParlour(options);
}
