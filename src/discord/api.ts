import {
  type APIInteractionResponse,
  RESTJSONErrorCodes as Code,
  DiscordAPIError,
  type InternalRequest,
  type REST,
  RequestMethod,
  Routes,
  SnowflakeUtil,
} from "discord.js";
import { LRUCache } from "lru-cache";
import type { Clock } from "../host/clock.js";
import { MINUTE } from "../kit/time.js";
import type { Log } from "../log.js";
import type { Payload } from "./render.js";
import { reasonOf, withRetries } from "./retry.js";

/** For a channel message, which may queue behind others under the bot's global rate limit. */
const LONGEST_QUEUEING = MINUTE;
/** Discord bans an address that is refused too often, so a channel that refuses is left alone for this long. */
const REFUSAL_MEMORY = 5 * MINUTE;
const MOST_REFUSALS = 10_000;

/** An interaction's token, with which the bot can edit and follow up for a while. */
export interface Webhook {
  readonly application: string;
  readonly token: string;
  until: number;
}

/**
 * Why a request came to nothing: the interaction was already "answered", AutoMod "blocked" the text, the
 * message is "gone", the token or channel is "closed" to the bot, or it "failed" in some other way.
 */
export type Fault = "answered" | "blocked" | "gone" | "closed" | "failed";

/** `id` is that of a new message. */
export type Sent = { readonly fault?: undefined; readonly id?: string } | { readonly fault: Fault };

/** The part of discord.js that makes requests. */
export type Requester = Pick<REST, "request">;

export interface Requesters {
  /** For requests that carry the bot's token. */
  readonly asBot: Requester;
  /** For those that carry an interaction's, which are exempt from the global rate limit. */
  readonly byToken: Requester;
}

const FAULTS = new Map<number | string, Fault>([
  [Code.InteractionHasAlreadyBeenAcknowledged, "answered"],
  [Code.MessageWasBlockedByAutomaticModeration, "blocked"],
  [Code.UnknownMessage, "gone"],
  [Code.ThreadLocked, "closed"],
  [Code.InvalidActionOnArchivedThread, "closed"],
  [Code.ThisInteractionHasHitTheMaximumNumberOfFollowUpMessages, "closed"],
]);

function faultOf(error: unknown): Fault {
  if (!(error instanceof DiscordAPIError)) return "failed";
  return FAULTS.get(error.code) ?? ([401, 403, 404].includes(error.status) ? "closed" : "failed");
}

function idOf(body: unknown): string | undefined {
  const hasId = typeof body === "object" && body !== null && "id" in body;
  return hasId && typeof body.id === "string" ? body.id : undefined;
}

/** The four requests that show a player something. None of them rejects. */
export class Api {
  private readonly refusing: LRUCache<string, true>;

  constructor(
    private readonly requesters: Requesters,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {
    this.refusing = new LRUCache({ max: MOST_REFUSALS, ttl: REFUSAL_MEMORY, ttlResolution: 0, perf: clock });
  }

  callback(id: string, token: string, body: APIInteractionResponse): Promise<Sent> {
    const fullRoute = Routes.interactionCallback(id, token);
    return this.send("callback", { method: RequestMethod.Post, fullRoute, body, auth: false });
  }

  edit(webhook: Webhook, message: string, body: Payload): Promise<Sent> {
    const fullRoute = Routes.webhookMessage(webhook.application, webhook.token, message);
    return this.sendBy(webhook, "edit", { method: RequestMethod.Patch, fullRoute, body, auth: false });
  }

  followUp(webhook: Webhook, body: Payload): Promise<Sent> {
    const fullRoute = Routes.webhook(webhook.application, webhook.token);
    return this.sendBy(webhook, "follow-up", { method: RequestMethod.Post, fullRoute, body, auth: false });
  }

  async sendToChannel(channel: string, body: Payload): Promise<Sent> {
    if (this.refusing.has(channel)) return { fault: "closed" };
    const sent = await this.send("channel message", {
      method: RequestMethod.Post,
      fullRoute: Routes.channelMessages(channel),
      // With a nonce, a second try cannot post the message twice.
      body: { ...body, nonce: String(SnowflakeUtil.generate()), enforce_nonce: true },
      signal: AbortSignal.timeout(LONGEST_QUEUEING),
    });
    if (sent.fault === "closed") this.refusing.set(channel, true);
    return sent;
  }

  private async sendBy(webhook: Webhook, what: string, request: InternalRequest): Promise<Sent> {
    if (this.clock.now() >= webhook.until) return { fault: "closed" };
    const sent = await this.send(what, request);
    if (sent.fault === "closed") webhook.until = 0;
    return sent;
  }

  private async send(what: string, request: InternalRequest): Promise<Sent> {
    const requester = request.auth === false ? this.requesters.byToken : this.requesters.asBot;
    let tries = 0;
    try {
      const body = await withRetries(this.clock, () => {
        tries++;
        return requester.request(request);
      });
      return { id: idOf(body) };
    } catch (error) {
      const fault = faultOf(error);
      // The earlier try got through, and only its answer was lost.
      if (fault === "answered" && tries > 1) return {};
      this.log.warn({ request: what, reason: reasonOf(error), tries }, "Discord did not take a request");
      return { fault };
    }
  }
}
