import { LRUCache } from "lru-cache";
import { type ClimbState, isOver, isPlayed } from "../../games/climb/game.js";
import { MOST_ORDERS, type Order, type ParserScope } from "../../games/climb/orders.js";
import { scopeOf } from "../../games/climb/play/scope.js";
import type { Adventure } from "../../games/climb/state.js";
import { common } from "../../kit/common.js";
import { code, joined, listed, quoted, type Text, text } from "../../kit/text.js";
import { say } from "../../locales/en/climb.js";
import { clausesOf, plainWords } from "./clauses.js";
import type { ClimbCommand } from "./command.js";
import { isIdle, namesCompass } from "./grammar.js";
import { askToChoose, askToConfirm, choiceIn, plainLine } from "./questions.js";
import { changesGame, type Sentence, sentenceOf } from "./sentence.js";
import { isEnglish, isKnown, respellings } from "./spelling.js";
import { isBare, startCommand, withLastGame } from "./start.js";

/** The most words read for one line, over all the spellings and divisions that are tried. It bounds the cost. */
const MOST_WORDS_READ = 60;

const NO_SCENE: ParserScope = {
  things: {},
  sites: [],
  describes: () => false,
  lines: () => ["start", "start small", "start daily"],
};

const liveAdventure = (state: ClimbState | undefined): Adventure | undefined =>
  state && state.mode !== "classic" && !isOver(state) ? state : undefined;

/** Searching the board's prose for a word is the slowest step, so each word is searched for once. */
function withMemo(scope: ParserScope): ParserScope {
  const memo = new LRUCache<string, boolean>({
    max: MOST_WORDS_READ,
    memoMethod: (word) => scope.describes(word),
  });
  return { ...scope, describes: (word) => memo.memo(word) };
}

/** A sentence, with the spelling that was used for each typed word. */
interface SpelledSentence extends Sentence {
  readonly words: readonly string[];
}

/**
 * The possible spellings of a line, most likely first. It gives up to `most + 1`, so that callers can tell if some
 * were left out.
 */
function spellingsOf(typed: readonly string[], { describes }: ParserScope, most: number): string[][] {
  return typed.reduce<string[][]>(
    (spellings, word) => {
      const meant = respellings(word, describes);
      return spellings
        .flatMap((words) => (meant.length > 0 ? meant : [word]).map((each) => [...words, each]))
        .slice(0, most + 1);
    },
    [[]],
  );
}

const read = (words: readonly string[], scope: ParserScope): SpelledSentence => ({
  ...sentenceOf(clausesOf(words, scope.describes), scope),
  words,
});

/** The distinct readings that account for every word of a line, or else the best guess. */
function readings(typed: readonly string[], scope: ParserScope): SpelledSentence[] {
  const most = Math.max(1, Math.floor(MOST_WORDS_READ / (typed.length || 1)));
  const spellings = spellingsOf(typed, scope, most);
  const tried = spellings.slice(0, most).map((words) => read(words, scope));
  const whole = tried.filter(({ doubt }) => doubt !== "leftovers");
  const distinct = whole.filter(
    (each, at) => whole.findIndex((other) => plainLine(other) === plainLine(each)) === at,
  );
  if (distinct.length > 1) return distinct;
  // If some spellings were not tried, even a complete reading is only a guess.
  return (whole.length > 0 ? distinct : tried.slice(0, 1)).map((each) =>
    spellings.length > most ? { ...each, doubt: each.doubt ?? "tone" } : each,
  );
}

function correctionNote(typed: readonly string[], words: readonly string[]): Text | undefined {
  const fixes = typed.flatMap((word, at) =>
    word === words[at] ? [] : [text`reading ${quoted(word)} as ${code(words[at] ?? "")}`],
  );
  return fixes.length > 0 ? text`(I am ${listed(fixes, "and")}.)` : undefined;
}

function describeProblem({ unread, words }: SpelledSentence, played = false): Text {
  if (played && words.some((word) => /oops/.test(word))) return say.slip({ undo: code("/climb undo") });
  if (!unread?.failure) return say.nothingToDo();
  const { at, problem } = unread.failure;
  const stuck = unread.words[Math.min(at, unread.words.length - 1)]?.text ?? "";
  if (problem) return problem(quoted(stuck));
  if (unread.words.length < 3 && namesCompass(unread.words)) return say.noCompass();
  const unknown = unread.words.find(
    (word) => !word.scenery && !isKnown(word.text) && /^\p{L}+$/u.test(word.text),
  )?.text;
  return unknown && !isEnglish(unknown)
    ? say.unknownWord({ typed: quoted(unknown) })
    : say.lostAt({ typed: quoted(unknown ?? stuck) });
}

