import { LRUCache } from "lru-cache";
import { updatePlayer } from "../../community/players.js";
import { attendToMember } from "../../community/records/listing.js";
import { attendToWeek } from "../../community/tables/week.js";
import type { Work } from "../../kit/activity.js";
import { MINUTE, type Moment, SECOND } from "../../kit/time.js";
import { partsOf, queues } from "../../storage/keys.js";
import { Unfinished } from "../../unfinished.js";
import type { FrontEnd } from "../api/front-end.js";
import { onWallClock, type Post } from "../api/post.js";
import { advance, currentSessions, expire, notePosted, postBoard } from "../lifecycle/advance.js";
import { attendToContest } from "../lifecycle/contests.js";
import { audienceOfSession, inLanguage } from "../sessions/audience.js";
import { type CommitParts, commit, look } from "../sessions/commit.js";
import { expireBoard } from "../sessions/live-board.js";
import type { Announcement, Effects, Scope } from "../sessions/scope.js";
import { changed, clearedAt, isAt, repostAt, type Session, stampOf } from "../sessions/session.js";
import { loadSession, saveSession } from "../sessions/session-rows.js";
import { type DueNow, Scheduler } from "../time/scheduler.js";
import { Counting } from "./counting.js";
import { overlongDigests, sendDigest } from "./digests.js";
import type { Jobs } from "./jobs.js";

const DEADLINES = { pollEvery: 5 * SECOND, atOnce: 100 };
const CLEANUP = { pollEvery: MINUTE, atOnce: 32 };
const RESULTS = { pollEvery: 5 * SECOND, atOnce: 100 };
const DIGESTS = { pollEvery: MINUTE, atOnce: 8 };
/**
 * Other processes wait this long before handling a channel's deadline. The process that receives the channel's
 * interactions should go first, because only it knows whether the players could reach the bot.
 */
const OTHER_SHARDS_GRACE = MINUTE;
/** How long to wait before saving that a board was delivered. An unconfirmed board is sent again after 10 seconds. */
const SAVE_SHOWN_AFTER = 4 * SECOND;
const SHOWN_REMEMBERED = 50_000;

interface BackgroundParts extends CommitParts {
  readonly frontEnd: FrontEnd;
  readonly jobs: Jobs;
}

/** Runs the work that no reply waits for: deadlines, computer moves, unprompted messages, leaderboards and clean-up. */
export class Background {
  private readonly deadlines: Scheduler;
  private readonly cleanup: Scheduler;
  private readonly results: Scheduler;
  private readonly counting: Counting;
  private readonly digests: Scheduler | undefined;
  private readonly unfinished = new Unfinished();
  /** For each game's storage key: the revision of the last board that Discord accepted as a reply, and when it did. */
  private readonly shown = new LRUCache<string, { revision: number; at: number; byPing: boolean }>({
    max: SHOWN_REMEMBERED,
  });
  /** The computer moves being worked out, by game key and revision, so that this process never starts one twice. */
  private readonly working = new Map<string, Promise<void>>();

  constructor(private readonly parts: BackgroundParts) {
    const { frontEnd, clock, log } = parts;
    const scheduler = (
      pace: typeof DEADLINES,
      due: (moment: Moment, limit: number) => Promise<DueNow>,
      attend = (key: string): Promise<boolean> => this.commit((scope) => this.attend(scope, key)),
    ): Scheduler =>
      new Scheduler({
        ...pace,
        clock,
        log,
        attend,
        due: (limit) =>
          parts.presence
            .ready()
            .then(() => due(parts.presence.moment(), limit))
            .catch((error: unknown) => {
              parts.onOutage();
              throw error;
            }),
      });
    // Each queue has its own scheduler, so that a backlog of clean-up or digests never delays a game's deadline.
    this.deadlines = scheduler(DEADLINES, ({ now }, limit) => this.dueIn(frontEnd.kind, now, limit));
    this.cleanup = scheduler(CLEANUP, ({ now }, limit) => this.dueIn(queues.cleanup, now, limit));
    this.counting = new Counting(parts);
    this.results = scheduler(
      RESULTS,
      (_, limit) => this.dueIn(queues.results, Number.MAX_SAFE_INTEGER, limit),
      (key) => this.counting.count(partsOf(key).slice(1).join(":")).then(() => true),
    );
    const { post } = frontEnd;
    this.digests =
      post &&
      scheduler(
        DIGESTS,
        async ({ wall }, limit) => {
          const { keys, nextIn } = await this.dueIn(queues.digests, wall, limit);
          // The digest reports yesterday's results, so first count any that a crash left uncounted.
          if (keys.length > 0) await this.results.catchUp();
          return { keys: [...keys, ...(await overlongDigests(parts.store, wall))], nextIn };
        },
        (key) => sendDigest(parts, post, partsOf(key)[1] ?? "").then(() => true),
      );
  }

