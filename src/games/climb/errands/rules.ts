import {
  atRoot,
  follow,
  go,
  graftLeft,
  graftRight,
  labelsOf,
  leaf,
  type Path,
  plug,
  prune,
  type Side,
  turnOf,
  type Zipper,
} from "../zipper.js";
import { CHORES, type Chore, type Move, moveOf, type Way } from "./moves.js";
import {
  BARRIERS,
  type Barrier,
  CUTTINGS,
  type Cutting,
  ITEMS,
  type Item,
  isKeeper,
  type Keeper,
  type Place,
  RIDDLES,
  type Riddle,
  type Sight,
  THINGS,
  type Thing,
  treeOf,
  type World,
} from "./world.js";

const HELD = "held";

/** A world, some moves into a game. */
export interface Position {
  readonly world: World;
  readonly zipper: Zipper<Place>;
  /** The way to each place as the tree now stands. */
  readonly paths: ReadonlyMap<Place, Path>;
  /** At a place, with a keeper, held or gone. */
  readonly things: Readonly<Partial<Record<Thing, string>>>;
  readonly notches: readonly Place[];
  readonly wilted?: Cutting;
  readonly riddle: Riddle;
}

/** The marks on the names of the places that a player makes. */
export const MADE = { graft: "+", sprig: "'", stump: "/" } as const;

const TOOLS: Partial<Record<Chore, Item>> = {
  squirrel: "acorn",
  hollow: "lantern",
  bear: "honey",
  brambles: "shears",
  limb: "shears",
  woodpecker: "grub",
  fireflies: "jar",
};

export function opening(world: World): Position {
  const tree = treeOf(world.places);
  const { things, notches, wilted, riddle } = world;
  return { world, zipper: atRoot(tree), paths: new Map(labelsOf(tree)), things, notches, wilted, riddle };
}

export const here = (position: Position): Place => position.zipper.focus.label;
export const holds = (position: Position, item: Thing): boolean => position.things[item] === HELD;
export const carried = (position: Position): Item[] => ITEMS.filter((item) => holds(position, item));

export const keptBy = (position: Position, keeper: Keeper): Item | undefined =>
  ITEMS.find((item) => position.things[item] === keeper);

export function pathTo({ paths, things }: Position, thing: Thing): Path | undefined {
  const place = things[thing];
  return place === undefined ? undefined : paths.get(place);
}

export const levelOf = (position: Position, thing: Thing): number => pathTo(position, thing)?.length ?? 0;

export const canopyLevel = (position: Position): number =>
  Math.max(levelOf(position, "canopy"), levelOf(position, "overhang"));

export const isWon = (position: Position): boolean => levelOf(position, "bud") > canopyLevel(position);

export function sightsAt(position: Position, place: Place): Sight[] {
  const sights: Sight[] = THINGS.filter((thing) => position.things[thing] === place);
  if (position.world.vine?.includes(place)) sights.push("vine");
  if (position.notches.includes(place)) sights.push("notch");
  return sights;
}

export function barrierOn(position: Position, side: Side): Barrier | undefined {
  const place = here(position);
  return BARRIERS.find((each) => position.world.bars[each] === side && position.things[each] === place);
}

/** What is out along the cracked limb. */
export function onLimb(position: Position): Thing[] {
  const base = pathTo(position, "limb");
  const side = position.world.bars.limb;
  if (base === undefined || side === undefined) return [];
  return THINGS.filter((thing) => pathTo(position, thing)?.startsWith(base + turnOf(side)));
}

export const toolFor = (position: Position, chore: Chore): Item | undefined =>
  chore === "pool" ? position.wilted : TOOLS[chore];

export function isPending(position: Position, chore: Chore): boolean {
  if (position.things[chore] === undefined) return false;
  if (isKeeper(chore)) return keptBy(position, chore) !== undefined;
  if (chore === "fireflies") return position.things.jar !== undefined;
  return chore !== "pool" || position.wilted !== undefined;
}

/** The answer to the owl's riddle, for a player at its perch. */
export function riddleAnswer({ zipper, riddle }: Position): number {
  const paths = labelsOf(zipper.focus).map(([, path]) => path);
  if (riddle === "height") return Math.max(...paths.map(({ length }) => length));
  return riddle === "tips" ? (paths.length + 1) / 2 : (paths.length - 1) / 2;
}

/** Whether a graft has gone where it leaves the bud no way into the light. */
export function isDoomed(position: Position): boolean {
  const cuttings = CUTTINGS.filter((cutting) => position.things[cutting] !== undefined);
  const needed = levelOf(position, "canopy") + 1 - levelOf(position, "bud");
  const shutIn = cuttings.length === 1 && keptBy(position, "blossom") !== undefined;
  return cuttings.length < needed || shutIn;
}

