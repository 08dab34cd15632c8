import { block, lines, paragraphs, picture, type Text } from "../../../kit/text.js";
import { fits } from "../abridge.js";
import { drawing } from "../map.js";
import { prose } from "../prose/phrasing.js";
import type { Position } from "../puzzle/position.js";
import { type Step, stepsFrom } from "../puzzle/rules.js";
import { explore } from "../puzzle/solver.js";
import { effectOf, lineFrom } from "./forecast.js";
import { heightsOf, spotsOf } from "./map.js";
import { here, type Scene } from "./state.js";
import { walks } from "./travel.js";

/** They are searched on the event loop, after a graft or a cut. */
const MOST_POSITIONS = 400;

/** The deeds that would reshape the tree, the nearest first. */
export function foreseeable(scene: Scene): Step[] {
  const steps = stepsFrom(scene.position).filter(({ deed }) => deed.verb !== "take");
  return walks(scene).flatMap(([id]) => steps.filter(({ deed }) => deed.at === id));
}

function vision(scene: Scene, { deed, position: after }: Step): Text {
  const before = scene.position;
  const effect = prose(`<${lineFrom(before, here(scene), deed)}> ${effectOf(before, after)}.`);
  const drawn = drawing(spotsOf(after, { before }), heightsOf(after));
  return picture(lines(effect, block(drawn.join("\n"))), effect);
}

/** A meditation: for each second, the tree as one deed would leave it, for as many as fit above the board. */
export function visions(scene: Scene, seconds: number, board: Text): Text {
  const seen = foreseeable(scene)
    .slice(0, seconds)
    .map((step) => vision(scene, step));
  if (seen.length === 0)
    return prose("You open your eyes. The tree dreamt of nothing: no deed would change its shape just now.");
  const dream = (count: number): Text =>
    lines("You open your eyes. The tree dreamt of what it might become.", ...seen.slice(0, count));
  return dream(seen.findLastIndex((_, last) => fits(paragraphs(dream(last + 1), board))) + 1);
}

/** Whether a short search shows that no win is left. A tree with more ways to go than that is given the benefit of the doubt. */
export function isStuck(start: Position): boolean {
  let searched = 0;
  for (const { won } of explore(start)) if (won || ++searched > MOST_POSITIONS) return false;
  return true;
}
