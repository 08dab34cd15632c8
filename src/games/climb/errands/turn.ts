import type { Context } from "../../../kit/game.js";
import { notYours } from "../../../kit/outcome.js";
import { counted, lines, type PlayerId, type Text, text } from "../../../kit/text.js";
import { SECOND } from "../../../kit/time.js";
import { LONGEST_MEDITATION, type Order } from "../orders.js";
import { WHIMSIES } from "../prose/events.js";
import { and, nameOf, prose } from "../prose/phrasing.js";
import { RULES } from "../prose/rules.js";
import { isMapped } from "./describe.js";
import { answer, drop, handle, take } from "./handling.js";
import {
  advice,
  doing,
  failure,
  type Intent,
  meanings,
  meant,
  present,
  reply,
  withoutPronouns,
} from "./intent.js";
import { examine, inventory, lookUp, talk } from "./looking.js";
import { drawMap } from "./map.js";
import { letterOf, type Move } from "./moves.js";
import { narrate, vision } from "./narrate.js";
import { here, play } from "./rules.js";
import { type Adventure, endingOf, MOST_MOVES, MOST_PLAYERS, type Scene, sceneOf } from "./state.js";
import { destinations, step, travel } from "./travel.js";
import { progress } from "./view.js";
import { unseen, whereabouts } from "./whereabouts.js";
import { isItem } from "./world.js";

const USUAL_MEDITATION = 3;
const MOST_RUNS = 6;

/** A line's orders, part of the way through. */
export interface Turn extends Scene {
  readonly said: readonly Text[];
  /** The climbs made since anything was last said. */
  readonly climbs: readonly string[];
  /** How much has happened: nothing, something that wants the board shown, or a change to the game. */
  readonly effect: "none" | "board" | "change";
  /** The order that could not be carried out, counted from 0. */
  readonly stop?: { readonly at: number; readonly intent: Extract<Intent, { kind: "failure" | "question" }> };
}

type Actor = Pick<Context, "player" | "now" | "mayControl">;

export const begin = (state: Adventure): Turn => ({
  ...sceneOf({ ...state, question: undefined }),
  said: [],
  climbs: [],
  effect: "none",
});

const amended = (turn: Turn, changes: Partial<Adventure>): Turn => ({
  ...turn,
  state: { ...turn.state, ...changes },
});

/** "down twice and left". */
function route(climbs: readonly string[]): string {
  const runs = `${climbs.join(" ")} `.match(/(\w+ )\1*/g) ?? [];
  if (runs.length > MOST_RUNS) return `${climbs.length} branches`;
  return and(
    runs
      .map((run) => run.trim().split(" "))
      .map(([way, ...more]) => `${way}${["", " twice"][more.length] ?? ` ${more.length + 1} times`}`),
  );
}

/** A lone climb needs no words, since the board shows where it led. */
export function speech({ said, climbs }: Turn, least = said.length > 0 ? 1 : 2): readonly Text[] {
  return climbs.length < least ? said : [...said, text`You climb ${route(climbs)}.`];
}

const saying = (turn: Turn, words: Text): Turn => ({
  ...turn,
  said: [...speech(turn, 1), words],
  climbs: [],
});
const showing = (turn: Turn): Turn => (turn.effect === "none" ? { ...turn, effect: "board" } : turn);
const union = <T>(known: readonly T[], more: readonly T[]): T[] => [...new Set([...known, ...more])];

function make(turn: Turn, move: Move, player: PlayerId): Turn {
  const { state } = turn;
  const position = play(turn.position, move);
  if (!position || state.moves.length >= MOST_MOVES) return turn;
  // The player sees whatever a graft or the shears have just made.
  const made = [...position.paths.keys()].filter((place) => !turn.position.paths.has(place));
  const next = amended(
    { ...turn, position, effect: "change" },
    {
      moves: state.moves + letterOf(move),
      seen: union(state.seen, [here(position), ...made]),
      players: union(state.players, [player]).slice(0, MOST_PLAYERS),
      ending: endingOf(position),
    },
  );
  const words = narrate(move, turn.position, position);
  if (words) return saying(next, prose(words));
  return move.verb === "go" ? { ...next, climbs: [...next.climbs, move.what] } : next;
}

/** Why something that the player has read of, but that is not an item here, cannot be taken. */
function outOfReach(scene: Scene, { noun, word }: Order): Intent | undefined {
  const { position } = scene;
  if (noun === undefined || noun === "all" || meant(position, noun)) return undefined;
  const [far] =
    destinations(scene).find(([sight]) => isItem(sight) && meanings(position, noun).includes(sight)) ?? [];
  if (far) return failure(`That is elsewhere. Fetch it with <go to ${nameOf(far)}>.`);
  return noun === "scenery" && lookUp(scene, word)
    ? failure(`That had better stay where it is. You could <examine ${word}>.`)
    : undefined;
}

