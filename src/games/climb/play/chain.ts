import type { Context } from "../../../kit/game.js";
import { notYours } from "../../../kit/outcome.js";
import type { PlayerId, Text } from "../../../kit/text.js";
import { SECOND } from "../../../kit/time.js";
import { LONGEST_MEDITATION, MOST_DREAMS, type Order } from "../orders.js";
import { prose } from "../prose/phrasing.js";
import { saveDeed } from "../puzzle/deeds.js";
import { type Adventure, MOST_MOVES, MOST_PLAYERS, type Scene, sceneOf } from "../state.js";
import { deedsNow } from "../view/options.js";
import { walksToEveryNode } from "../walks.js";
import { intentOf, makeMove, resolvePronouns, undoDeeds } from "./actions.js";
import { failure, type Intent, type Move } from "./intent.js";

const DEFAULT_MEDITATION = 3;

/** The progress of a typed line, whose commands (orders) are carried out one at a time. */
export interface Chain extends Scene {
  /** The answers so far to orders such as `examine`. The board itself narrates moves. */
  readonly said: readonly Text[];
  /** Whether the orders so far did nothing visible, asked for the board, or changed the game. */
  readonly effect: "none" | "board" | "change";
  /** The order that could not be carried out: its index, and the reason. */
  readonly stop?: { readonly at: number; readonly intent: Extract<Intent, { kind: "failure" | "question" }> };
}

type Actor = Pick<Context, "player" | "now" | "mayControl">;

export const beginChain = (state: Adventure): Chain => ({
  ...sceneOf({ ...state, question: undefined, dream: undefined, greeting: undefined }),
  said: [],
  effect: "none",
});

const withState = (chain: Chain, changes: Partial<Adventure>): Chain => ({
  ...chain,
  state: { ...chain.state, ...changes },
});

const withReply = (chain: Chain, words: Text): Chain => ({ ...chain, said: [...chain.said, words] });

const withBoard = (chain: Chain): Chain => (chain.effect === "none" ? { ...chain, effect: "board" } : chain);

function withMove(chain: Chain, move: Move, player: PlayerId): Chain {
  const done: Chain = { ...chain, ...makeMove(chain, move), effect: "change" };
  const { players } = done.state;
  if (players.includes(player)) return done;
  return withState(done, {
    players: [...players, player],
    greeting: players.length > 0 ? "joining" : undefined,
  });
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
  if (verb === "hint" || verb === "help" || verb === "stuck")
    return failure(
      `That answer is private, so ask on a line of its own: <${verb === "stuck" ? "can I still win" : verb}>.`,
    );
  return verb === "again" ? failure("There is nothing to do again yet. Try <look>.") : undefined;
}

/** Applies the effects of an order that are not moves. */
function applyOtherEffects(
  chain: Chain,
  { verb, noun, count }: Order,
  rest: readonly Order[],
  { player, now }: Actor,
): Chain {
  switch (verb) {
    case "map":
      return withBoard(chain);
    case "undo":
      return {
        ...chain,
        ...sceneOf(undoDeeds(chain.state, noun === "all" ? MOST_MOVES : (count ?? 1))),
        effect: "change",
      };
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

  const done =
    intent.kind === "reply"
      ? withReply(chain, intent.say)
      : intent.moves.reduce((each, move) => withMove(each, move, actor.player), chain);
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

/** The tree dreams of one reshaping deed for each second, nearest to the player first. */
export function endMeditation(asleep: Adventure, seconds: number): Chain {
  const chain: Chain = { ...beginChain({ ...asleep, meditation: undefined }), effect: "change" };
  const deeds = deedsNow(chain).filter(({ verb }) => verb !== "take");
  const dream = walksToEveryNode(chain)
    .flatMap(([id]) => deeds.filter(({ at }) => at === id))
    .slice(0, Math.min(seconds, MOST_DREAMS))
    .map(saveDeed);
  return dream.length > 0
    ? withState(chain, { dream })
    : withReply(chain, prose("The tree dreamt of nothing: no deed would change its shape just now."));
}
