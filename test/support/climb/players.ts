import { favourites, gap, type Taste } from "../../../scripts/trees/greedy.js";
import { isOver } from "../../../src/games/climb/game.js";
import { isWon, openingPosition, type PuzzlePosition } from "../../../src/games/climb/puzzle/position.js";
import { type Successor, successorsOf } from "../../../src/games/climb/puzzle/rules.js";
import type { World } from "../../../src/games/climb/puzzle/world.js";
import type { Random } from "../../../src/kit/random.js";
import { spell } from "../english.js";
import type { Harness } from "./harness.js";

const isLive = ({ state }: Harness): boolean => state !== undefined && !isOver(state);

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

const promise = (position: PuzzlePosition): number => (isWon(position) ? -1 : gap(position));

/** The bank was not sifted against this player. */
export const twoDeedsAhead: Taste = ({ position }) => [
  Math.min(promise(position), ...successorsOf(position).map((next) => promise(next.position))),
  gap(position),
];

/** The deeds that one try takes to win, with ties broken by chance and no undoing. It ends when no new position is left. */
export function deedsToWin(world: World, taste: Taste, random: Random, most = 30): number {
  const start = openingPosition(world);
  const played: Successor[] = [];
  while (played.length < most) {
    const liked = favourites(taste, start, played);
    if (liked.length === 0) break;
    const step = random.pick(liked);
    played.push(step);
    if (isWon(step.position)) return played.length;
  }
  return Infinity;
}
