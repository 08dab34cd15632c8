import { code, listed, type Text, text } from "../../kit/text.js";
import type { Noun, Question } from "./orders.js";
import { prose } from "./prose/phrasing.js";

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

export function asking(words: string, before: string, choices: readonly string[]): Intent {
  const say = text`${words}: ${listed(
    choices.map((choice) => code(`/climb ${choice}`)),
    "or",
  )}?`;
  return { kind: "question", say, question: { before, choices: [...choices], after: "" } };
}
