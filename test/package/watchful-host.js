// A bot that mounts Parlour, and at SIGTERM prints what that did to its process. It runs in the folder that it is given.
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { cachedDataVersionTag } from "node:v8";
import { Client, Events } from "discord.js";

process.chdir(process.argv[2]);
const client = new Client({ intents: [], rest: { api: process.env.DISCORD_API_URL } });
await Promise.all([once(client, Events.ClientReady), client.login()]);
await client.application.commands.set([]);

const stopped = new Promise((resolve) => process.on("SIGTERM", resolve));
const processState = () => ({
  // The tag changes with any of V8's flags.
  flags: cachedDataVersionTag(),
  listeners: process.eventNames().map((name) => `${String(name)}: ${process.listenerCount(name)}`),
  globals: Reflect.ownKeys(globalThis).map(String),
  stackTraceLimit: Error.stackTraceLimit,
  emitWarning: String(process.emitWarning),
  environment: { ...environment },
  files: readdirSync("."),
});

const environment = process.env;
const read = new Set();
process.env = new Proxy(environment, { get: (all, name) => read.add(name) && all[name] });
const before = processState();

const { createParlour } = await import("parlour-bot");
const parlour = await createParlour({ store: "sqlite://:memory:" });
parlour.attach(client);
await client.application.commands.set(parlour.commands);

await stopped;
console.log(JSON.stringify({ before, after: processState(), read: [...read] }));
await parlour.close();
await client.destroy();
