import { z } from "zod";
import type { Verdict } from "../kit/contest.js";
import { addressSchema, type PlayerId, type Text } from "../kit/text.js";
import { arenaSchema, hasEnded, leaderOf } from "./arena.js";
import { championOf, knockoutSchema } from "./knockout.js";
import { type Limits, lobbySchema, playerAt } from "./lobby.js";
import type { Pairing } from "./pairing.js";

export const FORMATS = ["knockout", "arena"] as const;
export type Format = (typeof FORMATS)[number];

export const ARENA_MINUTES = { fewest: 5, usual: 20, most: 120 };

/** All that a tournament knows of the game for two that is played in it. */
export interface Sport<Pace extends string, Board> {
  /** The tournament's own name and title. */
  readonly name: string;
  readonly title: Text;
  readonly paces: readonly Pace[];
  /** Lists the channel's games, of which the standings have room for only a few. */
  readonly gamesLine: string;
  paceName(pace: Pace): Text;
  deal(players: readonly [first: PlayerId, second: PlayerId], pace: Pace): Board;
  /** Whether its players have had it before them. */
  hasBegun(board: Board): boolean;
  verdict(board: Board): Verdict | undefined;
}

/** What the organiser chose. */
export type Terms<Pace> =
  | { readonly format: "knockout"; readonly pace: Pace }
  | { readonly format: "arena"; readonly pace: Pace; readonly minutes: number };

const playSchema = z.discriminatedUnion("format", [knockoutSchema, arenaSchema]);

/** The pairings and scores, from the start on. */
export type Play = z.infer<typeof playSchema>;

const commonSchema = z.object({
  lobby: lobbySchema,
  play: playSchema.optional(),
  /** Where the games under way are posted, by bout id. */
  boards: z.record(z.string(), addressSchema),
});

export interface Tournament<Pace extends string = string> extends Readonly<z.infer<typeof commonSchema>> {
  readonly terms: Terms<Pace>;
}

export function tournamentSchema<Pace extends string>(paces: readonly Pace[]): z.ZodType<Tournament<Pace>> {
  const pace = z.enum(paces);
  return commonSchema.extend({
    terms: z.discriminatedUnion("format", [
      z.object({ format: z.literal("knockout"), pace }),
      z.object({ format: z.literal("arena"), pace, minutes: z.int() }),
    ]),
  });
}

export const limitsOf = ({ play }: Tournament): Limits => ({
  fewest: 2,
  most: 64,
  lateEntry: play?.format === "arena" && !play.closing,
});

/** The line that opens a tournament on those terms. */
export const lineFor = (terms: Terms<string>): string =>
  [terms.format, terms.pace, ...(terms.format === "arena" ? [terms.minutes] : [])].join(" ");

/** Three characters number 46,656 games, eight times what a channel can be sent in the longest arena. */
export const boutId = ({ number }: Pairing): string => number.toString(36);

export function isFinished({ play }: Tournament): boolean {
  if (play === undefined) return false;
  return play.format === "arena" ? hasEnded(play) : championOf(play) !== undefined;
}

export const isOver = (tournament: Tournament): boolean =>
  tournament.lobby.closed !== undefined || isFinished(tournament);

export function winnerOf(tournament: Tournament): PlayerId | undefined {
  const { lobby, play } = tournament;
  if (play === undefined || !isFinished(tournament)) return undefined;
  const winner = play.format === "arena" ? leaderOf(play) : championOf(play);
  return winner === undefined ? undefined : playerAt(lobby, winner);
}

/** The entrants who want games. */
export const presentIn = ({ lobby, play }: Tournament): number[] =>
  lobby.entrants.flatMap(({ gone }, entrant) => (gone || play?.withdrawn.includes(entrant) ? [] : entrant));
