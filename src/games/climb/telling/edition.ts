import { text } from "../../../kit/text.js";
import type { Edition, Made } from "../edition.js";
import { failure, type Intent, inAnyTree, listPack } from "../intent.js";
import type { Noun, Order } from "../orders.js";
import type { Hint } from "../playing.js";
import { prose } from "../prose/phrasing.js";
import { saveDeed } from "../puzzle/deeds.js";
import { isWon, type Position } from "../puzzle/position.js";
import { apply } from "../puzzle/rules.js";
import { advise } from "../puzzle/solver.js";
import { joinAt, stumpOf } from "../puzzle/world.js";
import { go } from "../zipper.js";
import { carried, status } from "./describe.js";
import { lineFrom } from "./forecast.js";
import { isStuck, visions } from "./foresight.js";
import { HANDLINGS, usesOf } from "./handling.js";
import { examine, meant, talk, whereabouts } from "./looking.js";
import { ABSENT, RULES } from "./lore.js";
import { narrate } from "./narrate.js";
import { advice } from "./options.js";
import { deedsOf, footing, here, movesSinceSpoilt, type Scene, type Shaping, sceneOf } from "./state.js";
import { type Move, names, travel, walks } from "./travel.js";
import { viewShaping } from "./view.js";

function make(scene: Scene, move: Move): Made<Shaping, Position> {
  const { state, position: before } = scene;
  if (move.verb === "go") {
    const at = go(footing(scene), move.way)?.focus.label ?? state.at;
    return { state: { ...state, at, marked: undefined }, position: before, climb: move.way };
  }
  const result = apply(before, move);
  if ("refusal" in result) return { state, position: before };
  const { position, events } = result;
  // A bend or a take loses nothing, so only a graft or a cut needs the search.
  const spoils = (move.verb === "graft" || move.verb === "cut") && isStuck(position);
  return {
    state: {
      ...state,
      moves: [...state.moves, saveDeed(move)],
      // The player stays at the same spot, though the wood there may be new.
      at: move.verb === "graft" ? joinAt(move.at) : move.verb === "cut" ? stumpOf(move.at) : move.at,
      marked: true,
      soundMoves: state.soundMoves ?? (spoils ? state.moves.length : undefined),
      ending: isWon(position) ? "won" : undefined,
    },
    position,
    say: prose(narrate(before, move, position, events)),
  };
}

/** It leaves the player where the first of those deeds was done. */
function takeBack(state: Shaping, count: number): Shaping {
  const [first] = deedsOf(state.moves.slice(-count));
  const soundMoves = count < movesSinceSpoilt(state) ? state.soundMoves : undefined;
  return {
    ...state,
    moves: state.moves.slice(0, -count),
    at: first?.at ?? state.at,
    soundMoves,
    marked: undefined,
  };
}

/** "Bend 2 left" walks to number 2 first. */
function deedAtNumber(scene: Scene, order: Order, count: number): Intent<Move> {
  const [at, walk] = walks(scene).find(([id]) => names(scene, { verb: "go", count }, id)) ?? [];
  if (at === undefined || !walk) return travel(scene, { verb: "go", count });
  const there = intentOf({ ...scene, state: { ...scene.state, at } }, { ...order, count: undefined });
  if (there.kind === "question")
    return { ...there, question: { ...there.question, before: `go to ${count}, ${there.question.before}` } };
  return there.kind === "moves" ? { ...there, moves: [...walk, ...there.moves] } : there;
}

function intentOf(scene: Scene, order: Order): Intent<Move> {
  const { verb, count } = order;
  switch (verb) {
    case "go":
      return travel(scene, order);
    case "bend":
    case "graft":
    case "cut":
    case "use":
      return count === undefined ? HANDLINGS[verb](scene, order) : deedAtNumber(scene, order, count);
    case "take":
    case "give":
    case "drop":
      return HANDLINGS[verb](scene, order);
    case "swing":
    case "soak":
      return failure(ABSENT[verb]);
    case "answer":
      // A bare number is read as an answer, and here the only numbers are the map's.
      return count !== undefined && walks(scene).some(([id]) => names(scene, order, id))
        ? travel(scene, { verb: "go", count })
        : failure(`${ABSENT.answer} ${advice(scene)}`);
    case "search":
    case "examine":
      return examine(scene, order);
    case "talk":
      return talk(scene, order);
    case "wonder":
      return order.noun ? whereabouts(scene, order) : inAnyTree(verb);
    case "inventory":
      return listPack(carried(scene.position).map((item) => `the ${item}`));
    case "score":
      return { kind: "reply", say: text`${status(scene)}.` };
    default:
      return inAnyTree(verb);
  }
}

function resolve(scene: Scene, order: Order, next: Order | undefined): Order | undefined {
  const isDeed = next !== undefined && ["take", "graft", "bend", "cut", "use"].includes(next.verb);
  const isStep = order.noun === "left" || order.noun === "right" || order.noun === "down";
  // "Go to the notch and graft" must not leave one notch for another.
  if (order.verb === "go" && !isStep && isDeed && names(scene, order, here(scene))) return undefined;
  const sight = meant(scene, scene.state.it);
  const fits =
    sight && (["go", "examine", "wonder"].includes(order.verb) || usesOf(scene, sight).includes(order.verb));
  const settled = (noun: Noun | undefined): Noun | undefined =>
    noun !== "it" ? noun : fits ? sight : undefined;
  return { ...order, noun: settled(order.noun), other: settled(order.other) };
}

export const shaping: Edition<Shaping, Position, Move> = {
  rules: RULES,
  sceneOf,
  view: viewShaping,
  resolve,
  intentOf,
  make,
  takeBack,
  chart: () => undefined,
  sense: (scene, seconds) => ({ state: scene.state, say: visions(scene, seconds, viewShaping(scene).text) }),
};

export function hintFor(state: Shaping): Hint {
  const scene = sceneOf(state);
  const found = advise(state.world, deedsOf(state.moves));
  return found?.kind === "deed"
    ? { line: lineFrom(scene.position, here(scene), found.deed), left: found.left }
    : { undo: found?.count ?? state.moves.length };
}
