import type { Keyv } from "keyv";
import { afterAll, beforeAll, describe, onTestFinished } from "vitest";
import { openStore, type StoreOptions } from "../../src/storage/open.js";
import type { Store } from "../../src/storage/store.js";
import { keyvAt } from "./keyvs.js";
import {
  ALL_KINDS,
  isInstalled,
  STORE_KINDS,
  type StoreKind,
  type StoreServer,
  startStoreServer,
} from "./servers.js";

export interface TestStores extends Omit<StoreServer, "stop"> {
  readonly kind: StoreKind;
}

/**
 * Declares a suite once for each real store, on a private server that lasts as long as the suite.
 * A store that is not installed is skipped, unless REQUIRE_PROGRAMS is set, as it is in CI.
 *
 *     describeStores("records", (stores) => {
 *       it("counts a win", async () => {
 *         const store = await openForTest(await stores.freshUrl());
 */
export function describeStores(
  title: string,
  suite: (stores: TestStores) => void,
  kinds: readonly StoreKind[] = STORE_KINDS,
): void {
  for (const kind of kinds) {
    const skip = !isInstalled(kind) && !process.env.REQUIRE_PROGRAMS;
    describe.skipIf(skip)(`${title} on ${kind}${skip ? " (not installed)" : ""}`, () => {
      let server: StoreServer;
      beforeAll(async () => {
        server = await startStoreServer(kind, { syncs: false });
      });
      afterAll(() => server?.stop());
      suite({
        kind,
        freshUrl: () => server.freshUrl(),
        kill: () => server.kill(),
        restart: () => server.restart(),
        freeze: () => server.freeze(),
        thaw: () => server.thaw(),
      });
    });
  }
}

/** Declares a suite for every store, including a host's Keyv in memory and on MongoDB. */
export function describeContract(title: string, suite: (stores: TestStores) => void): void {
  describeStores(title, suite, ALL_KINDS);
}

const openKeyvs = new Map<string, Promise<Store>>();

/** A Keyv serves one Parlour, so those who open the same data share a store until it is closed. */
function openKeyvAt(url: string, options?: StoreOptions): Promise<Store> {
  const open = async (): Promise<Store> => {
    const store = await openStore(await keyvAt(url), options);
    const close = store.close.bind(store);
    store.close = () => {
      if (openKeyvs.get(url) === opening) openKeyvs.delete(url);
      return close();
    };
    return store;
  };
  const opening = openKeyvs.get(url) ?? open();
  openKeyvs.set(url, opening);
  return opening;
}

/** Opens a store that closes when the running test ends. */
export async function openForTest(place: string | Keyv, options?: StoreOptions): Promise<Store> {
  const isKeyvUrl = typeof place === "string" && /^(memory|mongodb):/.test(place);
  const store = await (isKeyvUrl ? openKeyvAt(place, options) : openStore(place, options));
  onTestFinished(() => store.close());
  return store;
}

/** A store that lists what is done to it, and whose methods a test may replace. */
export function watched(real: Store) {
  const touched: string[] = [];
  const noting =
    (verb, call) =>
    (key, ...more) =>
      touched.push(`${verb} ${key}`) && call(key, ...more);
  return {
    touched,
    read: noting("get", (key) => real.read(key)),
    due: (queue, until, limit) => real.due(queue, until, limit),
    scan: () => touched.push("scan") && real.scan(),
    healthy: () => real.healthy(),
    scrub: () => real.scrub(),
    transact: (body) =>
      real.transact((transaction) =>
        body({
          get: noting("get", (key) => transaction.get(key)),
          set: noting("set", (key, value, due) => transaction.set(key, value, due)),
          delete: noting("delete", (key) => transaction.delete(key)),
        }),
      ),
  };
}

/** The stores that several processes may share on any Node. */
export const SERVER_KINDS: readonly StoreKind[] = ["redis", "postgres"];
