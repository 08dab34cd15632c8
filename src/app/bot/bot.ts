import type { Server } from "node:http";
import { definitions } from "../../commands/index.js";
import { systemClock, withTimeout } from "../../host/time/clock.js";
import { Presence } from "../../host/time/presence.js";
import { SECOND } from "../../kit/time.js";
import { type OpenParlour, type OwnBot, openParlour } from "../../library/open-parlour.js";
import type { Log } from "../../log.js";
import type { Store } from "../../storage/store.js";
import type { Config } from "../config.js";
import type { Connection } from "./connection.js";
import { Endpoint } from "./endpoint.js";
import { Gateway } from "./gateway.js";
import { json, type Route, serve } from "./ports.js";
import { SetUp } from "./set-up.js";
import { StartUp, singleTry } from "./start-up.js";

/**
 * How long start-up waits for the slash commands to be registered. After that, registration continues in the
 * background, because a rate limit can delay it for a long time.
 */
const REGISTER_WITHIN = 2 * SECOND;

export interface Bot {
  /** Finishes the interactions in progress, stops Parlour's timers and disconnects. The store stays open. */
  stop(): Promise<void>;
  /** Resolves to a message for the owner if Discord permanently refuses the bot, as when its token is revoked. */
  readonly failed: Promise<string>;
}

export type Transport = "gateway" | "http";

interface BotParts extends Omit<OwnBot, "presence" | "meter" | "commandId" | "isShared"> {
  readonly config: Config;
  readonly token: string;
  readonly transport?: Transport;
}

const healthCheck =
  (connection: Connection, setUp: SetUp, store: Store): Route =>
  async () => {
    const parts = {
      [connection.name]: connection.isConnected && setUp.isRoutedHere,
      commands: setUp.isRegistered,
      store: await store.healthy(),
    };
    return json(Object.values(parts).every(Boolean) ? 200 : 503, parts);
  };

/**
 * Starts the HTTP server on PORT. A gateway bot needs it only for health checks, so for such a bot a failure to open
 * the port is only a warning.
 */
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

/** Starts the standalone bot. On failure it cleans up, and rejects with a message for the owner. */
export async function startBot({ config, token, transport, ...parts }: BotParts): Promise<Bot> {
  const { store, log, clock = systemClock } = parts;
  const startUp = new StartUp(singleTry(config, token), clock, log);
  const connectionParts = { config, token, startUp, clock, log };
  const connection = new (transport === "http" ? Endpoint : Gateway)(connectionParts);
  const setUp = new SetUp({ ...connectionParts, connection, definitions });
  const presence = new Presence({ store, clock, log });
  const metrics = config.health && (await import("./metrics.js")).createMetrics(store, clock, presence);
  const servers: Server[] = [];
  let parlour: OpenParlour | undefined;

  async function shutDown(): Promise<void> {
    startUp.stop();
    setUp.stop();
    for (const server of servers) server.close();
    await parlour?.close();
    await connection.disconnect();
    for (const server of servers) server.closeAllConnections();
  }

  try {
    // Open the HTTP ports before logging in to Discord. Hosting platforms wait for a port to open, and a port that is
    // taken then wastes none of the limited logins that Discord allows each day.
    const health = healthCheck(connection, setUp, store);
    if (config.health && metrics) {
      const routes = new Map([
        ["/healthz", health],
        ["/metrics", metrics.page],
      ]);
      servers.push(await serve({ setting: "HEALTH_PORT", ...config.health, routes }, log));
    }
    if (config.port !== undefined) servers.push(...(await servePublic(config.port, connection, health, log)));
    parlour = await openParlour(
      {},
      {
        ...parts,
        presence,
        meter: metrics?.meter,
        commandId: (name) => setUp.commandId(name),
        isShared: () => setUp.isShared,
      },
    );
    const application = await connection.connect(parlour);
    // Now that the bot's id is known, check that no other bot is using the same store.
    await presence.ready();
    await withTimeout(clock, REGISTER_WITHIN, setUp.watch(application));
  } catch (error) {
    await shutDown();
    throw error;
  }

  let stopped: Promise<void> | undefined;
  return { stop: () => (stopped ??= shutDown()), failed: connection.failed };
}
