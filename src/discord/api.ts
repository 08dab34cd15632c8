import {
  type APIInteractionResponse,
  RESTJSONErrorCodes as Code,
  DiscordAPIError,
  InteractionResponseType,
  type InternalRequest,
  MessageFlags,
  type REST,
  RequestMethod,
  type RouteLike,
  Routes,
  SnowflakeUtil,
} from "discord.js";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { Copy, Webhook } from "../host/api/board-messages.js";
import type { Clock } from "../host/time/clock.js";
import { MINUTE } from "../kit/time.js";
import type { Log } from "../log.js";
import type { Images } from "./images.js";
import type { Meter } from "./meter.js";
import type { Payload } from "./render.js";
import { isForeign, reasonOf, statusOf, withRetries } from "./retry.js";

/** The timeout of a request made with the bot's token, which may queue under the global rate limit. */
const LONGEST_QUEUEING = MINUTE;
/**
 * How long Parlour stops sending to a channel after Discord refuses it access. Discord bans an IP address
 * that makes too many refused requests.
 */
const REFUSAL_MEMORY = 5 * MINUTE;
const MOST_REFUSALS = 10_000;

const IMAGE_NAME = "picture.png";
const WITH_RESPONSE = new URLSearchParams({ with_response: "true" });

/** The id that Discord's webhook routes use for the message with which an interaction was answered. */
export const ORIGINAL = "@original";

/** Whether an interaction token is still accepted by Discord. `Api` sets `until` to 0 when one is refused. */
export const isOpen = ({ until }: Webhook): boolean => until > 0;

/**
 * Why a request failed: the interaction was already "answered", AutoMod "blocked" the text, the message is "gone", the
 * token or channel is "closed" to the bot, or the request "failed" in some other way.
 */
export type Fault = "answered" | "blocked" | "gone" | "closed" | "failed";

/** The result of a request. `message` is the message that was posted or edited, if Discord returned it. */
export type Sent = { readonly fault?: undefined; readonly message?: Copy } | { readonly fault: Fault };

interface Outgoing extends InternalRequest {
  /** The message to send, in place of a `body`. */
  readonly message?: Partial<Payload>;
  /** Makes the request's body from the message's JSON. By default they are the same. */
  readonly bodyFor?: (json: object) => object;
  readonly noFiles?: boolean;
  /** Called if Discord refuses the message with its image, and then accepts it as text. */
  readonly onFilesRefused?: () => void;
}

export type Requester = Pick<REST, "request">;

export interface Requesters {
  /** For requests that carry the bot's token. */
  readonly asBot: Requester;
  /** For requests that carry an interaction's token, which are exempt from the global rate limit. */
  readonly byToken: Requester;
}

const FAULTS = new Map<number | string, Fault>([
  [Code.InteractionHasAlreadyBeenAcknowledged, "answered"],
  [Code.MessageWasBlockedByAutomaticModeration, "blocked"],
  [Code.UnknownMessage, "gone"],
  [Code.ThreadLocked, "closed"],
  [Code.InvalidActionOnArchivedThread, "closed"],
]);

function faultOf(error: unknown): Fault {
  // A refusal from Cloudflare, or a general one such as a revoked bot token, does not mean that the bot has
  // lost access to the channel, so it must not count as "closed".
  if (!(error instanceof DiscordAPIError) || isForeign(error) || error.code === Code.GeneralError)
    return "failed";
  return FAULTS.get(error.code) ?? ([401, 403, 404].includes(error.status) ? "closed" : "failed");
}

const messageSchema = z.object({ id: z.string(), channel_id: z.string(), flags: z.int().optional() });
const newReplySchema = z
  .object({ resource: z.object({ message: messageSchema }) })
  .transform(({ resource }) => resource.message);
type MessageJson = z.infer<typeof messageSchema>;

export const copyOf = ({ id, channel_id, flags = 0 }: MessageJson): Copy => ({
  channel: channel_id,
  id,
  private: (flags & MessageFlags.Ephemeral) !== 0,
});

/** Wraps the Discord REST calls that show messages to players. Its methods return a `Fault` and never reject. */
export class Api {
  private readonly refusing: LRUCache<string, true>;

