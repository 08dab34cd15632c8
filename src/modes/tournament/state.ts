import { z } from "zod";
import { addressSchema, type PlayerId } from "../../kit/text.js";
import { type Limits, type Lobby, lobbySchema, playerAt } from "../lobby.js";
import { PACES } from "../turn-clock.js";
import { arenaSchema, hasEnded, ranking } from "./arena.js";
import { championOf, knockoutSchema } from "./knockout.js";
import { entrantNumber, type Pairing } from "./pairing.js";
import { roundRobinRanking, roundRobinSchema } from "./round-robin.js";

export const FORMATS = ["knockout", "arena", "round-robin"] as const;
export type Format = (typeof FORMATS)[number];

export const ARENA_MINUTES = { fewest: 5, usual: 20, most: 120 };

/** What the organiser chose when opening the tournament. */
const termsSchema = z.discriminatedUnion("format", [
  z.object({ format: z.enum(["knockout", "round-robin"]), pace: z.enum(PACES) }),
  z.object({ format: z.literal("arena"), pace: z.enum(PACES), minutes: z.int() }),
]);

export type TournamentTerms = z.infer<typeof termsSchema>;

const playSchema = z.discriminatedUnion("format", [knockoutSchema, arenaSchema, roundRobinSchema]);

/** The pairings and scores, which exist only after the start. */
export type Play = z.infer<typeof playSchema>;

export const tournamentSchema = z.object({
  lobby: lobbySchema,
  play: playSchema.optional(),
  /**
   * The entrants who have won a game in which both players moved. Only they can be champion. A tournament that Parlour
   * 2.0 opened has no such list, and is not held to that rule.
   */
  victors: z.array(entrantNumber).optional(),
  /** The numbers of the current games in which both players have moved. */
  contested: z.array(z.int()).optional(),
  /** How each entrant's last game ended, by their number. */
  lastResults: z.record(z.string(), z.enum(["won", "lost", "drawn"])).optional(),
  /** The Discord message of each current public game, keyed by `boutId`, so that the standings can link to it. */
  boards: z.record(z.string(), addressSchema),
  terms: termsSchema,
});

export type Tournament = Readonly<z.infer<typeof tournamentSchema>>;

export const limitsOf = ({ play, terms }: Tournament): Limits => ({
  ...(terms.format === "round-robin" ? { fewest: 3, most: 8 } : { fewest: 2, most: 64 }),
  lateEntry: play?.format === "arena" && !play.closing,
});

/** The command text that opens a tournament with these settings, such as "arena blitz 20". */
export const lineFor = (terms: TournamentTerms): string =>
  [terms.format, terms.pace, ...(terms.format === "arena" ? [terms.minutes] : [])].join(" ");

/**
 * The id of a game within its tournament. The host allows three characters, which gives 46,656 games: eight
 * times what the longest arena could post.
 */
export const boutId = ({ number }: Pairing): string => number.toString(36);

export function isFinished({ play }: Tournament): boolean {
  if (play === undefined) return false;
  if (play.format === "round-robin") return play.games.length === 0;
  return play.format === "arena" ? hasEnded(play) : championOf(play) !== undefined;
}

export const isOver = (tournament: Tournament): boolean =>
  tournament.lobby.closed !== undefined || isFinished(tournament);

const entrantsWhere = (
  { entrants }: Lobby,
  test: (entrant: Lobby["entrants"][number]) => boolean,
): number[] => entrants.flatMap((each, entrant) => (test(each) ? entrant : []));

/** The entrants who may have a place in the standings. An entrant who removed a player, or was forgotten, has none. */
export const contendersIn = ({ lobby }: Tournament): number[] =>
  entrantsWhere(lobby, ({ retired, unnamed }) => retired !== "remover" && !unnamed);

/** The entrants who get no new game because of a removal. If the tournament was cancelled, that is everyone. */
export const retiredIn = ({ lobby }: Tournament): number[] =>
  entrantsWhere(lobby, ({ retired }) => lobby.calledOff === true || retired !== undefined);

export const goneFrom = ({ lobby }: Tournament): number[] =>
  entrantsWhere(lobby, ({ gone }) => gone === true);

/** The entrants who can be given a new game, because they have neither left nor been part of a removal. */
export const presentIn = ({ lobby, play }: Tournament): number[] =>
  entrantsWhere(lobby, ({ gone, retired }) => !gone && !retired).filter(
    (entrant) => !play?.withdrawn.includes(entrant),
  );

function inFirstPlace(play: Play, contenders: readonly number[]): number[] {
  if (play.format === "knockout") return contenders.filter((entrant) => entrant === championOf(play));
  const scores = play.format === "arena" ? ranking(play, contenders) : roundRobinRanking(play, contenders);
  return scores.filter(({ place, points }) => place === 1 && points > 0).map(({ entrant }) => entrant);
}

/**
 * The champions. A champion has first place in a tournament that was played to its end, and has won at least one
 * game in which both players moved.
 */
export function winnersOf(tournament: Tournament): PlayerId[] {
  const { lobby, play, victors } = tournament;
  if (play === undefined || play.cutShort || !isFinished(tournament)) return [];
  return inFirstPlace(play, contendersIn(tournament))
    .filter((entrant) => victors?.includes(entrant) ?? true)
    .map((entrant) => playerAt(lobby, entrant));
}
