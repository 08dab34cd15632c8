import { lines, type Text } from "../../../kit/text.js";
import type { Sight } from "../orders.js";
import type { Refusal } from "../puzzle/rules.js";
import { type Idea, type Inhabitant, TOP_LEVEL } from "../puzzle/world.js";
import type { Passage } from "./passages.js";
import { prose } from "./phrasing.js";

/** Words in [brackets] are shown in bold. */
interface Description extends Passage {
  readonly name: string;
  /** Other words by which `go to` finds the thing. */
  readonly clue?: string;
}

const SAP = "a smell of green sap";
const GRAFTING = "Grafted into a notch, it would lift everything above that notch by one level.";
const GRAFT_SIDE_RULE =
  "New wood goes on the left of a left branch, and on the right of a right one. A bend can change which a notch is on.";
export const SHADE = "Only the canopy casts shade: other tips may stand at any level.";

/** The explanation of each kind of site, for players who have not met it. */
export const INTRODUCTIONS: Partial<Record<Sight, string>> = {
  notch: "It is wet with sap, ready for one graft.",
  fork: "Bend it, and one side rises as the other sinks. <meditate> draws each bend first.",
  limb: "Shears would take it off whole, to be grafted elsewhere.",
};

/** `{number}` is the site's number, and `{side}` is the side of the branch that a notch is on. */
export const DESCRIPTIONS: Record<Sight, Description> = {
  bud: {
    name: "golden bud",
    clue: "a glimmer of gold",
    sight: "Here is the [golden bud], shut tight as a fist and warm as an egg.",
    closer: "Something inside it ticks, very slowly. It will open once it stands higher than all the canopy.",
  },
  canopy: {
    name: "canopy",
    clue: "deep shade",
    sight: "From this one stem spreads the [canopy], a black roof with the day locked out above it.",
    closer:
      "All that shade springs from a single stem, too tough for any blade. It will have to be lowered, or outgrown.",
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
    closer: "The handles are rusty, but the blades would still take off a cracked limb. They never wear out.",
  },

  notch: {
    name: "notch",
    sight: "[Notch {number}] is on a {side} branch, so new wood goes on the {side}.",
    closer: `It would take a cutting or a whole limb, once, and everything from here up would rise a level. ${GRAFT_SIDE_RULE}`,
  },
  fork: {
    name: "supple fork",
    sight: "[Supple fork {number}] sways underfoot.",
    closer:
      "Bent left, it lifts all of its left branch and lowers the outer half of its right. The inner half swings to the left, and keeps its level. Bent right, it does the opposite, so no bend is for ever.",
  },
  limb: {
    name: "cracked limb",
    clue: "a dry creaking",
    sight: "[Cracked limb {number}] begins here.",
    closer:
      "It keeps its shape, and all that grows on it. Grafted, its foot stands one level above the notch. The tree will not wake with a limb off.",
  },

  squirrel: {
    name: "squirrel",
    clue: "a cross chattering",
    closer: "She has buried nine thousand acorns, and remembers where none of them are.",
    sight:
      'A red [squirrel] is sitting on {prize}. "I don\'t jump up, and I don\'t jump down," she says. "Get me level with my drey, and it\'s yours."',
  },
  drey: {
    name: "drey",
    clue: "a nest",
    sight: "The squirrel's [drey] is wedged here: her nest, a ball of twigs with nobody home.",
    closer: "It is lined with moss and unpaid bills. She will cross to it when they are on the same level.",
  },
  owl: {
    name: "owl",
    clue: "a low hoot",
    sight:
      'An [owl] has {prize} under one foot. "I do not negotiate," he says, "while anything in this tree is above me."',
    closer: "He used to set riddles, but people kept answering them. He will put up with equals, if he must.",
  },
  blossom: {
    name: "blossom",
    clue: "a faint perfume",
    sight: "A huge white [blossom] is clenched round {prize}. It will open if it is lifted into the sunbeam.",
    closer: "A faint perfume leaks out, but there is no forcing those petals. Once open, it stays open.",
  },
  bear: {
    name: "bear cub",
    clue: "a rumbling stomach",
    sight:
      'A [bear cub] is sitting just where you want to work. "I\'d get down," he sighs, "if my side of the tree was the heavy one."',
    closer:
      "He climbed up after bees, and found none. Count the tips on each side of the root: his side needs more than the other.",
  },
  moth: {
    name: "moth",
    clue: "a dusty flutter",
    sight:
      'A great grey [moth] has her wings over her eyes. "Not the sunbeam," she whispers. "I know what I\'m like."',
    closer: "She has been off lamps for three years. Nothing may lift her as high as the sunbeam.",
  },
};

/** `{has}` and `{wants}` are the two numbers of the wish. */
export const WISHES: Record<Inhabitant, readonly [emoji: string, wish: string]> = {
  squirrel: [
    "🐿️",
    "The [squirrel] (level {has}) gives {prize} once she is level with her nest, the drey ({wants}).",
  ],
  owl: ["🦉", "The [owl] (level {has}) gives {prize} once nothing is above him (the top is {wants})."],
  blossom: ["🌸", "The [blossom] (level {has}) gives {prize} once it reaches the sunbeam ({wants})."],
  bear: [
    "🐻",
    "The [bear cub] leaves {seat} once his side of the root has more tips than the other ({has} against {others}).",
  ],
  moth: ["🦋", "The [moth] (level {has}) must stay below the sunbeam ({wants})."],
};

