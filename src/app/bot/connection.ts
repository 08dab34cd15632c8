import type { Clock } from "../../host/time/clock.js";
import type { OpenParlour } from "../../library/open-parlour.js";
import type { Log } from "../../log.js";
import type { Config } from "../config.js";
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
  /** Its name in a health check. */
  readonly name: "gateway" | "endpoint";
  readonly isConnected: boolean;
  /** Resolves to one sentence once Discord has shut the bot out for good. */
  readonly failed: Promise<string>;
  /** Resolves, once the games can be played, to what it has learnt of the application. It rejects with one sentence. */
  connect(parlour: OpenParlour): Promise<PartialApplication>;
  /** One sentence, if the application's settings make Discord send its interactions the other way. */
  whyMisrouted(application: PartialApplication): string | undefined;
  disconnect(): Promise<void>;
}
