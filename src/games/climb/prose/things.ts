import { heading, lines, type Text } from "../../../kit/text.js";
import type { Sight } from "../orders.js";
import type { Refusal } from "../puzzle/rules.js";
import { type Inhabitant, TOP_LEVEL, type World } from "../puzzle/world.js";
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

/** `{number}` is the place's number on the map, and `{side}` is the side of the branch that a notch is on. */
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

/**
 * What each creature wants. Every board shows its `emoji` and `brief`, and the `look` command shows `full`, in which
 * `{has}` and `{wants}` stand for the creature's present and wanted level, or count of tips.
 */
export const WISHES: Record<Inhabitant, Readonly<Record<"emoji" | "brief" | "full", string>>> = {
  squirrel: {
    emoji: "🐿️",
    brief: "gives {item} once level with her nest",
    full: "The [squirrel] (level {has}) gives {prize} once she is level with her nest, the drey ({wants}).",
  },
  owl: {
    emoji: "🦉",
    brief: "gives {item} once nothing is above him",
    full: "The [owl] (level {has}) gives {prize} once nothing is above him (the top is {wants}).",
  },
  blossom: {
    emoji: "🌸",
    brief: "gives {item} once it is in the sunbeam",
    full: "The [blossom] (level {has}) gives {prize} once it reaches the sunbeam ({wants}).",
  },
  bear: {
    emoji: "🐻",
    brief: "gets off {number} once his side has more tips",
    full: "The [bear cub] leaves {seat} once his side of the root has more tips than the other ({has} against {others}).",
  },
  moth: {
    emoji: "🦋",
    brief: "must stay below the sunbeam",
    full: "The [moth] (level {has}) must stay below the sunbeam ({wants}).",
  },
};

/** The narration of a granted wish, and what is then left at the inhabitant's node. */
export const WISH_GRANTED: Record<Inhabitant, readonly [told: string, trace: string]> = {
  squirrel: [
    '"Took your time," says the [squirrel], and kicks {prize} down to you.',
    "Only nutshells show where the squirrel sat.",
  ],
  owl: [
    '"Adequate," says the [owl], bitterly, and lets {prize} fall to you.',
    "The owl is pretending to be asleep.",
  ],
  blossom: [
    "The [blossom] opens with a sigh, and tips {prize} into your hands.",
    "The blossom stands wide open, smelling of June.",
  ],
  bear: [
    "The tree leans, and the [bear cub] slides happily off, leaving {seat} free.",
    "The bark is still warm where the cub sat.",
  ],
  moth: ["", ""],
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

/** Replies to commands that players often try, and that the rules do not allow. */
export const UNSUPPORTED = {
  give: "Nobody in this tree takes gifts. They care only about its shape.",
  drop: "You may as well keep it: nothing in your pack slows you down.",
  dropLimb: "A limb has to go back on the tree. Graft it into a notch, or <undo> the cut.",
};

export const goalOf = ({ buds }: World): string =>
  `Lift ${buds.length > 1 ? "both [golden buds]" : "the [golden bud]"} above the [canopy].`;

export const RULES: Text = lines(
  heading("How to wake the tree"),
  ...[
    "Lift the [golden bud] above all the [canopy], in as few deeds as you can. There are four:",
    "[Take] a cutting or the shears.",
    "[Graft] at a notch, once: everything above it rises a level. New wood goes on the left of a left branch, and on the right of a right one.",
    "[Bend] a supple fork: that side rises, the outer half of the other sinks, and its inner half swings across.",
    "[Cut] a cracked limb with the shears, and graft it elsewhere, whole.",
    "Each creature waits for a shape, and the board says which.",
    "These are free: <preview bend 2 left>, <can I still win>, <look>, <examine owl>, <meditate>, and climbing with <left>, <right> and <down>.",
    "Your score notes each <undo> and <hint>. To learn by playing, try a <lesson>.",
  ].map(prose),
);
