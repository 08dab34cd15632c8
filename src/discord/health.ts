import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { reasonOf } from "./retry.js";

/** Whether each part that play depends on is working. */
type Check = () => Promise<Readonly<Record<string, boolean>>>;

async function respond(request: IncomingMessage, response: ServerResponse, check: Check): Promise<void> {
  if (request.url?.split("?")[0] !== "/healthz") {
    response.writeHead(404).end();
    return;
  }
  const parts = await check();
  const status = Object.values(parts).every(Boolean) ? 200 : 503;
  response.writeHead(status, { "content-type": "application/json", "cache-control": "no-store" });
  response.end(`${JSON.stringify(parts)}\n`);
}

/** Serves /healthz, and resolves to the function that stops it. */
export async function serveHealth(
  { host, port }: { readonly host: string; readonly port: number },
  check: Check,
): Promise<() => void> {
  const server = createServer((request, response) => void respond(request, response, check));
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const taken = error instanceof Error && "code" in error && error.code === "EADDRINUSE";
    const cause = taken ? "another program is using it" : reasonOf(error);
    throw new Error(`HEALTH_PORT ${port} cannot be opened on ${host}: ${cause}.`);
  }
  return () => {
    server.close();
    server.closeAllConnections();
  };
}
