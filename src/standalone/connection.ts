import type { Reach, Receiver } from "../discord/reach.js";
import type { PartialApplication } from "./application.js";
import type { StartUp } from "./start-up.js";

/** How the standalone bot hears from Discord: by the gateway, or at an HTTP endpoint. */
export interface Connection extends Reach {
  /** Whether it can hear, under its name in a health check. */
  readonly health: Readonly<Record<string, boolean>>;
  /** Resolves to one sentence once Discord has shut the bot out for good. */
  readonly failed: Promise<string>;
  /** Resolves once it can hear, to a way to learn of the application. It rejects with one sentence. */
  connect(receiver: Receiver, startUp: StartUp): Promise<() => Promise<PartialApplication>>;
  disconnect(): Promise<void>;
}
