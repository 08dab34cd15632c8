import { type Moved, moved, type Refused, refused } from "../../kit/outcome.js";
import { joined, type PlayerId, player } from "../../kit/text.js";
import { say } from "../../locales/en/connect4.js";
import type { Player } from "./board.js";
import { whyNotReply } from "./fair-play.js";
import { drop, toMove } from "./position.js";
import { type Context, type Ending, holder, type State, type Step } from "./state.js";

export function sideOf(state: State, who: PlayerId): Player {
  if (state.kind !== "match") return state.side;
  return state.players[0] === who ? 1 : 2;
}

/** Drops a disc for the side to move. `otherwise` is the ending if the disc itself brings none. */
export function playDisc(state: State, column: number, otherwise?: Ending): Moved<State> | Refused {
  const dropped = drop(state, column);
  if (!dropped.legal) return refused(joined(" ", [dropped.why, say.stillYourMove()]));
  const { moves, ends } = dropped;
  const ending: Ending | undefined =
    ends === "four" ? { how: ends, winner: toMove(state) } : (otherwise ?? (ends && { how: ends }));
  return moved(ending ? { ...state, moves, ending } : { ...state, moves });
}

export function playerDrops(state: State, column: number, context: Context): Step {
  const mover = toMove(state);
  if (sideOf(state, context.player) !== mover)
    return refused(say.notYourTurn({ player: player(holder(state, mover)) }));
  const outcome = playDisc(state, column);
  if (outcome.kind === "refused") return outcome;
  // Refusing the player's disc, and not the reply, means that the game never has to wait for the match.
  return whyNotReply(outcome.state, context) ?? outcome;
}
