import { GRAFTED, TAKEN } from "../prose/events.js";
import { RESHAPED, WISH_GRANTED } from "../prose/things.js";
import type { Deed } from "../puzzle/deeds.js";
import type { PuzzlePosition } from "../puzzle/position.js";
import type { DeedEvent } from "../puzzle/rules.js";
import { nameOf, numberOf } from "../sights.js";
import { fillInhabitantText } from "./describe.js";
import { effectOf } from "./forecast.js";

/** Describes a deed: what happened, what moved, what was used up and which wishes were granted. */
export function narrate(
  before: PuzzlePosition,
  deed: Deed,
  after: PuzzlePosition,
  events: readonly DeedEvent[],
): string {
  const effect = `That ${effectOf(before, after)}.`;
  const told = events.flatMap((event) => {
    switch (event.kind) {
      case "took":
        return TAKEN[event.item];
      case "cut":
        return `${RESHAPED.cut} ${effect}`;
      case "grafted": {
        const { used, notch } = event;
        const spent = `Notch ${numberOf(before.world, notch)}`;
        return used === "limb" || used === "shears"
          ? `${RESHAPED.limb} ${effect} ${spent} is used up, and the crack has healed.`
          : `${GRAFTED[used]} ${effect} ${spent} and the ${nameOf(used)} are used up.`;
      }
      case "content":
        return fillInhabitantText(WISH_GRANTED[event.who][1], before, event.who);
      default:
        return [];
    }
  });
  return [...(deed.verb === "bend" ? [`${RESHAPED[deed.side]} ${effect}`] : []), ...told].join("\n");
}
