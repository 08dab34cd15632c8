import { MOST_CHOICES } from "../../games/climb/game.js";
import { type Order, type Question, WAYS } from "../../games/climb/orders.js";
import { among } from "../../kit/among.js";
import { code, listed, type Text, untranslated } from "../../kit/text.js";
import { LONGEST_BUTTON_LINE } from "../../kit/view.js";
import { say } from "../../locales/en/climb.js";
import { nearest } from "../reading.js";
import { plainWords } from "./clauses.js";
import type { ClimbCommand } from "./command.js";
import type { Sentence } from "./sentence.js";
import { isEnglish } from "./spelling.js";

const LONGEST_CHOICE = 40;

function plainOrder({ verb, noun, word, other, count }: Order): string {
  const name = noun === "scenery" ? word : noun;
  if (verb === "meditate" && count !== undefined) return `meditate for ${count} seconds`;
  if (verb === "go" && !among(WAYS)(noun) && count !== undefined) return `go to ${count}`;
  if (among(["bend", "graft", "cut", "use"])(verb) && count !== undefined)
    return `${plainOrder({ verb, noun, word, other })} at ${count}`;
  // Without "go", a "right" could be an interjection, and "right 4" could be a bend.
  if (verb === "go" && noun === "right") return `go right ${count ?? ""}`.trim();
  if (verb === "stuck") return "can i still win";
  if (verb === "wonder") return `where is ${name}`;
  if (verb === "give" && !noun && other) return `feed ${other}`;
  const lead =
    verb === "go" && among(WAYS)(noun)
      ? ""
      : (verb === "go" || verb === "talk") && noun
        ? `${verb} to`
        : verb;
  const link = noun === "all" ? "except" : verb === "give" ? "to" : verb === "use" ? "on" : undefined;
  return [lead, name, link && other && `${link} ${other}`, count]
    .filter((part) => part || part === 0)
    .join(" ");
}

/** The simplest line with the sentence's meaning. Commands are dropped from the end until it fits on a button. */
export function plainLine({ start, orders }: Sentence): string {
  const opening = start && [
    "start",
    start.kind,
    start.size,
    start.seed !== undefined && `seed ${start.seed}`,
  ];
  const commands = [...(opening ? [opening.filter(Boolean).join(" ")] : []), ...orders.map(plainOrder)];
  while (commands.join(", ").length > LONGEST_BUTTON_LINE) commands.pop();
  return commands.join(", ");
}

/** Offers one line as a button, which a typed `yes` also presses. */
export function askToConfirm(
  line: string,
  question: Text = say.didYouMean({ line: code(line), yes: code("yes") }),
): Extract<ClimbCommand, { kind: "ask" }> {
  return {
    kind: "ask",
    say: question,
    question: { before: line, choices: [""] },
    buttons: [{ label: untranslated(line), line, style: "primary", yes: true }],
  };
}

/** Offers a button for each line. Typing a word that occurs in only one of the lines also presses its button. */
export function askToChoose(lines: readonly string[]): ClimbCommand {
  const choices = lines.filter(({ length }) => length <= LONGEST_CHOICE).slice(0, MOST_CHOICES);
  if (choices.length < 2) return askToConfirm(lines[0] ?? "look");
  return {
    kind: "ask",
    say: say.whichDidYouMean({
      lines: listed(
        choices.map((line) => code(line)),
        "or",
      ),
    }),
    question: { before: "", choices },
    buttons: choices.map((line) => ({ label: untranslated(line), line })),
  };
}

const isWordOf = (word: string, parts: readonly string[]): boolean => parts.includes(word);

/** Whether the word is the choice's first letter, or a typo for one of its words. */
const isNear = (word: string, parts: readonly string[]): boolean =>
  word.length === 1 ? parts[0]?.[0] === word : !isEnglish(word) && nearest(word, parts) !== undefined;

/** The choice that a line picks, or undefined if the line does not answer the question. */
export function choiceIn(line: string, { choices }: Question): string | undefined {
  const agrees = /^\W*(y|yes|yeah|yep|yup|sure|ok|okay|aye)\b\W*(please)?\W*$/i.test(line);
  if (agrees) return choices.length === 1 ? choices[0] : undefined;
  const said = plainWords(line).filter((word) => !/^([.,]|the|one|branch|please|pls)$/.test(word));
  for (const fits of choices.length > 1 ? [isWordOf, isNear] : [isWordOf]) {
    const picked = choices.filter(
      (choice) => said.length > 0 && said.every((word) => fits(word, choice.split(" "))),
    );
    if (picked.length === 1) return picked[0];
  }
  return undefined;
}
