import { mentions } from "./phrasing.js";

/** A description on the board, and the reply to examining it. */
export interface Passage {
  readonly sight: string;
  readonly closer: string;
}

/** Players can examine these words anywhere, even where the description does not use them. */
export const WOOD: Passage = {
  sight: "bark wood leaf twig sap",
  closer: "Old, cool and alive. It rises and falls a little, with the tree's breathing.",
};

export const STOCK_REPLIES = {
  me: "Scratched, mossy, and the only one here who is properly awake.",
  tip: "This is a tip. The only way on is down.",
  nobody: "There is nobody here to talk to.",
  snore: "The only answer is a long, slow snore.",
  atTip: "You cannot climb any further: this is a tip.",
  atRoot: "You are already at the root.",
  arrived: "You are there already.",
};

/**
 * The reply to examining a word, from the passage that uses it. This lets players examine anything that is
 * described.
 */
export const closerLook = (passages: readonly Passage[], word: string): string | undefined =>
  passages.find(({ sight }) => mentions(sight, word))?.closer ??
  (passages.some(({ closer }) => mentions(closer, word))
    ? "You look closer still, but it has told you all it knows."
    : undefined);
