import { coordinates, type Drawing, placed } from "../../../kit/svg.js";
import type { NodeId } from "../puzzle/world.js";
import type { Layout, Spot } from "./layout.js";
import { CREAM, disc, INK, line, PINK, pair, shape } from "./shapes.js";

const BARK = "#a06a43";
const MOVED_BARK = "#f3c98b";

/** Half the thickness of the wood at a node. */
const radiusAt = ({ tips }: Spot, scale: number): number => scale * (2.5 * Math.sqrt(tips) - 1);

/** A tapering branch, which leaves its fork sideways and reaches its node upright. */
function branch(from: Spot, to: Spot, { y, scale }: Layout, colour: string): Drawing {
  const [low, high, span] = [y(from.level), y(to.level), to.x - from.x];
  const [thin, rise] = [radiusAt(to, scale), low - high];
  const thick = (thin + radiusAt(from, scale)) / 2;
  const curve = (offset: number): readonly string[] => [
    coordinates`${from.x + offset * to.side * thick * 0.6} ${low + offset * thick * 0.8}`,
    coordinates`${from.x + span * 0.35 + offset * to.side * thick * 0.4} ${low - rise * 0.4 + offset * thick}`,
    coordinates`${to.x + offset * to.side * thin} ${low - rise * 0.25 + offset * thin}`,
    coordinates`${to.x + offset * to.side * thin} ${high}`,
  ];
  const written = ([start, ...rest]: readonly string[]): string => `${start}C${rest.join(" ")}`;
  return [
    shape(`M${written(curve(1))}L${written(curve(-1).toReversed())}Z`, colour),
    line(`M${written(curve(-0.4))}`, CREAM, thin * 0.5, 0.22),
    disc(to.x, high, thin, colour),
  ];
}

/** All the wood above the root. The branches that the last move shifted are paler. */
export const branches = (spots: readonly Spot[], layout: Layout, moved: (id: NodeId) => boolean): Drawing =>
  spots.toReversed().map((spot) => {
    const parent = spots.find(({ id }) => id === spot.parent);
    return parent
      ? branch(parent, spot, layout, moved(spot.id) ? MOVED_BARK : BARK)
      : disc(spot.x, layout.y(0), radiusAt(spot, layout.scale), BARK);
  });

const ASLEEP = [
  pair(line("M2.5 0Q5 2.8 7.5 0", INK, 1.3)),
  disc(0, 6.5, 1.5, INK),
  line("M18 1h3.5l-3.5 4h3.5M25-7h5l-5 5.5h5", CREAM, 1.1, 0.6),
];

const AWAKE = [
  pair(disc(4.5, 0, 2.9, CREAM), disc(4.5, -0.5, 1.7, INK), disc(8.5, 4.5, 2, PINK, 0.8)),
  shape("M-4 4.5H4A4 4.5 0 0 1-4 4.5", INK),
];

/** The trunk under the root, with the tree's face. */
export function trunk(root: Spot, { y, scale }: Layout, awake: boolean): Drawing {
  const top = radiusAt(root, scale) + 1;
  const half = coordinates`M-1-2H${top + 2}Q${top} 3 11 12 13 28 28 34 17 36 11 32 7 38-1 36Z`;
  return placed(root.x, y(0), 1, pair(shape(half, BARK)), placed(0, 19, 1, awake ? AWAKE : ASLEEP));
}
