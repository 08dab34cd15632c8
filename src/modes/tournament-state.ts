import { z } from "zod";
import { addressSchema, type PlayerId } from "../kit/text.js";
import { arenaSchema, hasEnded, ranking } from "./arena.js";
import { championOf, knockoutSchema } from "./knockout.js";
import { type Limits, type Lobby, lobbySchema, playerAt } from "./lobby.js";
import { entrantNumber, type Pairing } from "./pairing.js";
import { PACES, type Pace } from "./turn-clock.js";

export const FORMATS = ["knockout", "arena"] as const;
export type Format = (typeof FORMATS)[number];

export const ARENA_MINUTES = { fewest: 5, usual: 20, most: 120 };

/** What the organiser chose. */
export type TournamentTerms =
  | { readonly format: "knockout"; readonly pace: Pace }
  | { readonly format: "arena"; readonly pace: Pace; readonly minutes: number };

const playSchema = z.discriminatedUnion("format", [knockoutSchema, arenaSchema]);

/** The pairings and scores, from the start on. */
export type Play = z.infer<typeof playSchema>;

const commonSchema = z.object({
  lobby: lobbySchema,
  play: playSchema.optional(),
  /** Those who have won a game on the board. A tournament that release 2.0 opened has no such list. */
  victors: z.array(entrantNumber).optional(),
  /** The numbers of the games in which both players had moved, as of the latest news. */
  contested: z.array(z.int()).optional(),
  /** Where the games under way are posted, by bout id. */
  boards: z.record(z.string(), addressSchema),
});

export interface Tournament extends Readonly<z.infer<typeof commonSchema>> {
  readonly terms: TournamentTerms;
}

export const tournamentSchema: z.ZodType<Tournament> = commonSchema.extend({
  terms: z.discriminatedUnion("format", [
    z.object({ format: z.literal("knockout"), pace: z.enum(PACES) }),
    z.object({ format: z.literal("arena"), pace: z.enum(PACES), minutes: z.int() }),
  ]),
});

export const limitsOf = ({ play }: Tournament): Limits => ({
  fewest: 2,
  most: 64,
  lateEntry: play?.format === "arena" && !play.closing,
});

/** The line that opens a tournament on those terms. */
export const lineFor = (terms: TournamentTerms): string =>
  [terms.format, terms.pace, ...(terms.format === "arena" ? [terms.minutes] : [])].join(" ");

/** Three characters number 46,656 games, eight times what a channel can be sent in the longest arena. */
export const boutId = ({ number }: Pairing): string => number.toString(36);

export function isFinished({ play }: Tournament): boolean {
  if (play === undefined) return false;
  return play.format === "arena" ? hasEnded(play) : championOf(play) !== undefined;
}

export const isOver = (tournament: Tournament): boolean =>
  tournament.lobby.closed !== undefined || isFinished(tournament);

const entrantsWhere = (
  { entrants }: Lobby,
  test: (entrant: Lobby["entrants"][number]) => boolean,
): number[] => entrants.flatMap((each, entrant) => (test(each) ? entrant : []));

/** The entrants who may hold a place, which is all but those who removed someone. */
export const contendersIn = ({ lobby }: Tournament): number[] =>
  entrantsWhere(lobby, ({ retired }) => retired !== "remover");

/** The entrants who get no new game. Calling a tournament off retires everyone. */
export const retiredIn = ({ lobby }: Tournament): number[] =>
  entrantsWhere(lobby, ({ retired }) => lobby.calledOff === true || retired !== undefined);

export const goneFrom = ({ lobby }: Tournament): number[] =>
  entrantsWhere(lobby, ({ gone }) => gone === true);

/** The entrants who want games, and may have them. */
export const presentIn = ({ lobby, play }: Tournament): number[] =>
  entrantsWhere(lobby, ({ gone, retired }) => !gone && !retired).filter(
    (entrant) => !play?.withdrawn.includes(entrant),
  );

function inFirstPlace(play: Play, contenders: readonly number[]): number[] {
  if (play.format === "knockout") return contenders.filter((entrant) => entrant === championOf(play));
  return ranking(play, contenders)
    .filter(({ place, points }) => place === 1 && points > 0)
    .map(({ entrant }) => entrant);
}

/** A title takes first place in a tournament that was played to its end, and a game won on the board. */
export function winnersOf(tournament: Tournament): PlayerId[] {
  const { lobby, play, victors } = tournament;
  if (play === undefined || play.cutShort || !isFinished(tournament)) return [];
  return inFirstPlace(play, contendersIn(tournament))
    .filter((entrant) => victors?.includes(entrant) ?? true)
    .map((entrant) => playerAt(lobby, entrant));
}
