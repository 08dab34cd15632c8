import { type Moved, moved, type Refused, refused } from "../../kit/outcome.js";
import { joined, type PlayerId, player } from "../../kit/text.js";
import { say } from "../../locales/en/connect4.js";
import { say as match } from "../../locales/en/match.js";
import type { Player } from "./board.js";
import { whyNotReply } from "./fair-play.js";
import { drop, toMove } from "./position.js";
import { type Context, type Ending, holder, type MoveOutcome, type State } from "./state.js";

export function sideOf(state: State, who: PlayerId): Player {
  if (state.kind !== "match") return state.side;
  return state.players[0] === who ? 1 : 2;
}

/**
 * Drops a disc for the side to move. `otherwise` is an ending to apply unless the disc wins, such as "missed" when the
 * player has failed a puzzle.
 */
export function playDisc(state: State, column: number, otherwise?: Ending): Moved<State> | Refused {
  const dropped = drop(state, column);
  if (!dropped.legal) return refused(joined(" ", [dropped.why, say.stillYourMove()]));
  const { moves, ends } = dropped;
  const ending: Ending | undefined =
    ends === "four" ? { how: ends, winner: toMove(state) } : (otherwise ?? (ends && { how: ends }));
  return moved(ending ? { ...state, moves, ending } : { ...state, moves });
}

export function playerDrops(state: State, column: number, context: Context): MoveOutcome {
  const mover = toMove(state);
  if (sideOf(state, context.player) !== mover)
    return refused(match.notYourTurn({ player: player(holder(state, mover)) }));
  const outcome = playDisc(state, column);
  if (outcome.kind === "refused") return outcome;
  // Refuse the player's disc if the computer's reply could be copied into one of their live matches. Accepting the disc
  // and delaying the reply would leave this game stuck until that match had ended.
  return whyNotReply(outcome.state, context) ?? outcome;
}
