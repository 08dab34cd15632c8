import { type Climb, scopeOf } from "../../games/climb/editions.js";
import { meant } from "../../games/climb/errands/intent.js";
import { holds, type Position } from "../../games/climb/errands/rules.js";
import { sceneOf } from "../../games/climb/errands/state.js";
import { ITEMS, isCreature, isItem } from "../../games/climb/errands/world.js";
import type { ClimbCommand, ClimbState } from "../../games/climb/game.js";
import { MOST_ORDERS, type Order } from "../../games/climb/orders.js";
import { prose } from "../../games/climb/prose/phrasing.js";
import { among } from "../../kit/among.js";
import { code, joined, listed, quoted, type Text, text, untranslated } from "../../kit/text.js";
import { alt, type Failure, parseInput } from "../../parser/parser.js";
import { type Grammar, match, type Word } from "../../parser/words.js";
import { chain, isIdle, looseChain, secondThought } from "./chain.js";
import { REGRETS } from "./chatter.js";
import type { Clause } from "./clauses.js";
import { gistOf, isDoubtful, remarkOn, telltaleIn } from "./gist.js";
import { isDestructive } from "./grammar.js";
import { anyOf, plainWords } from "./lexicon.js";
import { contains, inflectedVerb, peek, separator } from "./pieces.js";
import { ask, choiceIn, confirming, plainForm } from "./questions.js";
import { type Fix, isBold, type Repair, readings } from "./repair.js";
import { isKnown } from "./spelling.js";
import { type Start, start } from "./start.js";
import { liveIn, starting } from "./starting.js";

const MOST_GISTS = 3;
const regret = anyOf(REGRETS);

interface Sentence {
  readonly start?: Start;
  readonly orders: readonly Order[];
}

export const sentence: Grammar<Sentence> = alt<Word, Sentence>(
  start.bind((opening) => chain.map((orders) => ({ start: opening, orders }))),
  // "Start climbing" is a move, but any other line that opens so is a start, and gets a start's errors.
  peek(
    match("start")
      .andThen(peek(inflectedVerb, false))
      .andThen(peek(match("conversation", "convo", "chat"), false)),
    false,
  )
    .andThen(chain)
    .map((orders) => ({ orders })),
);

const refuse = (why: Text): ClimbCommand => ({ kind: "refuse", why: untranslated(why) });

function noteOn(fixes: readonly Fix[]): Text | undefined {
  const notes = fixes.map(({ typed, meant }) =>
    meant ? text`reading ${quoted(typed)} as ${code(meant)}` : text`passing over ${quoted(typed)}`,
  );
  return notes.length > 0 ? text`(I am ${listed(notes, "and")}.)` : undefined;
}

function whatWorks(live: Climb | undefined, words: readonly Word[]): Text {
  return !live || words[0]?.text === "start"
    ? prose("Begin with <start>, <start small>, <start large seed 42>, <start daily> or <start classic>.")
    : scopeOf(live).advice();
}

function trouble(words: readonly Word[], { at, problem }: Failure): Text {
  const word = words[at]?.text;
  if (word === undefined || separator.run(words, at).ok)
    return text`I cannot see what to do with ${quoted(words[at - 1]?.text ?? word ?? "")} there.`;
  if (problem !== undefined) return problem(quoted(word));
  return isKnown(word)
    ? text`I lost the thread at ${quoted(word)}.`
    : text`I don't know the word ${quoted(word)}.`;
}

/** For a line that can be read, and asks for nothing. */
function aimless(words: readonly Word[], live: Climb | undefined): Text {
  if (live?.moves.length && contains(words, regret))
    return prose("If that was a slip, <undo> takes it back.");
  const word = remarkOn(words).orders[0]?.word;
  return word
    ? text`I cannot tell what you want done about ${quoted(word)}.`
    : text`I found nothing to do in that.`;
}

function isHeld(position: Position, noun: Order["noun"]): boolean {
  const sight = meant(position, noun);
  return isItem(sight) && holds(position, sight);
}

/** Nobody talks to shears, pockets an owl or examines what is not there. */
const isLikely = ({ verb, noun, word }: Order, live: Climb | undefined): boolean =>
  !(noun === "scenery" && live && !scopeOf(live).describes(word ?? "")) &&
  !(verb === "take" && live?.mode === "adventure" && isHeld(sceneOf(live).position, noun)) &&
  !(verb === "talk" && among([...ITEMS, "cutting", "all"])(noun)) &&
  !(verb === "take" && isCreature(noun));

const meaningOf = (value: Sentence): string =>
  JSON.stringify(value, (key, each) => (key === "word" ? undefined : each));

