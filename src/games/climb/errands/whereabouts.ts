import { reply } from "../intent.js";
import type { Order } from "../orders.js";
import { nameOf, the } from "../prose/phrasing.js";
import { LORE } from "../prose/things.js";
import { clues, placeName, prizesOf } from "./describe.js";
import { type Intent, meanings, meant, nameFor } from "./intent.js";
import { overNotch } from "./looking.js";
import { here, holds, type Position, sightsAt } from "./rules.js";
import type { Scene } from "./state.js";
import { isItem, type Place } from "./world.js";

const GRAFTING = "Graft at a notch that has the bud above it, and not the canopy.";

/** Where the player has seen it, in the open or with its keeper. */
function recalled({ state, position }: Scene, { noun }: Order): string | undefined {
  const sought = meanings(position, noun);
  for (const [place, path] of position.paths) {
    const sights = state.seen.includes(place) ? sightsAt(position, place) : [];
    for (const sight of sights) {
      const shown = [sight, ...(sight === "hollow" ? [] : prizesOf(position, sight))];
      const found = shown.find((each) => sought.includes(each));
      const spot = `${placeName(position, place)}, on level ${path.length}`;
      if (found)
        return `You saw ${found === "notch" ? "a notch" : the(found)} at ${spot}. Try <go to ${nameOf(sight)}>.`;
    }
  }
  return undefined;
}

function scented(scene: Scene, order: Order): string {
  const [sight] = meanings(scene.position, order.noun);
  const scent = sight && LORE[sight].clue;
  const [side] = clues(scene).find(([, clue]) => scent && clue.sight.includes(scent)) ?? [];
  const unknown = `Your map does not show ${sight === "notch" ? "a" : "the"} ${nameFor(order)}.`;
  return side ? `${unknown} Up the ${side} branch you make out ${scent}.` : unknown;
}

/** Answers "where is it?" from what the player has seen, and gives nothing else away. */
export function whereabouts(scene: Scene, order: Order): Intent {
  const { position } = scene;
  const sight = meant(position, order.noun);
  if (sight === "notch")
    return reply(
      `${GRAFTING} There is a notch here, to lift all that is above you. ${overNotch(position)}`,
      sight,
    );
  if (isItem(sight) && holds(position, sight)) return reply(`You are carrying ${the(sight)}.`, sight);
  if (sight) return reply(`You can see ${the(sight)} from where you stand.`, sight);
  const lead = recalled(scene, order) ?? scented(scene, order);
  return reply(order.noun === "notch" ? `${GRAFTING} ${lead}` : lead);
}

/** The unseen places, as a meditation finds them: those overhead first, and then the nearest. */
export function unseen(position: Position, seen: readonly Place[]): Place[] {
  const from = position.paths.get(here(position)) ?? "";
  const remoteness = (path: string): number => {
    const parting = [...from].findIndex((turn, level) => path[level] !== turn);
    return parting === -1
      ? path.length - from.length
      : position.paths.size + from.length + path.length - 2 * parting;
  };
  return [...position.paths]
    .filter(([place]) => !seen.includes(place))
    .sort(([, a], [, b]) => remoteness(a) - remoteness(b))
    .map(([place]) => place);
}
