import { among } from "../../kit/among.js";
import { code, listed, type Text, text } from "../../kit/text.js";
import { MOST_ORDERS, type Noun, type Question, type Verb, WHIMS } from "./orders.js";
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

/** Repeats a climb as far as it goes, up to `count` times. It gives nothing if the first is barred. */
export function climbing<At, Move>(
  move: Move,
  count: number,
  from: At,
  next: (at: At) => At | undefined,
): Intent<Move> | undefined {
  if (count < 1 || count > MOST_ORDERS)
    return failure(`You can climb from 1 to ${MOST_ORDERS} steps at a time.`);
  const moves: Move[] = [];
  for (let at = next(from); at && moves.length < count; at = next(at)) moves.push(move);
  return moves.length > 0 ? doing(moves) : undefined;
}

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
