/** A binary tree with a label on every node. A leaf has no branches. */
export interface Tree<A> {
  readonly label: A;
  readonly branches?: readonly [left: Tree<A>, right: Tree<A>];
}

/** The rest of the tree, inside out: B0 has its hole on the left, and B1 on the right. */
type Surround<A> =
  | { readonly kind: "Hole" }
  | { readonly kind: "B0" | "B1"; readonly label: A; readonly sibling: Tree<A>; readonly below: Surround<A> };

export interface Zipper<A> {
  readonly focus: Tree<A>;
  readonly context: Surround<A>;
}

export const SIDES = ["left", "right"] as const;
export type Side = (typeof SIDES)[number];

/** The route from the root, as a string of L and R. */
export type Path = string;

export const leaf = <A>(label: A): Tree<A> => ({ label });

export const fork = <A>(label: A, left: Tree<A>, right: Tree<A>): Tree<A> => ({
  label,
  branches: [left, right],
});

export const atRoot = <A>(tree: Tree<A>): Zipper<A> => ({ focus: tree, context: { kind: "Hole" } });

export function goLeft<A>({ focus: { label, branches }, context }: Zipper<A>): Zipper<A> | undefined {
  return (
    branches && { focus: branches[0], context: { kind: "B0", label, sibling: branches[1], below: context } }
  );
}

export function goRight<A>({ focus: { label, branches }, context }: Zipper<A>): Zipper<A> | undefined {
  return (
    branches && { focus: branches[1], context: { kind: "B1", label, sibling: branches[0], below: context } }
  );
}

/** Down is toward the root. */
export function goDown<A>({ focus, context }: Zipper<A>): Zipper<A> | undefined {
  if (context.kind === "Hole") return undefined;
  const { kind, label, sibling, below } = context;
  return { focus: kind === "B0" ? fork(label, focus, sibling) : fork(label, sibling, focus), context: below };
}

export function go<A>(zipper: Zipper<A>, way: Side | "down"): Zipper<A> | undefined {
  if (way === "down") return goDown(zipper);
  return way === "left" ? goLeft(zipper) : goRight(zipper);
}

/** Rebuilds the whole tree from a zipper. */
export function plug<A>(zipper: Zipper<A>): Tree<A> {
  const lower = goDown(zipper);
  return lower ? plug(lower) : zipper.focus;
}

/** The focus `t` becomes `B(graft, t)`. */
export function graftLeft<A>({ focus, context }: Zipper<A>, graft: Tree<A>, label: A): Zipper<A> {
  return { focus: fork(label, graft, focus), context };
}

/** The focus `t` becomes `B(t, graft)`. */
export function graftRight<A>({ focus, context }: Zipper<A>, graft: Tree<A>, label: A): Zipper<A> {
  return { focus: fork(label, focus, graft), context };
}

/**
 * A rotation in which the focus keeps its label. To the left, `x(a, y(b, c))` becomes `x(y(a, b), c)`: `a` rises, `c`
 * sinks, and `y` crosses over with `b`. It needs a fork on the far side, and a bend the other way undoes it.
 */
export function bend<A>(
  { focus: { label, branches }, context }: Zipper<A>,
  side: Side,
): Zipper<A> | undefined {
  if (!branches) return undefined;
  const [left, right] = branches;
  const focus =
    side === "left"
      ? right.branches && fork(label, fork(right.label, left, right.branches[0]), right.branches[1])
      : left.branches && fork(label, left.branches[0], fork(left.label, left.branches[1], right));
  return focus && { focus, context };
}

/** Climbs to a label, wherever it is above the focus. */
export function seek<A>(zipper: Zipper<A> | undefined, label: A): Zipper<A> | undefined {
  if (!zipper || zipper.focus.label === label) return zipper;
  return seek(goLeft(zipper), label) ?? seek(goRight(zipper), label);
}

export const tipsOf = <A>({ label, branches }: Tree<A>): A[] =>
  branches ? [...tipsOf(branches[0]), ...tipsOf(branches[1])] : [label];

/** Every label with its path, in order from left to right. */
export function labelsOf<A>(tree: Tree<A>): [label: A, path: Path][] {
  const labels: [A, Path][] = [];
  const visit = ({ label, branches }: Tree<A>, path: Path): void => {
    if (branches) visit(branches[0], `${path}L`);
    labels.push([label, path]);
    if (branches) visit(branches[1], `${path}R`);
  };
  visit(tree, "");
  return labels;
}

export function pathOf<A>({ context }: Zipper<A>): Path {
  let path = "";
  for (let rest = context; rest.kind !== "Hole"; rest = rest.below) {
    path = (rest.kind === "B0" ? "L" : "R") + path;
  }
  return path;
}

/** Climbs as far along `path` as the tree goes. */
export function follow<A>(tree: Tree<A>, path: Path): Zipper<A> {
  return [...path].reduce(
    (zipper, turn) => go(zipper, turn === "L" ? "left" : "right") ?? zipper,
    atRoot(tree),
  );
}
