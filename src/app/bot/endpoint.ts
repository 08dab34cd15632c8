import type { KeyObject } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { type APIInteraction, InteractionResponseType, InteractionType, type REST } from "discord.js";
import getRawBody from "raw-body";
import type { Requesters } from "../../discord/api.js";
import { type Reach, type Receiver, shardOf } from "../../discord/reach.js";
import { closeRest } from "../../discord/rest.js";
import type { Location } from "../../host/api/request.js";
import { withTimeout } from "../../host/time/clock.js";
import type { PlayerId } from "../../kit/text.js";
import { MINUTE, SECOND } from "../../kit/time.js";
import type { OpenParlour } from "../../library/open-parlour.js";
import { type Application, fetchApplication, type PartialApplication } from "./application.js";
import { createBotRest, createTokenRest } from "./client.js";
import type { Connection, ConnectionParts } from "./connection.js";
import { failToConnect, rejectionOf } from "./failure.js";
import { type Answer, json } from "./ports.js";
import { checkSignature, publicKey } from "./signature.js";

const LONGEST_BODY = 2 ** 20;
/**
 * How long Discord's HTTP request is held open while Parlour handles the interaction. Parlour replies or defers within
 * two seconds, and Discord gives up after three.
 */
const ACCEPT_WITHIN = 2.5 * SECOND;
const WARN_EVERY = MINUTE;

const NO_ENDPOINT =
  "Discord will send nothing here yet: on General Information in the developer portal, " +
  "set the Interactions Endpoint URL to this server's https address, ending in /interactions.";

interface Listener {
  readonly service: Receiver;
  readonly key: KeyObject;
  readonly self: PlayerId;
  readonly since: number;
}

/** Parses a request body as an interaction. Discord has signed the body, so its fields are not validated. */
function interactionIn(body: Buffer): APIInteraction | undefined {
  try {
    const interaction: APIInteraction = JSON.parse(body.toString());
    return interaction.type === InteractionType.Ping || interaction.token ? interaction : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Receives interactions over HTTP. Replies are sent to Discord's callback route, as with the gateway, and not in the
 * HTTP response, because only the callback reports whether Discord accepted the reply.
 */
export class Endpoint implements Connection, Reach {
  readonly name = "endpoint";
  readonly requesters: Requesters & Readonly<Record<keyof Requesters, REST>>;
  readonly failed: Promise<string>;
  readonly sharesChannels = true;
  private listener: Listener | undefined;
  private warnedAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly parts: ConnectionParts) {
    const { config, token } = parts;
    this.requesters = { asBot: createBotRest(config, token), byToken: createTokenRest(config) };
    this.failed = rejectionOf(this.requesters.asBot);
  }

  get isConnected(): boolean {
    return this.listener !== undefined;
  }

  serves(location: Location): boolean {
    return shardOf(location, 1) !== undefined;
  }

  reachableSince(): number {
    return this.listener?.since ?? Number.POSITIVE_INFINITY;
  }

  async connect(parlour: OpenParlour): Promise<Application> {
    const { startUp, clock, log } = this.parts;
    const application = await fetchApplication(startUp).catch(failToConnect);
    const { id, name, bot, verify_key } = application;
    const service = parlour.serve(this);
    this.listener = {
      service,
      key: publicKey(verify_key),
      self: bot?.id ?? id,
      since: clock.uptime(),
    };
    log.info(`Taking interactions for ${name} at POST /interactions`);
    service.start(this.listener.self);
    return application;
  }

  /**
   * Returns advice if the application has no Interactions Endpoint URL. The bot keeps running without one, because
   * Discord lets the owner save the URL only after the running bot has answered a ping at it.
   */
  whyMisrouted({ interactions_endpoint_url }: PartialApplication): string | undefined {
    return interactions_endpoint_url ? undefined : NO_ENDPOINT;
  }

  async disconnect(): Promise<void> {
    Object.values(this.requesters).forEach(closeRest);
  }

  async answer(request: IncomingMessage): Promise<Answer> {
    const { listener } = this;
    const { clock } = this.parts;
    if (request.method !== "POST") return { status: 405, body: "Discord sends interactions here by POST.\n" };
    if (listener === undefined) return { status: 503, body: "Parlour is starting.\n" };
    const length = request.headers["content-length"];
    const body = await getRawBody(request, { length, limit: LONGEST_BODY }).catch(() => undefined);
    // The body is missing if it was too long, or if the client disconnected and so will never see this response.
    if (body === undefined) return { status: 413, body: "The body is over 1 MiB.\n" };
    const signature = checkSignature(listener.key, request.headers, body, clock.now());
    if (signature === "stale") this.warnOfClock();
    if (signature !== "good") return { status: 401, body: `The signature is ${signature}.\n` };

    const interaction = interactionIn(body);
    if (interaction === undefined) return { status: 400, body: "The body is not an interaction.\n" };
    if (interaction.type === InteractionType.Ping) return json(200, { type: InteractionResponseType.Pong });
    // Handle the interaction before sending the HTTP response, because some platforms suspend a process once it has
    // responded.
    await withTimeout(clock, ACCEPT_WITHIN, listener.service.receive(interaction, listener.self));
    return { status: 202 };
  }

  private warnOfClock(): void {
    const { clock, log } = this.parts;
    if (clock.now() - this.warnedAt < WARN_EVERY) return;
    this.warnedAt = clock.now();
    log.warn("Refused a request that Discord signed over a minute from now: check this machine's clock.");
  }
}
