import { say } from "../en/reading.js";
import { translate } from "../translation.js";

export const reading = translate(say, {
  notUnderstood: "Não entendi {typed} aqui.",
  didYouMean: "Você quis dizer {keyword}?",
  whatFits: "Eu esperava {choices}.",
  nothingFits: "Tente de novo sem isso.",
  missing: "Está faltando alguma coisa.",
  missingOneOf: "Está faltando alguma coisa. Acrescente {choices}.",
  aNumber: "um número",
  aPlayer: "o @nome de alguém",
  notWhole: "{typed} não é um número inteiro que eu consiga ler.",
  tooManyDigits: "{typed} tem dígitos demais.",
  pastLimit: "{typed} passa do limite: fique entre {low, number} e {high, number}.",
  ambiguousCommas:
    "{typed} pode ser um número só ou vários. Tire as vírgulas ou ponha um espaço depois de cada uma.",
  tooLargeForScale:
    "{typed} não pode vir depois de “{scale, select, hundred {hundred} thousand {thousand} million {million} other {billion}}”.",
});
