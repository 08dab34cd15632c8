import type { Order } from "../../games/climb/orders.js";
import {
  type Complement,
  chief,
  isDefinite,
  isPortable,
  isSide,
  isSomeone,
  isUpOrDown,
  type Mention,
  order,
} from "./complement.js";

const has = (mentions: readonly Mention[], noun: Mention["noun"]): boolean =>
  mentions.some((each) => each.noun === noun);

/** Whether it names a way to go, and no thing. */
export const isHeading = ({ mentions }: Complement): boolean =>
  !mentions.some(({ noun }) => isDefinite(noun) || noun === "all") &&
  mentions.some(({ noun }) => isSide(noun) || ["down", "back", "root"].includes(noun));

export function going({ mentions, count }: Complement): Order[] {
  const goals = mentions.filter(({ after }) => after !== "from");
  const steps = (ways: readonly Order["noun"][]): Order[] =>
    ways.map((noun, at) => ({ verb: "go", noun, count: at === ways.length - 1 ? count : undefined }));

  // "Down the left branch" is one step, and "down left" is two.
  const sided = goals.some(({ noun }) => isSide(noun));
  const turns = goals.flatMap(({ noun }) =>
    isSide(noun) || (noun === "down" && !(sided && has(goals, "branch"))) ? noun : [],
  );
  if (sided) return steps(turns);

  const root = goals.find(
    ({ noun, word, after }) =>
      noun === "root" || word === "ground" || (word === "trunk" && after === "toward"),
  );
  if (root) return steps([root.after === "toward" || count !== undefined ? "down" : "root"]);

  const [goal] = chief(goals);
  if (goal && isDefinite(goal.noun) && goal.noun !== "it" && !(goal.after === "toward" && turns.length > 0)) {
    return [order(goal.noun === "hollow" && goal.after === "in" ? "search" : "go", [goal])];
  }
  if (turns.length > 0) return steps(turns);
  if (has(goals, "up")) return steps(["up"]);
  if (has(goals, "back") && !(goal?.noun === "scenery" && goal.after === "to")) return steps(["down"]);
  return [order("go", [goal?.noun === "it" ? undefined : goal])];
}

/** The object, what it goes with, and what "all" leaves out. */
function objects({ mentions }: Complement): (Mention | undefined)[] {
  const [thing, other] = chief(mentions.filter(({ after }) => after !== "except"));
  return [thing, other, thing?.noun === "all" ? mentions.find(({ after }) => after === "except") : undefined];
}

export function taking(complement: Complement): Order[] {
  if (isHeading(complement)) return going(complement);
  const { mentions } = complement;
  const [thing, other, exception] = objects(complement);
  if (thing?.noun === "vine") return [order("swing", [thing])];
  const jarred = mentions.some(({ noun, after }) => noun === "jar" && (after === "in" || after === "with"));
  if (jarred || other?.noun === "fireflies") return [{ verb: "take", noun: "fireflies" }];
  // "Take the shears to the limb", and "bring the limb down with the shears".
  const applied =
    other?.after === "with"
      ? thing?.noun === "limb"
      : isPortable(thing?.noun) &&
        (other?.after === "to" || (other?.after === "in" && other.noun !== "hollow"));
  if (applied) return [order("use", [thing, other])];
  const onward = mentions.find(({ noun, after }) => isSide(noun) && (after === "to" || has(mentions, "up")));
  const taken = order("take", [thing, exception]);
  return onward && has(mentions, "branch") ? [taken, order("go", [onward])] : [taken];
}

export function putting(complement: Complement): Order[] {
  const { mentions, prepositions, count } = complement;
  if (isHeading(complement) && !has(mentions, "scenery")) return going(complement);
  const [thing, target, exception] = objects(complement);
  // "Drop a level" lets go of nothing.
  if (thing?.word === "level" || (mentions.length === 0 && count !== undefined))
    return [{ verb: "go", noun: "down", count }];
  if (thing?.noun === "brambles") return [order("cut", [thing])];
  if (target && target.after !== "by") return [order("use", [thing, target])];
  const grounded = has(mentions, "here") || has(mentions, "down");
  const inserted = !grounded && (prepositions.includes("in") || has(mentions, "tree"));
  return [inserted ? order("use", [thing]) : order("drop", [thing, exception])];
}

export function looking({ mentions, prepositions }: Complement): Order[] {
  if (mentions.length === 0 && prepositions.includes("in")) return [{ verb: "search" }];
  const [thing, other] = chief(mentions);
  if (thing?.noun === "all" && thing.word !== "all" && thing.word !== "everything") {
    const scenery = mentions.findLast(({ noun }) => noun === "scenery");
    return [order(scenery ? "examine" : "look", [scenery])];
  }
  if (thing?.word === "fork" && mentions.length === 1) return [{ verb: "look" }];
  if (mentions.some(({ word }) => word === "riddle" || word === "question")) return [order("talk", [thing])];
  const hollow = [thing, other].find((mention) => mention?.noun === "hollow");
  if (hollow && (hollow.after === "in" || other || prepositions.includes("for")))
    return [order("search", [hollow])];
  const seen =
    thing ?? mentions.find(({ noun }) => isUpOrDown(noun) || (noun === "me" && mentions.length === 1));
  return [order(seen ? "examine" : "look", [seen])];
}

/** A side is kept as well as a thing, so that the game can refuse if the two disagree. */
export function cutting({ mentions }: Complement): Order[] {
  const targets = mentions.filter(({ noun }) => noun !== "shears" && noun !== "all");
  const side = targets.find(({ noun }) => isSide(noun));
  const [thing] = chief(targets);
  return [order("cut", [thing, side === thing ? undefined : side])];
}

/** A tool and its target say what is meant, whatever the verb: "slide the cutting into the notch". */
export function pairIn({ mentions }: Complement): Order[] | undefined {
  const things = mentions.filter(
    ({ noun, after = "" }) =>
      isDefinite(noun) && !["from", "by", "except"].includes(after) && (after !== "for" || isSomeone(noun)),
  );
  const tools = things.filter(({ noun }) => isPortable(noun));
  return things.length === 2 && tools.length === 1 ? [order("use", things)] : undefined;
}
