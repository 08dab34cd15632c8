import type { Text } from "../../../kit/text.js";
import { drawSpots, type Spot } from "../map.js";
import { nameOf } from "../prose/phrasing.js";
import { labelsOf, leaf, type Path, plug, type Tree } from "../zipper.js";
import { liveSights } from "./describe.js";
import { canopyLevel, here, type Position } from "./rules.js";
import type { Place, Sight } from "./world.js";

/** A thing keeps its mark from one map to the next. None is `O`, which would pass for a tip. */
const MARKS: Readonly<Record<Sight | "you", string>> = {
  you: "@",
  bud: "*",
  canopy: "#",
  overhang: "%",
  notch: "n",
  vine: "V",
  squirrel: "Q",
  owl: "U",
  hollow: "D",
  blossom: "M",
  bear: "B",
  brambles: "T",
  limb: "C",
  woodpecker: "K",
  fireflies: "F",
  pool: "P",
  hazel: "H",
  willow: "W",
  rowan: "R",
  shears: "S",
  acorn: "A",
  jar: "J",
  lantern: "L",
  honey: "Y",
  grub: "G",
};

type Contents = readonly (keyof typeof MARKS)[];

/** The places from left to right, with each branch that holds nothing known cut back to one unlabelled leaf. */
function knownPlaces(tree: Tree<Place>, isSeen: (place: Place) => boolean): [Place | undefined, Path][] {
  const known = ({ label, branches }: Tree<Place>): Tree<Place | undefined> =>
    labelsOf({ label, branches }).some(([place]) => isSeen(place))
      ? {
          label: isSeen(label) ? label : undefined,
          branches: branches && [known(branches[0]), known(branches[1])],
        }
      : leaf(undefined);
  return labelsOf(known(tree));
}

/** A place goes by the first thing in it. Only a vine is in two places, and one end may have a notch. */
function markOf([first, second]: Contents): string | undefined {
  return first === "vine" && second === "notch" ? "N" : first && MARKS[first];
}

export function drawMap(position: Position, isSeen: (place: Place) => boolean, sunlit = false): Text {
  const spots = knownPlaces(plug(position.zipper), isSeen).map(([place, path]): Spot => {
    if (place === undefined) return { path };
    const sights = liveSights(position, place);
    const contents: Contents = place === here(position) && !sunlit ? ["you", ...sights] : sights;
    return {
      path,
      names: contents.map((sight) => (sight === "you" ? sight : nameOf(sight))),
      mark: markOf(contents),
    };
  });
  return drawSpots(spots, { daylight: canopyLevel(position) + 1 });
}
