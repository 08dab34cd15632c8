import type { Discord } from "../../test/support/discord/discord.js";
import type { Channel } from "../../test/support/discord/screen.js";
import type { Crowd } from "../../test/support/load/crowd.js";

/** The most that a channel holds of each. */
export const FULL = { matches: 50, solo: 200, finished: 200 } as const;

/** Adds the solo and finished games, each with a player of its own, to a channel that the crowd plays in. */
export async function fillChannel(discord: Discord, crowd: Crowd, channel: Channel): Promise<void> {
  for (let game = 0; game < FULL.solo + FULL.finished; game++) {
    const player = discord.player("solo", channel);
    const board = await crowd.answer(player.send("/pinch start 2 1"));
    if (board.private) throw new Error(`A solo game did not start: ${board.content}`);
    if (game >= FULL.finished) continue;
    const { content } = await crowd.answer(player.tap(board, "▼1"));
    if (!content.includes("Solved")) throw new Error(`A solo game did not finish: ${content}`);
  }
}
