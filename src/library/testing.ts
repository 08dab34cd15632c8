import { workerThreads } from "../host/background/workers.js";
import { CHECKS } from "./contract/checks.js";
import { Trial } from "./contract/trial.js";
import { type DefinedGame, partsOfGame } from "./defined-games.js";

export { createTestChannel, type Seen, type TestChannel, type TestChannelOptions } from "./test-channel.js";

/**
 * Plays a game at random, the same way every time, and rejects at the first rule that it breaks. The error names
 * that rule, the line and the state. Its jobs are done by its own `worker`, in a thread.
 */
export async function checkGame(game: DefinedGame): Promise<void> {
  // A job's failure also rejects the call that asked for it.
  const workers = workerThreads(() => {});
  try {
    const trial = new Trial(partsOfGame(game), workers);
    for (const check of Object.values(CHECKS)) await trial.run(check);
  } finally {
    await workers.close();
  }
}
