// Searches a few discs ahead for forced wins, on a board of any size and for any length of line. Its limit is a number
// of positions and not a time, so its answer is the same on every machine.

import type { Column, Grid } from "./grid.js";

class Search {
  /** The answers of `#wins`, by the position's hash plus the number of discs. */
  readonly #known = new Map<number, boolean>();
  readonly #grid: Grid;
  #nodesLeft: number;

  constructor(grid: Grid, nodes: number) {
    this.#grid = grid;
    this.#nodesLeft = nodes;
  }

  /** Once this is true, the search's answers mean nothing. */
  get isCutShort(): boolean {
    return this.#nodesLeft < 0;
  }

  /** Whether `column`, which does not win at once, forces a win within `discs` of the mover's discs, this one included. */
  winsWith(column: Column, discs: number): boolean {
    this.#grid.drop(column);
    const wins = this.#loses(discs - 1);
    this.#grid.undo(column);
    return wins;
  }

  /** Whether `column` lets the opponent force a win within `discs` of the opponent's discs. */
  losesWith(column: Column, discs: number): boolean {
    this.#grid.drop(column);
    const loses = this.#wins(discs);
    this.#grid.undo(column);
    return loses;
  }

  #wins(discs: number): boolean {
    if (--this.#nodesLeft < 0) return false;
    if (this.#grid.winning("mine").length > 0) return true;
    if (discs === 1) return false;
    const key = this.#grid.hash + discs;
    const wins = this.#known.get(key) ?? this.#candidates().some((column) => this.winsWith(column, discs));
    this.#known.set(key, wins);
    return wins;
  }

  #loses(discs: number): boolean {
    if (--this.#nodesLeft < 0 || this.#grid.winning("mine").length > 0) return false;
    const candidates = this.#candidates();
    return candidates.length > 0 && candidates.every((column) => this.losesWith(column, discs));
  }

  /** The columns worth trying for a side that cannot win at once. A threat must be blocked. */
  #candidates(): Column[] {
    const blocks = this.#grid.winning("theirs");
    return blocks.length > 0 ? blocks : this.#grid.open();
  }
}

/**
 * The columns that look best to a player who sees `discs` discs ahead for each side: those that win soonest, or else
 * those that lose last. The search deepens one disc at a time, and stops early if it has visited `nodes` positions.
 */
export function bestColumns(grid: Grid, discs: number, nodes: number): Column[] {
  const urgent = [grid.winning("mine"), grid.winning("theirs")].find((columns) => columns.length > 0);
  if (urgent) return urgent;
  const search = new Search(grid, nodes);
  let best = grid.open();
  for (let depth = 1; depth <= discs && best.length > 1; depth++) {
    const winning = best.filter((column) => depth > 1 && search.winsWith(column, depth));
    const better = winning.length > 0 ? winning : best.filter((column) => !search.losesWith(column, depth));
    if (search.isCutShort || better.length === 0) break;
    best = better;
    if (winning.length > 0) break;
  }
  return best;
}
