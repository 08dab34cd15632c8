import type { Cutting, Idea, Item } from "../puzzle/world.js";

export const TAKEN: Record<Item, string> = {
  hazel: "You tuck the [hazel cutting] into your belt.",
  willow: "You tuck the [willow cutting] behind your ear.",
  rowan: "You thread the [rowan cutting] through a buttonhole.",
  shears: "You take the [shears], and give them two snips to be sure.",
};

export const GRAFTED: Record<Cutting, string> = {
  hazel: "The hazel takes. The wood groans, and heaves you up a level.",
  willow: "The willow roots before you let go, and up you ride.",
  rowan: "The notch closes on the rowan like a hand, and the bough shoots up.",
};

export const RESHAPED = {
  left: "You lean on the fork. The left side swings up, and the right bows down.",
  right: "You haul on the fork. The right side climbs, creaking like a stair.",
  cut: "One snip. You shoulder the whole limb, and try not to think about how.",
  limb: "You heave the limb into the notch. It knits with a crack like river ice.",
};

export const WIN_PASSAGES = [
  "The bud opens. The tree stretches, and yawns out a thousand birds.",
  '"Oh," says a voice as deep as a well. "Is it spring?"',
  "Light pours down the trunk like honey, and a great green eye opens.",
  "The bud tastes daylight, and sneezes off a century of dust.",
  "The snoring stops. Sap roars up the trunk like a mill race.",
  '"Five more years," mumbles the tree, but it is already in flower.',
  "Miles away, a farmer feels the roots stretch, and takes off his hat.",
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
