import type { Order, Verb } from "../../games/climb/orders.js";
import { among, isCreature } from "../../games/climb/world.js";
import { alt, many, parseInput, token } from "../../parser/parser.js";
import type { Word } from "../../parser/words.js";
import { MISGIVINGS, NEGATIONS } from "./chatter.js";
import { complementOf, isDefinite, isSide, type Piece } from "./complement.js";
import { ordersFor, ordersWithoutVerb } from "./frames.js";
import { anyOf } from "./lexicon.js";
import { anyVerb, knownPiece } from "./pieces.js";
import { isKnown } from "./spelling.js";
import type { Sense } from "./verbs.js";

/** A shorter clause has too little padding to pass over, so its odd word is pointed out instead. */
const FEWEST_WORDS = 4;

/** Telltale words of the commands that name no thing, the surest first. */
const TELLTALES: readonly (readonly [Verb, RegExp])[] = [
  [
    "undo",
    /\b(undo|rewind|revert|mulligan|do over|back on|didnt do|didnt happen|never happened)\b|\b(last|previous) (move|action|command|turn)\b/,
  ],
  [
    "map",
    /\b(map|layout|diagram|explored|discovered|visited|mapped)\b|\b(picture|sketch|drawing|shape|structure) of tree|\b(i|we|ive|weve) (have )?(seen|been)\b/,
  ],
  [
    "hint",
    /\b(hints?|clues?|nudge|stuck|stumped|suggest\w*|advi[cs]e|recommend\w*|spoil\w*)\b|\b(next|best) (move|step)\b|\b(do|go|try) next\b|\bwhat to do\b|\b(what|where) (i|we) (should|need to|ought to|have to)\b|\b(right|some) direction\b/,
  ],
  [
    "inventory",
    /\b(inventory|inv|pockets|backpack|bag|belongings|possessions)\b|\b(i|we|im|ive|weve) (am |are |have )?(carrying|holding|got|own|collect(ed)?|pick(ed)? up)\b|^what.* (i|we) have\b/,
  ],
  [
    "help",
    /\b(commands?|rules|controls|instructions|goal|objective|tutorial|verbs|aim of|point of)\b|\bhow\b.*\b(play|works?|win)\b|\b(can|could) (i|we) (say|type|do)\b|\b(allowed|able|supposed) to (say|type)\b|\bexplain\b|\bhelp\b/,
  ],
  [
    "look",
    /\b(surroundings|description|bearings|location|whereabouts|nearby)\b|\bwhere\b.*\b(am|are|i am)\b|^(\w+ ){0,3}what.*\b(see|around|near me)\b|\blook\w* (around|round|about)\b/,
  ],
];

export function telltaleIn(words: readonly Word[]): Verb | undefined {
  const line = words.map(({ text }) => text).join(" ");
  return TELLTALES.find(([, pattern]) => pattern.test(line))?.[0];
}

const hedge = anyOf(
  `${NEGATIONS}, no, unless, later, tomorrow, why, never, didnt, doesnt, isnt, wouldnt, before, pretend, almost, nearly`,
);
const misgiving = anyOf(MISGIVINGS);
const holds = (words: readonly Word[], phrase: typeof hedge): boolean =>
  words.some((_, at) => phrase.run(words, at).ok);

/** The verbs that say plainly what is wanted, the most telling first. */
const TELLING: readonly Sense[] = [
  "graft",
  "cut",
  "clear",
  "soak",
  "swing",
  "search",
  "give",
  "buy",
  "answer",
  "talk",
  "drop",
  "put",
  "take",
  "use",
  "examine",
  "look",
  "retreat",
  "go",
];
const isFree = among(["examine", "look", "talk"]);

