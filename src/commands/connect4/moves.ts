import { readMoves } from "../../games/connect4/notation.js";
import { code } from "../../kit/text.js";
import { say } from "../../locales/en/connect4-command.js";
import { number } from "../../parser/numbers.js";
import { alt, type Expectation, Parser, type Problem } from "../../parser/parser.js";
import { type Grammar, phrase, shaped, type Word } from "../../parser/words.js";

const LETTERS = "abcdefghi";

export const columnNumber: Grammar<number> = alt(
  number,
  shaped(new RegExp(`^[${LETTERS}]$`)).map(([letter = ""]) => LETTERS.indexOf(letter) + 1),
).label(say.aColumn());

const expected: readonly Expectation[] = [{ kind: "label", label: say.aMoveList() }];
const linkWithoutMoves: Problem = () => say.linkWithoutMoves({ example: code("?pos=4453") });

/**
 * Parses the moves of a game to review, such as `4453`, using as many words as it can. A digit that is not a column,
 * such as 9, is accepted so that the review can say which move is illegal.
 */
export const moves: Grammar<string> = new Parser<Word, string>((words, at) => {
  for (let next = words.length; next > at; next--) {
    const reading = readMoves(phrase(words.slice(at, next)));
    if (reading === undefined)
      return { ok: false, furthest: { at, expected: [], problem: linkWithoutMoves } };
    const value = reading.moves + reading.unread;
    const inOneNotation = reading.unread === "" || reading.names.startsWith("1");
    if (inOneNotation && /^\d+$/.test(value))
      return { ok: true, value, next, furthest: { at: next, expected } };
  }
  return { ok: false, furthest: { at, expected } };
});
