import { MOVES, type Move } from "./moves.js";
import { isLost, levelOf, pathHere, type Situation, thingsAt } from "./rules.js";

/** The shortest walk to each place in reach, nearest first. */
function walksFrom(start: Situation): { end: Situation; moves: Move[] }[] {
  const walks = new Map<string, { end: Situation; moves: Move[] }>([[start.at, { end: start, moves: [] }]]);
  for (const walk of walks.values()) {
    for (const move of MOVES) {
      const end = move.kind === "walk" && move.rule(walk.end);
      if (end && !walks.has(end.at)) walks.set(end.at, { end, moves: [...walk.moves, move] });
    }
  }
  return [...walks.values()];
}

/** The walk to the nearest other place that has the thing. `root` names the root. */
export const walkTo = (start: Situation, isWanted: (thing: string) => boolean): Move[] | undefined =>
  walksFrom(start)
    .slice(1)
    .find(({ end }) => thingsAt(end, end.at).some(isWanted) || (pathHere(end) === "" && isWanted("root")))
    ?.moves;

const shortfall = (now: Situation): number => levelOf(now, "canopy") - levelOf(now, "bud");

/** Taking an item or doing a chore never loses the game. A graft must also lift the bud without the canopy. */
function helps({ kind, rule }: Move, now: Situation): boolean {
  const next = rule(now);
  if (kind === "graft") return next !== undefined && shortfall(next) < shortfall(now) && !isLost(next);
  return next !== undefined && (kind === "take" || kind === "chore");
}

/** The first move toward the nearest useful thing to do. Such moves always win, though not always in par. */
export function hintedMove(start: Situation): Move | undefined {
  for (const { end, moves } of walksFrom(start)) {
    const useful = MOVES.find((move) => helps(move, end));
    if (useful) return moves[0] ?? useful;
  }
  return undefined;
}
