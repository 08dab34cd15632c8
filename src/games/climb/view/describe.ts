import { art, joined, lines, type Text, text } from "../../../kit/text.js";
import { say } from "../../../locales/en/climb.js";
import { needsIntroduction } from "../course.js";
import type { Sight } from "../orders.js";
import type { Passage } from "../prose/passages.js";
import { and, fillTemplate, prose } from "../prose/phrasing.js";
import { SETTINGS } from "../prose/places.js";
import { DESCRIPTIONS, INTRODUCTIONS, THEMES, WISH_GRANTED, WISHES } from "../prose/things.js";
import { budAndCanopyLevels, type PuzzlePosition, wishOf } from "../puzzle/position.js";
import { INHABITANTS, type Inhabitant, keptBy, type NodeId, sceneryOf } from "../puzzle/world.js";
import {
  budsOf,
  definiteName,
  isInhabitant,
  isSite,
  nameOf,
  numberOf,
  sightingsOn,
  sightsAt,
} from "../sights.js";
import { playerNode, type Scene } from "../state.js";
import { branchOf, forkThatTurns } from "./forecast.js";

/** Fills in the item that an inhabitant keeps, the site that it sits on, and the numbers of its wish. */
export function fillInhabitantText(template: string, position: PuzzlePosition, who: Inhabitant): string {
  const { world } = position;
  const [prize, id = 0, wish] = [keptBy(world, who), world.homes[who], wishOf(position, who)];
  const seat = sightsAt(position, id)
    .filter(isSite)
    .map((sight) => definiteName(world, { sight, id }));
  return fillTemplate(template, {
    prize: prize && `the ${nameOf(prize)}`,
    seat: and(seat) || "his seat",
    has: String(wish?.has),
    wants: String(wish?.wants),
    others: String((wish?.wants ?? 1) - 1),
  });
}

export function passageOf(position: PuzzlePosition, sight: Sight, id: NodeId): Passage {
  const lore = DESCRIPTIONS[sight];
  return {
    sight: isInhabitant(sight)
      ? fillInhabitantText(lore.sight, position, sight)
      : fillTemplate(lore.sight, {
          number: String(numberOf(position.world, id)),
          side: branchOf(position, id),
        }),
    closer: lore.closer,
  };
}

export function setting(scene: Scene): Passage {
  const [, sight, closer] = SETTINGS[sceneryOf(scene.position.world, playerNode(scene))];
  return { sight, closer };
}

/** A thing's passage, followed by any explanation that this player still needs. */
function passageWithHelp({ state, position }: Scene, sight: Sight, id: NodeId): Passage {
  const passage = passageOf(position, sight, id);
  const fork = sight === "notch" ? forkThatTurns(position, id) : undefined;
  const sentences = [
    passage.sight,
    fork !== undefined && `Bending fork ${numberOf(position.world, fork)} can change that.`,
    needsIntroduction(state, sight) && INTRODUCTIONS[sight],
  ];
  return { ...passage, sight: sentences.filter(Boolean).join(" ") };
}

/** The passages for the player's node: its scenery, and then each thing there. */
export function passages(scene: Scene): Passage[] {
  const { position } = scene;
  const id = playerNode(scene);
  const gone = INHABITANTS.filter(
    (who) => position.world.homes[who] === id && !position.waiting.includes(who),
  );
  return [
    setting(scene),
    ...gone.map((who) => ({ sight: WISH_GRANTED[who][2], closer: "There is nothing more to be had there." })),
    ...sightsAt(position, id).map((sight) => passageWithHelp(scene, sight, id)),
  ];
}

export const describeWish = (position: PuzzlePosition, who: Inhabitant): string =>
  wishOf(position, who)
    ? fillInhabitantText(WISHES[who][1], position, who)
    : `The [${nameOf(who)}] is waiting for you to graft that limb.`;

/** One line for each wish that has not been granted. */
export const wishes = (position: PuzzlePosition): Text =>
  lines(
    position.world.buds.length > 1 && text`${art("✨ ", "")}${prose(THEMES.twins)}`,
    ...position.waiting.map(
      (who) => text`${art(`${WISHES[who][0]} `, "")}${prose(describeWish(position, who))}`,
    ),
  );

function heights(position: PuzzlePosition): Text {
  // Things on a carried limb have no level, so no levels are shown.
  if (position.limb) return say.limbOff();
  const { bud, canopy } = budAndCanopyLevels(position);
  const [left, right] = budsOf(position);
  return left && right
    ? say.budsAndCanopy({ left: left.level, right: right.level, canopy })
    : say.budAndCanopy({ bud, canopy });
}

export const status = ({ state, position }: Scene): Text =>
  joined(" · ", [
    heights(position),
    say.movesMade({ moves: state.moves.length }),
    say.par({ par: state.par }),
  ]);

/** The items in the pack, and any carried limb with the things on it. */
export function carried(position: PuzzlePosition): string[] {
  const { world, pack, limb } = position;
  if (!limb) return pack.map(nameOf);
  const borne = new Set(sightingsOn(position, limb).map((each) => definiteName(world, each)));
  return [...pack.map(nameOf), borne.size > 0 ? `limb (with ${and([...borne])})` : "bare limb"];
}