  constructor(
    private readonly requesters: Requesters,
    private readonly images: Images,
    private readonly clock: Clock,
    private readonly log: Log,
    private readonly meter?: Meter,
  ) {
    this.refusing = new LRUCache({ max: MOST_REFUSALS, ttl: REFUSAL_MEMORY, ttlResolution: 0, perf: clock });
  }

  /** Sends an interaction's first response, unless that is a message. */
  callback(id: string, token: string, body: APIInteractionResponse): Promise<Sent> {
    return this.sendCallback(id, token, { body });
  }

  /** Sends a message as an interaction's first response: a new one, or an edit of the message that was pressed. */
  reply(id: string, { token, noFiles }: Webhook, as: "new" | "edit", message: Payload): Promise<Sent> {
    const type =
      as === "new" ? InteractionResponseType.ChannelMessageWithSource : InteractionResponseType.UpdateMessage;
    const query = as === "new" ? WITH_RESPONSE : undefined;
    return this.sendCallback(id, token, { message, noFiles, query, bodyFor: (data) => ({ type, data }) });
  }

  fetchOriginal(webhook: Webhook): Promise<Sent> {
    const fullRoute = Routes.webhookMessage(webhook.application, webhook.token, ORIGINAL);
    return this.sendBy(webhook, "fetch", { method: RequestMethod.Get, fullRoute, auth: false });
  }

  edit(webhook: Webhook, id: string, message: Partial<Payload>): Promise<Sent> {
    const fullRoute = Routes.webhookMessage(webhook.application, webhook.token, id);
    return this.sendBy(webhook, "edit", { method: RequestMethod.Patch, fullRoute, message, auth: false });
  }

  delete(webhook: Webhook, message: string): Promise<Sent> {
    const fullRoute = Routes.webhookMessage(webhook.application, webhook.token, message);
    return this.sendBy(webhook, "delete", { method: RequestMethod.Delete, fullRoute, auth: false });
  }

  followUp(webhook: Webhook, message: Payload): Promise<Sent> {
    const fullRoute = Routes.webhook(webhook.application, webhook.token);
    return this.sendBy(webhook, "follow-up", { method: RequestMethod.Post, fullRoute, message, auth: false });
  }

  sendToChannel(channel: string, message: Payload, nonce = String(SnowflakeUtil.generate())): Promise<Sent> {
    return this.sendAsBot(channel, "channel message", {
      method: RequestMethod.Post,
      fullRoute: Routes.channelMessages(channel),
      message,
      // The nonce makes Discord drop a retry of a message that it has already posted.
      bodyFor: (json) => ({ ...json, nonce, enforce_nonce: true }),
    });
  }

  editInChannel({ channel, id }: Copy, message: Partial<Payload>): Promise<Sent> {
    const fullRoute = Routes.channelMessage(channel, id);
    return this.sendAsBot(channel, "channel edit", { method: RequestMethod.Patch, fullRoute, message });
  }

  deleteInChannel({ channel, id }: Copy): Promise<Sent> {
    const fullRoute = Routes.channelMessage(channel, id);
    return this.sendAsBot(channel, "channel delete", { method: RequestMethod.Delete, fullRoute });
  }

  async isThreadMember(thread: string, user: string): Promise<boolean> {
    const isMember = (await this.read(Routes.threadMembers(thread, user), z.object({}))) !== undefined;
    // The bot may have been refused before it was added to the thread, so those refusals are forgotten.
    if (isMember)
      for (const method of [RequestMethod.Post, RequestMethod.Patch, RequestMethod.Delete])
        this.refusing.delete(`${method} ${thread}`);
    return isMember;
  }

  /** Makes a GET request with the bot's token. Resolves to undefined if Discord refuses or does not answer. */
  async read<T>(fullRoute: RouteLike, schema: z.ZodType<T>, query?: URLSearchParams): Promise<T | undefined> {
    const request = {
      method: RequestMethod.Get,
      fullRoute,
      query,
      signal: AbortSignal.timeout(LONGEST_QUEUEING),
    };
    try {
      return schema.parse(await withRetries(this.clock, () => this.requesters.asBot.request(request)));
    } catch (error) {
      this.log.debug({ route: fullRoute, reason: reasonOf(error) }, "Discord did not answer a question");
      return undefined;
    }
  }

