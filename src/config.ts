import type { LevelWithSilent } from "pino";

/** How to run. The front ends are given one; only `cli/settings.ts` reads the environment. */
export interface Config {
  readonly token?: string;
  readonly guildId?: string;
  readonly storeUrl: string;
  readonly apiUrl?: string;
  readonly shardCount?: number;
  readonly shards?: number[];
  readonly health?: { readonly host: string; readonly port: number };
  readonly logLevel: LevelWithSilent;
}
