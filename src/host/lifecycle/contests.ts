import { gameBehind } from "../../commands/command.js";
import type { Bout, BoutNews, Contest } from "../../kit/contest.js";
import { started } from "../../kit/outcome.js";
import { SOMEONE } from "../../kit/text.js";
import { keys } from "../../storage/keys.js";
import { boutKey, boutsToStart, startedIds, wantedBy } from "../sessions/bouts.js";
import type { Scope } from "../sessions/scope.js";
import { changed, isLive, named, newSession, runGameCode, type Session } from "../sessions/session.js";
import { deleteSession, loadSession, peekSession, saveSession } from "../sessions/session-rows.js";
import { advance, currentSessions, postBoard } from "./advance.js";
import { onOwnBoards, withOwnViewsSent } from "./own-boards.js";
import { withRatingLimit } from "./rating-limit.js";

type Rules = Contest<unknown, unknown>;

function newBout(scope: Scope, contest: Session, { id, setup, say }: Bout): Session {
  const { games, now } = scope;
  const { channel, server, key, language } = contest;
  const rules = gameBehind(games, contest.rules);
  const session = newSession(
    rules,
    started(setup(scope.seed(), now), { say }),
    { channel, server, player: SOMEONE },
    undefined,
    now,
  );
  return changed(session, { id: contest.id + id, members: [], language, bout: { contest: key, began: now } });
}

/**
 * Reads how one game of a tournament or race stands. If it ends just afterwards, its last move schedules a new read.
 */
async function newsOf(scope: Scope, contest: Session, id: string): Promise<BoutNews> {
  const session = await peekSession(scope, boutKey(contest, id));
  if (session?.bout === undefined) return { id };
  const { state, bout, touched, board } = session;
  return { id, session: { state, began: bout.began, touched, board } };
}

async function endBout(scope: Scope, contest: Session, rules: Rules, id: string): Promise<void> {
  const bout = await loadSession(scope, boutKey(contest, id));
  if (bout === undefined || !isLive(bout)) return;
  const departed = runGameCode(contest.key, () => rules.departed?.(contest.state));
  const player = named(bout.standing.seats).find((each) => departed?.includes(each));
  const { forfeit } = bout.rules.game;
  if (player === undefined) await deleteSession(scope, bout);
  else await advance(scope, bout, forfeit, { player });
}

/**
 * Loads or starts one player's private game in a race. `before` is absent if the game is new. Returns `undefined` if
 * the game has been deleted, or the race no longer includes it.
 */
export async function openBout(
  scope: Scope,
  contest: Session,
  id: string,
): Promise<{ before?: Session; after: Session } | undefined> {
  const [before] = await currentSessions(scope, [boutKey(contest, id)]);
  if (before) return { before, after: before };
  const bout = wantedBy(contest).find((each) => each.id === id);
  if (bout === undefined || startedIds(contest).includes(id)) return undefined;
  await saveSession(scope, contest, changed(contest, { bouts: { ids: [...startedIds(contest), id] } }));
  return { after: changed(newBout(scope, contest, bout), { private: true }) };
}

/**
 * Updates a tournament or race: tells it how its games (bouts) stand, ends the games that it no longer needs, starts
 * new ones, and redraws the boards of the players who are between games.
 */
export async function attendToContest(scope: Scope, key: string): Promise<void> {
  const { rows } = scope;
  const [before] = await currentSessions(scope, [key]);
  rows.delete(keys.news(key));
  const rules = before?.rules.game.contest;
  if (before === undefined || rules === undefined) return;

  const news = await Promise.all(startedIds(before).map((id) => newsOf(scope, before, id)));
  const contest = isLive(before) ? await advance(scope, before, rules.hear(news)) : before;
  const wanted = wantedBy(contest);
  const kept = startedIds(contest).filter((id) => wanted.some((bout) => bout.id === id));
  for (const id of startedIds(contest)) if (!kept.includes(id)) await endBout(scope, contest, rules, id);

  const starting = boutsToStart(contest);
  let count = contest.bouts?.started ?? 0;
  for (const bout of starting) {
    const session = await onOwnBoards(scope, contest, bout, newBout(scope, contest, bout), ++count);
    await postBoard(scope, undefined, await withRatingLimit(scope, session));
  }
  const ids = [...kept, ...starting.map(({ id }) => id)];
  const isSame = starting.length === 0 && kept.length === startedIds(contest).length;
  const after = isSame ? contest : changed(contest, { bouts: { ids, started: count } });
  await saveSession(scope, contest, withOwnViewsSent(scope, after));
}
