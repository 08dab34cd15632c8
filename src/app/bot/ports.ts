import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import { reasonOf } from "../../discord/retry.js";
import { systemCodeOf } from "../../errors.js";
import { SECOND } from "../../kit/time.js";
import type { Log } from "../../log.js";

const LIMITS = {
  requestTimeout: 30 * SECOND,
  // Idle connections stay open longer than a load balancer's usual 60 seconds, so that the balancer never reuses a
  // connection that this server is closing.
  keepAliveTimeout: 75 * SECOND,
};

export interface Answer {
  readonly status: number;
  readonly type?: string;
  readonly body?: string;
}

export type Route = (request: IncomingMessage) => Answer | Promise<Answer>;

export const json = (status: number, value: unknown): Answer => ({
  status,
  type: "application/json",
  body: `${JSON.stringify(value)}\n`,
});

export interface Port {
  /** The name of the setting that gave the port, for error messages. */
  readonly setting: string;
  readonly port: number;
  /** The address to listen on. By default, every interface. */
  readonly host?: string;
  readonly routes: ReadonlyMap<string, Route>;
}

/** Starts an HTTP server. Resolves once it is listening, or rejects with a message for the owner. */
export async function serve({ setting, port, host, routes }: Port, log: Log): Promise<Server> {
  async function answer(request: IncomingMessage): Promise<Answer> {
    try {
      return (await routes.get(request.url?.split("?")[0] ?? "")?.(request)) ?? { status: 404 };
    } catch (err) {
      log.error({ err }, `Could not answer a request on ${setting}`);
      return { status: 500 };
    }
  }
  const server = createServer(LIMITS, (request, response) => {
    void answer(request).then(({ status, type = "text/plain; charset=utf-8", body }) => {
      // Discard any unread request body, or a client that is still sending it would never read the response.
      request.resume();
      response.writeHead(status, { "content-type": type, "cache-control": "no-store" }).end(body);
    });
  });
  try {
    await once(server.listen(port, host), "listening");
    return server;
  } catch (error) {
    const cause = systemCodeOf(error) === "EADDRINUSE" ? "another program is using it" : reasonOf(error);
    throw new Error(`${setting} ${port} cannot be opened${host ? ` on ${host}` : ""}: ${cause}.`);
  }
}
