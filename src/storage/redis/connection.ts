import { createClient, type RedisClientType } from "@keyv/redis";
import { reason } from "../call.js";

/** One connection to Redis, made again by the first call that finds it gone. Nothing is queued to be sent later. */
export class Connection {
  #client: RedisClientType;
  #connecting: Promise<RedisClientType> | undefined;
  #probing = false;
  #closed = false;

  constructor(
    private readonly url: string,
    private readonly deadlineMs: number,
  ) {
    this.#client = this.#create();
  }

  /** The latest client, connected or not. */
  get current(): RedisClientType {
    return this.#client;
  }

  async ready(): Promise<RedisClientType> {
    if (this.#client.isReady) return this.#client;
    if (this.#closed) throw new Error("the connection is closed");
    this.#connecting ??= this.#connect().finally(() => {
      this.#connecting = undefined;
    });
    return this.#connecting;
  }

  async send(...command: string[]): Promise<unknown> {
    const client = await this.ready();
    try {
      return await client.sendCommand(command);
    } catch (error) {
      // After a failover this server is a replica, and its name leads to the new primary.
      if (reason(error).startsWith("READONLY") && client.isOpen) client.destroy();
      throw error;
    }
  }

  /** Fails, and drops the connection, if it has gone silent, as one to a vanished host does for many minutes. */
  async check(): Promise<void> {
    const client = await this.ready();
    await this.#answered(client, client.ping());
  }

  /** Checks in the background, one check at a time. */
  probe(): void {
    if (this.#probing || !this.#client.isReady) return;
    this.#probing = true;
    const done = (): void => {
      this.#probing = false;
    };
    this.check().then(done, done);
  }

  close(): void {
    this.#closed = true;
    if (this.#client.isOpen) this.#client.destroy();
  }

  #create(): RedisClientType {
    const client: RedisClientType = createClient({
      url: this.url,
      disableOfflineQueue: true,
      socket: { reconnectStrategy: false, connectTimeout: this.deadlineMs },
    });
    // The commands in flight fail with the same error; unheard, the event would end the process.
    return client.on("error", () => {});
  }

  async #connect(): Promise<RedisClientType> {
    const client = this.#create();
    this.#client = client;
    await this.#answered(client, client.connect());
    return client;
  }

  #answered(client: RedisClientType, request: Promise<unknown>): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        reject(new Error(`no answer within ${this.deadlineMs / 1000} s`));
        if (client.isOpen) client.destroy();
      }, this.deadlineMs);
      request.finally(() => clearTimeout(timer)).then(resolve, reject);
    });
  }
}
