import type { Game, Result } from "../../kit/game.js";
import type { PlayerId, Text } from "../../kit/text.js";
import { dayOf } from "../../kit/time.js";
import { keys } from "../../storage/keys.js";
import type { Rows } from "../../storage/rows.js";
import { updatePlayer } from "../players.js";
import { type Entry, type GameRecord, memberSchema, topSchema } from "./formats.js";
import { entryFor, NO_RECORD, ranked, rated, tallied } from "./scoring.js";

/** One player's records in one server, by game. */
export const loadMember = async (
  rows: Rows,
  server: string,
  player: PlayerId,
): Promise<Record<string, GameRecord>> =>
  (await rows.load(keys.member(server, player), memberSchema))?.games ?? {};

export const loadTop = async (rows: Rows, server: string, game: string): Promise<Entry[]> =>
  (await rows.load(keys.top(server, game), topSchema))?.entries ?? [];

function saveTop(rows: Rows, server: string, game: string, entries: readonly Entry[]): void {
  if (entries.length === 0) rows.delete(keys.top(server, game));
  else rows.save(keys.top(server, game), { entries });
}

const joinServer = (rows: Rows, server: string, player: PlayerId): Promise<void> =>
  updatePlayer(rows, player, ({ servers }) => ({ servers: [...new Set([...servers, server])] }));

/** Adds a game's results to a server's records, and resolves to what its final board says of ratings. */
export async function recordResults(
  rows: Rows,
  server: string,
  game: Pick<Game<unknown, unknown>, "name" | "rated">,
  results: readonly Result[],
): Promise<Text | undefined> {
  const [top, members] = await Promise.all([
    loadTop(rows, server, game.name),
    Promise.all(results.map(({ player }) => loadMember(rows, server, player))),
    Promise.all(results.map(({ player }) => joinServer(rows, server, player))),
  ]);
  const found = results.map((result, index) => ({
    result,
    record: members[index]?.[game.name] ?? NO_RECORD,
  }));
  const [one, other] = found;
  const rating = one?.result.rated && other ? rated(one, other, dayOf(rows.now)) : undefined;

  let entries = top;
  for (const [index, scored] of (rating?.scored ?? found).entries()) {
    const { player } = scored.result;
    const record = tallied(scored);
    rows.save(keys.member(server, player), { games: { ...members[index], [game.name]: record } });
    const entry = entryFor(player, record, game.rated ?? false);
    if (entry) entries = ranked(entries, entry);
  }
  if (entries !== top) saveTop(rows, server, game.name, entries);
  return rating?.note;
}

/** Deletes a player's records in one server. `games` names leaderboards to look at, should their own row be lost. */
export async function eraseRecords(
  rows: Rows,
  server: string,
  player: PlayerId,
  games: readonly string[],
): Promise<void> {
  const played = Object.keys(await loadMember(rows, server, player));
  rows.delete(keys.member(server, player));
  await Promise.all(
    [...new Set([...games, ...played])].map(async (game) => {
      const others = (await loadTop(rows, server, game)).filter((entry) => entry.player !== player);
      saveTop(rows, server, game, others);
    }),
  );
  await updatePlayer(rows, player, ({ servers }) => ({ servers: servers.filter((each) => each !== server) }));
}
