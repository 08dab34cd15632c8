import type { Noun, Order } from "../../games/climb/orders.js";
import { among, ITEMS, THINGS } from "../../games/climb/world.js";
import type { PREPOSITIONS } from "./chatter.js";
import type { SERVICES, Sense } from "./verbs.js";

export type Preposition = keyof typeof PREPOSITIONS;

/** What follows a verb. */
export type Piece =
  | { readonly kind: "noun"; readonly noun: Noun | "back"; readonly word: string }
  | { readonly kind: "preposition"; readonly preposition: Preposition }
  | { readonly kind: "service"; readonly service: keyof typeof SERVICES }
  | { readonly kind: "count"; readonly count: number }
  | { readonly kind: "adjective"; readonly word: string };

/** A noun, with the preposition that governs it. */
interface Mention {
  readonly noun: Noun | "back";
  readonly word: string;
  readonly after?: Preposition;
}

interface Complement {
  readonly mentions: readonly Mention[];
  readonly prepositions: readonly Preposition[];
  readonly count?: number;
}

const isSide = among(["left", "right"]);
const isUpOrDown = among(["up", "down", "back"]);
const isPortable = among([...ITEMS, "cutting", "wilted", "it", "all", "light"]);
const isDefinite = among([
  ...THINGS,
  "notch",
  "vine",
  "cutting",
  "wilted",
  "creature",
  "bird",
  "light",
  "it",
]);

function complementOf(pieces: readonly Piece[]): Complement {
  const mentions: Mention[] = [];
  let after: Preposition | undefined;
  pieces.forEach((piece, at) => {
    const beside = [pieces[at - 1], pieces[at + 1]];
    if (piece.kind === "preposition") after = piece.preposition === "by" && after ? after : piece.preposition;
    // An adjective with no noun is itself the thing meant: "examine the gold".
    if (piece.kind === "adjective" && pieces.every(({ kind }) => kind !== "noun"))
      mentions.push({ noun: "scenery", word: piece.word, after });
    if (piece.kind !== "noun") return;
    // "The left limb" is no more than a branch.
    const noun =
      piece.noun === "limb" && beside.some((each) => each?.kind === "noun" && isSide(each.noun))
        ? "branch"
        : piece.noun;
    mentions.push({ noun, word: piece.word, after });
  });
  return {
    mentions,
    prepositions: pieces.flatMap((piece) => (piece.kind === "preposition" ? piece.preposition : [])),
    count: pieces.flatMap((piece) => (piece.kind === "count" ? piece.count : [])).at(-1),
  };
}

/** The mentions that say most: things if there are any, else sides, else whatever is left. */
function chief(mentions: readonly Mention[]): Mention[] {
  const ranks: ((noun: Mention["noun"]) => boolean)[] = [
    isDefinite,
    isSide,
    (noun) => noun === "all",
    (noun) => noun === "scenery",
    (noun) => !isUpOrDown(noun) && noun !== "me" && noun !== "here",
  ];
  const best =
    ranks.map((fits) => mentions.filter(({ noun }) => fits(noun))).find(({ length }) => length > 0) ?? [];
  // Of "the old grey planks", the last word is the noun.
  return best[0]?.noun === "scenery" ? best.filter(({ after }) => after === best[0]?.after).slice(-1) : best;
}

function order(verb: Order["verb"], [first, second]: readonly (Mention | undefined)[] = []): Order {
  const nounOf = (mention: Mention): Noun => (mention.noun === "back" ? "down" : mention.noun);
  return {
    verb,
    ...(first && { noun: nounOf(first), word: first.word }),
    ...(second && { other: nounOf(second) }),
  };
}

function going({ mentions, count }: Complement): Order[] {
  const goals = mentions.filter(({ after }) => after !== "from");
  const has = (noun: Mention["noun"]): boolean => goals.some((each) => each.noun === noun);
  const steps = (ways: readonly Mention["noun"][]): Order[] =>
    ways.map((way, at) => ({
      verb: "go",
      noun: way === "back" ? "down" : way,
      ...(count !== undefined && at === ways.length - 1 && { count }),
    }));
  const sides = goals.filter(({ noun }) => isSide(noun));
  // "Down the left branch" is one step, and "down left" is two.
  const turns = goals.filter(
    ({ noun }) => isSide(noun) || (noun === "down" && !(sides.length > 0 && has("branch"))),
  );
  if (sides.length > 0) return steps(turns.map(({ noun }) => noun));
  const root = goals.find(({ noun }) => noun === "root");
  if (root) return root.after === "toward" ? steps(["down"]) : [order("go", [root])];
  const [goal] = chief(goals);
  if (goal && isDefinite(goal.noun) && goal.noun !== "it" && !(goal.after === "toward" && has("down"))) {
    return [order(goal.noun === "hollow" && goal.after === "in" ? "search" : "go", [goal])];
  }
  if (turns.length > 0) return steps(turns.map(({ noun }) => noun));
  if (has("up")) return steps(["up"]);
  if (has("back") && !(goal?.noun === "scenery" && goal.after === "to")) return steps(["down"]);
  return [order("go", [goal?.noun === "it" ? undefined : goal])];
}

const isHeading = ({ mentions }: Complement): boolean =>
  !mentions.some(({ noun }) => isDefinite(noun) || noun === "all") &&
  mentions.some(({ noun }) => isSide(noun) || ["down", "back", "root"].includes(noun));

function taking(complement: Complement): Order[] {
  const { mentions } = complement;
  if (isHeading(complement)) return going(complement);
  const exception = mentions.find(({ after }) => after === "except");
  const [thing, other] = chief(mentions.filter(({ after }) => after !== "except"));
  if (other?.after === "to") return [order("use", [thing, other])];
  return [order("take", [thing, thing?.noun === "all" ? exception : undefined])];
}

