import { say } from "../en/reading.js";
import { translate } from "../translation.js";

export const reading = translate(say, {
  notUnderstood: "Не понимаю, что здесь значит {typed}.",
  didYouMean: "Может быть, {keyword}?",
  whatFits: "Здесь подойдёт {choices}.",
  nothingFits: "Попробуй без этого.",
  missing: "Чего-то не хватает.",
  missingOneOf: "Чего-то не хватает. Подойдёт {choices}.",
  aNumber: "число",
  aPlayer: "@имя игрока",
  notWhole: "{typed} не похоже на целое число.",
  tooManyDigits: "В {typed} слишком много цифр.",
  pastLimit: "{typed} выходит за пределы: можно от {low, number} до {high, number}.",
  ambiguousCommas:
    "{typed} может быть и одним числом, и несколькими. Убери запятые или поставь после каждой пробел.",
  tooLargeForScale:
    "{typed} не может идти после «{scale, select, hundred {hundred} thousand {thousand} million {million} other {billion}}».",
});