function intentOf(scene: Scene, order: Order): Intent {
  const { position } = scene;
  switch (order.verb) {
    case "go":
      return travel(scene, order);
    case "swing":
      return step(position, "swing");
    case "take":
      return outOfReach(scene, order) ?? take(position, order);
    case "drop":
      return drop(position, order);
    case "search": {
      const hollow =
        present(position).includes("hollow") && [undefined, "hollow", "here"].includes(order.noun);
      return hollow ? handle(position, "search", order) : examine(scene, order);
    }
    case "give":
    case "use":
    case "cut":
    case "graft":
    case "soak":
      return handle(position, order.verb, order);
    case "answer":
      return answer(position, order);
    case "examine":
      return examine(scene, order);
    case "talk":
      return talk(scene, order);
    case "wonder":
      return order.noun ? whereabouts(scene, order) : reply(WHIMSIES.wonder);
    case "inventory":
      return inventory(position);
    case "score":
      return { kind: "reply", say: text`${progress(scene)}.` };
    case "help":
      return { kind: "reply", say: RULES };
    case "hint":
      return failure("A hint is private, so ask for it on a line of its own: <hint>.");
    case "again":
      return failure("There is nothing to do again yet. Try <look>.");
    case "meditate":
      return isMapped(scene)
        ? failure("There is nothing left to sense: the whole tree is on your <map>.")
        : doing([{ verb: "spend", what: "meditation" }]);
    case "bend":
      return failure(`Nothing in this tree is supple enough to bend. ${advice(position)}`);
    case "look":
    case "map":
    case "undo":
    case "quit":
      return doing([]);
    default:
      return reply(WHIMSIES[order.verb]);
  }
}

const chart = ({ state, position }: Scene): Text => drawMap(position, (place) => state.seen.includes(place));

function undo(turn: Turn, count: number): Turn {
  const { moves, undone } = turn.state;
  const taken = Math.min(count, moves.length);
  const earlier = sceneOf({
    ...turn.state,
    moves: moves.slice(0, moves.length - taken),
    undone: undone + taken,
  });
  return saying(
    { ...turn, ...earlier, effect: "change" },
    text`The tree dreams backward, and ${counted(taken, "move")} never happened.`,
  );
}

function objection({ state }: Turn, { verb, count }: Order, { mayControl }: Actor): Text | undefined {
  if ((verb === "undo" || verb === "quit") && !mayControl) return notYours(verb).why;
  if (verb === "undo" && state.moves === "")
    return prose("There is no move to undo yet. Try <left> or <right>.");
  if (verb === "undo" && count !== undefined && count < 1)
    return prose("Undo one move or more, like this: <undo 3>.");
  if (verb === "meditate" && count !== undefined && (count < 1 || count > LONGEST_MEDITATION)) {
    return prose("You can meditate for one to nine seconds, like this: <meditate for nine seconds>.");
  }
  return undefined;
}

/** What an order does besides its moves. */
function finish(turn: Turn, { verb, count }: Order, rest: readonly Order[], { player, now }: Actor): Turn {
  switch (verb) {
    case "look":
      return showing(turn);
    case "map":
      return showing(saying(turn, chart(turn)));
    case "undo":
      return undo(turn, count ?? 1);
    case "quit":
      return amended({ ...turn, effect: "change" }, { ending: "quit" });
    case "meditate": {
      const seconds = count ?? USUAL_MEDITATION;
      return amended(turn, {
        meditation: { until: now + seconds * SECOND, seconds, player, rest: [...rest] },
      });
    }
    default:
      return turn;
  }
}

/** "Go and get the shears" needs no walk when they are in view. */
const isNeedless = ({ position }: Scene, { verb, noun }: Order, next: Order | undefined): boolean =>
  verb === "go" && next?.verb === "take" && next.noun === noun && meant(position, noun) !== undefined;

/** Carries orders out in turn, until one fails, the game ends or a meditation begins. */
export function obey(turn: Turn, orders: readonly Order[], actor: Actor, at = 0): Turn {
  const given = orders[at];
  if (given === undefined || turn.state.ending || turn.state.meditation) return turn;
  if (isNeedless(turn, given, orders[at + 1])) return obey(turn, orders, actor, at + 1);
  const plain = withoutPronouns(turn, given.verb === "again" ? (turn.state.last ?? given) : given);
  const order: Order = plain.verb === "examine" && plain.noun === undefined ? { verb: "look" } : plain;
  const objected = objection(turn, order, actor);
  const intent = objected ? ({ kind: "failure", say: objected } as const) : intentOf(turn, order);
  if (intent.kind === "failure" || intent.kind === "question") return { ...turn, stop: { at, intent } };
  if (intent.kind === "moves" && intent.moves.length + turn.state.moves.length > MOST_MOVES) {
    const say = prose(`A climb lasts ${MOST_MOVES} moves at most. You can <undo 100>, or <start> afresh.`);
    return { ...turn, stop: { at, intent: { kind: "failure", say } } };
  }

  const told = intent.say ? saying(turn, intent.say) : turn;
  const done =
    intent.kind === "reply"
      ? told
      : intent.moves.reduce((each, move) => make(each, move, actor.player), told);
  const remembered = amended(done, { it: intent.about ?? turn.state.it, last: order });
  return obey(finish(remembered, order, orders.slice(at + 1), actor), orders, actor, at + 1);
}

/** Ends a meditation. Each second of it has found one new place. */
export function wake(state: Adventure, seconds: number): Turn {
  const turn = begin({ ...state, meditation: undefined });
  const found = unseen(turn.position, state.seen).slice(0, seconds);
  const wiser = amended({ ...turn, effect: "change" }, { seen: union(state.seen, found) });
  return saying(wiser, lines(vision(turn.position, found), chart(wiser)));
}
