import { seeded } from "../../../kit/random.js";
import { coordinates, type Drawing, digits, placed } from "../../../kit/svg.js";
import { GUTTER, type Layout } from "./layout.js";
import { around, box, CREAM, dashed, disc, GOLD, INK, line, PINK, shape } from "./shapes.js";
import { SPARKLE } from "./wishes.js";

export interface Palette {
  /** The sky's colour at the top, and at the horizon. */
  readonly sky: readonly [string, string];
  readonly forest: string;
  readonly ground: string;
}

export const DUSK: Palette = { sky: ["#27407a", "#16203f"], forest: "#111a35", ground: "#1c4540" };
export const DREAM: Palette = { sky: ["#62409c", "#35235f"], forest: "#2b1c50", ground: "#46327a" };
export const MORNING: Palette = { sky: ["#4db5f5", "#ffeeb8"], forest: "#9bd89a", ground: "#58b95a" };

/** A band of sky that fades from one colour to another. Flat stripes are much quicker to rasterise than a gradient. */
function fade(width: number, top: number, bottom: number, [from, to]: readonly [string, string]): Drawing {
  const stripes = Math.ceil((bottom - top) / 8);
  const channel = (colour: string, at: number): number => Number.parseInt(colour.slice(at, at + 2), 16);
  return Array.from({ length: stripes }, (_, index) => {
    const mixed = [1, 3, 5].map((at) =>
      Math.round(channel(from, at) + ((channel(to, at) - channel(from, at)) * index) / stripes),
    );
    const y = top + 8 * index;
    return box({ x: 0, y, width, height: Math.min(9, bottom - y) }, `rgb(${mixed.join()})`);
  });
}

/** The same scattering of things in every picture, so that they hold still from move to move. */
export function scattered(
  { width, height }: Layout,
  count: number,
  draw: (index: number) => Drawing,
): Drawing {
  const random = seeded("scenery", count);
  return Array.from({ length: count }, (_, index) =>
    placed(
      random.int(GUTTER, Math.floor(width) - 2),
      random.int(2, Math.floor(height) - 46),
      0.6 + random.fraction() * 0.6,
      draw(index),
    ),
  );
}

export const sky = ({ width, height }: Layout, palette: Palette): Drawing =>
  fade(width, 0, height, palette.sky);

export const stars = (layout: Layout): Drawing => scattered(layout, 34, () => disc(0, 0, 0.9, CREAM, 0.4));

export function land({ width, height }: Layout, { forest, ground }: Palette): Drawing {
  const random = seeded("forest");
  const firs = Array.from({ length: Math.floor(width / 18) - 1 }, (_, index) =>
    placed(
      18 + index * 18,
      height - 16,
      0.6 + random.fraction() * 0.6,
      shape("M0-42 8-25H4L12-11H7L15 4H-15L-7-11H-12L-4-25H-8Z", forest),
    ),
  );
  return [firs, shape(coordinates`M0 ${height}v-20q${width / 2}-14 ${width} 0v20Z`, ground)];
}

/** The bright sky, from half a level below the first level that the bud must reach. */
export function daylight({ width, y }: Layout, level: number, sunX: number): Drawing {
  const edge = y(level - 0.5);
  const sun = (radius: number, colour: string, opacity: number): string =>
    shape(coordinates`M${sunX - radius} ${edge}a1 1 0 0 1 ${2 * radius} 0`, colour, opacity);
  return [
    fade(width, 0, edge, ["#a5dcf7", "#ffe9a8"]),
    [sun(32, "#ffffff", 0.25), sun(24, "#ffffff", 0.35), sun(16, "#ffc933", 1)],
    [4, 9, 16].map((height) => box({ x: 0, y: edge, width, height }, GOLD, 0, 0.08)),
    line(coordinates`M0 ${edge}H${width}`, GOLD, 2),
  ];
}

export function sunbeam({ width, y, scale }: Layout, level: number): Drawing {
  const sparkles = Array.from({ length: 7 }, (_, index) =>
    placed(GUTTER + 12 + (index * (width - GUTTER - 22)) / 6, y(level), 0.75 * scale, SPARKLE),
  );
  return [box({ x: 0, y: y(level) - 9 * scale, width, height: 18 * scale }, PINK, 0, 0.3), sparkles];
}

/** A numbered line for each level. The level that the bud must reach has its number in a sun. */
export const levelLines = ({ width, topLevel, y }: Layout, lowestLit = Infinity): Drawing =>
  Array.from({ length: topLevel + 1 }, (_, level) => {
    const lit = level >= lowestLit;
    return [
      line(coordinates`M${GUTTER} ${y(level)}H${width}`, lit ? INK : CREAM, 1, 0.17),
      level === lowestLit &&
        placed(12, y(level), 1, around(10, shape("M-2.5-7 0-11.5 2.5-7", "#f58a1f")), disc(0, 0, 8, GOLD)),
      digits(level, 12, y(level), 10, lit ? INK : "#b9c6ea"),
    ];
  });

/** A dashed frame, which tells a preview from the real tree. */
export const dreamFrame = ({ width, height }: Layout): Drawing =>
  dashed(6, line(coordinates`M2 2H${width - 2}V${height - 2}H2Z`, "#c9a6ff", 2.5));

export const QUESTION_MARK: Drawing = [
  disc(0, 0, 12, "#c9a6ff"),
  line("M-3.5-3C-3-8 4-7.5 3.7-3 3.5-.5 0-.8 0 2M0 6v.1", INK, 2.2),
];
