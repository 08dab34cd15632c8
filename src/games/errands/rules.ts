import { BARRIERS, CUTTINGS, ITEMS, type Item, RIDDLES, THINGS, type Thing, type World } from "./state.js";

export const HELD = "held";

/** A world after some moves. A place keeps its name when a graft changes its path. */
export interface Situation extends Pick<World, "bars" | "notches" | "vine" | "wilted" | "riddle"> {
  /** The place where the player stands. */
  readonly at: string;
  /** The current path from the root to each place, in L and R. */
  readonly paths: ReadonlyMap<string, string>;
  /** Where each thing is: at a place, with a keeper, or `HELD`. A thing that is gone has no value. */
  readonly things: Readonly<Partial<Record<Thing, string>>>;
}

/** Gives the situation after a move, or undefined if the move is illegal. */
export type Rule = (now: Situation) => Situation | undefined;

export function opening({ places, ...world }: World): Situation {
  return { ...world, at: "", paths: new Map(Object.keys(places).map((place) => [place, place])) };
}

export const pathHere = ({ paths, at }: Situation): string => paths.get(at) ?? "";

const pathTo = ({ paths, things }: Situation, thing: Thing): string | undefined =>
  paths.get(things[thing] ?? HELD);

export const levelOf = (now: Situation, thing: Thing): number => pathTo(now, thing)?.length ?? 0;
export const canopyLevel = (now: Situation): number =>
  Math.max(levelOf(now, "canopy"), levelOf(now, "overhang"));
export const isWon = (now: Situation): boolean => levelOf(now, "bud") > canopyLevel(now);

export const itemsWith = ({ things }: Situation, holder: string): Item[] =>
  ITEMS.filter((item) => things[item] === holder);

export const thingsAt = (
  { things, vine, notches }: Situation,
  place: string,
): (Thing | "vine" | "notch")[] => [
  ...THINGS.filter((thing) => things[thing] === place),
  ...(vine?.includes(place) ? ["vine" as const] : []),
  ...(notches.includes(place) ? ["notch" as const] : []),
];

/** Whether a wasted graft has left too few cuttings, or has left the last one shut in the blossom. */
export function isLost(now: Situation): boolean {
  const cuttings = CUTTINGS.filter((cutting) => now.things[cutting] !== undefined).length;
  const needed = levelOf(now, "canopy") + 1 - levelOf(now, "bud");
  return cuttings < needed || (cuttings === 1 && itemsWith(now, "blossom").length > 0);
}

export function riddleAnswer(now: Situation): number {
  const perch = pathHere(now);
  const above = [...now.paths.values()].filter((path) => path.startsWith(perch));
  if (now.riddle === "height") return Math.max(...above.map(({ length }) => length)) - perch.length;
  return (above.length + (now.riddle === "tips" ? 1 : -1)) / 2;
}

export const withThings = (now: Situation, changes: Situation["things"]): Situation => ({
  ...now,
  things: { ...now.things, ...changes },
});

/** Moves a keeper's item to `to`. It is illegal if the keeper has no item. */
export function release(now: Situation, keeper: Thing, to = HELD): Situation | undefined {
  const [item] = itemsWith(now, keeper);
  return item && withThings(now, { [item]: to });
}

function placeAt({ paths }: Situation, path: string | undefined): string | undefined {
  for (const [place, each] of paths) if (each === path) return place;
  return undefined;
}

function moveTo(now: Situation, path: string | undefined): Situation | undefined {
  const at = placeAt(now, path);
  return at === undefined || at === now.at ? undefined : { ...now, at };
}

const branchPath = (now: Situation, side: "left" | "right"): string =>
  pathHere(now) + (side === "left" ? "L" : "R");

export function climb(now: Situation, side: "left" | "right"): Situation | undefined {
  const isBlocked = BARRIERS.some((barrier) => now.things[barrier] === now.at && now.bars[barrier] === side);
  return isBlocked ? undefined : moveTo(now, branchPath(now, side));
}

export const descend: Rule = (now) => moveTo(now, pathHere(now).slice(0, -1));

export const swing: Rule = (now) => {
  const { vine, at, paths } = now;
  return vine?.includes(at) ? moveTo(now, paths.get(vine[0] === at ? vine[1] : vine[0])) : undefined;
};

/** Inserts a fork beneath the notch, which lifts the notch and everything above it by one level. */
export function graft(now: Situation, cutting: Item): Situation | undefined {
  const { at: notch, things, notches } = now;
  if (!notches.includes(notch) || things[cutting] !== HELD || now.wilted === cutting) return undefined;
  const base = pathHere(now);
  const [oldWood, sprig] = notch.endsWith("L") ? ["L", "R"] : ["R", "L"];
  const paths = new Map(now.paths);
  for (const [place, path] of now.paths)
    if (path.startsWith(base)) paths.set(place, base + oldWood + path.slice(base.length));
  paths.set(`${notch}+`, base).set(`${notch}'`, base + sprig);
  const grafted = {
    ...withThings(now, { [cutting]: undefined }),
    at: `${notch}+`,
    paths,
    notches: notches.filter((each) => each !== notch),
  };
  const blossomRose = levelOf(grafted, "blossom") > levelOf(now, "blossom");
  return (blossomRose && release(grafted, "blossom", things.blossom)) || grafted;
}

/** Replaces the cracked limb with a stump. Everything on the limb falls to the root, except the high canopy. */
export const cutLimb: Rule = (now) => {
  const base = branchPath(now, now.bars.limb ?? "left");
  const fallen = THINGS.filter((thing) => pathTo(now, thing)?.startsWith(base));
  const atRoot = Object.fromEntries(fallen.map((thing) => [thing, placeAt(now, "")]));
  const paths = new Map([...now.paths].filter(([, path]) => !path.startsWith(base)));
  paths.set(`${now.at}/`, base);
  return { ...withThings(now, { ...atRoot, limb: undefined, overhang: undefined }), paths };
};

/** After a wrong answer the owl asks a different riddle, so that guessing is slower than counting. */
export const answerWrongly: Rule = (now) =>
  release(now, "owl") && { ...now, riddle: RIDDLES[RIDDLES.indexOf(now.riddle) + 1] ?? RIDDLES[0] };
