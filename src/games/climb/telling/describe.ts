import { art, lines, type Text, text } from "../../../kit/text.js";
import { say } from "../../../locales/en/climb.js";
import { progress } from "../board.js";
import type { Passage } from "../prose/passages.js";
import { and, filled, prose } from "../prose/phrasing.js";
import { SETTINGS } from "../prose/places.js";
import { type Position, standing, wishOf } from "../puzzle/position.js";
import { INHABITANTS, type Inhabitant, keptBy, type NodeId, sceneryOf } from "../puzzle/world.js";
import { isNew } from "./course.js";
import { branchOf, forkThatTurns } from "./forecast.js";
import { CONTENT, INTRODUCTIONS, LORE, THEMES, WISHES } from "./lore.js";
import {
  budsOf,
  isInhabitant,
  isSite,
  nameOf,
  numberOf,
  type Sight,
  sightingsOn,
  sightsAt,
  theOneAt,
} from "./sights.js";
import { here, type Scene } from "./state.js";

/** Fills in what an inhabitant keeps, or sits on. */
export function toldOf(template: string, position: Position, who: Inhabitant): string {
  const { world } = position;
  const [prize, id = 0, wish] = [keptBy(world, who), world.homes[who], wishOf(position, who)];
  const seat = sightsAt(position, id)
    .filter(isSite)
    .map((sight) => theOneAt(world, { sight, id }));
  return filled(template, {
    prize: prize && `the ${nameOf(prize)}`,
    seat: and(seat) || "his seat",
    has: String(wish?.has),
    wants: String(wish?.wants),
    others: String((wish?.wants ?? 1) - 1),
  });
}

export function passageOf(position: Position, sight: Sight, id: NodeId): Passage {
  const lore = LORE[sight];
  return {
    sight: isInhabitant(sight)
      ? toldOf(lore.sight, position, sight)
      : filled(lore.sight, { number: String(numberOf(position.world, id)), side: branchOf(position, id) }),
    closer: lore.closer,
  };
}

export function setting(scene: Scene): Passage {
  const [, sight, closer] = SETTINGS[sceneryOf(scene.position.world, here(scene))];
  return { sight, closer };
}

/** A passage with what this player has yet to learn of it. */
function explained({ state, position }: Scene, sight: Sight, id: NodeId): Passage {
  const passage = passageOf(position, sight, id);
  const fork = sight === "notch" ? forkThatTurns(position, id) : undefined;
  const sentences = [
    passage.sight,
    fork !== undefined && `Bending fork ${numberOf(position.world, fork)} can change that.`,
    isNew(state, sight) && INTRODUCTIONS[sight],
  ];
  return { ...passage, sight: sentences.filter(Boolean).join(" ") };
}

/** The scenery, and then each thing where the player stands. */
export function passages(scene: Scene): Passage[] {
  const { position } = scene;
  const id = here(scene);
  const gone = INHABITANTS.filter(
    (who) => position.world.homes[who] === id && !position.waiting.includes(who),
  );
  return [
    setting(scene),
    ...gone.map((who) => ({ sight: CONTENT[who][2], closer: "There is nothing more to be had there." })),
    ...sightsAt(position, id).map((sight) => explained(scene, sight, id)),
  ];
}

export const wishWords = (position: Position, who: Inhabitant): string =>
  wishOf(position, who)
    ? toldOf(WISHES[who][1], position, who)
    : `The [${nameOf(who)}] is waiting for you to graft that limb.`;

/** What everyone is waiting for, which is half of the puzzle. */
export const wishes = (position: Position): Text =>
  lines(
    position.world.buds.length > 1 && text`${art("✨ ", "")}${prose(THEMES.twins)}`,
    ...position.waiting.map(
      (who) => text`${art(`${WISHES[who][0]} `, "")}${prose(wishWords(position, who))}`,
    ),
  );

function heights(position: Position): Text {
  // What is on a carried limb has no level.
  if (position.limb) return say.limbOff();
  const { bud, canopy } = standing(position);
  const [left, right] = budsOf(position);
  return left && right
    ? say.budsAndCanopy({ left: left.level, right: right.level, canopy })
    : say.budAndCanopy({ bud, canopy });
}

export const status = ({ state, position }: Scene): Text => progress(state, heights(position));

/** The pack, and the limb with all that it bears. */
export function carried(position: Position): string[] {
  const { world, pack, limb } = position;
  if (!limb) return pack.map(nameOf);
  const borne = new Set(sightingsOn(position, limb).map((each) => theOneAt(world, each)));
  return [...pack.map(nameOf), borne.size > 0 ? `limb (with ${and([...borne])})` : "bare limb"];
}
