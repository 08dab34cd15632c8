// A plain search over an array of columns. It shares nothing with the solver, so that it can check it.
import { seeded } from "../../src/kit/random.js";

type Board = number[][];

const COLUMNS = [0, 1, 2, 3, 4, 5, 6];
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

function boardOf(moves: string): Board {
  const board: Board = COLUMNS.map(() => []);
  for (const [ply, column] of [...moves].entries()) board[Number(column) - 1].push(ply % 2);
  return board;
}

function wouldWin(board: Board, column: number, side: number): boolean {
  const row = board[column].length;
  const run = (across: number, up: number) => {
    let length = 0;
    while (board[column + across * (length + 1)]?.[row + up * (length + 1)] === side) length++;
    return length;
  };
  return DIRECTIONS.some(([across, up]) => run(across, up) + run(-across, -up) >= 3);
}

function negamax(board: Board, played: number, lastPly: number, alpha: number, beta: number): number {
  if (played >= lastPly) return 0;
  const open = COLUMNS.filter((column) => board[column].length < 6);
  if (open.some((column) => wouldWin(board, column, played % 2))) return 21 - Math.floor(played / 2);
  let best = alpha;
  for (const column of open) {
    board[column].push(played % 2);
    best = Math.max(best, 0 - negamax(board, played + 1, lastPly, -beta, -best));
    board[column].pop();
    if (best >= beta) break;
  }
  return best;
}

/** The score of an unfinished game, counting as a draw whatever is still open after `plies` more moves. */
export function naiveScore(moves: string, plies = 42): number {
  return negamax(boardOf(moves), moves.length, Math.min(42, moves.length + plies), -99, 99);
}

/** What each column with room scores for the side that plays it. */
export function naiveColumns(moves: string, plies = 42): Map<number, number> {
  const board = boardOf(moves);
  const score = (column: number) =>
    wouldWin(board, column, moves.length % 2)
      ? 21 - Math.floor(moves.length / 2)
      : 0 - naiveScore(moves + (column + 1), plies - 1);
  return new Map(
    COLUMNS.filter((column) => board[column].length < 6).map((column) => [column + 1, score(column)]),
  );
}

/** An unfinished game of `length` moves, in which nobody was ever offered a win in one. */
export function quietPosition(seed: number, length: number): string {
  const random = seeded("quiet position", seed);
  let moves = "";
  while (moves.length < length) {
    const quiet = [...naiveColumns(moves, 2)].filter(([, score]) => score === 0);
    moves =
      quiet.length > 0 ? moves + random.pick(quiet)[0] : moves.slice(0, random.int(0, moves.length - 1));
  }
  return moves;
}

export function quietPositions(count: number, shortest: number, longest: number): string[] {
  return Array.from({ length: count }, (_, seed) =>
    quietPosition(seed, shortest + (seed % (longest - shortest + 1))),
  );
}

export function mirrored(moves: string): string {
  return moves.replace(/./g, (column) => String(8 - Number(column)));
}

export const DRAWN_GAME = quietPosition(1, 42);
