// npm run bench:dailies -- [--only tables|morning] [--store postgres] [--processes 2] [--seconds 60]
// `tables` counts the rows and bytes that recording and showing a daily take, in servers of 100 and 3,000 players.
// `morning` makes 10,000 digests fall due together while people play, and times the players' waits. It fails if any
// second has over 50 requests, or a post is doubled or (without --seconds) missing.
import { parseArgs } from "node:util";
import { startStoreServer } from "../test/support/servers.js";
import { watchMorning } from "./dailies/morning.js";
import { compareServers } from "./dailies/tables.js";
import { runScript, storeKind, whole } from "./load/options.js";

const USAGE = `Measures the dailies' tables in a small server and a large one, and then a morning's digests.

  npm run bench:dailies -- [options]

  --store sqlite          or redis, postgres, on a private server
  --only PART             tables or morning
  --players 100,3000      players with a result today, in each server compared
  --samples 200           dailies timed in each
  --servers 10000         servers whose post falls due at once
  --processes 1           bots that share the store and the shards
  --rate 50               moves a second meanwhile
  --seconds N             stop that long after the posts fall due, and not at the last of them`;

const OPTIONS = {
  store: { type: "string", default: "sqlite" },
  only: { type: "string" },
  players: { type: "string", default: "100,3000" },
  samples: { type: "string", default: "200" },
  servers: { type: "string", default: "10000" },
  processes: { type: "string", default: "1" },
  rate: { type: "string", default: "50" },
  seconds: { type: "string" },
  help: { type: "boolean" },
} as const;

await runScript(async () => {
  const { values } = parseArgs({ options: OPTIONS });
  const { only, help } = values;
  if (help) {
    console.log(USAGE);
    return 0;
  }
  if (only !== undefined && only !== "tables" && only !== "morning")
    throw new Error("--only must be tables or morning.");
  const sizes = values.players.split(",").map((players) => whole("players", players));
  const samples = whole("samples", values.samples);
  const morning = {
    servers: whole("servers", values.servers),
    processes: whole("processes", values.processes),
    movesASecond: whole("rate", values.rate),
    seconds: values.seconds === undefined ? undefined : whole("seconds", values.seconds),
  };
  const server = await startStoreServer(storeKind(values.store));
  try {
    if (only !== "morning") await compareServers(() => server.freshUrl(), sizes, samples);
    return only === "tables" || (await watchMorning(await server.freshUrl(), morning)) ? 0 : 1;
  } finally {
    await server.stop();
  }
});
