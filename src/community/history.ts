import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { Result } from "../kit/activity.js";
import { GAMES_IN_HISTORY, type PastGame } from "../kit/history.js";
import { displayName, faint, type PlayerId, SOMEONE, type Text } from "../kit/text.js";
import { say } from "../locales/en/history.js";
import { keys } from "../storage/keys.js";
import type { Rows } from "../storage/rows.js";
import { loadMember } from "./records/member.js";
import { loadSettings } from "./settings.js";

// A history names each opponent by a random alias, and one `alias:` row says whose alias that is. Deleting that row
// removes the player from every history at once, so nobody has to keep a list of all the people they have ever played.

const entrySchema = z.object({
  at: z.number(),
  /** The game's season when it ended. An entry from an earlier season is ignored. */
  season: z.int(),
  outcome: z.enum(["won", "lost", "drawn"]),
  opponents: z.array(z.string()),
  mode: z.string().optional(),
  rating: z.number().optional(),
  review: z.string().optional(),
});

/** One player's alias in one server, and their latest games there, by game and newest first. */
const historySchema = z.object({ alias: z.string(), games: z.record(z.string(), z.array(entrySchema)) });
const aliasSchema = z.object({ player: z.string() });

type Entry = z.infer<typeof entrySchema>;
type History = z.infer<typeof historySchema>;

const loadRow = (rows: Rows, server: string, player: PlayerId): Promise<History | undefined> =>
  rows.load(keys.history(server, player), historySchema);

const seasonOf = async (rows: Rows, server: string, game: string): Promise<number> =>
  (await loadSettings(rows, server)).seasons[game] ?? 0;

const entriesOf = (history: History | undefined, game: string, season: number): Entry[] =>
  history?.games[game]?.filter((entry) => entry.season >= season) ?? [];

function newHistory(rows: Rows, server: string, player: PlayerId): History {
  const alias = randomUUID().replaceAll("-", "").slice(0, 16);
  rows.save(keys.alias(server, alias), { player });
  return { alias, games: {} };
}

const listedResults = (results: readonly Result[]): Result[] =>
  results.filter(({ history, player }) => history !== undefined && player !== SOMEONE);

/** Fetches the rows that `addToHistories` needs, so that they can share a round trip with the ending's other reads. */
export const fetchHistories = (rows: Rows, server: string, results: readonly Result[]): Promise<void> =>
  rows.fetch(listedResults(results).map(({ player }) => keys.history(server, player)));

interface Side {
  readonly player: PlayerId;
  readonly alias: string;
  readonly entries: readonly Entry[];
}

/** The score between two players, over the games that are still in both of their histories. One game is not a score. */
function scoreBetween(one: Side, other: Side): Text | undefined {
  const against = ({ entries }: Side, { alias }: Side): Entry[] =>
    entries.filter(({ opponents }) => opponents.length === 1 && opponents[0] === alias);
  const games = against(one, other).slice(0, against(other, one).length);
  if (games.length < 2) return undefined;
  const count = (wanted: Entry["outcome"]): number =>
    games.filter(({ outcome }) => outcome === wanted).length;
  const [first, second] = [displayName(one.player), displayName(other.player)];
  const [score, drawn] = [{ first, second, won: count("won"), lost: count("lost") }, count("drawn")];
  return faint(drawn > 0 ? say.scoreWithDraws({ ...score, drawn }) : say.score(score));
}

/**
 * Adds a finished game to its players' histories, after their ratings have been updated. For two players, it resolves
 * to the score between them.
 */
export async function addToHistories(
  rows: Rows,
  server: string,
  game: string,
  results: readonly Result[],
): Promise<Text | undefined> {
  const season = await seasonOf(rows, server, game);
  const players = await Promise.all(
    listedResults(results).map(async (result) => ({
      result,
      row: (await loadRow(rows, server, result.player)) ?? newHistory(rows, server, result.player),
      rating: (await loadMember(rows, server, result.player))[game]?.rating?.rating,
    })),
  );
  const aliasOf = ({ player }: Result): string =>
    players.find(({ result }) => result.player === player)?.row.alias ?? SOMEONE;
  const [one, other] = players.map(({ result, row, rating }): Side => {
    const { player, outcome, mode, history } = result;
    const entry: Entry = {
      at: rows.moment.wall,
      season,
      outcome,
      opponents: results.filter((each) => each !== result).map(aliasOf),
      mode,
      rating: rating && Math.round(rating),
      review: history?.review,
    };
    const entries = [entry, ...entriesOf(row, game, season)].slice(0, GAMES_IN_HISTORY);
    rows.save(keys.history(server, player), { ...row, games: { ...row.games, [game]: entries } });
    return { player, alias: row.alias, entries };
  });
  return one && other && results.length === 2 ? scoreBetween(one, other) : undefined;
}

/** A player's latest games in a server, newest first. */
export async function loadHistory(
  rows: Rows,
  server: string,
  game: string,
  player: PlayerId,
): Promise<PastGame[]> {
  const [row, season] = await Promise.all([loadRow(rows, server, player), seasonOf(rows, server, game)]);
  const playerOf = async (alias: string): Promise<PlayerId> =>
    (await rows.load(keys.alias(server, alias), aliasSchema))?.player ?? SOMEONE;
  return Promise.all(
    entriesOf(row, game, season).map(async (entry) => ({
      ...entry,
      opponents: await Promise.all(entry.opponents.map(playerOf)),
    })),
  );
}

/** Empties a player's history of those games. Their opponents keep the games, as they keep their wins and losses. */
export async function clearHistory(
  rows: Rows,
  server: string,
  player: PlayerId,
  games: readonly string[],
): Promise<void> {
  const row = await loadRow(rows, server, player);
  if (row === undefined) return;
  const kept = Object.entries(row.games).filter(([game]) => !games.includes(game));
  rows.save(keys.history(server, player), { ...row, games: Object.fromEntries(kept) });
}

/** Deletes a player's history in a server, and removes the player from everyone else's. */
export async function deleteHistory(rows: Rows, server: string, player: PlayerId): Promise<void> {
  const row = await loadRow(rows, server, player);
  if (row === undefined) return;
  rows.delete(keys.alias(server, row.alias));
  rows.delete(keys.history(server, player));
}
