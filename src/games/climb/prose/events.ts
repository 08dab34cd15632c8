import type { Chore } from "../errands/moves.js";
import type { Cutting, Item, Sight } from "../errands/world.js";

export const SETTLED: Record<Chore, string> = {
  squirrel:
    'The squirrel sniffs the acorn, weighs it and finds a flaw. "Daylight robbery," she says, and kicks {prize} into your hands.',
  owl: '"Correct," says the owl, bitterly. He lifts his foot, and you take {prize}.',
  hollow:
    "You lift the lantern, and the dark backs away. The monster is a woodlouse. Behind it you find {prize}, now yours.",
  bear: "The cub takes the honeycomb in both paws, remembers too late what he was holding on with, and bounces happily out of sight. The {side} branch is clear.",
  brambles: "Snip, snip, ouch, snip. The brambles slither away, and the {side} branch is clear.",
  limb: "One snip, and the limb goes crashing down through the tree.",
  woodpecker:
    'The grub vanishes. There is a blur, and a blizzard of chips. "That\'ll see you out," says the woodpecker, and flies off, leaving a perfect [notch].',
  fireflies: "You hold the jar still, and the fireflies file in to see what it is. Now you have a [lantern].",
  pool: "You dip the cutting in the pool. It drinks, shivers and stands up straight, ready to graft.",
};

/** A tree may keep what a barrier wants behind that same barrier, with nothing there that a win needs. */
export const DECOYS = "Not every obstacle has to be passed.";

/** For a player who lacks what it takes. */
export const LACKING: Record<Chore, string> = {
  squirrel: "The squirrel wants an acorn, and you have none. There is one somewhere in the tree.",
  owl: "The owl wants only an answer to his riddle.",
  hollow: "The hollow is too dark to search. Come back with a light.",
  bear: `The cub will not move for anything but honey. There is some in the tree. ${DECOYS}`,
  brambles: `Bare hands are no match for brambles. There are shears somewhere in the tree. ${DECOYS}`,
  limb: "The limb is cracked, but too tough to snap. There are shears somewhere in the tree.",
  woodpecker: "The woodpecker works for grubs, and you have none. There is one somewhere in the tree.",
  fireflies: "The fireflies slip between your fingers. Come back with a jar.",
  pool: "You have nothing that needs a soak. Come back with a wilted cutting.",
};

/** For a player who offers the wrong thing. */
export const SPURNED: Partial<Record<Sight, string>> = {
  squirrel: '"Is that an acorn?" says the squirrel. "Then why am I looking at it?"',
  owl: '"I do not take bribes," says the owl. "I take answers."',
  bear: "The cub sniffs it, finds that it is not honey, and sighs.",
  woodpecker: '"Grubs only," says the woodpecker. "It\'s the paperwork."',
  notch: "Only a cutting will grow in a notch.",
  pool: "That would only get wet. The pool is for a wilted cutting.",
};

export const TALK: Partial<Record<Sight, readonly [wanting: string, content?: string]>> = {
  squirrel: ['"One acorn," says the squirrel. "No credit, no conkers."', '"No refunds," says the squirrel.'],
  owl: [
    "The owl clears his throat.",
    '"Graft below the bud, but above where its way parts from the canopy\'s," murmurs the owl. "That one was free."',
  ],
  bear: ['"Honey," says the cub, in the voice of one recalling a lost homeland.'],
  woodpecker: ['"One grub, one notch," says the woodpecker. "And you won\'t lift that bud without it."'],
  fireflies: ["The fireflies blink something back, too fast to follow."],
  bud: ["You whisper that it is morning. The bud would like to see some proof."],
};

export const TAKEN: Record<Item, string> = {
  hazel: "You tuck the [hazel cutting] into your belt.",
  willow: "You tuck the [willow cutting] behind your ear.",
  rowan: "You thread the [rowan cutting] through a buttonhole.",
  shears: "You take the [shears], and give them two snips to be sure.",
  acorn: "You pocket the [acorn].",
  jar: "You take the [jar].",
  lantern: "You take the [lantern]. Its crew brighten at the prospect of a trip.",
  honey: "You take the [honeycomb]. From now on, so does everything you touch.",
  grub: "You pocket the [grub], which starts on the lining.",
};

export const UNTAKEN: Partial<Record<Sight, string>> = {
  bud: "The bud must stay on the tree. To lift it, graft a cutting into a notch beneath it.",
  limb: "The limb would have to be cut.",
  pool: "The water runs through your fingers. Bring a wilted cutting here instead.",
  blossom: "The blossom belongs where it is.",
};

export const GRAFTED: Record<Cutting, string> = {
  hazel:
    "You press the hazel into the notch. The wood groans, swells, and heaves everything above you up a level.",
  willow:
    "The willow takes root before you have let go. With a noise like a ship in a gale, all above you rides up a level.",
  rowan:
    "The notch closes on the rowan like a hand. Bark splits, sap sings, and the bough shoots up a level.",
};

/** What the tree makes of a good graft, by how many more it needs. */
export const DREAMS = [
  "",
  "Far below, the snoring falters. One more should do it.",
  "The tree smiles in its sleep.",
];

export const MISSED = [
  '"No," says the owl, delighted.',
  "The owl turns his head right round, so as not to laugh.",
  '"Too-wit," says the owl, "and you could do with some."',
];

export const WAKINGS = [
  "The bud breaks through into the sun, and opens with a sound like a held breath let go. Gold runs down every branch. The tree stretches, yawns out a thousand birds, and is awake.",
  'Daylight strikes the bud, and it rings like a bell. Blossom bursts from twig to twig, all the way down. "Oh," says a voice as deep as a well. "Is it spring?"',
  "One petal unfolds in the sun, then all of them. Light pours down the trunk like warm honey, and far below you a great green eye opens, and crinkles at the corner.",
];

export const WHIMSIES = {
  jump: "You bounce a little. The tree does not notice, and your stomach does.",
  shout: "Your voice goes a little way into the leaves and lies down. Only daylight will wake this tree.",
  sing: "You sing. It comes out as a lullaby, and the tree sinks a little deeper.",
  eat: "This is no time for a picnic.",
  hurt: "You think better of it. Everything here has had a long night.",
  touch: "You are gentle, and it is taken in good part.",
  shove: "Nothing gives. This tree is moved only by a gardener's deeds.",
  wait: "Time passes. The tree is better at this than you are.",
  greet: "A leaf or two waves back.",
  dance: "You manage a few steps, one hand on the branch.",
  magic: 'A hollow voice says, "Wrong cave."',
  wonder: "There is one way to find out, and <undo> if you do not like it.",
  refrain: "Very well: you leave that alone.",
} as const;
