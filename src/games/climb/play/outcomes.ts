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
import { faint, lines, type PlayerId, type Text, text, untranslated } from "../../../kit/text.js";
import { say } from "../../../locales/en/climb.js";
import type { Order } from "../orders.js";
import type { Adventure } from "../state.js";
import { beginChain, type Chain, endMeditation, runOrders } from "./chain.js";

/** A line may ask twenty questions, and a message has room for about this many answers. */
const MOST_REPLIES = 2;

/** A parsed line. `note` tells the player about any spelling that was corrected. */
export interface ParsedLine {
  readonly orders: readonly Order[];
  readonly note?: Text;
  /** The player only asks what the orders would do, so they are run on a copy of the game. */
  readonly supposing?: boolean;
}

type PlayOutcome = Moved<Adventure> | Shown<Adventure> | Aside<Adventure> | Refused;

/** The text that goes with the board: the answers to a line's questions, and why the line stopped early. */
export function replyOf({ said, stop }: Chain, { orders, note }: ParsedLine): Text {
  const where = stop && orders.length > 1 && `I stopped at command ${stop.at + 1} of ${orders.length}. `;
  const replies = stop ? [...said, text`${where}${stop.intent.say}`] : said;
  const skipped = replies.length > MOST_REPLIES && faint("Only the last answers fit:");
  return untranslated(lines(note, skipped, ...replies.slice(-MOST_REPLIES)));
}

export function stateWithQuestion({ state, stop }: Chain, player: string): Adventure {
  return stop?.intent.kind === "question"
    ? { ...state, question: { ...stop.intent.question, player } }
    : state;
}

/** `preface` goes above the reply if the line changed the game. */
function outcomeOf(chain: Chain, line: ParsedLine, player: PlayerId, preface?: Text): PlayOutcome {
  const state = stateWithQuestion(chain, player);
  const reply = replyOf(chain, line);
  if (chain.effect === "change") return moved(state, { say: lines(preface, reply) });
  if (chain.stop?.at !== 0)
    return shown({ say: reply, bare: chain.effect === "none" && reply.length > 0 }, state);
  return chain.stop.intent.kind === "question" ? aside(reply, state) : refused(reply);
}

export function playLine(state: Adventure, line: ParsedLine, context: Context): PlayOutcome {
  const outcome = outcomeOf(runOrders(beginChain(state), line.orders, context), line, context.player);
  if (outcome.kind !== "shown" || !outcome.state || outcome.state.question) return outcome;
  // A command that only looks keeps a question that another player has yet to answer.
  const { question } = state;
  return question?.player === context.player
    ? outcome
    : { ...outcome, state: { ...outcome.state, question } };
}

/** Ends the meditation, and carries out the orders that followed it on its line. */
export function resumeAfterMeditation(state: Adventure, now: number): PlayOutcome {
  if (!state.meditation) return shown();
  const { seconds, player, rest } = state.meditation;
  return outcomeOf(
    runOrders(endMeditation(state, seconds), rest, { player, now, mayControl: true }),
    { orders: rest },
    player,
    say.openEyes(),
  );
}
