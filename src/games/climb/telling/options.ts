import type { Deed } from "../puzzle/deeds.js";
import { go } from "../zipper.js";
import { deedsAt, isPossible, lineOf } from "./forecast.js";
import {
  isInhabitant,
  isSite,
  nameOf,
  numberOf,
  type Sight,
  type Sighting,
  sightingsOn,
  sightsAt,
  walkLine,
} from "./sights.js";
import { footing, here, type Scene } from "./state.js";

export const ways = (scene: Scene): string[] =>
  (["left", "right", "down"] as const).filter((way) => go(footing(scene), way));

export const deedsHere = (scene: Scene): Deed[] =>
  deedsAt(scene.position, here(scene)).filter((deed) => isPossible(scene.position, deed));

export const present = (scene: Scene): Sight[] => sightsAt(scene.position, here(scene));

export const enquiries = (scene: Scene): string[] =>
  present(scene).map(
    (sight) => `${isInhabitant(sight) && sight !== "blossom" ? "talk to" : "examine"} ${nameOf(sight)}`,
  );

/** Everything elsewhere on the map, once for each line that leads to it: the sites by number, and then the rest. */
export function destinations(scene: Scene): Sighting[] {
  const { position } = scene;
  const { world } = position;
  const rank = ({ sight, id }: Sighting): number =>
    isSite(sight) ? numberOf(world, id) : Number.MAX_SAFE_INTEGER;
  const at = here(scene);
  return sightingsOn(position)
    .filter(({ id }) => id !== at)
    .sort((a, b) => rank(a) - rank(b))
    .filter(
      (each, index, all) =>
        all.findIndex((other) => walkLine(world, other) === walkLine(world, each)) === index,
    );
}

/** A sentence that says what would work here. */
export function advice(scene: Scene): string {
  const lines = [
    ...deedsHere(scene)
      .slice(0, 3)
      .map((deed) => lineOf(scene.position, deed)),
    ...ways(scene),
  ];
  return `Here you could try ${lines.map((line) => `<${line}>`).join(", ") || "<look>"} or <help>.`;
}
