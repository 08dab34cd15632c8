import { catalogue } from "../../kit/catalogue.js";

/** The error messages for a line that could not be parsed. `typed` is the player's own input, formatted as code. */
export const say = catalogue("reading", {
  notUnderstood: "I don't understand {typed} here.",
  didYouMean: "Did you mean {keyword}?",
  // `choices` is a list joined with "or". Its items are keywords, and descriptions such as `aNumber`.
  whatFits: "I expected {choices}.",
  nothingFits: "Try again without it.",
  missing: "Something is missing.",
  missingOneOf: "Something is missing. Add {choices}.",

  aNumber: "a number",
  aPlayer: "a player's @name",

  notWhole: "I can't read {typed} as a whole number.",
  tooManyDigits: "{typed} has too many digits.",
  pastLimit: "{typed} is out of range. It must be from {low, number} to {high, number}.",
  ambiguousCommas: "{typed} could be one number or several. Leave out its commas, or put a space after each.",
  // For input such as "one thousand twelve hundred". The quoted words are English keywords, so they are not translated.
  tooLargeForScale:
    '{typed} cannot follow "{scale, select, hundred {hundred} thousand {thousand} million {million} other {billion}}".',
});
