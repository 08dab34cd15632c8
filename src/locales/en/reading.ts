import { catalogue } from "../../kit/catalogue.js";

/** Why a typed line could not be read. `typed` is always the player's own words, in code. */
export const say = catalogue("reading", {
  notUnderstood: "I don't understand {typed} here.",
  didYouMean: "Did you mean {keyword}?",
  // `choices` is a list with "or", of words to type and of descriptions such as `aNumber`.
  whatFits: "What fits there is {choices}.",
  nothingFits: "Try the line without it.",
  missing: "Something is missing.",
  missingOneOf: "Something is missing. Add {choices}.",

  aNumber: "a number",
  aPlayer: "a player's @name",

  notWhole: "{typed} is not a plain whole number.",
  tooManyDigits: "{typed} has too many digits.",
  pastLimit: "{typed} is past the limit: keep it from {low, number} to {high, number}.",
  ambiguousCommas: "{typed} could be one number or several. Leave out its commas, or put a space after each.",
  // As in "one thousand twelve hundred". The quoted words are ones to type, and stay English.
  tooLargeForScale:
    '{typed} cannot follow "{scale, select, hundred {hundred} thousand {thousand} million {million} other {billion}}".',
});
