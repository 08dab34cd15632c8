import { isCreature } from "../../games/climb/errands/world.js";
import type { Order, Verb } from "../../games/climb/orders.js";
import { among } from "../../kit/among.js";
import { alt, many, parseInput, token } from "../../parser/parser.js";
import type { Word } from "../../parser/words.js";
import { BODY, HEDGES, LEAD_INS, MISGIVINGS, NEGATIONS, OPINIONS, PUZZLEMENTS } from "./chatter.js";
import type { Clause } from "./clauses.js";
import { complementOf, isDefinite, isPortable, isSide, order, type Piece } from "./complement.js";
import { ordersFor, ordersWithoutVerb } from "./frames.js";
import { anyOf } from "./lexicon.js";
import { anyVerb, contains, isSceneryWord, knownPiece, noun, plainVerb } from "./pieces.js";
import { isChatter, isKnown } from "./spelling.js";
import type { Sense } from "./verbs.js";

/** A shorter clause has too little padding to pass over, so its odd word is pointed out instead. */
const FEWEST_WORDS = 4;

/** Telltale words of the commands that name no thing, the surest first. */
const TELLTALES: readonly (readonly [Verb, RegExp])[] = [
  [
    "undo",
    /\b(undo|rewind|revert|mulligan|do over|back on|didnt (do|happen|mean)|never happened)\b|\b(last|previous) (move|action|command|turn)\b/,
  ],
  [
    "map",
    /\b(map|layout|diagram|explored|discovered|visited|mapped)\b|\b(picture|sketch|drawing|shape|structure) of tree|\b(i|we|ive|weve) (have )?(seen|been)\b/,
  ],
  [
    "hint",
    /\b(hints?|clues?|nudge|stuck|stumped|suggest\w*|advi[cs]e|recommend\w*|spoil\w*)\b|\b(next|best) (move|step)\b|\b(do|go|try)(ing)? next\b|\b(what|where) (should|shall|ought) (i|we)\b|\bwhat to do\b|\b(what|where) (i|we) (should|need to|ought to|have to)\b|\bwhich (way|branch|path|side|direction)\b|\b(point|steer|guide) me\b|\b(right|some) direction\b|\bno (idea|clue)\b(?!.*\b(play|works?|where i am)\b)|\b(how to|cant) (solve|proceed|figure)\b/,
  ],
  [
    "inventory",
    /\b(inventory|inv|pockets|backpack|bag|belongings|possessions)\b|\b(i|we|im|ive|weve) (am |are |have )?(carrying|holding|got|own|collect(ed)?|pick(ed)? up)\b|\bwhat\w*( \w+){0,3} (i|we) have\b|\bon (me|person)$/,
  ],
  [
    "help",
    /\b(commands?|rules|controls|instructions|goal|objective|tutorial|verbs|aim of|point of)\b|\bhow\b.*\b(play|works?|win)\b|\b(can|could) (i|we) (say|type|do)\b|\b(allowed|able|supposed) to (say|type)\b|\ballowed to do\b|\bgame (is )?about\b|\bexplain\b|\bhelp\b/,
  ],
  [
    "look",
    /\b(surroundings|description|bearings|location|whereabouts|nearby)\b|\bwhere\b.*\b(am|are|i am)\b|^(\w+ ){0,3}what.*\b(see|around|near me)\b|\blook\w* (around|round|about)\b|\b(place|spot|area|scene|fork|room) (looks?|is) like\b|\bdescribe (\w+ )?(place|spot|area|scene|fork|room)\b/,
  ],
];

export function telltaleIn(words: readonly Word[]): Verb | undefined {
  const line = words.map(({ text }) => text).join(" ");
  return TELLTALES.find(([, pattern]) => pattern.test(line))?.[0];
}

const hedge = anyOf(`${NEGATIONS}, ${HEDGES}`);
const puzzlement = anyOf(PUZZLEMENTS);
const asking = anyOf("what, whats, who, which, where, how, is there, anything");
const leading = anyOf("goes, leads, says, climbing, going");
const saying = anyOf("say, says, want, wants");
const either = anyOf("or");
const body = anyOf(BODY);
const timing = anyOf("meditate, meditating, meditation, second, seconds, sec, secs, s");
const predicate = anyOf(OPINIONS);
const isWay = among(["left", "right", "down", "back", "root"]);
const misgiving = anyOf(MISGIVINGS);

const doubt = alt(hedge, misgiving, anyOf("if, or, when, once, wait, sure"));

export const isDoubtful = (words: readonly Word[]): boolean => contains(words, doubt);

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
const imperative = many(anyOf(LEAD_INS)).andThen(plainVerb);
const isSpecific = among(["graft", "cut", "soak"]);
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
      words[0]?.text === "cutting" && !predicate.run(words, 1).ok
        ? ["cut", ...rest.filter((part) => typeof part === "string")]
        : rest.filter((part) => typeof part === "string"),
    pieces: rest.filter((part) => typeof part === "object"),
  };
}

/** A clause that asks for nothing, though the first thing that it names may be the next one's "it". */
export function remarkOn(words: readonly Word[]): Clause {
  const topic = complementOf(known(words).pieces).mentions.find(
    ({ noun }) => isDefinite(noun) && noun !== "it",
  );
  return { orders: topic ? [order("examine", [topic])] : [], tone: "remark" };
}

