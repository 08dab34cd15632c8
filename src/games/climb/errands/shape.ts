import type { Random } from "../../../kit/random.js";
import type { Path } from "../zipper.js";

/** A bare tree, in which the bud needs one graft for each cutting. */
export interface Shape {
  readonly forks: readonly Path[];
  /** All but the bud's and the canopy's. */
  readonly tips: readonly Path[];
  readonly bud: Path;
  readonly canopy: Path;
}

export interface Proportions {
  readonly tips: number;
  readonly cuttings: number;
  /** The canopy's level. */
  readonly heights: readonly number[];
}

/** The places passed on the way up to `path`, the root first. */
export const beneath = (path: Path): Path[] => [...path].map((_, level) => path.slice(0, level));

export function growShape({ tips: wanted, cuttings, heights }: Proportions, random: Random): Shape {
  const wander = (from: Path, level: number): Path =>
    from.length >= level ? from : wander(from + random.pick(["L", "R"]), level);
  const height = random.pick(heights);
  const budLevel = height + 1 - cuttings;
  // A shared trunk must leave room above it for a notch for each cutting.
  const trunk = wander("", Math.min(budLevel - cuttings, random.pick([0, 1, 1])));
  const bud = wander(trunk, budLevel);
  const budBough = bud.slice(0, trunk.length + 1);
  const canopy = wander(trunk + (budBough.endsWith("L") ? "R" : "L"), height);

  const forks = new Set([...beneath(bud), ...beneath(canopy)]);
  const tips = (): Path[] =>
    [...forks]
      .flatMap((fork) => [`${fork}L`, `${fork}R`])
      .filter((path) => !forks.has(path) && path !== bud && path !== canopy);
  while (forks.size + 1 < wanted) {
    const low = tips().filter((tip) => tip.length < (tip.startsWith(budBough) ? budLevel : height));
    if (low.length === 0) break;
    forks.add(random.pick(low));
  }
  return { forks: [...forks], tips: tips(), bud, canopy };
}
