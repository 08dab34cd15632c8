import { CHORES, type Move, WALKS } from "./moves.js";
import { here, history, isDoomed, isWanted, isWon, type Position, pathTo, play } from "./rules.js";
import { CUTTINGS, ITEMS, type Place, type World } from "./world.js";

/** Far more positions than any tree from the generator needs. */
const BUDGET = 20_000;

/** A position, and the way that it was reached. */
export interface Trail {
  readonly position: Position;
  readonly length: number;
  readonly last?: { readonly move: Move; readonly from: Trail };
}

export type Advice = { readonly next: Move; readonly left: number } | { readonly undo: number };

function extended(from: Trail, move: Move): Trail | undefined {
  const position = play(from.position, move);
  return position && { position, length: from.length + 1, last: { move, from } };
}

export function movesOf({ last }: Trail): Move[] {
  return last ? [...movesOf(last.from), last.move] : [];
}

/** Visits each place within reach by its shortest walk, and goes on from those for which `visit` is true. */
export function roam(start: Trail, visit: (trail: Trail) => boolean): void {
  const reached = new Set<Place>([here(start.position)]);
  const queue = [start];
  for (const trail of queue) {
    if (!visit(trail)) continue;
    for (const move of WALKS) {
      const next = extended(trail, move);
      if (!next || reached.has(here(next.position))) continue;
      reached.add(here(next.position));
      queue.push(next);
    }
  }
}

/** Something to do here that every win must do some time. It lengthens no path, so now is as good as later. */
function errand(trail: Trail): Trail | undefined {
  const { position } = trail;
  const place = here(position);
  const item = ITEMS.find((each) => position.things[each] === place && isWanted(position, each));
  if (item) return extended(trail, { verb: "take", what: item });
  for (const what of CHORES) {
    const done = position.things[what] === place && extended(trail, { verb: "settle", what });
    if (done) return done;
  }
  return undefined;
}

/** A graft that gains on the canopy. Fresh cuttings are all alike, so one stands for the rest. */
function graft(trail: Trail): Trail | undefined {
  const { position } = trail;
  const notch = position.notches.includes(here(position)) ? position.paths.get(here(position)) : undefined;
  if (
    notch === undefined ||
    !pathTo(position, "bud")?.startsWith(notch) ||
    pathTo(position, "canopy")?.startsWith(notch)
  )
    return undefined;
  for (const what of CUTTINGS) {
    const grafted = extended(trail, { verb: "graft", what });
    if (grafted) return isDoomed(grafted.position) ? undefined : grafted;
  }
  return undefined;
}

function keyOf(position: Position): string {
  const things = Object.values(position.things).map((place) => place ?? "gone");
  return `${here(position)} ${things} ${position.notches} ${position.wilted}`;
}

/** Every walk that ends in a useful deed and passes no errand on the way, the shortest first. */
function deeds(trail: Trail): Trail[] {
  const occupied = new Set(Object.values(trail.position.things));
  const found: Trail[] = [];
  roam(trail, (arrived) => {
    const done = occupied.has(here(arrived.position)) ? errand(arrived) : undefined;
    const deed = done ?? graft(arrived);
    if (deed) found.push(deed);
    return done === undefined;
  });
  return found;
}

/** A shortest win, by Dijkstra's search. Each edge is a walk and then one deed. */
export function solve(start: Position, budget = BUDGET): Move[] | undefined {
  if (isDoomed(start)) return undefined;
  const byLength: Trail[][] = [[{ position: start, length: 0 }]];
  const settled = new Set<string>();
  for (const trails of byLength) {
    for (const trail of trails) {
      if (isWon(trail.position)) return movesOf(trail);
      const key = keyOf(trail.position);
      if (settled.has(key)) continue;
      if (settled.add(key).size > budget) return undefined;
      for (const deed of deeds(trail)) {
        while (byLength.length <= deed.length) byLength.push([]);
        byLength[deed.length]?.push(deed);
      }
    }
  }
  return undefined;
}

/** The next move of a shortest win, or else how many moves to take back to where one was found. */
export function advise(world: World, moves: string, budget = BUDGET): Advice {
  const positions = history(world, moves).reverse();
  const win = positions[0] && solve(positions[0], budget);
  if (win?.[0]) return { next: win[0], left: win.length };
  // Only a graft can spoil a game, so the positions just before one are all that need trying.
  const undo = positions.findIndex((position, back) => {
    const grafted = (positions[back - 1]?.paths.size ?? 0) > position.paths.size;
    return grafted && solve(position, budget) !== undefined;
  });
  return { undo: undo === -1 ? moves.length : undo };
}
