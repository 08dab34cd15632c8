import { type Direction, LARGEST_CELL, MOST_CELLS } from "../games/pinch/board.js";
import { OWN_BOARD } from "../games/pinch/controls.js";
import { type PinchMove, pinchGame } from "../games/pinch/game.js";
import { LEVELS, type Level } from "../games/pinch/levels.js";
import { optionsSchema, type PinchOptions, type PinchState } from "../games/pinch/state.js";
import { EMOJI } from "../games/pinch/view.js";
import { common } from "../kit/common.js";
import { code, lines, type Text } from "../kit/text.js";
import type { Button } from "../kit/view.js";
import { say } from "../locales/en/pinch.js";
import type { Command } from "../modes/rules.js";
import { completions } from "../parser/complete.js";
import { inRange, number, numberList } from "../parser/numbers.js";
import { alt, end } from "../parser/parser.js";
import { type Grammar, match, oneOf, shaped, skipping, type Word } from "../parser/words.js";
import type { Definition } from "./command.js";
import { gameCommand } from "./define.js";
import { firstWord } from "./line.js";
import { markHinted, modes, RACE_LEVELS, upgradeBoard } from "./pinch/modes.js";
import { type PinchQuery, respond } from "./pinch/respond.js";
import { readWith } from "./reading.js";

type PinchCommand = Command<PinchMove, PinchOptions, PinchQuery>;

const moving = (move: PinchMove): PinchCommand => ({ kind: "move", move });
const querying = (query: PinchQuery): PinchCommand => ({ kind: "query", query });

const EASY: PinchCommand = { kind: "start", options: { level: "easy" } };

const level: Grammar<PinchCommand> = oneOf(LEVELS).map((level) =>
  level === "daily" ? { kind: "daily" } : { kind: "start", options: { level } },
);

const cells: Grammar<PinchCommand> = numberList(inRange(number, -LARGEST_CELL, LARGEST_CELL))
  .check(({ length }) =>
    length > MOST_CELLS ? (typed) => say.tooManyCells({ typed, cells: length, most: MOST_CELLS }) : undefined,
  )
  .label(say.aCellList())
  .map((cells) => querying({ kind: "typed", cells }));

const board = alt<Word, PinchCommand>(
  skipping('"', "'").andThen(
    alt(
      level,
      oneOf(["nearest", "custom"])
        .hidden()
        .map((kind) => querying({ kind })),
    ),
  ),
  cells,
  end<Word>().as(EASY),
);

const direction: Grammar<Direction> = alt(match("up", "u", "▲"), match("down", "d", "▼"));
const position = skipping("at", "position", "cell", ":", "#", '"', "'").andThen(
  number.label(say.aPosition()),
);
const pinchAt = (direction: Direction, position: number): PinchCommand =>
  moving({ kind: "pinch", move: { position, direction } });

const move = alt(
  direction.bind((way) => position.map((at) => pinchAt(way, at))),
  position
    .bind((at) => direction.map((way) => pinchAt(way, at)))
    .atomic()
    .hidden(),
  shaped(/^(?:(up?)|d|down)(\d{1,9})$/).map(([, up, at]) => pinchAt(up ? "up" : "down", Number(at))),
);

const restart = alt(
  match("restart", "reset"),
  match("start").andThen(match("again", "over")).atomic().hidden(),
);

const asking: Grammar<PinchCommand> = alt(
  oneOf(["quit", "restart"]),
  match("start").andThen(match("nearest")),
)
  .skip(match("ask"))
  .atomic()
  .hidden()
  .map((about) => querying({ kind: "ask", about }));

const grammar = alt<Word, PinchCommand>(
  asking,
  restart.as(querying({ kind: "restart" })),
  match("start", "new", "play").andThen(board),
  move,
  match("undo").as(moving({ kind: "undo" })),
  match("hint").as(querying({ kind: "hint" })),
  match("show").as({ kind: "show" }),
  match("quit").as({ kind: "leave" }),
  level.hidden(),
);

const bare = end<Word>().as<PinchCommand>({ kind: "show", otherwise: EASY });

const pinching = (name: Direction, description: Text): Definition => ({
  name,
  description,
  options: [{ name: "position", description: say.optionPosition(), type: "integer", required: true }],
});

const levelButton = (level: Level): Button => ({
  label: say.levelButton({ level }),
  line: `start ${level}`,
  style: "success",
});

const command = gameCommand<PinchState, PinchMove, PinchOptions, never, PinchQuery>({
  ...pinchGame,
  labels: { overPar: common.fewestOverPar() },
  options: { schema: optionsSchema },
  modes,
  respond,
  upgrade: upgradeBoard,
  definition: {
    name: "pinch",
    description: say.command(),
    subcommands: [
      {
        name: "start",
        description: say.commandStart(),
        options: [
          {
            name: "board",
            description: say.optionBoard(),
            type: "text",
            required: true,
          },
        ],
      },
      pinching("up", say.commandUp()),
      pinching("down", say.commandDown()),
      { name: "undo", description: say.commandUndo() },
      { name: "restart", description: say.commandRestart() },
      { name: "hint", description: say.commandHint() },
      { name: "show", description: say.commandShow() },
      { name: "quit", description: say.commandQuit() },
    ],
  },
  help: {
    emoji: EMOJI,
    summary: say.summary(),
    rules: lines(
      say.rules(),
      say.rulesExample({ before: code("[3, 2, 0, 1]"), after: code("[3, 3, 2, 2]") }),
    ),
    examples: [
      ["/pinch start easy", say.exampleEasy()],
      ["/pinch start daily", say.exampleDaily()],
      ["/pinch start 3 2 0 1", say.exampleOwn()],
      ["/pinch up 3", say.exampleUp()],
      ["/pinch down 1", say.exampleDown()],
      ["/pinch undo", say.exampleUndo()],
      ["/pinch restart", say.exampleRestart()],
      ["/pinch hint", say.exampleHint()],
    ],
    quickStart: "start easy",
    starts: {
      buttons: [RACE_LEVELS.map(levelButton), [levelButton("daily"), OWN_BOARD]],
      menus: [
        {
          kind: "options",
          placeholder: say.raceMenu(),
          options: RACE_LEVELS.map((level) => ({ label: say.raceButton({ level }), line: `race ${level}` })),
        },
      ],
    },
    dailyLine: "start daily",
    quitLine: "quit",
  },
  read(line, _, typing) {
    const reading = readWith(alt(grammar, bare), line, typing);
    const wasStarting = reading.kind === "refused" && firstWord(line)[0] === "start";
    return wasStarting ? { ...reading, buttons: [OWN_BOARD] } : reading;
  },
  suggest: (line, _, typing) => completions(grammar, line, typing),
});

export const pinch: typeof command = { ...command, game: { ...command.game, hinted: markHinted } };
