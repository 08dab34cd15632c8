// The built library with Pinch and a game whose every move shows the next SVG from a JSON file. It is plain JavaScript,
// so that no TypeScript loader is counted in its memory.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { Client, Events } from "discord.js";
import { catalogue, createParlour, defineGame, match, moved, picture, text, z } from "parlour-bot";

const svgs = JSON.parse(readFileSync(process.argv[2], "utf8"));

const gallery = defineGame({
  name: "gallery",
  catalogue: catalogue("gallery", {}),
  title: text`#`,
  help: { emoji: "🖼️", summary: text`#`, rules: text`#` },
  players: { min: 1, max: 1 },
  schema: z.int(),
  grammar: match("next"),
  setup: () => 0,
  step: (shown) => moved(shown + 1),
  view: (shown) => ({
    // The comment makes each SVG different, so that none comes from the cache.
    text: picture(text`${shown}`, text`${shown}`, `${svgs[shown % svgs.length]}<!-- ${shown} -->`),
    buttons: [[{ label: "+", line: "next" }]],
  }),
  status: () => ({}),
  leave: (shown) => shown,
});

const client = new Client({ intents: [], rest: { api: process.env.DISCORD_API_URL } });
const parlour = await createParlour({ store: process.env.STORE_URL, games: ["pinch", gallery] });
parlour.attach(client);
await Promise.all([once(client, Events.ClientReady), client.login()]);
await client.application.commands.set(parlour.commands);
console.log("ready");
