import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";

/** Stands on loopback between a store and its server, to count round trips and to delay or hold requests. */
export async function proxyTo(serverUrl: string, latencyMs = 0) {
  const url = new URL(serverUrl);
  const port = Number(url.port);
  const sockets: Socket[] = [];
  const held: (() => Promise<unknown>)[] = [];
  let holding = false;
  let trips = 0;
  const proxy = createServer({ noDelay: true }, (client) => {
    const server = connect({ port, host: "127.0.0.1", noDelay: true });
    sockets.push(...[client, server].map((socket) => socket.on("error", () => {})));
    let answered = true;
    client.on("data", (chunk) => {
      if (answered) trips++;
      answered = false;
      const send = () => server.write(chunk);
      if (holding) held.push(() => Promise.all([once(server, "data"), send()]));
      else if (latencyMs > 0) setTimeout(send, latencyMs);
      else send();
    });
    server.on("data", (chunk) => {
      answered = true;
      client.write(chunk);
    });
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  onTestFinished(() => {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  });
  url.port = String((proxy.address() as AddressInfo).port);
  return {
    url: url.href,
    held,
    async tripsOf(work: () => Promise<unknown>) {
      const before = trips;
      await work();
      return trips - before;
    },
    hold(on: boolean) {
      holding = on;
    },
    /** Sends on what was held, even for a client that has gone, and waits for the server's answer. */
    deliver: () => Promise.all(held.splice(0).map((send) => send())),
  };
}
