import { block, lines, picture, type Text } from "../../../kit/text.js";
import { drawing } from "../map.js";
import { prose } from "../prose/phrasing.js";
import type { Deed } from "../puzzle/deeds.js";
import { isWon, type Position } from "../puzzle/position.js";
import { apply, stepsFrom } from "../puzzle/rules.js";
import { deedsAt, effectOf, isPossible, lineFrom } from "./forecast.js";
import { heightsOf, spotsOf } from "./map.js";
import { here, type Scene } from "./state.js";
import { walks } from "./travel.js";

/** No more fit above the board. */
const MOST_VISIONS = 3;
/** It is searched on the event loop, after every deed. */
const MOST_POSITIONS = 250;

/** The deeds that would reshape the tree, the nearest first. */
export const foreseeable = (scene: Scene): Deed[] =>
  walks(scene)
    .flatMap(([id]) => deedsAt(scene.position, id))
    .filter((deed) => deed.verb !== "take" && isPossible(scene.position, deed));

/** A meditation: for each second, the tree as one deed would leave it. */
export function visions(scene: Scene, seconds: number): Text {
  const { position } = scene;
  const seen = foreseeable(scene)
    .slice(0, Math.min(seconds, MOST_VISIONS))
    .flatMap((deed) => {
      const result = apply(position, deed);
      if ("refusal" in result) return [];
      const after = result.position;
      const drawn = drawing(spotsOf(after, { before: position }), heightsOf(after)).join("\n");
      const effect = prose(
        `<${lineFrom(position, here(scene), deed)}> ${effectOf(position, after, result.events)}.`,
      );
      return [picture(lines(effect, block(drawn)), effect)];
    });
  return seen.length > 0
    ? lines("You open your eyes. You dreamt with the tree, of what it might become.", ...seen)
    : prose("You open your eyes. The tree dreamt of nothing: no deed would change its shape just now.");
}

/** Whether a short search shows that no win is left. A tree with more ways to go than that is given the benefit of the doubt. */
export function isStuck(start: Position): boolean {
  const keyOf = ({ world, ...changing }: Position): string => JSON.stringify(changing);
  const reached = new Map([[keyOf(start), start]]);
  for (const from of reached.values()) {
    if (isWon(from) || reached.size > MOST_POSITIONS) return false;
    for (const { position } of stepsFrom(from)) reached.set(keyOf(position), position);
  }
  return true;
}
