import type { Post } from "../host/post.js";
import type { Stamp } from "../host/request.js";
import { InHand } from "../in-hand.js";

/** The writes of one session's boards. Those of one revision go together, after those of the last. */
interface Lane {
  newest: Post & { readonly stamp: Stamp };
  /** Settles when every older board has been written. */
  older: Promise<unknown>;
  /** Settles when every board so far has been written. */
  all: Promise<unknown>;
}

/**
 * Keeps the boards of one channel in order. Discord applies requests as they reach it, so of two in flight
 * at once the older could land last.
 */
export class BoardOrder {
  private readonly lanes = new Map<string, Lane>();

  /**
   * Calls `write` once no older board of the session is in flight, and `onWait` if that may take time.
   * A board that has already been overtaken is written as the newest one.
   */
  inTurn<T>(message: Post, write: (message: Post) => Promise<T>, onWait?: () => void): Promise<T> {
    const { stamp } = message;
    if (!message.board || !stamp) return write(message);
    const lane = this.lanes.get(stamp.session);
    if (!lane) {
      const written = write(message);
      this.lanes.set(stamp.session, {
        newest: { ...message, stamp },
        older: Promise.resolve(),
        all: written,
      });
      return written;
    }
    if (stamp.revision > lane.newest.stamp.revision) {
      lane.newest = { ...message, stamp };
      lane.older = lane.all;
    }
    const { text, buttons, stamp: newest } = lane.newest;
    const current = stamp.revision < newest.revision ? { ...message, text, buttons, stamp: newest } : message;
    onWait?.();
    const written = lane.older.then(() => write(current));
    lane.all = Promise.allSettled([lane.all, written]).then(() => {});
    return written;
  }
}

interface Busy {
  order?: BoardOrder;
  tasks: number;
}

/**
 * The work in hand, by channel. A channel's order is dropped when it falls idle, since whatever comes after
 * that reads a state at least as new as any board on screen.
 */
export class WorkInHand {
  private readonly channels = new Map<string, Busy>();
  private readonly inHand = new InHand();

  run<T>(channel: string, task: (order: BoardOrder) => Promise<T>): Promise<T> {
    const busy = this.channels.get(channel) ?? { tasks: 0 };
    this.channels.set(channel, busy);
    busy.tasks++;
    busy.order ??= new BoardOrder();
    return this.inHand.track(task(busy.order)).finally(() => {
      if (--busy.tasks > 0) return;
      this.channels.delete(channel);
      // A busy Map holds on to deleted entries for a while, and this one would keep whole boards alive.
      busy.order = undefined;
    });
  }

  finished(): Promise<void> {
    return this.inHand.idle();
  }
}
