import { Keyv, type KeyvStoreAdapter } from "keyv";

/** keyv's signatures let each caller name a value's type. Here it is always text. */
export function asValue<Value>(text: string | undefined): Value {
  return text as Value;
}

/** A keyv that hides no errors and stores text as it is, so that no row can fail to be read. */
export function textRows(adapter: KeyvStoreAdapter, namespace?: string): Keyv<string> {
  return new Keyv<string>(adapter, {
    namespace,
    useKeyPrefix: false,
    throwOnErrors: true,
    serialize: ({ value }) => String(value),
    deserialize: (text) => ({ value: asValue(text) }),
  });
}

export function everyRow(rows: Keyv<string>): AsyncIterable<readonly [string, string]> {
  if (rows.iterator === undefined) throw new Error("This keyv adapter cannot list its rows.");
  return rows.iterator(undefined);
}
