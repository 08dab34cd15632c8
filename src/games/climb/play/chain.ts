import type { Context } from "../../../kit/game.js";
import { notYours } from "../../../kit/outcome.js";
import { counted, type PlayerId, type Text, text } from "../../../kit/text.js";
import { SECOND } from "../../../kit/time.js";
import { LONGEST_MEDITATION, type Order } from "../orders.js";
import { and, prose } from "../prose/phrasing.js";
import { RULES } from "../prose/things.js";
import { type Adventure, MOST_MOVES, MOST_PLAYERS, type Scene, sceneOf } from "../state.js";
import { viewAdventure } from "../view/board.js";
import { meditationPreviews } from "../view/meditation.js";
import { intentOf, makeMove, resolvePronouns, undoDeeds } from "./actions.js";
import { failure, type Intent, type Move } from "./intent.js";

const DEFAULT_MEDITATION = 3;
const MOST_RUNS = 6;

/** The progress of a line's orders, which are carried out one at a time. */
export interface Chain extends Scene {
  readonly said: readonly Text[];
  /** The directions climbed since the last narration. */
  readonly climbs: readonly string[];
  /** Whether the orders so far did nothing visible, asked for the board, or changed the game. */
  readonly effect: "none" | "board" | "change";
  /** The order that could not be carried out: its index, and the reason. */
  readonly stop?: { readonly at: number; readonly intent: Extract<Intent, { kind: "failure" | "question" }> };
}

type Actor = Pick<Context, "player" | "now" | "mayControl">;

export const beginChain = (state: Adventure): Chain => ({
  ...sceneOf({ ...state, question: undefined }),
  said: [],
  climbs: [],
  effect: "none",
});

const withState = (chain: Chain, changes: Partial<Adventure>): Chain => ({
  ...chain,
  state: { ...chain.state, ...changes },
});

/** For example, "down twice and left". */
function describeClimbs(climbs: readonly string[]): string {
  const runs = `${climbs.join(" ")} `.match(/(\w+ )\1*/g) ?? [];
  if (runs.length > MOST_RUNS) return `${climbs.length} branches`;
  return and(
    runs
      .map((run) => run.trim().split(" "))
      .map(([way, ...more]) => `${way}${["", " twice"][more.length] ?? ` ${more.length + 1} times`}`),
  );
}

/** A single climb is not narrated, because the board shows where it led. */
export function narrationOf({ said, climbs }: Chain, least = said.length > 0 ? 1 : 2): readonly Text[] {
  return climbs.length < least ? said : [...said, text`You climb ${describeClimbs(climbs)}.`];
}

const withNarration = (chain: Chain, words: Text | undefined): Chain =>
  words ? { ...chain, said: [...narrationOf(chain, 1), words], climbs: [] } : chain;

const withBoard = (chain: Chain): Chain => (chain.effect === "none" ? { ...chain, effect: "board" } : chain);

function withMove(chain: Chain, move: Move, player: PlayerId): Chain {
  const { state, position, say, climb } = makeMove(chain, move);
  const climbs = climb ? [...chain.climbs, climb] : chain.climbs;
  const players = [...new Set([...state.players, player])];
  return withNarration(withState({ ...chain, state, position, climbs, effect: "change" }, { players }), say);
}

function undo(chain: Chain, count: number): Chain {
  const { state } = chain;
  const taken = Math.min(count, state.moves.length);
  const earlier = sceneOf({ ...undoDeeds(state, taken), undone: state.undone + taken });
  return withNarration(
    { ...chain, ...earlier, effect: "change" },
    text`The tree dreams backward, and ${counted(taken, "move")} never happened.`,
  );
}

function whyNotAllowed(state: Adventure, { verb, count }: Order, { mayControl }: Actor): Intent | undefined {
  if ((verb === "undo" || verb === "quit") && !mayControl)
    return { kind: "failure", say: notYours(verb).why };
  if (verb === "undo" && state.moves.length === 0)
    return failure("There is no move to undo yet. To climb back toward the root, go <down>.");
  if (verb === "undo" && count !== undefined && count < 1)
    return failure("Undo one move or more, like this: <undo 3>.");
  if (verb === "meditate" && count !== undefined && (count < 1 || count > LONGEST_MEDITATION))
    return failure("You can meditate for one to nine seconds, like this: <meditate for nine seconds>.");
  if (verb === "hint") return failure("A hint is private, so ask for it on a line of its own: <hint>.");
  return verb === "again" ? failure("There is nothing to do again yet. Try <look>.") : undefined;
}

/** Applies the effects of an order that are not moves. */
function applyOtherEffects(
  chain: Chain,
  { verb, count }: Order,
  rest: readonly Order[],
  { player, now }: Actor,
): Chain {
  switch (verb) {
    case "look":
    case "map":
      return withBoard(chain);
    case "help":
      return withNarration(chain, RULES);
    case "undo":
      return undo(chain, count ?? 1);
    case "quit":
      return withState({ ...chain, effect: "change" }, { ending: "quit" });
    case "meditate": {
      const seconds = count ?? DEFAULT_MEDITATION;
      const meditation = { until: now + seconds * SECOND, seconds, player, rest: [...rest] };
      return withState({ ...chain, effect: "change" }, { meditation });
    }
    default:
      return chain;
  }
}

/** Carries out the orders until one fails, the game ends or a meditation begins. */
export function runOrders(chain: Chain, orders: readonly Order[], actor: Actor, at = 0): Chain {
  const { state } = chain;
  const given = orders[at];
  if (given === undefined || state.ending || state.meditation) return chain;
  const plain = resolvePronouns(
    chain,
    given.verb === "again" ? (state.last ?? given) : given,
    orders[at + 1],
  );
  if (!plain) return runOrders(chain, orders, actor, at + 1);
  const looksAround = plain.verb === "examine" && plain.noun === undefined && plain.count === undefined;
  const order: Order = looksAround ? { verb: "look" } : plain;
  const intent = whyNotAllowed(state, order, actor) ?? intentOf(chain, order);
  if (intent.kind === "failure" || intent.kind === "question") return { ...chain, stop: { at, intent } };

  const told = withNarration(chain, intent.say);
  const done =
    intent.kind === "reply"
      ? told
      : intent.moves.reduce((each, move) => withMove(each, move, actor.player), told);
  if (done.state.moves.length > MOST_MOVES) {
    const say = prose(`A climb lasts ${MOST_MOVES} moves at most. You can <undo 100>, or <start> afresh.`);
    return { ...chain, stop: { at, intent: { kind: "failure", say } } };
  }
  if (done.state.players.length > MOST_PLAYERS) {
    const say = prose(
      `This tree already has ${MOST_PLAYERS} climbers, which is the limit. You can climb the next one.`,
    );
    return { ...chain, stop: { at, intent: { kind: "failure", say } } };
  }
  const remembered = withState(done, { it: intent.about ?? state.it, last: order });
  return runOrders(applyOtherEffects(remembered, order, orders.slice(at + 1), actor), orders, actor, at + 1);
}

export function endMeditation(asleep: Adventure, seconds: number): Chain {
  const chain = beginChain({ ...asleep, meditation: undefined });
  return withNarration(
    { ...chain, effect: "change" },
    meditationPreviews(chain, seconds, viewAdventure(chain).text),
  );
}
