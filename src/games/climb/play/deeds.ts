import type { Order, Sight, Verb } from "../orders.js";
import { and } from "../prose/phrasing.js";
import { DESCRIPTIONS, REFUSALS, UNSUPPORTED } from "../prose/things.js";
import type { Deed } from "../puzzle/deeds.js";
import { nextCutting, tryDeed } from "../puzzle/rules.js";
import { CUTTINGS } from "../puzzle/world.js";
import { goToLine, isInhabitant, isItem, keeperOf, nameOf, sightingsOn, sightsNamedBy } from "../sights.js";
import { playerNode, type Scene } from "../state.js";
import { describeWish } from "../view/describe.js";
import { sightsHere, whatToTry } from "../view/options.js";
import { walksToEveryNode } from "../walks.js";
import { SIDES } from "../zipper.js";
import { askWhich, failure, type Intent, makeMoves, reply } from "./intent.js";
import { describeWord } from "./looking.js";
import { namesNode, notFound } from "./travel.js";

const SITE_OF = { noNotch: "notch", notSupple: "fork", notCracked: "limb" } as const;

const isPossible = (position: Scene["position"], deed: Deed): boolean =>
  typeof tryDeed(position, deed) !== "string";

/** Tells the player how to reach each notch, supple fork or cracked limb. */
function directionsTo({ position }: Scene, site: Sight): string {
  const lines = sightingsOn(position)
    .filter(({ sight }) => sight === site)
    .map((each) => `<${goToLine(position.world, each)}>`);
  return lines.length > 0
    ? `For a ${nameOf(site)}, ${lines.join(" or ")}.`
    : `The tree has no ${nameOf(site)} just now.`;
}

function intentOfDeed(scene: Scene, deed: Deed, about?: Sight): Intent {
  const refusal = tryDeed(scene.position, deed);
  if (typeof refusal !== "string") return makeMoves([deed], about);
  const misplaced = refusal === "noNotch" || refusal === "notSupple" || refusal === "notCracked";
  // A fork can bend two ways, so the refusal says which bend it is about.
  const which =
    deed.verb === "bend" && !misplaced && refusal !== "bear" ? `You cannot bend ${deed.side}. ` : "";
  return failure(
    `${which}${REFUSALS[refusal]} ${misplaced ? directionsTo(scene, SITE_OF[refusal]) : whatToTry(scene)}`,
  );
}

const nounsOf = ({ noun, other }: Order): Sight[] => [...sightsNamedBy(noun), ...sightsNamedBy(other)];

/** A deed is done where the player stands, so an order that names another place must not spend a move here. */
const namesElsewhere = (scene: Scene, order: Order, allowed: readonly Sight[]): boolean =>
  [order.noun, order.other].some((noun) => {
    const sights = sightsNamedBy(noun);
    return (
      sights.length > 0 &&
      !sights.some((sight) => allowed.includes(sight) || sightsHere(scene).includes(sight))
    );
  });

function bend(scene: Scene, { noun, other }: Order): Intent {
  const at = playerNode(scene);
  const open = SIDES.filter((side) => isPossible(scene.position, { verb: "bend", at, side }));
  const given = SIDES.find((side) => side === noun || side === other);
  if (!given && open.length > 1) return askWhich("Which side should rise", "bend", SIDES);
  return intentOfDeed(scene, { verb: "bend", at, side: given ?? open[0] ?? "left" }, "fork");
}

function graft(scene: Scene, order: Order): Intent {
  const { position } = scene;
  const at = playerNode(scene);
  const named = nounsOf(order);
  if (namesElsewhere(scene, order, [...CUTTINGS, "limb", "notch"]))
    return failure(`A graft goes into a notch, and lifts what is above it. ${directionsTo(scene, "notch")}`);
  const cutting = CUTTINGS.some((each) => named.includes(each));
  if (
    !cutting &&
    !named.includes("limb") &&
    position.limb &&
    nextCutting(position) &&
    sightsHere(scene).includes("notch")
  )
    return askWhich("Graft what", "graft", ["limb", "cutting"]);
  const limb = named.includes("limb") || (!cutting && position.limb !== undefined);
  return intentOfDeed(scene, { verb: "graft", at, what: limb ? "limb" : "cutting" });
}

