import { ACTIONS, type Scope, type Verb } from "../../games/climb/orders.js";
import { among } from "../../kit/among.js";
import type { Clause } from "./clauses.js";
import { isQuestion, isRequest } from "./grammar.js";
import { agree, ordersIn, type Part } from "./parts.js";

export const costs = among<Verb>([...ACTIONS, "undo", "again", "quit"]);
export const isGrave = among<Verb>(["cut", "graft", "bend", "quit"]);

const CHAT_WORD =
  /^((well|nah|wait|sorry|fine|cool|i think|i guess) )?(right|back|classic|again|\d+|one|two)( there| again| for)?$/;
const PLAINLY = /^((ok )?now |next |first )?\w+( please| pls| plz| again| first)?$/;
const WAVERING =
  /\b(maybe|perhaps|(i|we) just|(just|still|also|\w+ly) (left|down)$|^(that|this|your) (hint|clue))/;

const isChatty = ({ kind, typed, links }: Part): boolean =>
  typed.length > 0
    ? kind === "remark" || kind === "pleasantry"
    : links.includes("then") || links.includes("so");

/** "Right", "back" and a number are also just things that people say: "oh right", "back now", "nice, 100". */
export const mayBeChat = ({ words, typed }: Clause, parts: readonly Part[]): boolean =>
  CHAT_WORD.test(words.map(({ text }) => text).join(" ")) &&
  (parts.some(isChatty) || !PLAINLY.test(typed.join(" ")));

/** Whether a part, though understood, leaves it open what is wanted. */
export function unsettles(part: Part, at: number, parts: readonly Part[]): boolean {
  const last = ordersIn(parts.slice(0, at)).at(-1);
  const { kind, links, typed, words, orders } = part;
  const next = parts[at + 1];
  // "Acorn, then left" and "shears please" want more than a look.
  if (kind === "mention")
    return last ? orders[0]?.noun !== "owl" : /then|next/.test(`${next?.links} ${next?.typed}`);
  if (kind === "remark") return last !== undefined && (links.includes("but") || isGrave(last.verb));
  if (kind !== "command") return kind === "hesitation" && last !== undefined;
  const isBorneOut = parts.some(
    (other) => other.kind === "command" && !other.tentative && agree(other.orders[0], orders[0]),
  );
  // "To the right, to the right" may be one step or two.
  const echoes =
    last?.verb === "go" &&
    agree(last, orders[0]) &&
    words.length > 1 &&
    !/and|then|go/.test(`${links} ${typed[0]}`);
  const dangles = links.includes("than") || (!last && links.includes("before"));
  return (part.tentative && !isBorneOut) || echoes || dangles || mayBeChat(part, parts);
}

/** A question is no order, unless it is a polite request. The mark after "where is the bud?" casts no doubt on the rest. */
export function wavers(clauses: readonly Clause[], parts: readonly Part[], { sites }: Scope): boolean {
  const request = clauses.find(({ words }) => isRequest(words))?.typed.join(" ");
  const isQuery = (part?: Part): boolean =>
    part?.kind === "command" && !part.orders.some(({ verb }) => costs(verb));
  if (!request)
    return parts.some(
      ({ links, words }, at) => isQuestion(words) || (links.includes("?") && !isQuery(parts[at - 1])),
    );
  // "Can I undo a cut?" asks about the rules, and where every deed counts so may "can I cut it?"
  const isWeighty = sites !== undefined && ordersIn(parts).some(({ verb }) => isGrave(verb));
  return (
    /^can \w+ (undo|bend|cut) an? /.test(request) || (isWeighty && !/\b(you|u|please|pls)\b/.test(request))
  );
}

export const hedges = ({ typed }: Clause): boolean => WAVERING.test(typed.join(" "));

/** "Right, bend it left" at a supple fork most likely does not begin with a climb. */
export function clearsThroat([first, second]: readonly Part[], { things, sites }: Scope): boolean {
  const verb =
    second?.links.includes("then") || second?.orders[0]?.count ? undefined : second?.orders[0]?.verb;
  return (
    !!sites && first?.typed.join() === "right" && isGrave(verb) && Object.values(things).flat().includes(verb)
  );
}
