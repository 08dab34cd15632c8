import type { APIInteraction } from "discord.js";
import type { FrontEnd } from "../host/api/front-end.js";
import type { Location } from "../host/api/request.js";
import type { PlayerId } from "../kit/text.js";
import type { Requesters } from "./api.js";

/** What the games need to know of the way in which Discord is reached. */
export interface Reach extends Pick<FrontEnd, "serves" | "reachableSince" | "outages"> {
  readonly requesters: Requesters;
  /** Other processes hear from the same channels as a matter of course. */
  readonly sharesChannels?: boolean;
  /** The id under which the command of that name is registered, if it is known. */
  commandId?(name: string): string | undefined;
}

export interface Receiver {
  /** Resolves once everything has been said. It never rejects. `self` is the bot's own user. */
  receive(interaction: APIInteraction, self: PlayerId): Promise<void>;
}

/** The shard that hears from there, if Discord does. DMs go to shard 0, and Discord's ids are all digits. */
export function shardOf({ channel, server }: Location, count: number): number | undefined {
  if (!/^\d+$/.test(channel + (server ?? ""))) return undefined;
  return server ? Number((BigInt(server) >> 22n) % BigInt(count)) : 0;
}