/** Every word that the game knows, as a verb or a piece. The first verb may also be a noun, and the rest are nouns first. */
function known(words: readonly Word[]): { senses: Sense[]; pieces: Piece[] } {
  const other = token<Word>().as(undefined);
  const parsed = parseInput(many(alt<Word, Piece | Sense | undefined>(knownPiece, anyVerb, other)), words);
  const parts = parsed.ok ? parsed.value : [];
  const first = anyVerb.run(words, 0);
  const rest = first.ok && typeof parts[0] === "object" ? [first.value, ...parts.slice(1)] : parts;
  return {
    senses:
      words[0]?.text === "cutting"
        ? ["cut", ...rest.filter((part) => typeof part === "string")]
        : rest.filter((part) => typeof part === "string"),
    pieces: rest.filter((part) => typeof part === "object"),
  };
}

/** In "give the banana to the squirrel", the unknown word is no padding. */
const hasStrangeObject = (words: readonly Word[]): boolean =>
  words.some(
    ({ text }, at) =>
      /^(give|offer|feed|use|put|graft|take|get|cut|drop)$/.test(words[at - 1]?.text ?? "") &&
      !isKnown(text) &&
      /^(to|in|into|on|onto|from|with)$/.test(words[at + 1]?.text ?? ""),
  );

/**
 * What a wordy clause comes to when its unknown words are passed over, for lines that nothing else can read.
 * It gives no orders for a mere remark, and nothing if it is in any doubt.
 */
export function gistOf(words: readonly Word[]): Order[] | undefined {
  if (words[0]?.text === "start" || hasStrangeObject(words)) return undefined;
  const line = words.map(({ text }) => text).join(" ");
  const { senses, pieces } = known(words);
  const { mentions, count } = complementOf(pieces);
  const things = mentions.filter(({ noun }) => isDefinite(noun) && noun !== "it");
  const ways = mentions.filter(
    ({ noun }) => isSide(noun) || noun === "down" || noun === "back" || noun === "root",
  );
  const telltale = telltaleIn(words);
  const asks = /^(what|whats|who|which|where|how)\b/.test(line);
  const hedged = holds(words, hedge);

  if (
    telltale &&
    things.length === 0 &&
    (!hedged || /didnt (do|happen)|what to do/.test(line)) &&
    (ways.length === 0 || telltale === "undo" || telltale === "hint")
  ) {
    return [{ verb: telltale, ...(telltale === "undo" && count !== undefined && { count }) }];
  }
  if (hedged || holds(words, misgiving))
    return things.length + ways.length > 0 || senses.length > 0 ? [{ verb: "refrain" }] : [];
  if (senses.includes("meditate") && /medit|second|sec\b/.test(line)) return ordersFor("meditate", pieces);
  if (things.length + ways.length === 0 && count === undefined)
    return words.length > 1 && senses.length === 0 ? [] : undefined;
  if (words.length < FEWEST_WORDS && senses.length + pieces.length < words.length - Number(things.length > 1))
    return undefined;
  if (ways.filter(({ noun }) => isSide(noun)).length > 1) return undefined;

  const sense =
    senses[0] === "talk" && count === undefined && things.length < 2
      ? "talk"
      : TELLING.find((each) => senses.includes(each));
  if (things.length === 0 && ways.length > 0) {
    return isFree(sense) && !/\b(goes|leads|says|climbing|going)\b/.test(line)
      ? undefined
      : ordersFor(sense === "cut" || sense === "clear" ? sense : "go", pieces);
  }
  if (
    things.length === 1 &&
    isCreature(things[0]?.noun) &&
    /\b(say|says|wants?)\b/.test(line) &&
    (sense !== "give" || asks) &&
    count === undefined
  ) {
    return ordersFor("talk", pieces);
  }
  if (asks && count === undefined) return things.length === 1 ? ordersFor("examine", pieces) : undefined;
  if (sense === "take" && things.length === 2 && isCreature(things[0]?.noun))
    return ordersFor("give", pieces);

  const orders = sense ? ordersFor(sense, pieces) : ordersWithoutVerb(pieces);
  // With no verb that it knows, only a tool with its target, or a number, says what to do.
  return sense || orders?.[0]?.verb !== "examine" ? orders : undefined;
}
