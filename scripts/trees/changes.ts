import { MARKS, type Sketch } from "../../src/games/climb/puzzle/sketch.js";
import { follow, fork, labelsOf, leaf, type Path, plug, type Tree } from "../../src/games/climb/zipper.js";
import type { Random } from "../../src/kit/random.js";
import { anyLight } from "./drafts.js";

/** Marks that may stand in for one another, the bare one first. */
const FITTINGS: readonly (readonly [bare: string, ...others: string[]])[] = [
  [MARKS.fork, MARKS.supple, MARKS.notchedFork],
  [MARKS.tip, MARKS.notchedTip, MARKS.canopy],
];
const MOST_PACKED = 2;

const put = (tree: Tree<string>, path: Path, focus: Tree<string>): Tree<string> =>
  plug({ ...follow(tree, path), focus });

const relabel = (tree: Tree<string>, path: Path, label: string): Tree<string> =>
  put(tree, path, { ...follow(tree, path).focus, label });

/** The sketch less one thing: a fitting, or a bare tip with the bare fork that it grows from. */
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

/** Two limbs change places. If one grows on the other, their forks change marks. */
function swap(tree: Tree<string>, here: Path, there: Path): Tree<string> {
  const [one, other] = [follow(tree, here).focus, follow(tree, there).focus];
  if (!here.startsWith(there) && !there.startsWith(here)) return put(put(tree, here, other), there, one);
  return one.branches && other.branches ? relabel(relabel(tree, here, other.label), there, one.label) : tree;
}

/** One small change, which is most often a swap, and now and then none. */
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
