import { seeded } from "../../../kit/random.js";
import { DIRECTIONS } from "../board.js";

/** A two-player position on any board. `line` is the number of discs in a row that wins. */
export interface GridPosition {
  readonly columns: number;
  readonly rows: number;
  readonly line: number;
  readonly moves: string;
}

type Side = 0 | 1;

/** A run of cells that would win, as the number of them that each side does not hold. */
type Run = [number, number];

interface Cell {
  readonly runs: Run[];
  /** A random number for each side, which its disc in this cell adds to the position's hash (Zobrist hashing). */
  readonly hashes: readonly [number, number];
}

export interface Column {
  /** Counted from 1, from the left. */
  readonly number: number;
  readonly cells: readonly Cell[];
  height: number;
}

/** Small enough that the sum over the largest board is an exact integer. */
const HASH_LIMIT = 2 ** 46;

function emptyColumns({ columns, rows, line }: GridPosition): Column[] {
  const random = seeded("connect4 grid");
  const hash = (): number => Math.floor(random.fraction() * HASH_LIMIT);
  const grid = Array.from({ length: columns }, () =>
    Array.from({ length: rows }, (): Cell => ({ runs: [], hashes: [hash(), hash()] })),
  );
  for (let x = 0; x < columns; x++)
    for (let y = 0; y < rows; y++)
      for (const { across, up } of DIRECTIONS) {
        const cells = Array.from({ length: line }, (_, step) => grid[x + step * across]?.[y + step * up]);
        const run: Run = [line, line];
        if (cells.every((cell) => cell !== undefined)) for (const cell of cells) cell.runs.push(run);
      }
  return grid.map((cells, index) => ({ number: index + 1, cells, height: 0 }));
}

/** A board of any size for a search, which drops discs and takes them back in place. */
export class Grid {
  hash = 0;
  #mover: Side = 0;
  readonly #centreFirst: readonly Column[];

  constructor(position: GridPosition) {
    const columns = emptyColumns(position);
    const offCentre = ({ number }: Column): number => Math.abs(2 * number - position.columns - 1);
    this.#centreFirst = columns.toSorted((a, b) => offCentre(a) - offCentre(b));
    for (const move of position.moves) {
      const column = columns[Number(move) - 1];
      if (column === undefined) throw new RangeError(`There is no column ${move}.`);
      this.drop(column);
    }
  }

  /** The columns with room, from the centre outwards. */
  open(): Column[] {
    return this.#centreFirst.filter(({ cells, height }) => height < cells.length);
  }

  /** The columns in which one more disc would win. "mine" is the side to move, and "theirs" is its opponent. */
  winning(whose: "mine" | "theirs"): Column[] {
    const side = whose === "mine" ? this.#mover : this.#waiter;
    return this.#centreFirst.filter(({ cells, height }) =>
      cells[height]?.runs.some((run) => run[side] === 1),
    );
  }

  drop(column: Column): void {
    this.#count(column, 1);
    column.height++;
    this.#mover = this.#waiter;
  }

  undo(column: Column): void {
    this.#mover = this.#waiter;
    column.height--;
    this.#count(column, -1);
  }

  get #waiter(): Side {
    return this.#mover === 0 ? 1 : 0;
  }

  #count({ number, cells, height }: Column, discs: 1 | -1): void {
    const cell = cells[height];
    if (cell === undefined) throw new RangeError(`Column ${number} is full.`);
    for (const run of cell.runs) run[this.#mover] -= discs;
    this.hash += discs * cell.hashes[this.#mover];
  }
}
