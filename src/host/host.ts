import type { SomeGameCommand } from "../commands/command.js";
import { glanceAt } from "./channel.js";
import { type Clock, pause, systemClock } from "./clock.js";
import { Desk } from "./desk.js";
import type { Host } from "./front-end.js";
import type { Location } from "./request.js";
import { waitOf } from "./session.js";
import { Steward, type Surroundings } from "./steward.js";
import { suggestions } from "./suggest.js";
import type { Table } from "./table.js";
import { Thinker } from "./thinker.js";
import { Visitor } from "./visitor.js";
import { type Workers, workerThreads } from "./workers.js";

export interface HostOptions extends Omit<Surroundings, "clock" | "audience"> {
  readonly games: readonly SomeGameCommand[];
  readonly frontEnd: Surroundings["audience"];
  readonly clock?: Clock;
  readonly workers?: Workers;
}

/** How long the players have yet to sit and wait. */
function timeToSitOut({ channel, now }: Table): number {
  const ends = channel.sessions
    .map(waitOf)
    .map((wait) => (wait && "until" in wait && wait.blocking ? wait.until : now));
  return Math.max(now, ...ends) - now;
}

export function createHost({
  store,
  frontEnd: audience,
  log,
  clock = systemClock,
  ...options
}: HostOptions): Host {
  const workers = options.workers ?? workerThreads((err) => log.error({ err }, "A worker thread failed"));
  const thinker = new Thinker(workers, log);
  const visitor = new Visitor(store, clock, log, (place) => audience.reachableSince(place));
  const steward = new Steward({ store, audience, log, clock }, visitor, thinker);
  const desk = new Desk(visitor, steward, thinker, clock, log);

  function orElse<T>(fallback: T, work: Promise<T>): Promise<T> {
    return work.catch((err: unknown) => {
      log.warn({ err }, "Could not look at a channel");
      return fallback;
    });
  }

  async function settled(place: Location): Promise<void> {
    const wait = await orElse(
      0,
      steward.visit(place, timeToSitOut).then(({ result }) => result),
    );
    await steward.inHand.idle();
    if (wait === 0) return;
    await pause(clock, wait);
    await settled(place);
  }

  return {
    handle: (request) => steward.inHand.track(desk.handle(request)),
    suggest: (request) => orElse([], suggestions(store, request)),
    start: () => steward.scheduler.start(),
    upgrade: async () => {},
    settled,
    lastPlayed: async (place) => (await orElse([], glanceAt(store, place))).at(-1)?.game,
    async stop(): Promise<void> {
      await steward.scheduler.stop();
      await steward.inHand.idle();
      await workers.close();
    },
  };
}
