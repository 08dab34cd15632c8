import type { Noun } from "../../games/climb/orders.js";
import * as events from "../../games/climb/prose/events.js";
import * as places from "../../games/climb/prose/places.js";
import * as things from "../../games/climb/prose/things.js";

const species = (name: string): string =>
  [name, ...["cutting", "twig", "sprig", "shoot", "branch", "stick"].map((kind) => `${name} ${kind}`)].join(
    ",",
  );

/** "back" is "down", unless another way is named. */
export const NOUNS: Record<Exclude<Noun, "scenery"> | "back", string> = {
  left: "left, l, lefthand, left hand, leftward, leftwards, leftmost, west, w, port, lefty",
  right: "right, r, rite, righthand, right hand, rightward, rightwards, rightmost, east, e, starboard",
  down: "down, d, beneath me, under me, underneath me, underneath, downward, downwards, below, lower, descend, rootward, rootwards, south, downstairs, parent",
  up: "up, u, upward, upwards, higher, above, overhead, ahead, forward, forwards, north, further",
  back: "back, backward, backwards, backtrack, way i came, way we came, where i came from, where i was, previous, retrace steps",
  root: `root, roots, bottom, base, all way down, all way back, all way back down, foot of tree, until root, until bottom, until ground, starting point, starting place, starting position, square one, where i started, where we started, where i began, ground level, beginning, start,
    whole way down, whole way back, entire way down, far down, until i cant, until end, ground floor, level 0, level zero, foot, solid ground,
    firm ground, terra firma, forest floor, earth, down as far as i can, down as far as we can, down as far as i can go, down as far as possible,
    down as far as it goes, down as low as i can, where it all began, where it all started, where we began, down to end`,
  top: "top, treetop, summit",
  branch:
    "branch, branches, bough, boughs, fork, path, way, route, side, direction, node, trail, all way, level, storey, passage, subtree, child",
  tree: "tree, trunk",
  sky: "sky, sun, daylight, sunlight, sunshine",
  me: "me, myself, self, us",
  here: "around, round, about, surroundings, area, place, room, scene, spot, location, ground, floor, environment, view, scenery, vicinity",
  it: "it, them, em, thing, item, object",
  all: "all, everything, both, lot, stuff, items, things, loot, whatever, whatevers, anything",
  creature:
    "him, her, creature, animal, critter, beast, guy, fellow, fella, buddy, friend, beak, mouth, paws",
  bird: "bird, birdie",
  light: "light, glow",
  cutting:
    "cutting, cuttings, plant cutting, branch cutting, scion, sprig, shoot, sapling, clipping, twig, stick, graft, plant, seedling",
  wilted: `${species("wilted")}, wilting cutting, droopy cutting, drooping cutting, limp cutting, thirsty cutting, dry cutting, wilted plant`,
  hazel: species("hazel"),
  willow: species("willow"),
  rowan: species("rowan"),
  bud: "bud, buds",
  drey: "drey",
  moth: "moth",
  fork: "supple fork",
  canopy: "canopy, roof, crown",
  overhang: "high canopy, overhang",
  notch:
    "notch, notches, slot, groove, cleft, nick, slit, socket, incision, gap, crevice, graft point, grafting point",
  vine: "vine, vines, rope, liana, creeper",
  squirrel: "squirrel, squirrels, rodent, trader, chipmunk",
  owl: "owl, owls, riddle, question, answer, puzzle",
  hollow: "hollow, hole, cavity, opening, knothole, cave, darkness, recess, nook",
  blossom: "blossom, flower, bloom, petals",
  bear: "bear, cub, bear cub, teddy, bears, cubs",
  brambles:
    "brambles, bramble, bramble patch, thorny stuff, thorny vines, prickly stuff, thorn bush, thorns, thorn, briars, briar, thicket, bush, bushes, tangle, prickles, undergrowth, weeds",
  limb: "limb, limbs, deadwood, dead wood, cracked branch, dead branch, broken branch, frail branch, weak branch, rotten branch, cracked bough, damaged branch, cracked one",
  woodpecker: "woodpecker, wood pecker, pecker, woody, woodpeckers",
  fireflies:
    "fireflies, firefly, fire flies, flies, lightning bugs, glow worms, glowworms, bugs, insects, sparks",
  pool: "pool, water, puddle, pond, rainwater, basin",
  shears:
    "shears, shear, scissors, clippers, secateurs, pruners, cutters, snips, loppers, blades, blade, tool, pruning shears, sheers, trimmers",
  acorn: "acorn, acorns, nut, nuts",
  jar: "jar, jam jar, jamjar, container, bottle",
  lantern: "lantern, lamp, torch, flashlight, jar of fireflies, firefly jar, firefly lantern, light source",
  honey: "honeycomb, honey, comb, honey comb",
  grub: "grub, grubs, beetle grub, worm, larva, maggot, bug, caterpillar, insect",
};

export const ADJECTIVES = `golden, gold, red, white, green, black, brown, grey, gray, silver, dark, bright, shiny, rusty, sharp, old, new, ancient, big, small,
  large, tiny, huge, fat, plump, juicy, tasty, sweet, sticky, cute, fluffy, furry, wise, grumpy, greedy, hungry, sleepy, sleeping, lazy, poor, nice, lovely, pretty,
  nasty, horrible, awful, wretched, blasted, darn, tangled, overgrown, vicious, wicked, fragile, brittle, creaky, creaking, withered, gnarled, cheeky, curious, adorable, delicious, yummy, gloomy, shadowy, interesting, promising, same, cracked, dead, broken, frail, thorny, prickly, spiky, pesky, annoying, stupid, damn, damned, bloody, fresh, empty, glowing, glass, garden, gardening, mysterious,
  strange, weird, creepy, spooky, long, thick, thin, hanging, dangling, clear, cold, cool, good, close, closer, quick, short, deep, brief, proper, better, careful, whole, entire, full, current,
  next, last, other, first, nearest, nearby, pair, piece, slab, chunk, trusty, handy, baby, mr, mrs, mister, miss, sir, madam, dear, friendly, wriggly, leafy, mossy, sturdy, useful, own, more, available, final, recent, most,
  damaged, split, splintered, rotten, rotting, weak, dying, loose, snapped, busted, dodgy, wobbly, sad, limp, soft, damp, heavy, spare, precious, fine,
  beautiful, noble, feathered, dang, darned, spiny, wild, busy, sparkly, twinkling, twinkly, floating`;

const wordsIn = (value: unknown): string[] =>
  typeof value === "string"
    ? (value
        .toLowerCase()
        .replace(/'s\b|\{\w+\}/g, "")
        .match(/[a-z]{3,}/g) ?? [])
    : Object.values(value ?? {}).flatMap(wordsIn);

const described = wordsIn([
  places.SETTINGS,
  places.STIRRINGS,
  places.EMPTINESS,
  things.LORE,
  things.WILTED,
  things.RIDDLE_TEXTS,
  events.SETTLED,
]);

/** Every word that a description uses, with its other number. */
export const PROSE: ReadonlySet<string> = new Set(
  described.flatMap((word) => [
    word,
    /[^s]s$/.test(word) ? word.slice(0, -1) : `${word}${word.endsWith("s") ? "es" : "s"}`,
  ]),
);
