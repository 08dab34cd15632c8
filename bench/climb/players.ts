import { MOVES } from "../../src/games/climb/errands/moves.js";
import { isWon, opening, play } from "../../src/games/climb/errands/rules.js";
import type { World } from "../../src/games/climb/errands/world.js";
import type { Random } from "../../src/kit/random.js";
import { spell } from "../../test/support/english.js";
import type { Harness } from "./harness.js";

const isLive = ({ state }: Harness): boolean => state?.mode === "adventure" && state.ending === undefined;

/** Types what each hint ends with. It gives the last reply, or nothing if a hint led nowhere. */
export function followHints(harness: Harness, most = 200): string | undefined {
  for (let turn = 0; turn < most; turn++) {
    const line = /`([^`]+)`$/.exec(spell(harness.type("hint").text))?.[1];
    const reply = line === undefined ? undefined : harness.type(line);
    if (reply?.kind !== "moved") return undefined;
    if (!isLive(harness)) return spell(reply.text);
  }
  return undefined;
}

/** A generous monkey: it only makes legal moves, never drops or meditates, and knows the owl's answer. */
export function winsByChance(world: World, moves: number, random: Random): boolean {
  const useful = MOVES.filter(({ verb }) => verb !== "drop" && verb !== "spend");
  let position = opening(world);
  for (let made = 0; made < moves && !isWon(position); made++) {
    const from = position;
    position = random.pick(useful.flatMap((move) => play(from, move) ?? []));
  }
  return isWon(position);
}
