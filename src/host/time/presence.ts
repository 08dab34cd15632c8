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

/** Outages are kept for the sake of streaks, so one matters only if it can cover a whole date. */
const SHORTEST_OUTAGE = 23 * HOUR;
const OUTAGES_KEPT = 50;

/** Any time by which the wall clock has outrun the running time is an outage. One in the future came of a fast clock. */
function outagesAt({ outages, ...last }: Leases, now: number, wall: number): Outage[] {
  return [...outages, { from: last.wall + (now - last.now), to: wall }]
    .map(({ from, to }) => ({ from, to: Math.min(to, wall) }))
    .filter(({ from, to }) => to - from >= SHORTEST_OUTAGE)
    .slice(-OUTAGES_KEPT);
}

/**
 * This process's presence in the store. It renews a lease, which keeps out a process that cannot share the store, and
 * with each renewal it agrees the running time with the other processes. See `Moment` for what running time is.
 */
export class Presence {
  /** The uptime at which this process started, or last found that it had been paused. */
  awakeSince = 0;
  private readonly id = randomUUID();
  private bot: string | undefined;
  /** The running time minus this process's uptime. It is unknown until the store has been read. */
  private offset: number | undefined;
  private outages: readonly Outage[] = [];
  /** The wall-clock time minus the uptime. It changes when the process is paused or the clock is set. */
  private drift = 0;
  private joined: Promise<void> | undefined;
  private renewing: Promise<unknown> = Promise.resolve();
  private cancelRenewal = (): void => {};
  private hasLeft = false;

  constructor(private readonly parts: { readonly store: Store; readonly clock: Clock; readonly log: Log }) {}

  /** The present, which is right once `ready` has resolved. */
  moment(): Moment {
    const { clock } = this.parts;
    const wall = clock.now();
    const now = this.offset === undefined ? wall : this.offset + clock.uptime();
    return { now, wall, outages: this.outages };
  }

  /**
   * Resolves once this process holds its lease, and rejects with one sentence if it may not. After a pause it reads
   * the store again first, because other processes may have moved the running time on.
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

  /** Names the bot that this process runs. The next `ready` refuses if a different bot is using the store. */
  runAs(bot: string): void {
    if (bot !== this.bot) this.joined = undefined;
    this.bot = bot;
  }

  /** Gives up the lease. If the store cannot be reached, the lease runs out by itself. */
  async leave(): Promise<void> {
    if (this.hasLeft) return;
    this.hasLeft = true;
    this.cancelRenewal();
    await this.renewing;
    if (this.offset !== undefined) await this.save([], false).catch(() => {});
  }

  /** Renewals run one at a time, and each sets the timer for the next. */
  private renew({ isJoining }: { readonly isJoining: boolean }): Promise<void> {
    const renewed = this.renewing.then(() => (this.hasLeft ? undefined : this.saveUnlessRefused(isJoining)));
    this.renewing = renewed.then(
      () => this.renewLater(),
      (error: unknown) => {
        // A store that is down stops the other processes too. A refusal stops only this one, which must join again.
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

  /** Why this process cannot share the store with that one, if it cannot. */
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

  /** Saves the lease and the time, unless it finds the leases of processes that it cannot run beside, which it gives. */
  private async save(stopped: readonly Lease[], isJoining: boolean): Promise<readonly Lease[]> {
    const { store, clock } = this.parts;
    const start = await this.startingPoint();
    const { rivals, offset, outages } = await store.transact(async (transaction) => {
      const rows = new Rows(transaction, store, this.moment());
      const last = (await rows.load(keys.leases(), leasesSchema)) ?? start;
      const [wall, uptime] = [clock.now(), clock.uptime()];
      const others = last.leases.filter(({ id }) => id !== this.id);
      // Other processes have run for up to one renewal since the last one, or were killed within that time.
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

  /** What stands for the row of leases where that is missing or corrupt. */
  private async startingPoint(): Promise<Leases> {
    const { store } = this.parts;
    const { now, wall } = this.moment();
    if (this.offset !== undefined) return { leases: [], now, wall, outages: [...this.outages] };
    const saved = leasesIn(await store.read(keys.leases()));
    if (saved) return saved;
    // An older release kept no running time. It is taken to have stopped at its last move.
    const stoppedAt = Math.min(Math.round(wall), (await lastActivityIn(store)) ?? Number.POSITIVE_INFINITY);
    return { leases: [], now: stoppedAt, wall: stoppedAt, outages: [] };
  }
}
