import { say } from "../en/reading.js";
import { translate } from "../translation.js";

export const reading = translate(say, {
  notUnderstood: "No entiendo {typed} aquí.",
  didYouMean: "¿Quisiste decir {keyword}?",
  whatFits: "Puedes poner {choices}.",
  nothingFits: "Prueba sin eso.",
  missing: "Falta algo.",
  missingOneOf: "Falta algo. Añade {choices}.",

  aNumber: "un número",
  aPlayer: "el @nombre de alguien",

  notWhole: "{typed} no sirve: hace falta un número entero, sin nada más.",
  tooManyDigits: "{typed} tiene demasiadas cifras.",
  pastLimit: "{typed} se pasa del límite: debe estar entre {low, number} y {high, number}.",
  ambiguousCommas:
    "{typed} podría ser un número o varios. Quita las comas, o pon un espacio después de cada una.",
  tooLargeForScale:
    "{typed} no puede ir después de “{scale, select, hundred {hundred} thousand {thousand} million {million} other {billion}}”.",
});
