import type { SomeGameCommand } from "../commands/command.js";
import type { PlayerId } from "../kit/text.js";
import type { Outage } from "../kit/time.js";
import type { Log } from "../log.js";
import type { Store } from "../storage/store.js";
import type { FrontEnd, Host } from "./api/front-end.js";
import type { Location } from "./api/request.js";
import { Background } from "./background/background.js";
import { Jobs } from "./background/jobs.js";
import { type Workers, workerThreads } from "./background/workers.js";
import { namingFrontEnd } from "./boards/names.js";
import { savedBoards } from "./boards/saved-boards.js";
import { currentSessions } from "./lifecycle/advance.js";
import { Router } from "./router.js";
import { type CommitParts, commit, look } from "./sessions/commit.js";
import { typedSession } from "./sessions/lookup.js";
import type { Scope } from "./sessions/scope.js";
import type { Session } from "./sessions/session.js";
import { upgrade } from "./sessions/upgrade.js";
import { type Clock, lengthSince, pause, systemClock, withOutage } from "./time/clock.js";
import { Presence } from "./time/presence.js";

export interface HostOptions extends Pick<CommitParts, "onCommit" | "onResult" | "seed"> {
  readonly games: readonly SomeGameCommand[];
  readonly store: Store;
  readonly frontEnd: FrontEnd;
  readonly log: Log;
  readonly clock?: Clock;
  readonly workers?: Workers;
  /** Registers this process as a user of the store. The host releases the registration (its lease) when it stops. */
  readonly presence?: Presence;
}

/** For each game, the session that would receive this player's typed commands in this channel. */
async function typedSessions(scope: Scope, { channel }: Location, player: PlayerId): Promise<Session[]> {
  const sessions: Session[] = [];
  for (const { game } of scope.games) {
    const session = await typedSession(scope, { channel, player }, game.name);
    if (session) sessions.push(session);
  }
  return sessions;
}

/** Milliseconds until the player's games stop making them wait (a `blocking` wait), or 0 if none of them does. */
async function blockedFor(scope: Scope, location: Location, player: PlayerId): Promise<number> {
  const keys = (await typedSessions(scope, location, player)).map(({ key }) => key);
  const ends = (await currentSessions(scope, keys)).map(({ wait }) =>
    wait && "until" in wait && wait.blocking ? wait.until : scope.now,
  );
  return Math.max(scope.now, ...ends) - scope.now;
}

/** Builds the host: a `Router` that answers requests, and a `Background` that does the work nobody is waiting for. */
export function createHost({
  games,
  store,
  frontEnd,
  log,
  clock = systemClock,
  presence = new Presence({ store, clock, log }),
  workers = workerThreads((err) => log.error({ err }, "A worker thread failed")),
  ...hooks
}: HostOptions): Host {
  // Players must not lose time while this process, the store or Discord is down, so all three outages are tracked.
  let storeOutages: readonly Outage[] = [];
  const parts = {
    ...hooks,
    games,
    store,
    frontEnd,
    clock,
    presence,
    log,
    jobs: new Jobs(workers, log),
    reachableSince(location: Location): number {
      const since = Math.max(
        presence.awakeSince,
        storeOutages.at(-1)?.to ?? 0,
        frontEnd.reachableSince(location),
      );
      return presence.moment().now - (clock.uptime() - since);
    },
    unreachableFor(location: Location, since: number): number {
      const uptime = clock.uptime() - (presence.moment().now - since);
      return lengthSince([...storeOutages, ...(frontEnd.outages?.(location) ?? [])], uptime);
    },
    onOutage(): void {
      storeOutages = withOutage(storeOutages, { from: clock.uptime(), to: clock.uptime() });
    },
  };
  const background = new Background({ ...parts, frontEnd: namingFrontEnd(parts, frontEnd) });
  const router = new Router({ ...parts, background });

  function orElse<T>(fallback: T, work: Promise<T>): Promise<T> {
    return work.catch((err: unknown) => {
      log.warn({ err }, "Could not look up a game");
      return fallback;
    });
  }

  async function idle(): Promise<void> {
    await router.unfinished.idle();
    await background.catchUp();
  }

  async function settled(location: Location, player: PlayerId): Promise<void> {
    await idle();
    const committed = await orElse(
      undefined,
      commit(parts, (scope) => blockedFor(scope, location, player)),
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
    shown: (post, byPing) => background.noteShown(post, byPing),
    handle: (request) => router.handle(request),
    suggest: (request) => orElse([], router.suggest(request)),
    draw: (svg) => workers.draw(svg),
    idle,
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
