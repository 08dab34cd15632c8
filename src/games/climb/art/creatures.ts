/** Each creature is drawn around the origin, about 26 units across. */
import { type Drawing, placed } from "../../../kit/svg.js";
import type { Inhabitant } from "../puzzle/world.js";
import { around, CREAM, disc, GOLD, INK, line, outlined, PINK, pair, shape } from "./shapes.js";

const squirrel = [
  outlined(
    shape("M1 12C13 13 15 4 11-2 16-3 15-13 7-13-1-13 0-4 3 1Z", "#d95f24"),
    shape("M-9 12Q-11 5-7 0-14-1-13-5-11-8-8-9L-7-15-3-9Q1-6-1-1 7 4 4 12Z", "#f58a3c"),
  ),
  line("M6-9Q4-5 7 0T7 9", "#ffb877", 1.8),
  shape("M-7 1Q-1 4-4 11H-8Q-10 6-7 1", CREAM),
  disc(-7.5, -5, 1.4, INK),
  disc(-13, -4.3, 1.1, INK),
];

const owl = [
  outlined(shape("M-10-13-4-10H4L10-13Q12-4 11 3 10 13 0 13-10 13-11 3-12-4-10-13", "#a58bd0")),
  shape("M0 1Q7 2 6 8 4 12 0 12-4 12-6 8-7 2 0 1", "#e6dbf7"),
  pair(disc(4.8, -3.5, 4.6, CREAM), disc(4.5, -3.3, 2.3, INK), line("M2 13H5", GOLD, 2)),
  shape("M-2 0H2L0 4.5Z", "#f59b23"),
];

const blossom = [
  outlined(around(5, shape("M0 0C-10-7-5-15 0-12 5-15 10-7 0 0", PINK))),
  disc(0, 0, 5, CREAM),
  pair(disc(1.9, -0.8, 0.8, INK)),
  line("M-1.5 1.7Q0 3 1.5 1.7", INK, 0.8),
];

const bear = [
  outlined(pair(disc(8, -8, 4.2, "#8a5a3c")), disc(0, 0, 10.5, "#a9714b")),
  pair(disc(8.3, -8.5, 1.9, "#ecc9a0"), disc(4.3, -2.5, 1.4, INK)),
  disc(0, 3.3, 4.6, "#ecc9a0"),
  shape("M-2.2 1H2.2L0 3.8Z", INK),
];

const moth = [
  outlined(pair(shape("M0 0Q11 1 10 8 6 15 0 4", "#8fd8d0"), shape("M0-2Q6-12 14-9 15 1 0 3", "#d5f7ee"))),
  pair(disc(8.5, -4.5, 2.1, "#4b8fa3"), line("M.5-6Q1-11 4-13", "#8fd8d0", 1.2)),
  line("M0-5V7", "#4b5578", 3.6),
];

export const CREATURES: Readonly<Record<Inhabitant, Drawing>> = { squirrel, owl, blossom, bear, moth };

/** The player. Nothing else in the picture is bright red. */
export const CLIMBER: Drawing = placed(
  0,
  0,
  1.1,
  line("M-2 7-3 12M2 7 4 11M3 2 8-1M-3 2-6 5", INK, 4.6),
  line("M-2 7-3 12M2 7 4 11M3 2 8-1M-3 2-6 5", CREAM, 2.4),
  outlined(shape("M-3-1H3L5.5 8H-5.5Z", "#f43f4b"), disc(0, -4, 4.8, "#ffd9b3")),
  outlined(shape("M-6-6Q-5-13-3-16 4-13 6-6Z", "#f43f4b")),
  pair(disc(1.9, -3, 0.8, INK)),
);
