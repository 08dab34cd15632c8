import { among } from "../../kit/among.js";
import { code, listed, type Text, text } from "../../kit/text.js";
import { type Noun, type Question, type Verb, WHIMS } from "./orders.js";
import { WHIMSIES } from "./prose/events.js";
import { and, prose } from "./prose/phrasing.js";

/** What an order comes to in a scene. */
export type Intent<Move = never> =
  | { readonly kind: "moves"; readonly moves: readonly Move[]; readonly say?: Text; readonly about?: Noun }
  | { readonly kind: "reply"; readonly say: Text; readonly about?: Noun }
  | { readonly kind: "question"; readonly say: Text; readonly question: Question }
  | { readonly kind: "failure"; readonly say: Text };

export const doing = <Move>(moves: readonly Move[], about?: Noun): Intent<Move> => ({
  kind: "moves",
  moves,
  about,
});
export const reply = (words: string, about?: Noun): Intent => ({ kind: "reply", say: prose(words), about });
export const failure = (words: string): Intent => ({ kind: "failure", say: prose(words) });

export const listPack = (items: readonly string[]): Intent =>
  reply(
    items.length > 0
      ? `You are carrying ${and(items)}.`
      : "Your hands are empty, which is best for climbing.",
  );

const isWhim = among(WHIMS);

/** An order that asks nothing of the tree: a whim gets its quip, and the rest is the turn's own business. */
export const inAnyTree = (verb: Verb): Intent => (isWhim(verb) ? reply(WHIMSIES[verb]) : doing([]));

export function asking(words: string, before: string, choices: readonly string[]): Intent {
  const say = text`${words}: ${listed(
    choices.map((choice) => code(`/climb ${choice}`)),
    "or",
  )}?`;
  return { kind: "question", say, question: { before, choices: [...choices], after: "" } };
}
