// The floor: a bare discord.js bot that answers each press with one fixed board.
// It is plain JavaScript, so that no TypeScript loader counts toward its memory.
import { Client, Events, Options } from "discord.js";

const board = JSON.parse(process.env.BOARD);
const client = new Client({
  intents: [],
  shards: "auto",
  rest: { api: process.env.DISCORD_API_URL },
  makeCache: Options.cacheWithLimits({ MessageManager: 0, UserManager: 0, GuildMemberManager: 0 }),
});
client.on(Events.InteractionCreate, (interaction) => interaction.update(board));
client.once(Events.ClientReady, () => console.log("The floor is ready"));
await client.login();
