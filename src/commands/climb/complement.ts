import { ITEMS, THINGS } from "../../games/climb/errands/world.js";
import type { Noun, Order } from "../../games/climb/orders.js";
import { among } from "../../kit/among.js";
import type { PREPOSITIONS } from "./chatter.js";
import type { SERVICES } from "./verbs.js";

type Preposition = keyof typeof PREPOSITIONS;

/** Only the owl cares for a number of "parts" of the tree. */
export type Measure = "seconds" | "times" | "parts";

/** What follows a verb. */
export type Piece =
  | { readonly kind: "noun"; readonly noun: Noun | "back"; readonly word: string }
  | { readonly kind: "preposition"; readonly preposition: Preposition }
  | { readonly kind: "service"; readonly service: keyof typeof SERVICES }
  | { readonly kind: "count"; readonly count: number; readonly of?: Measure }
  | { readonly kind: "adjective"; readonly word: string };

/** A noun, with the preposition that governs it. */
export interface Mention {
  readonly noun: Noun | "back";
  readonly word: string;
  readonly after?: Preposition;
}

export interface Complement {
  readonly mentions: readonly Mention[];
  readonly prepositions: readonly Preposition[];
  readonly count?: number;
}

export const isSide = among(["left", "right"]);
export const isSomeone = among(["squirrel", "owl", "bear", "woodpecker", "creature", "bird"]);
export const isUpOrDown = among(["up", "down", "back"]);
export const isPortable = among([...ITEMS, "cutting", "wilted", "it", "all", "light"]);
export const isDefinite = among([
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

export function complementOf(pieces: readonly Piece[]): Complement {
  const mentions: Mention[] = [];
  let after: Preposition | undefined;
  pieces.forEach((piece, at) => {
    const beside = [pieces[at - 1], pieces[at + 1]];
    if (piece.kind === "preposition")
      after = ["by", "away"].includes(piece.preposition) ? (after ?? "by") : piece.preposition;
    // An adjective with no noun is itself the thing meant: "examine the gold".
    if (piece.kind === "adjective" && pieces.every((each) => each.kind !== "noun" || each.word === "stuff"))
      mentions.push({ noun: "scenery", word: piece.word, after });
    if (piece.kind !== "noun") return;
    // "The left limb" is no more than a branch.
    const noun =
      piece.noun === "limb" && beside.some((each) => each?.kind === "noun" && isSide(each.noun))
        ? "branch"
        : piece.noun;
    // "Descend to the branch below" says "down" twice, where "down down" means it twice.
    const echo = mentions.some(
      (each) =>
        each.noun === noun && piece.word !== "riddle" && (each.word !== piece.word || each.after !== after),
    );
    if (!echo) mentions.push({ noun, word: piece.word, after });
  });
  // "It" adds nothing to "pick them shears up" or "three of them", but is the object in "put it in the notch".
  const count = pieces.flatMap((piece) => (piece.kind === "count" ? piece.count : [])).at(-1);
  const isIdle = ({ noun, after }: Mention, at: number): boolean => {
    const [earlier, next] = [mentions.slice(0, at), mentions[at + 1]];
    const outdone =
      earlier.some((each) => isSide(each.noun) || each.noun === "all") ||
      next?.noun === "all" ||
      count !== undefined;
    return noun === "it" && (outdone || (isPortable(next?.noun) && next?.after === after));
  };
  return {
    mentions: mentions.filter((mention, at) => !isIdle(mention, at)),
    prepositions: pieces.flatMap((piece) => (piece.kind === "preposition" ? piece.preposition : [])),
    count,
  };
}

/** The mentions that say most: things if there are any, else sides, else whatever is left. */
export function chief(mentions: readonly Mention[]): Mention[] {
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

export function order(verb: Order["verb"], [first, second]: readonly (Mention | undefined)[] = []): Order {
  const nounOf = (mention: Mention): Noun => (mention.noun === "back" ? "down" : mention.noun);
  return {
    verb,
    ...(first && { noun: nounOf(first), word: first.word }),
    ...(second && { other: nounOf(second) }),
  };
}
