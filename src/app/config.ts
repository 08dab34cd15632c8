import type { LevelWithSilent } from "pino";

/** A proxy as it was written, with the name of its setting. It is checked only when it is needed. */
export interface OutboundProxy {
  readonly setting: string;
  readonly url: string;
}

/** HTTPS_PROXY, NO_PROXY and the like, by their upper-case names. */
export type ProxySettings = Readonly<Partial<Record<string, string>>>;

/** How to run. The front ends are given one; only `cli/settings.ts` reads the environment. */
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
  /** For platforms, and for `parlour http`. */
  readonly port?: number;
  /** Sentences about settings that work, but perhaps not as was meant. */
  readonly warnings?: readonly string[];
  readonly logLevel: LevelWithSilent;
}
