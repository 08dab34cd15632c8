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
 * REST options for requests that use the bot's token. A request waits if it meets Discord's global rate limit, and
 * throws on any other rate limit, so that Parlour decides whether to retry.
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
 * Creates the discord.js client, with no intents and no cache of messages, users or members. During login, discord.js
 * requests `GET /gateway/bot` twice and gives up if either request fails. So those requests are answered locally from
 * `gatewayDetails`, which Parlour has already fetched with retries.
 */
export function createClient(config: Config, log: Log, gatewayDetails: () => unknown): Client {
  // Parlour has already parsed SHARD_COUNT. discord.js would parse it again, and throw if it is blank or has a comment.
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
