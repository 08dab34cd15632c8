import { atRoot, labelsOf, seek, type Zipper } from "../zipper.js";
import type { Deed } from "./deeds.js";
import { budAndCanopyLevels, openingPosition, type PuzzlePosition } from "./position.js";
import type { Win } from "./solver.js";
import { joinAt, type NodeId, type World } from "./world.js";

/**
 * The ideas that a player may have to find in order to win in the fewest moves. They are listed with the most striking
 * first, and the first one that a world needs is its main trick.
 */
export const TRICKS = [
  "carryCanopy",
  "carryBud",
  "lowerBud",
  "raiseCanopy",
  "graftFarSide",
  "turnNotch",
  "loadNotch",
  "bendBack",
  "bendGraft",
] as const;

export type Trick = (typeof TRICKS)[number];

/** One move of a win, with the positions around it. */
interface Step {
  readonly deed: Deed;
  readonly before: PuzzlePosition;
  readonly after: PuzzlePosition;
  readonly opening: PuzzlePosition;
  readonly earlier: readonly Deed[];
}

const placeOf = ({ tree }: PuzzlePosition, at: NodeId): Zipper<NodeId> | undefined => seek(atRoot(tree), at);

/** Those of `nodes` that are at `at` or above it, and so move with a graft or a cut there. */
function above(position: PuzzlePosition, at: NodeId, nodes: readonly NodeId[]): NodeId[] {
  const place = placeOf(position, at);
  return place ? labelsOf(place.focus).flatMap(([id]) => (nodes.includes(id) ? id : [])) : [];
}

const carries = ({ deed, before }: Step, part: "buds" | "canopy"): boolean =>
  deed.verb === "cut" && above(before, deed.at, before.world[part]).length > 0;

/** How many levels a move lifts the lowest bud or the highest canopy. Moves with a limb in hand count as 0. */
const rise = ({ before, after }: Step, part: "bud" | "canopy"): number =>
  before.limb || after.limb ? 0 : budAndCanopyLevels(after)[part] - budAndCanopyLevels(before)[part];

/** How many more buds, or tips of canopy, are above the move's node than at the start of the game. */
const gained = ({ deed, before, opening }: Step, part: "buds" | "canopy"): number =>
  above(before, deed.at, before.world[part]).length - above(opening, deed.at, before.world[part]).length;

const graftsCutting = ({ deed }: Step): boolean => deed.verb === "graft" && deed.what === "cutting";

const SHOWS: Record<Trick, (step: Step) => boolean> = {
  /** Cut off a limb with canopy on it. */
  carryCanopy: (step) => carries(step, "canopy"),
  /** Cut off a limb with a bud on it. */
  carryBud: (step) => carries(step, "buds"),
  /** Lower the bud before raising it. */
  lowerBud: (step) => rise(step, "bud") < 0,
  /** Raise the canopy before lowering it. */
  raiseCanopy: (step) => rise(step, "canopy") > 0,
  /** Spend a cutting on a notch where it lifts no bud. */
  graftFarSide: (step) =>
    graftsCutting(step) && above(step.before, step.deed.at, step.before.world.buds).length === 0,
  /** Move a notch from a left branch to a right one, or the reverse, so that the graft lands on its other side. */
  turnNotch: ({ deed, before, opening }) =>
    deed.verb === "graft" &&
    placeOf(before, deed.at)?.context.kind !== placeOf(opening, deed.at)?.context.kind,
  /** Swing a bud onto a notch, or the canopy off it, before a cutting lifts what is there. */
  loadNotch: (step) => graftsCutting(step) && (gained(step, "buds") > 0 || gained(step, "canopy") < 0),
  /** Bend a fork one way, and later the other way. */
  bendBack: ({ deed, earlier }) =>
    deed.verb === "bend" &&
    earlier.some((other) => other.verb === "bend" && other.at === deed.at && other.side !== deed.side),
  /** Graft in order to make a new fork, and then swing that fork across with a bend. */
  bendGraft: ({ deed, before }) => {
    if (deed.verb !== "bend") return false;
    const swung = placeOf(before, deed.at)?.focus.branches?.[deed.side === "left" ? 1 : 0];
    return before.world.notches.some((notch) => joinAt(notch) === swung?.label);
  },
};

/** The tricks that are in every one of a world's shortest wins, with the main trick first. */
export function tricksOf(world: World, wins: readonly Win[]): Trick[] {
  const opening = openingPosition(world);
  const plays = wins.map((win) =>
    win.map(({ deed, position }, made) => ({
      deed,
      before: win[made - 1]?.position ?? opening,
      after: position,
      opening,
      earlier: win.slice(0, made).map((step) => step.deed),
    })),
  );
  return TRICKS.filter((trick) => plays.length > 0 && plays.every((steps) => steps.some(SHOWS[trick])));
}
