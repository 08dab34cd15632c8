import KeyvRedis, { type RedisClientType } from "@keyv/redis";
import type { Connection } from "./connection.js";

export const NAMESPACE = "parlour";

/** keyv's Redis adapter, using Parlour's connection. */
export class RedisAdapter extends KeyvRedis<string> {
  constructor(private readonly connection: Connection) {
    super(connection.current, { throwOnErrors: true });
  }

  rowKey(key: string): string {
    return this.createKeyPrefix(key, NAMESPACE);
  }

  override getClient(): Promise<RedisClientType> {
    return this.connection.ready();
  }
}
