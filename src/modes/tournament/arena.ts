import { z } from "zod";
import { SECOND } from "../../kit/time.js";
import { type Placed, placed } from "../places.js";
import {
  entrantNumber,
  opponentIn,
  POINTS,
  pairingSchema,
  type Sides,
  swapped,
  type Verdict,
} from "./pairing.js";

const WINS_TO_DOUBLE = 2;
/** Two players who have just played each other wait this long for another opponent before they are paired again. */
export const REPEAT_AFTER = 30 * SECOND;

const scoreSchema = z.object({
  points: z.int(),
  wins: z.int(),
  /** The entrant's current number of wins in a row. */
  run: z.int(),
  /** The games in which the entrant moved first, minus those in which they moved second. */
  starts: z.int(),
  lastOpponent: entrantNumber.optional(),
  /** When the entrant's last game ended. */
  freeSince: z.number(),
});

export const arenaSchema = z.object({
  format: z.literal("arena"),
  /** The scores, by each player's index among the lobby's entrants. A player with no entry has not finished a game. */
  scores: z.array(scoreSchema),
  games: z.array(pairingSchema),
  /** How many games have been paired so far, which is also the number of the next one. */
  paired: z.int().min(0),
  /** The entrants who have left for good and are not in the standings. An entrant who only pauses is not listed here. */
  withdrawn: z.array(entrantNumber),
  ends: z.number(),
  /**
   * `since` and `recheck` are set once an outage has delayed the arena's end. They mean the same as in
   * `timerSchema`.
   */
  since: z.number().optional(),
  recheck: z.number().optional(),
  /** The arena's time is up or it was called off. No more games start, and it ends when its last game does. */
  closing: z.boolean().optional(),
  /** The arena was called off before its time was up, so it has no champion. */
  cutShort: z.boolean().optional(),
});

export type Score = z.infer<typeof scoreSchema>;
export type Arena = z.infer<typeof arenaSchema>;

const UNPLAYED: Score = { points: 0, wins: 0, run: 0, starts: 0, freeSince: 0 };

export const startArena = (ends: number): Arena => ({
  format: "arena",
  scores: [],
  games: [],
  paired: 0,
  withdrawn: [],
  ends,
});

export const scoreOf = ({ scores }: Arena, entrant: number): Score => scores[entrant] ?? UNPLAYED;

export const isDoubling = ({ run }: Score): boolean => run >= WINS_TO_DOUBLE;

export const hasEnded = ({ closing, games }: Arena): boolean => closing === true && games.length === 0;

/**
 * The standings, best first. Equal points share a place, and among those the entrants with more wins are listed first.
 */
export function ranking(arena: Arena, entrants: readonly number[]): Placed<Score & { entrant: number }>[] {
  const scores = entrants
    .filter((entrant) => !arena.withdrawn.includes(entrant))
    .map((entrant) => ({ entrant, ...scoreOf(arena, entrant) }))
    .sort((a, b) => b.wins - a.wins);
  return placed(scores, (a, b) => b.points - a.points);
}

/** The present entrants who are not in a game. The one who has waited longest comes first. */
const freeAmong = (arena: Arena, present: readonly number[]): number[] =>
  present
    .filter((entrant) => !arena.games.some(({ sides }) => sides.includes(entrant)))
    .sort((a, b) => scoreOf(arena, a).freeSince - scoreOf(arena, b).freeSince);

const repeatAt = (arena: Arena, entrants: readonly number[]): number =>
  Math.max(...entrants.map((entrant) => scoreOf(arena, entrant).freeSince)) + REPEAT_AFTER;

const isRepeat = (arena: Arena, [a, b]: Sides): boolean =>
  scoreOf(arena, a).lastOpponent === b || scoreOf(arena, b).lastOpponent === a;

/**
 * Picks the next two players to pair, starting with the one who has waited longest. It avoids giving anyone the
 * same opponent twice in a row, including the last two players left over, and then prefers the opponent nearest
 * in points.
 */
