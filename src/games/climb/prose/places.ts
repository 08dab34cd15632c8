import type { Scenery } from "../puzzle/scenery.js";

type Setting = readonly [name: string, sight: string, closer: string];

export const SETTINGS: Record<Scenery, Setting> = {
  root: [
    "The Root",
    "Roots as broad as barges rise and fall in the dusk. The tree is snoring.",
    "A thousand autumns lie drifted between the roots.",
  ],
  cradle: [
    "The Cradle",
    "The twigs curl inward here, like fingers round a candle.",
    "Every twig has grown to shelter the same small spot. The tree did this in its sleep.",
  ],
  crown: [
    "The Rafters",
    "It is dark as a loft up here, and smells of old rain.",
    "Pinpricks of daylight show overhead. It is a fine morning up there, and has been for years.",
  ],
  graft: [
    "Your Graft",
    "New wood, pale and damp, has shouldered the old bough upward.",
    "The join has healed already. You can hear sap hurrying through it.",
  ],
  sprig: [
    "The New Sprig",
    "Your cutting is a branch now, and rather pleased with itself.",
    "It has six leaves. It had five when you began looking.",
  ],
  stump: [
    "The Stump",
    "A clean cut, and a great deal of view.",
    "You count four hundred rings before you lose your place.",
  ],

  mossy: [
    "Mossy Fork",
    "Moss lies deep as a mattress, and swallows every sound.",
    "You press a hand into the moss. The print fills slowly, like a yawn.",
  ],
  lightning: [
    "Lightning Fork",
    "A black scar zigzags down the bark, where a storm once tried to wake the tree.",
    "The scar is smooth as glass. The tree is said to have murmured, and turned over.",
  ],
  sweethearts: [
    "Sweethearts' Fork",
    "Someone has carved a heart here, with two initials inside.",
    "The initials are L and R. They went their separate ways.",
  ],
  stair: [
    "The Fungus Stair",
    "Shelves of orange fungus wind round the trunk like steps.",
    "Each shelf squeaks a different note. The fourth is flat.",
  ],
  elbow: [
    "The Elbow",
    "The bough bends sharply, its bark worn to a shine.",
    "Generations of small paws have taken this corner too fast.",
  ],
  ivy: [
    "Ivy Hall",
    "Ivy hangs in long curtains, stirring in a draught you cannot feel.",
    "Behind the ivy is more ivy. Behind that, a beetle, who would like some privacy.",
  ],
  ants: [
    "Ant Crossing",
    "A column of ants marches through, each with a crumb of leaf.",
    "The ants go left, come back, and then go right. They have never missed a twig.",
  ],
  gallery: [
    "Whispering Fork",
    "The wind is caught between two boughs, and mutters to itself.",
    "You put an ear to the wind. It is counting branches, and keeps starting again.",
  ],
  wishbone: [
    "The Wishbone",
    "Two white boughs part here, as like as twins.",
    "You look from one bough to the other. Each seems to think that it is the trunk.",
  ],
  snails: [
    "Silver Fork",
    "Snail trails loop over the bark in fine silver handwriting.",
    'It seems to be a letter. The snail has got as far as "Dear".',
  ],
  ferns: [
    "The Hanging Garden",
    "Ferns spill from every crevice, dripping on your collar.",
    "Each frond is made of smaller fronds, and each of those of smaller ones. You stop before you fall in.",
  ],
  face: [
    "Old Man's Fork",
    "Knots in the bark make a long face, fast asleep.",
    "One wooden eyelid twitches. Whatever the dream is, there is sunshine in it.",
  ],
  amber: [
    "Amber Fork",
    "Beads of amber stud the wood, glowing like low coals.",
    "A gnat hangs in the largest bead, still on its way somewhere.",
  ],
  treehouse: [
    "The Old Treehouse",
    "Three grey planks and a painted sign are all that is left of a den.",
    'The sign says NO GROWN-UPS. Underneath, in a steadier hand: "Sorry."',
  ],
  plait: [
    "The Plait",
    "Two stems twist round each other three times before they agree to part.",
    "The stems creak at one another. It is a very old argument.",
  ],

  nest: [
    "Empty Nest",
    "The branch ends in a nest, lined with wool and one blue eggshell.",
    "The shell was opened neatly from inside. Somebody round here managed to wake up.",
  ],
  web: [
    "Spider's End",
    "A web is strung across the last twigs, heavy with dew.",
    "Each drop holds a tiny tree, upside down. The spider insists that this is the right way up.",
  ],
  kite: [
    "Kite's Rest",
    "The rags of a red kite flutter at the end of the branch.",
    "The bark has grown over its string. The kite has come to think of itself as a leaf.",
  ],
  chimes: [
    "The Chimes",
    "Dry seed pods hang all round you, clicking in the breeze.",
    "The pods are playing a lullaby. That cannot be helping.",
  ],
  window: [
    "The Window",
    "Through a gap in the leaves you see fields, and a far-off steeple.",
    "The sun is shining on everything in the county but this tree.",
  ],
  moths: [
    "Moth Landing",
    "What you took for leaves are moths, hundreds of them, dozing.",
    "One moth opens its wings, shows you two painted eyes, and shuts them again.",
  ],
  spring: [
    "The Springboard",
    "The branch thins to a whip, and bounces with your every breath.",
    "You look down past your feet, once, and decide not to do it again.",
  ],
  bats: [
    "The Dormitory",
    "A row of bats hangs here like folded umbrellas.",
    "The smallest bat is sucking its thumb.",
  ],
  mistletoe: [
    "Mistletoe End",
    "A globe of mistletoe hangs here, pearled with berries.",
    "You wait under the mistletoe for a polite interval. Nobody comes.",
  ],
  dormouse: [
    "Dormouse End",
    "A dormouse sleeps in the last crook, its tail over its nose.",
    "It snores in time with the tree, four octaves higher.",
  ],
  ribbons: [
    "The Wishing Twig",
    "Faded ribbons are knotted all along the twig.",
    "One ribbon can still be read. It wishes for a safe way down.",
  ],
  skeleton: [
    "Lace End",
    "The leaves here have worn away to lace.",
    "In each leaf the veins fork, and fork again. It is the tree, drawn small.",
  ],
  chrysalis: [
    "The Waiting Room",
    "A green chrysalis hangs by a thread from the very tip.",
    "Something in it shifts. It is not ready, and asks you to call again in May.",
  ],
  boot: [
    "Boot End",
    "An old boot is wedged here, with a daisy growing out of it.",
    "It is a left boot. You wonder about the other branch.",
  ],
  feathers: [
    "Pigeon Post",
    "Grey feathers drift about a perch that is still warm.",
    "Whoever it was left in a hurry, and, by the look of it, backwards.",
  ],
};
