import { MARKS, type Sketch } from "../../src/games/climb/puzzle/sketch.js";
import { follow, fork, labelsOf, leaf, type Path, plug, type Tree } from "../../src/games/climb/zipper.js";
import type { Random } from "../../src/kit/random.js";
import { anyLight } from "./drafts.js";

/** Groups of marks that can replace one another. The first in each group is the plain node. */
const FITTINGS: readonly (readonly [bare: string, ...others: string[]])[] = [
  [MARKS.fork, MARKS.supple, MARKS.notchedFork],
  [MARKS.tip, MARKS.notchedTip, MARKS.canopy],
];
const MOST_PACKED = 2;

const put = (tree: Tree<string>, path: Path, focus: Tree<string>): Tree<string> =>
  plug({ ...follow(tree, path), focus });

const relabel = (tree: Tree<string>, path: Path, label: string): Tree<string> =>
  put(tree, path, { ...follow(tree, path).focus, label });

/** Each sketch that has one thing less: a feature, or a bare tip together with its bare fork. */
export function trimmings(sketch: Sketch): Sketch[] {
  const { tree } = sketch;
  const trees = labelsOf(tree).flatMap(([mark, path]) => {
    const [bare] = FITTINGS.find((marks) => marks.includes(mark)) ?? [mark];
    if (mark !== bare) return [relabel(tree, path, bare)];
    const { branches } = follow(tree, path).focus;
    const kept =
      branches?.[0].label === MARKS.tip ? branches[1] : branches?.[1].label === MARKS.tip && branches[0];
    return mark === MARKS.fork && kept ? [put(tree, path, kept)] : [];
  });
  return trees.map((trimmed) => ({ ...sketch, tree: trimmed }));
}

/** Swaps two subtrees. If one contains the other, their forks swap marks instead. */
function swap(tree: Tree<string>, here: Path, there: Path): Tree<string> {
  const [one, other] = [follow(tree, here).focus, follow(tree, there).focus];
  if (!here.startsWith(there) && !there.startsWith(here)) return put(put(tree, here, other), there, one);
  return one.branches && other.branches ? relabel(relabel(tree, here, other.label), there, one.label) : tree;
}

/** Makes one small random change, most often a swap. Sometimes the result is the same sketch. */
export function vary(sketch: Sketch, random: Random): Sketch {
  const { tree } = sketch;
  const nodes = labelsOf(tree);
  const [[mark, here], [, there]] = [random.pick(nodes), random.pick(nodes)];
  switch (random.int(0, 11)) {
    case 0:
      return { ...sketch, light: sketch.light && anyLight(random) };
    case 1:
      return { ...sketch, packed: random.int(0, MOST_PACKED) };
    case 2:
      return random.pick([sketch, ...trimmings(sketch)]);
    case 3: {
      const [limb, tip] = [follow(tree, here).focus, leaf<string>(MARKS.tip)];
      const grown = random.pick([fork(MARKS.fork, limb, tip), fork(MARKS.fork, tip, limb)]);
      return { ...sketch, tree: put(tree, here, grown) };
    }
    case 4: {
      const marks = FITTINGS.find((each) => each.includes(mark)) ?? [mark];
      return { ...sketch, tree: relabel(tree, here, random.pick(marks)) };
    }
    default:
      return { ...sketch, tree: swap(tree, here, there) };
  }
}
