// npm run preview -- [--port 4000] [my-game.ts …]
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { z } from "zod";
import { messageOf } from "../src/errors.js";
import { DefinedGame } from "../src/library/defined-games.js";
import { builtInGames } from "../src/library/parlour.js";
import { Playground } from "./playground.js";
import { Sandbox } from "./sandbox.js";
import { servePreview } from "./server.js";

/** The games that a file exports. npm runs a script in the project's folder, and says in INIT_CWD where it was typed. */
async function gamesIn(file: string): Promise<DefinedGame[]> {
  const exported = await import(pathToFileURL(resolve(process.env.INIT_CWD ?? ".", file)).href);
  const games = Object.values(exported).filter((each) => each instanceof DefinedGame);
  if (games.length === 0) throw new Error(`${file} exports no game that was made with defineGame.`);
  return [...new Set(games)];
}

try {
  const { values, positionals } = parseArgs({
    options: { port: { type: "string", default: "4000" } },
    allowPositionals: true,
  });
  const games = [...(await Promise.all(positionals.map(gamesIn))).flat(), ...builtInGames];
  const playground = new Playground(await Sandbox.open({ games, now: Date.now() }));
  const server = await servePreview(playground, Number(values.port));
  const { port } = z.object({ port: z.number() }).parse(server.address());
  console.log(
    `Open http://127.0.0.1:${port}/ to play. Nothing is saved, and nothing reaches Discord. Ctrl+C stops it.`,
  );
} catch (error) {
  console.error(`The preview cannot start. ${messageOf(error)}`);
  console.error("Usage: npm run preview -- [--port 4000] [my-game.ts]");
  process.exit(1);
}
