import { alt, empty, many, optional, pure } from "../parser/parser.js";
import { type Grammar, match, shaped, type Word } from "../parser/words.js";

/** Anything that looks like a date is accepted, so that a date in the wrong form can be refused by name. */
const writtenDate: Grammar<string> = many(shaped(/^[\d/][\d./-]*$/)).bind((parts) => {
  const typed = parts.flat().join("");
  return /\d[./-]\d/.test(typed) ? pure(typed) : empty();
});

/**
 * Parses `daily yesterday` or `daily 2027-02-03`, and returns the last part. The first word of the game's `dailyLine`
 * may come before it, as in `puzzle daily yesterday`. Only `yesterday` is suggested, as the game suggests the rest.
 */
export const pastDaily = (dailyLine: string): Grammar<string> =>
  optional(match("start", ...dailyLine.split(" ").slice(0, -1)).hidden())
    .andThen(match("daily").hidden())
    .andThen(alt<Word, string>(match("yesterday"), match("tomorrow").hidden(), writtenDate));
