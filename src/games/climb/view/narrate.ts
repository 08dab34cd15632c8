import { lines, type Text, untranslated } from "../../../kit/text.js";
import { GRAFTED, RESHAPED, TAKEN } from "../prose/events.js";
import { prose } from "../prose/phrasing.js";
import { WISH_GRANTED } from "../prose/things.js";
import type { Deed } from "../puzzle/deeds.js";
import type { PuzzlePosition } from "../puzzle/position.js";
import { applyDeed } from "../puzzle/rules.js";
import { fillInhabitantText } from "./describe.js";

/** A sentence for a deed or, if it granted wishes, one for each of those. The picture shows what moved. */
export function narrate(before: PuzzlePosition, deed: Deed): Text {
  const result = applyDeed(before, deed);
  const events = "events" in result ? result.events : [];
  const granted = events.flatMap((event) =>
    event.kind === "content" ? fillInhabitantText(WISH_GRANTED[event.who][0], before, event.who) : [],
  );
  const done = events.flatMap((event) => {
    if (event.kind === "took") return TAKEN[event.item];
    if (event.kind === "cut") return RESHAPED.cut;
    if (event.kind !== "grafted") return [];
    return event.used === "limb" || event.used === "shears" ? RESHAPED.limb : GRAFTED[event.used];
  });
  const told = granted.length > 0 ? granted : deed.verb === "bend" ? [RESHAPED[deed.side]] : done;
  return untranslated(lines(...told.map(prose)));
}
