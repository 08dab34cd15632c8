import type { Scope, Verb } from "../orders.js";
import { nameOf, prose } from "../prose/phrasing.js";
import { isMapped, isSpent } from "./describe.js";
import { advice, inView, meant, present } from "./intent.js";
import { lookUp } from "./looking.js";
import { answers, deeds, enquiries, rescue, ways } from "./options.js";
import { carried, holds, type Position } from "./rules.js";
import { type Adventure, type Scene, sceneOf } from "./state.js";
import { destinations } from "./travel.js";
import { isCreature, isCutting, isItem, type Sight } from "./world.js";

const MEDITATIONS = ["three", "five", "nine"].map((count) => `meditate for ${count} seconds`);

const DEEDS: Partial<Record<Sight, readonly Verb[]>> = {
  limb: ["cut"],
  brambles: ["cut"],
  hollow: ["search"],
  fireflies: ["take"],
  vine: ["swing", "use"],
  notch: ["graft", "use"],
  owl: ["talk"],
};

function deedsFor(position: Position, sight: Sight): readonly Verb[] {
  if (!isItem(sight))
    return isSpent(position, sight) ? [] : (DEEDS[sight] ?? (isCreature(sight) ? ["talk"] : []));
  const here = present(position);
  if (!holds(position, sight)) return here.includes(sight) ? ["take"] : [];
  if (isCutting(sight))
    return [here.includes("pool") && position.wilted === sight ? "soak" : "graft", "use", "drop"];
  return [
    here.some(isCreature) && ["acorn", "honey", "grub"].includes(sight) ? "give" : "use",
    "use",
    "drop",
  ];
}

function possible(scene: Scene): string[] {
  const { position, state } = scene;
  const bag = carried(position).map(nameOf);
  const undo = rescue(scene);
  return [
    ...deeds(position),
    ...ways(position),
    ...answers(position).map((number) => `answer ${number}`),
    ...enquiries(position),
    ...["look", "map", "inventory", "hint", "help"],
    ...(state.moves === "" ? [] : [undo ?? "undo"]),
    ...(ways(position).includes("down") ? ["go to root"] : []),
    ...(undo ? [] : destinations(scene)).map(([sight]) => `go to ${nameOf(sight)}`),
    ...(isMapped(scene) ? [] : MEDITATIONS),
    ...["examine", "drop"].flatMap((verb) => bag.map((item) => `${verb} ${item}`)),
  ];
}

export function scopeOf(state: Adventure): Scope {
  const scene = sceneOf(state);
  const { position } = scene;
  const cutting = meant(position, "cutting", carried(position));
  return {
    things: {
      ...Object.fromEntries(inView(position).map((sight) => [sight, deedsFor(position, sight)])),
      ...(cutting && { cutting: deedsFor(position, cutting) }),
    },
    it: state.it,
    describes: (word) => lookUp(scene, word) !== undefined,
    lines: () => possible(scene),
    advice: () => prose(advice(position)),
  };
}
