import type { LevelWithSilent } from "pino";

/** A proxy's URL, with the name of the setting that gave it. The URL is validated only when the proxy is used. */
export interface OutboundProxy {
  readonly setting: string;
  readonly url: string;
}

/** HTTPS_PROXY, NO_PROXY and the like, by their upper-case names. */
export type ProxySettings = Readonly<Partial<Record<string, string>>>;

/** The standalone bot's settings, validated by `cli/settings.ts` from the environment and the .env file. */
export interface Config {
  readonly token?: string;
  readonly guildId?: string;
  readonly storeUrl: string;
  readonly apiUrl?: string;
  readonly proxy?: OutboundProxy;
  /** All the proxy variables, for checking whether they apply to the gateway once Discord has given its address. */
  readonly proxySettings?: ProxySettings;
  readonly shardCount?: number;
  readonly shards?: number[];
  readonly health?: { readonly host: string; readonly port: number };
  /** The public port, on which `parlour http` gets interactions and hosting platforms check that the bot is alive. */
  readonly port?: number;
  /** Warnings about settings that are valid but probably not what the owner meant. */
  readonly warnings?: readonly string[];
  readonly logLevel: LevelWithSilent;
}
