import { type Moved, moved, type Refused, refused } from "../../kit/outcome.js";
import { joined, type PlayerId, player } from "../../kit/text.js";
import { say } from "../../locales/en/connect4.js";
import { say as match } from "../../locales/en/match.js";
import type { Side } from "./board.js";
import { whyNotReply } from "./fair-play.js";
import { drop, SIDES, sidesIn, toMove } from "./position.js";
import { type Context, type Ending, holder, type MoveOutcome, type State } from "./state.js";

function sideOf(state: State, who: PlayerId): Side {
  if (state.kind !== "match") return state.side;
  return SIDES[state.players.indexOf(who)] ?? 2;
}

/** Takes a player out of the game. Their discs stay, and the others play on until only one is left. */
export function dropOut(state: State, who: PlayerId): State {
  const side = sideOf(state, who);
  const [winner = side, ...others] = sidesIn(state).filter((each) => each !== side);
  if (state.kind !== "match" || others.length === 0) return { ...state, ending: { how: "resigned", winner } };
  return { ...state, out: [...(state.out ?? []), { side, after: state.moves.length }] };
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
