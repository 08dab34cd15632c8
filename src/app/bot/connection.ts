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
  /** Resolves to the application's details once interactions can arrive. Rejects with a message for the owner. */
  connect(parlour: OpenParlour): Promise<PartialApplication>;
  /**
   * A message for the owner if the application's settings make Discord send interactions by the other kind of
   * connection.
   */
  whyMisrouted(application: PartialApplication): string | undefined;
  disconnect(): Promise<void>;
}