  start(): void {
    this.deadlines.start();
    this.cleanup.start();
    this.results.start();
    this.digests?.start();
  }

  /** Starts the follow-up work of a committed transaction. Saved work that fails is retried by a later poll. */
  follow(effects: Effects): void {
    for (const task of this.startEffects(effects))
      task.catch((err: unknown) => this.parts.log.error({ err }, "Could not finish work in the background"));
  }

  /**
   * Remembers when Discord accepted a board, which is when the next player's time limit starts. The time is saved only
   * if the turn lasts a few seconds, so a fast game costs one write a move. If this process dies before saving, the
   * board is sent again.
   */
  noteShown({ of, stamp, board, viewer }: Post, byPing = false): void {
    const reachesMover = board || (viewer !== undefined && viewer === of?.toMove);
    if (
      !reachesMover ||
      !of?.isUnshown ||
      !stamp ||
      (this.shown.get(of.key)?.revision ?? -1) >= stamp.revision
    )
      return;
    this.shown.set(of.key, { revision: stamp.revision, at: this.parts.presence.moment().now, byPing });
    this.deadlines.attendAfter(SAVE_SHOWN_AFTER, of.key);
  }

  /** Resolves once no background work is due or running. It does not wait for clean-up. */
  async catchUp(): Promise<void> {
    await Promise.all([this.deadlines.catchUp(), this.results.catchUp(), this.digests?.catchUp()]);
    await this.unfinished.idle();
  }

  counted(): Promise<void> {
    return this.counting.unfinished.idle();
  }

  async stop(): Promise<void> {
    await Promise.all([
      this.deadlines.stop(),
      this.cleanup.stop(),
      this.results.stop(),
      this.digests?.stop(),
    ]);
    await this.unfinished.idle();
  }

  private async dueIn(queue: string, now: number, limit: number): Promise<DueNow> {
    const { entries, next = Number.POSITIVE_INFINITY } = await this.parts.store.due(queue, now, limit);
    return { keys: entries.map(({ key }) => key), nextIn: next - now };
  }

  private async commit<T>(work: (scope: Scope) => Promise<T>): Promise<T> {
    const { result, effects } = await commit(this.parts, work);
    await Promise.all(this.startEffects(effects));
    return result;
  }

  private startEffects({ announcements, waiting, news, abandoned, uncounted }: Effects): Promise<void>[] {
    const tasks = Array.from(announcements.values(), (announcement) => this.announce(announcement));
    for (const session of waiting.values()) {
      const { key, wait } = session;
      if (wait && "job" in wait) tasks.push(this.work(session, wait));
      else if (wait) this.watch(key, wait);
    }
    for (const [key, at] of news) this.deadlines.attendAfter(at - this.parts.presence.moment().now, key);
    for (const player of uncounted) tasks.push(this.counting.count(player));
    if (abandoned.size > 0) tasks.push(this.abandon(abandoned));
    return tasks.map((task) => this.unfinished.track(task));
  }

