import type { Sight } from "../orders.js";
import type { Deed } from "../puzzle/deeds.js";
import {
  goToLine,
  isInhabitant,
  isSite,
  nameOf,
  numberOf,
  type Sighting,
  sightingsOn,
  sightsAt,
} from "../sights.js";
import { playerNode, type Scene, zipperAtPlayer } from "../state.js";
import { go } from "../zipper.js";
import { deedsAt, isPossible, lineOf } from "./forecast.js";

export const openDirections = (scene: Scene): string[] =>
  (["left", "right", "down"] as const).filter((way) => go(zipperAtPlayer(scene), way));

export const deedsHere = (scene: Scene): Deed[] =>
  deedsAt(scene.position, playerNode(scene)).filter((deed) => isPossible(scene.position, deed));

export const sightsHere = (scene: Scene): Sight[] => sightsAt(scene.position, playerNode(scene));

export const examineLines = (scene: Scene): string[] =>
  sightsHere(scene).map(
    (sight) => `${isInhabitant(sight) && sight !== "blossom" ? "talk to" : "examine"} ${nameOf(sight)}`,
  );

/** The things elsewhere on the map, one for each `go to` line. Sites come first, in order of their numbers. */
export function destinations(scene: Scene): Sighting[] {
  const { position } = scene;
  const { world } = position;
  const rank = ({ sight, id }: Sighting): number =>
    isSite(sight) ? numberOf(world, id) : Number.MAX_SAFE_INTEGER;
  const at = playerNode(scene);
  return sightingsOn(position)
    .filter(({ id }) => id !== at)
    .sort((a, b) => rank(a) - rank(b))
    .filter(
      (each, index, all) =>
        all.findIndex((other) => goToLine(world, other) === goToLine(world, each)) === index,
    );
}

export function whatToTry(scene: Scene): string {
  const lines = [
    ...deedsHere(scene)
      .slice(0, 3)
      .map((deed) => lineOf(scene.position, deed)),
    ...openDirections(scene),
  ];
  return `Here you could try ${lines.map((line) => `<${line}>`).join(", ") || "<look>"} or <help>.`;
}

export const undoLine = (moves: number): string => (moves === 1 ? "undo" : `undo ${moves}`);
