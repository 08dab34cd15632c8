import type { Log } from "../log.js";
import { type Store, StoreError } from "../storage/store.js";
import { Channel } from "./channel.js";
import type { Clock } from "./clock.js";
import { keepRecords } from "./records/keep.js";
import type { Location, Stamp } from "./request.js";
import { keys, Rows } from "./rows.js";
import { overflow } from "./seating.js";
import { Table } from "./table.js";

export interface Visit<T> {
  readonly result: T;
  /** The channel as it was saved. */
  readonly table: Table;
  /** Whether something had to be set aside. */
  readonly damaged: boolean;
}

/** The one way in to the store: lock, load, act, save. */
export class Visitor {
  private reachableSince: number;

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly log: Log,
    private readonly heardSince: (place: Location) => number,
  ) {
    this.reachableSince = clock.now();
  }

  setReachable(reachable: boolean): void {
    this.reachableSince = reachable ? this.clock.now() : Number.POSITIVE_INFINITY;
  }

  async withRows<T>(lock: string, act: (rows: Rows) => Promise<T>): Promise<T> {
    try {
      return await this.store.transact(lock, (transaction) =>
        act(new Rows(transaction, this.log, this.clock.now())),
      );
    } catch (error) {
      // Nobody can move while the store is away, so no clock may count that against them.
      if (error instanceof StoreError) this.reachableSince = Math.max(this.reachableSince, this.clock.now());
      throw error;
    }
  }

  /**
   * A game's last move and its record are one write, which is why a result counts exactly once.
   * If the visit is only `about` a live session, the finished ones may go unread.
   */
  visit<T>(place: Location, act: (table: Table) => T, about?: Stamp): Promise<Visit<T>> {
    return this.withRows(keys.channel(place.channel), async (rows) => {
      const channel = await Channel.load(rows, place);
      const isAboutLiveGame = about !== undefined && channel.find(about.session) !== undefined;
      if (!isAboutLiveGame || channel.sweepDue <= rows.now) await channel.loadFinished();
      const table = new Table(
        channel,
        rows.now,
        Math.max(this.reachableSince, this.heardSince(channel.place)),
      );
      table.catchUp();
      const result = act(table);
      if (!channel.undisturbed) {
        await channel.loadFinished();
        channel.remove(overflow(channel));
        await keepRecords(rows, channel);
      }
      if (channel.changed) channel.save();
      return { result, table, damaged: rows.damaged };
    });
  }
}
