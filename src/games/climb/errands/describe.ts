import { among } from "../../../kit/among.js";
import type { Passage } from "../prose/passages.js";
import { and, capitalised, filled, nameOf, one, the } from "../prose/phrasing.js";
import { EMPTINESS, type Scenery, SETTINGS, STIRRINGS } from "../prose/places.js";
import { LORE, RIDDLE_TEXTS, WILTED } from "../prose/things.js";
import { go, labelsOf, SIDES, type Side } from "../zipper.js";
import { CHORES } from "./moves.js";
import { barrierOn, here, isPending, keptBy, MADE, onLimb, type Position, sightsAt } from "./rules.js";
import type { Scene } from "./state.js";
import { isBarrier, isKeeper, type Place, type Sight } from "./world.js";

const MOST_CLUES = 3;
const RANKS: Partial<Record<Sight, number>> = { bud: -2, canopy: -1, overhang: -1, vine: 1, notch: 2 };
const MOVES_BETWEEN_STIRS = 11;

function sceneryAt({ world }: Position, place: Place): Scenery {
  if (place.endsWith(MADE.graft)) return "graft";
  if (place.endsWith(MADE.sprig)) return "sprig";
  return place.endsWith(MADE.stump) ? "stump" : (world.places[place] ?? "root");
}

export const placeName = (position: Position, place: Place): string =>
  SETTINGS[sceneryAt(position, place)][0];

export function setting({ state, position }: Scene): Passage {
  const [, sight, closer] = SETTINGS[sceneryAt(position, here(position))];
  const stirs = state.moves.length / MOVES_BETWEEN_STIRS;
  const stirring = stirs > 0 ? STIRRINGS[(stirs + state.par) % STIRRINGS.length] : undefined;
  return { sight: stirring ? `${sight} ${stirring}` : sight, closer };
}

/** Whether there is nothing more to be had from it. */
export function isSpent(position: Position, sight: Sight): boolean {
  if (isKeeper(sight)) return keptBy(position, sight) === undefined;
  return among(CHORES)(sight) && !isPending(position, sight);
}

/** What it keeps from the player. */
export function prizesOf(position: Position, sight: Sight): Sight[] {
  if (sight === "limb") return onLimb(position);
  const prize = isKeeper(sight) ? keptBy(position, sight) : undefined;
  return prize ? [prize] : [];
}

export function told(template: string, position: Position, sight: Sight): string {
  return filled(template, {
    name: nameOf(sight),
    prize: and(prizesOf(position, sight).map(one)) || undefined,
    side: isBarrier(sight) ? position.world.bars[sight] : undefined,
  });
}

export function passageOf(position: Position, sight: Sight): Passage {
  const lore = LORE[sight];
  if (lore.spent && isSpent(position, sight)) return { sight: lore.spent[0], closer: lore.spent[1] };
  const words = position.wilted === sight ? WILTED : lore;
  const riddle = sight === "owl" ? ` ${RIDDLE_TEXTS[position.riddle]}` : "";
  return { sight: told(words.sight, position, sight) + riddle, closer: words.closer };
}

export const isMapped = ({ state, position }: Scene): boolean =>
  [...position.paths.keys()].every((place) => state.seen.includes(place));

/** What is still of interest at a place. */
export const liveSights = (position: Position, place: Place): Sight[] =>
  sightsAt(position, place).filter((sight) => !isSpent(position, sight));

/** What is up a branch: by name if it has been seen, and else by a clue. The bud and the canopy come first. */
function signsOf({ state, position }: Scene, side: Side): string[] {
  const branch = go(position.zipper, side);
  const rank = (sight: Sight): number => RANKS[sight] ?? 0;
  const signs = (branch ? labelsOf(branch.focus) : [])
    .sort(([, a], [, b]) => a.length - b.length)
    .flatMap(([place]) =>
      liveSights(position, place).map((sight) => ({ sight, seen: state.seen.includes(place) })),
    )
    .sort((a, b) => rank(a.sight) - rank(b.sight))
    .flatMap(({ sight, seen }) =>
      seen ? (sight === "notch" ? "a notch" : the(sight)) : (LORE[sight].clue ?? []),
    );
  return [...new Set(signs)];
}

function clueTo(scene: Scene, side: Side): Passage {
  const { position } = scene;
  const signs = signsOf(scene, side);
  const barrier = barrierOn(position, side);
  const nothing = EMPTINESS[(here(position).length + SIDES.indexOf(side)) % EMPTINESS.length] ?? EMPTINESS[0];
  const brief = signs.length > MOST_CLUES ? [...signs.slice(0, MOST_CLUES), "more"] : signs;
  const sight = and(brief) || nothing;
  const closer = `Up the ${side} branch you make out ${and(signs) || nothing}.`;
  if (barrier === "limb") return { sight: "the cracked limb", closer: passageOf(position, barrier).closer };
  if (!barrier) return { sight, closer };
  return {
    sight: `past ${the(barrier)}, ${sight}`,
    closer: `${closer} ${capitalised(the(barrier))} must be dealt with first.`,
  };
}

export const clues = (scene: Scene): [Side, Passage][] =>
  scene.position.zipper.focus.branches ? SIDES.map((side) => [side, clueTo(scene, side)]) : [];
