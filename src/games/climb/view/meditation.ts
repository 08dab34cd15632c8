import { block, lines, paragraphs, picture, type Text } from "../../../kit/text.js";
import { prose } from "../prose/phrasing.js";
import { type Successor, successorsOf } from "../puzzle/rules.js";
import { playerNode, type Scene } from "../state.js";
import { walksToEveryNode } from "../walks.js";
import { numberedRows } from "./drawing.js";
import { effectOf, lineFrom } from "./forecast.js";
import { lightLevelsOf, mapNodesOf } from "./map.js";
import { fitsInMessage } from "./message-size.js";

/** The legal deeds that reshape the tree, nearest first. */
export function previewableDeeds(scene: Scene): Successor[] {
  const steps = successorsOf(scene.position).filter(({ deed }) => deed.verb !== "take");
  return walksToEveryNode(scene).flatMap(([id]) => steps.filter(({ deed }) => deed.at === id));
}

function preview(scene: Scene, { deed, position: after }: Successor): Text {
  const before = scene.position;
  const effect = prose(`<${lineFrom(before, playerNode(scene), deed)}> ${effectOf(before, after)}.`);
  const drawn = numberedRows(mapNodesOf(after, { before }), lightLevelsOf(after));
  return picture(lines(effect, block(drawn.join("\n"))), effect);
}

/** Draws the result of one deed for each second of the meditation, or as many as fit above the board. */
export function meditationPreviews(scene: Scene, seconds: number, board: Text): Text {
  const seen = previewableDeeds(scene)
    .slice(0, seconds)
    .map((step) => preview(scene, step));
  if (seen.length === 0)
    return prose("You open your eyes. The tree dreamt of nothing: no deed would change its shape just now.");
  const dream = (count: number): Text =>
    lines("You open your eyes. The tree dreamt of what it might become.", ...seen.slice(0, count));
  return dream(seen.findLastIndex((_, last) => fitsInMessage(paragraphs(dream(last + 1), board))) + 1);
}
