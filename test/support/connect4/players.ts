import { pickByEye, urgentColumns } from "../../../src/games/connect4/engine/foresight.js";
import { chooseMove, type Level } from "../../../src/games/connect4/engine/opponent.js";
import { openColumns } from "../../../src/games/connect4/engine/position.js";
import type { Solver } from "../../../src/games/connect4/engine/solver.js";
import { drop, lineOf, STANDARD, type Variant } from "../../../src/games/connect4/position.js";
import { seeded } from "../../../src/kit/random.js";

export type Player = (moves: string, seed: number) => number;

export function atLevel(solver: Solver, level: Level, variant: Variant = STANDARD): Player {
  return (moves, seed) =>
    chooseMove(solver, { ...variant, line: lineOf(variant), moves }, level, seed).column;
}

/** A model of a casual player: likes the centre, plans nothing, and sees nine in ten wins and threats. */
export const casual: Player = (moves, seed) => {
  const random = seeded("casual", seed, moves);
  const urgent = random.fraction() < 0.9 ? urgentColumns(moves)[0] : undefined;
  return urgent ?? pickByEye(openColumns(moves), random);
};

function playOut(
  first: Player,
  second: Player,
  seed: number,
  variant: Variant,
): { moves: string; isDraw: boolean } {
  for (let moves = ""; ; ) {
    const column = (moves.length % 2 === 0 ? first : second)(moves, seed);
    const dropped = drop({ ...variant, moves }, column);
    if (!dropped.legal) throw new Error(`Column ${column} cannot be played after ${moves}.`);
    moves = dropped.moves;
    if (dropped.ends) return { moves, isDraw: dropped.ends === "draw" };
  }
}

export const playGame = (first: Player, second: Player, seed: number, variant: Variant = STANDARD): string =>
  playOut(first, second, seed, variant).moves;

/** Plays with sides swapped each game. The tally is `player`'s. */
export function playMatch(
  player: Player,
  rival: Player,
  games: number,
  variant: Variant = STANDARD,
): { won: number; drawn: number; lost: number } {
  const tally = { won: 0, drawn: 0, lost: 0 };
  for (let seed = 0; seed < games; seed++) {
    const movesFirst = seed % 2 === 0;
    const { moves, isDraw } = movesFirst
      ? playOut(player, rival, seed, variant)
      : playOut(rival, player, seed, variant);
    if (isDraw) tally.drawn++;
    else tally[(moves.length % 2 === 1) === movesFirst ? "won" : "lost"]++;
  }
  return tally;
}
