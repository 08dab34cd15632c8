import { LEVELS } from "../games/connect4/engine/opponent.js";
import { connect4Game } from "../games/connect4/game.js";
import { isStandard, LARGEST, type Size, SMALLEST, STANDARD } from "../games/connect4/position.js";
import {
  type Command,
  DEPTHS,
  type Depth,
  type Job,
  PACES,
  type Pace,
  type State,
} from "../games/connect4/state.js";
import { type PlayerId, text } from "../kit/text.js";
import { completions } from "../parser/complete.js";
import { number } from "../parser/numbers.js";
import { alt, optional, type Problem, separated } from "../parser/parser.js";
import { type Grammar, match, oneOf, shaped, skipping, type Word } from "../parser/words.js";
import type { Definition, GameCommand, Option } from "./command.js";
import { playerName, readWith } from "./reading.js";

const SIZES = ["7x6", "8x7", "9x7", "9x8", "6x5", "5x4"];

function sizeProblem({ columns, rows }: Size): Problem | undefined {
  const within =
    columns >= SMALLEST.columns &&
    columns <= LARGEST.columns &&
    rows >= SMALLEST.rows &&
    rows <= LARGEST.rows;
  return within
    ? undefined
    : (typed) =>
        text`${typed} gives a size I don't have: a board has ${SMALLEST.columns} to ${LARGEST.columns} columns and ${SMALLEST.rows} to ${LARGEST.rows} rows, columns first.`;
}

const by = match("x", "×", "*", "by", ",").hidden();
const columnsAndBy = alt(
  shaped(/^(\d+)x$/).map(([, columns]) => Number(columns)),
  number.skip(by),
);
const size: Grammar<Size> = alt(
  shaped(/^(\d+)x(\d+)$/).map(([, columns, rows]) => ({ columns: Number(columns), rows: Number(rows) })),
  columnsAndBy.bind((columns) => number.map((rows) => ({ columns, rows }))),
)
  .check(sizeProblem)
  .label(text`a size such as 8x7`);

/** The size and the pace, in either order. */
function terms(opponent?: PlayerId): Grammar<Command> {
  const asked = (chosen: Size = STANDARD, pace: Pace = "live"): Command => ({
    kind: "challenge",
    opponent,
    size: chosen,
    pace,
  });
  return alt(
    oneOf(PACES).bind((pace) => optional(size).map((chosen) => asked(chosen, pace))),
    optional(size).bind((chosen) => optional(oneOf(PACES)).map((pace) => asked(chosen, pace))),
  );
}

const standardOnly = size.check((chosen) =>
  isStandard(chosen) ? undefined : (typed) => text`${typed} won't do: the computer plays 7×6 only.`,
);

const computer: Grammar<Command> = optional(oneOf(LEVELS)).bind((level = "medium") =>
  optional(alt(oneOf(["me", "computer"]).skip(skipping("first")), match("first").hidden().as("me")))
    .skip(optional(standardOnly.hidden()))
    .map((first) => ({ kind: "computer", level, first: first ?? "me" })),
);

const depth = number
  .check((value) =>
    DEPTHS.some((each) => each === value)
      ? undefined
      : (typed) => text`${typed} is not a puzzle I have: they are wins in 2, 3 or 4.`,
  )
  .map((value) => DEPTHS.find((each) => each === value))
  .label(text`2, 3, 4`);
const winIn = alt(
  shaped(/^win-?in-?([234])$/).map(([, digit]) => DEPTHS.find((each) => each === Number(digit))),
  skipping("win", "in").andThen(depth),
);
const puzzle: Grammar<Command> = optional(alt<Word, Depth | "daily" | undefined>(winIn, match("daily"))).map(
  (kind) => ({ kind: "puzzle", depth: kind }),
);

const moves = skipping("[", "(", '"')
  .andThen(
    separated(shaped(/^\d[\d-]*$/).label(text`the columns played, such as 4453`), skipping(",", ";", "-")),
  )
  .skip(skipping("]", ")", '"'))
  .map((runs) => runs.join("").replaceAll("-", ""));
const review: Grammar<Command> = optional(moves).bind((played) =>
  optional(match("at").hidden().andThen(number)).map((at) => ({ kind: "review", moves: played, at })),
);

const column: Grammar<Command> = skipping("put", "it", "in", "into", "at", "column", "col", "#")
  .andThen(number.label(text`a column number`))
  .map((value) => ({ kind: "drop", column: value }));

