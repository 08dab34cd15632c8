import type { Order } from "../../games/climb/orders.js";
import { among } from "../../kit/among.js";
import {
  type Complement,
  chief,
  complementOf,
  isDefinite,
  isPortable,
  isSide,
  isSomeone,
  isUpOrDown,
  type Measure,
  type Mention,
  order,
  type Piece,
} from "./complement.js";
import { cutting, going, isHeading, looking, pairIn, putting, taking } from "./senses.js";
import type { Sense } from "./verbs.js";

/** Nothing, where the words make no sense together. */
type Orders = Order[] | undefined;

const fetches = among(["look", "examine", "show", "want", "take", "use", "talk", "give", "search"]);

/** With a way and no thing, each of these means "go": "try the left", "push on right", "swing left". */
const wanders = among([
  "make",
  "want",
  "jump",
  "swing",
  "search",
  "use",
  "answer",
  "shove",
  "touch",
  "hurt",
  "shout",
  "greet",
]);

const counts = (pieces: readonly Piece[], measure: Measure): boolean =>
  pieces.some((piece) => piece.kind === "count" && piece.of === measure);
const isCarried = ({ noun }: Mention): boolean => isPortable(noun) && noun !== "it";
const answering = (count: number | undefined): Order[] => [{ verb: "answer", count }];

/** "Show me the map", and "put it in my bag". */
function serving(sense: Sense, pieces: readonly Piece[], complement: Complement): Orders {
  const [service] = pieces.flatMap((piece) => (piece.kind === "service" ? piece.service : []));
  if (service === "inventory" && sense === "put") return taking(complement);
  if (service === "inventory" && sense === "clear") return putting(complement);
  if (!service || complement.mentions.some(({ noun }) => isDefinite(noun) && noun !== "it")) return undefined;
  if (service === "inventory" && sense === "drop") return [{ verb: "drop", noun: "all" }];
  // To look at a clue is not to ask for a hint, which is counted.
  if (service === "hint" && (sense === "look" || sense === "examine")) return [{ verb: "look" }];
  return fetches(sense) || (service === "hint" && sense !== "go") ? [{ verb: service }] : undefined;
}

function giving(things: readonly Mention[]): Order[] {
  const to = (...nouns: Mention["noun"][]): boolean => things.some(({ noun }) => nouns.includes(noun));
  if (to("pool")) return [order("soak", things)];
  return [order(to("fireflies", "notch", "hollow") ? "use" : "give", things)];
}

