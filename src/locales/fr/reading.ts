import { say } from "../en/reading.js";
import { translate } from "../translation.js";

export const reading = translate(say, {
  notUnderstood: "Je ne comprends pas {typed} ici.",
  didYouMean: "Tu voulais dire {keyword} ?",
  whatFits: "J’attends plutôt {choices}.",
  nothingFits: "Réessaie en l’enlevant.",
  missing: "Il manque quelque chose.",
  missingOneOf: "Il manque quelque chose. Ajoute {choices}.",

  aNumber: "un nombre",
  aPlayer: "le @nom de quelqu’un",

  notWhole: "{typed} n’est pas un simple nombre entier.",
  tooManyDigits: "{typed} a trop de chiffres.",
  pastLimit: "{typed} dépasse la limite : reste entre {low, number} et {high, number}.",
  ambiguousCommas:
    "{typed} peut être un nombre ou plusieurs. Retire les virgules, ou mets une espace après chacune.",
  tooLargeForScale:
    "{typed} ne peut pas suivre « {scale, select, hundred {hundred} thousand {thousand} million {million} other {billion}} ».",
});
