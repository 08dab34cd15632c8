import { type ClimbState, isOver, meditatingUntil } from "../../games/climb/game.js";
import { scopeOf } from "../../games/climb/play/scope.js";
import { tidy } from "../../parser/words.js";

const STARTS = ["start", "start small", "start large", "start daily", "start classic", "start seed 42"];
const MEDITATIONS = ["three", "five", "nine"].map((count) => `meditate for ${count} seconds`);

function offered(state: ClimbState | undefined): string[] {
  if (!state || isOver(state)) return [...STARTS, "help"];
  if (meditatingUntil(state) !== undefined) return ["quit"];
  return state.mode !== "classic"
    ? [...scopeOf(state).lines(), "quit", ...STARTS]
    : ["left", "right", "down", ...MEDITATIONS, "show", "quit", ...STARTS];
}

/** Completes the last command of the line, matching from the start of any word of a suggestion. */
export function suggest(line: string, state: ClimbState | undefined): string[] {
  const typed = tidy(line).toLowerCase();
  const stem = /^.*(?:[,.;] ?|\b(?:and|then) )/.exec(typed)?.[0] ?? "";
  const begun = typed.slice(stem.length);
  // A preview applies to a whole line, so it cannot follow another command.
  const all = offered(state).filter((each) => stem === "" || !each.startsWith("preview"));
  const fitting = [
    ...all.filter((each) => each.startsWith(begun)),
    ...all.filter((each) => each.includes(` ${begun}`)),
  ];
  return [...new Set(fitting)].map((each) => stem + each);
}