  private async sendCallback(id: string, token: string, parts: Partial<Outgoing>): Promise<Sent> {
    const fullRoute = Routes.interactionCallback(id, token);
    const request = { ...parts, method: RequestMethod.Post, fullRoute, auth: false };
    const sent = await this.send("callback", request, parts.query && newReplySchema);
    if (!sent.fault) this.meter?.answered(id);
    return sent;
  }

  private async sendAsBot(channel: string, what: string, request: Outgoing): Promise<Sent> {
    // Refusals are remembered by HTTP method, because a bot that may not post in a channel may still edit there.
    const kind = `${request.method} ${channel}`;
    if (this.refusing.has(kind)) return { fault: "closed" };
    // Only an interaction says whether the bot may attach files, so here that is learnt from a refusal.
    const uploads = `uploads ${channel}`;
    const outgoing = {
      ...request,
      signal: AbortSignal.timeout(LONGEST_QUEUEING),
      noFiles: this.refusing.has(uploads),
      onFilesRefused: () => this.refusing.set(uploads, true),
    };
    const sent = await this.send(what, outgoing, messageSchema);
    if (sent.fault === "closed") this.refusing.set(kind, true);
    return sent;
  }

  private async sendBy(webhook: Webhook, what: string, request: Outgoing): Promise<Sent> {
    if (this.clock.now() >= webhook.until) return { fault: "closed" };
    const sent = await this.send(what, { ...request, noFiles: webhook.noFiles }, messageSchema);
    if (sent.fault === "closed") webhook.until = 0;
    return sent;
  }

  /** Sends a request. A message goes with its image if it can, and otherwise as text. */
  private async send(what: string, outgoing: Outgoing, answer?: z.ZodType<MessageJson>): Promise<Sent> {
    const { message, bodyFor = (json) => json, noFiles, onFilesRefused, ...request } = outgoing;
    if (message === undefined) return this.request(what, request, answer);
    const { illustrated, ...json } = message;
    const asText = { ...request, body: bodyFor(json) };
    const data = illustrated && !noFiles && (await this.images.png(illustrated.svg));
    if (!data) return this.request(what, asText, answer);

    const attachments = [{ id: 0, filename: IMAGE_NAME, description: illustrated.alt }];
    const body = bodyFor({ ...json, content: illustrated.content, attachments });
    const files = [{ name: IMAGE_NAME, contentType: "image/png", data }];
    const upload = await this.request(what, { ...request, body, files }, answer);
    if (upload.fault !== "failed" && upload.fault !== "closed") return upload;
    const sent = await this.request(what, asText, answer);
    if (upload.fault === "closed" && !sent.fault) onFilesRefused?.();
    // "Already answered" means that the upload succeeded, and only its response was lost.
    return sent.fault === "answered" ? {} : sent;
  }

  /** Makes a request, with retries. The `answer` schema extracts the message from Discord's response. */
  private async request(
    what: string,
    request: InternalRequest,
    answer?: z.ZodType<MessageJson>,
  ): Promise<Sent> {
    const requester = request.auth === false ? this.requesters.byToken : this.requesters.asBot;
    let tries = 0;
    const attempt = (): Promise<unknown> => {
      tries++;
      return requester.request(request).catch((error: unknown) => {
        this.meter?.refused(what, statusOf(error));
        throw error;
      });
    };
    try {
      // An upload is tried only once, which leaves time to send its text within Discord's three seconds.
      const body = await (request.files ? attempt() : withRetries(this.clock, attempt));
      const message = answer?.safeParse(body).data;
      return { message: message && copyOf(message) };
    } catch (error) {
      const fault = faultOf(error);
      // "Already answered" on a retry means that the first try succeeded, and only its response was lost.
      if (fault === "answered" && tries > 1) return {};
      this.log.warn({ request: what, reason: reasonOf(error), tries }, "Discord did not take a request");
      return { fault };
    }
  }
}
