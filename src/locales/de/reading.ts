import { say } from "../en/reading.js";
import { translate } from "../translation.js";

export const reading = translate(say, {
  notUnderstood: "{typed} verstehe ich hier nicht.",
  didYouMean: "Meintest du {keyword}?",
  whatFits: "An der Stelle passt {choices}.",
  nothingFits: "Lass das weg und versuch es noch mal.",
  missing: "Da fehlt noch etwas.",
  missingOneOf: "Da fehlt noch etwas: {choices}.",

  aNumber: "eine Zahl",
  aPlayer: "der @Name einer Person",

  notWhole: "{typed} ist keine gewöhnliche ganze Zahl.",
  tooManyDigits: "{typed} hat zu viele Ziffern.",
  pastLimit: "{typed} sprengt den Rahmen: Erlaubt ist {low, number} bis {high, number}.",
  ambiguousCommas:
    "{typed} könnte eine Zahl sein oder mehrere. Lass die Kommas weg oder setz hinter jedes ein Leerzeichen.",
  tooLargeForScale:
    "{typed} kann nicht auf „{scale, select, hundred {hundred} thousand {thousand} million {million} other {billion}}“ folgen.",
});
