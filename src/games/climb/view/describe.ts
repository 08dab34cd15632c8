import { art, faint, joined, lines, strong, type Text, text, untranslated } from "../../../kit/text.js";
import { say } from "../../../locales/en/climb.js";
import type { Sight } from "../orders.js";
import type { Passage } from "../prose/passages.js";
import { and, capitalised, fillTemplate } from "../prose/phrasing.js";
import { SETTINGS } from "../prose/places.js";
import { DESCRIPTIONS, WISH_GRANTED, WISHES } from "../prose/things.js";
import { budAndCanopyLevels, type PuzzlePosition, wishOf } from "../puzzle/position.js";
import { INHABITANTS, type Inhabitant, keptBy, type NodeId, sceneryOf } from "../puzzle/world.js";
import {
  budsOf,
  definiteName,
  isInhabitant,
  isSite,
  nameOf,
  numberOf,
  placeName,
  sightingsOn,
  sightsAt,
} from "../sights.js";
import { playerNode, type Scene, zipperAtPlayer } from "../state.js";
import { labelsOf, pathOf } from "../zipper.js";

/** Fills in the item that an inhabitant keeps, the numbered place that it sits on, and the numbers of its wish. */
export function fillInhabitantText(template: string, position: PuzzlePosition, who: Inhabitant): string {
  const { world } = position;
  const [prize, id = 0, wish] = [keptBy(world, who), world.homes[who], wishOf(position, who)];
  const seat = sightsAt(position, id)
    .filter(isSite)
    .map((sight) => definiteName(world, { sight, id }));
  return fillTemplate(template, {
    prize: prize && `the ${nameOf(prize)}`,
    item: prize && `the ${prize}`,
    number: String(numberOf(world, id)),
    seat: and(seat) || "his seat",
    has: String(wish?.has),
    wants: String(wish?.wants),
    others: String((wish?.wants ?? 1) - 1),
  });
}

export function passageOf(position: PuzzlePosition, sight: Sight, id: NodeId): Passage {
  const lore = DESCRIPTIONS[sight];
  const path = new Map(labelsOf(position.tree)).get(id);
  return {
    sight: isInhabitant(sight)
      ? fillInhabitantText(lore.sight, position, sight)
      : fillTemplate(lore.sight, {
          number: String(numberOf(position.world, id)),
          side: path?.endsWith("L") ? "left" : "right",
        }),
    closer: lore.closer,
  };
}

export function setting(scene: Scene): Passage {
  const [, sight, closer] = SETTINGS[sceneryOf(scene.position.world, playerNode(scene))];
  return { sight, closer };
}

export const placeHeading = (scene: Scene): Text =>
  joined(" · ", [
    strong(untranslated(placeName(scene.position.world, playerNode(scene)))),
    say.level({ level: pathOf(zipperAtPlayer(scene)).length }),
  ]);

/** The passages for the player's node: its scenery, and then each thing there. */
export function passages(scene: Scene): Passage[] {
  const { position } = scene;
  const id = playerNode(scene);
  const gone = INHABITANTS.filter(
    (who) => position.world.homes[who] === id && !position.waiting.includes(who),
  );
  return [
    setting(scene),
    ...gone.map((who) => ({ sight: WISH_GRANTED[who][1], closer: "There is nothing more to be had there." })),
    ...sightsAt(position, id).map((sight) => passageOf(position, sight, id)),
  ];
}

export const describeWish = (position: PuzzlePosition, who: Inhabitant): string =>
  wishOf(position, who)
    ? fillInhabitantText(WISHES[who].full, position, who)
    : `The [${nameOf(who)}] is waiting for you to graft that limb.`;

/** A short line for each wish that has not been granted. */
export const wishes = (position: PuzzlePosition): Text =>
  lines(
    ...position.waiting.map((who) => {
      const { emoji, brief } = WISHES[who];
      const subject = art(emoji, capitalised(`the ${nameOf(who)}`));
      return faint(untranslated(text`${subject} ${fillInhabitantText(brief, position, who)}`));
    }),
  );

/** The levels of the buds and the canopy. */
export function heights(position: PuzzlePosition): Text {
  // Things on a carried limb have no level, so no levels are shown.
  if (position.limb) return say.limbOff();
  const { bud, canopy } = budAndCanopyLevels(position);
  const [left, right] = budsOf(position);
  return left && right
    ? say.budsAndCanopy({ left: left.level, right: right.level, canopy })
    : say.budAndCanopy({ bud, canopy });
}

export const movesAndPar = ({ moves, par }: Scene["state"]): Text =>
  joined(" · ", [say.movesMade({ moves: moves.length }), say.par({ par })]);

export function tally({ state, position: { pack, limb } }: Scene): Text {
  const items = [...pack, ...(limb ? ["limb"] : [])].join(", ");
  return faint(joined(" · ", [movesAndPar(state), items && say.carrying({ items: untranslated(items) })]));
}

/** The items in the pack, and any carried limb with the things on it. */
export function carried(position: PuzzlePosition): string[] {
  const { world, pack, limb } = position;
  if (!limb) return pack.map(nameOf);
  const borne = new Set(sightingsOn(position, limb).map((each) => definiteName(world, each)));
  return [...pack.map(nameOf), borne.size > 0 ? `limb (with ${and([...borne])})` : "bare limb"];
}
