import type { BaseInteraction, Client, RESTPostAPIChatInputApplicationCommandsJSONBody } from "discord.js";
import type { HostKeyv } from "../storage/journal/host-keyv.js";
import type { DefinedGame } from "./defined-games.js";

export const builtInGames = Object.freeze(["pinch", "connect4", "climb", "guess"] as const);

/** `console`, pino and winston all have this shape. Each call gets one line, with tokens and passwords hidden. */
export type Logger = Readonly<Record<"info" | "warn" | "error", (line: string) => unknown>>;

export interface ParlourOptions {
  /**
   * Where games are saved: a URL (`sqlite://…`, `redis://…` or `postgres://…`), or your own `Keyv`, which serves one
   * process. By default, `sqlite://data/parlour.sqlite`.
   */
  readonly store?: string | HostKeyv;
  /** The games to offer, in the order in which help lists them. By default, the `builtInGames`. */
  readonly games?: readonly ((typeof builtInGames)[number] | DefinedGame)[];
  /** New names for slash commands: `{ guess: "number" }` makes `/guess` into `/number`. Saved games are not affected. */
  readonly names?: Readonly<Record<string, string | undefined>>;
  /** Where Parlour logs. By default, `console`. */
  readonly logger?: Logger;
}

/** A game that has ended with a result. */
export interface GameResult {
  /** The game's own name, whatever `names` calls it. A tournament or a race adds its subcommand: `pinch race`. */
  readonly game: string;
  /** The server's id. It is absent in a DM. */
  readonly server?: string;
  readonly channel: string;
  readonly players: readonly { readonly id: string; readonly outcome: "won" | "lost" | "drawn" }[];
}

export interface AttachOptions {
  /** Whether Parlour answers its interactions without waiting for `handle`. By default, true. */
  readonly listen?: boolean;
}

export interface Parlour {
  /** Parlour's slash commands, for you to register beside your own. */
  readonly commands: readonly RESTPostAPIChatInputApplicationCommandsJSONBody[];
  /**
   * Connects Parlour to your client. Call it once, before or after the login. Parlour then answers its own interactions,
   * unless you pass `{ listen: false }` in order to route them yourself with `owns` and `handle`.
   */
  attach(client: Client, options?: AttachOptions): void;
  /** Whether the interaction is one of Parlour's commands, buttons, menus or modals, and arrived after `attach`. */
  owns(interaction: BaseInteraction): boolean;
  /**
   * Answers an interaction that Parlour owns. You may defer it first. Resolves once Parlour has answered, and rejects only
   * if Parlour does not own the interaction or was attached without `{ listen: false }`.
   */
  handle(interaction: BaseInteraction): Promise<void>;
  /** The listener is called once the result is saved, in the process that saved it. */
  on(event: "result", listener: (result: GameResult) => unknown): this;
  off(event: "result", listener: (result: GameResult) => unknown): this;
  /** Finishes the requests in progress, removes Parlour's listeners and closes the store. Your own `Keyv` stays connected. */
  close(): Promise<void>;
}
