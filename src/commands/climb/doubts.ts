import { ACTIONS, type ParserScope, type Verb } from "../../games/climb/orders.js";
import { among } from "../../kit/among.js";
import type { Clause } from "./clauses.js";
import { isQuestion, isRequest } from "./grammar.js";
import { agree, ordersIn, type Part } from "./parts.js";

export const changesGame = among<Verb>([...ACTIONS, "undo", "again", "quit"]);
export const isHighStakes = among<Verb>(["cut", "graft", "bend", "quit"]);

const CHAT_WORD =
  /^((well|nah|wait|sorry|fine|cool|i think|i guess) )?(right|back|classic|again|\d+|one|two)( there| again| for)?$/;
const PLAIN_COMMAND = /^((ok )?now |next |first )?\w+( please| pls| plz| again| first)?$/;
const HEDGE =
  /\b(maybe|perhaps|(i|we) just|(just|still|also|\w+ly) (left|down)$|^(that|this|your) (hint|clue))/;

const isChatty = ({ kind, typed, links }: Part): boolean =>
  typed.length > 0
    ? kind === "remark" || kind === "pleasantry"
    : links.includes("then") || links.includes("so");

/** "Right", "back" and numbers also occur in chat: "oh right", "back now", "nice, 100". */
export const mayBeChat = ({ words, typed }: Clause, parts: readonly Part[]): boolean =>
  CHAT_WORD.test(words.map(({ text }) => text).join(" ")) &&
  (parts.some(isChatty) || !PLAIN_COMMAND.test(typed.join(" ")));

/** Whether a part that was parsed still leaves the player's intent unclear. */
export function isAmbiguous(part: Part, at: number, parts: readonly Part[]): boolean {
  const last = ordersIn(parts.slice(0, at)).at(-1);
  const { kind, links, typed, words, orders } = part;
  const next = parts[at + 1];
  // In "shears, then left", the player probably wants to do more than examine the shears.
  if (kind === "mention") return last !== undefined || /then|next/.test(`${next?.links} ${next?.typed}`);
  if (kind === "remark") return last !== undefined && (links.includes("but") || isHighStakes(last.verb));
  if (kind !== "command") return kind === "hesitation" && last !== undefined;
  const isConfirmed = parts.some(
    (other) => other.kind === "command" && !other.tentative && agree(other.orders[0], orders[0]),
  );
  // "To the right, to the right" may be one step or two.
  const echoes =
    last?.verb === "go" &&
    agree(last, orders[0]) &&
    words.length > 1 &&
    !/and|then|go/.test(`${links} ${typed[0]}`);
  const dangles = links.includes("than") || (!last && links.includes("before"));
  return (part.tentative && !isConfirmed) || echoes || dangles || mayBeChat(part, parts);
}

/**
 * A question is not a command, unless it is a polite request. The mark after "where is the bud?" does not affect
 * the rest.
 */
export function soundsLikeQuestion(clauses: readonly Clause[], parts: readonly Part[]): boolean {
  const request = clauses.find(({ words }) => isRequest(words))?.typed.join(" ");
  const isQuery = (part?: Part): boolean =>
    part?.kind === "command" && !part.orders.some(({ verb }) => changesGame(verb));
  if (!request)
    return parts.some(
      ({ links, words }, at) => isQuestion(words) || (links.includes("?") && !isQuery(parts[at - 1])),
    );
  // "Can I undo a cut?" asks about the rules, and "can I cut it?" might too.
  const isWeighty = ordersIn(parts).some(({ verb }) => isHighStakes(verb));
  return (
    /^can \w+ (undo|bend|cut) an? /.test(request) || (isWeighty && !/\b(you|u|please|pls)\b/.test(request))
  );
}

export const hasHedge = ({ typed }: Clause): boolean => HEDGE.test(typed.join(" "));

/** At a supple fork, the "right" of "right, bend it left" is probably not a climb. */
export function startsWithInterjection([first, second]: readonly Part[], { things }: ParserScope): boolean {
  const verb =
    second?.links.includes("then") || second?.orders[0]?.count ? undefined : second?.orders[0]?.verb;
  return first?.typed.join() === "right" && isHighStakes(verb) && Object.values(things).flat().includes(verb);
}
