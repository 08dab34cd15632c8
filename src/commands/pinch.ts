import { type Direction, LARGEST_CELL, MOST_CELLS } from "../games/pinch/board.js";
import { OWN_BOARD } from "../games/pinch/controls.js";
import { type PinchCommand, pinchGame } from "../games/pinch/game.js";
import { LEVELS } from "../games/pinch/levels.js";
import { isOver, type PinchState } from "../games/pinch/state.js";
import { EMOJI } from "../games/pinch/view.js";
import { code, lines, type Text } from "../kit/text.js";
import { say } from "../locales/en/pinch.js";
import { completions } from "../parser/complete.js";
import { inRange, number, numberList } from "../parser/numbers.js";
import { alt, end } from "../parser/parser.js";
import { type Grammar, match, oneOf, shaped, skipping, type Word } from "../parser/words.js";
import type { Definition, GameCommand } from "./command.js";
import { firstWord } from "./line.js";
import { pinchRace, RACE_BUTTONS } from "./pinch-race.js";
import { readWith } from "./reading.js";

const EASY: PinchCommand = { kind: "deal", level: "easy" };

const level: Grammar<PinchCommand> = oneOf(LEVELS).map((level) => ({ kind: "deal", level }));

const cells: Grammar<PinchCommand> = numberList(inRange(number, -LARGEST_CELL, LARGEST_CELL))
  .check(({ length }) =>
    length > MOST_CELLS ? (typed) => say.tooManyCells({ typed, cells: length, most: MOST_CELLS }) : undefined,
  )
  .label(say.aCellList())
  .map((cells) => ({ kind: "start", cells }));

const board = alt<Word, PinchCommand>(
  skipping('"', "'").andThen(
    alt(
      level,
      oneOf(["nearest", "custom"])
        .hidden()
        .map((kind) => ({ kind })),
    ),
  ),
  cells,
  end<Word>().as(EASY),
);

const direction: Grammar<Direction> = alt(match("up", "u", "▲"), match("down", "d", "▼"));
const position = skipping("at", "position", "cell", ":", "#", '"', "'").andThen(
  number.label(say.aPosition()),
);
const pinchAt = (direction: Direction, position: number): PinchCommand => ({
  kind: "pinch",
  move: { position, direction },
});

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
  .map((about) => ({ kind: "ask", about }));

const grammar = alt<Word, PinchCommand>(
  asking,
  restart.as({ kind: "restart" }),
  match("start", "new", "play").andThen(board),
  move,
  oneOf(["undo", "hint", "show", "quit"]).map((kind) => ({ kind })),
  level.hidden(),
);

/** The bare name shows the board in play, or deals one. */
const bare = (state: PinchState | undefined): Grammar<PinchCommand> =>
  end<Word>().as(state === undefined || isOver(state) ? EASY : { kind: "show" });

const pinching = (name: Direction, description: Text): Definition => ({
  name,
  description,
  options: [{ name: "position", description: say.optionPosition(), type: "integer", required: true }],
});

export const pinch: GameCommand<PinchState, PinchCommand> = {
  game: pinchGame,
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
      pinchRace.definition,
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
      ...pinchRace.help.examples,
    ],
    quickStart: "start easy",
    starts: {
      buttons: [
        LEVELS.map((level) => ({
          label: say.levelButton({ level }),
          line: `start ${level}`,
          style: "success",
        })),
        RACE_BUTTONS,
        [OWN_BOARD],
      ],
    },
    dailyLine: "start daily",
    quitLine: "quit",
  },
  read(line, state, typing) {
    const reading = readWith(alt(grammar, bare(state)), line, typing);
    const wasStarting = reading.kind === "refused" && firstWord(line)[0] === "start";
    return wasStarting ? { ...reading, buttons: [OWN_BOARD] } : reading;
  },
  suggest: (line, _, typing) => completions(grammar, line, typing),
  contests: [pinchRace],
};
