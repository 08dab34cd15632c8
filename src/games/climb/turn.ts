import type { Context } from "../../kit/game.js";
import { notYours } from "../../kit/outcome.js";
import { counted, type PlayerId, type Text, text } from "../../kit/text.js";
import { SECOND } from "../../kit/time.js";
import type { Edition } from "./edition.js";
import { failure, type Intent } from "./intent.js";
import { LONGEST_MEDITATION, type Order } from "./orders.js";
import { and, prose } from "./prose/phrasing.js";
import { MOST_MOVES, MOST_PLAYERS, type Run, type Scene, union } from "./run.js";

const USUAL_MEDITATION = 3;
const MOST_RUNS = 6;

/** A line's orders, part of the way through. */
export interface Turn<State extends Run, Position, Move> extends Scene<State, Position> {
  readonly edition: Edition<State, Position, Move>;
  readonly said: readonly Text[];
  /** The climbs made since anything was last said. */
  readonly climbs: readonly string[];
  /** How much has happened: nothing, something that wants the board shown, or a change to the game. */
  readonly effect: "none" | "board" | "change";
  /** The order that could not be carried out, counted from 0. */
  readonly stop?: { readonly at: number; readonly intent: Extract<Intent, { kind: "failure" | "question" }> };
}

type Actor = Pick<Context, "player" | "now" | "mayControl">;

export const begin = <S extends Run, P, M>(edition: Edition<S, P, M>, state: S): Turn<S, P, M> => ({
  ...edition.sceneOf({ ...state, question: undefined }),
  edition,
  said: [],
  climbs: [],
  effect: "none",
});

const amended = <S extends Run, P, M>(turn: Turn<S, P, M>, changes: Partial<Run>): Turn<S, P, M> => ({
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
export function speech<S extends Run, P, M>(
  { said, climbs }: Turn<S, P, M>,
  least = said.length > 0 ? 1 : 2,
): readonly Text[] {
  return climbs.length < least ? said : [...said, text`You climb ${route(climbs)}.`];
}

const saying = <S extends Run, P, M>(turn: Turn<S, P, M>, words: Text | undefined): Turn<S, P, M> =>
  words ? { ...turn, said: [...speech(turn, 1), words], climbs: [] } : turn;

const showing = <S extends Run, P, M>(turn: Turn<S, P, M>): Turn<S, P, M> =>
  turn.effect === "none" ? { ...turn, effect: "board" } : turn;

function make<S extends Run, P, M>(turn: Turn<S, P, M>, move: M, player: PlayerId): Turn<S, P, M> {
  const { state, position, say, climb } = turn.edition.make(turn, move);
  const climbs = climb ? [...turn.climbs, climb] : turn.climbs;
  const players = union(state.players, [player]);
  return saying(amended({ ...turn, state, position, climbs, effect: "change" }, { players }), say);
}

function undo<S extends Run, P, M>(turn: Turn<S, P, M>, count: number): Turn<S, P, M> {
  const { edition, state } = turn;
  const taken = Math.min(count, state.moves.length);
  const earlier = edition.sceneOf({ ...edition.takeBack(state, taken), undone: state.undone + taken });
  return saying(
    { ...turn, ...earlier, effect: "change" },
    text`The tree dreams backward, and ${counted(taken, "move")} never happened.`,
  );
}

/** What is wrong with an order in any tree. */
function objection(state: Run, { verb, count }: Order, { mayControl }: Actor): Intent | undefined {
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

/** What an order does besides its moves. */
function finish<S extends Run, P, M>(
  turn: Turn<S, P, M>,
  { verb, count }: Order,
  rest: readonly Order[],
  { player, now }: Actor,
): Turn<S, P, M> {
  switch (verb) {
    case "look":
      return showing(turn);
    case "map":
      return showing(saying(turn, turn.edition.chart(turn)));
    case "help":
      return saying(turn, turn.edition.rules);
    case "undo":
      return undo(turn, count ?? 1);
    case "quit":
      return amended({ ...turn, effect: "change" }, { ending: "quit" });
    case "meditate": {
      const seconds = count ?? USUAL_MEDITATION;
      const meditation = { until: now + seconds * SECOND, seconds, player, rest: [...rest] };
      return amended({ ...turn, effect: "change" }, { meditation });
    }
    default:
      return turn;
  }
}

/** Carries orders out in turn, until one fails, the game ends or a meditation begins. */
export function obey<S extends Run, P, M>(
  turn: Turn<S, P, M>,
  orders: readonly Order[],
  actor: Actor,
  at = 0,
): Turn<S, P, M> {
  const { edition, state } = turn;
  const given = orders[at];
  if (given === undefined || state.ending || state.meditation) return turn;
  const plain = edition.resolve(turn, given.verb === "again" ? (state.last ?? given) : given, orders[at + 1]);
  if (!plain) return obey(turn, orders, actor, at + 1);
  const looksAround = plain.verb === "examine" && plain.noun === undefined && plain.count === undefined;
  const order: Order = looksAround ? { verb: "look" } : plain;
  const intent = objection(state, order, actor) ?? edition.intentOf(turn, order);
  if (intent.kind === "failure" || intent.kind === "question") return { ...turn, stop: { at, intent } };

  const told = saying(turn, intent.say);
  const done =
    intent.kind === "reply"
      ? told
      : intent.moves.reduce((each, move) => make(each, move, actor.player), told);
  if (done.state.moves.length > MOST_MOVES) {
    const say = prose(`A climb lasts ${MOST_MOVES} moves at most. You can <undo 100>, or <start> afresh.`);
    return { ...turn, stop: { at, intent: { kind: "failure", say } } };
  }
  if (done.state.players.length > MOST_PLAYERS) {
    const say = prose(
      `This tree already has ${MOST_PLAYERS} climbers, which is the limit. You can climb the next one.`,
    );
    return { ...turn, stop: { at, intent: { kind: "failure", say } } };
  }
  const remembered = amended(done, { it: intent.about ?? state.it, last: order });
  return obey(finish(remembered, order, orders.slice(at + 1), actor), orders, actor, at + 1);
}

/** Ends a meditation. */
export function wake<S extends Run, P, M>(
  edition: Edition<S, P, M>,
  asleep: S,
  seconds: number,
): Turn<S, P, M> {
  const turn = begin(edition, { ...asleep, meditation: undefined });
  const { state, say } = edition.sense(turn, seconds);
  return saying({ ...turn, state, effect: "change" }, say);
}
