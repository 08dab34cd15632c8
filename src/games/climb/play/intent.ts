import { code, listed, type Text, text } from "../../../kit/text.js";
import { isIdleVerb, type Noun, type Question, type Verb } from "../orders.js";
import { IDLE_REPLIES } from "../prose/events.js";
import { and, prose } from "../prose/phrasing.js";
import type { Deed } from "../puzzle/deeds.js";
import type { Climb } from "../walks.js";

export type Move = Deed | Climb;

/** What an order means in a scene: moves to make, a reply, a question or a failure. */
export type Intent =
  | { readonly kind: "moves"; readonly moves: readonly Move[]; readonly about?: Noun }
  | { readonly kind: "reply"; readonly say: Text; readonly about?: Noun }
  | { readonly kind: "question"; readonly say: Text; readonly question: Question }
  | { readonly kind: "failure"; readonly say: Text };

export const makeMoves = (moves: readonly Move[], about?: Noun): Intent => ({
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

/** An idle verb gets a fixed reply. Any other order makes no move here, and `runOrders` applies its effect. */
export const defaultIntent = (verb: Verb): Intent =>
  isIdleVerb(verb) ? reply(IDLE_REPLIES[verb]) : makeMoves([]);

export function askWhich(words: string, before: string, choices: readonly string[]): Intent {
  const say = text`${words}: ${listed(
    choices.map((choice) => code(`/climb ${choice}`)),
    "or",
  )}?`;
  return { kind: "question", say, question: { before, choices: [...choices] } };
}
