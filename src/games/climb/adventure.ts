import type { Context, Result } from "../../kit/game.js";
import {
  type Aside,
  aside,
  type Moved,
  moved,
  type Refused,
  refused,
  type Shown,
  type Started,
  shown,
  started,
} from "../../kit/outcome.js";
import {
  art,
  code,
  counted,
  faint,
  lines,
  paragraphs,
  SOMEONE,
  type Span,
  strong,
  type Text,
  text,
} from "../../kit/text.js";
import { dateOf } from "../../kit/time.js";
import { common } from "../../locales/en/common.js";
import type { Grown } from "./generator.js";
import type { Order } from "./orders.js";
import { lineOf, prose } from "./prose/phrasing.js";
import { GOAL, RULES } from "./prose/rules.js";
import type { Advice } from "./solver.js";
import { type Adventure, type Origin, POINTS, sceneOf } from "./state.js";
import { begin, obey, speech, type Turn, wake } from "./turn.js";
import { score, TITLE, viewAdventure } from "./view.js";
import type { Size } from "./world.js";

/** A reply's share of a message, in characters and in marked-up pieces. */
const ROOM = { characters: 1650, pieces: 70 };

/** A line as the parser understood it. `note` owns up to any correction. */
export interface Line {
  readonly orders: readonly Order[];
  readonly note?: Text;
}

export interface Planting {
  readonly size: Size;
  readonly origin: Origin;
  readonly line: Line;
}

/** No less than any front end needs to spell it. */
function lengthOf(span: Span): number {
  if (typeof span === "string") return span.length;
  if (span.kind === "art") return span.emoji.length;
  return "text" in span ? span.text.length + (span.kind === "block" ? 8 : 4) : 44;
}

const fits = (words: Text): boolean =>
  words.reduce((sum, span) => sum + lengthOf(span), 0) <= ROOM.characters &&
  words.filter((span) => typeof span !== "string").length <= ROOM.pieces;

/** As much of the end of a story as will fit above the board. */
function abridged(parts: readonly Text[], board: Text): Text | undefined {
  for (let skipped = 0; skipped < parts.length; skipped++) {
    const words = lines(skipped > 0 && faint("Much happens, and then:"), ...parts.slice(skipped));
    if (fits(paragraphs(words, board))) return words;
  }
  return undefined;
}

function story(turn: Turn, { orders, note }: Line): Text[] {
  const { stop } = turn;
  const where = stop && orders.length > 1 && `I stopped at command ${stop.at + 1} of ${orders.length}. `;
  const told = stop ? [...speech(turn, 1), text`${where}${stop.intent.say}`] : speech(turn);
  return note ? [note, ...told] : [...told];
}

function withQuestion({ state, stop }: Turn, player: string): Adventure {
  return stop?.intent.kind === "question"
    ? { ...state, question: { ...stop.intent.question, player } }
    : state;
}

function outcomeOf(
  turn: Turn,
  line: Line,
  player: string,
): Moved<Adventure> | Shown<Adventure> | Aside<Adventure> | Refused {
  const state = withQuestion(turn, player);
  const bare = turn.effect === "none";
  const say = abridged(story(turn, line), bare ? [] : viewAdventure(turn).text);
  if (turn.effect === "change") return moved(state, { say });
  if (turn.stop?.at !== 0 || !say) return shown({ say, bare: bare && say !== undefined }, state);
  return turn.stop.intent.kind === "question" ? aside(say, state) : refused(say);
}

export function playLine(state: Adventure, line: Line, context: Context): ReturnType<typeof outcomeOf> {
  const outcome = outcomeOf(obey(begin(state), line.orders, context), line, context.player);
  // Looking about must not rob another player of their question.
  const keeps =
    outcome.kind === "shown" &&
    outcome.state &&
    !outcome.state.question &&
    state.question?.player !== context.player;
  return keeps && outcome.state
    ? { ...outcome, state: { ...outcome.state, question: state.question } }
    : outcome;
}

/** Ends the meditation, and goes on with the rest of its line. */
export function awaken(state: Adventure, now: number): ReturnType<typeof outcomeOf> {
  if (!state.meditation) return shown();
  const { seconds, player, rest } = state.meditation;
  return outcomeOf(
    obey(wake(state, seconds), rest, { player, now, mayControl: true }),
    { orders: rest },
    player,
  );
}

export function plant(
  { size, origin, line }: Planting,
  { world, par }: Grown,
  context: Context,
): Started<Adventure> {
  const fresh: Adventure = {
    mode: "adventure",
    size,
    origin,
    world,
    par,
    moves: "",
    seen: [""],
    players: [],
    hints: 0,
    undone: 0,
  };
  const turn = obey(begin(fresh), line.orders, { ...context, mayControl: true });
  const which =
    origin.kind === "daily"
      ? common.daily({ date: dateOf(origin.day) })
      : origin.kind === "chosen"
        ? `${size}, seed ${origin.seed}`
        : size;
  const opening = paragraphs(
    text`${strong(TITLE)} · ${which} · par ${par}`,
    prose(`For a hundred years this tree has slept in its own shade. ${GOAL}`),
    prose(
      "A glimmer of gold leads to the bud, and deep shade to the canopy. Climb with <left>, <right> and <down>, and say the rest in your own words. <help> has more.",
    ),
  );
  const state = withQuestion(turn, context.player);
  const board = viewAdventure(turn).text;
  const say = paragraphs(opening, abridged(story(turn, line), paragraphs(opening, board)));
  return started(state, { say: fits(paragraphs(say, board)) ? say : text`${strong(TITLE)} · par ${par}` });
}

export const help = (): Aside<never> => aside(RULES);

export function hint(state: Adventure, advice: Advice): Aside<Adventure> {
  const words =
    "undo" in advice
      ? text`I can find no way to win from here. Take back ${counted(advice.undo, "move")}: ${code(advice.undo === 1 ? "undo" : `undo ${advice.undo}`)}`
      : text`The tree is ${counted(advice.left, "move")} from waking. Next: ${code(lineOf(advice.next, sceneOf(state).position))}`;
  const notice =
    state.hints === 0 && faint("Hints are noted in the score, and a win with one sets no personal best.");
  return aside(lines(notice, text`${art("💡 ", "")}${words}`), { ...state, hints: state.hints + 1 });
}

export function resultsOf({ ending, players, origin, size, moves, par, hints, undone }: Adventure): Result[] {
  if (ending !== "won") return [];
  const fair = origin.kind !== "chosen";
  // Moves taken back still count here, or anyone could scout the tree and then undo it all.
  const best = { id: "overPar", value: moves.length + undone - par };
  return players
    .filter((player) => player !== SOMEONE)
    .map((player) => ({
      player,
      outcome: "won",
      ...(fair && { points: POINTS[size] }),
      ...(fair && hints === 0 && { best }),
    }));
}

export function boastOf(state: Adventure): Text {
  const day = state.origin.kind === "daily" && text` · ${common.daily({ date: dateOf(state.origin.day) })}`;
  const result =
    state.ending === "won"
      ? score(state)
      : `Left asleep after ${counted(state.moves.length, "move")} (par ${state.par}).`;
  return lines(text`${art(state.ending === "won" ? "🌞 " : "🌙 ", "")}${strong(TITLE)}${day}`, result);
}
