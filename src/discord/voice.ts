import type { Clock } from "../host/clock.js";
import type { Post } from "../host/post.js";
import { player, text } from "../kit/text.js";
import { MINUTE, SECOND } from "../kit/time.js";
import type { Api, Fault, Webhook } from "./api.js";
import { makesPing, payload } from "./payload.js";
import { Recent } from "./recent.js";

/** Discord's 15 minutes, less the time that a request may spend on its way. */
export const TOKEN_LIFE = 15 * MINUTE - 10 * SECOND;
const MOST_SESSIONS = 10_000;

/** A message that the bot can edit. */
export interface Spot {
  readonly webhook: Webhook;
  readonly id: string;
  readonly private: boolean;
}

/** How a message reached the screen. Only a new one notifies, and a channel message has no spot. */
interface Landed {
  readonly fault?: undefined;
  readonly as: "post" | "edit";
  readonly spot?: Spot;
}

export type Delivery = Landed | { readonly fault: Fault };

/** The ways to a channel's screen, best first. */
interface Ways {
  readonly spot?: Spot;
  readonly webhook?: Webhook;
  readonly channel?: string;
}

/** Where a session was last heard from, and its last board. */
interface Whereabouts {
  readonly webhook?: Webhook;
  readonly spot?: Spot;
  readonly revision: number;
}

/** Speaks when there is no callback to make: after a deferral, after slow work, and unprompted. */
export class Voice {
  private readonly sessions: Recent<Whereabouts>;

  constructor(
    private readonly api: Api,
    clock: Clock,
  ) {
    this.sessions = new Recent(clock, TOKEN_LIFE, MOST_SESSIONS);
  }

  whereabouts(session: string): Whereabouts | undefined {
    return this.sessions.get(session);
  }

  /** Notes a message that got through, and the interaction that it answered, if any. */
  remember({ stamp, board }: Post, { spot }: Landed, answered?: Webhook): void {
    if (!stamp) return;
    const known = this.sessions.get(stamp.session);
    this.sessions.set(stamp.session, {
      webhook: answered ?? known?.webhook,
      spot: board ? spot : known?.spot,
      revision: board ? stamp.revision : (known?.revision ?? 0),
    });
  }

  /** Takes the first way that works. What is private never goes by a way that would make it public. */
  async say(message: Post, { spot, webhook, channel }: Ways): Promise<Delivery> {
    let fault: Fault = "closed";
    if (spot?.private === message.private) {
      const sent = await this.api.edit(spot.webhook, spot.id, payload(message, "edit"));
      if (!sent.fault) return { as: "edit", spot };
      fault = sent.fault;
    }
    if (webhook && fault !== "blocked") {
      const sent = await this.api.followUp(webhook, payload(message, "post"));
      if (!sent.fault) {
        return { as: "post", spot: sent.id ? { webhook, id: sent.id, private: message.private } : undefined };
      }
      fault = sent.fault;
    }
    if (channel && !message.private && fault !== "blocked") {
      const sent = await this.api.post(channel, payload(message, "post"));
      if (!sent.fault) return { as: "post" };
      fault = sent.fault;
    }
    return { fault };
  }

  /** Makes the message's ping, unless the message itself has. Resolves to false if a ping was lost. */
  async ping(message: Post, landed: Landed, { webhook, channel }: Ways): Promise<boolean> {
    const { ping } = message;
    if (!ping || (landed.as === "post" && makesPing(message))) return true;
    const alone = { ...message, text: ping.text, buttons: [], ping: { ...ping, direct: true } };
    const named = makesPing(alone) ? alone : { ...alone, text: text`${player(ping.player)} ${ping.text}` };
    return !(await this.say(named, { webhook, channel })).fault;
  }
}
