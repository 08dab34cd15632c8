export const FORKS = [
  "mossy",
  "lightning",
  "sweethearts",
  "stair",
  "elbow",
  "ivy",
  "ants",
  "gallery",
  "wishbone",
  "snails",
  "ferns",
  "face",
  "amber",
  "treehouse",
  "plait",
] as const;
export const TIPS = [
  "nest",
  "web",
  "kite",
  "chimes",
  "window",
  "moths",
  "spring",
  "bats",
  "mistletoe",
  "dormouse",
  "ribbons",
  "skeleton",
  "chrysalis",
  "boot",
  "feathers",
] as const;
export const SCENERIES = ["root", "cradle", "crown", "graft", "sprig", "stump", ...FORKS, ...TIPS] as const;

export type Scenery = (typeof SCENERIES)[number];
