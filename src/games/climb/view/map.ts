import { block, faint, lines, picture, type Text, untranslated } from "../../../kit/text.js";
import { changesFrom, lightLevelsOf } from "../art/changes.js";
import { choicesPicture } from "../art/choices.js";
import { treePicture } from "../art/picture.js";
import type { Viewpoint } from "../art/sleeping.js";
import { MOST_DREAMS, type Sight } from "../orders.js";
import { and } from "../prose/phrasing.js";
import type { Deed } from "../puzzle/deeds.js";
import type { PuzzlePosition } from "../puzzle/position.js";
import { tryDeed } from "../puzzle/rules.js";
import { levelMatters, nameAt, nameOf, numberOf, type Sighting, sightingsOn, sightsAt } from "../sights.js";
import { labelsOf } from "../zipper.js";
import { legendOf, type MapNode, mapRows, outline } from "./drawing.js";

function mapNodesOf(position: PuzzlePosition, { you, before }: Viewpoint): MapNode[] {
  const { world, tree } = position;
  const changes = changesFrom(before ?? position, position);
  return labelsOf(tree).map(([id, path]) => {
    const sights = sightsAt(position, id);
    const shift = sights.some(levelMatters) ? changes.get(id) : undefined;
    const change = shift === "left" || shift === "right" ? undefined : shift;
    return { path, sights, number: numberOf(world, id), you: id === you, change };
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

/** For example, "Bend supple fork 2 left". */
function moveName({ world }: PuzzlePosition, deed: Deed): string {
  const place = (sight: Sight): string => nameAt(world, { sight, id: deed.at });
  if (deed.verb === "bend") return `Bend ${place("fork")} ${deed.side}`;
  if (deed.verb === "graft") return `Graft the ${deed.what} at ${place("notch")}`;
  return deed.verb === "cut" ? `Cut ${place("limb")}` : "Take the item";
}

/** For example, "golden bud at level 3 and canopy on your limb". */
function levelsInWords(position: PuzzlePosition): string {
  const phrases = (sightings: readonly Sighting[], where: (level: number) => string): string[] =>
    sightings.flatMap(({ sight, level }) => (levelMatters(sight) ? `${nameOf(sight)} ${where(level)}` : []));
  const onTree = phrases(sightingsOn(position), (level) => `at level ${level}`);
  const carried = position.limb ? phrases(sightingsOn(position, position.limb), () => "on your limb") : [];
  return and([...new Set([...onTree, ...carried])]);
}

/** One picture of what each of up to four moves would do to the tree. A move that is not allowed is left out. */
export function drawChoices(before: PuzzlePosition, deeds: readonly Deed[]): Text {
  const choices = deeds.slice(0, MOST_DREAMS).flatMap((deed) => {
    const position = tryDeed(before, deed);
    return typeof position === "string" ? [] : [{ deed, position }];
  });
  if (choices.length === 0) return [];
  // Four text maps would not fit a phone's screen, so the text form is the description.
  const described = untranslated(
    lines(...choices.map(({ deed, position }) => `${moveName(before, deed)}: ${levelsInWords(position)}.`)),
  );
  return picture(described, described, choicesPicture(before, choices));
}
