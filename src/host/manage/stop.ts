import { randomBytes } from "node:crypto";
import { withContests } from "../../commands/command.js";
import type { Stop } from "../../commands/parlour.js";
import { joined, type PlayerId, paragraphs, player, type Text } from "../../kit/text.js";
import { MINUTE } from "../../kit/time.js";
import { say } from "../../locales/en/parlour.js";
import { keys } from "../../storage/keys.js";
import { type Post, privately, publicly } from "../api/post.js";
import type { Request } from "../api/request.js";
import { advance, currentSessions } from "../lifecycle/advance.js";
import { listedKeys, listings, loadListing, sharedListings } from "../sessions/listings.js";
import type { Scope } from "../sessions/scope.js";
import { isLive, isSeated, named, playersIn, type Session } from "../sessions/session.js";
import { deleteSession, isUnsupportedRow, loadSession } from "../sessions/session-rows.js";
import { pagePost } from "../turn/reply.js";
import { questionView, stoppedBoard } from "./stop-view.js";

const QUESTION_LIFE = 15 * MINUTE;

/** The name of the row that saves which games a confirmation listed, so that confirming cannot stop a newer game. */
const questionListing = (id: string): string => `stop:${id}`;

/**
 * The channel's unfinished games. Daily puzzles belong to their players, not to a channel, so they are not included.
 */
async function liveSessions(scope: Scope, channel: string): Promise<Session[]> {
  const { rows, games } = scope;
  const names = withContests(games).flatMap(({ game }) => [
    ...sharedListings(game.name),
    listings.matches(game.name),
  ]);
  const listed = await Promise.all([listings.solo, ...names].map((name) => listedKeys(rows, channel, name)));
  const sessionKeys = listed.flat();
  const loads = await Promise.allSettled(sessionKeys.map((key) => loadSession(scope, key)));
  const refusals = loads.flatMap((load): unknown[] => (load.status === "rejected" ? [load.reason] : []));
  for (const error of refusals) if (!isUnsupportedRow(error)) throw error;
  const usable = sessionKeys.filter((_, index) => loads[index]?.status === "fulfilled");
  const live = (await currentSessions(scope, usable)).filter(isLive);
  // A game that this version cannot load must not block stopping the others. It is reported if no others remain.
  if (live.length === 0 && refusals.length > 0) throw refusals[0];
  return live;
}

/**
 * The games that a moderator can pick, most recently played first. A tournament or race can be stopped only as a whole.
 * One of its games stopped alone would be replayed, which would let a moderator undo a player's lost position.
 */
const choicesAmong = (live: readonly Session[]): Session[] =>
  live
    .filter(({ bout }) => !live.some(({ key }) => key === bout?.contest))
    .sort((a, b) => b.touched - a.touched);

const withBouts = (chosen: readonly Session[], live: readonly Session[]): Session[] => [
  ...live.filter(({ bout }) => chosen.some(({ key }) => key === bout?.contest)),
  ...chosen,
];

/** Whether the moderator has an opponent in this game. If so, stopping it counts as resigning, so it avoids no loss. */
function mustResign(session: Session, moderator: PlayerId): boolean {
  const { seats, hold, invited } = session.standing;
  const hasOpponent = invited === undefined && (named(seats).length > 1 || hold === "firm");
  return hasOpponent && isSeated(session, moderator);
}

async function stop(
  scope: Scope,
  { player: moderator }: Request,
  chosen: readonly Session[],
  live: readonly Session[],
): Promise<Post> {
  const { rows, effects } = scope;
  const sessions = withBouts(chosen, live);
  await rows.fetch([
    ...sessions.flatMap(playersIn).map(keys.player),
    ...sessions.map(({ key }) => keys.board(key)),
  ]);
  for (const before of sessions) {
    const session = mustResign(before, moderator)
      ? await advance(scope, before, before.rules.game.forfeit, { player: moderator })
      : before;
    if (!isLive(session)) continue;
    await deleteSession(scope, session);
    const copy = effects.abandoned.get(session.id);
    const board = copy && { ...copy, becomes: stoppedBoard(scope, session) };
    if (board) effects.abandoned.set(session.id, board);
  }
  const resigned = sessions.some((session) => mustResign(session, moderator));
  return publicly(
    joined(" ", [
      say.stopped({ player: player(moderator), games: chosen.length }),
      resigned ? say.resignedOwn() : say.noResults(),
    ]),
  );
}

function ask(
  request: Request,
  id: string,
  games: readonly Session[],
  live: readonly Session[],
  page = 0,
): Post {
  const wouldResign = withBouts(games, live).some((session) => mustResign(session, request.player));
  return pagePost(request, questionView({ id, games, page, wouldResign }));
}

/** Sends a new confirmation for the games that are running now. `why` explains why the last answer had no effect. */
function askAgain({ rows, now }: Scope, request: Request, live: readonly Session[], why?: Text): Post {
  const [id, games] = [randomBytes(4).toString("hex"), choicesAmong(live)];
  const ids = games.map((session) => session.id);
  rows.saveExpiring(keys.listing(request.channel, questionListing(id)), { ids }, now + QUESTION_LIFE);
  const question = ask(request, id, games, live);
  return { ...question, text: paragraphs(why, question.text) };
}

/** `/parlour stop`: asks a moderator which of the channel's games to end, and ends those. */
export async function stopGames(scope: Scope, request: Request, { answer }: Stop): Promise<Post> {
  const { rows, now } = scope;
  const { channel } = request;
  const closeWith = (text: Text): Post => pagePost(request, { text, buttons: [] });
  if (!request.manager) return privately(say.mayNotStop());
  if (answer?.choice === "none") return closeWith(say.nothingStopped());
  const live = await liveSessions(scope, channel);
  if (live.length === 0) return closeWith(say.nothingToStop());
  const choices = choicesAmong(live);
  if (answer === undefined)
    return request.scripted ? stop(scope, request, choices, live) : askAgain(scope, request, live);

  const withIds = (ids: readonly string[]): Session[] =>
    ids.flatMap((id) => choices.filter((session) => session.id === id));
  if (answer.choice === "game") {
    const picked = withIds([answer.session]);
    return picked.length > 0
      ? stop(scope, request, picked, live)
      : askAgain(scope, request, live, say.alreadyEnded());
  }
  const { ids, until = 0 } = await loadListing(rows, channel, questionListing(answer.question));
  const asked = until > now ? withIds(ids) : [];
  if (asked.length === 0) return askAgain(scope, request, live, say.questionOutOfDate());
  return answer.choice === "page"
    ? ask(request, answer.question, asked, live, answer.page)
    : stop(scope, request, asked, live);
}
