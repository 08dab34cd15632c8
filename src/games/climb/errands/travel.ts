import { asking, climbing, doing, failure, reply } from "../intent.js";
import type { Order } from "../orders.js";
import { DECOYS } from "../prose/events.js";
import { STOCK } from "../prose/passages.js";
import { mentions, prose } from "../prose/phrasing.js";
import { LORE } from "../prose/things.js";
import { SIDES } from "../zipper.js";
import { clues, liveSights, passageOf, placeName } from "./describe.js";
import { advice, type Intent, meanings, nameFor } from "./intent.js";
import type { Move, Way } from "./moves.js";
import { ways } from "./options.js";
import { barrierOn, here, holds, type Position, play, sightsAt, toolFor } from "./rules.js";
import { movesOf, roam, type Trail } from "./solver.js";
import type { Scene } from "./state.js";
import { type Barrier, isBarrier, type Place, type Sight } from "./world.js";

function barred(position: Position, barrier: Barrier): Intent {
  const tool = toolFor(position, barrier);
  const stuck = barrier !== "limb" && !(tool && holds(position, tool));
  return failure(`${passageOf(position, barrier).sight} ${stuck ? `${DECOYS} ` : ""}${advice(position)}`);
}

function obstacle(position: Position, way: Way): Intent {
  if (way === "swing") return failure(`There is no vine here to swing on. ${advice(position)}`);
  if (way === "down") return failure(`${STOCK.atRoot} ${advice(position)}`);
  const barrier = barrierOn(position, way);
  if (barrier) return barred(position, barrier);
  return failure(`${STOCK.atTip} ${advice(position)}`);
}

export function step(position: Position, way: Way, count = 1): Intent {
  const move: Move = { verb: "go", what: way };
  return climbing(move, count, position, (at) => play(at, move)) ?? obstacle(position, way);
}

function climbUp(position: Position): Intent {
  const [first = "left", second] = SIDES.filter((side) => ways(position).includes(side));
  return second ? asking("Which branch", "go", SIDES) : step(position, first);
}

/** A thing's own name means only that thing here, although "hole" can mean a notch to someone beside one. */
function soughtAt({ position }: Scene, { noun }: Order, place: Place): Sight | undefined {
  const fitting = meanings(position, noun);
  const exact = fitting.filter((sight) => sight === noun);
  return sightsAt(position, place).find((sight) => (exact.length > 0 ? exact : fitting).includes(sight));
}

function isGoal(scene: Scene, order: Order, place: Place): boolean {
  const { position } = scene;
  if (order.noun === "root") return position.paths.get(place) === "";
  if (order.noun === "scenery") return mentions(placeName(position, place), order.word ?? "?");
  return soughtAt(scene, order, place) !== undefined;
}

/** The shortest walk to each place that the player has seen and can reach, the nearest first. */
function walks({ state, position }: Scene): Trail[] {
  const found: Trail[] = [];
  roam({ position, length: 0 }, (trail) => {
    const place = here(trail.position);
    const beneath = position.paths.get(here(position))?.startsWith(position.paths.get(place) ?? "");
    const known = state.seen.includes(place) || beneath === true;
    if (known) found.push(trail);
    return known;
  });
  return found;
}

/** What the player has seen elsewhere and can walk to, with the position on arrival. */
export const destinations = (scene: Scene): [Sight, Position][] =>
  walks(scene)
    .slice(1)
    .flatMap(({ position }) =>
      liveSights(position, here(position)).map((sight): [Sight, Position] => [sight, position]),
    );

/** The shortest walk to something already seen, or one step after its clue. Every step is a move. */
function journey(scene: Scene, order: Order): Intent {
  const { position } = scene;
  const arrivals = walks(scene).filter((trail) => isGoal(scene, order, here(trail.position)));
  const elsewhere = arrivals.find(({ length }) => length > 0);
  if (elsewhere) return doing(movesOf(elsewhere), soughtAt(scene, order, here(elsewhere.position)));
  const [sight] = meanings(position, order.noun);
  if (arrivals.length > 0) return isBarrier(sight) ? barred(position, sight) : reply(STOCK.arrived);
  const mapped = scene.state.seen.some((place) => soughtAt(scene, order, place));
  const scent = sight && LORE[sight].clue;
  const [lead, rival] = clues(scene).filter(([, clue]) =>
    scent ? clue.sight.includes(scent) : mentions(clue.sight, order.word ?? "?"),
  );
  const lost = `You know of no open way to the ${nameFor(order)} yet`;
  if (!lead) return failure(`${lost}. ${mapped ? `${DECOYS} ` : ""}${advice(position)}`);
  if (rival) return asking("Both branches have that. Which one", "go", SIDES);
  const first = step(position, lead[0]);
  return scent && first.kind === "moves"
    ? { ...first, say: prose(`${lost}, so you follow ${scent} for one step.`) }
    : first;
}

export function travel(scene: Scene, order: Order): Intent {
  const { position } = scene;
  const { noun, count } = order;
  if (noun === "left" || noun === "right" || noun === "down") return step(position, noun, count);
  if (noun === undefined || ["up", "top", "tree", "branch", "sky"].includes(noun)) return climbUp(position);
  if (noun === "vine" && ways(position).includes("swing")) return step(position, "swing");
  return journey(scene, order);
}
