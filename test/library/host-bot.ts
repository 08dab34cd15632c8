import { once } from "node:events";
import { Client, Events } from "discord.js";
import { onTestFinished } from "vitest";
import { createParlour } from "../../src/library/index.js";
import { openDiscord } from "../discord/parlour.js";

export const MEMORY = "sqlite://:memory:";
const PING = { name: "ping", description: "Answers with pong" };

/**
 * Another bot on the stand-in, with a command of its own and Parlour mounted in it.
 * With `route`, the bot attaches with `listen: false`, and calls `route` for each interaction.
 */
export async function mount(options = {}, { attachesLate = false, route, own = PING, people } = {}) {
  people ??= await openDiscord();
  const { discord } = people;
  const logged = [];
  const logger = Object.fromEntries(
    ["info", "warn", "error"].map((level) => [level, (line) => logged.push(line)]),
  );
  const client = new Client({ intents: [], rest: { api: discord.apiUrl } });
  const parlour = await createParlour({ store: MEMORY, logger, ...options });
  const routed = [];
  /** Resolves once the bot has finished with every interaction that it has received. */
  const settled = () => Promise.all(routed);
  const stop = () => parlour.close().then(() => client.destroy());
  onTestFinished(() => settled().finally(stop));
  if (route) client.on(Events.InteractionCreate, (interaction) => routed.push(route(interaction, parlour)));
  const listenersBefore = client.eventNames().length + client.ws.eventNames().length;
  const attach = () => parlour.attach(client, route && { listen: false });
  if (!attachesLate) attach();
  await Promise.all([once(client, Events.ClientReady), client.login(discord.token)]);
  if (attachesLate) attach();
  const requestsBefore = { ...discord.requests };
  await client.application.commands.set([own, ...parlour.commands]);
  return { ...people, client, parlour, logged, listenersBefore, requestsBefore, settled, stop };
}
