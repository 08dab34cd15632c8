import type { Finished, Game, Score, Status } from "../../kit/game.js";
import { type PlayerId, SOMEONE } from "../../kit/text.js";
import { say } from "../../locales/en/connect4.js";
import { reviewLine } from "./buttons.js";
import { proposeDraw } from "./draw.js";
import type { Level } from "./engine/opponent.js";
import { repliesAreAdvice } from "./fair-play.js";
import { askForHint, giveHint } from "./hint.js";
import { dropOut, playDisc, playerDrops } from "./play.js";
import { isStandard, lineOf, moverAfter, other, STANDARD, sidesIn, standard, toMove } from "./position.js";
import { discsLeft, shareText } from "./puzzle.js";
import {
  type Context,
  type Duel,
  type Ending,
  holder,
  isComputersTurn,
  type Job,
  type Move,
  type MoveOutcome,
  type Options,
  type State,
  stateSchema,
} from "./state.js";
import { view } from "./view.js";

function setup(
  [player = SOMEONE, opponent = SOMEONE, ...others]: readonly PlayerId[],
  options: Options = STANDARD,
  seed: number,
): State {
  if ("level" in options) return { kind: "duel", player, ...options, moves: "", seed };
  if ("depth" in options) {
    const position = standard(options.moves);
    return {
      kind: "puzzle",
      player,
      ...options,
      ...position,
      side: moverAfter(position.moves.length),
      given: position.moves.length,
    };
  }
  return {
    kind: "match",
    players: [player, opponent, ...others],
    ...options,
    ...(others.length > 0 && { seats: others.length + 2 }),
    moves: "",
  };
}

function step(state: State, move: Move, context: Context): MoveOutcome {
  switch (move.kind) {
    case "drop":
      return playerDrops(state, move.column, context);
    case "draw":
    case "accept draw":
      return proposeDraw(state, move.kind, context.player);
    case "hint":
      return askForHint(state, context);
    case "judged":
    case "pointed":
      return giveHint(state, move, context);
    case "reply": {
      const missed = move.missed && state.kind === "puzzle";
      return playDisc(state, move.column, missed ? { how: "missed", winner: other(state.side) } : undefined);
    }
  }
}

/**
 * The key under which a player's statistics against this computer level are saved. Games with hints are counted
 * separately.
 */
export const modeAgainst = (level: Level, hinted: boolean): string =>
  `computer:${level}${hinted ? ":hinted" : ""}`;

/** The key that all games against this level share if they are not four in a row on the standard board. */
export const modeOnOtherBoards = (level: Level): string => `computer:${level}:other`;

/** The id of a player's personal best against this level. */
export const fewestDiscsAgainst = (level: Level): string => `discs:${level}`;

function scoreOf(state: State, ending: Ending): Score[] {
  if (state.kind === "match") return [];
  const { player, side, hinted = false, moves } = state;
  if (state.kind === "puzzle") return [{ player, mode: "puzzle" }];
  if (!isStandard(state)) return [{ player, mode: modeOnOtherBoards(state.level) }];
  const isBest = "winner" in ending && ending.winner === side && !hinted;
  const best = { id: fewestDiscsAgainst(state.level), value: Math.ceil(moves.length / 2) };
  return [{ player, mode: modeAgainst(state.level, hinted), best: isBest ? best : undefined }];
}

function finished(state: State, ending: Ending): Finished {
  if (ending.how === "lapsed" || (state.kind === "puzzle" && state.retried)) return { ranking: [] };
  // Players who dropped out earlier are left out of the ranking, which puts them last.
  const sides = sidesIn(state);
  const places =
    "winner" in ending ? [[ending.winner], sides.filter((side) => side !== ending.winner)] : [sides];
  const ranking = places.map((place) => place.map((side) => holder(state, side)));
  // A puzzle's result has no `overPar`, because one wrong move ends the puzzle, so nobody wins with extra moves.
  const daily = state.kind === "puzzle" && { hinted: state.hinted, shareText: shareText(state) };
  const kept = state.kind === "puzzle" ? { inRun: state.inRun } : { history: { review: reviewLine(state) } };
  return { ranking, scores: scoreOf(state, ending), ...daily, ...kept };
}

function replyJob(duel: Duel): Job {
  const { columns, rows, moves, level, seed } = duel;
  return { kind: "move", columns, rows, line: lineOf(duel), moves, level, seed };
}

function status(state: State): Status<Move, Job> {
  if (state.ending) return finished(state, state.ending);
  const { moves } = state;
  const isComputers = isComputersTurn(state);
  if (state.kind === "puzzle") {
    const wait = isComputers
      ? { job: { kind: "defend", moves, discsLeft: discsLeft(state) } as const }
      : undefined;
    return { moves: moves.length - state.given, hinted: state.hinted === true, inRun: state.inRun, wait };
  }
  const wait = state.kind === "duel" && isComputers ? { job: replyJob(state) } : undefined;
  return { toMove: holder(state, toMove(state)), moves: moves.length, wait };
}

export const connect4Game: Game<State, Move, Options, Job> = {
  name: "connect4",
  title: say.title(),
  // A game for one player is against the computer.
  players: { min: 1, max: 4 },
  schema: stateSchema,
  setup,
  step,
  view,
  status,
  leave: dropOut,
  worker: new URL("worker.js", import.meta.url),
  needsOtherGames: ({ kind }, state) =>
    ["hint", "judged", "pointed"].includes(kind) || (kind === "drop" && repliesAreAdvice(state)),
};
