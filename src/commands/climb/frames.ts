import type { Order } from "../../games/climb/orders.js";
import {
  type Complement,
  chief,
  complementOf,
  isDefinite,
  isPortable,
  isSide,
  isUpOrDown,
  type Mention,
  order,
  type Piece,
} from "./complement.js";
import type { Sense } from "./verbs.js";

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
  const root = goals.find(({ noun, word }) => noun === "root" || word === "ground");
  if (goals.some(({ word, after }) => word === "trunk" && after === "toward")) return steps(["down"]);
  if (root)
    return root.after === "toward" || count !== undefined ? steps(["down"]) : [{ verb: "go", noun: "root" }];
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
  if (thing?.noun === "vine") return [order("swing", [thing])];
  if (other?.noun === "fireflies") return [order("take", [other])];
  if (
    (other?.after === "to" && isPortable(thing?.noun)) ||
    (other?.after === "with" && thing?.noun === "limb")
  )
    return [order("use", [thing, other])];
  const onward = mentions.find(
    ({ noun, after }) => isSide(noun) && (after === "to" || mentions.some((each) => each.noun === "up")),
  );
  if (onward && mentions.some(({ noun }) => noun === "branch"))
    return [order("take", [thing]), order("go", [onward])];
  return [order("take", [thing, thing?.noun === "all" ? exception : undefined])];
}

function putting({ mentions, prepositions }: Complement, stowed = false): Order[] {
  const exception = mentions.find(({ after }) => after === "except");
  const [thing, target] = chief(mentions.filter(({ after }) => after !== "except"));
  if (thing?.noun === "brambles") return [order("cut", [thing])];
  if (target && target.after !== "by") return [order("use", [thing, target])];
  if (stowed) return [{ verb: "refrain" }];
  const grounded = mentions.some(({ noun }) => noun === "here" || noun === "down");
  if (!grounded && (prepositions.includes("in") || mentions.some(({ noun }) => noun === "tree")))
    return [order("use", [thing])];
  return [order("drop", [thing, thing?.noun === "all" ? exception : undefined])];
}

function looking(sense: Sense, { mentions, count }: Complement): Order[] {
  const [thing, other] = chief(mentions);
  if (thing?.noun === "all" && thing.word !== "all" && thing.word !== "everything") {
    const scenery = mentions.filter(({ noun }) => noun === "scenery");
    return [order(scenery.length > 0 ? "examine" : "look", scenery.slice(-1))];
  }
  if (mentions.some(({ word }) => word === "riddle" || word === "question")) return [order("talk", [thing])];
  if (count !== undefined && sense === "examine" && !isDefinite(thing?.noun))
    return [{ verb: "answer", count }];
  if (thing?.noun === "tree" && sense === "show") return [{ verb: "map" }];
  const hollow = [thing, other].find((mention) => mention?.noun === "hollow");
  if (hollow && (hollow.after === "in" || other)) return [order("search", [hollow])];
  const seen =
    thing ??
    mentions.find(
      ({ noun }) => isUpOrDown(noun) || (noun === "me" && sense !== "show" && mentions.length === 1),
    );
  return [seen ? order("examine", [seen]) : order("look")];
}

/** A tool and its target say what is meant, whatever the verb: "slide the cutting into the notch". */
function pairIn({ mentions }: Complement): Order[] | undefined {
  const things = mentions.filter(
    ({ noun, after }) => isDefinite(noun) && !["from", "for", "by", "except"].includes(after ?? ""),
  );
  const tools = things.filter(({ noun }) => isPortable(noun));
  return things.length === 2 && tools.length === 1 ? [order("use", things)] : undefined;
}

function cutting({ mentions }: Complement): Order[] {
  const objects = mentions.filter(({ noun }) => noun !== "shears");
  const side = objects.find(({ noun }) => isSide(noun));
  const [thing] = chief(objects.filter(({ noun }) => noun !== "all"));
  return [order("cut", [thing, side === thing ? undefined : side])];
}

