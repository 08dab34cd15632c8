import { randomUUID } from "node:crypto";
import { HOUR, type Moment, type Outage, SECOND } from "../../kit/time.js";
import type { Log } from "../../log.js";
import { keys } from "../../storage/keys.js";
import {
  describeHolder,
  findRunning,
  hasExited,
  LEASE_LASTS,
  type Lease,
  type Leases,
  leasesIn,
  leasesSchema,
  RENEW_EVERY,
  THIS_PROCESS,
} from "../../storage/leases.js";
import { lastActivityIn } from "../../storage/migrations.js";
import { Rows } from "../../storage/rows.js";
import { type Store, StoreError } from "../../storage/store.js";
import { type Clock, pause } from "./clock.js";

/**
 * Downtime is saved only so that it does not break players' daily streaks, so it matters only if it can cover a day.
 */
const SHORTEST_OUTAGE = 23 * HOUR;
const OUTAGES_KEPT = 50;

/**
 * Adds the bot's latest downtime to the saved outages. Its length is how much further the wall clock has advanced than
 * the games' clock. Outages are cut off at the present, because one in the future was recorded while the system clock
 * was fast.
 */
function outagesAt({ outages, ...last }: Leases, now: number, wall: number): Outage[] {
  return [...outages, { from: last.wall + (now - last.now), to: wall }]
    .map(({ from, to }) => ({ from, to: Math.min(to, wall) }))
    .filter(({ from, to }) => to - from >= SHORTEST_OUTAGE)
    .slice(-OUTAGES_KEPT);
}

/**
 * Holds this process's lease, a regularly renewed entry in the store that keeps out processes that cannot safely share
 * it. Each renewal also synchronises the running time, which is the clock that games use. That clock advances only
 * while some process is running, so no deadline passes while the bot is down.
 */
export class Presence {
  /** The uptime at which this process started, or last found that it had been paused. */
  awakeSince = 0;
  private readonly id = randomUUID();
  private bot: string | undefined;
  /** The games' clock minus this process's uptime. It is unknown until the store has been read. */
  private offset: number | undefined;
  private outages: readonly Outage[] = [];
  /** The wall-clock time minus the uptime. It changes when the process is paused or the clock is set. */
  private drift = 0;
  private joined: Promise<void> | undefined;
  private renewing: Promise<unknown> = Promise.resolve();
  private cancelRenewal = (): void => {};
  private hasLeft = false;

  constructor(private readonly parts: { readonly store: Store; readonly clock: Clock; readonly log: Log }) {}

  /**
   * The current time by the games' clock and by the wall clock. The first is correct only after `ready` has resolved.
   */
  moment(): Moment {
    const { clock } = this.parts;
    const wall = clock.now();
    const now = this.offset === undefined ? wall : this.offset + clock.uptime();
    return { now, wall, outages: this.outages };
  }

  /**
   * Resolves once this process holds its lease on the store, and rejects if another process prevents that. After being
   * suspended, it first reads the store again, because other processes may have advanced the games' clock.
   */
  ready(): Promise<void> {
    const { clock } = this.parts;
    const drift = clock.now() - clock.uptime();
    if (this.joined === undefined || Math.abs(drift - this.drift) > SECOND) {
      this.drift = drift;
      this.awakeSince = clock.uptime();
      this.joined = this.renew({ isJoining: true }).catch((error: unknown) => {
        this.joined = undefined;
        throw error;
      });
    }
    return this.joined;
  }

  /**
   * Sets the id of the Discord bot that this process runs. The next `ready` rejects if another bot is using the store.
   */
  runAs(bot: string): void {
    if (bot !== this.bot) this.joined = undefined;
    this.bot = bot;
  }

  /** Releases the lease. If the store cannot be reached, the lease expires by itself. */
  async leave(): Promise<void> {
    if (this.hasLeft) return;
    this.hasLeft = true;
    this.cancelRenewal();
    await this.renewing;
    if (this.offset !== undefined) await this.save([], false).catch(() => {});
  }