/** The texts for a granted wish: its forecast, its narration, and what is left at the inhabitant's node. */
export const WISH_GRANTED: Record<Inhabitant, readonly [foreseen: string, told: string, trace: string]> = {
  squirrel: [
    "The squirrel would cross",
    'The [squirrel] sights along her tail, and strolls across to her drey. "Took your time," she says, and kicks {prize} down to you.',
    "Only nutshells show where the squirrel sat.",
  ],
  owl: [
    "The owl would give way",
    'The [owl] looks up, and finds nothing there. "Adequate," he says, bitterly, and lets {prize} fall into your hands.',
    "The owl is pretending to be asleep.",
  ],
  blossom: [
    "The blossom would open",
    "The sunbeam touches the [blossom], and it opens with a sigh, tipping {prize} into your hands on a wave of perfume.",
    "The blossom stands wide open, smelling of June.",
  ],
  bear: [
    "The cub would leave",
    "The whole tree leans. The [bear cub] slides gently down it, and bounces happily out of sight, leaving {seat} free.",
    "The bark is still warm where the cub sat.",
  ],
  moth: ["", "", ""],
};

export const REFUSALS: Record<Refusal, string> = {
  offTree: "That is not on the tree just now.",
  nothingToTake: "There is nothing here to take.",
  noNotch: "There is no notch here to graft into.",
  noCutting: "You have no cutting to graft.",
  noLimb: "You have no limb to graft. Cut a cracked one first.",
  notSupple: "The wood here is too stiff to bend.",
  bentFully: "The side that would have to sink is a lone tip, and cannot give.",
  notCracked: "There is no cracked limb here to cut.",
  noShears: "The limb is cracked, but too tough to snap. You need the shears.",
  handsFull: "One limb is all that you can carry. Graft it first.",
  bear: "The bear cub is sitting on it, and will not budge until his side of the tree is the heavier.",
  moth: "That would put the moth in the sunbeam, and you have not the heart.",
  tooTall: `The tree cannot bear anything above level ${TOP_LEVEL}.`,
};

export const RESHAPED = {
  left: "You throw your weight on the fork. The left side swings up with a long groan, and the right bows down.",
  right: "You haul on the fork. The right side climbs, creaking like a stair, and the left sinks.",
  cut: "One snip, and the whole limb comes away. You shoulder it, and try not to think about how.",
  limb: "You heave the limb into the notch. The wood knits with a crack like river ice, and all above you rides up a level.",
};

/** Replies to commands that players often try, and that the rules do not allow. */
export const UNSUPPORTED = {
  give: "Nobody in this tree takes gifts. They care only about its shape.",
  drop: "You may as well keep it: nothing in your pack slows you down.",
  dropLimb: "A limb has to go back on the tree. Graft it into a notch, or <undo> the cut.",
};

/** The introduction to each idea, shown at the start of a tree that has it as its main idea. */
export const THEMES: Record<Idea, string> = {
  graft:
    "A graft at a [notch] lifts everything above it by one level, and uses up the notch and the cutting.",
  bend: "A [supple fork] bends left or right, as often as you like: that side rises a level, the outer half of the other side sinks, and its inner half swings over to the rising side.",
  limb: "A [cracked limb] can be cut once with the shears, and grafted whole, with all that grows on it. Its foot lands one level above the notch.",
  squirrel: "The [squirrel] has something that you need, and will not part with it until she can get home.",
  blossom: "Something that you need is shut in the [blossom], which has been waiting for the light.",
  bear: "A [bear cub] is in your way, and only the tree's own weight will shift him.",
  owl: "The [owl] has something that you need, and a high opinion of himself.",
  moth: "A [moth] lives here, and whatever you do must leave her in the shade.",
  twins: "This tree has [two buds], and both must stand higher than the canopy.",
};

export const PROLOGUE =
  "For a hundred years this tree has slept in its own shade. It will wake when its [golden bud] stands higher than all the [canopy]. Climb with <left>, <right> and <down>, which is free: only deeds are moves. <help> has the rules.";

export const REMINDER = "Raise the [golden bud] above the [canopy]. <help> has the rules.";

export const RULES: Text = lines(
  ...[
    "The tree wakes when its [golden bud] stands higher than all the [canopy]. Only deeds are moves: take, graft, bend and cut.",
    "[Climb] with <left>, <right> and <down>, or <go to> any name or number on the map.",
    `${THEMES.graft} ${GRAFT_SIDE_RULE}`,
    THEMES.bend,
    THEMES.limb,
    "Whoever lives in the tree is waiting for a [shape], and the board says which. On the map, each row is a level, and daylight is the row that the bud must reach.",
    SHADE,
    "<meditate> draws what the nearest deeds would do, and <examine> looks at anything, for no move. <undo> takes a deed back. A <hint> is noted in the score.",
  ].map(prose),
);
