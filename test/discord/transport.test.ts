import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { lightTransport } from "../../src/discord/transport.js";

async function serve(answer) {
  const server = createServer(answer);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

it("carries a request whole, and brings back the status, the rate-limit headers and the body", async () => {
  const origin = await serve(async (request, response) => {
    const { method, url, headers } = request;
    response.writeHead(429, { "X-RateLimit-Scope": "user", "Retry-After": "2" });
    response.end(JSON.stringify([method, url, headers["content-type"], await text(request)]));
  });
  const init = { method: "PATCH", headers: { "Content-Type": "application/json" }, body: '"🔴"' };
  const answer = await lightTransport(30_000)(`${origin}/a/%40original?b=1`, init);
  expect(answer).toMatchObject({ status: 429, ok: false });
  expect(["x-ratelimit-scope", "retry-after"].map((name) => answer.headers.get(name))).toEqual(["user", "2"]);
  expect(await answer.json()).toEqual(["PATCH", "/a/%40original?b=1", "application/json", '"🔴"']);
});

it.each([
  ["says nothing", () => {}],
  ["stops half-way", (_, response) => response.write("{")],
  ["hangs up", (request) => request.socket.destroy()],
])("gives up on a server that %s", async (_, answer) => {
  await expect(lightTransport(100)(await serve(answer), { method: "POST", body: "{}" })).rejects.toThrow();
});
