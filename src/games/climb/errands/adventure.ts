import type { Context, Result } from "../../../kit/game.js";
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
} from "../../../kit/outcome.js";
import {
  art,
  code,
  faint,
  joined,
  lines,
  paragraphs,
  SOMEONE,
  strong,
  type Text,
  text,
  untranslated,
} from "../../../kit/text.js";
import { dateOf } from "../../../kit/time.js";
import { say } from "../../../locales/en/climb.js";
import { common } from "../../../locales/en/common.js";
import { abridged, fits } from "../abridge.js";
import type { Order } from "../orders.js";
import { lineOf } from "../prose/phrasing.js";
import { PROLOGUE, RULES } from "../prose/rules.js";
import { score } from "./ending.js";
import type { Grown } from "./generator.js";
import type { Advice } from "./solver.js";
import { type Adventure, type Origin, POINTS, sceneOf } from "./state.js";
import { begin, obey, speech, type Turn, wake } from "./turn.js";
import { viewAdventure } from "./view.js";
import type { Size } from "./world.js";

/** A line as the parser understood it. `note` owns up to any correction. */
export interface Line {
  readonly orders: readonly Order[];
  readonly note?: Text;
}

/** It names no player, so that everyone who starts a daily asks for the same job. */
export interface Planting {
  readonly size: Size;
  readonly origin: Exclude<Origin, { kind: "daily" }> | { readonly kind: "daily"; readonly day: number };
  readonly line: Line;
  /** The player has said yes to it, whatever it replaces. */
  readonly confirmed?: boolean;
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
  const told = abridged(story(turn, line), bare ? [] : viewAdventure(turn).text);
  if (turn.effect === "change") return moved(state, { say: told });
  if (turn.stop?.at !== 0 || !told) return shown({ say: told, bare: bare && told !== undefined }, state);
  return turn.stop.intent.kind === "question" ? aside(told, state) : refused(told);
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
  { size, origin, line, confirmed }: Planting,
  { world, par }: Grown,
  context: Context,
): Started<Adventure> {
  const fresh: Adventure = {
    mode: "adventure",
    size,
    origin: origin.kind === "daily" ? { ...origin, player: context.player } : origin,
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
        ? say.treeSizeAndSeed({ size, seed: origin.seed })
        : say.treeSize({ size });
  const heading = (tree?: Text): Text => joined(" · ", [strong(say.title()), tree, say.par({ par })]);
  const opening = paragraphs(heading(which), untranslated(PROLOGUE));
  const state = withQuestion(turn, context.player);
  const board = viewAdventure(turn).text;
  const told = paragraphs(opening, abridged(story(turn, line), paragraphs(opening, board)));
  return { ...started(state, { say: fits(paragraphs(told, board)) ? told : heading() }), confirmed };
}

export const help = (): Aside<never> => aside(untranslated(RULES));

export function hint(state: Adventure, advice: Advice): Aside<Adventure> {
  const words =
    "undo" in advice
      ? say.hintTakeBack({
          moves: advice.undo,
          line: code(advice.undo === 1 ? "undo" : `undo ${advice.undo}`),
        })
      : say.hintNextMove({ moves: advice.left, line: code(lineOf(advice.next, sceneOf(state).position)) });
  const notice = state.hints === 0 && faint(say.hintNotice());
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
    state.ending === "won" ? score(state) : say.sharedGaveUp({ moves: state.moves.length, par: state.par });
  return lines(text`${art(state.ending === "won" ? "🌞 " : "🌙 ", "")}${strong(say.title())}${day}`, result);
}