/** In "give the banana to the squirrel", the unknown word is no padding. */
const hasStrangeObject = (words: readonly Word[]): boolean =>
  words.some(
    ({ text }, at) =>
      /^(give|offer|feed|have|hand|use|put|graft|take|get|cut|drop)$/.test(words[at - 1]?.text ?? "") &&
      !isKnown(text) &&
      /^(to|in|into|on|onto|from|with)$/.test(words[at + 1]?.text ?? ""),
  );

/** Whether something is said of a thing, and not asked of the player: "I bet my cutting fits there". */
function isStatement(words: readonly Word[]): boolean {
  const first = words.findIndex((_, at) => noun.run(words, at).ok);
  const opening = words.slice(0, first);
  if (first === 0 && !contains(words.slice(1), anyVerb)) return true;
  return contains(words.slice(first + 1), predicate) && !contains(opening, alt(plainVerb, asking));
}

/** The deed that a clause's things and ways come to, by the most telling of its verbs. */
function deedIn(
  words: readonly Word[],
  senses: readonly Sense[],
  pieces: readonly Piece[],
): Order[] | undefined {
  const { mentions, count } = complementOf(pieces);
  const things = mentions.filter(({ noun }) => isDefinite(noun) && noun !== "it");
  const asks = asking.run(words, 0).ok;
  const sense =
    senses[0] === "talk" && count === undefined && things.length < 2
      ? "talk"
      : TELLING.find((each) => senses.includes(each));
  if (things.length === 0 && mentions.some(({ noun }) => isWay(noun))) {
    return isFree(sense) && !contains(words, leading)
      ? undefined
      : ordersFor(sense === "cut" || sense === "clear" ? sense : "go", pieces);
  }
  const creatureLeads = isCreature(things[0]?.noun);
  const isChat = things.length === 1 && creatureLeads && contains(words, saying);
  if (isChat && (sense !== "give" || asks) && count === undefined) return ordersFor("talk", pieces);
  if (asks && count === undefined) return things.length === 1 ? ordersFor("examine", pieces) : undefined;
  if (!sense && things.length === 2 && things.filter(({ noun }) => isPortable(noun)).length === 1)
    return [order("use", things)];
  if (sense === "take" && things.length === 2 && creatureLeads) return ordersFor("give", pieces);

  const orders = sense ? ordersFor(sense, pieces) : ordersWithoutVerb(pieces);
  // With no verb that it knows, only a tool with its target, or a number, says what to do.
  return sense || !isFree(orders?.[0]?.verb) ? orders : undefined;
}

/**
 * What a wordy clause comes to when its unknown words are passed over, for lines that nothing else can read.
 * It gives no orders for a mere remark, and nothing if it is in any doubt.
 */
export function gistOf(words: readonly Word[], isInView: (word: string) => boolean): Clause | undefined {
  if (words[0]?.text === "start" || hasStrangeObject(words)) return undefined;
  const { senses, pieces } = known(words);
  const { mentions, count } = complementOf(pieces);
  const things = mentions.filter(({ noun }) => isDefinite(noun) && noun !== "it");
  const ways = mentions.filter(({ noun, word }) => isWay(noun) && word.length > 1);
  const telltale = telltaleIn(words);
  const hedged = contains(words, hedge) && !contains(words, puzzlement);
  const firm = (orders: Order[] | undefined): Clause | undefined => orders && { orders };

  if (
    telltale &&
    things.length === 0 &&
    !hedged &&
    (ways.length === 0 || telltale === "undo" || telltale === "hint")
  )
    return {
      orders: [{ verb: telltale, count: telltale === "undo" ? count : undefined }],
      tone: contains(words, puzzlement) ? "spare" : undefined,
    };
  if (hedged || contains(words, misgiving)) {
    const refuses = senses.includes("cut") || (hedged && things.length > 0);
    return refuses ? { orders: [{ verb: "refrain" }], tone: "spare" } : remarkOn(words);
  }
  const numbers = pieces.filter(({ kind }) => kind === "count");
  if (contains(words, either) && Math.max(numbers.length, things.length, ways.length) > 1)
    return { orders: [{ verb: "wonder" }] };
  if (senses.includes("meditate") && contains(words, timing)) return firm(ordersFor("meditate", pieces));
  // "One" is a pronoun more often than it is an answer.
  if (things.length + ways.length === 0 && (count ?? 1) === 1) {
    const word = words.findLast(
      ({ text }) => isSceneryWord(text) && !isChatter(text) && isInView(text),
    )?.text;
    if (word && (contains(words, asking) || senses.some(isFree)))
      return { orders: [{ verb: "examine", noun: "scenery", word }], tone: "topic" };
    const deed = senses.find(isSpecific);
    if (deed && mentions.some(({ noun }) => noun === "it"))
      return { orders: [{ verb: deed }], tone: "spare" };
    const opening = imperative.run(words, 0);
    const commands = opening.ok && TELLING.includes(opening.value) && !contains(words, body);
    return words.length > 1 && !commands ? remarkOn(words) : undefined;
  }
  if (things.length === 1 && ways.length === 0 && count === undefined && isStatement(words))
    return remarkOn(words);
  const strangers = words.filter(({ text }) => !isKnown(text)).length;
  if (words.length < FEWEST_WORDS && strangers > Number(things.length > 1)) return undefined;
  if (telltale && things.length === 0) return undefined;
  if (new Set(ways.map(({ noun }) => noun).filter(isSide)).size > 1) return undefined;
  return firm(deedIn(words, senses, pieces));
}
