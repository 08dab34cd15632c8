import type { LevelWithSilent } from "pino";

/** A proxy's URL, with the name of the setting that gave it. The URL is validated only when the proxy is used. */
export interface OutboundProxy {
  readonly setting: string;
  readonly url: string;
}

/** HTTPS_PROXY, NO_PROXY and the like, by their upper-case names. */
export type ProxySettings = Readonly<Partial<Record<string, string>>>;

/** The validated settings. Only `cli/settings.ts` reads the environment, and everything else is given a `Config`. */
export interface Config {
  readonly token?: string;
  readonly guildId?: string;
  readonly storeUrl: string;
  readonly apiUrl?: string;
  /** The proxy for Discord's API. */
  readonly proxy?: OutboundProxy;
  /** Kept because the gateway's address is not known until Discord gives it. */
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
