import { type Direction, LARGEST_CELL, MOST_CELLS } from "../games/pinch/board.js";
import { type PinchCommand, pinchGame } from "../games/pinch/game.js";
import { LEVELS } from "../games/pinch/levels.js";
import { isOver, type PinchState } from "../games/pinch/state.js";
import { EMOJI } from "../games/pinch/view.js";
import { code, lines, text } from "../kit/text.js";
import { completions } from "../parser/complete.js";
import { number, numberList, within } from "../parser/numbers.js";
import { alt, end } from "../parser/parser.js";
import { type Grammar, match, oneOf, shaped, skipping, type Word } from "../parser/words.js";
import type { Definition, GameCommand } from "./command.js";
import { readWith } from "./reading.js";

const EASY: PinchCommand = { kind: "deal", level: "easy" };

const level: Grammar<PinchCommand> = oneOf(LEVELS).map((level) => ({ kind: "deal", level }));

const cells: Grammar<PinchCommand> = numberList(within(number, -LARGEST_CELL, LARGEST_CELL))
  .check(({ length }) =>
    length > MOST_CELLS
      ? (typed) => text`${typed} has ${length} cells, and the limit is ${MOST_CELLS}.`
      : undefined,
  )
  .label(text`a list of numbers such as 3 2 0 1`)
  .map((cells) => ({ kind: "start", cells }));

const board = alt<Word, PinchCommand>(
  skipping('"', "'").andThen(alt(level, match("nearest").hidden().as({ kind: "nearest" }))),
  cells,
  end<Word>().as(EASY),
);

const direction: Grammar<Direction> = alt(match("up", "u", "▲"), match("down", "d", "▼"));
const position = skipping("at", "position", "cell", ":", "#", '"', "'").andThen(
  number.label(text`a position counted from 1`),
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

const grammar = alt<Word, PinchCommand>(
  restart.as({ kind: "restart" }),
  match("start", "new", "play").andThen(board),
  move,
  oneOf(["undo", "hint", "show", "quit"]).map((kind) => ({ kind })),
  level.hidden(),
);

/** The bare name shows the board in play, or deals one. */
const bare = (state: PinchState | undefined): Grammar<PinchCommand> =>
  end<Word>().as(state === undefined || isOver(state) ? EASY : { kind: "show" });

const pinching = (name: Direction, description: string): Definition => ({
  name,
  description,
  options: [{ name: "position", description: "Which cell, counted from 1", type: "integer", required: true }],
});

export const pinch: GameCommand<PinchState, PinchCommand> = {
  game: pinchGame,
  definition: {
    name: "pinch",
    description: "A puzzle for one: pinch a row of numbers flat",
    subcommands: [
      {
        name: "start",
        description: "Start a board",
        options: [
          {
            name: "board",
            description: "easy, medium, hard, daily, or your own numbers such as 3 2 0 1",
            type: "text",
            required: true,
          },
        ],
      },
      pinching("up", "Add 2 to a cell and 1 to its neighbours"),
      pinching("down", "Take 2 from a cell and 1 from its neighbours"),
      { name: "undo", description: "Take back your last move" },
      { name: "restart", description: "Play the same board from its start" },
      { name: "hint", description: "Learn a move of a shortest solution" },
      { name: "show", description: "Show your board again" },
      { name: "quit", description: "Leave your board" },
    ],
  },
  help: {
    emoji: EMOJI,
    summary: "Pinch a row of numbers flat in as few moves as you can.",
    rules: lines(
      "Make every cell 0. Pinching a cell up adds 2 to it and 1 to each neighbour, and pinching it down takes the same away.",
      text`Up at 3 turns ${code("[3, 2, 0, 1]")} into ${code("[3, 3, 2, 2]")}. Par is the fewest moves that will do. On harder boards, the obvious move is often wrong.`,
    ),
    examples: [
      ["/pinch start easy", "deals a board; so do medium and hard"],
      ["/pinch start daily", "deals today's board, the same for everyone"],
      ["/pinch start 3 2 0 1", "starts a board of your own"],
      ["/pinch up 3", "pinches the third cell up"],
      ["/pinch down 1", "pinches the first cell down"],
      ["/pinch undo", "takes back a move"],
      ["/pinch restart", "puts the board back as it began"],
      ["/pinch hint", "names a best move, for half the points"],
    ],
    quickStart: "start easy",
    leave: "quit",
  },
  read: (line, state) => readWith(alt(grammar, bare(state)), line),
  suggest: (line) => completions(grammar, line),
};