function placing(position: Position, changes: Position["things"]): Position {
  return { ...position, things: { ...position.things, ...changes } };
}

function reshaped(position: Position, zipper: Zipper<Place>): Position {
  return { ...position, zipper, paths: new Map(labelsOf(plug(zipper))) };
}

function release(position: Position, keeper: Keeper, to: string): Position {
  const prize = keptBy(position, keeper);
  return prize ? placing(position, { [prize]: to }) : position;
}

function swing(position: Position): Zipper<Place> | undefined {
  const { vine } = position.world;
  if (!vine?.includes(here(position))) return undefined;
  const path = position.paths.get(vine[0] === here(position) ? vine[1] : vine[0]);
  return path === undefined ? undefined : follow(plug(position.zipper), path);
}

function walk(position: Position, way: Way): Position | undefined {
  if ((way === "left" || way === "right") && barrierOn(position, way)) return undefined;
  const zipper = way === "swing" ? swing(position) : go(position.zipper, way);
  // Spelt out, since the solver spends most of its time here and a spread is several times slower.
  const { world, paths, things, notches, wilted, riddle } = position;
  return zipper && { world, zipper, paths, things, notches, wilted, riddle };
}

function graft(position: Position, cutting: Cutting): Position | undefined {
  const notch = here(position);
  if (!position.notches.includes(notch) || !holds(position, cutting) || position.wilted === cutting)
    return undefined;
  // The old wood carries on the way that it was growing.
  const splice = notch.endsWith("L") ? graftRight : graftLeft;
  const grown = {
    ...reshaped(
      placing(position, { [cutting]: undefined }),
      splice(position.zipper, leaf(notch + MADE.sprig), notch + MADE.graft),
    ),
    notches: position.notches.filter((each) => each !== notch),
  };
  const { blossom } = grown.things;
  const lifted = blossom !== undefined && levelOf(grown, "blossom") > blossom.length;
  return lifted ? release(grown, "blossom", blossom) : grown;
}

function pruneLimb(position: Position): Position {
  const side = position.world.bars.limb ?? "left";
  const root = plug(position.zipper).label;
  const fallen = Object.fromEntries(onLimb(position).map((thing) => [thing, root]));
  const cleared = placing(position, { ...fallen, limb: undefined, overhang: undefined });
  return reshaped(cleared, prune(position.zipper, side, here(position) + turnOf(side) + MADE.stump));
}

function settle(position: Position, chore: Chore): Position | undefined {
  const place = here(position);
  if (position.things[chore] !== place || !isPending(position, chore)) return undefined;
  const tool = toolFor(position, chore);
  if (tool !== undefined && !holds(position, tool)) return undefined;
  switch (chore) {
    case "owl":
    case "hollow":
      return release(position, chore, HELD);
    case "squirrel":
      return release(placing(position, { acorn: undefined }), chore, HELD);
    case "bear":
      return placing(position, { bear: undefined, honey: undefined });
    case "brambles":
      return placing(position, { brambles: undefined });
    case "limb":
      return pruneLimb(position);
    case "woodpecker":
      return {
        ...placing(position, { woodpecker: undefined, grub: undefined }),
        notches: [...position.notches, place],
      };
    case "fireflies":
      return placing(position, { jar: undefined, lantern: HELD });
    case "pool":
      return { ...position, wilted: undefined };
  }
}

/** The owl never asks the same thing twice running, so that counting beats guessing. */
function guessWrong(position: Position): Position | undefined {
  if (!settle(position, "owl")) return undefined;
  return { ...position, riddle: RIDDLES[RIDDLES.indexOf(position.riddle) + 1] ?? RIDDLES[0] };
}

/** The position after a move, if the move can be made. */
export function play(position: Position, move: Move): Position | undefined {
  switch (move.verb) {
    case "go":
      return walk(position, move.what);
    case "take":
      return position.things[move.what] === here(position)
        ? placing(position, { [move.what]: HELD })
        : undefined;
    case "drop":
      return holds(position, move.what) ? placing(position, { [move.what]: here(position) }) : undefined;
    case "graft":
      return graft(position, move.what);
    case "settle":
      return settle(position, move.what);
    case "spend":
      return move.what === "guess" ? guessWrong(position) : position;
  }
}

/** Whether an item still has work to do. */
export function isWanted(position: Position, item: Item): boolean {
  return (
    CUTTINGS.some((cutting) => cutting === item) ||
    CHORES.some((chore) => TOOLS[chore] === item && isPending(position, chore))
  );
}

/** The position before each saved move, and after the last. */
export function history(world: World, moves: string): [Position, ...Position[]] {
  let position = opening(world);
  const positions: [Position, ...Position[]] = [position];
  for (const letter of moves) {
    const move = moveOf(letter);
    position = (move && play(position, move)) ?? position;
    positions.push(position);
  }
  return positions;
}
