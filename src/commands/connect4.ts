import { LEVELS } from "../games/connect4/engine/opponent.js";
import { connect4Game, modeAgainst } from "../games/connect4/game.js";
import { isStandard, LARGEST, type Size, SMALLEST, STANDARD } from "../games/connect4/position.js";
import { respond } from "../games/connect4/respond.js";
import { COMPUTER_BUTTON, sizeLine, startLike, startsWith } from "../games/connect4/starts.js";
import {
  DEPTHS,
  type Depth,
  type Job,
  type Move,
  type Options,
  type Query,
  type State,
  sizeSchema,
} from "../games/connect4/state.js";
import { upgrade } from "../games/connect4/upgrade.js";
import { sizeLabel } from "../games/connect4/view.js";
import { joined } from "../kit/text.js";
import { say as board } from "../locales/en/connect4.js";
import { say } from "../locales/en/connect4-command.js";
import type { Command } from "../modes/rules.js";
import { PACES } from "../modes/turn-clock.js";
import { completions } from "../parser/complete.js";
import { linesBegunBy } from "../parser/names.js";
import { number } from "../parser/numbers.js";
import { alt, optional, type Problem, pure } from "../parser/parser.js";
import type { Typing } from "../parser/vocabulary.js";
import { type Grammar, match, oneOf, shaped, skipping, type Word } from "../parser/words.js";
import type { Definition, Option } from "./command.js";
import { columnNumber, moves } from "./connect4-moves.js";
import { gameCommand } from "./define.js";
import { readWith } from "./reading.js";
import { leaving, matchGrammar, termsGrammar } from "./standard-grammar.js";
import { TOURNAMENT_BUTTONS } from "./tournament.js";

const SIZES = ["7x6", "8x7", "9x7", "9x8", "6x5", "5x4"];
const COLUMN_DROPS = Array.from({ length: LARGEST.columns }, (_, index) => `drop ${index + 1}`);

function sizeProblem({ columns, rows }: Size): Problem | undefined {
  const offered =
    columns >= SMALLEST.columns &&
    columns <= LARGEST.columns &&
    rows >= SMALLEST.rows &&
    rows <= LARGEST.rows;
  if (offered) return undefined;
  return (typed) =>
    say.noSuchSize({
      typed,
      fewestColumns: SMALLEST.columns,
      mostColumns: LARGEST.columns,
      fewestRows: SMALLEST.rows,
      mostRows: LARGEST.rows,
    });
}

/** The second is the Cyrillic letter. */
const by = match("x", "х", "×", "*", "by", ",").hidden();
const columnsAndBy = alt(
  shaped(/^(\d+)[xх]$/).map(([, columns]) => Number(columns)),
  number.skip(by),
);
const size: Grammar<Size> = alt(
  shaped(/^(\d+)[xх](\d+)$/).map(([, columns, rows]) => ({ columns: Number(columns), rows: Number(rows) })),
  columnsAndBy.bind((columns) => number.map((rows) => ({ columns, rows }))),
)
  .check(sizeProblem)
  .label(say.aSize());

const terms = termsGrammar(size);

const standardOnly = size.check((chosen) =>
  isStandard(chosen) ? undefined : (typed) => say.computerSize({ typed }),
);

const computer: Grammar<Query> = optional(oneOf(LEVELS)).bind((level = "medium") =>
  optional(alt(oneOf(["me", "computer"]).skip(skipping("first")), match("first").hidden().as("me")))
    .skip(optional(standardOnly.hidden()))
    .map((first) => ({ kind: "computer", level, first: first ?? "me" })),
);

const depth = number
  .check((value) =>
    DEPTHS.some((each) => each === value) ? undefined : (typed) => say.noSuchPuzzle({ typed }),
  )
  .map((value) => DEPTHS.find((each) => each === value))
  .label(joined(", ", DEPTHS));
const winIn = alt(
  shaped(/^win-?in-?([234])$/).map(([, digit]) => DEPTHS.find((each) => each === Number(digit))),
  skipping("win", "in").andThen(depth).skip(skipping("moves")),
);
const puzzle: Grammar<Query> = optional(alt<Word, Depth | "daily" | undefined>(winIn, match("daily"))).map(
  (kind) => ({ kind: "puzzle", depth: kind }),
);

const review: Grammar<Query> = optional(moves).bind((played) =>
  optional(match("at").hidden().andThen(number)).map((at) => ({ kind: "review", moves: played, at })),
);

/** The long form is a page's button. */
const solution: Grammar<Query> = alt<Word, Query>(
  moves.hidden().bind((played) =>
    match("from")
      .andThen(number)
      .bind((given) =>
        match("at")
          .andThen(number)
          .map((at) => ({ kind: "solved", moves: played, given, at })),
      ),
  ),
  pure({ kind: "solution" }),
);

const column: Grammar<Move> = skipping("put", "it", "in", "into", "at", "column", "col", "#")
  .andThen(columnNumber)
  .map((value) => ({ kind: "drop", column: value }));

const queries: Grammar<Query> = alt<Word, Query>(
  match("terms")
    .hidden()
    .andThen(terms)
    .map((chosen) => ({ kind: "terms", terms: chosen })),
  match("computer", "start", "play", "new").andThen(computer),
  match("puzzle").andThen(puzzle),
  match("review").andThen(review),
  match("solution").hidden().andThen(solution),
  alt(match("rematch"), match("retry").hidden()).as({ kind: "again" }),
);