function framing(sense: Sense, complement: Complement): Orders {
  const { mentions, prepositions, count } = complement;
  const things = chief(mentions.filter(({ after }) => after !== "for" || sense === "search"));
  const definite = things.filter(({ noun }) => isDefinite(noun));
  const names = (noun: Mention["noun"]): boolean => definite.some((each) => each.noun === noun);
  const isAnswer = count !== undefined && !definite.some(isCarried);

  switch (sense) {
    case "go":
      if (count !== undefined && mentions.every(({ noun }) => ["notch", "fork", "limb"].includes(noun)))
        return [{ verb: "go", count }];
      return pairIn(complement) ?? going(complement);
    case "retreat":
      return going({ ...complement, mentions: [...mentions, { noun: "back", word: "back" }] });
    case "jump":
      return [names("vine") ? order("swing", definite) : { verb: sense }];
    case "swing":
      return [names("shears") ? order("use", definite) : { verb: sense }];
    case "make":
      return names("lantern") || names("light") ? [{ verb: "use", noun: "fireflies" }] : undefined;
    case "want":
      return isPortable(things[0]?.noun) ? taking(complement) : undefined;
    case "take":
      return taking(complement);
    case "drop":
      return things.length === 0 && mentions.some(({ noun }) => noun === "me")
        ? undefined
        : putting(complement);
    case "put":
      return prepositions.includes("away") ? [{ verb: "refrain" }] : putting(complement);
    case "leave":
      if (definite.some(isCarried)) return putting(complement);
      return mentions.length > 0 ? [order("refrain", definite)] : undefined;
    case "show":
      if (things[0]?.noun === "tree") return [{ verb: "map" }];
      if (definite.length > 1) return giving(definite);
      return looking({ ...complement, mentions: mentions.filter(({ noun }) => noun !== "me") });
    case "look":
      return looking(complement);
    case "examine":
      return isAnswer && definite.length === 0 ? answering(count) : looking(complement);
    case "search":
      return [order(sense, [definite.find(({ noun }) => noun === "hollow") ?? things[0]])];
    case "use":
      return isAnswer && things.length === 0 ? answering(count) : [order(sense, things)];
    case "buy":
      return giving(mentions.filter(({ after }) => after === "with" || after === "from"));
    case "give":
      return isAnswer ? answering(count) : giving(things);
    case "talk":
      return isAnswer
        ? answering(count)
        : [order(sense, [definite[0] ?? things.find(({ after }) => after === "to")])];
    case "answer":
      return count !== undefined || names("owl") || mentions.length === 0 ? answering(count) : undefined;
    case "clear":
      return mentions.some(({ noun }) => noun !== "shears") ? cutting(complement) : undefined;
    case "cut":
      return cutting(complement);
    case "graft":
    case "soak":
      return [order(sense, definite.length > 0 ? definite : things.filter(({ noun }) => noun === "scenery"))];
    case "bend":
      return [
        {
          verb: sense,
          noun: mentions.map(({ noun }) => noun).find((noun) => noun === "left" || noun === "right"),
        },
      ];
    case "again":
      return [names("owl") ? order("talk", definite) : { verb: sense }];
    case "shove":
      return definite.some(isCarried) && prepositions.includes("in")
        ? putting(complement)
        : (pairIn(complement) ?? [{ verb: sense }]);
    case "wait":
      if (definite.some(isCarried)) return putting(complement);
      return [count === undefined ? { verb: sense } : { verb: "meditate", count }];
    case "meditate":
    case "undo":
      return [{ verb: sense, count }];
    case "shout":
      return (
        pairIn(complement) ?? (isSomeone(definite[0]?.noun) ? framing("talk", complement) : [{ verb: sense }])
      );
    case "eat":
      return [order(sense, definite)];
    default:
      return pairIn(complement) ?? [{ verb: sense }];
  }
}

/** What a verb and the pieces after it ask for. */
export function ordersFor(sense: Sense, pieces: readonly Piece[]): Orders {
  const complement = complementOf(pieces);
  if (counts(pieces, "parts")) return answering(complement.count);
  const served = serving(sense, pieces, complement);
  if (served) return served;
  const thingless = !complement.mentions.some(({ noun }) => isDefinite(noun));
  if (thingless && sense !== "go" && pieces.some(({ kind }) => kind === "service")) return undefined;
  if (isHeading(complement)) return wanders(sense) ? going(complement) : framing(sense, complement);
  return framing(thingless && counts(pieces, "seconds") ? "meditate" : sense, complement);
}

/** With no verb: a way is climbed, a number is an answer, and a thing is examined. */
export function ordersWithoutVerb(pieces: readonly Piece[]): Orders {
  const complement = complementOf(pieces);
  const { mentions, count } = complement;
  const [lead] = mentions;
  if (pieces.some(({ kind }) => kind === "service")) return ordersFor("show", pieces);
  if (counts(pieces, "seconds")) return ordersFor("meditate", pieces);
  if (counts(pieces, "parts")) return answering(count);
  if (!lead)
    return pieces.some((piece) => piece.kind === "count" && !piece.of) ? answering(count) : undefined;
  if (lead.word === "start") return undefined;

  const pair = pairIn(complement);
  if (pair) return pair;
  // A word of the scenery may well be a verb that the game does not know.
  if (lead.noun === "scenery" && mentions.some(({ noun }) => noun !== "scenery")) return undefined;
  const bearing = lead.word === "bear" && isSide(mentions[1]?.noun);
  if (
    bearing ||
    isSide(lead.noun) ||
    isUpOrDown(lead.noun) ||
    isHeading(complement) ||
    lead.after === "to" ||
    lead.after === "toward"
  )
    return going(complement);
  if (count !== undefined && !isPortable(lead.noun)) return answering(count);
  // "With the shears, cut the limb" leaves the rest to its next clause.
  if (lead.after === "with") return [];
  const saysMore = mentions.length > (mentions.some(({ noun }) => noun === "me") ? 1 : 2);
  return saysMore ? undefined : looking(complement);
}
