import { pickByEye, urgentColumns } from "../../../src/games/connect4/engine/foresight.js";
import { chooseMove, type Level } from "../../../src/games/connect4/engine/opponent.js";
import { isOver, isWon, openColumns } from "../../../src/games/connect4/engine/position.js";
import type { Solver } from "../../../src/games/connect4/engine/solver.js";
import { seeded } from "../../../src/kit/random.js";

export type Player = (moves: string, seed: number) => number;

export function atLevel(solver: Solver, level: Level): Player {
  return (moves, seed) => chooseMove(solver, moves, level, seed).column;
}

/** A model of a casual player: likes the centre, plans nothing, and sees nine in ten wins and threats. */
export const casual: Player = (moves, seed) => {
  const random = seeded("casual", seed, moves);
  const urgent = random.fraction() < 0.9 ? urgentColumns(moves)[0] : undefined;
  return urgent ?? pickByEye(openColumns(moves), random);
};

export function playGame(first: Player, second: Player, seed: number): string {
  let moves = "";
  while (!isOver(moves)) moves += (moves.length % 2 === 0 ? first : second)(moves, seed);
  return moves;
}

/** Plays with sides swapped each game. The tally is `player`'s. */
export function playMatch(
  player: Player,
  rival: Player,
  games: number,
): { won: number; drawn: number; lost: number } {
  const tally = { won: 0, drawn: 0, lost: 0 };
  for (let seed = 0; seed < games; seed++) {
    const movesFirst = seed % 2 === 0;
    const moves = movesFirst ? playGame(player, rival, seed) : playGame(rival, player, seed);
    if (!isWon(moves)) tally.drawn++;
    else tally[(moves.length % 2 === 1) === movesFirst ? "won" : "lost"]++;
  }
  return tally;
}
