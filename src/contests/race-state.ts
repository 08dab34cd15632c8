import { z } from "zod";
import type { BoutNews } from "../kit/contest.js";
import type { PlayerId, Text } from "../kit/text.js";
import { SECOND } from "../kit/time.js";
import { type Limits, type Lobby, lobbySchema } from "./lobby.js";
import { type Placed, placed } from "./places.js";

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

/** All that a race knows of its puzzle. A board must end itself at the deadline that it was dealt with. */
export interface Puzzle<Level extends string, Board> {
  /** The race's own name and title. */
  readonly name: string;
  readonly title: Text;
  readonly levels: readonly Level[];
  readonly usualLevel: Level;
  readonly boardSchema: z.ZodType<Board>;
  levelName(level: Level): Text;
  minutes(level: Level): number;
  /** The board that everyone gets, as yet nobody's. */
  deal(level: Level, seed: number, ends: number): Board;
  copyFor(board: Board, player: PlayerId): Board;
  progress(board: Board): Progress;
  /** The fewest moves that solve it. */
  par(board: Board): number | undefined;
}

/** A race from its start on. */
export interface Run<Board> {
  readonly board: Board;
  readonly ends: number;
  /** By entrant number. */
  readonly progress: readonly Progress[];
  /** Once it is "closing", the deadline has passed, and only the last news of the open boards is awaited. */
  readonly phase: "racing" | "closing" | "finished";
}

export interface Race<Level extends string, Board> {
  readonly level: Level;
  readonly lobby: Lobby;
  readonly run?: Run<Board>;
}

export interface Racer extends Progress {
  readonly number: number;
  readonly player: PlayerId;
}

export const raceSchema = <Level extends string, Board>({
  levels,
  boardSchema,
}: Puzzle<Level, Board>): z.ZodType<Race<Level, Board>> =>
  z.object({
    level: z.enum(levels),
    lobby: lobbySchema,
    run: z
      .object({
        board: boardSchema,
        ends: z.number(),
        progress: z.array(progressSchema),
        phase: z.enum(["racing", "closing", "finished"]),
      })
      .optional(),
  });

type AnyRace = Race<string, unknown>;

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

/** How a racer stands after some news of their board. A result is final, and a board that has gone was given up. */
export function updated<Board>(
  before: Progress,
  news: BoutNews<Board> | undefined,
  puzzle: Pick<Puzzle<string, Board>, "progress">,
): Progress {
  if (news === undefined || (before.status !== "unopened" && before.status !== "playing")) return before;
  if (news.session === undefined) return { status: "gave up", moves: before.moves };
  const { state, began, touched } = news.session;
  const progress = puzzle.progress(state);
  return progress.status === "solved" ? { ...progress, took: Math.max(0, touched - began) } : progress;
}
