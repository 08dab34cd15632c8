import type { Context } from "../../../kit/game.js";
import {
  type Aside,
  aside,
  type Moved,
  moved,
  type Refused,
  refused,
  type Shown,
  shown,
} from "../../../kit/outcome.js";
import { type Text, text } from "../../../kit/text.js";
import type { Order } from "../orders.js";
import type { Adventure } from "../state.js";
import { viewAdventure } from "../view/board.js";
import { lastLinesThatFit } from "../view/message-size.js";
import { beginChain, type Chain, endMeditation, narrationOf, runOrders } from "./chain.js";

/** A parsed line. `note` tells the player about any spelling that was corrected. */
export interface ParsedLine {
  readonly orders: readonly Order[];
  readonly note?: Text;
  /** The player only asks what the orders would do, so they are run on a copy of the game. */
  readonly supposing?: boolean;
}

type PlayOutcome = Moved<Adventure> | Shown<Adventure> | Aside<Adventure> | Refused;

export function replyLines(chain: Chain, { orders, note }: ParsedLine): Text[] {
  const { stop } = chain;
  const where = stop && orders.length > 1 && `I stopped at command ${stop.at + 1} of ${orders.length}. `;
  const told = stop ? [...narrationOf(chain, 1), text`${where}${stop.intent.say}`] : narrationOf(chain);
  return note ? [note, ...told] : [...told];
}

export function stateWithQuestion({ state, stop }: Chain, player: string): Adventure {
  return stop?.intent.kind === "question"
    ? { ...state, question: { ...stop.intent.question, player } }
    : state;
}

function outcomeOf(chain: Chain, line: ParsedLine, player: string): PlayOutcome {
  const state = stateWithQuestion(chain, player);
  const bare = chain.effect === "none";
  const told = lastLinesThatFit(replyLines(chain, line), bare ? [] : viewAdventure(chain).text);
  if (chain.effect === "change") return moved(state, { say: told });
  if (chain.stop?.at !== 0 || !told) return shown({ say: told, bare: bare && told !== undefined }, state);
  return chain.stop.intent.kind === "question" ? aside(told, state) : refused(told);
}

export function playLine(state: Adventure, line: ParsedLine, context: Context): PlayOutcome {
  const outcome = outcomeOf(runOrders(beginChain(state), line.orders, context), line, context.player);
  // A command that only looks keeps a question that another player has yet to answer.
  const keeps =
    outcome.kind === "shown" &&
    outcome.state &&
    !outcome.state.question &&
    state.question?.player !== context.player;
  return keeps && outcome.state
    ? { ...outcome, state: { ...outcome.state, question: state.question } }
    : outcome;
}

/** Ends the meditation, and carries out the orders that followed it on its line. */
export function resumeAfterMeditation(state: Adventure, now: number): PlayOutcome {
  if (!state.meditation) return shown();
  const { seconds, player, rest } = state.meditation;
  return outcomeOf(
    runOrders(endMeditation(state, seconds), rest, { player, now, mayControl: true }),
    { orders: rest },
    player,
  );
}