const isTimed = (pieces: readonly Piece[]): boolean =>
  pieces.some((piece) => piece.kind === "count" && piece.of === "seconds");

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
    if (service === "inventory" && sense === "drop") return [{ verb: sense, noun: "all" }];
    // To look at a clue is not to ask for a hint, which is counted.
    if (service === "hint" && (sense === "look" || sense === "examine")) return [{ verb: "look" }];
    if (["look", "examine", "show", "want", "take", "use", "talk", "give", "search"].includes(sense))
      return [{ verb: service }];
    if (definite.length === 0 && sense !== "go") return service === "hint" ? [{ verb: service }] : undefined;
  }
  if (service === "inventory" && sense === "put") return taking(complement);
  if (service === "inventory" && sense === "cut") return putting(complement);

  if (isTimed(pieces) && definite.length === 0 && !isHeading(complement))
    return [{ verb: "meditate", count }];

  switch (sense) {
    case "go":
      return pairIn(complement) ?? going(complement);
    case "retreat":
      return going({ ...complement, mentions: [...mentions, { noun: "back", word: "back" }] });
    case "make":
      if (isHeading(complement)) return going(complement);
      return definite.some(({ word }) => word === "lantern" || word === "light")
        ? [{ verb: "use", noun: "fireflies" }]
        : undefined;
    case "want":
      return isPortable(things[0]?.noun) || isHeading(complement) ? taking(complement) : undefined;
    case "jump":
    case "swing":
      if (definite.some(({ noun }) => noun === "shears")) return [order("use", definite)];
      return isHeading(complement)
        ? going(complement)
        : [definite[0]?.noun === "vine" && sense === "jump" ? order("swing", definite) : { verb: sense }];
    case "take":
      return taking(complement);
    case "drop":
    case "put":
      return isHeading(complement) && mentions.every(({ noun }) => noun !== "scenery")
        ? going(complement)
        : putting(complement, sense === "put" && complement.prepositions.includes("away"));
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
      if (isHeading(complement)) return going(complement);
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
      if (sense === "give" && things.some(({ noun }) => noun === "pool")) return [order("soak", things)];
      if (sense === "give" && things.some(({ noun }) => ["fireflies", "notch", "hollow"].includes(noun)))
        return [order("use", things)];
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
    case "touch":
    case "hurt":
    case "shout":
    case "greet":
      return pairIn(complement) ?? (isHeading(complement) ? going(complement) : [{ verb: sense }]);
    case "again":
      return definite.some(({ noun }) => noun === "owl") ? [order("talk", definite)] : [{ verb: sense }];
    case "wait":
      return [count === undefined ? { verb: sense } : { verb: "meditate", count }];
    case "answer":
      if (count === undefined && isHeading(complement)) return going(complement);
      return count === undefined && definite.every(({ noun }) => noun !== "owl") && pieces.length > 0
        ? undefined
        : [{ verb: sense, ...(count !== undefined && { count }) }];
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
  if (isTimed(pieces)) return ordersFor("meditate", pieces);
  if (lead === undefined)
    return pieces.some((piece) => piece.kind === "count" && !piece.of)
      ? [{ verb: "answer", count }]
      : undefined;
  if (lead.word === "start") return undefined;
  const pair = pairIn(complement);
  if (pair) return pair;
  if (lead.word === "bear" && isSide(mentions[1]?.noun)) return going(complement);
  // A word of the scenery may well be a verb that the game does not know.
  if (lead.noun === "scenery" && mentions.some(({ noun }) => noun !== "scenery")) return undefined;
  if (isSide(lead.noun) || isUpOrDown(lead.noun) || isHeading(complement) || lead.after === "to")
    return going(complement);
  if (count !== undefined && lead.noun === "owl") return [{ verb: "answer", count }];
  if (lead.after === "with") return [];
  return mentions.some(({ noun }) => noun === "scenery") && mentions.length > 2
    ? undefined
    : looking("examine", complement);
}