const grammar: Grammar<Command> = alt<Word, Command>(
  match("drop").andThen(column),
  match("challenge").andThen(playerName).bind(terms),
  match("open").andThen(terms()),
  match("computer", "start", "play", "new").andThen(computer),
  match("puzzle").andThen(puzzle),
  match("review").andThen(review),
  match("resign", "quit")
    .andThen(optional(match("ask").hidden()))
    .map((ask) => ({ kind: ask ? "ask to resign" : "resign" })),
  skipping("i").andThen(match("give").hidden()).andThen(match("up")).atomic().as({ kind: "resign" }),
  oneOf(["show", "hint", "rematch"]).map((kind) => ({ kind })),
  oneOf(["accept", "decline", "cancel", "retry"])
    .hidden()
    .map((kind) => ({ kind })),
  column,
);

const termOptions: readonly Option[] = [
  { name: "size", description: "Columns first, such as 8x7. The usual board is 7x6", type: "text" },
  {
    name: "pace",
    description: "live gives 10 minutes a turn, and slow 3 days",
    type: "text",
    choices: PACES,
  },
];

const definition: Definition = {
  name: "connect4",
  description: "Connect Four, against a friend or the computer",
  subcommands: [
    {
      name: "challenge",
      description: "Challenge someone",
      options: [
        { name: "opponent", description: "Who to play", type: "player", required: true },
        ...termOptions,
      ],
    },
    { name: "open", description: "Offer a game to anyone in the channel", options: termOptions },
    {
      name: "computer",
      description: "Play the computer, on 7x6",
      options: [
        { name: "level", description: "How well it plays", type: "text", required: true, choices: LEVELS },
        { name: "first", description: "Who moves first", type: "text", choices: ["me", "computer"] },
      ],
    },
    {
      name: "drop",
      description: "Drop a disc",
      options: [
        { name: "column", description: "Counted from 1 at the left", type: "integer", required: true },
      ],
    },
    { name: "show", description: "Post the board again" },
    { name: "resign", description: "Give up your game, or withdraw your challenge" },
    { name: "hint", description: "Against the computer, see privately where each column leads" },
    {
      name: "review",
      description: "See where a 7x6 game was won and lost",
      options: [
        {
          name: "moves",
          description: "The columns played, such as 4453. Leave it out for your last game",
          type: "text",
        },
      ],
    },
    {
      name: "puzzle",
      description: "Find the forced win",
      options: [{ name: "kind", description: "win in 2, win in 3, win in 4 or daily", type: "text" }],
    },
  ],
};

function suggest(line: string, state: State | undefined): string[] {
  const ideas = [
    ...[/^open\b/i, /^challenge \S+/i].flatMap(
      (head) => head.exec(line)?.flatMap((found) => SIZES.map((each) => `${found} ${each}`)) ?? [],
    ),
    ...(/^puzzle\b/i.test(line) ? [...DEPTHS.map((each) => `puzzle win in ${each}`), "puzzle daily"] : []),
    ...(/^review\b/i.test(line) && state?.kind !== "challenge" && state?.ending && isStandard(state)
      ? [`review ${state.moves}`]
      : []),
  ];
  if (ideas.length === 0) return completions(grammar, line);
  return ideas.filter((idea) => idea.toLowerCase().startsWith(line.toLowerCase()));
}

export const connect4: GameCommand<State, Command, Job> = {
  game: connect4Game,
  definition,
  help: {
    emoji: "🔴",
    summary: "Four in a row, against a friend or a computer that can play perfectly.",
    rules: text`Take turns dropping discs. The first to line up four, across, down or on a slant, wins. A turn lasts up to 10 minutes, or 3 days at the slow pace.`,
    examples: [
      ["/connect4 challenge @friend", "challenge someone"],
      ["/connect4 open", "play whoever accepts"],
      ["/connect4 computer hard", "or easy, medium, perfect"],
      ["/connect4 drop 4", "or press the column's button"],
      ["/connect4 hint", "against the computer"],
      ["/connect4 review", "see where your last game turned"],
      ["/connect4 puzzle daily", "or win in 2, 3 or 4"],
    ],
    quickStart: "computer easy",
    leave: "resign",
  },
  read: (line) => readWith(grammar, line),
  suggest,
};
