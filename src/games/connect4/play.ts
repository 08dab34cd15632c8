import { type Moved, moved, type Refused, refused, type Speech } from "../../kit/outcome.js";
import { joined, player } from "../../kit/text.js";
import { say } from "../../locales/en/connect4.js";
import type { Player } from "./board.js";
import { withFreshClock } from "./clock.js";
import { whyNotReply } from "./fair-play.js";
import { drop, other, toMove } from "./position.js";
import { type Context, type Ending, holder, type Play, type Step } from "./state.js";

/** At one keyboard, whoever types speaks for the side to move. */
export function sideOf(play: Play, context: Context): Player {
  if (play.kind !== "match") return play.side;
  if (context.room.kind === "keyboard") return toMove(play);
  return play.players[0] === context.player ? 1 : 2;
}

/** At the slow pace nobody watches the board, and an edit notifies nobody. */
export function nudge(play: Play, side: Player): Speech {
  if (play.kind !== "match" || play.pace !== "slow") return {};
  const waiting = holder(play, side);
  const news = play.ending ? say.pingOver : say.pingYourMove;
  return { ping: { player: waiting, text: news({ player: player(waiting) }) } };
}

/** Drops a disc for the side to move. `otherwise` is the ending if the disc itself brings none. */
export function playDisc(play: Play, column: number, now: number, otherwise?: Ending): Moved<Play> | Refused {
  const dropped = drop(play, column);
  if (!dropped.legal) return refused(joined(" ", [dropped.why, say.stillYourMove()]));
  const { moves, ends } = dropped;
  const ending: Ending | undefined =
    ends === "four" ? { how: ends, winner: toMove(play) } : (otherwise ?? (ends && { how: ends }));
  const next = ending ? { ...play, moves, ending } : { ...play, moves };
  const timed = next.kind === "match" && (next.clock || next.bout) ? withFreshClock(next, now) : next;
  return moved(timed, nudge(next, toMove(next)));
}

export function playerDrops(play: Play, column: number, context: Context): Step {
  const mover = toMove(play);
  if (sideOf(play, context) !== mover)
    return refused(say.notYourTurn({ player: player(holder(play, mover)) }));
  const outcome = playDisc(play, column, context.now);
  if (outcome.kind === "refused") return outcome;
  // Refusing the player's disc, and not the reply, means that the game never has to wait for the match.
  return whyNotReply(outcome.state, context) ?? outcome;
}

export function resign(play: Play, context: Context): Step {
  const winner = other(sideOf(play, context));
  const over: Play = { ...play, ending: { how: "resigned", winner } };
  return moved(over, nudge(over, winner));
}

/** A thumb can land on Resign by accident, so the button asks first. */
export function askToResign(): Step {
  const buttons = [[{ label: say.confirmResignButton(), line: "resign", style: "danger" }]] as const;
  return { kind: "aside", view: { text: say.confirmResign(), buttons } };
}
