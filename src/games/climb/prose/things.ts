import type { Riddle, Sight } from "../errands/world.js";

/** Words in [brackets] are set in bold. `{prize}` is what it keeps, and `{side}` the branch that it closes. */
export interface Lore {
  readonly name: string;
  /** How it shows from the foot of its branch. */
  readonly clue?: string;
  readonly sight: string;
  readonly closer: string;
  /** The sight of it, and a closer look, once it wants nothing more. */
  readonly spent?: readonly [sight: string, closer: string];
}

const SAP = "a smell of green sap";
const GRAFTING = "Grafted into a notch, it would lift everything above that notch by one level.";

export const LORE: Record<Sight, Lore> = {
  bud: {
    name: "golden bud",
    clue: "a glimmer of gold",
    sight: "Here is the [golden bud], shut tight as a fist and warm as an egg.",
    closer:
      "Something inside it ticks, very slowly. It will open once it stands higher than the canopy. Graft where you will lift the bud, and not the canopy with it.",
  },
  canopy: {
    name: "canopy",
    clue: "deep shade",
    sight: "From this one stem spreads the [canopy], a black roof with the day locked out above it.",
    closer:
      "All that shade springs from a single stem, too tough for any blade. Graft beneath it, and you will only raise the roof.",
  },
  overhang: {
    name: "high canopy",
    clue: "deep shade",
    sight: "The [high canopy] sways here, a level above the rest.",
    closer: "It is the topmost tier of the canopy, and all its weight is on one cracked limb.",
  },
  notch: {
    name: "notch",
    sight: "A [notch] in the wood is wet with sap, ready for a graft.",
    closer: "It would take one cutting, and everything from here up would rise a level.",
  },
  vine: {
    name: "vine",
    sight: "A [vine] loops away to the far side of the tree. You could swing on it.",
    closer: "It is thick as a bell rope, and would carry you across the tree, or back, in one move.",
  },

  squirrel: {
    name: "squirrel",
    clue: "a cross chattering",
    sight: 'A red [squirrel] is sitting on {prize}. "Not for sale," she says. "Except for an acorn."',
    closer: "She has buried nine thousand acorns, and remembers where none of them are.",
    spent: [
      "The [squirrel] is busy forgetting where she put the acorn.",
      "She looks at you as if you had never met.",
    ],
  },
  owl: {
    name: "owl",
    clue: "a low hoot",
    sight: "An [owl] has {prize} under one foot, and a riddle for you.",
    closer:
      "He has counted every twig above his perch. To do the same, climb up and look, or meditate here and read the map.",
    spent: ["The [owl] is pretending to be asleep.", "He is working on a harder one."],
  },
  hollow: {
    name: "hollow",
    clue: "a cold draught",
    sight: "A [hollow] gapes in the wood, far too dark to search without a light.",
    closer: "Something lies at the back of it. So might anything else, and you are fond of your fingers.",
    spent: ["The [hollow] has nothing left to hide.", "One woodlouse, still blinking."],
  },
  blossom: {
    name: "blossom",
    clue: "a faint perfume",
    sight:
      "A huge white [blossom] is clenched round {prize}. One level higher, it would have light enough to open.",
    closer:
      "A faint perfume leaks out, but there is no forcing those petals. A graft somewhere beneath this twig would lift it: mind that your next one does.",
    spent: [
      "The [blossom] stands wide open, smelling of June.",
      "It is the size of a cartwheel, and knows it.",
    ],
  },

  bear: {
    name: "bear cub",
    clue: "a rumbling stomach",
    sight: "A [bear cub] is draped across the {side} branch, sighing about honey.",
    closer: "He climbed up after bees, found none, and has resolved never to move again.",
  },
  brambles: {
    name: "brambles",
    clue: "a scratching of thorns",
    sight: "[Brambles] choke the {side} branch. You would need something sharp.",
    closer:
      "The thorns are as long as your thumb, and have collected a good deal of other people's clothing.",
  },
  limb: {
    name: "cracked limb",
    clue: "a dry creaking",
    sight: "The {side} branch is a [cracked limb], too frail to climb. Far out on it you can see {prize}.",
    closer: "One snip with a pair of shears would send it to the root, with all that it carries.",
  },

  woodpecker: {
    name: "woodpecker",
    clue: "a busy tapping",
    sight: 'A [woodpecker] is sounding the wood. "Lovely spot for a notch," he says. "Cost you a grub."',
    closer:
      "He has the air of a craftsman with a slight headache. Feed him, and he will cut a notch just here.",
  },
  fireflies: {
    name: "fireflies",
    clue: "drifting sparks",
    sight: "[Fireflies] wander about in the gloom. A jarful would make a fine light.",
    closer: "They slip between your fingers. You would need a jar to catch them in.",
    spent: ["A few [fireflies] are looking for their friends.", "You promise to bring the others back."],
  },
  pool: {
    name: "pool",
    clue: "a slow dripping",
    sight: "Rain has made a clear [pool] in the crook, just the thing for a thirsty plant.",
    closer: "The water is cold and sweet. A wilted cutting would revive in it at once.",
    spent: ["The [pool] has gone back to reflecting.", "It shows somebody with twigs in their hair."],
  },

  hazel: {
    name: "hazel cutting",
    clue: SAP,
    sight: "A [hazel cutting] lies here, hung with catkins.",
    closer: `It twitches in the hand, eager to be a branch. ${GRAFTING}`,
  },
  willow: {
    name: "willow cutting",
    clue: SAP,
    sight: "A [willow cutting] lies here, slim and silvery.",
    closer: `Willow will take root in anything, given a minute. ${GRAFTING}`,
  },
  rowan: {
    name: "rowan cutting",
    clue: SAP,
    sight: "A [rowan cutting] lies here, bright with berries.",
    closer: `Rowan is lucky, they say. ${GRAFTING}`,
  },
  shears: {
    name: "shears",
    clue: "a glint of steel",
    sight: "Some long-ago gardener has left a pair of [shears].",
    closer: "The handles are rusty, but the blades would still see off brambles or dead wood.",
  },
  acorn: {
    name: "acorn",
    clue: "a small rattle",
    sight: "A fat [acorn] sits here in its cap.",
    closer: "Glossy, plump and faultless. To the right buyer it would be worth anything.",
  },
  jar: {
    name: "jar",
    clue: "a wink of glass",
    sight: "An empty jam [jar] is here, with holes punched in its lid.",
    closer: 'The label said "Damson". A child has crossed that out and put "FIERFLYS".',
  },
  lantern: {
    name: "lantern",
    clue: "a greenish glow",
    sight: "A [lantern] glows here: a jam jar full of fireflies.",
    closer: "They give just enough light to search a dark place by.",
  },
  honey: {
    name: "honeycomb",
    clue: "a sticky sweetness",
    sight: "The bees have moved house, and left a slab of [honeycomb].",
    closer: "It is dark with heather honey. Somebody would get up for this.",
  },
  grub: {
    name: "grub",
    clue: "a tiny munching",
    sight: "A plump white [grub] is eating the scenery.",
    closer: "It has no plans. Any bird would be glad of it.",
  },
};

export const WILTED = {
  sight: "A [{name}] droops here, too wilted to graft until it has had a soak.",
  closer: "It is limp as a bootlace. It needs a soak in water before it will take.",
};

export const RIDDLE_TEXTS: Record<Riddle, string> = {
  tips: '"How many tips grow above my perch? Count every place where a branch ends."',
  height: '"How many levels above my perch is the highest tip that grows from it?"',
  forks: '"How many forks are there from my perch upward, counting my own?"',
};
