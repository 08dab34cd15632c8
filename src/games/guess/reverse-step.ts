import type { Outcome } from "../../kit/game.js";
import { moved, refused } from "../../kit/outcome.js";
import { listed, type PlayerId, player, type Text, text } from "../../kit/text.js";
import { say } from "../../locales/en/guess.js";
import { slash } from "./looks.js";
import { askedIn, clashIn, isContradicted } from "./reverse.js";
import type { Answer, Reverse } from "./state.js";

export type ReverseMove =
  /**
   * The player's answer to the bot's guess. `about` is the number that the player mentioned, if any, such as the 50 in
   * "higher than 50".
   */
  | { readonly kind: "answer"; readonly answer: Answer; readonly about?: number }
  /** Takes back the answer numbered `turn`, counting from 1. By default it takes back the last answer. */
  | { readonly kind: "undo"; readonly turn?: number };

function nextStep(game: Reverse): Text {
  if (!isContradicted(game))
    return say.howToAnswer({ answers: listed(["higher", "lower", "correct"].map(slash), "or") });
  const undos = clashIn(game).map(({ turn }) => slash(`undo ${turn}`));
  return say.howToTakeBack({ undos: listed(undos, "or"), restart: slash("restart") });
}

function hear(game: Reverse, answer: Answer, about = askedIn(game)): Outcome<Reverse> {
  if (isContradicted(game)) return refused(text`${say.noNumberFits()} ${nextStep(game)}`);
  if (about !== askedIn(game))
    return refused(text`${say.notMyGuess({ guess: askedIn(game), named: about })} ${nextStep(game)}`);
  return moved({ ...game, answers: [...game.answers, answer] });
}

/** Undoing an answer also removes every later one, because the bot's later guesses depended on it. */
function undo(game: Reverse, turn = game.answers.length): Outcome<Reverse> {
  if (game.answers.length === 0) return refused(text`${say.nothingToUndo()} ${nextStep(game)}`);
  if (game.answers[turn - 1] === undefined) {
    return refused(say.noSuchAnswer({ turn, undo: slash("undo") }));
  }
  return moved({ ...game, answers: game.answers.slice(0, turn - 1) });
}

export function stepReverse(game: Reverse, command: ReverseMove, who: PlayerId): Outcome<Reverse> {
  if (who !== game.thinker) {
    return refused(say.onlyThinkerAnswers({ thinker: player(game.thinker), start: slash("start reverse") }));
  }
  return command.kind === "answer" ? hear(game, command.answer, command.about) : undo(game, command.turn);
}
