import type { ClimbCommand } from "../../games/climb/game.js";
import { type Order, type Question, WAYS } from "../../games/climb/orders.js";
import { prose } from "../../games/climb/prose/phrasing.js";
import { among } from "../../kit/among.js";
import { code, counted, listed, quoted, type Text, text, untranslated } from "../../kit/text.js";
import type { Word } from "../../parser/words.js";
import { nearest } from "../reading.js";
import { plainWords } from "./lexicon.js";
import { type Fix, fixed } from "./repair.js";
import { isKnown } from "./spelling.js";

const MOST_CHOICES = 4;
const CONFIRM = prose("I would rather not guess at this. Say <yes> to go ahead.");

export const plainForm = ({ verb, noun, word, other, count }: Order): string =>
  [
    verb,
    verb === "go" && noun && !among(WAYS)(noun) && "to",
    noun === "scenery" ? word : noun,
    other && `with ${other}`,
    count,
  ]
    .filter((part) => part !== undefined && part !== false)
    .join(" ");

export function confirming(line: string, say = text`Did you mean ${code(line)}? ${CONFIRM}`): ClimbCommand {
  return { kind: "ask", say: untranslated(say), question: { before: line, choices: [""], after: "" } };
}

export const abandoning = (line: string, moves: number): ClimbCommand =>
  confirming(
    line,
    prose(
      `That would throw away this climb, and its ${counted(moves, "move")}. Say <yes> to go ahead with <${line}>.`,
    ),
  );

function wording(typed: string, choices: readonly string[]): Text {
  const [only] = choices;
  const lines = choices.map((choice) => code(`/climb ${choice}`));
  if (choices.length > 1) return text`By ${quoted(typed)}, did you mean ${listed(lines, "or")}?`;
  return only
    ? text`By ${quoted(typed)}, did you mean ${code(only)}? ${CONFIRM}`
    : text`Shall I pass over ${quoted(typed)}? ${CONFIRM}`;
}

/** Asks about the first word on which the readings differ, or about the last fix of a lone reading. */
export function ask(words: readonly Word[], readings: readonly (readonly Fix[])[]): ClimbCommand {
  const [first = []] = readings;
  const meanings = (at: number): string[] => [
    ...new Set(readings.map((fixes) => fixes.find((fix) => fix.at === at)?.meant ?? "")),
  ];
  const { at = 0, typed = "" } = first.find((fix) => meanings(fix.at).length > 1) ?? first.at(-1) ?? {};
  const choices = meanings(at).slice(0, MOST_CHOICES);
  const side = (keep: (from: number) => boolean): string =>
    fixed(words, first)
      .flatMap((word) => (keep(word.from) ? word.text : []))
      .join(" ");
  const question = { before: side((from) => from < at), choices, after: side((from) => from > at) };
  return { kind: "ask", say: untranslated(wording(typed, choices)), question };
}

const isWordOf = (word: string, parts: readonly string[]): boolean => parts.includes(word);

/** An initial, or a slip. */
const isNear = (word: string, parts: readonly string[]): boolean =>
  word.length === 1 ? parts[0]?.[0] === word : !isKnown(word) && nearest(word, parts) !== undefined;

/** The choice that a line picks, if it is an answer at all. */
export function choiceIn(line: string, { choices }: Question): string | undefined {
  const agrees = /^\W*(y|yes|yeah|yep|yup|sure|ok|okay|aye)\b\W*(please)?\W*$/i.test(line);
  if (agrees) return choices.length === 1 ? choices[0] : undefined;
  const said = plainWords(line).flatMap((word) =>
    [".", ",", "one", "branch"].includes(word.text) ? [] : word.text,
  );
  for (const fits of choices.length > 1 ? [isWordOf, isNear] : [isWordOf]) {
    const picked = choices.filter(
      (choice) => said.length > 0 && said.every((word) => fits(word, choice.split(" "))),
    );
    if (picked.length === 1) return picked[0];
  }
  return undefined;
}
