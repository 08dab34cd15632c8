import { Keyv } from "keyv";
import { onTestFinished } from "vitest";

const maps = new Map<string, Map<string, string>>();

/** A Keyv as a host would make it, on the data at a `memory://` or `mongodb://` URL. It lasts as long as the test. */
export async function keyvAt(url: string): Promise<Keyv> {
  if (url.startsWith("memory:")) {
    if (!maps.has(url)) {
      maps.set(url, new Map());
      onTestFinished(() => void maps.delete(url));
    }
    return new Keyv(maps.get(url));
  }
  const { KeyvMongo } = await import("@keyv/mongo");
  const keyv = new Keyv(new KeyvMongo(url));
  onTestFinished(() => keyv.disconnect());
  return keyv;
}

/** A Keyv on `map` whose every read and write goes through `intercept`, which may fail, delay or drop it. */
export function interceptedKeyv(map: Map<string, string>, intercept, options = {}): Keyv {
  const adapter = {
    opts: { dialect: "mongo" },
    get: async (key) => intercept("get", key, () => map.get(key)),
    set: async (key, value) => intercept("set", key, () => void map.set(key, value)),
    delete: async (key) => intercept("delete", key, () => map.delete(key)),
    clear: async () => map.clear(),
    async *iterator() {
      for (const entry of [...map]) yield await intercept("list", entry[0], () => entry);
    },
  };
  return new Keyv(adapter, options);
}
