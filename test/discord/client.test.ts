import { once } from "node:events";
import { Events, GatewayDispatchEvents } from "discord.js";
import { pino } from "pino";
import { expect, it, onTestFinished, vi } from "vitest";
import { createClient } from "../../src/standalone/client.js";
import { openDiscord } from "./parlour.js";

it("the client passes on a raw interaction, and builds nothing from it", async () => {
  const { ann, channel, discord } = await openDiscord();
  const client = createClient(
    { storeUrl: "", logLevel: "info", apiUrl: discord.apiUrl },
    pino({ level: "silent" }),
  );
  onTestFinished(() => client.destroy());
  await Promise.all([once(client, Events.ClientReady), client.login(discord.token)]);
  const built = vi.fn();
  client.on(Events.InteractionCreate, built);
  const raw = once(client.ws, GatewayDispatchEvents.InteractionCreate);
  ann.tapId(channel.add({ content: "A board" }, "webhook"), "1:::parlour help");
  expect((await raw)[0].data.custom_id).toBe("1:::parlour help");
  expect(built).not.toHaveBeenCalled();
});
