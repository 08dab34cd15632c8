import { Keyv, type KeyvStoreAdapter } from "keyv";

/** keyv's signatures let each caller name the type of a value, which an adapter has no way to check. */
export function asValue<Value>(stored: unknown): Value {
  return stored as Value;
}

/** A Keyv that throws every error, and reads a server's text as it is, without keyv's usual JSON wrapper. */
export function textRows(adapter: KeyvStoreAdapter, namespace?: string): Keyv<string> {
  return new Keyv<string>(adapter, {
    namespace,
    useKeyPrefix: false,
    throwOnErrors: true,
    deserialize: (text) => ({ value: asValue(text) }),
  });
}
