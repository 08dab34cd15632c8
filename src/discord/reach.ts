import type { APIInteraction } from "discord.js";
import type { FrontEnd } from "../host/api/front-end.js";
import type { Location } from "../host/api/request.js";
import type { PlayerId } from "../kit/text.js";
import type { Requesters } from "./api.js";

/** What Parlour needs from its connection to Discord, which is a gateway client or an HTTP endpoint. */
export interface Reach extends Pick<FrontEnd, "serves" | "reachableSince" | "outages"> {
  readonly requesters: Requesters;
  /**
   * True if other Parlour processes also get interactions from the same channels, as behind a load balancer.
   */
  readonly sharesChannels?: boolean;
  commandId?(name: string): string | undefined;
}

/**
 * The first response to an interaction, which decides what its token's "original" message is: the pressed message after a
 * deferred update, a "thinking…" placeholder after a deferred reply, or a message that the host bot wrote.
 */
export type FirstResponse = "deferred update" | "public placeholder" | "private placeholder" | "message";

/** When an interaction arrived, and any response that the bot mounting Parlour sent before passing it on. */
export interface Handover {
  /** The wall-clock time at which the interaction arrived, from which Discord's time limits count. */
  readonly arrivedAt: number;
  readonly response?: FirstResponse;
}

export interface Receiver {
  /** Answers an interaction, and resolves once every reply is sent. It never rejects. `self` is the bot's user id. */
  receive(interaction: APIInteraction, self: PlayerId, handover?: Handover): Promise<void>;
}

/**
 * The shard that gets a location's events. DMs go to shard 0. It is undefined for a location that is not on Discord,
 * such as the terminal, whose ids are not numbers.
 */
export function shardOf({ channel, server }: Location, count: number): number | undefined {
  if (!/^\d+$/.test(channel + (server ?? ""))) return undefined;
  return server ? Number((BigInt(server) >> 22n) % BigInt(count)) : 0;
}
