import { seeded } from "../../../kit/random.js";
import { type Drawing, placed } from "../../../kit/svg.js";
import { heightOf, type PuzzlePosition } from "../puzzle/position.js";
import { INHABITANTS } from "../puzzle/world.js";
import { branches, trunk } from "./branches.js";
import { CLIMBER, CREATURES } from "./creatures.js";
import { GUTTER, layOut, type Spot } from "./layout.js";
import { land, MORNING, scattered, sky } from "./scenery.js";
import { around, CREAM, disc, GOLD, leafShape, PINK, shape, turned } from "./shapes.js";
import { OPEN_FLOWER } from "./things.js";

const flower = (colour: string): Drawing => [around(5, disc(0, -2.6, 2.1, colour)), disc(0, 0, 1.5, GOLD)];

/** The room at each side for the foliage, which spreads beyond the branches. */
const MARGIN = 18;

/** From the shaded back of the foliage to its sunlit front. */
const FOLIAGE = [
  { colour: "#1f8f4e", radius: 21, lift: 0 },
  { colour: "#3cb85c", radius: 16, lift: 5 },
  { colour: "#7ed957", radius: 9, lift: 11 },
];

/** The tree as the players left it, in leaf and in flower, with everyone who lives in it. */
export function wakingTree(position: PuzzlePosition, width: number, height: number): Drawing {
  const { world } = position;
  // With nobody waiting, no room is kept for wishes. The extra height is room for the flower.
  const narrow = layOut(
    { ...position, waiting: [] },
    width - 2 * MARGIN,
    height,
    heightOf(position.tree) + 0.7,
  );
  const layout = { ...narrow, width };
  const { y, scale } = layout;
  const tree = layout.tree.map((spot) => ({ ...spot, x: spot.x + MARGIN - GUTTER / 2 }));
  const at = ({ x, level }: Spot, size: number, drawing: Drawing): string =>
    placed(x, y(level), size, drawing);
  const random = seeded("waking", tree.length);
  const buds = tree.filter(({ id }) => world.buds.includes(id));
  // The leaves stop below the buds, which have won by standing above them.
  const leafy = tree.filter(({ level }) => level > 0 && buds.every((bud) => level < bud.level));
  const tuft = (spread: number, count: number, draw: () => Drawing): Drawing =>
    Array.from({ length: count }, () => placed(random.int(-spread, spread), random.int(-12, 8), 1, draw()));
  const petal = (index: number): Drawing =>
    turned(index * 47, placed(0, 0, 0.6, leafShape(index % 3 ? PINK : CREAM)));
  return [
    sky(layout, MORNING),
    buds.slice(0, 1).map((bud) => at(bud, 1, around(14, shape("M0 0-48-460H48Z", "#fffbe0", 0.4)))),
    land(layout, MORNING),
    FOLIAGE.map(({ colour, radius, lift }) =>
      leafy.map((spot) =>
        at(
          spot,
          scale,
          tuft(24, 5, () => disc(0, -lift, radius, colour)),
        ),
      ),
    ),
    branches(tree, layout, () => false),
    tree
      .slice(0, 1)
      .map((root) => [trunk(root, layout, true), placed(root.x - 36, height - 22, 1.1, CLIMBER)]),
    tree.slice(1).map((spot) =>
      at(
        spot,
        scale,
        tuft(leafy.includes(spot) ? 26 : 7, 3, () => flower(random.pick([CREAM, PINK, "#ffc2da"]))),
      ),
    ),
    INHABITANTS.map((who) =>
      tree.filter(({ id }) => id === world.homes[who]).map((home) => at(home, scale, CREATURES[who])),
    ),
    scattered(layout, 26, petal),
    Array.from({ length: 12 }, (_, index) =>
      placed(12 + index * 26.5, height - random.int(3, 8), 0.8, flower(CREAM)),
    ),
    buds.map((bud) => at(bud, 1.15, OPEN_FLOWER)),
  ];
}
