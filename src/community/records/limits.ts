import { z } from "zod";
import type { Result } from "../../kit/activity.js";
import { seedOf } from "../../kit/random.js";
import { faint, type PlayerId, player, type Text } from "../../kit/text.js";
import { say } from "../../locales/en/records.js";
import type { GameRecord } from "./formats.js";

// These limits stop a player from raising their rating by beating the same opponent again and again.

export const RATED_GAMES_A_PAIR_A_DAY = 3;
export const LONGEST_RATED_LEAD = 3;

/**
 * Why a game between two players may go unrated. "daily" means that they have played their limit of rated games today.
 * "lead" means that one of them is too many wins ahead, so the game is unrated only if that player wins.
 */
export const ratingLimitSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("daily") }),
  z.object({ kind: z.literal("lead"), leader: z.string(), lead: z.int() }),
]);

export type RatingLimit = z.infer<typeof ratingLimitSchema>;

export const pairOf = (players: readonly PlayerId[]): number => seedOf(...players.toSorted());

/** A player's recent history with one opponent: their rated games on that day, and the player's wins minus losses. */
export function headToHead(
  record: GameRecord | undefined,
  pair: number,
  day: number,
): { readonly games: number; readonly lead: number } {
  const between = record?.recent?.filter((game) => game.pair === pair) ?? [];
  return {
    games: between.filter((game) => game.day === day).length,
    lead: between.reduce((sum, { score }) => sum + 2 * score - 1, 0),
  };
}

/**
 * The limit on a game that two players are about to start. `underWay` holds the limits of their other live games
 * against each other. Any of those that may be rated is counted as already won, so that its result cannot later change
 * whether this game is rated.
 */
export function limitOnNewGame(
  players: readonly { readonly id: PlayerId; readonly record: GameRecord | undefined }[],
  underWay: readonly (RatingLimit | undefined)[],
  day: number,
): RatingLimit | undefined {
  const pair = pairOf(players.map(({ id }) => id));
  const mayBeRated = underWay.filter((limit) => limit?.kind !== "daily");
  for (const { id, record } of players) {
    const { games, lead } = headToHead(record, pair, day);
    if (games + mayBeRated.length >= RATED_GAMES_A_PAIR_A_DAY) return { kind: "daily" };
    const possibleLead = lead + mayBeRated.filter((limit) => limit?.leader !== id).length;
    if (possibleLead >= LONGEST_RATED_LEAD) return { kind: "lead", leader: id, lead: possibleLead };
  }
  return undefined;
}

/** Whether a limit on repeated games between two players makes this finished game unrated. */
export const limitApplies = (limit: RatingLimit, results: readonly Result[]): boolean =>
  results.some(
    (result) =>
      result.rated &&
      (limit.kind === "daily" || (result.player === limit.leader && result.outcome === "won")),
  );

export const limitNotice = (limit: RatingLimit): Text =>
  faint(
    limit.kind === "daily"
      ? say.unratedToday({ games: RATED_GAMES_A_PAIR_A_DAY })
      : say.unratedIfWins({ player: player(limit.leader), lead: limit.lead }),
  );
