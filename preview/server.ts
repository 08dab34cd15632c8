import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import AsyncLock from "async-lock";
import readBody from "raw-body";
import { assetAt } from "./assets.js";
import { type Playground, requestSchema } from "./playground.js";

/** The browser then refuses any request to another host, and any script but the page's own. */
const POLICY = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'";
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

interface Response {
  readonly status?: number;
  readonly contentType?: string;
  readonly body: string | Buffer;
}

/** Serves the preview's page on loopback. Port 0 takes any free port. */
export async function servePreview(playground: Playground, port: number): Promise<Server> {
  const lock = new AsyncLock();

  async function respond(request: IncomingMessage): Promise<Response> {
    const { method, url = "/", headers } = request;
    // Another site's page could reach this port through a name of its own, or by posting a form to it.
    if (
      !LOOPBACK_HOST.test(headers.host ?? "") ||
      (method === "POST" && headers["content-type"] !== "application/json")
    )
      return { status: 403, body: "The preview answers only its own page." };
    if (method !== "POST")
      return (await assetAt(url === "/" ? "/index.html" : url)) ?? { status: 404, body: "Not found." };
    const action = requestSchema.parse(
      JSON.parse(await readBody(request, { limit: "64kb", encoding: true })),
    );
    const answer = await lock.acquire("playground", () => playground.act(action));
    return { contentType: "application/json", body: JSON.stringify(answer) };
  }

  const server = createServer(async (request, response) => {
    const failed = (error: unknown): Response => ({ status: 400, body: String(error) });
    const { status = 200, contentType = "text/plain", body } = await respond(request).catch(failed);
    response.writeHead(status, { "content-type": contentType, "content-security-policy": POLICY }).end(body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return server;
}
