// npm run bench:kills -- --kills 100
// Kills the bot with SIGKILL at random moments under load. After each restart, it compares every game with the board
// that its players last saw.
import { parseArgs } from "node:util";
import { killUnderLoad, type Tally } from "../test/support/load/killing.js";
import { startStoreServer } from "../test/support/servers.js";
import { runScript, storeKind, whole } from "./load/options.js";

const USAGE = `Kills the built bot at random moments under load, and checks that every move that was shown is kept.

  npm run bench:kills -- [options]

  --kills 100
  --games 200      live games of Connect Four
  --store sqlite   or redis, postgres, on a private server`;

const OPTIONS = {
  kills: { type: "string", default: "100" },
  games: { type: "string", default: "200" },
  store: { type: "string", default: "sqlite" },
  help: { type: "boolean" },
} as const;

const report = ({ kills, shown, unshown, lost }: Tally): string =>
  `Kills: ${kills}. Moves shown: ${shown}. Saved but not yet shown at a kill: ${unshown}. Games that lost a move: ${lost.length}.`;

await runScript(async () => {
  const { values } = parseArgs({ options: OPTIONS });
  if (values.help) {
    console.log(USAGE);
    return 0;
  }
  const [kills, games] = [whole("kills", values.kills), whole("games", values.games)];
  const server = await startStoreServer(storeKind(values.store));
  try {
    const tally = await killUnderLoad({ kills, games, storeUrl: await server.freshUrl() }, (soFar) => {
      if (soFar.kills % 10 === 0 && soFar.kills < kills) console.log(report(soFar));
    });
    console.log([...tally.lost.slice(0, 3), report(tally)].join("\n\n"));
    return tally.lost.length === 0 ? 0 : 1;
  } finally {
    await server.stop();
  }
});
