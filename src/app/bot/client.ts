import {
  Client,
  type ClientOptions,
  DefaultRestOptions,
  Options,
  REST,
  type RESTOptions,
  Routes,
} from "discord.js";
import { ONE_TRY, tokenRest } from "../../discord/rest.js";
import type { Log } from "../../log.js";
import type { Config } from "../config.js";
import { GuardedShards } from "./guarded-shards.js";
import { proxyAgent } from "./proxy.js";

const restOptions = ({ apiUrl, proxy }: Config): Partial<RESTOptions> => ({
  ...(apiUrl ? { api: apiUrl } : {}),
  ...(proxy ? { agent: proxyAgent(proxy) } : {}),
  ...ONE_TRY,
});

/**
 * Requests with the bot's token wait out the global rate limit, since each has its own timeout. Any other limit
 * rejects.
 */
const botOptions = (config: Config): Partial<RESTOptions> => ({
  ...restOptions(config),
  rejectOnRateLimit: (limit) => !limit.global,
});

function sharding({ shardCount, shards }: Config): Pick<ClientOptions, "shardCount" | "shards"> {
  if (shardCount === undefined) return { shards: "auto" };
  return { shardCount, shards: shards ? [...shards] : Array.from({ length: shardCount }, (_, id) => id) };
}

/**
 * Creates a client with no intents, and with no cache of messages, users or members. While it logs in, discord.js asks
 * twice for the gateway's details, and destroys the client if either request fails or is rate limited. `gatewayDetails`
 * answers those requests with what Parlour has already fetched, with retries.
 */
export function createClient(config: Config, log: Log, gatewayDetails: () => unknown): Client {
  // discord.js would read this variable again, and it throws if the value is blank or has a comment.
  delete process.env.SHARD_COUNT;
  const makeRequest: RESTOptions["makeRequest"] = async (url, init) =>
    url.endsWith(Routes.gatewayBot())
      ? Response.json(gatewayDetails())
      : DefaultRestOptions.makeRequest(url, init);
  const client: Client = new Client({
    intents: [],
    ...sharding(config),
    makeCache: Options.cacheWithLimits({ MessageManager: 0, UserManager: 0, GuildMemberManager: 0 }),
    rest: { ...botOptions(config), makeRequest },
    ws: { buildStrategy: (manager) => new GuardedShards(manager, client, log) },
  });
  return client;
}

export const createTokenRest = (config: Config): REST => tokenRest(restOptions(config));

/** A REST client with the bot's token, for `parlour http`, which has no gateway client. */
export const createBotRest = (config: Config, token: string): REST =>
  new REST(botOptions(config)).setToken(token);
