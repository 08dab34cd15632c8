import { lines, paragraphs, type Text } from "../../../kit/text.js";
import { prose } from "./phrasing.js";

/** It follows a sentence about the tree. */
const GOAL =
  "It will wake when its [golden bud] stands higher than the [canopy]. Find [cuttings], and graft them into [notches]: a graft lifts everything above it by one level. Lift the bud, and not the canopy.";

export const PROLOGUE: Text = paragraphs(
  prose(`For a hundred years this tree has slept in its own shade. ${GOAL}`),
  prose(
    "A glimmer of gold leads to the bud, and deep shade to the canopy. Climb with <left>, <right> and <down>, and say the rest in your own words. <help> has more.",
  ),
);

export const RULES: Text = lines(
  ...[
    `The tree is asleep. ${GOAL}`,
    "[Climb] with <left>, <right> and <down>, or <go to> anything you have seen.",
    "[Act] in your own words: take, give, cut, graft, use, talk. Chain them, as in <take it then go down>.",
    "[Free of charge] are <look>, <examine> anything, <map> and <inventory>. A <hint> costs no move, but is noted in the score.",
    "<meditate for five seconds> maps a new place each second, for one move. <undo> takes a move back.",
  ].map(prose),
);
