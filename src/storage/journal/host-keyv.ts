/**
 * The part of a `Keyv` that Parlour uses. Parlour never tests for the class, because the bot that passes the Keyv in
 * may have its own copy of the keyv package.
 */
export interface HostKeyv {
  get(key: string): Promise<unknown>;
  set(key: string, value: string, ttl?: number): Promise<boolean>;
  delete(key: string): Promise<boolean>;
  iterator?(unused: undefined): AsyncIterable<readonly unknown[]>;
  on(event: "error", listener: (error: unknown) => void): unknown;
  off(event: "error", listener: (error: unknown) => void): unknown;
  readonly ttl?: number | undefined;
  /** The Keyv's storage adapter, or a `Map`. */
  readonly store: Partial<Pick<HostKeyv, "on" | "off">>;
}
