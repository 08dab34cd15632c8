import { COMPUTER_BUTTON, startLike } from "../games/connect4/buttons.js";
import { LEVELS } from "../games/connect4/engine/opponent.js";
import { connect4Game, fewestDiscsAgainst, modeAgainst, modeOnOtherBoards } from "../games/connect4/game.js";
import { isStandard, LARGEST, LINES, SEATS, STANDARD, seatsOf } from "../games/connect4/position.js";
import {
  DEPTHS,
  type Job,
  type Move,
  type Options,
  type State,
  variantSchema,
} from "../games/connect4/state.js";
import { variantLabel, variantLine } from "../games/connect4/variants.js";
import { say as board } from "../locales/en/connect4.js";
import { say } from "../locales/en/connect4-command.js";
import { say as history } from "../locales/en/history.js";
import { PACES } from "../modes/turn-clock.js";
import { completions } from "../parser/complete.js";
import { linesBegunBy } from "../parser/names.js";
import type { Typing } from "../parser/vocabulary.js";
import type { Definition, Option } from "./command.js";
import { grammar } from "./connect4/grammar.js";
import type { Query } from "./connect4/queries.js";
import { respond } from "./connect4/respond.js";
import { startsWith } from "./connect4/starts.js";
import { upgrade } from "./connect4/upgrade.js";
import { gameCommand } from "./define.js";
import { readWith } from "./reading.js";
import { CHALLENGE_OPTIONS } from "./standard-grammar.js";
import { TOURNAMENT_BUTTONS } from "./tournament.js";

const SIZES = ["7x6", "8x7", "9x7", "9x8", "6x5", "5x4"];
/** A `computer` command up to its size. `perfect` is left out, because it plays only the standard size. */
const COMPUTER_BEFORE_SIZE = /^computer (?:easy|medium|hard)(?: me| computer)?(?= \d| ?$)/i;
const COLUMN_DROPS = Array.from({ length: LARGEST.columns }, (_, index) => `drop ${index + 1}`);

const boardOptions: readonly Option[] = [
  { name: "size", description: say.optionSize(), type: "text" },
  { name: "line", description: say.optionLine(), type: "integer", choices: LINES.map(String), named: true },
];

const playersOption: Option = {
  name: "players",
  description: say.optionPlayers(),
  type: "integer",
  choices: SEATS.map(String),
  named: true,
};

const termOptions: readonly Option[] = [
  { name: "pace", description: say.optionPace(), type: "text", choices: PACES },
  ...CHALLENGE_OPTIONS,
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
        ...boardOptions,
        ...termOptions,
      ],
    },
    {
      name: "open",
      description: say.commandOpen(),
      options: [...boardOptions, playersOption, ...termOptions],
    },
    {
      name: "computer",
      description: say.commandComputer(),
      options: [
        { name: "level", description: say.optionLevel(), type: "text", required: true, choices: LEVELS },
        { name: "first", description: say.optionFirst(), type: "text", choices: ["me", "computer"] },
        ...boardOptions,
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
    {
      name: "history",
      description: history.command(),
      options: [{ name: "player", description: history.optionPlayer(), type: "player" }],
    },
    { name: "draw", description: say.commandDraw() },
    { name: "resign", description: say.commandResign() },
    { name: "hint", description: say.commandHint() },
    {
      name: "review",
      description: say.commandReview(),
      options: [{ name: "moves", description: say.optionMoves(), type: "text" }],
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
    ...[/^open\b/i, /^challenge \S+/i, COMPUTER_BEFORE_SIZE].flatMap(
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
      [modeOnOtherBoards(level), board.recordLevelOnOtherBoards({ level })],
      [fewestDiscsAgainst(level), board.recordFewestDiscs({ level })],
    ]),
  ),
  computer: board.recordComputer(),
  puzzle: board.recordPuzzles(),
};

export const connect4 = gameCommand<State, Move, Options, Job, Query>({
  ...connect4Game,
  labels,
  options: {
    schema: variantSchema,
    label: variantLabel,
    line: variantLine,
    players: (variant = STANDARD) => seatsOf(variant),
  },
  modes: {
    rated: true,
    whyUnrated: (variant = STANDARD) => (isStandard(variant) ? undefined : board.unratedVariant()),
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