function distinct(
  found: readonly Repair<Sentence>[],
  words: readonly Word[],
  live: Climb | undefined,
): Repair<Sentence>[] {
  // Nor does anybody end a line on a word that adds nothing.
  const trails = (each: Repair<Sentence>): boolean =>
    each.fixes.at(-1)?.at === words.length - 1 && !isGuessed(each, words);
  const likely = found.filter(
    (each) => !trails(each) && each.value.orders.every((order) => isLikely(order, live)),
  );
  return (likely.length > 0 ? likely : found).filter(
    (each, at, all) => all.findIndex((other) => meaningOf(other.value) === meaningOf(each.value)) === at,
  );
}

/** The last resort, which shows what it made of the line, and asks before a cut that is not spelt out. */
function byGist(words: readonly Word[], live: Climb | undefined): ClimbCommand | undefined {
  const isInView = (word: string): boolean => live !== undefined && scopeOf(live).describes(word);
  const guesses: Order[] = [];
  const guess = (clause: readonly Word[]): Clause | undefined => {
    const gist = gistOf(clause, isInView);
    guesses.push(...(gist?.orders ?? []));
    return gist;
  };
  const parsed = parseInput(looseChain(guess), words);
  const orders = parsed.ok ? parsed.value : [];
  if (orders.length === 0 || orders.length > MOST_GISTS) return undefined;
  if (!orders.some((order) => isLikely(order, live))) return undefined;
  const plain = orders.map(plainForm).join(", ");
  if (orders.every(({ verb }) => verb === "wonder") || orders[0]?.verb === "refrain")
    return { kind: "play", line: { orders } };
  const wavers = guesses.filter(({ verb }) => verb === "go").length > 1;
  const risky =
    live && (wavers || (orders.some(isDestructive) && (guesses.some(isDestructive) || isDoubtful(words))));
  return risky
    ? confirming(plain)
    : { kind: "play", line: { orders, note: text`(I am taking that as ${code(plain)}.)` } };
}

/** Whether a reading does nothing, or only dawdles in a line that names a real command. */
function isFeeble({ start: opening, orders }: Sentence, words: readonly Word[]): boolean {
  const telltale = telltaleIn(words);
  const dawdles = (order: Order): boolean =>
    telltale !== undefined && telltale !== order.verb && isIdle(order);
  return !opening && orders.every(dawdles);
}

/** Whether a reading rests on its fixes. "Cut the limb with the shaers" says as much without its slip. */
function isGuessed({ value, fixes }: Repair<Sentence>, words: readonly Word[]): boolean {
  const unaided = parseInput(
    sentence,
    words.filter((_, at) => fixes.every((fix) => fix.at !== at)),
  );
  return !unaided.ok || meaningOf(unaided.value) !== meaningOf(value);
}

function readLine(line: string, state: ClimbState | undefined): ClimbCommand {
  const live = liveIn(state);
  const words = plainWords(line);
  if (words.length === 1 && words[0]?.text === "show") return { kind: "show" };
  const found = readings(sentence, words);
  const feeble = Array.isArray(found)
    ? found.every(({ value }) => isFeeble(value, words))
    : found.problem === undefined;
  const gist = feeble ? byGist(words, live) : undefined;
  if (gist) return gist;
  if (!Array.isArray(found)) return refuse(joined(" ", [trouble(words, found), whatWorks(live, words)]));
  const all = distinct(
    found.filter(({ value }) => value.start || value.orders.length > 0),
    words,
    live,
  );
  const [first] = all;
  if (!first) return refuse(joined(" ", [aimless(words, live), whatWorks(live, words)]));

  const { start: opening, orders } = first.value;
  if (orders.length > MOST_ORDERS)
    return refuse(
      text`That is ${orders.length} commands, and a line may chain ${MOST_ORDERS} at most. Send it in two parts.`,
    );
  const risky =
    live &&
    (opening !== undefined || orders.some(isDestructive)) &&
    (first.fixes.some(isBold) || isGuessed(first, words));
  if (all.length > 1 || risky)
    return ask(
      words,
      all.map(({ fixes }) => fixes),
    );
  if (live && orders.some(isDestructive) && contains(words, secondThought))
    return confirming(orders.map(plainForm).join(", "));
  const note = noteOn(first.fixes);
  return opening ? starting(opening, orders, note, state) : { kind: "play", line: { orders, note } };
}

/** `state` is the game under way, or else the last one. */
export function readAdventure(line: string, state: ClimbState | undefined): ClimbCommand {
  const otherwise = readLine(line, state);
  const question = liveIn(state)?.question;
  const choice = question && choiceIn(line, question);
  if (!question || choice === undefined) return otherwise;
  const theirs = readLine(`${question.before} ${choice} ${question.after}`, state);
  return { kind: "reply", asked: question.player, theirs, otherwise };
}
