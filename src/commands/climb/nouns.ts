import type { Noun } from "../../games/climb/orders.js";

const sprigs = (name: string): string =>
  ["", "cutting", "twig", "sprig", "shoot", "branch", "stick"].map((kind) => `${name} ${kind}`).join("|");

/** The names that players may use for each noun. */
export const NOUNS: Record<Exclude<Noun, "scenery">, string> = {
  left: "left|l|lefthand|left hand|leftward|leftwards|leftmost",
  right: "right|r|righthand|right hand|rightward|rightwards|rightmost",
  down: "down|d|downward|downwards|below|lower|rootward",
  up: "up|u|upward|upwards|higher|above|overhead",
  root: `root|roots|bottom|base|ground|start|beginning|foot|starting point|ground level|ground floor|square one|
    level 0|level zero|where i started|where we started|where it all began`,
  top: "top|treetop|summit",
  branch: "branch|branches|bough|boughs",
  fork: "fork|forks|supple branch|bendy branch|supple one|bendy one",
  tree: "tree|trunk",
  sky: "sky|sun|daylight|sunlight|light",
  me: "me|myself|self",
  here: "floor|spot",
  it: "it|them|em|thing|item",
  all: "all|everything|both|lot|anything|whatever|all items|all things|all stuff|both items|both things|it all|them all|them both",
  creature: "creature|him|her|animal|critter|beast|guy|fellow|fella",
  bird: "bird|birdie",
  cutting: "cutting|cuttings|scion|sprig|shoot|sapling|clipping|twig|stick",
  hazel: sprigs("hazel"),
  willow: sprigs("willow"),
  rowan: sprigs("rowan"),
  bud: "bud|buds|gold one|golden one",
  drey: "drey|dray",
  canopy: "canopy|roof|crown",
  notch: "notch|notches|slot|groove|cleft|slit|socket|gap|crevice|hole|hollow",
  squirrel: "squirrel|squirrels|rodent|chipmunk",
  owl: "owl|owls",
  moth: "moth|moths|butterfly",
  blossom: "blossom|flower|bloom|petals",
  bear: "bear|cub|bear cub|teddy",
  limb: "limb|limbs|deadwood|cracked branch|dead branch|broken branch|cracked bough|cracked one|crack|canopy limb|canopy branch",
  shears: "shears|sheers|scissors|blades|clippers|secateurs|pruners|cutters|snips|loppers",
};

/** Adjectives that are ignored before a noun, as is any word from the board's prose. */
export const ADJECTIVES = `golden|gold|silvery|slim|wet|red|white|green|brown|grey|gray|dark|bright|shiny|rusty|sharp|old|young|ancient|big|
  small|tiny|fat|sweet|cute|fluffy|wise|grumpy|greedy|hungry|sleepy|sleeping|poor|lovely|nasty|wretched|
  stupid|dumb|damn|damned|bloody|darn|pesky|cracked|dead|broken|damaged|frail|rotten|weak|busted|loose|severed|fallen|whole|
  entire|fresh|spare|empty|glowing|glowy|garden|pruning|spooky|creepy|weird|long|thick|soft|
  deep|solid|heavy|trusty|baby|mr|mrs|ms|miss|mister|dear|her|supple|bendy|springy|flexible|nearest|pair of|piece of|few|few of`;

const SPRIGS = ["cutting", "hazel", "willow", "rowan"] as const;
const ITEMS = [...SPRIGS, "shears", "limb", "it"] as const;
const CREATURES = ["squirrel", "owl", "bear", "moth", "bird", "creature"] as const;
const FIXTURES = ["bud", "canopy", "notch", "blossom", "fork", "drey"] as const;
const SIGHTS = [...ITEMS, ...CREATURES, ...FIXTURES] as const;

/** The types of slot, each with the nouns that it takes. A noun's own name is a type too. */
export const SLOTS: Readonly<Record<string, readonly Noun[]>> = {
  side: ["left", "right"],
  way: ["left", "right", "down", "up"],
  item: ITEMS,
  tool: ["shears", "it"],
  sprig: [...SPRIGS, "it"],
  stock: [...SPRIGS, "limb", "branch", "it"],
  socket: ["notch", "tree", "fork", "branch", "bud"],
  site: ["fork", "notch", "limb", "branch"],
  kind: ["fork", "notch", "limb"],
  surface: ["root", "here", "branch", "scenery"],
  wood: ["limb", "branch"],
  growth: ["limb", "branch", "it"],
  creature: CREATURES,
  aim: [...CREATURES, "bud", "canopy", "drey", "blossom", "tree"],
  sight: SIGHTS,
  landmark: [...SIGHTS.filter((noun) => noun !== "it"), "left", "right"],
  thing: [...SIGHTS, "branch", "tree", "root", "top", "sky", "scenery"],
};
