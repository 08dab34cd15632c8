import { gameBehind } from "../../commands/command.js";
import { loadZone } from "../../community/calendar.js";
import { claimDay } from "../../community/dailies.js";
import { finishDaily } from "../../community/finish-daily.js";
import { addToHistories, fetchHistories } from "../../community/history.js";
import { joinServer } from "../../community/membership.js";
import { recordResults } from "../../community/records/keep.js";
import { limitApplies, limitNotice } from "../../community/records/limits.js";
import { beginInRun, finishInRun } from "../../community/records/runs.js";
import type { Result } from "../../kit/activity.js";
import { lines, type PlayerId } from "../../kit/text.js";
import { serverOf } from "../api/request.js";
import type { Ending, Scope } from "../sessions/scope.js";
import { changed, isLive, named, resultsOf, runGameCode, type Session } from "../sessions/session.js";
import { withRatingLimit } from "./rating-limit.js";

const markedHinted = (session: Session): Session =>
  changed(session, {
    state: runGameCode(session.key, () => session.rules.game.hinted?.(session.state)) ?? session.state,
  });

const endingOf = ({ game, server, channel }: Session, results: readonly Result[]): Ending => ({
  game,
  server,
  channel,
  players: results.map(({ player, outcome }) => ({ id: player, outcome })),
});

/** Records that a player has played in a server, and queues their recent daily puzzle results for its leaderboards. */
export async function join({ rows, effects }: Scope, server: string, player: PlayerId): Promise<void> {
  if (await joinServer(rows, server, player)) effects.uncounted.add(player);
}

/**
 * Updates players' records when a daily puzzle begins, a game's players change or a game ends. Returns the game with
 * any note to show under its board. This runs in the move's transaction, so a result counts exactly once.
 */
export async function record(scope: Scope, before: Session | undefined, session: Session): Promise<Session> {
  const { rows, games, effects } = scope;
  const { game, rules, standing, ratingLimit } = session;
  if (session.practice) return session;
  const [player] = named(standing.seats);
  const attempt = player && standing.daily !== undefined ? { player, game, day: standing.daily } : undefined;
  const claim =
    before === undefined && attempt
      ? await claimDay(rows, attempt, await loadZone(rows, serverOf(session), attempt.player))
      : undefined;
  if (claim === "hinted") return markedHinted(session);
  const runGame = player &&
    standing.inRun && { server: serverOf(session), player, game, session: session.id };
  if (runGame && before === undefined) return changed(session, { note: await beginInRun(rows, runGame) });
  const hasNewSeats = before === undefined || String(before.standing.seats) !== String(standing.seats);
  if (isLive(session) && hasNewSeats) return withRatingLimit(scope, session);

  const ends = !isLive(session) && (before === undefined || isLive(before));
  if (!ends) return session;
  const [server, results] = [serverOf(session), resultsOf(session)];
  if (results.length > 0) effects.endings.set(session.key, endingOf(session, results));
  const score = attempt && runGameCode(session.key, () => rules.game.dailyResult?.(session.state)?.score);
  if (attempt && score) {
    await join(scope, server, attempt.player);
    effects.uncounted.add(attempt.player);
    return changed(session, {
      note: await finishDaily(rows, rules.game, { ...attempt, server, score, results }),
    });
  }
  if (results.length === 0) return session;
  const isLimited = ratingLimit !== undefined && limitApplies(ratingLimit, results);
  const counted = isLimited ? results.map((result) => ({ ...result, rated: false })) : results;
  // These calls touch different rows, so running them together saves a round trip to the store.
  const [note] = await Promise.all([
    recordResults(rows, server, gameBehind(games, rules).game, counted),
    fetchHistories(rows, server, results),
    ...results.map((result) => join(scope, server, result.player)),
  ]);
  const notes = lines(
    isLimited ? limitNotice(ratingLimit) : note,
    await addToHistories(rows, server, game, results),
    runGame && (await finishInRun(rows, runGame, results[0]?.outcome === "won" && !standing.hinted)),
  );
  return changed(session, { note: notes.length > 0 ? notes : undefined });
}
