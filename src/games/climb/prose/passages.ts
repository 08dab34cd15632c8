import { mentions } from "./phrasing.js";

/** Something on the board, and what a closer look at it shows. */
export interface Passage {
  readonly sight: string;
  readonly closer: string;
}

/** It is everywhere, whether or not a description says so. */
export const WOOD: Passage = {
  sight: "bark wood leaf twig sap",
  closer: "Old, cool and alive. It rises and falls a little, with the tree's breathing.",
};

/** What is said alike in either edition. */
export const STOCK = {
  me: "Scratched, mossy, and the only one here who is properly awake.",
  tip: "This is a tip. The only way on is down.",
  nobody: "There is nobody here to talk to.",
  snore: "The only answer is a long, slow snore.",
  atTip: "You cannot climb any further: this is a tip.",
  atRoot: "You are already at the root.",
  arrived: "You are there already.",
};

export const daylightWords = (bud: number, canopy: number): string =>
  `The bud is at level ${bud} and the canopy at level ${canopy}, so daylight begins at level ${canopy + 1}.`;

/** The closer look at whichever passage uses a word, so that all that is named can be examined. */
export const closerLook = (passages: readonly Passage[], word: string): string | undefined =>
  passages.find(({ sight }) => mentions(sight, word))?.closer ??
  (passages.some(({ closer }) => mentions(closer, word))
    ? "You look closer still, but it has told you all it knows."
    : undefined);
