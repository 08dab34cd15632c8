import { text } from "../../../kit/text.js";
import type { Noun, Order } from "../orders.js";
import { saveDeed } from "../puzzle/deeds.js";
import { isWon } from "../puzzle/position.js";
import { tryDeed } from "../puzzle/rules.js";
import { isProvablyLost } from "../puzzle/solver.js";
import { joinAt, stumpOf } from "../puzzle/world.js";
import { type Adventure, deedsOf, movesSinceLost, playerNode, type Scene, zipperAtPlayer } from "../state.js";
import { carried, heights, movesAndPar } from "../view/describe.js";
import { listDeeds } from "../view/options.js";
import { walksToEveryNode } from "../walks.js";
import { go } from "../zipper.js";
import { HANDLERS, usesOf } from "./deeds.js";
import { defaultIntent, type Intent, listPack, type Move, reply } from "./intent.js";
import { examine, locate, look, resolveNoun, talk } from "./looking.js";
import { namesNode, travel } from "./travel.js";

export function makeMove(scene: Scene, move: Move): Scene {
  const before = scene.position;
  const state = { ...scene.state, marked: undefined, undid: undefined };
  if (move.verb === "go") {
    const at = go(zipperAtPlayer(scene), move.way)?.focus.label ?? state.at;
    return { state: { ...state, at }, position: before };
  }
  const position = tryDeed(before, move);
  if (typeof position === "string") return scene;
  // A bend or a take can never make the game unwinnable, so only a graft or a cut needs the search.
  const losesGame = (move.verb === "graft" || move.verb === "cut") && isProvablyLost(position);
  return {
    state: {
      ...state,
      moves: [...state.moves, saveDeed(move)],
      // The player stays at the same path, where a graft or a cut has put a new node.
      at: move.verb === "graft" ? joinAt(move.at) : move.verb === "cut" ? stumpOf(move.at) : move.at,
      marked: true,
      dream: undefined,
      soundMoves: state.soundMoves ?? (losesGame ? state.moves.length : undefined),
      ending: isWon(position) ? "won" : undefined,
    },
    position,
  };
}

/** Takes back up to `most` deeds, and puts the player where the earliest of them was done. */
export function undoDeeds(state: Adventure, most: number): Adventure {
  const count = Math.min(most, state.moves.length);
  const [first] = deedsOf(state.moves.slice(-count));
  const isStillLost = count < movesSinceLost(state);
  return {
    ...state,
    moves: state.moves.slice(0, -count),
    at: first?.at ?? state.at,
    undone: state.undone + count,
    soundMoves: isStillLost ? state.soundMoves : undefined,
    warned: isStillLost || undefined,
    marked: undefined,
    undid: count,
    dream: undefined,
  };
}

/** "Bend 2 left" walks to number 2 first. */
function deedAtNumber(scene: Scene, order: Order, count: number): Intent {
  const [at, walk] =
    walksToEveryNode(scene).find(([id]) => namesNode(scene, { verb: "go", count }, id)) ?? [];
  if (at === undefined || !walk) return travel(scene, { verb: "go", count });
  const there = intentOf({ ...scene, state: { ...scene.state, at } }, { ...order, count: undefined });
  if (there.kind === "question")
    return { ...there, question: { ...there.question, before: `go to ${count}, ${there.question.before}` } };
  return there.kind === "moves" ? { ...there, moves: [...walk, ...there.moves] } : there;
}

export function intentOf(scene: Scene, order: Order): Intent {
  const { verb, count } = order;
  switch (verb) {
    case "go":
      return travel(scene, order);
    case "bend":
    case "graft":
    case "cut":
    case "use":
      return count === undefined ? HANDLERS[verb](scene, order) : deedAtNumber(scene, order, count);
    case "take":
    case "give":
    case "drop":
      return HANDLERS[verb](scene, order);
    case "look":
      return look(scene);
    case "options":
      return reply(listDeeds(scene));
    case "examine":
      return examine(scene, order);
    case "talk":
      return talk(scene, order);
    case "wonder":
      return order.noun ? locate(scene, order) : defaultIntent(verb);
    case "inventory":
      return listPack(carried(scene.position).map((item) => `the ${item}`));
    case "score":
      return { kind: "reply", say: text`${heights(scene.position)} · ${movesAndPar(scene.state)}.` };
    default:
      return defaultIntent(verb);
  }
}

export function resolvePronouns(scene: Scene, order: Order, next: Order | undefined): Order | undefined {
  const isDeed = next !== undefined && ["take", "graft", "bend", "cut", "use"].includes(next.verb);
  const isStep = order.noun === "left" || order.noun === "right" || order.noun === "down";
  // "Go to the notch and graft" must not leave one notch for another.
  if (order.verb === "go" && !isStep && isDeed && namesNode(scene, order, playerNode(scene)))
    return undefined;
  const sight = resolveNoun(scene, scene.state.it);
  const fits =
    sight && (["go", "examine", "wonder"].includes(order.verb) || usesOf(scene, sight).includes(order.verb));
  const settled = (noun: Noun | undefined): Noun | undefined =>
    noun !== "it" ? noun : fits ? sight : undefined;
  return { ...order, noun: settled(order.noun), other: settled(order.other) };
}
