import { block, faint, lines, picture, type Text, untranslated } from "../../../kit/text.js";
import { changesFrom, lightLevelsOf } from "../art/changes.js";
import { choicesPicture, treePicture, type Viewpoint } from "../art/picture.js";
import type { Sight } from "../orders.js";
import { and } from "../prose/phrasing.js";
import type { Deed } from "../puzzle/deeds.js";
import type { PuzzlePosition } from "../puzzle/position.js";
import { tryDeed } from "../puzzle/rules.js";
import { isSite, levelMatters, nameAt, nameOf, numberOf, sightingsOn, sightsAt } from "../sights.js";
import { labelsOf } from "../zipper.js";
import { legendOf, MARKS, type MapNode, mapRows, outline } from "./drawing.js";

export { changesFrom, lightLevelsOf, type NodeChange } from "../art/changes.js";

export function mapNodesOf(position: PuzzlePosition, { you, before }: Viewpoint): MapNode[] {
  const { world, tree } = position;
  const changes = changesFrom(before ?? position, position);
  return labelsOf(tree).map(([id, path]) => {
    const sights = sightsAt(position, id);
    const [first] = sights;
    const number = numberOf(world, id);
    const mark = isSite(first) ? String(number) : first && MARKS[first];
    const shift = sights.some(levelMatters) ? changes.get(id) : undefined;
    const change = shift === "left" || shift === "right" ? undefined : shift;
    return { path, sights, number, you: id === you, change, mark };
  });
}

/** The tree as one picture: an image on Discord, a text map elsewhere, and a description for screen readers. */
export function drawMap(position: PuzzlePosition, viewpoint: Viewpoint = {}): Text {
  const nodes = mapNodesOf(position, viewpoint);
  const limb = position.limb ? mapNodesOf({ ...position, tree: position.limb }, {}) : [];
  const light = lightLevelsOf(position);
  const state = viewpoint.awake ? "The tree is awake, and in flower." : viewpoint.supposed && "Preview.";
  return picture(
    untranslated(
      lines(block(mapRows(nodes, light, limb).join("\n")), faint(legendOf([...nodes, ...limb], light))),
    ),
    untranslated(lines(state, outline(nodes, light, limb))),
    treePicture(position, viewpoint),
  );
}

const MOST_CHOICES = 4;

/** For example, "Bend supple fork 2 left". */
function moveName({ world }: PuzzlePosition, deed: Deed): string {
  const place = (sight: Sight): string => nameAt(world, { sight, id: deed.at });
  if (deed.verb === "bend") return `Bend ${place("fork")} ${deed.side}`;
  if (deed.verb === "graft") return `Graft the ${deed.what} at ${place("notch")}`;
  return deed.verb === "cut" ? `Cut ${place("limb")}` : "Take the item";
}

/** For example, "golden bud at 3 and canopy at 2". */
const levelsInWords = (position: PuzzlePosition): string =>
  and([
    ...new Set(
      sightingsOn(position)
        .filter(({ sight }) => levelMatters(sight))
        .map(({ sight, level }) => `${nameOf(sight)} at ${level}`),
    ),
  ]) || "no bud or canopy on the tree";

/** One picture of what each of up to four moves would do to the tree. A move that is not allowed is left out. */
export function drawChoices(before: PuzzlePosition, deeds: readonly Deed[]): Text {
  const choices = deeds.slice(0, MOST_CHOICES).flatMap((deed) => {
    const position = tryDeed(before, deed);
    return typeof position === "string" ? [] : [{ deed, position }];
  });
  if (choices.length === 0) return [];
  const maps = choices.map(({ deed, position }) =>
    [moveName(before, deed), ...mapRows(mapNodesOf(position, { before }), lightLevelsOf(position))].join(
      "\n",
    ),
  );
  const described = choices.map(
    ({ deed, position }) => `${moveName(before, deed)}: ${levelsInWords(position)}.`,
  );
  return picture(
    untranslated(block(maps.join("\n\n"))),
    untranslated(lines(...described)),
    choicesPicture(before, choices),
  );
}
