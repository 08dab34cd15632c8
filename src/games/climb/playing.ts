import type { Context } from "../../kit/game.js";
import {
  type Aside,
  aside,
  type Moved,
  moved,
  type Refused,
  refused,
  type Shown,
  shown,
} from "../../kit/outcome.js";
import { seedOf } from "../../kit/random.js";
import { art, code, faint, lines, type Text, text } from "../../kit/text.js";
import { say } from "../../locales/en/climb.js";
import { abridged } from "./abridge.js";
import type { Edition } from "./edition.js";
import type { Order } from "./orders.js";
import type { Run } from "./run.js";
import { begin, obey, speech, type Turn, wake } from "./turn.js";

/** A line as the parser understood it. `note` owns up to any correction. */
export interface Line {
  readonly orders: readonly Order[];
  readonly note?: Text;
}

/** The next line of a shortest win and the moves left in it, or how many moves to take back. */
export type Hint = { readonly line: string; readonly left: number } | { readonly undo: number };

type Played<State> = Moved<State> | Shown<State> | Aside<State> | Refused;

export function story<S extends Run, P, M>(turn: Turn<S, P, M>, { orders, note }: Line): Text[] {
  const { stop } = turn;
  const where = stop && orders.length > 1 && `I stopped at command ${stop.at + 1} of ${orders.length}. `;
  const told = stop ? [...speech(turn, 1), text`${where}${stop.intent.say}`] : speech(turn);
  return note ? [note, ...told] : [...told];
}

export function withQuestion<S extends Run, P, M>({ state, stop }: Turn<S, P, M>, player: string): S {
  return stop?.intent.kind === "question"
    ? { ...state, question: { ...stop.intent.question, player } }
    : state;
}

function outcomeOf<S extends Run, P, M>(turn: Turn<S, P, M>, line: Line, player: string): Played<S> {
  const state = withQuestion(turn, player);
  const bare = turn.effect === "none";
  const told = abridged(story(turn, line), bare ? [] : turn.edition.view(turn).text);
  if (turn.effect === "change") return moved(state, { say: told });
  if (turn.stop?.at !== 0 || !told) return shown({ say: told, bare: bare && told !== undefined }, state);
  return turn.stop.intent.kind === "question" ? aside(told, state) : refused(told);
}

export function playLine<S extends Run, P, M>(
  edition: Edition<S, P, M>,
  state: S,
  line: Line,
  context: Context,
): Played<S> {
  const outcome = outcomeOf(obey(begin(edition, state), line.orders, context), line, context.player);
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
export function awaken<S extends Run, P, M>(edition: Edition<S, P, M>, state: S, now: number): Played<S> {
  if (!state.meditation) return shown();
  const { seconds, player, rest } = state.meditation;
  return outcomeOf(
    obey(wake(edition, state, seconds), rest, { player, now, mayControl: true }),
    { orders: rest },
    player,
  );
}

export const undoLine = (moves: number): string => (moves === 1 ? "undo" : `undo ${moves}`);

export function giveHint<S extends Run>(state: S, hint: Hint): Aside<S> {
  const words =
    "undo" in hint
      ? say.hintTakeBack({ moves: hint.undo, line: code(undoLine(hint.undo)) })
      : say.hintNextMove({ moves: hint.left, line: code(hint.line) });
  const notice = state.hints === 0 && faint(say.hintNotice());
  const hintedAfter = seedOf(JSON.stringify(state.moves));
  const hints = state.hints + (hintedAfter === state.hintedAfter ? 0 : 1);
  return aside(lines(notice, text`${art("💡 ", "")}${words}`), { ...state, hints, hintedAfter });
}
