import { asking, doing, failure, type Intent, reply } from "../intent.js";
import type { Order, Verb } from "../orders.js";
import { and } from "../prose/phrasing.js";
import type { Deed } from "../puzzle/deeds.js";
import { apply, nextCutting } from "../puzzle/rules.js";
import { CUTTINGS } from "../puzzle/world.js";
import { SIDES } from "../zipper.js";
import { wishWords } from "./describe.js";
import { isPossible, whyNot } from "./forecast.js";
import { lookUp } from "./looking.js";
import { ABSENT, LORE, REFUSALS } from "./lore.js";
import { advice, present } from "./options.js";
import {
  isInhabitant,
  isItem,
  keeperOf,
  meanings,
  nameOf,
  type Sight,
  sightingsOn,
  walkLine,
} from "./sights.js";
import { here, type Scene } from "./state.js";
import { type Move, names, nowhere, walks } from "./travel.js";

const SITE_OF = { noNotch: "notch", notSupple: "fork", notCracked: "limb" } as const;

/** Where else a deed could be done. */
function elsewhere({ position }: Scene, site: Sight): string {
  const lines = sightingsOn(position)
    .filter(({ sight }) => sight === site)
    .map((each) => `<${walkLine(position.world, each)}>`);
  return lines.length > 0
    ? `For a ${nameOf(site)}, ${lines.join(" or ")}.`
    : `The tree has no ${nameOf(site)} just now.`;
}

function attempting(scene: Scene, deed: Deed, about?: Sight): Intent<Move> {
  const result = apply(scene.position, deed);
  if ("position" in result) return doing([deed], about);
  const { refusal } = result;
  const misplaced = refusal === "noNotch" || refusal === "notSupple" || refusal === "notCracked";
  return failure(
    `${whyNot(deed, refusal)} ${misplaced ? elsewhere(scene, SITE_OF[refusal]) : advice(scene)}`,
  );
}

const nounsOf = ({ noun, other }: Order): Sight[] => [...meanings(noun), ...meanings(other)];

/** A deed is done where the player stands, so an order that names another place must not spend a move here. */
const namesElsewhere = (scene: Scene, order: Order, allowed: readonly Sight[]): boolean =>
  [order.noun, order.other].some((noun) => {
    const sights = meanings(noun);
    return (
      sights.length > 0 && !sights.some((sight) => allowed.includes(sight) || present(scene).includes(sight))
    );
  });

function bend(scene: Scene, { noun, other }: Order): Intent<Move> {
  const at = here(scene);
  const open = SIDES.filter((side) => isPossible(scene.position, { verb: "bend", at, side }));
  const given = SIDES.find((side) => side === noun || side === other);
  if (!given && open.length > 1) return asking("Which side should rise", "bend", SIDES);
  return attempting(scene, { verb: "bend", at, side: given ?? open[0] ?? "left" }, "fork");
}

function graft(scene: Scene, order: Order): Intent<Move> {
  const { position } = scene;
  const at = here(scene);
  const named = nounsOf(order);
  if (namesElsewhere(scene, order, [...CUTTINGS, "limb", "notch"]))
    return failure(`A graft goes into a notch, and lifts what is above it. ${elsewhere(scene, "notch")}`);
  const cutting = CUTTINGS.some((each) => named.includes(each));
  if (
    !cutting &&
    !named.includes("limb") &&
    position.limb &&
    nextCutting(position) &&
    present(scene).includes("notch")
  )
    return asking("Graft what", "graft", ["limb", "cutting"]);
  const limb = named.includes("limb") || (!cutting && position.limb !== undefined);
  return attempting(scene, { verb: "graft", at, what: limb ? "limb" : "cutting" });
}

function cut(scene: Scene, order: Order): Intent<Move> {
  const spared = [order.noun, order.other].some(
    (noun) => noun !== undefined && !["limb", "branch", "shears", "here"].includes(noun),
  );
  return spared
    ? failure(`That is better left alone: shears are for cracked limbs. ${elsewhere(scene, "limb")}`)
    : attempting(scene, { verb: "cut", at: here(scene) }, "limb");
}

/** Climbing is free, so something that is named is fetched from wherever it lies. */
function take(scene: Scene, order: Order): Intent<Move> {
  const { position } = scene;
  const { noun, other, word } = order;
  const lying = present(scene).find(isItem);
  if (noun === undefined || noun === "all") {
    return lying && !meanings(other).includes(lying)
      ? attempting(scene, { verb: "take", at: here(scene) }, lying)
      : failure(`${REFUSALS.nothingToTake} ${advice(scene)}`);
  }
  const sought = meanings(noun);
  const loose = position.lying.filter((item) => sought.includes(item));
  for (const [at, walk] of walks(scene)) {
    const item = loose.find((each) => position.world.items[each] === at);
    if (item && isPossible(position, { verb: "take", at }))
      return doing([...walk, { verb: "take", at }], item);
  }
  const keeper = sought.map((sight) => keeperOf(position, sight)).find(isInhabitant);
  if (keeper) return failure(`Not yet. ${wishWords(position, keeper)}`);
  if (noun === "limb" && position.limb) return reply("You have the limb already.", "limb");
  if (noun === "limb") return failure(`A limb would have to be cut. ${elsewhere(scene, "limb")}`);
  const [sight] = sought;
  if (sight && walks(scene).some(([id]) => names(scene, order, id)))
    return failure(`The ${nameOf(sight)} must stay on the tree. ${LORE[sight].closer}`);
  return lookUp(scene, word) && !sight
    ? failure(`That had better stay where it is. You could <examine ${word}>.`)
    : nowhere(scene, order);
}

/** What each thing is for. */
export function usesOf({ position }: Scene, sight: Sight): Verb[] {
  if (isItem(sight) && !position.pack.includes(sight)) return ["take"];
  if (isItem(sight)) return sight === "shears" ? ["use"] : ["graft", "use"];
  if (sight === "limb") return position.limb ? ["graft", "use", "drop"] : ["cut"];
  if (sight === "fork") return ["bend", "use"];
  return sight === "notch" ? ["use"] : isInhabitant(sight) ? ["talk"] : [];
}

function use(scene: Scene, order: Order): Intent<Move> {
  const { pack, limb } = scene.position;
  const named = nounsOf(order);
  if (named.includes("shears")) return cut(scene, order);
  if (named.some((sight) => isItem(sight) || sight === "notch") || (limb && named.includes("limb")))
    return graft(scene, order);
  if (named.includes("fork")) return bend(scene, order);
  const held = [...pack.map(nameOf), ...(limb ? ["limb"] : [])];
  return order.noun === undefined && held.length > 0
    ? asking("Use what", "use", held)
    : failure(`That is no use here. ${advice(scene)}`);
}

function give(scene: Scene): Intent {
  const wanting = present(scene)
    .filter(isInhabitant)
    .map((who) => wishWords(scene.position, who));
  return failure(`${ABSENT.give} ${and(wanting) || advice(scene)}`);
}

function drop(scene: Scene, { noun }: Order): Intent {
  const { pack, limb } = scene.position;
  if (limb && !meanings(noun).some(isItem)) return failure(ABSENT.dropLimb);
  return failure(pack.length > 0 ? ABSENT.drop : `You are carrying nothing. ${advice(scene)}`);
}

export const HANDLINGS = { bend, graft, cut, take, use, give, drop };
