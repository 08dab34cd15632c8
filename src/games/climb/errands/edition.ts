import { lines, type Text, text } from "../../../kit/text.js";
import type { Edition, Made } from "../edition.js";
import { doing, failure, inAnyTree } from "../intent.js";
import type { Order } from "../orders.js";
import type { Hint } from "../playing.js";
import { nameOf, prose } from "../prose/phrasing.js";
import { union } from "../run.js";
import { isMapped } from "./describe.js";
import { answer, drop, handle, take } from "./handling.js";
import { advice, type Intent, meanings, meant, present, withoutPronouns } from "./intent.js";
import { examine, inventory, lookUp, talk } from "./looking.js";
import { drawMap } from "./map.js";
import { letterOf, type Move } from "./moves.js";
import { narrate, vision } from "./narrate.js";
import { lineOf } from "./options.js";
import { here, isWon, type Position, play } from "./rules.js";
import { advise } from "./solver.js";
import { type Adventure, type Scene, sceneOf } from "./state.js";
import { destinations, step, travel } from "./travel.js";
import { status, viewAdventure } from "./view.js";
import { unseen, whereabouts } from "./whereabouts.js";
import { isItem } from "./world.js";

const RULES: Text = lines(
  ...[
    "The tree is asleep. It will wake when its [golden bud] stands higher than the [canopy]. Find [cuttings], and graft them into [notches]: a graft lifts everything above it by one level. Lift the bud, and not the canopy.",
    "[Climb] with <left>, <right> and <down>, or <go to> anything you have seen.",
    "[Act] in your own words: take, give, cut, graft, use, talk. Chain them, as in <take it then go down>.",
    "[Free of charge] are <look>, <examine> anything, <map> and <inventory>. A <hint> costs no move, but is noted in the score.",
    "<meditate for five seconds> maps a new place each second, for one move. <undo> takes a move back.",
  ].map(prose),
);

function make({ state, position: before }: Scene, move: Move): Made<Adventure, Position> {
  const position = play(before, move);
  if (!position) return { state, position: before };
  // The player sees whatever a graft or the shears have just made.
  const made = [...position.paths.keys()].filter((place) => !before.paths.has(place));
  const words = narrate(move, before, position);
  return {
    state: {
      ...state,
      moves: state.moves + letterOf(move),
      seen: union(state.seen, [here(position), ...made]),
      ending: isWon(position) ? "won" : undefined,
    },
    position,
    say: words ? prose(words) : undefined,
    climb: !words && move.verb === "go" ? move.what : undefined,
  };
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
      return order.noun ? whereabouts(scene, order) : inAnyTree(order.verb);
    case "inventory":
      return inventory(position);
    case "score":
      return { kind: "reply", say: text`${status(scene)}.` };
    case "meditate":
      return isMapped(scene)
        ? failure("There is nothing left to sense: the whole tree is on your <map>.")
        : doing([{ verb: "spend", what: "meditation" }]);
    case "bend":
      return failure(`Nothing in this tree is supple enough to bend. ${advice(position)}`);
    default:
      return inAnyTree(order.verb);
  }
}

const chart = ({ state, position }: Scene): Text => drawMap(position, (place) => state.seen.includes(place));

/** "Go to the notch, then graft" needs no walk beside a notch, though "go to notch" alone means another. */
const isNeedless = ({ position }: Scene, { verb, noun }: Order, next: Order | undefined): boolean =>
  verb === "go" && next !== undefined && next.verb !== "go" && meant(position, noun) !== undefined;

export const errands: Edition<Adventure, Position, Move> = {
  rules: RULES,
  sceneOf,
  view: viewAdventure,
  resolve: (scene, order, next) =>
    isNeedless(scene, order, next) ? undefined : withoutPronouns(scene, order),
  intentOf,
  make,
  takeBack: (state, moves) => ({ ...state, moves: state.moves.slice(0, -moves) }),
  chart,
  sense({ state, position }, seconds) {
    const found = unseen(position, state.seen).slice(0, seconds);
    const wiser = { ...state, seen: union(state.seen, found) };
    return { state: wiser, say: lines(vision(position, found), chart({ state: wiser, position })) };
  },
};

export function hintFor(state: Adventure): Hint {
  const advice = advise(state.world, state.moves);
  return "undo" in advice
    ? advice
    : { line: lineOf(advice.next, sceneOf(state).position), left: advice.left };
}
