import type { Noun } from "../../games/climb/orders.js";

const sprigs = (name: string): string =>
  ["", "cutting", "twig", "sprig", "shoot", "branch", "stick"].map((kind) => `${name} ${kind}`).join("|");

/** What each noun may be called. */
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
  sky: "sky|sun|daylight|sunlight",
  me: "me|myself|self",
  here: "floor|spot",
  it: "it|them|em|thing|item",
  all: "all|everything|both|lot|anything|whatever|all items|all things|all stuff|both items|both things|it all|them all|them both",
  creature: "creature|him|her|animal|critter|beast|guy|fellow|fella",
  bird: "bird|birdie",
  light: "light",
  cutting: "cutting|cuttings|scion|sprig|shoot|sapling|clipping|twig|stick",
  wilted: sprigs("wilted"),
  hazel: sprigs("hazel"),
  willow: sprigs("willow"),
  rowan: sprigs("rowan"),
  bud: "bud|buds|gold one|golden one",
  drey: "drey|dray",
  canopy: "canopy|roof|crown",
  overhang: "overhang|high canopy",
  notch: "notch|notches|slot|groove|cleft|slit|socket|gap|crevice",
  vine: "vine|vines|rope|liana|creeper",
  squirrel: "squirrel|squirrels|rodent|chipmunk",
  owl: "owl|owls",
  moth: "moth|moths|butterfly",
  hollow: "hollow|hole|cavity|knothole|cave",
  blossom: "blossom|flower|bloom|petals",
  bear: "bear|cub|bear cub|teddy",
  brambles:
    "brambles|bramble|bramble patch|thorns|thorn|briars|thicket|bush|bushes|thorn bush|tangle|prickles|weeds",
  limb: "limb|limbs|deadwood|cracked branch|dead branch|broken branch|cracked bough|cracked one|crack|canopy limb|canopy branch",
  woodpecker: "woodpecker|wood pecker|pecker|woody",
  fireflies: "fireflies|firefly|fireflys|fire flies|flies|lightning bugs|glow worms|bugs|insects",
  pool: "pool|water|puddle|pond|rainwater",
  shears: "shears|sheers|scissors|blades|clippers|secateurs|pruners|cutters|snips|loppers",
  acorn: "acorn|acorns|nut|nuts",
  jar: "jar|jam jar|bottle",
  lantern: "lantern|lamp|torch|flashlight",
  honey: "honeycomb|honey|comb|honey comb",
  grub: "grub|grubs|worm|larva|maggot|bug",
};

/** These may come before a noun, as may any word that the board uses. None of them picks one thing from several. */
export const ADJECTIVES = `golden|gold|silvery|slim|wet|red|white|green|brown|grey|gray|dark|bright|shiny|rusty|sharp|old|young|ancient|big|
  small|tiny|fat|juicy|tasty|sweet|sticky|cute|fluffy|wise|grumpy|greedy|hungry|sleepy|sleeping|poor|lovely|nasty|wretched|
  stupid|dumb|damn|damned|bloody|darn|pesky|cracked|dead|broken|damaged|frail|rotten|weak|busted|loose|severed|fallen|whole|
  entire|thorny|prickly|spiky|fresh|spare|wilted|empty|glowing|glowy|glass|garden|pruning|spooky|creepy|weird|long|thick|soft|
  deep|solid|heavy|trusty|baby|mr|mrs|ms|miss|mister|dear|her|supple|bendy|springy|flexible|nearest|pair of|piece of|few|few of`;

const SPRIGS = ["cutting", "wilted", "hazel", "willow", "rowan"] as const;
const TOOLS = ["shears", "jar", "lantern", "light"] as const;
const FOOD = ["acorn", "honey", "grub"] as const;
const ITEMS = [...SPRIGS, ...TOOLS, ...FOOD, "limb", "it"] as const;
const CREATURES = ["squirrel", "owl", "bear", "woodpecker", "moth", "bird", "creature"] as const;
const FIXTURES = [
  "bud",
  "canopy",
  "overhang",
  "notch",
  "vine",
  "hollow",
  "blossom",
  "brambles",
  "pool",
  "fork",
  "drey",
] as const;
const SIGHTS = [...ITEMS, ...CREATURES, ...FIXTURES, "fireflies"] as const;

/** The types of slot, each with the nouns that it takes. A noun's own name is a type too. */
export const SLOTS: Readonly<Record<string, readonly Noun[]>> = {
  side: ["left", "right"],
  way: ["left", "right", "down", "up"],
  item: ITEMS,
  tool: [...TOOLS, "it"],
  lamp: ["lantern", "light"],
  gift: [...FOOD, "it"],
  sprig: [...SPRIGS, "it"],
  stock: [...SPRIGS, "limb", "branch", "it"],
  socket: ["notch", "tree", "fork", "branch", "bud"],
  site: ["fork", "notch", "limb", "branch"],
  kind: ["fork", "notch", "limb"],
  surface: ["root", "here", "branch", "scenery"],
  wood: ["limb", "brambles", "branch"],
  growth: ["limb", "brambles", "branch", "it"],
  creature: CREATURES,
  aim: [...CREATURES, "bud", "canopy", "drey", "blossom", "tree"],
  sight: SIGHTS,
  landmark: [...SIGHTS.filter((noun) => noun !== "it"), "left", "right"],
  thing: [...SIGHTS, "branch", "tree", "root", "top", "sky", "scenery"],
};
