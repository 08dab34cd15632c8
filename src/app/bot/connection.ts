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

/** How the standalone bot receives interactions: by the gateway, or at an HTTP endpoint. */
export interface Connection {
  /** The connection's key in the JSON of `/healthz`. */
  readonly name: "gateway" | "endpoint";
  readonly isConnected: boolean;
  /** Resolves to a message for the owner if Discord permanently refuses the bot. */
  readonly failed: Promise<string>;
  /** Connects, and resolves to the Discord application's details. Rejects with a message for the bot's owner. */
  connect(parlour: OpenParlour): Promise<PartialApplication>;
  /**
   * An error message if the application's settings make Discord send interactions elsewhere: to an HTTP endpoint while
   * this bot uses the gateway, or the reverse.
   */
  whyMisrouted(application: PartialApplication): string | undefined;
  disconnect(): Promise<void>;
}
