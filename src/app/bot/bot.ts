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

/** After this, registration goes on by itself, as it must when it has a ban to wait out. */
const REGISTER_WITHIN = 2 * SECOND;

export interface Bot {
  /** Answers what is under way, stops the host and disconnects. It leaves the store open. */
  stop(): Promise<void>;
  /** Resolves to one sentence if Discord shuts the bot out for good. */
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
    // The ports come first, since a platform waits for them, and Discord allows only so many logins a day.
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
    // The bot's id is known only now, and with it whether a different bot is using the store.
    await presence.ready();
    await withTimeout(clock, REGISTER_WITHIN, setUp.watch(application));
  } catch (error) {
    await shutDown();
    throw error;
  }

  let stopped: Promise<void> | undefined;
  return { stop: () => (stopped ??= shutDown()), failed: connection.failed };
}
