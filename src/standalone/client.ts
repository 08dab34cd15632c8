import { Client, type ClientOptions, Options, REST, type RESTOptions } from "discord.js";
import type { Config } from "../config.js";
import { ONE_TRY, tokenRest } from "../discord/rest.js";
import type { Log } from "../log.js";
import { GuardedShards } from "./guarded-shards.js";
import { proxyAgent } from "./proxy.js";

/** discord.js reads these by itself, and throws at a blank or at `0-3`. Parlour has read them already. */
const OWN_SETTINGS = ["DISCORD_TOKEN", "SHARDS", "SHARD_COUNT", "SHARDING_MANAGER"];

function withoutOwnSettings<T>(make: () => T): T {
  const hidden = Object.entries(process.env).filter(([name]) => OWN_SETTINGS.includes(name));
  for (const [name] of hidden) delete process.env[name];
  try {
    return make();
  } finally {
    Object.assign(process.env, Object.fromEntries(hidden));
  }
}

const restOptions = ({ apiUrl, proxy }: Config): Partial<RESTOptions> => ({
  ...(apiUrl ? { api: apiUrl } : {}),
  ...(proxy ? { agent: proxyAgent(proxy) } : {}),
  ...ONE_TRY,
});

/** Under the global limit it is right to queue, and each such request has a deadline of its own. */
const botOptions = (config: Config): Partial<RESTOptions> => ({
  ...restOptions(config),
  rejectOnRateLimit: (limit) => !limit.global,
});

function sharding({ shardCount, shards }: Config): Pick<ClientOptions, "shardCount" | "shards"> {
  if (shardCount === undefined) return { shards: "auto" };
  return { shardCount, shards: shards ? [...shards] : Array.from({ length: shardCount }, (_, id) => id) };
}

/** A client that asks for no events but interactions, and keeps nothing of them. */
export function createClient(config: Config, log: Log): Client {
  const client: Client = withoutOwnSettings(
    () =>
      new Client({
        intents: [],
        ...sharding(config),
        makeCache: Options.cacheWithLimits({ MessageManager: 0, UserManager: 0, GuildMemberManager: 0 }),
        rest: botOptions(config),
        ws: { buildStrategy: (manager) => new GuardedShards(manager, client, log) },
      }),
  );
  // Parlour reads the raw event. The objects that discord.js builds from it cost a twentieth of a move, and
  // no option turns them off.
  Reflect.set(Reflect.get(client, "actions"), "InteractionCreate", { handle: () => {} });
  return client;
}

export const createTokenRest = (config: Config): REST => tokenRest(restOptions(config));

/** For requests in the bot's name where there is no client. */
export const createBotRest = (config: Config, token: string): REST =>
  new REST(botOptions(config)).setToken(token);
