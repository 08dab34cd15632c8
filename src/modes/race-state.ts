import { z } from "zod";
import type { BoutNews } from "../kit/contest.js";
import { isFinished, type Status } from "../kit/game.js";
import type { PlayerId } from "../kit/text.js";
import { SECOND } from "../kit/time.js";
import { type Limits, type Lobby, lobbySchema } from "./lobby.js";
import { timerSchema } from "./outages.js";
import { type Placed, placed } from "./places.js";
import type { AnyRules, RaceRules, Rules, Sitting } from "./rules.js";
import { newTable, type Table } from "./table-state.js";

/** The table of this many fits one message. */
export const RACE_LIMITS: Limits = { fewest: 2, most: 30, singleRound: true };

const progressSchema = z.object({
  status: z.enum(["unopened", "playing", "solved", "gave up", "out of time"]),
  moves: z.int(),
  /** From opening the board to solving it, in milliseconds. */
  took: z.number().optional(),
});

export type Progress = Readonly<z.infer<typeof progressSchema>>;

export const UNOPENED: Progress = { status: "unopened", moves: 0 };

const FIVE_MINUTES: RaceRules<never> = { levels: { open: { minutes: 5 } }, usualLevel: "open" };

export const raceRulesOf = <Options>({
  modes,
}: Pick<Rules<unknown, unknown, Options>, "modes">): RaceRules<Options> =>
  typeof modes?.race === "object" ? modes.race : FIVE_MINUTES;

const runSchema = timerSchema.extend({
  /** Every racer's board is set up with this seed. */
  seed: z.number(),
  /** By entrant number. */
  progress: z.array(progressSchema).readonly(),
  /** Once it is "closing", the deadline has passed, and only the last news of the open boards is awaited. */
  phase: z.enum(["racing", "closing", "finished"]),
});

/** A race from its start on. */
export interface RaceRun<Options> extends Readonly<z.infer<typeof runSchema>> {
  readonly options?: Options;
}

export interface Race<Options> {
  readonly level: string;
  readonly lobby: Lobby;
  readonly run?: RaceRun<Options>;
}

export interface Racer extends Progress {
  readonly number: number;
  readonly player: PlayerId;
}

export const raceSchema = <Options>(options: z.ZodType<Options> = z.never()): z.ZodType<Race<Options>> =>
  z.object({
    level: z.string(),
    lobby: lobbySchema,
    run: runSchema.extend({ options: options.optional() }).optional(),
  });

const format2Schema = z.looseObject({
  run: z.looseObject({ board: z.unknown(), ends: z.number() }).optional(),
});

/** Format 2 saved the board itself, and not the options and the seed that make it. */
export function upgradeRace<Options>({ upgrade }: RaceRules<Options>, saved: unknown): unknown {
  const { run, ...race } = format2Schema.parse(saved);
  return {
    ...race,
    run: run && { ...run, seed: 0, options: upgrade?.(run.board), since: run.ends, deadline: run.ends },
  };
}

type AnyRace = Race<unknown>;

export const isOver = ({ lobby, run }: AnyRace): boolean =>
  lobby.closed !== undefined || run?.phase === "finished";

/** Those who are still in it, in the order that they joined. */
export const racersIn = ({ lobby, run }: AnyRace): Racer[] =>
  lobby.entrants.flatMap(({ player, gone }, number) =>
    gone ? [] : { ...(run?.progress[number] ?? UNOPENED), number, player },
  );

/** Those whose result is not yet known. */
export const stillToFinish = (race: AnyRace): Racer[] =>
  racersIn(race).filter(
    ({ status }) => status === "playing" || (status === "unopened" && race.run?.phase === "racing"),
  );

/** A solver's time in whole tenths of a second, which is how times are shown and compared. */
export const tenthsOf = ({ took = 0 }: Progress): number => Math.floor(took / (SECOND / 10));

/** Those who solved it, best first. */
export const ranking = (race: AnyRace): Placed<Racer>[] =>
  placed(
    racersIn(race).filter(({ status }) => status === "solved"),
    (a, b) => a.moves - b.moves || tenthsOf(a) - tenthsOf(b),
  );

export const winnersOf = (race: AnyRace): Racer[] =>
  race.run?.phase === "finished" ? ranking(race).filter(({ place }) => place === 1) : [];

/** Whether there was anyone to beat. A racer who has seen the board cannot take that away by leaving. */
export const wasContested = ({ lobby, run }: AnyRace): boolean =>
  lobby.entrants.filter(({ gone }, number) => !gone || run?.progress[number]?.status !== "unopened").length >
  1;

function statusOf(status: Status<unknown, unknown>, { race }: Table<unknown, unknown>): Progress["status"] {
  if (!isFinished(status)) return "playing";
  if (status.ranking[0]?.length) return "solved";
  return race?.outOfTime ? "out of time" : "gave up";
}

/** How a racer stands after some news of their board. A result is final, and a board that has gone was given up. */
export function updated(
  before: Progress,
  news: BoutNews<Sitting<unknown, unknown>> | undefined,
  rules: AnyRules,
): Progress {
  if (news === undefined || (before.status !== "unopened" && before.status !== "playing")) return before;
  if (news.session?.state.kind !== "table") return { status: "gave up", moves: before.moves };
  const { state: table, began, touched } = news.session;
  const status = rules.status(table.state);
  const progress = { status: statusOf(status, table), moves: status.moves ?? table.moves };
  return progress.status === "solved" ? { ...progress, took: Math.max(0, touched - began) } : progress;
}

/** The board that a racer gets. */
export function boardFor<State, Options>(
  rules: Rules<State, unknown, Options, unknown, unknown>,
  { options, seed, since, deadline }: RaceRun<Options>,
  racer: PlayerId,
): Table<State, Options> {
  return { ...newTable(rules, racer, options, { seed, now: since }), race: { since, deadline } };
}
