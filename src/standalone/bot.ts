import type { Server } from "node:http";
import type { Config } from "../config.js";
import { createService, type ServiceParts } from "../discord/service.js";
import { systemClock, withTimeout } from "../host/clock.js";
import { SECOND } from "../kit/time.js";
import { english } from "../locales/en/index.js";
import type { Log } from "../log.js";
import type { Store } from "../storage/store.js";
import type { PartialApplication } from "./application.js";
import type { Connection } from "./connection.js";
import { Endpoint } from "./endpoint.js";
import { Gateway } from "./gateway.js";
import { json, type Route, serve } from "./ports.js";
import { register } from "./registration.js";
import { StartUp, singleTry } from "./start-up.js";

/** Deadlines wait this long for the commands' ids, without which a command in a message cannot be pressed. */
const REGISTER_WITHIN = 2 * SECOND;

export interface Bot {
  /** Answers what is under way, stops the host and disconnects. It leaves the store open. */
  stop(): Promise<void>;
  /** Resolves to one sentence if Discord shuts the bot out for good. */
  readonly failed: Promise<string>;
}

export type Transport = "gateway" | "http";

interface BotParts extends Omit<ServiceParts, "meter"> {
  readonly config: Config;
  readonly token: string;
  readonly transport?: Transport;
}

const healthCheck =
  (connection: Connection, store: Store): Route =>
  async () => {
    const parts = { ...connection.health, store: await store.healthy() };
    return json(Object.values(parts).every(Boolean) ? 200 : 503, parts);
  };

/** The port that the world can reach. A gateway bot only shows there that it is alive, and plays on without it. */
async function servePublic(port: number, connection: Connection, health: Route, log: Log): Promise<Server[]> {
  const routes = new Map<string, Route>([
    ["/", () => ({ status: 200, body: "Parlour is running.\n" })],
    ["/healthz", health],
  ]);
  if (connection instanceof Endpoint) routes.set("/interactions", (request) => connection.answer(request));
  try {
    return [await serve({ setting: "PORT", port, routes }, log)];
  } catch (error) {
    if (connection instanceof Endpoint || !(error instanceof Error)) throw error;
    log.warn(error.message);
    return [];
  }
}

/** Puts the games on Discord. If it cannot, it cleans up and rejects with one plain sentence. */
export async function startBot({ config, token, transport, ...parts }: BotParts): Promise<Bot> {
  const { store, log, clock = systemClock, language = english } = parts;
  const connection = new (transport === "http" ? Endpoint : Gateway)(config, token, clock, log);
  const metrics = config.health && (await import("./metrics.js")).createMetrics(store, clock);
  const service = createService({ ...parts, meter: metrics?.meter }, connection);
  const startUp = new StartUp(singleTry(config, token), clock, log);
  const servers: Server[] = [];

  async function registerCommands(application: PartialApplication): Promise<void> {
    const { definitions, commandIds } = service;
    const registration = { requester: startUp, definitions, language, application, server: config.guildId };
    for (const [name, id] of await register(registration, log)) commandIds.set(name, id);
  }

  async function shutDown(): Promise<void> {
    startUp.stop();
    for (const server of servers) server.close();
    await service.stop();
    await connection.disconnect();
    for (const server of servers) server.closeAllConnections();
  }

  try {
    // The ports come first, since a platform waits for them, and Discord allows only so many logins a day.
    const health = healthCheck(connection, store);
    if (config.health && metrics) {
      const routes = new Map([
        ["/healthz", health],
        ["/metrics", metrics.page],
      ]);
      servers.push(await serve({ setting: "HEALTH_PORT", ...config.health, routes }, log));
    }
    if (config.port !== undefined) servers.push(...(await servePublic(config.port, connection, health, log)));
    await service.upgrade();
    const describe = await connection.connect(service, startUp);
    await withTimeout(clock, REGISTER_WITHIN, describe().then(registerCommands));
  } catch (error) {
    await shutDown();
    throw error;
  }
  service.start();

  let stopped: Promise<void> | undefined;
  return { stop: () => (stopped ??= shutDown()), failed: connection.failed };
}
