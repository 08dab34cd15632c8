import { onTestFinished } from "vitest";
import { createTestChannel } from "../../src/library/testing.js";

/** A test channel with one built-in game, which is closed when the test ends. */
export async function channelWith(game) {
  const channel = await createTestChannel({ games: [game], seed: 1 });
  onTestFinished(() => channel.close());
  return channel;
}
