import { MOST_ORDERS, type Order } from "../orders.js";
import { STOCK_REPLIES } from "../prose/passages.js";
import { mentions } from "../prose/phrasing.js";
import { DESCRIPTIONS } from "../prose/things.js";
import type { NodeId } from "../puzzle/world.js";
import { keeperOf, placeName, sightsAt, sightsNamedBy, sitesOf } from "../sights.js";
import { playerNode, type Scene, zipperAtPlayer } from "../state.js";
import { openDirections, whatToTry } from "../view/options.js";
import { type Climb, walksToEveryNode } from "../walks.js";
import { go, labelsOf, SIDES } from "../zipper.js";
import { askWhich, failure, type Intent, type Move, makeMoves, reply } from "./intent.js";

/** Repeats a climb `count` times, or until the tree ends. */
function step(scene: Scene, way: Climb["way"], count = 1): Intent {
  if (count < 1 || count > MOST_ORDERS)
    return failure(`You can climb from 1 to ${MOST_ORDERS} steps at a time.`);
  const moves: Move[] = [];
  for (let at = go(zipperAtPlayer(scene), way); at && moves.length < count; at = go(at, way))
    moves.push({ verb: "go", way });
  return moves.length > 0
    ? makeMoves(moves)
    : failure(`${way === "down" ? STOCK_REPLIES.atRoot : STOCK_REPLIES.atTip} ${whatToTry(scene)}`);
}

/** Whether an order refers to a node, by its number, its contents, a clue to its contents or its place name. */
export function namesNode({ position }: Scene, { noun, word, count }: Order, id: NodeId): boolean {
  const { world, tree } = position;
  if (count !== undefined) return sitesOf(world)[count - 1] === id;
  if (noun === "root") return id === tree.label;
  const sights = sightsAt(position, id);
  const sought = sightsNamedBy(noun).map((sight) => keeperOf(position, sight) ?? sight);
  if (sights.some((sight) => sought.includes(sight))) return true;
  const words = [placeName(world, id), ...sights.map((sight) => DESCRIPTIONS[sight].clue)].join(" ");
  return sought.length === 0 && word !== undefined && mentions(words, word);
}

/** Explains why an order refers to nothing on the tree. */
export function notFound(scene: Scene, order: Order): Intent {
  const { position } = scene;
  const { noun, word, count } = order;
  const [sight] = sightsNamedBy(noun);
  const name =
    count === undefined
      ? sight && sight === noun
        ? DESCRIPTIONS[sight].name
        : (word ?? noun)
      : `number ${count}`;
  if (position.limb && labelsOf(position.limb).some(([id]) => namesNode(scene, order, id)))
    return failure("That is on the limb that you are carrying. Graft it back on the tree first.");
  if (position.pack.some((item) => sightsNamedBy(noun).includes(item)))
    return reply(`You are carrying the ${name}.`);
  return failure(`There is no ${name} on the map. ${whatToTry(scene)}`);
}

export function travel(scene: Scene, order: Order): Intent {
  const { noun, count } = order;
  if (noun === "left" || noun === "right" || noun === "down") return step(scene, noun, count);
  if (count === undefined && (noun === undefined || ["up", "top", "tree", "branch", "sky"].includes(noun)))
    return openDirections(scene).includes("left")
      ? askWhich("Which branch", "go", SIDES)
      : step(scene, "left");
  const arrivals = walksToEveryNode(scene).filter(([id]) => namesNode(scene, order, id));
  const [id, moves] = arrivals.find(([each]) => each !== playerNode(scene)) ?? [];
  if (id !== undefined && moves)
    return makeMoves(
      moves,
      sightsAt(scene.position, id).find((sight) => sightsNamedBy(noun).includes(sight)),
    );
  return arrivals.length > 0 ? reply(STOCK_REPLIES.arrived) : notFound(scene, order);
}
