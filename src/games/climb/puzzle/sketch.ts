import type { Random } from "../../../kit/random.js";
import { fork, leaf, type Tree } from "../zipper.js";
import { FORKS, type Scenery, TIPS } from "./scenery.js";
import { CUTTINGS, IDEAS, type Idea, INHABITANTS, KEEPERS, type NodeId, type World } from "./world.js";

/** Each node has one mark, so that a map can show every feature. A capital letter is a fork. */
export const MARKS = {
  fork: "F",
  supple: "S",
  notchedFork: "N",
  cracked: "C",
  tip: "t",
  notchedTip: "n",
  bud: "b",
  canopy: "c",
  squirrel: "q",
  drey: "d",
  owl: "o",
  blossom: "f",
  moth: "m",
  cutting: "h",
  shears: "x",
  /** The bear's mark follows the mark of the node that he sits on. */
  bear: "!",
} as const;

export const isFork = (mark: string): boolean => /[A-Z]/.test(mark);

/** A puzzle without its names and scenery. */
export interface Sketch {
  readonly tree: Tree<string>;
  /** The sunbeam's level, or 0 if the puzzle has no blossom or moth. */
  readonly light: number;
  /** Cuttings in the pack at the start. */
  readonly packed: number;
  /** If no tip has the shears: true when the first keeper has them, and false when they start in the pack. */
  readonly shearsKept: boolean;
}

const encodeTree = ({ label, branches }: Tree<string>): string =>
  label + (branches?.map(encodeTree).join("") ?? "");

/** Writes the marks in pre-order, followed by one digit for each other field. */
export const writeSketch = ({ tree, light, packed, shearsKept }: Sketch): string =>
  `${encodeTree(tree)} ${light}${packed}${Number(shearsKept)}`;

export function readSketch(line: string): Sketch {
  const marks = line.match(/[a-z]!?/gi) ?? [];
  const read = (): Tree<string> => {
    const mark = marks.shift() ?? MARKS.tip;
    return isFork(mark) ? fork(mark, read(), read()) : leaf(mark);
  };
  const [light = 0, packed = 0, kept] = [...line.slice(-3)].map(Number);
  return { tree: read(), light, packed, shearsKept: kept === 1 };
}

const flip = ({ label, branches }: Tree<string>): Tree<string> =>
  branches ? fork(label, flip(branches[1]), flip(branches[0])) : leaf(label);

/** No rule favours a side, so a mirrored puzzle has the same solution, mirrored. */
export const mirror = (sketch: Sketch): Sketch => ({ ...sketch, tree: flip(sketch.tree) });

/** The puzzle as a world, with no scenery yet. */
export function worldOf(sketch: Sketch): World {
  const marked: Partial<Record<string, NodeId[]>> = {};
  const all = (mark: string): NodeId[] => marked[mark] ?? [];
  let count = 0;
  const number = ({ label, branches }: Tree<string>): Tree<NodeId> => {
    const id = count++;
    for (const mark of label) marked[mark] = [...all(mark), id];
    return branches ? fork(id, number(branches[0]), number(branches[1])) : leaf(id);
  };
  const tree = number(sketch.tree);

  const homes: World["homes"] = {};
  for (const who of INHABITANTS) for (const home of all(MARKS[who])) homes[who] = home;
  const [buds, supple, cracked, [drey]] = [
    all(MARKS.bud),
    all(MARKS.supple),
    all(MARKS.cracked),
    all(MARKS.drey),
  ];

  const keepers = KEEPERS.filter((who) => who in homes);
  const items: World["items"] = {};
  if (cracked.length > 0)
    items.shears = all(MARKS.shears)[0] ?? (sketch.shearsKept ? keepers.shift() : "pack");
  const holders = [...Array<"pack">(sketch.packed).fill("pack"), ...all(MARKS.cutting), ...keepers];
  for (const [index, cutting] of CUTTINGS.slice(0, holders.length).entries()) items[cutting] = holders[index];

  const uses: Partial<Record<Idea, boolean>> = {
    graft: true,
    bend: supple.length > 0,
    limb: cracked.length > 0,
    twins: buds.length > 1,
  };
  return {
    tree,
    scenery: [],
    buds,
    canopy: all(MARKS.canopy),
    supple,
    notches: [...all(MARKS.notchedFork), ...all(MARKS.notchedTip)].sort((a, b) => a - b),
    cracked,
    items,
    homes,
    ...(drey !== undefined && { drey }),
    ...(sketch.light > 0 && { light: sketch.light }),
    ideas: IDEAS.filter((idea) => uses[idea] ?? idea in homes),
  };
}

/** Gives each node of a world from `worldOf` its own scenery. */
export function addScenery(world: World, random: Random): World {
  const [forks, tips] = [random.shuffle(FORKS), random.shuffle(TIPS)];
  const settings = ({ label, branches }: Tree<NodeId>): Scenery[] => {
    if (branches) return [(label > 0 && forks.pop()) || "root", ...branches.flatMap(settings)];
    if (world.buds.includes(label)) return ["cradle"];
    return [(!world.canopy.includes(label) && tips.pop()) || "crown"];
  };
  return { ...world, scenery: settings(world.tree) };
}
