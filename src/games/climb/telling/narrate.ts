import { GRAFTED, TAKEN } from "../prose/events.js";
import type { Deed } from "../puzzle/deeds.js";
import type { Position } from "../puzzle/position.js";
import type { Event } from "../puzzle/rules.js";
import { toldOf } from "./describe.js";
import { effectOf } from "./forecast.js";
import { CONTENT, RESHAPED } from "./lore.js";
import { nameOf, numberOf } from "./sights.js";

/** What a deed looked like, what it moved, what it used up and whom it pleased. */
export function narrate(before: Position, deed: Deed, after: Position, events: readonly Event[]): string {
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
        return toldOf(CONTENT[event.who][1], before, event.who);
      default:
        return [];
    }
  });
  return [...(deed.verb === "bend" ? [`${RESHAPED[deed.side]} ${effect}`] : []), ...told].join("\n");
}
