import { ButtonStyle, Client, ComponentType, Events } from "discord.js";
import { builtInGames, createParlour } from "parlour-bot";
import { nim } from "./nim.js";

const { DISCORD_TOKEN, DISCORD_API_URL: api, STORE_URL } = process.env;
const client = new Client({ intents: [], rest: api ? { api } : {} });

// The bot's own command and button.
const ping = { name: "ping", description: "Answers with pong" };
client.on(Events.InteractionCreate, async (interaction) => {
  if (interaction.isButton() && interaction.customId === "again") await interaction.update("Pong again!");
  if (interaction.isChatInputCommand() && interaction.commandName === "ping") {
    const again = {
      type: ComponentType.Button,
      style: ButtonStyle.Primary,
      label: "Again",
      customId: "again",
    } as const;
    await interaction.reply({
      content: "Pong!",
      components: [{ type: ComponentType.ActionRow, components: [again] }],
    });
  }
});

// Parlour, in five lines.
const parlour = await createParlour({ store: STORE_URL, games: [...builtInGames, nim] });
parlour.attach(client);
parlour.on("result", (result) => console.log(JSON.stringify(result)));
client.once(Events.ClientReady, ({ application }) => application.commands.set([ping, ...parlour.commands]));
process.once("SIGTERM", () => parlour.close().then(() => client.destroy()));

await client.login(DISCORD_TOKEN);