const namedMoves: Grammar<Move> = alt<Word, Move>(
  match("drop").andThen(column),
  match("draw")
    .andThen(optional(match("accept").hidden()))
    .map((accept) => ({ kind: accept ? "accept draw" : "draw" })),
  match("hint").as({ kind: "hint" }),
);

const grammar = alt<Word, Command<Move, Options, Query>>(
  namedMoves.map((move) => ({ kind: "move", move })),
  queries.map((query) => ({ kind: "query", query })),
  // A challenge to Parlour itself is a game against the computer.
  matchGrammar<Options>(terms).map((command) =>
    command.kind === "open" ? { kind: "query", query: { ...command, kind: "challenge" } } : command,
  ),
  leaving,
  skipping("i").andThen(match("give").hidden()).andThen(match("up")).atomic().as({ kind: "leave" }),
  match("show").as({ kind: "show" }),
  column.map((move) => ({ kind: "move", move })),
);

const termOptions: readonly Option[] = [
  { name: "size", description: say.optionSize(), type: "text" },
  {
    name: "pace",
    description: say.optionPace(),
    type: "text",
    choices: PACES,
  },
];

const definition: Definition = {
  name: "connect4",
  description: say.command(),
  subcommands: [
    {
      name: "challenge",
      description: say.commandChallenge(),
      options: [
        { name: "opponent", description: say.optionOpponent(), type: "player", required: true },
        ...termOptions,
      ],
    },
    { name: "open", description: say.commandOpen(), options: termOptions },
    {
      name: "computer",
      description: say.commandComputer(),
      options: [
        { name: "level", description: say.optionLevel(), type: "text", required: true, choices: LEVELS },
        { name: "first", description: say.optionFirst(), type: "text", choices: ["me", "computer"] },
      ],
    },
    {
      name: "drop",
      description: say.commandDrop(),
      options: [{ name: "column", description: say.optionColumn(), type: "text", required: true }],
    },
    {
      name: "show",
      description: say.commandShow(),
      options: [{ name: "player", description: say.optionPlayer(), type: "player" }],
    },
    { name: "games", description: say.commandGames() },
    { name: "draw", description: say.commandDraw() },
    { name: "resign", description: say.commandResign() },
    { name: "hint", description: say.commandHint() },
    {
      name: "review",
      description: say.commandReview(),
      options: [
        {
          name: "moves",
          description: say.optionMoves(),
          type: "text",
        },
      ],
    },
    {
      name: "puzzle",
      description: say.commandPuzzle(),
      options: [{ name: "kind", description: say.optionKind(), type: "text" }],
    },
  ],
};

function suggest(line: string, state: State | undefined, typing?: Typing): string[] {
  const ideas = [
    ...[/^open\b/i, /^challenge \S+/i].flatMap(
      (head) => head.exec(line)?.flatMap((found) => SIZES.map((each) => `${found} ${each}`)) ?? [],
    ),
    ...(/^puzzle\b/i.test(line) ? [...DEPTHS.map((each) => `puzzle win in ${each}`), "puzzle daily"] : []),
    ...(/^drop\b/i.test(line) ? COLUMN_DROPS.slice(0, (state ?? STANDARD).columns) : []),
    ...(/^review\b/i.test(line) && state?.ending && isStandard(state) ? [`review ${state.moves}`] : []),
  ];
  return ideas.length === 0 ? completions(grammar, line, typing) : linesBegunBy(line, ideas, typing);
}

const labels = {
  ...Object.fromEntries(
    LEVELS.flatMap((level) => [
      [modeAgainst(level, false), board.recordLevel({ level })],
      [modeAgainst(level, true), board.recordLevelWithHints({ level })],
      [`discs:${level}`, board.recordFewestDiscs({ level })],
    ]),
  ),
  computer: board.recordComputer(),
  puzzle: board.recordPuzzles(),
};

export const connect4 = gameCommand<State, Move, Options, Job, Query>({
  ...connect4Game,
  labels,
  options: { schema: sizeSchema, label: sizeLabel, line: sizeLine },
  modes: {
    rated: true,
    whyUnrated: (size = STANDARD) => (isStandard(size) ? undefined : board.unratedSize()),
    tournament: true,
  },
  soloButton: COMPUTER_BUTTON,
  respond,
  upgrade,
  definition,
  help: {
    emoji: "🔴",
    summary: say.summary(),
    rules: say.rules(),
    examples: [
      ["/connect4 challenge @friend", say.exampleChallenge()],
      ["/connect4 open", say.exampleOpen()],
      ["/connect4 computer hard", say.exampleComputer()],
      ["/connect4 drop 4", say.exampleDrop()],
      ["/connect4 hint", say.exampleHint()],
      ["/connect4 review", say.exampleReview()],
      ["/connect4 puzzle daily", say.examplePuzzle()],
    ],
    quickStart: "computer easy",
    starts: startsWith(TOURNAMENT_BUTTONS),
    dailyLine: "puzzle daily",
    quitLine: "resign",
  },
  read: (line, _, typing) => readWith(grammar, line, typing),
  suggest,
  startLike,
});
