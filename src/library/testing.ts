import { Keyv } from "keyv";
import { workerThreads } from "../host/background/workers.js";
import { createLog } from "../log.js";
import { openStore } from "../storage/open.js";
import { playInTerminal as play, processConsole } from "../terminal/play.js";
import { chooseGames } from "./choose-games.js";
import { CHECKS } from "./contract/checks.js";
import { Trial } from "./contract/trial.js";
import { type DefinedGame, partsOfGame } from "./defined-games.js";
import type { ParlourOptions } from "./parlour.js";

export { createTestChannel, type Seen, type TestChannel, type TestChannelOptions } from "./test-channel.js";

/**
 * Plays a game at random with every number of players that it allows, the same way on each run. It rejects at the first
 * rule that the game breaks, with an error that names the rule, the line and the state.
 */
export async function checkGame(game: DefinedGame): Promise<void> {
  // A worker's error needs no handler here, because it also rejects the job that was running.
  const workers = workerThreads(() => {});
  try {
    const trial = new Trial(partsOfGame(game), workers);
    for (const check of Object.values(CHECKS)) await trial.run(check);
  } finally {
    await workers.close();
  }
}

/** Plays games at this process's terminal until `exit` or the end of the input. Nothing is saved. */
export async function playInTerminal(options: Pick<ParlourOptions, "games"> = {}): Promise<void> {
  const { games, languages } = chooseGames(options.games);
  const store = await openStore(new Keyv());
  const log = createLog("warn", process.stderr);
  await play({ games, languages, store, log, isTemporary: true }, processConsole()).finally(() =>
    store.close(),
  );
}
