import type { ContestCommand } from "../modes/contest.js";
import { number } from "../parser/numbers.js";
import { alt, optional } from "../parser/parser.js";
import { type Grammar, match, oneOf, shaped, type Word } from "../parser/words.js";
import { playerName } from "./reading.js";

const opened = shaped(/^\d{1,15}$/).map(([digits]) => Number(digits));

/** Parses the commands that races and tournaments share, such as `join`, `start` and `cancel`. */
export const lobbyGrammar: Grammar<ContestCommand<never>> = alt<Word, ContestCommand<never>>(
  match("leave").andThen(match("ask")).atomic().hidden().as({ kind: "ask to leave" }),
  oneOf(["join", "leave", "start", "show", "board"]).map((kind) => ({ kind })),
  match("standings")
    .andThen(optional(number.hidden()))
    .map((page) => ({ kind: "standings", page })),
  match("remove")
    .andThen(playerName)
    .bind((player) =>
      optional(match("confirm").hidden()).map((word) => ({
        kind: "remove",
        player,
        confirmed: word !== undefined,
      })),
    ),
  match("cancel").andThen(
    optional(
      match("confirm")
        .hidden()
        .andThen(optional(opened))
        .map((time): ContestCommand<never> => ({ kind: "call off", opened: time })),
    ).map((confirmed) => confirmed ?? { kind: "ask to call off" }),
  ),
);
