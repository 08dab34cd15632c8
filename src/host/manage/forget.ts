import { keepAttemptsAnonymously } from "../../community/dailies.js";
import { markForgotten } from "../../community/forgotten.js";
import { leaveServer } from "../../community/membership.js";
import { loadPlayer, type Player, updatePlayer } from "../../community/players.js";
import { removeFromOverflow } from "../../community/table.js";
import { removeFromTables, saveScores } from "../../community/tables/keep.js";
import { type PlayerId, paragraphs, SOMEONE } from "../../kit/text.js";
import { say as bans } from "../../locales/en/bans.js";
import { say } from "../../locales/en/host.js";
import { keys, partsOf, queues } from "../../storage/keys.js";
import type { Store } from "../../storage/store.js";
import { type Post, privately } from "../api/post.js";
import { advance, currentSessions } from "../lifecycle/advance.js";
import { listedKeys, listings } from "../sessions/listings.js";
import { leaveBoard } from "../sessions/live-board.js";
import { keyOfRef, pointsToLive } from "../sessions/refs.js";
import type { Scope } from "../sessions/scope.js";
import {
  isLive,
  isSeated,
  named,
  playersIn,
  type Session,
  savedForm,
  savedSchema,
} from "../sessions/session.js";
import {
  deleteSession,
  isUnsupportedRow,
  loadSession,
  revive,
  saveSession,
} from "../sessions/session-rows.js";

export const FORGET_QUESTION: Post = privately(say.forgetQuestion(), [
  [{ label: say.forgetButton(), line: "parlour forget confirm", style: "danger", suggested: true }],
]);

/** Runs `work` in a transaction of its own, so that forgetting a busy player is not one very large commit. */
type RunTransaction = <T>(work: (scope: Scope) => Promise<T>) => Promise<T>;

const ID_LIKE = /[@\p{L}\p{N}_.-]+/gu;

const withoutId = (text: string, player: PlayerId): string =>
  text.replace(ID_LIKE, (word) => (word === player ? SOMEONE : word));

function anonymised({ games }: Scope, session: Session, player: PlayerId): Session {
  const isOther = (each: PlayerId): boolean => each !== player;
  const saved = {
    ...savedForm(session),
    members: session.members.filter(isOther),
    viewers: session.viewers?.filter((viewer) => isOther(viewer.player)),
  };
  // Replacing in the JSON text finds the id anywhere in the game's state, whether it is a value or an object's key.
  const json = JSON.stringify(saved).replaceAll(JSON.stringify(player), JSON.stringify(SOMEONE));
  return revive(games, session.key, savedSchema.parse(JSON.parse(json)));
}

/** Makes the player leave a live match or contest, so that an opponent wins or the remaining players go on. */
async function forfeit(scope: Scope, key: string, player: PlayerId): Promise<void> {
  const [session] = await currentSessions(scope, [key]);
  if (session === undefined || !isLive(session)) return;
  const { forfeit: command, contest } = session.rules.game;
  if (contest || (session.standing.match && isSeated(session, player)))
    await advance(scope, session, command, { player });
}

/**
 * Deletes a game if the player is still one of its named players or invitees, or if nobody else has played in it. Any
 * other game is kept, with the player's id replaced by `SOMEONE`.
 */
async function leave(scope: Scope, key: string, player: PlayerId): Promise<void> {
  const session = await loadSession(scope, key);
  if (session === undefined || !playersIn(session).includes(player)) return;
  const goesOn =
    ![session.standing.seats, session.standing.invited].flatMap(named).includes(player) &&
    (!session.members.includes(player) || session.members.length > 1);
  if (!goesOn) return deleteSession(scope, session);
  await saveSession(scope, session, anonymised(scope, session, player));
  await leaveBoard(scope.rows, key, player);
}

/**
 * The keys of the games that may hold the player's id. The player's row lists only their latest finished games, so this
 * adds all the other finished games in the same channels.
 */
async function sessionKeysOf({ rows }: Scope, id: PlayerId, { sessions }: Player): Promise<string[]> {
  const channels = new Set(sessions.filter((ref) => !pointsToLive(ref)).map(({ channel }) => channel));
  const finished = await Promise.all(
    Array.from(channels, (channel) => listedKeys(rows, channel, listings.finished)),
  );
  return [...new Set([...sessions.map((ref) => keyOfRef(id, ref)), ...finished.flat()])];
}

const mentions = (text: string, player: PlayerId): boolean =>
  text.includes(player) && withoutId(text, player) !== text;

const unreadableKeys = async (store: Store): Promise<string[]> =>
  (await store.due(queues.unreadable, 0, Number.MAX_SAFE_INTEGER)).entries.map(({ key }) => key);

/**
 * Erases one player in many small transactions. A step that meets a row in a newer format, or of an unknown game, is
 * skipped and makes `isComplete` false. The other steps still run.
 */
class Forgetting {
  isComplete = true;
  /** The storage keys of the games from which the player has been erased so far. */
  readonly left = new Set<string>();

  constructor(
    private readonly run: RunTransaction,
    private readonly store: Store,
    private readonly id: PlayerId,
  ) {}

