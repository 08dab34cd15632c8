import { asking, climbing, doing, failure, type Intent, reply } from "../intent.js";
import type { Order } from "../orders.js";
import { STOCK } from "../prose/passages.js";
import { mentions } from "../prose/phrasing.js";
import type { Deed } from "../puzzle/deeds.js";
import type { NodeId } from "../puzzle/world.js";
import { go, labelsOf, pathOf, SIDES, type Side, type Zipper } from "../zipper.js";
import { LORE } from "./lore.js";
import { advice, ways } from "./options.js";
import { keeperOf, meanings, placeName, sightsAt, sitesOf } from "./sights.js";
import { footing, here, type Scene } from "./state.js";

type Way = Side | "down";
interface Climb {
  readonly verb: "go";
  readonly way: Way;
}
export type Move = Deed | Climb;

/** The climbs to each node, the nearest first. */
export function walks(scene: Scene): [NodeId, Climb[]][] {
  const from = pathOf(footing(scene));
  return labelsOf(scene.position.tree)
    .map(([id, path]): [NodeId, Climb[]] => {
      let shared = 0;
      while (shared < from.length && from[shared] === path[shared]) shared++;
      const turns = `${"D".repeat(from.length - shared)}${path.slice(shared)}`;
      return [
        id,
        [...turns].map((turn) => ({
          verb: "go",
          way: turn === "D" ? "down" : turn === "L" ? "left" : "right",
        })),
      ];
    })
    .sort(([, a], [, b]) => a.length - b.length);
}

function step(scene: Scene, way: Way, count = 1): Intent<Move> {
  return (
    climbing<Zipper<NodeId>, Move>({ verb: "go", way }, count, footing(scene), (at) => go(at, way)) ??
    failure(`${way === "down" ? STOCK.atRoot : STOCK.atTip} ${advice(scene)}`)
  );
}

/** Whether an order names a node: by its number, by what is there, by a clue to that, or by its own name. */
export function names({ position }: Scene, { noun, word, count }: Order, id: NodeId): boolean {
  const { world, tree } = position;
  if (count !== undefined) return sitesOf(world)[count - 1] === id;
  if (noun === "root") return id === tree.label;
  const sights = sightsAt(position, id);
  const sought = meanings(noun).map((sight) => keeperOf(position, sight) ?? sight);
  if (sights.some((sight) => sought.includes(sight))) return true;
  const words = [placeName(world, id), ...sights.map((sight) => LORE[sight].clue)].join(" ");
  return sought.length === 0 && word !== undefined && mentions(words, word);
}

/** Why an order names nothing on the tree. */
export function nowhere(scene: Scene, order: Order): Intent {
  const { position } = scene;
  const { noun, word, count } = order;
  const [sight] = meanings(noun);
  const name =
    count === undefined ? (sight && sight === noun ? LORE[sight].name : (word ?? noun)) : `number ${count}`;
  if (position.limb && labelsOf(position.limb).some(([id]) => names(scene, order, id)))
    return failure("That is on the limb that you are carrying. Graft it back on the tree first.");
  if (position.pack.some((item) => meanings(noun).includes(item)))
    return reply(`You are carrying the ${name}.`);
  return failure(`There is no ${name} on the map. ${advice(scene)}`);
}

export function travel(scene: Scene, order: Order): Intent<Move> {
  const { noun, count } = order;
  if (noun === "left" || noun === "right" || noun === "down") return step(scene, noun, count);
  if (count === undefined && (noun === undefined || ["up", "top", "tree", "branch", "sky"].includes(noun)))
    return ways(scene).includes("left") ? asking("Which branch", "go", SIDES) : step(scene, "left");
  const arrivals = walks(scene).filter(([id]) => names(scene, order, id));
  const [id, moves] = arrivals.find(([each]) => each !== here(scene)) ?? [];
  if (id !== undefined && moves)
    return doing(
      moves,
      sightsAt(scene.position, id).find((sight) => meanings(noun).includes(sight)),
    );
  return arrivals.length > 0 ? reply(STOCK.arrived) : nowhere(scene, order);
}
