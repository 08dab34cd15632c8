import type { Result } from "../../kit/game.js";
import { art, counted, faint, type PlayerId, SOMEONE, type Text, text } from "../../kit/text.js";
import { dayOf } from "../../kit/time.js";
import type { Channel } from "../channel.js";
import type { Location } from "../request.js";
import { keys, type Rows } from "../rows.js";
import { isLive, isPrivate, named, type Session } from "../session.js";
import { type GameRecord, memberSchema, topSchema } from "./formats.js";
import { excluding, including, loadPlayer, updatePlayer } from "./players.js";
import { afterDailyWin, entryFor, NO_RECORD, ranked, rated, tallied } from "./scoring.js";

const PRACTICE = faint("Practice: only your first attempt of the day counts.");

/** A DM, or the terminal, keeps records as a server of its own. */
export const serverOf = ({ server, channel }: Location): string => server ?? channel;

const resultsOf = ({ rules, state }: Session): Result[] =>
  rules.game.results(state).filter(({ player }) => player !== SOMEONE);

/** Marks the day as attempted, or the session as practice if it was already. */
async function claimDaily(rows: Rows, session: Session): Promise<Session> {
  const { game, standing } = session;
  const [player] = named(standing.seats);
  const day = standing.daily;
  if (player === undefined || day === undefined) return session;
  const { dailies } = await loadPlayer(rows, player);
  const daily = dailies[game];
  if (daily && daily.day >= day) return { ...session, practice: true, note: PRACTICE };
  await updatePlayer(rows, player, () => ({
    dailies: { ...dailies, [game]: { streak: 0, longestStreak: 0, ...daily, day } },
  }));
  return session;
}

async function extendStreak(rows: Rows, game: string, player: PlayerId, day: number): Promise<Text> {
  const { dailies } = await loadPlayer(rows, player);
  const daily = afterDailyWin(dailies[game] ?? { day, streak: 0, longestStreak: 0 }, day);
  await updatePlayer(rows, player, () => ({ dailies: { ...dailies, [game]: daily } }));
  return text`${art("🔥 ", "")}Daily streak: ${counted(daily.streak, "day")}`;
}

/** Resolves to what the final board should say about it. */
async function record(
  rows: Rows,
  server: string,
  session: Session,
  results: readonly Result[],
): Promise<Text | undefined> {
  const { game, rules, standing } = session;
  const recordsOf = new Map<PlayerId, Record<string, GameRecord> | undefined>();
  for (const { player } of results) {
    recordsOf.set(player, (await rows.load(keys.member(server, player), memberSchema))?.games);
  }

  const found = results.map((result) => ({
    result,
    record: recordsOf.get(result.player)?.[game] ?? NO_RECORD,
  }));
  const [one, other] = found;
  const rating = one?.result.rated && other ? rated(one, other, dayOf(rows.now)) : undefined;

  const top = keys.top(server, game);
  let entries = (await rows.load(top, topSchema))?.entries ?? [];
  for (const scored of rating?.scored ?? found) {
    const { player } = scored.result;
    const updated = tallied(scored);
    rows.save(keys.member(server, player), { games: { ...recordsOf.get(player), [game]: updated } });
    await updatePlayer(rows, player, ({ servers }) => ({ servers: including(servers, server) }));
    const entry = entryFor(player, updated, rules.game.rated ?? false);
    if (entry) entries = ranked(entries, entry);
  }
  if (entries.length > 0) rows.save(top, { entries });

  // A daily may be finished after midnight, but not saved up to mend a streak.
  const wonDaily =
    standing.daily !== undefined && dayOf(rows.now) <= standing.daily + 1 && one?.result.outcome === "won";
  return wonDaily ? extendStreak(rows, game, one.result.player, standing.daily) : rating?.note;
}

/** Brings the records into line with what happened in the channel, within the transaction that saves it. */
export async function keepRecords(rows: Rows, channel: Channel): Promise<void> {
  const before = new Map(channel.loaded.map((session) => [session.id, session]));
  const begun = channel.sessions.filter((session) => isPrivate(session) && !before.has(session.id));
  const ended = channel.sessions
    .filter((session) => !isLive(session) && !before.get(session.id)?.standing.over)
    .map((session) => ({ id: session.id, results: resultsOf(session) }))
    .filter(({ results }) => results.length > 0);
  const { joined, left } = channel.turnover();
  const server = serverOf(channel.place);

  // Every lock is taken now and in order, so that two channels can never wait for each other.
  if (ended.length > 0) await rows.lock(keys.server(server));
  const players = [
    ...joined,
    ...left,
    ...begun.flatMap(({ members }) => members),
    ...ended.flatMap(({ results }) => results.map(({ player }) => player)),
  ];
  for (const player of [...new Set(players)].sort()) await rows.lock(keys.player(player));

  const here = channel.place.channel;
  for (const player of joined)
    await updatePlayer(rows, player, ({ channels }) => ({ channels: including(channels, here) }));
  for (const player of left)
    await updatePlayer(rows, player, ({ channels }) => ({ channels: excluding(channels, here) }));
  for (const session of begun) channel.put(await claimDaily(rows, session));
  for (const { id, results } of ended) {
    const session = channel.find(id);
    if (session && !session.practice)
      channel.put({ ...session, note: await record(rows, server, session, results) });
  }
}
