// Measures the computer as players meet it. Name the parts to run, or none for all of them.
import { nextPly } from "../../scripts/book/tree.js";
import { prospectsOf, reviewGame } from "../../src/games/connect4/engine/analysis.js";
import { perfectMove } from "../../src/games/connect4/engine/opponent.js";
import { isWon, openColumns } from "../../src/games/connect4/engine/position.js";
import { makePuzzle } from "../../src/games/connect4/engine/puzzles.js";
import { createSolver } from "../../src/games/connect4/solver/index.js";
import { seeded } from "../../src/kit/random.js";
import { atLevel, casual, type Player, playGame, playMatch } from "../../test/support/connect4/players.js";
import { check, percentile, printSpread, quit, type Timing, timed } from "./measure.js";

const solver = createSolver();
const players = {
  casual,
  easy: atLevel(solver, "easy"),
  medium: atLevel(solver, "medium"),
  hard: atLevel(solver, "hard"),
  perfect: atLevel(solver, "perfect"),
};
/** Perfect but for one move in eight, which makes for the longest and hardest games. */
const expert: Player = (moves, seed) => {
  const random = seeded("expert", seed, moves);
  return random.int(1, 8) === 1 ? random.pick(openColumns(moves)) : players.perfect(moves, seed);
};

const seeds = (count: number): number[] => Array.from({ length: count }, (_, seed) => seed);

function checkReplies(title: string, positions: readonly string[]): void {
  // A solver of its own, and a shuffled order, so that no reply is helped by the search just before it.
  const fresh = createSolver();
  const replies = seeded(title)
    .shuffle(positions)
    .map((moves) => timed(() => perfectMove(fresh, moves)));
  printSpread(title, replies);
  const times = replies.map(({ wallMs }) => wallMs);
  check(
    percentile(times, 99) <= 250 && percentile(times, 100) <= 1000,
    "99% within 250 ms, and all within 1 s",
  );
  check(
    replies.every(({ result }) => result.proved),
    "every reply is proved",
  );
}

function exits(): void {
  const found: string[][] = [];
  for (let positions = ["", ...nextPly([""])]; positions.length > 0; ) {
    const played = positions.flatMap((moves) => {
      const column = solver.bookMove(moves);
      return column === undefined ? [] : moves + column;
    });
    found.push(positions.filter((moves) => solver.bookMove(moves) === undefined));
    positions = nextPly(played);
  }
  checkReplies("Exits from the book", found.flat());
}

function games(): void {
  const faced: string[] = [];
  const perfect: Player = (moves, seed) => {
    faced.push(moves);
    return players.perfect(moves, seed);
  };
  const rivals = [casual, players.medium, players.hard, expert];
  const asFirst = seeds(500).map((seed) => playGame(perfect, seeded(seed).pick(rivals), seed));
  for (const seed of seeds(500)) playGame(seeded(seed).pick(rivals), perfect, seed);
  const wins = asFirst.filter((moves) => isWon(moves) && moves.length % 2 === 1);
  check(wins.length === asFirst.length, `moving first, perfect won ${wins.length} of ${asFirst.length}`);
  checkReplies("Replies in 1,000 games", faced);
}

function levels(): void {
  for (const [upper, lower] of [
    ["casual", "easy"],
    ["medium", "easy"],
    ["hard", "medium"],
    ["perfect", "hard"],
  ] as const) {
    const { won, drawn, lost } = playMatch(players[upper], players[lower], 200);
    const percent = (won + drawn / 2) / 2;
    check(percent >= 75, `${upper} against ${lower}: ${won} won, ${drawn} drawn, ${lost} lost, ${percent}%`);
  }
}

/** The levels on other boards, and the time that `hard` takes to reply there. */
function boards(): void {
  const replies: Timing[] = [];
  for (const [columns, rows, line] of [
    [6, 5, 4],
    [8, 7, 4],
    [9, 8, 4],
    [9, 8, 5],
  ] as const) {
    const variant = { columns, rows, line };
    const untimed = atLevel(solver, "hard", variant);
    const hard: Player = (moves, seed) => {
      const reply = timed(() => untimed(moves, seed));
      replies.push(reply);
      return reply.result;
    };
    const medium = atLevel(solver, "medium", variant);
    for (const [title, upper, lower] of [
      ["medium against easy", medium, atLevel(solver, "easy", variant)],
      ["hard against medium", hard, medium],
    ] as const) {
      const { won, drawn, lost } = playMatch(upper, lower, 20, variant);
      check(
        won > 2 * lost,
        `${columns}x${rows}, line ${line}, ${title}: ${won} won, ${drawn} drawn, ${lost} lost`,
      );
    }
  }
  printSpread("Replies of hard", replies);
  check(
    replies.every(({ cpuMs }) => cpuMs < 1000),
    "all within 1 s of CPU time",
  );
}

function analysis(): void {
  const everyone = [...Object.values(players), expert];
  const played = seeds(300).map((seed) => {
    const random = seeded("pairing", seed);
    return playGame(random.pick(everyone), random.pick(everyone), seed);
  });
  const fresh = createSolver();
  const reviews = played.map((moves) => timed(() => reviewGame(fresh, moves)));
  printSpread("Reviews", reviews);
  check(
    percentile(
      reviews.map(({ wallMs }) => wallMs),
      90,
    ) < 3000,
    "90% within 3 s",
  );
  const positions = played.map((moves, seed) =>
    moves.slice(0, Math.min(moves.length - 1, seeded(seed).int(8, 12))),
  );
  const another = createSolver();
  const hints = positions.map((moves) => timed(() => prospectsOf(another, moves)));
  printSpread("Hints just past the book", hints);
  const prospects = hints.flatMap(({ result }) => result);
  const verdicts = [
    ...reviews.flatMap(({ result }) => result.verdicts),
    ...prospects.map(({ verdict }) => verdict),
  ];
  const speeds = prospects.flatMap(({ speed }) => speed ?? []);
  console.log(
    `${speeds.filter(({ fewest, most }) => fewest < most).length} of ${speeds.length} wins have a range for their speed`,
  );
  console.log(
    `${verdicts.filter((verdict) => verdict === "unproved").length} of ${verdicts.length} verdicts are unproved`,
  );
}

function puzzles(): void {
  for (const depth of [2, 3, 4] as const) {
    const timings: Timing[] = seeds(500).map((seed) => timed(() => makePuzzle(solver, seed, depth)));
    printSpread(`Puzzles, win in ${depth}`, timings);
  }
}

const parts = new Map(Object.entries({ levels, boards, games, analysis, puzzles, exits }));
const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : parts.keys()) {
  (parts.get(name) ?? quit(`Usage: npm run bench:opponent -- [${[...parts.keys()].join("] [")}]`))();
}
