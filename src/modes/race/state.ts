import { z } from "zod";
import { isFinished } from "../../kit/game.js";
import type { PlayerId } from "../../kit/text.js";
import { SECOND } from "../../kit/time.js";
import type { News } from "../contest.js";
import { type Limits, type Lobby, lobbySchema } from "../lobby.js";
import { timerSchema } from "../outages.js";
import { type Placed, placed } from "../places.js";
import { isSolved } from "../results.js";
import type { AnyRules, RaceRules } from "../rules.js";
import { type AnyTable, newTable } from "../table-state.js";

/** The message that starts a race pings every racer, and 30 mentions are the most that fit a phone's screen. */
export const RACE_LIMITS: Limits = { fewest: 2, most: 30, singleRound: true };

const progressSchema = z.object({
  status: z.enum(["unopened", "playing", "solved", "gave up", "out of time"]),
  moves: z.int(),
  /** The milliseconds between opening the board and solving it. */
  took: z.number().optional(),
});

export type Progress = Readonly<z.infer<typeof progressSchema>>;

export const UNOPENED: Progress = { status: "unopened", moves: 0 };

const FIVE_MINUTES: RaceRules<never> = { levels: { open: { minutes: 5 } }, usualLevel: "open" };

export const raceRulesOf = ({ modes }: AnyRules): RaceRules<unknown> =>
  typeof modes?.race === "object" ? modes.race : FIVE_MINUTES;

const runSchema = timerSchema.extend({
  /** Every racer's board is set up with this seed. */
  seed: z.number(),
  /** Each racer's progress, in the order of the lobby's entrants. */
  progress: z.array(progressSchema).readonly(),
  /** "closing" means that the deadline has passed, and the race is waiting for the results of the open boards. */
  phase: z.enum(["racing", "closing", "finished"]),
});

/** The part of a race's state that exists only after the start. */
export interface RaceRun extends Readonly<z.infer<typeof runSchema>> {
  /** The game's own options, with which every board is set up. */
  readonly options?: unknown;
}

export interface Race {
  readonly level: string;
  readonly lobby: Lobby;
  readonly run?: RaceRun;
}

export interface Racer extends Progress {
  readonly number: number;
  readonly player: PlayerId;
}

export const raceSchema = (options: z.ZodType = z.never()): z.ZodType<Race> =>
  z.object({
    level: z.string(),
    lobby: lobbySchema,
    run: runSchema.extend({ options: options.optional() }).optional(),
  });

const format2Schema = z.looseObject({
  run: z.looseObject({ board: z.unknown(), ends: z.number() }).optional(),
});

/** Reads a race that Parlour 2.0 saved. It saved the board itself, so the game must turn that back into options. */
export function upgradeRace({ upgrade }: RaceRules<unknown>, saved: unknown): unknown {
  const { run, ...race } = format2Schema.parse(saved);
  return {
    ...race,
    run: run && { ...run, seed: 0, options: upgrade?.(run.board), since: run.ends, deadline: run.ends },
  };
}

export const isOver = ({ lobby, run }: Race): boolean =>
  lobby.closed !== undefined || run?.phase === "finished";

/** The racers who have not left, in the order that they joined. */
export const racersIn = ({ lobby, run }: Race): Racer[] =>
  lobby.entrants.flatMap(({ player, gone }, number) =>
    gone ? [] : { ...(run?.progress[number] ?? UNOPENED), number, player },
  );

/** The racers whose result is not yet known. */
export const stillToFinish = (race: Race): Racer[] =>
  racersIn(race).filter(
    ({ status }) => status === "playing" || (status === "unopened" && race.run?.phase === "racing"),
  );

/** A solver's time in whole tenths of a second, which is how times are shown and compared. */
export const tenthsOf = ({ took = 0 }: Progress): number => Math.floor(took / (SECOND / 10));

/** The racers who solved the board. Fewer moves rank higher, and the time decides between equal moves. */
export const ranking = (race: Race): Placed<Racer>[] =>
  placed(
    racersIn(race).filter(({ status }) => status === "solved"),
    (a, b) => a.moves - b.moves || tenthsOf(a) - tenthsOf(b),
  );

export const winnersOf = (race: Race): Racer[] =>
  race.run?.phase === "finished" ? ranking(race).filter(({ place }) => place === 1) : [];

/**
 * Whether at least two people raced, without which the win is not recorded. A racer who opened their board and
 * then left still counts, so that a loser cannot cancel the win by leaving.
 */
export const wasContested = ({ lobby, run }: Race): boolean =>
  lobby.entrants.filter(({ gone }, number) => !gone || run?.progress[number]?.status !== "unopened").length >
  1;

function statusOf(rules: AnyRules, table: AnyTable): Progress["status"] {
  if (!isFinished(rules.status(table.state))) return "playing";
  if (isSolved(rules, table)) return "solved";
  return table.race?.outOfTime ? "out of time" : "gave up";
}

/**
 * Updates a racer's progress from the saved state of their game. A final result never changes, and a deleted
 * game counts as given up.
 */
export function updatedProgress(rules: AnyRules, before: Progress, news: News | undefined): Progress {
  if (news === undefined || (before.status !== "unopened" && before.status !== "playing")) return before;
  if (news.session?.state.kind !== "table") return { status: "gave up", moves: before.moves };
  const { state: table, began, touched } = news.session;
  const progress = { status: statusOf(rules, table), moves: rules.status(table.state).moves ?? table.moves };
  return progress.status === "solved" ? { ...progress, took: Math.max(0, touched - began) } : progress;
}

/** A new board for one racer. It carries the race's deadline, so that it can refuse late moves by itself. */
export function boardFor(
  rules: AnyRules,
  { options, seed, since, deadline }: RaceRun,
  racer: PlayerId,
): AnyTable {
  return { ...newTable(rules, racer, options, { seed, now: since }), race: { since, deadline } };
}
