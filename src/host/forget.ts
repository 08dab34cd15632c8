import { keepAttemptsAnonymously } from "../community/dailies.js";
import { leaveServer } from "../community/membership.js";
import { loadPlayer, type Player, updatePlayer } from "../community/players.js";
import { saveScores } from "../community/tables/keep.js";
import { type PlayerId, SOMEONE } from "../kit/text.js";
import { say } from "../locales/en/host.js";
import { keys, queues } from "../storage/keys.js";
import type { Store } from "../storage/store.js";
import { listings, loadListing } from "./listings.js";
import { forgetReader } from "./live-board.js";
import { type Post, privately } from "./post.js";
import { keyOfRef, pointsToLive } from "./refs.js";
import type { Scope } from "./scope.js";
import { isLive, isSeated, named, playersIn, type Session, savedForm, savedSchema } from "./session.js";
import { deleteSession, isBeyondThisBot, loadSession, revive, saveSession } from "./session-rows.js";
import { advance, currentSessions } from "./waits.js";

export const FORGET_QUESTION: Post = privately(say.forgetQuestion(), [
  [{ label: say.forgetButton(), line: "parlour forget confirm", style: "danger", suggested: true }],
]);

/** Runs one step as a transaction of its own. */
type Run = <T>(work: (scope: Scope) => Promise<T>) => Promise<T>;

const ID_LIKE = /[@\p{L}\p{N}_.-]+/gu;

const withoutId = (text: string, player: PlayerId): string =>
  text.replace(ID_LIKE, (word) => (word === player ? SOMEONE : word));

function anonymised({ games }: Scope, session: Session, player: PlayerId): Session {
  const isOther = (each: PlayerId): boolean => each !== player;
  const saved = {
    ...savedForm(session),
    members: session.members.filter(isOther),
    readers: session.readers?.filter(isOther),
  };
  const json = JSON.stringify(saved, (_, value: unknown) => (value === player ? SOMEONE : value));
  return revive(games, session.key, savedSchema.parse(JSON.parse(json)));
}

/** An opponent is told, and keeps the win. A contest goes on without them. */
async function forfeit(scope: Scope, key: string, player: PlayerId): Promise<void> {
  const [session] = await currentSessions(scope, [key]);
  if (session === undefined || !isLive(session)) return;
  const { forfeit: command, contest } = session.rules.game;
  if (command !== undefined && (contest || (session.standing.match && isSeated(session, player))))
    await advance(scope, session, command, { player });
}

/** The player's own games go. One that others have played in goes on without their name. */
async function leave(scope: Scope, key: string, player: PlayerId): Promise<void> {
  const session = await loadSession(scope, key);
  if (session === undefined || !playersIn(session).includes(player)) return;
  const goesOn =
    ![session.standing.seats, session.standing.invited].flatMap(named).includes(player) &&
    session.members.some((member) => member !== player);
  if (!goesOn) return deleteSession(scope, session);
  await saveSession(scope, session, anonymised(scope, session, player));
  await forgetReader(scope.rows, key, player);
}

/** Their own pointers, and the older finished games of each channel that those lead to. */
async function sessionKeysOf({ rows }: Scope, id: PlayerId, { sessions }: Player): Promise<string[]> {
  const channels = new Set(sessions.filter((ref) => !pointsToLive(ref)).map(({ channel }) => channel));
  const finished = await Promise.all(
    Array.from(channels, async (channel) =>
      (await loadListing(rows, channel, listings.finished)).ids.map((each) => keys.session(channel, each)),
    ),
  );
  return [...new Set([...sessions.map((ref) => keyOfRef(id, ref)), ...finished.flat()])];
}

async function eraseFromUnreadable(run: Run, store: Store, player: PlayerId): Promise<void> {
  const { entries } = await store.due(queues.unreadable, 0, Number.MAX_SAFE_INTEGER);
  for (const { key } of entries) {
    const isTheirs = withoutId(key, player) !== key;
    if (!isTheirs && !(await store.read(key))?.includes(player)) continue;
    await run(({ rows }) =>
      rows.editUnreadable(key, (row) => (isTheirs ? undefined : withoutId(row, player))),
    );
  }
}

/** The player's own row goes last, so asking again finishes a run that was cut short. */
export async function forget(run: Run, store: Store, id: PlayerId): Promise<Post> {
  let isComplete = true;
  const attempt = (work: (scope: Scope) => Promise<void>): Promise<void> =>
    run(work).catch((error: unknown) => {
      if (!isBeyondThisBot(error)) throw error;
      isComplete = false;
    });
  const load = (): Promise<Player> => run(({ rows }) => loadPlayer(rows, id));

  for (const ref of (await load()).sessions.filter(pointsToLive)) {
    await attempt((scope) => forfeit(scope, keyOfRef(id, ref), id));
  }
  const player = await load();
  const left = await run((scope) => sessionKeysOf(scope, id, player));
  await Promise.all(left.map((key) => attempt((scope) => leave(scope, key, id))));
  for (const server of player.servers) {
    await attempt(({ rows, games }) =>
      leaveServer(
        rows,
        server,
        id,
        games.map(({ game }) => game.name),
      ),
    );
  }
  await eraseFromUnreadable(run, store, id);
  await run(async ({ rows }) => {
    keepAttemptsAnonymously(rows, id, await loadPlayer(rows, id));
    saveScores(rows, id, []);
    await updatePlayer(rows, id, ({ sessions }) => ({
      preferences: {},
      dailies: {},
      sessions: sessions.filter((ref) => !isComplete || !left.includes(keyOfRef(id, ref))),
    }));
  });
  await store.scrub();
  return { ...privately(isComplete ? say.forgotten() : say.partlyForgotten()), replaces: true };
}
