import { moved, refused, type Speech } from "../../kit/outcome.js";
import { player, text } from "../../kit/text.js";
import type { Player } from "./board.js";
import { freshClock } from "./clock.js";
import { drop, other, toMove } from "./position.js";
import { type Ending, type Here, holder, type Play, type Step } from "./state.js";

/** At one keyboard, whoever types speaks for the side to move. */
function sideOf(play: Play, here: Here): Player {
  if (play.kind !== "match") return play.side;
  if (here.room.kind === "keyboard") return toMove(play);
  return play.players[0] === here.player ? 1 : 2;
}

/** At the slow pace nobody watches the board, and an edit notifies nobody. */
function nudge(play: Play, side: Player): Speech {
  if (play.kind !== "match" || play.pace !== "slow") return {};
  const waiting = holder(play, side);
  const news = play.ending ? "your Connect Four game is over" : "it's your move in Connect Four";
  return { ping: { player: waiting, text: text`${player(waiting)}, ${news}.` } };
}

/** Drops a disc for the side to move. `otherwise` is the ending if the disc itself brings none. */
export function place(play: Play, column: number, now: number, otherwise?: Ending): Step {
  const dropped = drop(play, column);
  if (!dropped.legal) return refused(text`${dropped.why} It's still your move.`);
  const { moves, ends } = dropped;
  const ending: Ending | undefined =
    ends === "four" ? { how: ends, winner: toMove(play) } : (otherwise ?? (ends && { how: ends }));
  const next = ending ? { ...play, moves, ending } : { ...play, moves };
  const timed = next.kind === "match" && next.clock ? { ...next, clock: freshClock(next.pace, now) } : next;
  return moved(timed, nudge(next, toMove(next)));
}

export function playerDrops(play: Play, column: number, here: Here): Step {
  const mover = toMove(play);
  if (sideOf(play, here) === mover) return place(play, column, here.now);
  return refused(text`It's not your turn yet: ${player(holder(play, mover))} is thinking.`);
}

export function resign(play: Play, here: Here): Step {
  const winner = other(sideOf(play, here));
  const over: Play = { ...play, ending: { how: "resigned", winner } };
  return moved(over, nudge(over, winner));
}

/** A thumb can land on Resign by accident, so the button asks first. */
export function askToResign(): Step {
  const buttons = [[{ label: "Yes, resign", line: "resign", style: "danger" }]] as const;
  return { kind: "aside", view: { text: text`Resign this game? To play on, just dismiss this.`, buttons } };
}
