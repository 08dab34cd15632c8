// The rules a second time, with no code of the game's: a tree is a table from paths to ids, and every line is tried.
import type { World } from "../../../src/games/climb/puzzle/world.js";

type Wood = readonly (readonly [path: string, id: number])[];

interface Play {
  readonly wood: Wood;
  readonly limb?: Wood;
  readonly held: readonly string[];
  /** Items that were taken, creatures that are content, and notches and cracks that are used. */
  readonly done: readonly (string | number)[];
}

const NEW_WOOD = -1;

const tabulate = ({ label, branches }: World["tree"], path = ""): Wood => [
  [path, label],
  ...(branches?.flatMap((branch, side) => tabulate(branch, path + "LR".charAt(side))) ?? []),
];
const pathTo = (wood: Wood, wanted: number | undefined): string | undefined =>
  wood.find(([, id]) => id === wanted)?.[0];
const has = (wood: Wood, wanted: string): boolean => wood.some(([path]) => path === wanted);
const moved = (wood: Wood, from: string, to: string): Wood =>
  wood.filter(([path]) => path.startsWith(from)).map(([path, id]) => [to + path.slice(from.length), id]);
const outside = (wood: Wood, foot: string): Wood => wood.filter(([path]) => !path.startsWith(foot));
const top = (wood: Wood): number => Math.max(...wood.map(([path]) => path.length));

function isContent(world: World, wood: Wood, who: string, home: string): boolean {
  if (who === "squirrel") return home.length === pathTo(wood, world.drey)?.length;
  if (who === "owl") return home.length === top(wood);
  if (who === "bear") return 2 * moved(wood, home.charAt(0), "").length > wood.length - 1;
  return home.length >= (world.light ?? 0);
}

function answered(world: World, play: Play): Play[] {
  const content = Object.entries(world.homes).flatMap(([who, id]) => {
    const home = pathTo(play.wood, id);
    return home !== undefined && !play.done.includes(who) && isContent(world, play.wood, who, home)
      ? who
      : [];
  });
  if (top(play.wood) > 7 || content.includes("moth")) return [];
  const gifts = Object.entries(world.items).flatMap(([item, who]) =>
    content.includes(`${who}`) ? item : [],
  );
  return [{ ...play, held: [...play.held, ...gifts], done: [...play.done, ...content] }];
}

function* deedsAt(world: World, play: Play, at: string, id: number): Generator<Play> {
  const { wood, limb, held, done } = play;
  if (id === world.homes.bear && !done.includes("bear")) return;
  const rest = outside(wood, at);
  for (const [item, place] of Object.entries(world.items)) {
    if (place === id && !done.includes(item)) yield { ...play, held: [...held, item], done: [...done, item] };
  }
  if (world.notches.includes(id) && !done.includes(id)) {
    const [outer, inner] = at.endsWith("L") ? [`${at}L`, `${at}R`] : [`${at}R`, `${at}L`];
    const joined: Wood = [...rest, [at, NEW_WOOD], ...moved(wood, at, inner)];
    if (limb) yield { wood: [...joined, ...moved(limb, "", outer)], held, done: [...done, id] };
    for (const cutting of held.filter((item) => item !== "shears")) {
      const left = held.filter((item) => item !== cutting);
      yield { wood: [...joined, [outer, NEW_WOOD]], limb, held: left, done: [...done, id] };
    }
  }
  if (world.cracked.includes(id) && !done.includes(id) && held.includes("shears") && !limb) {
    yield { wood: [...rest, [at, NEW_WOOD]], limb: moved(wood, at, ""), held, done: [...done, id] };
  }
  for (const [up, down] of world.supple.includes(id) ? ["LR", "RL"].map((sides) => [...sides]) : []) {
    const crossing = wood.find(([path]) => path === at + down);
    if (!crossing || !has(wood, at + down + down)) continue;
    const limbs = [
      ...moved(wood, at + up, at + up + up),
      ...moved(wood, at + down + up, at + up + down),
      ...moved(wood, at + down + down, at + down),
    ];
    yield { ...play, wood: [...rest, [at, id], [at + up, crossing[1]], ...limbs] };
  }
}

function winsWithin(world: World, play: Play, deeds: number): boolean {
  const level = (id: number): number => pathTo(play.wood, id)?.length ?? 0;
  if (!play.limb && world.buds.every((bud) => world.canopy.every((tip) => level(bud) > level(tip))))
    return true;
  if (deeds === 0) return false;
  return play.wood
    .flatMap(([at, id]) => [...deedsAt(world, play, at, id)])
    .flatMap((next) => answered(world, next))
    .some((next) => winsWithin(world, next, deeds - 1));
}

/** The fewest deeds that win, if they are no more than `most`. */
export function naivePar(world: World, most: number): number | undefined {
  const held = Object.entries(world.items).flatMap(([item, place]) => (place === "pack" ? item : []));
  const start = { wood: tabulate(world.tree), held, done: [] };
  for (let deeds = 0; deeds <= most; deeds++) if (winsWithin(world, start, deeds)) return deeds;
  return undefined;
}
