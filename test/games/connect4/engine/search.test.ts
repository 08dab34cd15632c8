import { describe, expect, it } from "vitest";
import { soundColumns } from "../../../../src/games/connect4/engine/foresight.js";
import { Grid } from "../../../../src/games/connect4/engine/grid.js";
import { bestColumns } from "../../../../src/games/connect4/engine/search.js";
import { drop } from "../../../../src/games/connect4/position.js";
import { createSolver } from "../../../../src/games/connect4/solver/index.js";
import { atLevel, playGame, playMatch } from "../../../support/connect4/players.js";

const solver = createSolver();
const numbers = (columns) => columns.map(({ number }) => number);
const best = (position, discs, nodes = Number.POSITIVE_INFINITY) =>
  numbers(bestColumns(new Grid(position), discs, nodes));

function positionsOf(variant, level, seed) {
  const player = atLevel(solver, level, variant);
  const moves = playGame(player, player, seed, variant);
  return [...moves].map((_, played) => ({ ...variant, moves: moves.slice(0, played) }));
}

describe("the search for any board", () => {
  it.each([0, 1, 2, 3, 5])("agrees with the solver on 7×6, %i discs ahead", (discs) => {
    for (const seed of [1, 2, 3, 4])
      for (const position of positionsOf({ columns: 7, rows: 6, line: 4 }, "medium", seed))
        expect(best(position, discs), position.moves).toEqual(
          soundColumns(solver, position.moves, discs, { nodes: 5_000_000 }),
        );
  });

  it("sees the same wins as the rules, on every size and line", () => {
    for (let columns = 4; columns <= 9; columns++)
      for (let rows = 4; rows <= 8; rows++)
        for (const line of [3, 4, 5])
          for (const position of positionsOf({ columns, rows, line }, "easy", columns * rows).slice(-3)) {
            const grid = new Grid(position);
            expect(numbers(grid.winning("mine"))).toEqual(
              numbers(grid.open()).filter((column) => drop(position, column).ends === "four"),
            );
          }
  });

  it("keeps the answer of the last depth that it finished when it runs out of nodes", () => {
    const position = { columns: 9, rows: 8, line: 4, moves: "445" };
    expect(best(position, 7, 0)).toHaveLength(9);
    expect(best(position, 7, 1500).toSorted()).toEqual([3, 6]);
  });
});

describe.each([
  { columns: 6, rows: 5, line: 4 },
  { columns: 8, rows: 7, line: 4 },
  { columns: 5, rows: 4, line: 3 },
])("on $columns×$rows with a line of $line", (variant) => {
  it.each([
    ["medium", "easy"],
    ["hard", "medium"],
  ])("%s beats %s", (upper, lower) => {
    const { won, lost } = playMatch(
      atLevel(solver, upper, variant),
      atLevel(solver, lower, variant),
      10,
      variant,
    );
    expect(won).toBeGreaterThan(lost);
  });
});
