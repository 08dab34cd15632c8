import KeyvRedis, { type RedisClientType } from "@keyv/redis";
import { PAGE_ROWS } from "../driver.js";
import type { Connection } from "./connection.js";

export const NAMESPACE = "parlour";

/** keyv's adapter on a connection of ours. */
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

  /** The stock iterator fetches ten rows at a time, and makes keyv throw on one that is deleted meanwhile. */
  override async *iterator<Value>(): AsyncGenerator<[string, Value | undefined], void> {
    const client = await this.getClient();
    for await (const found of client.scanIterator({ MATCH: this.rowKey("*"), COUNT: PAGE_ROWS })) {
      const keys = found.map((key) => this.getKeyWithoutPrefix(key, NAMESPACE));
      const values = await this.getMany<Value>(keys);
      for (const [index, key] of keys.entries()) if (values[index] !== undefined) yield [key, values[index]];
    }
  }
}
