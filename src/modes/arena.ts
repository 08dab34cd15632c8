import { z } from "zod";
import type { Verdict } from "../kit/contest.js";
import { SECOND } from "../kit/time.js";
import { entrantNumber, opponentIn, pairingSchema, type Sides, swapped } from "./pairing.js";
import { type Placed, placed } from "./places.js";

const POINTS = { won: 2, drawn: 1, lost: 0 };
const WINS_TO_DOUBLE = 2;
/** How long two who have just met wait for someone else to come free. */
export const REPEAT_AFTER = 30 * SECOND;

const scoreSchema = z.object({
  points: z.int(),
  wins: z.int(),
  /** Wins in a row. */
  run: z.int(),
  /** How many more games they have started than not. */
  starts: z.int(),
  lastOpponent: entrantNumber.optional(),
  /** When their last game ended. */
  freeSince: z.number(),
});

export const arenaSchema = z.object({
  format: z.literal("arena"),
  /** By entrant number, up to the last who has played. */
  scores: z.array(scoreSchema),
  games: z.array(pairingSchema),
  /** How many games have been paired. */
  paired: z.int().min(0),
  /** They are off the table for good, unlike those who pause. */
  withdrawn: z.array(entrantNumber),
  ends: z.number(),
  /** With `ends`, these make a `Timer`, once the arena has been extended after an outage or is in one. */
  since: z.number().optional(),
  recheck: z.number().optional(),
  /** Its time is up or it was called off, and it ends with its last game. */
  closing: z.boolean().optional(),
  /** It was called off before its time was up, so there is no champion. */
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

/** Best first. Equal points share a place, and among those the entrants with more wins are listed first. */
export function ranking(arena: Arena, entrants: readonly number[]): Placed<Score & { entrant: number }>[] {
  const scores = entrants
    .filter((entrant) => !arena.withdrawn.includes(entrant))
    .map((entrant) => ({ entrant, ...scoreOf(arena, entrant) }))
    .sort((a, b) => b.wins - a.wins);
  return placed(scores, (a, b) => b.points - a.points);
}

/** Those of the present who have no game, longest waiting first. */
const freeAmong = (arena: Arena, present: readonly number[]): number[] =>
  present
    .filter((entrant) => !arena.games.some(({ sides }) => sides.includes(entrant)))
    .sort((a, b) => scoreOf(arena, a).freeSince - scoreOf(arena, b).freeSince);

const repeatAt = (arena: Arena, entrants: readonly number[]): number =>
  Math.max(...entrants.map((entrant) => scoreOf(arena, entrant).freeSince)) + REPEAT_AFTER;

const isRepeat = (arena: Arena, [a, b]: Sides): boolean =>
  scoreOf(arena, a).lastOpponent === b || scoreOf(arena, b).lastOpponent === a;

/** The best game for whoever has waited longest, of those who can be given one. */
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

/** Gives games to as many of those who are `present` as it fairly can. */
export function pairArena(arena: Arena, present: readonly number[], now: number): Arena {
  if (arena.closing || now >= (arena.recheck ?? arena.ends)) return { ...arena, closing: true };
  const pair = bestPair(arena, present, now);
  if (pair === undefined) return arena;
  const sides = scoreOf(arena, pair[0]).starts > scoreOf(arena, pair[1]).starts ? swapped(pair) : pair;
  const games = [...arena.games, { number: arena.paired, sides }];
  return pairArena({ ...arena, games, paired: arena.paired + 1 }, present, now);
}

/** When time alone next gives `pairArena` something to do. */
export function nextPairing(arena: Arena, present: readonly number[]): number | undefined {
  if (arena.closing || arena.recheck !== undefined) return arena.closing ? undefined : arena.recheck;
  const free = freeAmong(arena, present);
  return free.length === 2 ? Math.min(arena.ends, repeatAt(arena, free)) : arena.ends;
}

/** A lapsed game scores nothing. One that is not under way changes nothing, so a result cannot count twice. */
export function scoreArena(arena: Arena, game: number, { winner, lapsed }: Verdict, now: number): Arena {
  const sides = arena.games.find(({ number }) => number === game)?.sides;
  const games = arena.games.filter(({ number }) => number !== game);
  if (sides === undefined || lapsed) return { ...arena, games };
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

/** They lose any game that they are in. */
export function withdrawFromArena(before: Arena, entrant: number, now: number): Arena {
  if (before.withdrawn.includes(entrant)) return before;
  const arena = { ...before, withdrawn: [...before.withdrawn, entrant] };
  const game = arena.games.find(({ sides }) => sides.includes(entrant));
  return game ? scoreArena(arena, game.number, { winner: game.sides[0] === entrant ? 1 : 0 }, now) : arena;
}
