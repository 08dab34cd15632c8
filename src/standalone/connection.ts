import type { Config } from "../config.js";
import type { Clock } from "../host/clock.js";
import type { OpenParlour } from "../library/create.js";
import type { Log } from "../log.js";
import type { PartialApplication } from "./application.js";
import type { StartUp } from "./start-up.js";

export interface ConnectionParts {
  readonly config: Config;
  readonly token: string;
  readonly startUp: StartUp;
  readonly clock: Clock;
  readonly log: Log;
}

/** How the standalone bot hears from Discord: by the gateway, or at an HTTP endpoint. */
export interface Connection {
  /** Whether it can hear, under its name in a health check. */
  readonly health: Readonly<Record<string, boolean>>;
  /** Resolves to one sentence once Discord has shut the bot out for good. */
  readonly failed: Promise<string>;
  /** Resolves once the games can be played. It rejects with one sentence. */
  connect(parlour: OpenParlour): Promise<void>;
  /** As much as can be learnt, once it has connected. */
  application(): Promise<PartialApplication>;
  disconnect(): Promise<void>;
}
