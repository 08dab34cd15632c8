import { common } from "../../kit/common.js";
import type { Context, Outcome } from "../../kit/game.js";
import { aside, moved, notYours, refused } from "../../kit/outcome.js";
import { askToGiveUp } from "../../kit/prompts.js";
import { seedOf } from "../../kit/random.js";
import { code, faint, lines, type PlayerId, type Text, text, untranslated } from "../../kit/text.js";
import { say } from "../../locales/en/climb.js";
import {
  lineOf,
  MOVES,
  type Move,
  movesSinceLost,
  nameOf,
  RIGHT_ANSWER,
  situationOf,
  WRONG_ANSWER,
} from "./moves.js";
import { abbreviates, type ErrandsMove, namesMove } from "./read.js";
import { hintedMove, walkTo } from "./routes.js";
import { isWon, type Situation } from "./rules.js";
import { type ErrandsState, MOST_MOVES, MOST_PLAYERS } from "./state.js";
import { HELP } from "./view.js";

/** The moves that carry out an order, or undefined if the order is impossible here. */
function movesFor(order: string, now: Situation): Move[] | undefined {
  if (order.startsWith("go to ")) return walkTo(now, (thing) => abbreviates(order.slice(6), nameOf(thing)));
  const candidates = order.startsWith("answer ")
    ? [order === lineOf(RIGHT_ANSWER, now) ? RIGHT_ANSWER : WRONG_ANSWER]
    : MOVES.filter(({ line }) => namesMove(order, line));
  const move = candidates.find(({ rule }) => rule(now));
  return move && [move];
}

/** Carries out the orders until one is impossible or the game is won. The moves before a failure are kept. */
function play(before: ErrandsState, orders: readonly string[], player: PlayerId): Outcome<ErrandsState> {
  const players = [...new Set([...before.players, player])];
  if (players.length > MOST_PLAYERS)
    return refused(untranslated(`This tree already has ${MOST_PLAYERS} climbers, which is the limit.`));
  let state = before;
  const stop = (why: Text): Outcome<ErrandsState> =>
    state === before ? refused(untranslated(why)) : moved(state, { say: untranslated(why) });
  for (const order of orders) {
    const made = movesFor(order, situationOf(state));
    if (!made) return stop(text`You cannot ${code(order)} from here.`);
    const moves = state.moves + made.map(({ letter }) => letter).join("");
    if (moves.length > MOST_MOVES)
      return stop([`A climb lasts ${MOST_MOVES} moves at most. Undo some, or start again.`]);
    state = { ...state, moves, players };
    if (isWon(situationOf(state))) return moved({ ...state, ending: "won" });
    if (made.includes(WRONG_ANSWER)) return stop(["That answer is wrong, so the owl asks another riddle."]);
  }
  return moved(state);
}

function hint(state: ErrandsState): Outcome<ErrandsState> {
  const now = situationOf(state);
  const lost = movesSinceLost(state);
  const move = lost === 0 && hintedMove(now);
  const back = lost || state.moves.length;
  const advice = move
    ? untranslated(text`Next: ${code(lineOf(move, now))}`)
    : say.hintTakeBack({ moves: back, line: code(`undo ${back}`) });
  const hintedAfter = seedOf(JSON.stringify(state.moves));
  const hints = state.hints + (hintedAfter === state.hintedAfter ? 0 : 1);
  return aside(lines(state.hints === 0 && faint(say.hintNotice()), advice), { ...state, hints, hintedAfter });
}

function undo(state: ErrandsState, asked: number): Outcome<ErrandsState> {
  const count = Math.min(asked, state.moves.length);
  if (count === 0) return refused(untranslated("There is no move to undo yet."));
  return moved({ ...state, moves: state.moves.slice(0, -count), undone: state.undone + count });
}

export function step(
  state: ErrandsState,
  move: ErrandsMove,
  { player, mayControl }: Pick<Context, "player" | "mayControl">,
): Outcome<ErrandsState> {
  switch (move.kind) {
    case "play":
      return play(state, move.orders, player);
    case "wake":
      return moved({ ...state, meditation: undefined }, { say: say.openEyes() });
    case "help":
      return aside(HELP);
    case "hint":
      return hint(state);
    case "undo":
      return mayControl ? undo(state, move.count) : notYours("undo");
    case "askToQuit":
      if (!mayControl) return notYours("quit");
      return askToGiveUp(state.origin.kind === "daily" ? common.askToQuitDaily() : say.askToQuit());
  }
}