function putting({ mentions, prepositions }: Complement): Order[] {
  const exception = mentions.find(({ after }) => after === "except");
  const [thing, target] = chief(mentions.filter(({ after }) => after !== "except"));
  if (target && target.after !== "by") return [order("use", [thing, target])];
  const grounded = mentions.some(({ noun }) => noun === "here" || noun === "down");
  if (!grounded && (prepositions.includes("in") || mentions.some(({ noun }) => noun === "tree")))
    return [order("use", [thing])];
  return [order("drop", [thing, thing?.noun === "all" ? exception : undefined])];
}

function looking(sense: Sense, { mentions }: Complement): Order[] {
  const [thing, other] = chief(mentions);
  const hollow = [thing, other].find((mention) => mention?.noun === "hollow");
  if (hollow && (hollow.after === "in" || other)) return [order("search", [hollow])];
  const seen =
    thing ??
    mentions.find(
      ({ noun }) => isUpOrDown(noun) || (noun === "me" && sense !== "show" && mentions.length === 1),
    );
  return [seen ? order("examine", [seen]) : order("look")];
}

function cutting({ mentions }: Complement): Order[] {
  const objects = mentions.filter(({ noun }) => noun !== "shears");
  const side = objects.find(({ noun }) => isSide(noun));
  const [thing] = chief(objects);
  return [order("cut", [thing, side === thing ? undefined : side])];
}

/** What a verb and its complement ask for, or nothing if they make no sense together. */
export function ordersFor(sense: Sense, pieces: readonly Piece[]): Order[] | undefined {
  const complement = complementOf(pieces);
  const { mentions, count } = complement;
  const things = chief(
    mentions.filter(({ after }) => after !== "for" || sense === "look" || sense === "search"),
  );
  const definite = things.filter(({ noun }) => isDefinite(noun));
  const [service] = pieces.flatMap((piece) => (piece.kind === "service" ? piece.service : []));
  if (service && !definite.some(({ noun }) => noun !== "it")) {
    if (["look", "examine", "show", "take", "use", "talk", "give", "search"].includes(sense))
      return [{ verb: service }];
    if (definite.length === 0 && sense !== "go") return undefined;
  }
  if (service === "inventory" && sense === "put") return taking(complement);

  switch (sense) {
    case "go":
      return going(complement);
    case "jump":
    case "swing":
      if (definite.some(({ noun }) => noun === "shears")) return [order("use", definite)];
      return isHeading(complement)
        ? going(complement)
        : [{ verb: definite[0]?.noun === "vine" ? "swing" : sense }];
    case "take":
      return taking(complement);
    case "drop":
    case "put":
      return isHeading(complement) && mentions.every(({ noun }) => noun !== "scenery")
        ? going(complement)
        : putting(complement);
    case "leave":
      return definite.some(({ noun }) => isPortable(noun) && noun !== "it")
        ? putting(complement)
        : pieces.length > 0
          ? [{ verb: "refrain" }]
          : undefined;
    case "show":
      return definite.length > 1 ? [order("give", definite)] : looking(sense, complement);
    case "look":
    case "examine":
      return looking(sense, complement);
    case "search":
      return [order("search", [definite.find(({ noun }) => noun === "hollow") ?? things[0]])];
    case "use":
      return isHeading(complement)
        ? going(complement)
        : count !== undefined && things.length === 0
          ? [{ verb: "answer", count }]
          : [order("use", things)];
    case "buy":
      return [
        order(
          "give",
          mentions.filter(({ after }) => after === "with" || after === "from"),
        ),
      ];
    case "give":
    case "talk":
      if (count !== undefined && !definite.some(({ noun }) => isPortable(noun) && noun !== "it"))
        return [{ verb: "answer", count }];
      return [
        order(
          sense,
          sense === "give"
            ? things
            : definite.length > 0
              ? definite.slice(0, 1)
              : things.filter(({ after }) => after === "to"),
        ),
      ];
    case "cut":
      return cutting(complement);
    case "graft":
    case "soak":
      return [order(sense, definite.length > 0 ? definite : things.filter(({ noun }) => noun === "scenery"))];
    case "shove":
      return definite.length > 1 && isPortable(definite[0]?.noun)
        ? [order("use", definite)]
        : [{ verb: sense }];
    case "wait":
      return [count === undefined ? { verb: sense } : { verb: "meditate", count }];
    case "answer":
    case "meditate":
    case "undo":
      return [{ verb: sense, ...(count !== undefined && { count }) }];
    default:
      return [{ verb: sense }];
  }
}

/** With no verb: a way is climbed, a number is an answer, and a thing is examined. */
export function ordersWithoutVerb(pieces: readonly Piece[]): Order[] | undefined {
  const complement = complementOf(pieces);
  const { mentions, count } = complement;
  const [lead] = mentions;
  if (pieces.some(({ kind }) => kind === "service")) return ordersFor("show", pieces);
  if (lead === undefined) return count === undefined ? undefined : [{ verb: "answer", count }];
  // A word of the scenery may well be a verb that the game does not know.
  if (lead.noun === "scenery" && mentions.some(({ noun }) => noun !== "scenery")) return undefined;
  if (isSide(lead.noun) || isUpOrDown(lead.noun) || isHeading(complement) || lead.after === "to")
    return going(complement);
  if (count !== undefined && lead.noun === "owl") return [{ verb: "answer", count }];
  const things = chief(mentions);
  if (things.length > 1 && isPortable(things[0]?.noun) && things[1]?.after) return [order("use", things)];
  return mentions.some(({ noun }) => noun === "scenery") && mentions.length > 2
    ? undefined
    : looking("examine", complement);
}
