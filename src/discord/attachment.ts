import {
  type APIInteraction,
  Client,
  type ClientEvents,
  Events,
  GatewayDispatchEvents,
  type REST,
  Status,
} from "discord.js";
import type { Location } from "../host/api/request.js";
import type { Clock } from "../host/time/clock.js";
import { withOutage } from "../host/time/outages.js";
import type { Outage } from "../kit/time.js";
import type { Log } from "../log.js";
import type { Requesters } from "./api.js";
import { type Reach, shardOf } from "./reach.js";
import { closeRest, tokenRest } from "./rest.js";
import type { Service } from "./service.js";

/** Parlour's listeners on a discord.js client, and what they tell of its shards. It changes nothing in the client. */
export class Attachment implements Reach {
  readonly requesters: Requesters & { readonly byToken: REST };
  /** For each shard that is up, the uptime at which it came up. */
  private readonly upSince = new Map<number, number>();
  /** For each shard, its outages. The last is still going on if the shard is down. */
  private readonly lost = new Map<number, Outage[]>();
  private readonly removals: (() => void)[] = [];

  constructor(
    private readonly client: Client,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {
    const { rest } = client;
    if (!(client instanceof Client))
      log.warn(
        "The client is from another copy of discord.js, whose errors will be misread: update yours, and run `npm dedupe`.",
      );
    this.requesters = { asBot: rest, byToken: tokenRest({ ...rest.options, agent: rest.agent }) };
  }

  get connected(): boolean {
    return this.upSince.size > 0 && this.upSince.size === this.client.ws.shards.size;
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

  outages(location: Location): readonly Outage[] {
    return this.lost.get(this.shardOf(location) ?? -1) ?? [];
  }

  /** discord.js keeps the global commands that its owner has set or fetched. */
  commandId(name: string): string | undefined {
    return this.client.application?.commands.cache.find((command) => command.name === name)?.id;
  }

  listen(service: Service): void {
    const { client, clock, log, upSince, lost } = this;
    const receive = (interaction: APIInteraction): void =>
      void service.receive(interaction, client.user?.id ?? interaction.application_id);
    const noteOutage = (shard: number, from: number): void =>
      void lost.set(shard, withOutage(lost.get(shard) ?? [], { from, to: clock.uptime() }));
    const up = (shard: number): void => {
      const { to: from } = lost.get(shard)?.at(-1) ?? {};
      if (from !== undefined && !upSince.has(shard)) noteOutage(shard, from);
      upSince.set(shard, clock.uptime());
      if (client.isReady()) log.info({ shard }, "The gateway is back");
    };
    const down = (shard: number): void => {
      if (!upSince.delete(shard)) return;
      noteOutage(shard, clock.uptime());
      log.warn({ shard }, "Lost the gateway");
    };
    // The raw event, since discord.js holds its own back until every shard is ready.
    client.ws.on(GatewayDispatchEvents.InteractionCreate, receive);
    this.removals.push(() => client.ws.off(GatewayDispatchEvents.InteractionCreate, receive));
    this.on(Events.ShardReady, up);
    this.on(Events.ShardResume, up);
    this.on(Events.ShardReconnecting, down);
    this.on(Events.ShardDisconnect, (_, shard) => down(shard));
    for (const { id, status } of client.ws.shards.values())
      if (status === Status.Ready) upSince.set(id, clock.uptime());
    if (client.isReady()) service.start(client.user.id);
    else this.on(Events.ClientReady, ({ user }) => service.start(user.id));
  }

  detach(): void {
    for (const remove of this.removals.splice(0)) remove();
    closeRest(this.requesters.byToken);
  }

  private on<Event extends keyof ClientEvents>(
    event: Event,
    listener: (...args: ClientEvents[Event]) => void,
  ): void {
    this.client.on(event, listener);
    this.removals.push(() => this.client.off(event, listener));
  }

  private shardOf(location: Location): number | undefined {
    return shardOf(location, this.client.options.shardCount ?? 1);
  }
}