function bestPair(arena: Arena, present: readonly number[], now: number): Sides | undefined {
  const free = freeAmong(arena, present);
  const leavesRepeat = (pair: Sides): boolean => {
    const [a, b, ...more] = free.filter((entrant) => !pair.includes(entrant));
    return a !== undefined && b !== undefined && more.length === 0 && isRepeat(arena, [a, b]);
  };
  const gap = ([a, b]: Sides): number => Math.abs(scoreOf(arena, a).points - scoreOf(arena, b).points);
  const mayRepeat = free.length === 2 && (present.length === 2 || now >= repeatAt(arena, free));
  for (const entrant of free) {
    const [best] = free
      .filter((other) => other !== entrant)
      .map((other): Sides => [entrant, other])
      .filter((pair) => mayRepeat || !isRepeat(arena, pair))
      .sort((a, b) => Number(leavesRepeat(a)) - Number(leavesRepeat(b)) || gap(a) - gap(b));
    if (best) return best;
  }
  return undefined;
}

/**
 * Starts games between as many free players as possible. Once the arena's time is up, it marks the arena as
 * closing instead.
 */
export function pairArena(arena: Arena, present: readonly number[], now: number): Arena {
  if (arena.closing || now >= (arena.recheck ?? arena.ends)) return { ...arena, closing: true };
  const pair = bestPair(arena, present, now);
  if (pair === undefined) return arena;
  const sides = scoreOf(arena, pair[0]).starts > scoreOf(arena, pair[1]).starts ? swapped(pair) : pair;
  const games = [...arena.games, { number: arena.paired, sides }];
  return pairArena({ ...arena, games, paired: arena.paired + 1 }, present, now);
}

/** When `pairArena` must run again if no game ends first: at the end, or when two waiting players may meet again. */
export function nextPairing(arena: Arena, present: readonly number[]): number | undefined {
  if (arena.closing) return undefined;
  if (arena.recheck !== undefined) return arena.recheck;
  const free = freeAmong(arena, present);
  return free.length === 2 ? Math.min(arena.ends, repeatAt(arena, free)) : arena.ends;
}

/** Records a game's result. A game that is no longer in `games` is ignored, so a result cannot count twice. */
export function scoreArena(arena: Arena, game: number, { winner, noResult }: Verdict, now: number): Arena {
  const sides = arena.games.find(({ number }) => number === game)?.sides;
  const games = arena.games.filter(({ number }) => number !== game);
  if (sides === undefined || noResult) return { ...arena, games };
  const scored = (entrant: number): Score => {
    const before = scoreOf(arena, entrant);
    if (!sides.includes(entrant)) return before;
    const won = winner !== undefined && sides[winner] === entrant;
    const points = winner === undefined ? POINTS.drawn : POINTS[won ? "won" : "lost"];
    return {
      points: before.points + (isDoubling(before) ? 2 * points : points),
      wins: before.wins + Number(won),
      run: won ? before.run + 1 : 0,
      starts: before.starts + (entrant === sides[0] ? 1 : -1),
      lastOpponent: opponentIn(sides, entrant),
      freeSince: now,
    };
  };
  const length = Math.max(arena.scores.length, ...sides.map((entrant) => entrant + 1));
  return { ...arena, games, scores: Array.from({ length }, (_, entrant) => scored(entrant)) };
}

/** Takes an entrant out of the arena for good. If they are in a game, their opponent wins it. */
export function withdrawFromArena(before: Arena, entrant: number, now: number): Arena {
  if (before.withdrawn.includes(entrant)) return before;
  const arena = { ...before, withdrawn: [...before.withdrawn, entrant] };
  const game = arena.games.find(({ sides }) => sides.includes(entrant));
  return game ? scoreArena(arena, game.number, { winner: game.sides[0] === entrant ? 1 : 0 }, now) : arena;
}