function cut(scene: Scene, order: Order): Intent {
  const spared = [order.noun, order.other].some(
    (noun) => noun !== undefined && !["limb", "branch", "shears", "here"].includes(noun),
  );
  return spared
    ? failure(`That is better left alone: shears are for cracked limbs. ${directionsTo(scene, "limb")}`)
    : intentOfDeed(scene, { verb: "cut", at: playerNode(scene) }, "limb");
}

/** Climbing is free, so taking an item by name walks to the item first. */
function take(scene: Scene, order: Order): Intent {
  const { position } = scene;
  const { noun, other, word } = order;
  const lying = sightsHere(scene).find(isItem);
  if (noun === undefined || noun === "all") {
    return lying && !sightsNamedBy(other).includes(lying)
      ? intentOfDeed(scene, { verb: "take", at: playerNode(scene) }, lying)
      : failure(`${REFUSALS.nothingToTake} ${whatToTry(scene)}`);
  }
  const sought = sightsNamedBy(noun);
  const loose = position.lying.filter((item) => sought.includes(item));
  for (const [at, walk] of walksToEveryNode(scene)) {
    const item = loose.find((each) => position.world.items[each] === at);
    if (item && isPossible(position, { verb: "take", at }))
      return makeMoves([...walk, { verb: "take", at }], item);
  }
  const keeper = sought.map((sight) => keeperOf(position, sight)).find(isInhabitant);
  if (keeper) return failure(`Not yet. ${describeWish(position, keeper)}`);
  if (noun === "limb" && position.limb) return reply("You have the limb already.", "limb");
  if (noun === "limb") return failure(`A limb would have to be cut. ${directionsTo(scene, "limb")}`);
  const [sight] = sought;
  if (sight && walksToEveryNode(scene).some(([id]) => namesNode(scene, order, id)))
    return failure(`The ${nameOf(sight)} must stay on the tree. ${DESCRIPTIONS[sight].closer}`);
  return describeWord(scene, word) && !sight
    ? failure(`That had better stay where it is. You could <examine ${word}>.`)
    : notFound(scene, order);
}

/** The verbs that apply to a thing, most likely first. */
export function usesOf({ position }: Scene, sight: Sight): Verb[] {
  if (isItem(sight) && !position.pack.includes(sight)) return ["take"];
  if (isItem(sight)) return sight === "shears" ? ["use"] : ["graft", "use"];
  if (sight === "limb") return position.limb ? ["graft", "use", "drop"] : ["cut"];
  if (sight === "fork") return ["bend", "use"];
  return sight === "notch" ? ["use"] : isInhabitant(sight) ? ["talk"] : [];
}

function use(scene: Scene, order: Order): Intent {
  const { pack, limb } = scene.position;
  const named = nounsOf(order);
  if (named.includes("shears")) return cut(scene, order);
  if (named.some((sight) => isItem(sight) || sight === "notch") || (limb && named.includes("limb")))
    return graft(scene, order);
  if (named.includes("fork")) return bend(scene, order);
  const held = [...pack.map(nameOf), ...(limb ? ["limb"] : [])];
  return order.noun === undefined && held.length > 0
    ? askWhich("Use what", "use", held)
    : failure(`That is no use here. ${whatToTry(scene)}`);
}

function give(scene: Scene): Intent {
  const wanting = sightsHere(scene)
    .filter(isInhabitant)
    .map((who) => describeWish(scene.position, who));
  return failure(`${UNSUPPORTED.give} ${and(wanting) || whatToTry(scene)}`);
}

function drop(scene: Scene, { noun }: Order): Intent {
  const { pack, limb } = scene.position;
  if (limb && !sightsNamedBy(noun).some(isItem)) return failure(UNSUPPORTED.dropLimb);
  return failure(pack.length > 0 ? UNSUPPORTED.drop : `You are carrying nothing. ${whatToTry(scene)}`);
}

export const HANDLERS = { bend, graft, cut, take, use, give, drop };
