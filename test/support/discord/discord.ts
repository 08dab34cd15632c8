import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Clock } from "../../../src/host/time/clock.js";
import { StillClock } from "./clock.js";
import { Endpoint } from "./endpoint.js";
import type { Exchange } from "./exchange.js";
import { Faults, type Route } from "./faults.js";
import { Gateway } from "./gateway.js";
import { Player } from "./player.js";
import type { RateLimits } from "./rate-limits.js";
import { type Portal, serveRest } from "./rest.js";
import type { CommandJson } from "./rules.js";
import { Channel, type ChannelOptions, type User } from "./screen.js";

const DISCORD_EPOCH = Date.UTC(2015, 0, 1);
/** Real time, and only ever spent by a test that is about to fail. */
const PATIENCE = 40_000;
/** A load benchmark makes millions. */
const EXCHANGES_KEPT = 25_000;

/**
 * Discord on loopback: a gateway and a REST API that the real discord.js logs in to. It refuses what Discord
 * would refuse, and keeps what each player would see. Its deadlines run by `clock`.
 *
 *     const discord = await Discord.start();
 *     // ... start a bot with discord.token and discord.apiUrl ...
 *     const ann = discord.player("ann", discord.channel());
 *     const board = await ann.type("/connect4 computer easy");
 *     await ann.press(board, "4");
 */
export class Discord {
  /** Change it to revoke the one that a bot holds. */
  token = "stand-in.secret-part-of-the-token";
  readonly self: User;
  readonly gateway: Gateway;
  readonly endpoint: Endpoint;
  /** As set in the developer portal. */
  readonly application: Portal = { guildInstall: true, userInstall: true };
  readonly faults = new Faults();
  /** Set it to refuse requests that come too fast, as Discord does. */
  rateLimits: RateLimits | undefined;
  /** What the bot did that Discord forbids. Any that a test leaves here fail it. */
  readonly violations: string[] = [];
  /** Set where two bots hear the same events, so that both may try to answer one. */
  sharesShards = false;
  readonly requests: Record<Route, number> = {
    gateway: 0,
    application: 0,
    commands: 0,
    register: 0,
    callback: 0,
    edit: 0,
    followUp: 0,
    post: 0,
    fetch: 0,
    channelEdit: 0,
    delete: 0,
    channelDelete: 0,
    threadMember: 0,
    history: 0,
  };
  /** Called for each request that carries the bot's token, and so counts toward the global rate limit. */
  onBotRequest: ((route: Route) => void) | undefined;
  /** Called for every request as it arrives, whether or not it is accepted. */
  onRequest: ((route: Route, body: unknown) => void) | undefined;
  /** By server, or "global". */
  readonly commands = new Map<string, CommandJson[]>();
  /** Those that the bot is a member of. */
  readonly servers = new Set<string>();
  readonly channels = new Map<string, Channel>();
  readonly users = new Map<string, User>();
  readonly exchanges = new LRUCache<string, Exchange>({ max: EXCHANGES_KEPT });
  private readonly http = createServer({ keepAliveTimeout: 60_000 }, (request, response) =>
    serveRest(this, request, response),
  );
  private port = 0;
  private ids = 0;

  private constructor(readonly clock: Clock) {
    this.self = this.user("Parlour", true);
    this.endpoint = new Endpoint(clock);
    this.gateway = new Gateway(this.http, {
      self: this.self,
      accepts: (token) => token === this.token,
      url: () => this.gatewayUrl,
      servers: () => this.servers,
    });
  }

  static async start(clock: Clock = new StillClock()): Promise<Discord> {
    const discord = new Discord(clock);
    await once(discord.http.listen(0, "127.0.0.1"), "listening");
    discord.port = (discord.http.address() as AddressInfo).port;
    return discord;
  }

  get apiUrl(): string {
    return `http://127.0.0.1:${this.port}/api`;
  }

  get gatewayUrl(): string {
    return `ws://127.0.0.1:${this.port}`;
  }

  /** To the endpoint if any process stands behind it, and otherwise by the gateway. */
  deliver(server: string | undefined, interaction: object): void {
    if (this.endpoint.ports.length > 0) this.endpoint.deliver(interaction);
    else this.gateway.dispatch(server, "INTERACTION_CREATE", interaction);
  }

  newId(): string {
    return String((BigInt(this.clock.now() - DISCORD_EPOCH) << 22n) + BigInt(this.ids++));
  }

  /** A new server with the bot in it. Its shard is `shard` whenever the count is a larger power of two. */
  server(shard = 0): string {
    const id = String((1n << 60n) + (BigInt(this.ids++ * 1024 + shard) << 22n));
    this.servers.add(id);
    return id;
  }

  /** By default, in a new server. */
  channel({
    kind = "server",
    server,
    install = kind === "group" ? "user" : "server",
  }: ChannelOptions = {}): Channel {
    const home = kind === "server" ? (server ?? this.server()) : undefined;
    if (home && install === "user") this.servers.delete(home);
    const channel = new Channel(this.newId(), kind, home, install, () => this.newId());
    this.channels.set(channel.id, channel);
    return channel;
  }

  user(username: string, bot = false, displayName?: string): User {
    const user = {
      id: this.newId(),
      username,
      ...(bot && { bot }),
      ...(displayName && { global_name: displayName }),
    };
    this.users.set(user.id, user);
    return user;
  }

  player(username: string, channel: Channel, displayName?: string): Player {
    return new Player(this, this.user(username, false, displayName), channel);
  }

  /** Waits for `find` to give something truthy. It throws as soon as the bot breaks a rule. */
  async until<T>(find: () => T | Promise<T>): Promise<NonNullable<Exclude<T, false>>> {
    for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(1)) {
      this.checkRules();
      const found = await find();
      if (found) return found as NonNullable<Exclude<T, false>>;
    }
    throw new Error(`This never came: ${find}`);
  }

  async close(): Promise<void> {
    this.faults.clear();
    this.gateway.close();
    this.endpoint.close();
    const closed = once(this.http.close(), "close");
    this.http.closeAllConnections();
    await closed;
    this.checkRules();
  }

  /** Throws if the bot has done something that Discord forbids. */
  checkRules(): void {
    const violations = this.violations.splice(0);
    if (violations.length > 0) throw new Error(`Discord would refuse this:\n${violations.join("\n")}`);
  }
}