  /** Erases the player from every game and server that is listed in the player's own row. */
  async followPointers(): Promise<void> {
    const { run, id } = this;
    const load = (): Promise<Player> => run(({ rows }) => loadPlayer(rows, id));
    for (const ref of (await load()).sessions.filter(pointsToLive))
      await this.attempt((scope) => forfeit(scope, keyOfRef(id, ref), id));
    const player = await load();
    const sessions = await run((scope) => sessionKeysOf(scope, id, player));
    await Promise.all(sessions.map((key) => this.attempt((scope) => leave(scope, key, id))));
    for (const server of player.servers) await this.leaveServer(server);
    for (const key of sessions) this.left.add(key);
  }

  /**
   * Searches the whole store for the id. This is needed if a corrupt row may have held the only reference to some data.
   */
  async searchStore(): Promise<void> {
    const found: string[] = [];
    await this.orIncomplete(async () => {
      for await (const row of this.store.scan()) if (mentions(row.join(" "), this.id)) found.push(row[0]);
    });
    const isSession = (key: string): boolean => ["session", "daily"].includes(partsOf(key)[0]);
    // Games are handled first, because forfeiting one writes results that must then be erased too.
    for (const key of found.filter(isSession)) {
      await this.attempt((scope) => forfeit(scope, key, this.id));
      await this.attempt((scope) => leave(scope, key, this.id));
    }
    await this.followPointers();
    for (const key of found) await this.eraseFrom(key);
  }

  /**
   * Corrupt rows are kept under `unreadable:` keys. This deletes the player's own, and removes their id from the rest.
   */
  async eraseFromUnreadable(): Promise<void> {
    const { store, id } = this;
    for (const key of await unreadableKeys(store)) {
      const isTheirs = mentions(key, id);
      if (!isTheirs && !(await store.read(key))?.includes(id)) continue;
      await this.attempt(({ rows }) =>
        rows.editUnreadable(key, (row) => (isTheirs ? undefined : withoutId(row, id))),
      );
    }
  }

  private async eraseFrom(key: string): Promise<void> {
    const { id } = this;
    const [kind, ...ids] = partsOf(key);
    const server = ids.find((each) => each !== id);
    if (kind === "board") await this.attempt((scope) => leaveBoard(scope.rows, ids.join(":"), id));
    if (kind === "alias") await this.attempt(async ({ rows }) => rows.delete(key));
    if (kind === "overflow") {
      // The key continues with the key of the ranking's own row, which also counts the player.
      await this.eraseFrom(ids.slice(0, 3).join(":"));
      await this.attempt(({ rows }) => removeFromOverflow(rows, key, id));
    }
    if (server === undefined || !["member", "history", "name", "scores", "top", "day", "week"].includes(kind))
      return;
    await this.leaveServer(server, kind === "top" ? ids.slice(1, 2) : []);
    if (kind === "day" || kind === "week") await this.attempt(({ rows }) => removeFromTables(rows, key, id));
  }

  private leaveServer(server: string, otherGames: readonly string[] = []): Promise<void> {
    return this.attempt(({ rows, games }) =>
      leaveServer(rows, server, this.id, [...games.map(({ game }) => game.name), ...otherGames]),
    );
  }

  private attempt(work: (scope: Scope) => Promise<void>): Promise<void> {
    return this.orIncomplete(() => this.run(work));
  }

  private orIncomplete(work: () => Promise<void>): Promise<void> {
    return work().catch((error: unknown) => {
      if (!isUnsupportedRow(error)) throw error;
      this.isComplete = false;
    });
  }
}

/**
 * `/parlour forget`: erases all data about a player. Their own row is cleared last, so that if this is interrupted,
 * running it again can finish the work.
 */
export async function forget(run: RunTransaction, store: Store, id: PlayerId): Promise<Post> {
  await run(async ({ rows }) => {
    markForgotten(rows, id);
    rows.delete(keys.pending(id));
  });
  const forgetting = new Forgetting(run, store, id);
  await forgetting.followPointers();
  if ((await unreadableKeys(store)).length > 0) await forgetting.searchStore();
  await forgetting.eraseFromUnreadable();
  const { isComplete, left } = forgetting;
  const isStillBanned = await run(async ({ rows }) => {
    const player = await loadPlayer(rows, id);
    keepAttemptsAnonymously(rows, id, player);
    // A server is still listed if it could not be left, or if another process has just saved a move there.
    for (const server of player.servers) rows.delete(keys.name(server, id));
    saveScores(rows, id, []);
    rows.delete(keys.invitations(id));
    await updatePlayer(rows, id, ({ sessions }) => ({
      preferences: {},
      dailies: {},
      lastDate: undefined,
      seen: [],
      sessions: sessions.filter((ref) => !isComplete || !left.has(keyOfRef(id, ref))),
    }));
    return Boolean(player.bans);
  });
  const isScrubbed = await store.scrub();
  const done = isScrubbed ? say.forgotten() : say.forgottenButForFiles();
  return {
    ...privately(
      paragraphs(isComplete ? done : say.partlyForgotten(), isStillBanned && bans.outlastsForget()),
    ),
    replaces: true,
  };
}
