import { type Aside, aside } from "../../../kit/outcome.js";
import { seedOf } from "../../../kit/random.js";
import { art, code, faint, lines, type Text, text } from "../../../kit/text.js";
import { say } from "../../../locales/en/climb.js";
import { advise } from "../puzzle/solver.js";
import { type Adventure, deedsOf, sceneOf } from "../state.js";
import { rescueButton } from "../view/controls.js";
import { lineOf, undoLine } from "../view/options.js";

/** Either the next line of a shortest win and the number of moves left, or the number of moves to take back. */
export type Hint = { readonly line: string; readonly left: number } | { readonly undo: number };

export function hintFor(state: Adventure): Hint {
  const found = advise(state.world, deedsOf(state.moves));
  return found?.kind === "deed"
    ? { line: lineOf(sceneOf(state).position, found.deed), left: found.left }
    : { undo: found?.count ?? state.moves.length };
}

const takeBack = (moves: number): Text => say.hintTakeBack({ moves, line: code(undoLine(moves)) });

/** Answers "can I still win?". The answer names no deed, so it is not counted as a hint. */
export function sayIfLost(hint: Hint): Aside<never> {
  if (!("undo" in hint)) return aside(say.stillWinnable());
  return { kind: "aside", view: { text: takeBack(hint.undo), buttons: [[rescueButton(hint.undo)]] } };
}

export function giveHint(state: Adventure, hint: Hint): Aside<Adventure> {
  const words =
    "undo" in hint ? takeBack(hint.undo) : say.hintNextMove({ moves: hint.left, line: code(hint.line) });
  const notice = state.hints === 0 && faint(say.hintNotice());
  const hintedAfter = seedOf(JSON.stringify(state.moves));
  const hints = state.hints + (hintedAfter === state.hintedAfter ? 0 : 1);
  return aside(lines(notice, text`${art("💡 ", "")}${words}`), { ...state, hints, hintedAfter });
}
