import { type Moved, moved } from "../../kit/outcome.js";
import { pingFor } from "../../kit/prompts.js";
import type { Text } from "../../kit/text.js";
import { MINUTE } from "../../kit/time.js";
import { without } from "../lobby.js";
import { pairArena, scoreArena, startArena } from "./arena.js";
import { scoreKnockout, startKnockout, withdrawFromKnockout } from "./knockout.js";
import type { Pairing, Verdict } from "./pairing.js";
import { pairRoundRobin, scoreRoundRobin, startRoundRobin, withdrawFromRoundRobin } from "./round-robin.js";
import { goneFrom, type Play, presentIn, retiredIn, type Tournament, winnersOf } from "./state.js";
import { victory } from "./view.js";

// These functions start, pair and score a tournament by passing the work to the file of its format.

export function startPlay({ terms, lobby }: Tournament, now: number, seed: number): Play {
  if (terms.format === "arena") return startArena(now + terms.minutes * MINUTE);
  const ratings = lobby.entrants.map(({ rating }) => rating);
  return terms.format === "knockout" ? startKnockout(ratings, seed) : startRoundRobin(ratings.length, seed);
}

/** Updates the pairings for the entrants who are present. Leaving is final, except in an arena, where it is a pause. */
export function paired(tournament: Tournament, now: number): Tournament {
  const { lobby, play } = tournament;
  if (play === undefined || lobby.closed) return tournament;
  if (play.format === "knockout") {
    const knockout = { ...play, retired: retiredIn(tournament) };
    return { ...tournament, play: goneFrom(tournament).reduce(withdrawFromKnockout, knockout) };
  }
  if (play.format === "round-robin") {
    const rest = goneFrom(tournament).reduce(withdrawFromRoundRobin, play);
    const next = lobby.calledOff
      ? { ...rest, cutShort: rest.toPlay.length > 0 }
      : pairRoundRobin(rest, presentIn(tournament));
    return { ...tournament, play: next };
  }
  const endsEarly = lobby.calledOff && !play.closing;
  const arena = endsEarly ? { ...play, closing: true, cutShort: true } : play;
  return { ...tournament, play: pairArena(arena, presentIn(tournament), now) };
}

/** Notes that a player has won a game in which both players moved, which they need in order to become champion. */
export function withVictor(tournament: Tournament, game: Pairing, winner: number): Tournament {
  const { victors, contested } = tournament;
  if (victors === undefined || !contested?.includes(game.number)) return tournament;
  return { ...tournament, victors: [...new Set([...victors, winner])] };
}

/** Records the result of a game. A player who ran out of time without moving is treated as having left the tournament. */
export function scored(tournament: Tournament, game: Pairing, verdict: Verdict, now: number): Tournament {
  const { lobby, play } = tournament;
  if (play === undefined) return tournament;
  const absent = verdict.noShow ? game.sides[verdict.winner === 0 ? 1 : 0] : undefined;
  const noted =
    verdict.winner === undefined ? tournament : withVictor(tournament, game, game.sides[verdict.winner]);
  const next = absent === undefined ? noted : { ...noted, lobby: without(lobby, absent, now) };
  if (play.format === "arena") return { ...next, play: scoreArena(play, game.number, verdict, now) };
  if (play.format === "round-robin") return { ...next, play: scoreRoundRobin(play, game.number, verdict) };
  // `paired` withdraws the player who never moved, so they are knocked out even if they won an earlier game against
  // this opponent.
  return absent === undefined
    ? { ...next, play: scoreKnockout(play, game.number, verdict) }
    : paired(next, now);
}

/** The outcome that saves the tournament and redraws its standings. It pings the champions, once there are any. */
export function redrawn(tournament: Tournament, say?: Text): Moved<Tournament> {
  const winners = winnersOf(tournament);
  return moved(tournament, { say, ping: pingFor(winners, () => victory(winners)) });
}