  /** Renews this process's lease on the store. Renewals run one at a time, and each sets the timer for the next. */
  private renew({ isJoining }: { readonly isJoining: boolean }): Promise<void> {
    const renewed = this.renewing.then(() => (this.hasLeft ? undefined : this.saveUnlessRefused(isJoining)));
    this.renewing = renewed.then(
      () => this.renewLater(),
      (error: unknown) => {
        // If the store is down, no other process can take over, so keep retrying. If this process was refused the
        // lease, the next `ready` must ask for it again.
        if (error instanceof StoreError) this.renewLater();
        else this.joined = undefined;
      },
    );
    return renewed;
  }

  private renewLater(): void {
    this.cancelRenewal();
    if (this.hasLeft) return;
    this.cancelRenewal = this.parts.clock.after(RENEW_EVERY, () => void this.renew({ isJoining: false }));
  }

  private async saveUnlessRefused(isJoining: boolean, stopped: readonly Lease[] = []): Promise<void> {
    const { store, clock, log } = this.parts;
    const rivals = await this.save(stopped, isJoining);
    if (rivals.length === 0) return;
    log.info(
      `Waiting up to ${LEASE_LASTS / SECOND} seconds to see whether another process is using the store`,
    );
    const running = await findRunning(rivals, async (wait) => {
      await pause(clock, wait);
      return leasesIn(await store.read(keys.leases()))?.leases ?? [];
    });
    if (running) throw new Error(this.objectionTo(running));
    await this.saveUnlessRefused(isJoining, [...stopped, ...rivals]);
  }

  /** The error message if this process cannot share the store with the holder of `other`, or else `undefined`. */
  private objectionTo(other: Lease): string | undefined {
    const { oneProcessOnly } = this.parts.store;
    const holder = describeHolder(other);
    if (other.bot && this.bot && other.bot !== this.bot) {
      return `A different bot (id ${other.bot}, ${holder}) is using this store, and each would take the other's deadlines: give each bot a store of its own.`;
    }
    return oneProcessOnly && other.process.id !== THIS_PROCESS.id
      ? `Another Parlour (${holder}) is using this store, and ${oneProcessOnly}.`
      : undefined;
  }

  /**
   * Saves this process's lease and the games' clock. If incompatible processes hold leases, it returns those instead.
   */
  private async save(stopped: readonly Lease[], isJoining: boolean): Promise<readonly Lease[]> {
    const { store, clock } = this.parts;
    const start = await this.startingPoint();
    const { rivals, offset, outages } = await store.transact(async (transaction) => {
      const rows = new Rows(transaction, store, this.moment());
      const last = (await rows.load(keys.leases(), leasesSchema)) ?? start;
      const [wall, uptime] = [clock.now(), clock.uptime()];
      const others = last.leases.filter(({ id }) => id !== this.id);
      // The saved clock can be up to one renewal old if other processes are running or have just been killed.
      const since = isJoining && others.length > 0 ? Math.min(Math.max(wall - last.wall, 0), RENEW_EVERY) : 0;
      const now = Math.max(last.now + Math.round(since), (this.offset ?? Number.NEGATIVE_INFINITY) + uptime);
      const live = others.filter(
        (lease) =>
          lease.renewed + LEASE_LASTS > now &&
          !hasExited(lease) &&
          !stopped.some(({ id }) => id === lease.id),
      );
      const rivals = live.filter((lease) => this.objectionTo(lease) !== undefined);
      const own = this.hasLeft ? [] : [{ id: this.id, process: THIS_PROCESS, bot: this.bot, renewed: now }];
      const outages = outagesAt(last, now, wall);
      if (rivals.length === 0) rows.save(keys.leases(), { leases: [...live, ...own], now, wall, outages });
      return { rivals, offset: now - uptime, outages };
    });
    if (rivals.length === 0) [this.offset, this.outages] = [offset, outages];
    return rivals;
  }

  /** The value to use if the `leases` row is missing or corrupt. */
  private async startingPoint(): Promise<Leases> {
    const { store } = this.parts;
    const { now, wall } = this.moment();
    if (this.offset !== undefined) return { leases: [], now, wall, outages: [...this.outages] };
    const saved = leasesIn(await store.read(keys.leases()));
    if (saved) return saved;
    // Storage formats 1 and 2 saved no clock, so assume that the bot stopped at the time of the last saved move.
    const stoppedAt = Math.min(Math.round(wall), (await lastActivityIn(store)) ?? Number.POSITIVE_INFINITY);
    return { leases: [], now: stoppedAt, wall: stoppedAt, outages: [] };
  }
}
