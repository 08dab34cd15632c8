import type { APIInteraction } from "discord.js";
import type { FrontEnd } from "../host/front-end.js";
import type { PlayerId } from "../kit/text.js";
import type { Requesters } from "./api.js";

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
