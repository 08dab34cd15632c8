import { newHunt } from "../../../src/games/guess/hunt.js";
import { openGame } from "../../support/one-game.js";

const seeds = new Map();

/** A seed with which the game that this line starts has that secret, and tells its lie on that try. */
export function seedFor(line, { secret, lieAt }) {
  const mode = line.includes("liar") ? "liar" : "plain";
  const [, low, high] = /(-?\d+) to (-?\d+)/.exec(line) ?? (mode === "liar" ? [0, 1, 100] : [0, 0, 16384]);
  const wanted = [low, high, secret, lieAt].join();
  for (let seed = 0; !seeds.has(wanted); seed++) {
    const range = { low: Number(low), high: Number(high) };
    if (newHunt("plain", range, 1, seed).secret !== secret) continue;
    if (lieAt === undefined || newHunt(mode, range, 1, seed).lieAt === lieAt) seeds.set(wanted, seed);
  }
  return seeds.get(wanted);
}

/** Ann types that line. `hidden` may say what the game's secret is to be, and when it lies. */
export async function begun(line, hidden) {
  const game = await openGame("guess", { seed: () => (hidden ? seedFor(line, hidden) : 1) });
  return Object.assign(game, { opening: await game.type(line) });
}
