import type { Sight } from "../orders.js";
import type { Deed } from "../puzzle/deeds.js";
import type { PuzzlePosition } from "../puzzle/position.js";
import { itemAt, legalDeeds } from "../puzzle/rules.js";
import { numberOf, sightsAt } from "../sights.js";
import { playerNode, type Scene, zipperAtPlayer } from "../state.js";
import { go } from "../zipper.js";

export const openDirections = (scene: Scene): string[] =>
  (["left", "right", "down"] as const).filter((way) => go(zipperAtPlayer(scene), way));

export const sightsHere = (scene: Scene): Sight[] => sightsAt(scene.position, playerNode(scene));

/** Every legal deed (a take, graft, bend or cut), in the order of the numbers on the map. Takes come first. */
export const deedsNow = ({ position }: Scene): Deed[] =>
  legalDeeds(position).sort((a, b) => numberOf(position.world, a.at) - numberOf(position.world, b.at));

/** The command that does a deed from anywhere on the tree. */
export function lineOf(position: PuzzlePosition, deed: Deed): string {
  const number = numberOf(position.world, deed.at);
  switch (deed.verb) {
    case "take":
      return `take ${itemAt(position, deed.at)}`;
    case "bend":
      return `bend ${number} ${deed.side}`;
    case "graft":
      return `graft ${deed.what} at ${number}`;
    case "cut":
      return `cut limb at ${number}`;
  }
}

export const deedLines = (scene: Scene): string[] =>
  deedsNow(scene).map((deed) => lineOf(scene.position, deed));

const commands = (lines: readonly string[]): string => lines.map((line) => `<${line}>`).join(", ");

export const whatToTry = (scene: Scene): string =>
  `Here you could try ${commands([...deedLines(scene).slice(0, 2), ...openDirections(scene)])} or <help>.`;

export function listDeeds(scene: Scene): string {
  const lines = deedLines(scene);
  return lines.length > 0
    ? `You can ${commands(lines)}. To see one first, for free: <preview ${lines[0]}>.`
    : "No deed can be done just now. <undo> takes one back.";
}

export const undoLine = (moves: number): string => (moves === 1 ? "undo" : `undo ${moves}`);
