import { type ClimbCommand, type ClimbState, climbGame } from "../games/climb/game.js";
import { refused } from "../games/outcome.js";
import { text } from "../games/text.js";
import { completions } from "../parser/complete.js";
import { number } from "../parser/numbers.js";
import { alt, optional } from "../parser/parser.js";
import { match, oneOf, skipping, type Word } from "../parser/words.js";
import type { GameCommand } from "./command.js";
import { readWith } from "./reading.js";

const grammar = alt<Word, ClimbCommand>(
  skipping("climb", "go")
    .andThen(oneOf(["left", "right", "down"]))
    .map((way) => ({ kind: "classic", move: { verb: "go", way } })),
  match("meditate")
    .andThen(match("for"))
    .andThen(number.check((n) => (n < 1 || n > 9 ? "is not from one to nine" : undefined)))
    .skip(match("seconds", "second"))
    .map((seconds) => ({ kind: "classic", move: { verb: "meditate", seconds } })),
  match("start")
    .skip(optional(match("classic")))
    .as({ kind: "start" }),
  oneOf(["show", "quit"]).map((kind) => ({ kind })),
);

export const climb: GameCommand<ClimbState, ClimbCommand> = {
  game: climbGame,
  definition: {
    name: "climb",
    description: "Explore an ancient binary tree, and wake it",
    options: [
      {
        name: "what",
        description: "What to do: start, left, right, down, look, help…",
        type: "text",
        required: true,
      },
    ],
  },
  help: {
    emoji: "🌳",
    summary: "Explore an ancient binary tree, and wake it.",
    rules: text`Climb left, right or down.`,
    examples: [["/climb start classic", "visits Binary Tree World"]],
    quickStart: "start",
    leave: "quit",
  },
  read(line) {
    const reading = readWith(grammar, line);
    return reading.kind === "read" ? reading : refused(text`I'm sorry, I do not understand. ${reading.why}`);
  },
  suggest: (line) => completions(grammar, line),
};
