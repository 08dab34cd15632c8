import { LEVELS } from "../../games/connect4/engine/opponent.js";
import { STANDARD } from "../../games/connect4/position.js";
import { DEPTHS, type Depth, type Move, type Options } from "../../games/connect4/state.js";
import { joined } from "../../kit/text.js";
import { say } from "../../locales/en/connect4-command.js";
import type { Command } from "../../modes/rules.js";
import { number } from "../../parser/numbers.js";
import { alt, optional, pure } from "../../parser/parser.js";
import { type Grammar, match, oneOf, shaped, skipping, type Word } from "../../parser/words.js";
import { historyGrammar, leaving, matchGrammar, termsGrammar } from "../standard-grammar.js";
import { columnNumber, moves } from "./moves.js";
import type { Query } from "./queries.js";
import { choices, size, termsFor, twoPlayerVariant } from "./variant.js";

const terms = termsGrammar(size);

const computer: Grammar<Query> = optional(oneOf(LEVELS)).bind((level = "medium") =>
  optional(alt(oneOf(["me", "computer"]).skip(skipping("first")), match("first").hidden().as("me"))).bind(
    (first = "me") =>
      optional(twoPlayerVariant).map((variant = STANDARD) => ({ kind: "computer", level, first, variant })),
  ),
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

/**
 * Parses what follows `solution`: nothing if a player typed it, or `<moves> from <given> at <step>` if a solution's
 * Previous or Next button sent it.
 */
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

export const grammar = alt<Word, Command<Move, Options, Query>>(
  namedMoves.map((move) => ({ kind: "move", move })),
  queries.map((query) => ({ kind: "query", query })),
  // A challenge is turned into a query so that `respond` sees it first, and can start a game against the computer if
  // the opponent is the bot itself.
  matchGrammar(termsGrammar(choices)).map((command) =>
    command.kind === "open"
      ? {
          kind: "query",
          query: { ...command, kind: "challenge", terms: termsFor(command.terms, command.opponents) },
        }
      : command,
  ),
  historyGrammar,
  leaving,
  skipping("i").andThen(match("give").hidden()).andThen(match("up")).atomic().as({ kind: "leave" }),
  match("show").as({ kind: "show" }),
  column.map((move) => ({ kind: "move", move })),
);