  /**
   * Removes the buttons of deleted games one game at a time, because Discord limits how fast messages can be edited.
   */
  private async abandon(boards: Effects["abandoned"]): Promise<void> {
    for (const [session, copy] of boards) await this.parts.frontEnd.abandon?.(session, copy);
  }

  /** Sets a timer for a deadline that is near or that a player is waiting for. Polling finds the others in time. */
  private watch(key: string, { until, blocking }: { until: number; blocking?: boolean }): void {
    const left = until - this.parts.presence.moment().now;
    if (blocking || left < 2 * DEADLINES.pollEvery) this.deadlines.attendAfter(left, key);
  }

  private async work(session: Session, wait: Work): Promise<void> {
    const id = `${session.key}:${session.revision}`;
    const work =
      this.working.get(id) ??
      this.parts.jobs
        .run("play", session.rules, wait)
        .then((command) => this.ifUnchanged(session, (scope, current) => advance(scope, current, command)))
        .finally(() => this.working.delete(id));
    this.working.set(id, work);
    return work;
  }

  private async announce({ session, post }: Announcement): Promise<void> {
    const { channel, server } = session;
    const audience = await look(this.parts, (scope) => audienceOfSession(scope, session)).catch(() =>
      inLanguage(session.language),
    );
    const gotThrough = await this.parts.frontEnd.announce(
      { channel, server },
      onWallClock({ audience, ...post }, this.parts.presence.moment()),
    );
    if (gotThrough && post.board && repostAt(session) < Number.POSITIVE_INFINITY) {
      await this.ifUnchanged(session, (scope, current) =>
        notePosted(scope, current, scope.now, gotThrough === "by ping"),
      );
    } else if (!gotThrough && post.board) {
      await this.ifUnchanged(session, (scope, current) =>
        saveSession(scope, current, changed(current, { untold: true })),
      );
    }
  }

  /** Runs `act` in a new transaction, unless the game has been deleted or has had a move since `session` was loaded. */
  private ifUnchanged(
    session: Session,
    act: (scope: Scope, current: Session) => Promise<unknown>,
  ): Promise<void> {
    return this.commit(async (scope) => {
      const [current] = await currentSessions(scope, [session.key]);
      if (current && isAt(current, stampOf(session))) await act(scope, current);
    });
  }

  /** Handles a stored row whose scheduled time has come. Resolves to false if another process should handle it. */
  private async attend(scope: Scope, key: string): Promise<boolean> {
    const [kind, ...ids] = partsOf(key);
    const id = ids.join(":");
    if (kind === "player") await updatePlayer(scope.rows, id, () => ({}));
    else if (kind === "news") await attendToContest(scope, id);
    else if (kind === "week") await attendToWeek(scope.rows, ids[0] ?? "", Number(ids[1]));
    else if (kind === "member")
      await attendToMember(scope.rows, scope.games, ids[0] ?? "", ids.slice(1).join(":"));
    else if (kind === "board") await expireBoard(scope.rows, id);
    else if (kind !== "session" && kind !== "daily") await scope.rows.expire(key);
    else return this.attendToSession(scope, key);
    return true;
  }

  private async attendToSession(scope: Scope, key: string): Promise<boolean> {
    const [session, shown] = [await loadSession(scope, key), this.shown.get(key)];
    if (session === undefined) scope.rows.delete(key);
    else if (session.standing.unshown && shown?.revision === session.revision)
      await expire(scope, await notePosted(scope, session, shown.at, shown.byPing));
    else if (this.isForAnotherProcess(session, scope.now)) return false;
    else if (repostAt(session) <= scope.now && scope.now < clearedAt(session))
      await postBoard(scope, session, session);
    else await expire(scope, session);
    return true;
  }

  private isForAnotherProcess(session: Session, now: number): boolean {
    const { wait, touched, standing } = session;
    if ((wait === undefined && !standing.unshown) || this.parts.frontEnd.serves(session)) return false;
    return now < (wait && "until" in wait ? wait.until : touched) + OTHER_SHARDS_GRACE;
  }
}
