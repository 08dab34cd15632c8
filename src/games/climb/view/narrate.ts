import { lines, type Text, untranslated } from "../../../kit/text.js";
import { GRAFTED, RESHAPED, TAKEN } from "../prose/events.js";
import { prose } from "../prose/phrasing.js";
import { WISH_GRANTED } from "../prose/things.js";
import type { Deed } from "../puzzle/deeds.js";
import type { PuzzlePosition } from "../puzzle/position.js";
import { itemAt, nextCutting, tryDeed } from "../puzzle/rules.js";
import { fillInhabitantText } from "./describe.js";

function sentenceFor(before: PuzzlePosition, deed: Deed): string {
  switch (deed.verb) {
    case "bend":
      return RESHAPED[deed.side];
    case "cut":
      return RESHAPED.cut;
    case "take": {
      const item = itemAt(before, deed.at);
      return item ? TAKEN[item] : "";
    }
    case "graft": {
      const cutting = deed.what === "cutting" && nextCutting(before);
      return cutting ? GRAFTED[cutting] : RESHAPED.limb;
    }
  }
}

/** A sentence for a deed or, if it granted wishes, one for each of those. The picture shows what moved. */
export function narrate(before: PuzzlePosition, deed: Deed): Text {
  const after = tryDeed(before, deed);
  if (typeof after === "string") return [];
  const granted = before.waiting
    .filter((who) => !after.waiting.includes(who))
    .map((who) => fillInhabitantText(WISH_GRANTED[who][0], before, who));
  return untranslated(lines(...(granted.length > 0 ? granted : [sentenceFor(before, deed)]).map(prose)));
}
