import type { Client, RESTPostAPIChatInputApplicationCommandsJSONBody } from "discord.js";
import type { HostKeyv } from "../storage/journal/host-keyv.js";
import type { DefinedGame } from "./defined-games.js";

export const builtInGames = Object.freeze(["pinch", "connect4", "climb", "guess"] as const);

/** `console`, pino and winston all fit. Each call has one line, with tokens and passwords hidden. */
export type Logger = Readonly<Record<"info" | "warn" | "error", (line: string) => unknown>>;

export interface ParlourOptions {
  /**
   * Where games are saved: a URL (`sqlite://…`, `redis://…` or `postgres://…`), or your own `Keyv`, which serves one
   * process. By default, `sqlite://data/parlour.sqlite`.
   */
  readonly store?: string | HostKeyv;
  /** All that are offered, in the order that help lists them. By default, the `builtInGames`. */
  readonly games?: readonly ((typeof builtInGames)[number] | DefinedGame)[];
  /** By default, `console`. */
  readonly logger?: Logger;
}

/** A game that has ended with a result. */
export interface GameResult {
  /** Its command's name, and for a tournament or a race its subcommand's too: `pinch race`. */
  readonly game: string;
  /** Absent in a DM. */
  readonly server?: string;
  readonly channel: string;
  readonly players: readonly { readonly id: string; readonly outcome: "won" | "lost" | "drawn" }[];
}

export interface Parlour {
  /** For the host to register beside its own. */
  readonly commands: readonly RESTPostAPIChatInputApplicationCommandsJSONBody[];
  /** Answers Parlour's own interactions on that client, which may log in before or after. It is called once. */
  attach(client: Client): void;
  /** The listener is called once the result is saved, in the process that saved it. */
  on(event: "result", listener: (result: GameResult) => unknown): this;
  off(event: "result", listener: (result: GameResult) => unknown): this;
  /** Finishes what is under way, lets go of the client and closes the store. Your own `Keyv` stays connected. */
  close(): Promise<void>;
}

const KNOWN_OPTIONS: Readonly<Record<keyof ParlourOptions, true>> = {
  store: true,
  games: true,
  logger: true,
};

/** A misspelt `store` would otherwise be ignored, and the games would be saved somewhere else. */
function requireKnown(options: ParlourOptions): void {
  const known = Object.keys(KNOWN_OPTIONS);
  const hint = `Its options are ${known.join(", ")}, and a URL or a Keyv goes in store.`;
  if (typeof options !== "object" || options === null)
    throw new Error(`createParlour takes an object of options. ${hint}`);
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(`createParlour has no option "${unknown}". ${hint}`);
}

/** Opens the store. It rejects with the reason if the store or an option cannot be used. */
export async function createParlour(options: ParlourOptions = {}): Promise<Parlour> {
  requireKnown(options);
  // Imported only now, so that a game or its worker can use the kit without loading discord.js.
  return (await import("./create.js")).createParlour(options);
}