const isDestructive = ({ verb, noun, other }: Order): boolean =>
  verb === "cut" ||
  verb === "quit" ||
  (verb === "use" && [noun, other].some((each) => each === "shears" || each === "limb"));

function readStartSentence(
  reading: SpelledSentence,
  note: Text | undefined,
  state: ClimbState | undefined,
): ClimbCommand {
  const { start: opening = {}, orders, doubt } = reading;
  const live = liveAdventure(state);
  if (live && opening.tone === "gentle" && isBare(opening) && !doubt)
    return { kind: "play", line: { orders: orders.length > 0 ? orders : [{ verb: "look" }] } };
  const start = withLastGame(opening, state);
  const line = plainLine({ start, orders });
  const unsure = doubt !== undefined || (live !== undefined && note !== undefined);
  // A daily never replaces the channel's game, and no other game replaces a daily.
  const replaces = live && isPlayed(live) && start.kind !== "daily" && live.origin.kind !== "daily";
  if (replaces && (unsure || start.tone !== "plain"))
    return askToConfirm(line, say.askToReplace({ line: code(line), yes: code("yes") }));
  return unsure ? askToConfirm(line) : startCommand(start, orders, note);
}

/** The command for a line that is unambiguously a start. */
export function readStart(line: string, state: ClimbState): ClimbCommand | undefined {
  const sentence = read(plainWords(line), NO_SCENE);
  return sentence.start && !sentence.doubt ? readStartSentence(sentence, undefined, state) : undefined;
}

function readLine(line: string, state: ClimbState | undefined): ClimbCommand {
  const live = liveAdventure(state);
  const scope = live ? withMemo(scopeOf(live)) : NO_SCENE;
  const typed = plainWords(line);
  if (typed.join() === "show") return { kind: "show" };
  const all = readings(typed, scope);
  const [reading = { orders: [], words: typed }] = all;
  const { start, orders, doubt, supposing, unread, words } = reading;
  const note = correctionNote(typed, words);

  if (orders.length > MOST_ORDERS)
    return { kind: "refuse", why: say.tooManyOrders({ count: orders.length, most: MOST_ORDERS }) };
  if (!plainLine(reading) || unread?.failure?.problem) {
    const lines = [...(words[0] === "start" ? NO_SCENE : scope).lines().slice(0, 3), "help"];
    const advice = say.tryThese({
      lines: listed(
        lines.map((each) => code(`/climb ${each}`)),
        "or",
      ),
    });
    return { kind: "refuse", why: joined(" ", [describeProblem(reading, live && isPlayed(live)), advice]) };
  }
  if (supposing) return { kind: "play", line: { orders, note, supposing } };
  if (start) return readStartSentence(reading, note, state);
  // With no game running, only a move or a plain `look` starts one.
  const begins =
    orders.some(
      ({ verb, noun, count }) => changesGame(verb) && noun !== "scenery" && (noun || verb !== "go" || !count),
    ) || /^(look|l|map|inventory|i)$/.test(typed.join());
  if (!live && !doubt && !begins && orders.every(({ verb }) => !/help|hint|refrain/.test(verb)))
    return { kind: "show" };
  const meaningful = all.filter((each) => !each.orders.every(isIdle));
  if (all.length > 1 && meaningful.length > 0) return askToChoose(meaningful.map(plainLine));
  if (live && doubt === "tone" && plainLine(reading) === "quit") {
    const question = live.origin.kind === "daily" ? common.askToQuitDaily() : say.askToQuit();
    const gaveUp = !typed.includes("?") && !note;
    return {
      ...askToConfirm("quit", question),
      scripted: gaveUp ? { kind: "play", line: { orders } } : undefined,
    };
  }
  if (!orders.every(isIdle) && (doubt || (note && orders.some(isDestructive))))
    return askToConfirm(plainLine(reading));
  return { kind: "play", line: { orders, note } };
}

/** `state` is the live game, or else the last finished one. */
export function readAdventure(line: string, state: ClimbState | undefined): ClimbCommand {
  const otherwise = readLine(line, state);
  const question = liveAdventure(state)?.question;
  const choice = question && choiceIn(line, question);
  if (!question || choice === undefined) return otherwise;
  const theirs = readLine(`${question.before} ${choice}`, state);
  return { kind: "reply", asked: question.player, theirs, otherwise };
}
