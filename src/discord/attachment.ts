import {
  type APIInteraction,
  type BaseInteraction,
  Client,
  type ClientEvents,
  Events,
  GatewayDispatchEvents,
  type REST,
  Status,
} from "discord.js";
import { LRUCache } from "lru-cache";
import type { Location } from "../host/api/request.js";
import { type Clock, withOutage } from "../host/time/clock.js";
import type { Outage } from "../kit/time.js";
import type { Log } from "../log.js";
import type { Requesters } from "./api.js";
import { type FirstResponse, type Reach, shardOf } from "./reach.js";
import { closeRest, tokenRest } from "./rest.js";
import type { Service } from "./service.js";

/**
 * How many interactions Parlour remembers while it waits for discord.js to emit its own object for each.
 * discord.js holds those events back until every shard is ready.
 */
const MOST_QUEUED = 1000;

type Answer = (response?: FirstResponse) => Promise<void>;

/**
 * How the bot that mounts Parlour has already responded to an interaction, if it has. discord.js leaves
 * `ephemeral` null after `deferUpdate` and sets it after `deferReply`, which tells the two apart.
 */
function firstResponseTo(interaction: BaseInteraction): FirstResponse | undefined {
  if (!interaction.isRepliable()) return undefined;
  if (interaction.replied) return "message";
  if (!interaction.deferred) return undefined;
  if (interaction.ephemeral === null) return "deferred update";
  return interaction.ephemeral ? "private placeholder" : "public placeholder";
}

/** Listens to a discord.js client for Parlour's interactions and for the state of its shards. */
export class Attachment implements Reach {
  readonly requesters: Requesters & { readonly byToken: REST };
  /** For each connected shard, the process uptime at which it connected. */
  private readonly upSince = new Map<number, number>();
  /** The periods in which each shard was disconnected. If a shard is down now, its last period has not ended yet. */
  private readonly lost = new Map<number, Outage[]>();
  private readonly removals: (() => void)[] = [];
  /** Maps each discord.js interaction that is meant for Parlour to the function that answers it. */
  private readonly answers = new WeakMap<BaseInteraction, Answer>();
  private answersByItself = true;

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

  /**
   * The process uptime at which the gateway shard that serves this channel connected. It is Infinity if the
   * shard is down or belongs to another process.
   */
  reachableSince(location: Location): number {
    const shard = this.shardOf(location);
    return (shard === undefined ? undefined : this.upSince.get(shard)) ?? Number.POSITIVE_INFINITY;
  }

  outages(location: Location): readonly Outage[] {
    return this.lost.get(this.shardOf(location) ?? -1) ?? [];
  }

  /**
   * Finds a slash command's id in discord.js's cache of the global commands that the bot has set or fetched.
   */
  commandId(name: string): string | undefined {
    return this.client.application?.commands.cache.find((command) => command.name === name)?.id;
  }

  /**
   * Starts the games once the client is ready. If `answersByItself` is false, Parlour answers an interaction
   * only when the bot that mounts it calls `handle`.
   */
  connect(service: Service, answersByItself: boolean): void {
    const { client } = this;
    this.answersByItself = answersByItself;
    this.watchInteractions(service);
    this.watchShards();
    if (client.isReady()) service.start(client.user.id);
    else this.on(Events.ClientReady, ({ user }) => service.start(user.id));
  }

  owns(interaction: BaseInteraction): boolean {
    return this.answers.has(interaction);
  }

  async handle(interaction: BaseInteraction): Promise<void> {
    if (this.answersByItself)
      throw new Error(
        "Parlour answers its interactions by itself: to use handle, call attach(client, { listen: false }).",
      );
    const answer = this.answers.get(interaction);
    if (!answer)
      throw new Error("Parlour does not own that interaction: check owns(interaction) before handle.");
    await answer(firstResponseTo(interaction));
  }

  detach(): void {
    for (const remove of this.removals.splice(0)) remove();
    closeRest(this.requesters.byToken);
  }

  /**
   * Listens for interactions on the raw gateway event, which arrives even while discord.js is waiting for
   * other shards. discord.js later emits its own object without the raw data, so the two are matched by id.
   */
  private watchInteractions(service: Service): void {
    const { client, clock } = this;
    const unmatched = new LRUCache<string, Answer>({ max: MOST_QUEUED });
    const receive = (raw: APIInteraction): void => {
      if (!service.owns(raw)) return;
      const arrivedAt = clock.now();
      const answer: Answer = (response) =>
        service.receive(raw, client.user?.id ?? raw.application_id, { arrivedAt, response });
      unmatched.set(raw.id, answer);
      if (this.answersByItself) void answer();
    };
    client.ws.on(GatewayDispatchEvents.InteractionCreate, receive);
    this.removals.push(() => client.ws.off(GatewayDispatchEvents.InteractionCreate, receive));
    this.on(Events.InteractionCreate, (interaction) => {
      const answer = unmatched.get(interaction.id);
      unmatched.delete(interaction.id);
      if (answer) this.answers.set(interaction, answer);
    });
  }

  private watchShards(): void {
    const { client, clock, log, upSince, lost } = this;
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
    this.on(Events.ShardReady, up);
    this.on(Events.ShardResume, up);
    this.on(Events.ShardReconnecting, down);
    this.on(Events.ShardDisconnect, (_, shard) => down(shard));
    for (const { id, status } of client.ws.shards.values())
      if (status === Status.Ready) upSince.set(id, clock.uptime());
  }

  /**
   * Adds a client listener that runs before those of the bot that mounts Parlour, so that they can call
   * `owns`.
   */
  private on<Event extends keyof ClientEvents>(
    event: Event,
    listener: (...args: ClientEvents[Event]) => void,
  ): void {
    this.client.prependListener(event, listener);
    this.removals.push(() => this.client.off(event, listener));
  }

  private shardOf(location: Location): number | undefined {
    return shardOf(location, this.client.options.shardCount ?? 1);
  }
}
