import { isIP } from "node:net";
import { createClient, type RedisClientType } from "@keyv/redis";
import { reason } from "../failure.js";
import { SetUpError } from "../remedies.js";

/** With this URL parameter, the owner declares that the provider keeps every write in a way that INFO does not show. */
export const DURABLE = "durable=true";

/**
 * Refuses URL parameters, because the Redis client ignores them and `?ssl=true` would connect without TLS. The error
 * does not quote the parameter, which may be part of a password.
 */
function refuseParameters(url: string): void {
  if (["", `?${DURABLE}`].includes(new URL(url).search)) return;
  throw new SetUpError(
    `its URL has a parameter other than ${DURABLE}, which would be ignored`,
    "write it as redis://user:password@host:6379/0, or with rediss:// for TLS",
  );
}

/** One connection to Redis. The first call that finds it closed reconnects. Commands are never queued while it is down. */
export class Connection {
  #client: RedisClientType;
  #connecting: Promise<RedisClientType> | undefined;
  #closed = false;

  constructor(
    private readonly url: string,
    private readonly deadlineMs: number,
  ) {
    refuseParameters(url);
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

  async ask<T>(request: (client: RedisClientType) => Promise<T>): Promise<T> {
    const client = await this.ready();
    try {
      return await this.#answered(client, request(client));
    } catch (error) {
      // After a failover this server is a replica, and a new connection to the same name reaches the new primary.
      if (reason(error).includes("READONLY") && client === this.#client) this.#replace(client);
      throw error;
    }
  }

  close(): void {
    this.#closed = true;
    if (this.#client.isOpen) this.#client.destroy();
  }

  /**
   * Switches to a new client. The old one stays open until its requests are answered, so that their callers learn that
   * nothing was saved.
   */
  #replace(client: RedisClientType): void {
    this.#client = this.#create();
    const drop = (): void => {
      if (client.isOpen) client.destroy();
    };
    this.#answered(client, client.ping()).then(drop, drop);
  }

  #create(): RedisClientType {
    const { protocol, hostname } = new URL(this.url);
    // Some providers route by the TLS server name (SNI), which must not be an IP address.
    const named = protocol === "rediss:" && !hostname.startsWith("[") && isIP(hostname) === 0;
    const client: RedisClientType = createClient({
      url: this.url,
      disableOfflineQueue: true,
      socket: {
        reconnectStrategy: false,
        connectTimeout: this.deadlineMs,
        ...(named && { tls: true, servername: hostname }),
      },
    });
    // Commands in flight fail with the same error. Without a listener, the event would crash the process.
    return client.on("error", () => {});
  }

  async #connect(): Promise<RedisClientType> {
    const client = this.#create();
    this.#client = client;
    await this.#answered(client, client.connect());
    return client;
  }

  /** Drops a connection that does not answer in time. TCP would take many minutes to notice that the host has gone. */
  #answered<T>(client: RedisClientType, request: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        reject(new Error(`no answer within ${this.deadlineMs / 1000} s`));
        if (client.isOpen) client.destroy();
      }, this.deadlineMs);
      request.finally(() => clearTimeout(timer)).then(resolve, reject);
    });
  }
}
