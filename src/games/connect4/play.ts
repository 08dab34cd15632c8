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
 * Drops a disc for the side to move. If the disc does not make four, the game ends with `otherwise` if that is given.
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
  // If the computer may not reply, the player's disc is refused. Holding back the reply instead would leave this game
  // stuck until the player's match had ended.
  return whyNotReply(outcome.state, context) ?? outcome;
}
