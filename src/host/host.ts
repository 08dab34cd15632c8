import type { SomeGameCommand } from "../commands/command.js";
import type { PlayerId } from "../kit/text.js";
import type { Log } from "../log.js";
import type { Store } from "../storage/store.js";
import { Background } from "./background.js";
import { type Clock, pause, systemClock } from "./clock.js";
import { type CommitParts, commit, look } from "./commit.js";
import type { FrontEnd, Host } from "./front-end.js";
import { Jobs } from "./jobs.js";
import { typedSession } from "./lookup.js";
import { Presence } from "./presence.js";
import type { Location } from "./request.js";
import { Router } from "./router.js";
import { savedBoards } from "./saved-boards.js";
import type { Scope } from "./scope.js";
import type { Session } from "./session.js";
import { upgrade } from "./upgrade.js";
import { currentSessions } from "./waits.js";
import { type Workers, workerThreads } from "./workers.js";

export interface HostOptions extends Pick<CommitParts, "onCommit" | "onResult" | "seed"> {
  readonly games: readonly SomeGameCommand[];
  readonly store: Store;
  readonly frontEnd: FrontEnd;
  readonly log: Log;
  readonly clock?: Clock;
  readonly workers?: Workers;
  /** The host gives it up when it stops. */
  readonly presence?: Presence;
}

/** For each game, the session that the player's typed lines would go to. */
async function typedSessions(scope: Scope, { channel }: Location, player: PlayerId): Promise<Session[]> {
  const sessions: Session[] = [];
  for (const { game } of scope.games) {
    const session = await typedSession(scope, { channel, player }, game.name);
    if (session) sessions.push(session);
  }
  return sessions;
}

/** How long the player has yet to sit and wait. */
async function timeToSitOut(scope: Scope, location: Location, player: PlayerId): Promise<number> {
  const keys = (await typedSessions(scope, location, player)).map(({ key }) => key);
  const ends = (await currentSessions(scope, keys)).map(({ wait }) =>
    wait && "until" in wait && wait.blocking ? wait.until : scope.now,
  );
  return Math.max(scope.now, ...ends) - scope.now;
}

export function createHost({
  games,
  store,
  frontEnd,
  log,
  clock = systemClock,
  presence = new Presence({ store, clock, log }),
  ...options
}: HostOptions): Host {
  const workers = options.workers ?? workerThreads((err) => log.error({ err }, "A worker thread failed"));
  // No clock may count against a player the time for which this process, its store or its front end was away.
  let storeUpSince = clock.uptime();
  const parts = {
    games,
    store,
    frontEnd,
    clock,
    presence,
    log,
    seed: options.seed,
    onCommit: options.onCommit,
    onResult: options.onResult,
    jobs: new Jobs(workers, log),
    reachableSince(location: Location): number {
      const since = Math.max(presence.awakeSince, storeUpSince, frontEnd.reachableSince(location));
      return presence.moment().now - (clock.uptime() - since);
    },
    onOutage(): void {
      storeUpSince = clock.uptime();
    },
  };
  const background = new Background(parts);
  const router = new Router({ ...parts, background });

  function orElse<T>(fallback: T, work: Promise<T>): Promise<T> {
    return work.catch((err: unknown) => {
      log.warn({ err }, "Could not look up a game");
      return fallback;
    });
  }

  async function settled(location: Location, player: PlayerId): Promise<void> {
    await router.unfinished.idle();
    await background.catchUp();
    const committed = await orElse(
      undefined,
      commit(parts, (scope) => timeToSitOut(scope, location, player)),
    );
    if (committed === undefined) return;
    if (committed.effects.announcements.size > 0) background.follow(committed.effects);
    if (committed.result === 0) return background.catchUp();
    await pause(clock, committed.result);
    await settled(location, player);
  }

  return {
    boards: savedBoards(parts),
    upgrade: () => upgrade(parts),
    start: () => background.start(),
    handle: (request) => router.handle(request),
    suggest: (request) => orElse([], router.suggest(request)),
    settled,
    counted: () => background.counted(),
    async lastPlayed(location: Location, player: PlayerId): Promise<string | undefined> {
      const sessions = await orElse(
        [],
        look(parts, (scope) => typedSessions(scope, location, player)),
      );
      return sessions.sort((a, b) => a.touched - b.touched).at(-1)?.game;
    },
    async stop(): Promise<void> {
      await router.unfinished.idle();
      await background.stop();
      await Promise.all([workers.close(), presence.leave()]);
    },
  };
}
