// npm run bench:burst -- [--main another/dist/main.js]
// 600 players, each in 3 of 10 servers, finish the Pinch daily over 3 seconds. Two bots share one PostgreSQL, behind
// a proxy that adds 10 ms to each round trip. An answer is late if the solved board takes over 3 seconds to appear.
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { startStoreServer } from "../test/support/servers.js";
import { watchBurst } from "./dailies/burst.js";
import { runScript, storeKind, whole } from "./load/options.js";

const USAGE = `Counts the answers that come too late for Discord when a crowd finishes the daily at once.

  npm run bench:burst -- [options]

  --store postgres        or redis, on a private server
  --delay 10              milliseconds added to each round trip to it
  --processes 2           bots that share the store and the shards
  --finishers 600         players who make their last move
  --seconds 3             the time over which they make it
  --servers 10            servers in all
  --memberships 3         servers in which each player has played
  --main dist/main.js     the built bot, which may be another version's`;

const OPTIONS = {
  store: { type: "string", default: "postgres" },
  delay: { type: "string", default: "10" },
  processes: { type: "string", default: "2" },
  finishers: { type: "string", default: "600" },
  seconds: { type: "string", default: "3" },
  servers: { type: "string", default: "10" },
  memberships: { type: "string", default: "3" },
  main: { type: "string", default: "dist/main.js" },
  help: { type: "boolean" },
} as const;

await runScript(async () => {
  const { values } = parseArgs({ options: OPTIONS });
  if (values.help) {
    console.log(USAGE);
    return 0;
  }
  const burst = {
    delay: whole("delay", values.delay),
    processes: whole("processes", values.processes),
    finishers: whole("finishers", values.finishers),
    seconds: whole("seconds", values.seconds),
    servers: whole("servers", values.servers),
    memberships: whole("memberships", values.memberships),
    main: resolve(values.main),
  };
  if (burst.memberships > burst.servers) throw new Error("--memberships cannot be more than --servers.");
  if (values.store === "sqlite")
    throw new Error("--store must be postgres or redis, since SQLite has no round trip.");
  const server = await startStoreServer(storeKind(values.store));
  try {
    return (await watchBurst(await server.freshUrl(), burst)) ? 0 : 1;
  } finally {
    await server.stop();
  }
});
