/** Each thing is drawn around the origin, about 26 units across. */
import { type Drawing, digits, placed } from "../../../kit/svg.js";
import type { Sight } from "../orders.js";
import { CREATURES } from "./creatures.js";
import {
  around,
  CREAM,
  dashed,
  disc,
  facing,
  GOLD,
  INK,
  LEAF,
  leafShape,
  line,
  outlined,
  pair,
  shape,
  turned,
} from "./shapes.js";

const BUD = "M0-15C3-10 9.5-6 9.5 1A9.5 9.5 0 0 1-9.5 1C-9.5-6-3-10 0-15";

const SEPAL = "M0 12Q1 4 11 4 9 13 0 12";

/** The dotted outline of a bud, on the level that the bud must reach. */
export const BUD_GOAL: Drawing = [
  shape(BUD, GOLD, 0.4),
  dashed(3, line(BUD, "#b35f08", 1.5)),
  pair(shape(SEPAL, "#a9d48a")),
];

const bud = [
  [22, 18, 14].map((radius) => disc(0, -1, radius, GOLD, 0.13)),
  outlined(shape(BUD, GOLD)),
  shape("M0-15C3-10 9.5-6 9.5 1A9.5 9.5 0 0 1 0 10.5Q7-1 0-15", "#f7a81b"),
  line("M-3-6Q-6-3-5.5 1", CREAM, 1.8),
  outlined(pair(shape(SEPAL, LEAF))),
];

const CLOUD =
  "M-10 10A7 7 0 0 1-14-2 7.5 7.5 0 0 1-6-10 8 8 0 0 1 7-10 7.5 7.5 0 0 1 14-2 7 7 0 0 1 10 10Q0 14-10 10";

const canopy = [
  outlined(shape(CLOUD, "#1f8f4e")),
  placed(-1, -2.5, 0.8, shape(CLOUD, "#3cb85c")),
  line("M-9-3q2 3 5 0M-2-8q2 3 5 0M2 0q2 3 5 0", "#a6ec7c", 1.4),
];

const drey = [
  outlined(disc(0, 0, 11, "#d9a85f")),
  line("M-12 2Q0 11 12 1M-9 8Q2 12 11 5M-11-4Q-3-13 8-9M2-11Q10-7 12-2", "#8a5a2b", 1.4),
  disc(0, -1.5, 4.6, "#3b2416"),
];

const cutting = (colour: string): Drawing =>
  turned(
    25,
    line("M0 12V-3", INK, 4.6),
    outlined(placed(0, -2, 1.1, leafShape(colour)), pair(placed(0, 4, 1, turned(55, leafShape(colour))))),
    line("M0 12V-3", "#f0d9ae", 2.4),
    line("M-2.5 7.5H2.5", "#4cc2ff", 2.6),
  );

const shears = [
  outlined(pair(shape("M-3 4 7-13Q8-5 1 4Z", "#e4ecf5"))),
  pair(outlined(disc(5, 8, 4.6, "#ff9442")), disc(5, 8, 2, INK)),
  disc(0, 0, 1.2, INK),
];

/** A signpost that points to a sprout, on the side where a graft will grow. */
const notch = [
  line("M14 0Q20 0 20-5", LEAF, 1.8),
  outlined(
    placed(20, -4, 0.7, turned(-35, leafShape(LEAF)), turned(35, leafShape(LEAF))),
    shape("M-7-9H6L15 0 6 9H-7Q-9 9-9 7V-7Q-9-9-7-9", "#6cccff"),
  ),
];

/** A disc under an arrow that bends both ways. */
const suppleFork = [
  outlined(pair(shape("M0-15.5Q8-15.5 12.5-8L15-9.5 14.5-1 7.5-5 10-6.5Q6-12.5 0-12.5", "#c9f76f"))),
  outlined(disc(0, 0, 9.5, "#c9f76f")),
];

const crackedLimb = outlined(
  shape("M-11-10-6-7-3-13 1-8 6-13 7-7 12-9 10 0 12 10 6 8 3 13-1 8-6 13-7 7-12 9-10 0Z", "#ffa05c"),
);

export const THINGS: Readonly<Record<Sight, Drawing>> = {
  ...CREATURES,
  bud,
  canopy,
  drey,
  hazel: cutting(LEAF),
  willow: cutting("#b5e8b0"),
  rowan: cutting("#d7e34f"),
  shears,
  notch,
  fork: suppleFork,
  limb: crackedLimb,
};

/** A notch, a supple fork or a cracked limb, with the number that players call it by. */
export const numberedPlace = (kind: Sight, number: number, side: number): Drawing => [
  facing(side, THINGS[kind]),
  digits(number, 0, 0, number < 10 ? 13 : 10, INK),
];

export const BARE_TIP: Drawing = placed(
  0,
  1,
  0.6,
  turned(-40, leafShape("#6f9a86")),
  turned(30, leafShape("#6f9a86")),
);

export const STUMP: Drawing = [outlined(disc(0, 0, 5, "#f0d9ae")), disc(0, 0, 2, "#c08f5a")];

export const SATCHEL: Drawing = [
  line("M-6-5Q0-17 6-5", "#e0a868", 2),
  outlined(shape("M-10-6H10V6Q10 10 6 10H-6Q-10 10-10 6Z", "#c4813f")),
  shape("M-10-6H10Q10 3 0 3T-10-6", "#f43f4b"),
  disc(0, 2.5, 1.8, GOLD),
];

/** The bud of a tree that has woken. */
export const OPEN_FLOWER: Drawing = [
  [44, 36, 28].map((radius) => disc(0, 0, radius, "#ffffff", 0.25)),
  turned(22.5, around(8, shape("M0 0Q-13-14 0-27 13-14 0 0", "#f58a1f"))),
  around(8, shape("M0 0Q-11-12 0-23 11-12 0 0", GOLD)),
  around(8, shape("M0 0Q-5-8 0-15 5-8 0 0", "#fff0a0")),
  disc(0, 0, 6, "#f58a1f"),
  disc(-1, -1, 3.5, CREAM),
];
