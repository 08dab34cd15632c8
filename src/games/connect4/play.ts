import { moved, refused } from "../outcome.js";
import { player, text } from "../text.js";
import type { Player } from "./board.js";
import { freshClock } from "./clock.js";
import { drop, other, toMove } from "./position.js";
import { type Ending, type Here, holder, type Match, type Play, type Step } from "./state.js";

/** At one keyboard, whoever types speaks for the side to move. */
function sideOf(play: Play, here: Here): Player {
  if (play.kind !== "match") return play.side;
  if (here.room.kind === "keyboard") return toMove(play);
  return play.players[0] === here.player ? 1 : 2;
}

function passTurn(match: Match, now: number): Step {
  if (match.clock === undefined) return moved(match);
  const next = holder(match, toMove(match));
  const news = match.ending ? "your Connect Four game is over" : "it's your move in Connect Four";
  const ping = { player: next, text: text`${player(next)}, ${news}.` };
  return moved({ ...match, clock: freshClock(match.pace, now) }, match.pace === "slow" ? { ping } : {});
}

/** Drops a disc for the side to move. `otherwise` is the ending if the disc itself brings none. */
export function place(play: Play, column: number, now: number, otherwise?: Ending): Step {
  const dropped = drop(play, column);
  if (!dropped.legal) return refused(text`${dropped.why} It's still your move.`);
  const { moves, ends } = dropped;
  const ending: Ending | undefined =
    ends === "four" ? { how: ends, winner: toMove(play) } : (otherwise ?? (ends && { how: ends }));
  const next = ending ? { ...play, moves, ending } : { ...play, moves };
  return next.kind === "match" ? passTurn(next, now) : moved(next);
}

export function playerDrops(play: Play, column: number, here: Here): Step {
  const mover = toMove(play);
  if (sideOf(play, here) === mover) return place(play, column, here.now);
  return refused(text`It's not your turn yet: ${player(holder(play, mover))} is thinking.`);
}

export function resign(play: Play, here: Here): Step {
  return moved({ ...play, ending: { how: "resigned", winner: other(sideOf(play, here)) } });
}

/** A thumb can land on Resign by accident, so the button asks first. */
export function askToResign(): Step {
  const buttons = [[{ label: "Yes, resign", line: "resign", style: "danger" }]] as const;
  return { kind: "aside", view: { text: text`Resign this game? To play on, just dismiss this.`, buttons } };
}
