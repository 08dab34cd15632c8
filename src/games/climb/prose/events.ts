import type { Idea, Item } from "../puzzle/world.js";
export const TAKEN: Record<Item, string> = {
  hazel: "You tuck the [hazel cutting] into your belt.",
  willow: "You tuck the [willow cutting] behind your ear.",
  rowan: "You thread the [rowan cutting] through a buttonhole.",
  shears: "You take the [shears], and give them two snips to be sure.",
};

export const GRAFTED: Record<Exclude<Item, "shears">, string> = {
  hazel:
    "You press the hazel into the notch. The wood groans, swells, and heaves everything above you up a level.",
  willow:
    "The willow takes root before you have let go. With a noise like a ship in a gale, all above you rides up a level.",
  rowan:
    "The notch closes on the rowan like a hand. Bark splits, sap sings, and the bough shoots up a level.",
};

export const WIN_PASSAGES = [
  "The bud breaks through into the sun, and opens with a sound like a held breath let go. Gold runs down every branch. The tree stretches, yawns out a thousand birds, and is awake.",
  'Daylight strikes the bud, and it rings like a bell. Blossom bursts from twig to twig, all the way down. "Oh," says a voice as deep as a well. "Is it spring?"',
  "One petal unfolds in the sun, then all of them. Light pours down the trunk like warm honey, and far below you a great green eye opens, and crinkles at the corner.",
  "The bud tastes daylight, and sneezes. A century of dust goes up in a golden cloud, and the tree blinks at it with every leaf.",
  "The snoring stops. In the hush you hear the bud come undone, and then the sap, roaring up the trunk like a mill race.",
  'Sun spills into the bud and over its brim. "Five more years," mumbles the tree, but its twigs are already in flower.',
  "The bud opens, and green runs out from it like ink in water. Miles away, a farmer feels the roots stretch, and takes off his hat.",
];

/** A last sentence for a win, by the rarest idea in the tree. */
export const WIN_LAST_SENTENCES: Partial<Record<Idea, string>> = {
  squirrel: "The squirrel is already charging for the view.",
  limb: "One limb wakes somewhere new, and decides not to ask.",
  blossom: "The blossom would like it known that it opened first.",
  bear: "Somewhere below, the cub hears bees.",
  owl: "The owl, who dislikes mornings, goes to bed.",
  moth: "The moth keeps her back to it all, and is very proud.",
  twins: "The second bud is a moment behind, and will never hear the end of it.",
};

export const IDLE_REPLIES = {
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
