import { type Classic, describeNode, stillMeditating } from "../../games/climb/classic.js";
import { LONGEST_MEDITATION } from "../../games/climb/orders.js";
import { refused } from "../../kit/outcome.js";
import { lines } from "../../kit/text.js";
import { say } from "../../locales/en/climb.js";
import { number } from "../../parser/numbers.js";
import { alt, optional, type Problem } from "../../parser/parser.js";
import { type Grammar, match, oneOf, type Word } from "../../parser/words.js";
import type { Reading } from "../command.js";
import { readWith } from "../reading.js";
import { readStart } from "./adventure.js";
import type { ClimbCommand } from "./command.js";
import { startCommand } from "./start.js";

const seconds = number.check((value) =>
  value < 1 || value > LONGEST_MEDITATION ? (typed) => say.secondsOutOfRange({ typed }) : undefined,
);

const classicGrammar: Grammar<ClimbCommand> = alt<Word, ClimbCommand>(
  optional(oneOf(["climb", "go"]))
    .andThen(oneOf(["left", "right", "down"]))
    .map((way) => ({ kind: "classic", move: { verb: "go", way } })),
  match("meditate")
    .andThen(match("for"))
    .andThen(seconds)
    .skip(match("seconds", "second"))
    .map((count) => ({ kind: "classic", move: { verb: "meditate", seconds: count } })),
  match("show").as({ kind: "show" }),
  match("quit").as({ kind: "play", line: { orders: [{ verb: "quit" }] } }),
  match("start").as(startCommand({})),
);

/** The classic game begins its refusal with an apology, so this message has none. */
const unknownWord: Problem = (typed) => say.noUseForWord({ typed });

export function readClassic(line: string, state: Classic): Reading<ClimbCommand> {
  const start = readStart(line, state);
  if (start) return { kind: "read", command: start };
  const reading = readWith(classicGrammar, line, undefined, unknownWord);
  if (reading.kind === "read") return reading;
  if (state.until !== undefined) return stillMeditating(state.until);
  return refused(lines(say.notUnderstood(), reading.why, describeNode(state)));
}
