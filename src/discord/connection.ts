import type { APIInteraction } from "discord.js";
import type { FrontEnd } from "../host/front-end.js";
import type { PlayerId } from "../kit/text.js";
import type { Requesters } from "./api.js";
import type { PartialApplication } from "./application.js";
import type { StartUp } from "./start-up.js";

/** What the games need to know of the way in which Discord is reached. */
export interface Reach extends Pick<FrontEnd, "serves" | "reachableSince"> {
  readonly requesters: Requesters;
  /** Other processes hear from the same channels as a matter of course. */
  readonly sharesChannels?: boolean;
}

export interface Receiver {
  /** Resolves once everything has been said. It never rejects. `self` is the bot's own user. */
  receive(interaction: APIInteraction, self: PlayerId): Promise<void>;
}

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
