import { isMapped } from "../../games/climb/errands/describe.js";
import { answers, deeds, enquiries, rescue, ways } from "../../games/climb/errands/options.js";
import { carried } from "../../games/climb/errands/rules.js";
import { type Adventure, sceneOf } from "../../games/climb/errands/state.js";
import { destinations } from "../../games/climb/errands/travel.js";
import { type ClimbState, isOver, meditatingUntil } from "../../games/climb/game.js";
import { nameOf } from "../../games/climb/prose/phrasing.js";
import { tidy } from "../../parser/words.js";

const STARTS = ["start", "start small", "start large", "start daily", "start classic", "start seed 42"];
const MEDITATIONS = ["three", "five", "nine"].map((count) => `meditate for ${count} seconds`);

/** Only what the board or the map has shown already. */
function possible(state: Adventure): string[] {
  const scene = sceneOf(state);
  const { position } = scene;
  const bag = carried(position).map(nameOf);
  const undo = rescue(scene);
  return [
    ...deeds(position),
    ...ways(position),
    ...answers(position).map((number) => `answer ${number}`),
    ...enquiries(position),
    ...["look", "map", "inventory", "hint", "help"],
    ...(state.moves === "" ? [] : [undo ?? "undo"]),
    ...(ways(position).includes("down") ? ["go to root"] : []),
    ...(undo ? [] : destinations(scene)).map(([sight]) => `go to ${nameOf(sight)}`),
    ...(isMapped(scene) ? [] : MEDITATIONS),
    ...["examine", "drop"].flatMap((verb) => bag.map((item) => `${verb} ${item}`)),
    "quit",
    ...STARTS,
  ];
}

function offered(state: ClimbState | undefined): string[] {
  if (!state || isOver(state)) return [...STARTS, "help"];
  if (meditatingUntil(state) !== undefined) return ["quit"];
  return state.mode === "adventure"
    ? possible(state)
    : ["left", "right", "down", ...MEDITATIONS, "show", "quit", ...STARTS];
}

/** Finishes the last command of the line, from its start or from any word of it. */
export function suggest(line: string, state: ClimbState | undefined): string[] {
  const typed = tidy(line).toLowerCase();
  const stem = /^.*(?:[,.;] ?|\b(?:and|then) )/.exec(typed)?.[0] ?? "";
  const begun = typed.slice(stem.length);
  const all = offered(state);
  const fitting = [
    ...all.filter((each) => each.startsWith(begun)),
    ...all.filter((each) => each.includes(` ${begun}`)),
  ];
  return [...new Set(fitting)].map((each) => stem + each);
}
