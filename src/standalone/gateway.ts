import {
  type APIInteraction,
  type Client,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  type REST,
  RESTEvents,
  RequestMethod,
  Routes,
} from "discord.js";
import { z } from "zod";
import type { Config } from "../config.js";
import type { Requesters } from "../discord/api.js";
import type { Receiver } from "../discord/reach.js";
import { reasonOf } from "../discord/retry.js";
import type { Clock } from "../host/clock.js";
import { withTimeout } from "../host/clock.js";
import type { Location } from "../host/request.js";
import { SECOND } from "../kit/time.js";
import type { Log } from "../log.js";
import { ENDPOINT_IS_SET, fetchApplication, type PartialApplication } from "./application.js";
import { closeRest, createClient, createTokenRest } from "./client.js";
import type { Connection } from "./connection.js";
import { failToConnect, REJECTED_TOKEN } from "./failure.js";
import type { StartUp } from "./start-up.js";

/** For each shard in turn. discord.js would try an unreachable gateway for ever. */
const CONNECT_WITHIN = 30 * SECOND;
const DISCONNECT_WITHIN = SECOND;

const SILENT_GATEWAY =
  "Could not connect to Discord (its gateway is silent): check that this machine may open WebSockets.";

const FATAL_CLOSES = new Map<number, string>([
  [GatewayCloseCodes.AuthenticationFailed, REJECTED_TOKEN],
  [GatewayCloseCodes.InvalidShard, "Discord refused the shard (code 4010): check SHARD_COUNT and SHARDS."],
  [GatewayCloseCodes.ShardingRequired, "Discord needs more shards (code 4011): raise or unset SHARD_COUNT."],
]);

const fatalClose = (code: number): string =>
  FATAL_CLOSES.get(code) ??
  `Discord closed the connection for good (code ${code}, ${GatewayCloseCodes[code]}).`;

const loginTerms = z.looseObject({
  url: z.string(),
  shards: z.number(),
  session_start_limit: z.looseObject({ remaining: z.number(), reset_after: z.number() }),
});

/** Where and how to log in, once the day's allowance has a login for each shard. */
async function awaitLogins(startUp: StartUp, { shards, shardCount }: Config): Promise<object> {
  for (;;) {
    const terms = loginTerms.parse(
      await startUp.request({ method: RequestMethod.Get, fullRoute: Routes.gatewayBot() }),
    );
    const { remaining, reset_after } = terms.session_start_limit;
    if (remaining >= (shards?.length ?? shardCount ?? terms.shards)) return terms;
    await startUp.wait(reset_after, "Discord allows this bot too few more logins today");
  }
}

/** Resolves to one sentence if Discord ever refuses the bot's token. */
export const rejectionOf = (rest: REST): Promise<string> =>
  new Promise((resolve) => {
    rest.on(RESTEvents.Response, (_, { status }) => status === 401 && resolve(REJECTED_TOKEN));
  });

/** The shard that hears from there, if Discord does. DMs go to shard 0, and Discord's ids are all digits. */
export function shardOf({ channel, server }: Location, count: number): number | undefined {
  if (!/^\d+$/.test(channel + (server ?? ""))) return undefined;
  return server ? Number((BigInt(server) >> 22n) % BigInt(count)) : 0;
}

/** The connection to Discord, and what is known of its state. */
export class Gateway implements Connection {
  readonly requesters: Requesters;
  readonly failed: Promise<string>;
  private readonly client: Client;
  private readonly tokenRest: REST;
  /** For each shard that is up, since when. */
  private readonly upSince = new Map<number, number>();
  private closing = false;

  constructor(
    private readonly config: Config,
    private readonly token: string,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {
    const client = createClient(config);
    this.client = client;
    this.tokenRest = createTokenRest(config);
    this.requesters = { asBot: client.rest, byToken: this.tokenRest };
    this.failed = new Promise((resolve) => {
      client.on(Events.ShardDisconnect, ({ code }) => resolve(fatalClose(code)));
      void rejectionOf(client.rest).then(resolve);
    });
    client.on(Events.Error, (error) => log.error({ reason: reasonOf(error) }, "The Discord client failed"));
  }

  get health(): { readonly gateway: boolean } {
    return { gateway: this.upSince.size > 0 && this.upSince.size === this.client.ws.shards.size };
  }

  serves(location: Location): boolean {
    const shard = this.shardOf(location);
    return shard !== undefined && this.client.ws.shards.has(shard);
  }

  /** Infinity if that location's shard is down, or is another process's. */
  reachableSince(location: Location): number {
    const shard = this.shardOf(location);
    return (shard === undefined ? undefined : this.upSince.get(shard)) ?? Number.POSITIVE_INFINITY;
  }

  async connect(receiver: Receiver, startUp: StartUp): Promise<() => Promise<PartialApplication>> {
    const { client, clock, token } = this;
    const terms = await awaitLogins(startUp, this.config).catch(failToConnect);
    // discord.js would ask twice more, and destroy the client if either request failed.
    const get = client.rest.get.bind(client.rest);
    client.rest.get = async (route, options) => (route === Routes.gatewayBot() ? terms : get(route, options));
    // The raw event, since discord.js holds its own back until every shard is ready.
    client.ws.on(GatewayDispatchEvents.InteractionCreate, (interaction: APIInteraction) => {
      void receiver.receive(interaction, client.user?.id ?? interaction.application_id);
    });
    this.watchShards();
    let cancel = (): void => {};
    const ready = new Promise<Client<true>>((resolve, reject) => {
      const fail = (sentence: string): void => reject(new Error(sentence));
      const allowTime = (): void => {
        cancel();
        cancel = clock.after(CONNECT_WITHIN, () => fail(SILENT_GATEWAY));
      };
      allowTime();
      client.on(Events.ShardReady, () => client.isReady() || allowTime());
      client.once(Events.ClientReady, resolve);
      void this.failed.then(fail);
      client.login(token).catch(failToConnect).catch(reject);
    });
    const { user, application } = await ready.finally(() => cancel());
    this.log.info({ shards: [...this.upSince.keys()] }, `Logged in as ${user.tag}`);
    return () => this.describe(application.id, startUp);
  }

  async disconnect(): Promise<void> {
    this.closing = true;
    closeRest(this.tokenRest);
    await withTimeout(this.clock, DISCONNECT_WITHIN, this.client.destroy());
  }

  private async describe(id: string, startUp: StartUp): Promise<PartialApplication> {
    try {
      const application = await fetchApplication(startUp);
      if (application.interactions_endpoint_url) this.log.warn(ENDPOINT_IS_SET);
      return application;
    } catch (error) {
      this.log.warn(
        `Could not read the application's settings (${reasonOf(error)}), and will play without them.`,
      );
      return { id };
    }
  }

  private shardOf(location: Location): number | undefined {
    return shardOf(location, this.client.options.shardCount ?? 1);
  }

  private watchShards(): void {
    const { client, clock, log, upSince } = this;
    const up = (shard: number): void => {
      upSince.set(shard, clock.now());
      if (client.isReady()) log.info({ shard }, "The gateway is back");
    };
    const down = (shard: number): void => {
      if (upSince.delete(shard) && !this.closing) log.warn({ shard }, "Lost the gateway");
    };
    client.on(Events.ShardReady, up);
    client.on(Events.ShardResume, up);
    client.on(Events.ShardReconnecting, down);
    client.on(Events.ShardDisconnect, (_, shard) => down(shard));
    client.on(Events.ShardError, (error, shard) =>
      log.debug({ shard, reason: reasonOf(error) }, "Gateway error"),
    );
  }
}
