import { ANN, BOT } from "../../support/parlour.js";

const seats = { player: ANN, computer: BOT, side: 1, columns: 7, rows: 6 };

export const duel = (moves, more) => ({ kind: "duel", ...seats, level: "easy", seed: 1, moves, ...more });

/** Its first four moves are given. */
export const puzzle = (moves, more) => ({ kind: "puzzle", ...seats, depth: 2, given: 4, moves, ...more });
