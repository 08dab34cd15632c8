import { Client, Events, GatewayIntentBits, MessageFlags } from "discord.js";
import { createParlour } from "parlour-bot";

const { DISCORD_TOKEN, DISCORD_API_URL: api, STORE_URL, PLAYER_ROLE = "" } = process.env;
// The Guilds intent gives discord.js each server's roles.
const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: api ? { api } : {} });

// This bot has a /guess of its own, so Parlour's becomes /number.
const guess = { name: "guess", description: "Guesses your age" };
const parlour = await createParlour({ store: STORE_URL, names: { guess: "number" } });

parlour.attach(client, { listen: false });
client.on(Events.InteractionCreate, async (interaction) => {
  if (parlour.owns(interaction)) {
    const mayPlay = interaction.inCachedGuild() && interaction.member.roles.cache.has(PLAYER_ROLE);
    if (mayPlay) await parlour.handle(interaction);
    else if (interaction.isRepliable())
      await interaction.reply({ content: "The games are for members.", flags: MessageFlags.Ephemeral });
  } else if (interaction.isChatInputCommand()) await interaction.reply("You are 31.");
});
client.once(Events.ClientReady, ({ application }) => application.commands.set([guess, ...parlour.commands]));
process.once("SIGTERM", () => parlour.close().then(() => client.destroy()));

await client.login(DISCORD_TOKEN);
