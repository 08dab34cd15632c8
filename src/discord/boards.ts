import { LRUCache } from "lru-cache";
import type { Webhook } from "./api.js";
import type { Delivery, Editable } from "./delivery.js";
import type { Rendered } from "./render.js";

const SESSIONS_REMEMBERED = 20_000;

/** What a session last put on the screen. */
interface LastShown {
  /** Its board, and that board's revision. */
  readonly editable?: Editable;
  readonly revision: number;
  /** Of the last interaction that it answered. */
  readonly webhook?: Webhook;
}

/** One post on its way to the screen. */
interface Write {
  /** What to send. For a board that has been overtaken, it is the newest one. */
  readonly rendered: Rendered;
  /** Set if there were earlier writes. Nothing may be sent until it settles. */
  readonly after?: Promise<unknown>;
  /** Lets newer boards follow. */
  readonly release?: () => void;
}

/** The writes of one session's boards. Those of one revision go together, after those of the last. */
interface WriteQueue {
  readonly newest: Rendered;
  readonly revision: number;
  /** Settles when every board older than the newest has been written. */
  readonly older?: Promise<unknown>;
  /** Settles when every board so far has been written. */
  readonly all: Promise<unknown>;
}

interface BusyChannel {
  /** How many interactions and announcements are under way there. */
  count: number;
  readonly queues: Map<string, WriteQueue>;
}

/**
 * Where each session's board is, and in what order boards are written. Discord applies requests as they reach
 * it, so of two in flight at once the older could land last.
 */
export class Boards {
  private readonly shown = new LRUCache<string, LastShown>({ max: SESSIONS_REMEMBERED });
  private readonly busy = new Map<string, BusyChannel>();

  /** Keeps a channel's boards in order until `close`. It comes before the host is asked for one. */
  open(channel: string): void {
    const busy = this.busy.get(channel);
    if (busy) busy.count++;
    else this.busy.set(channel, { count: 1, queues: new Map() });
  }

  /** Takes a place behind the session's older boards. Each write must then be reported as `written`. */
  enqueue(channel: string, rendered: Rendered): Write {
    const { stamp } = rendered;
    const queues = this.busy.get(channel)?.queues;
    if (!rendered.board || !stamp || !queues) return { rendered };
    let release: (() => void) | undefined;
    const written = new Promise<void>((resolve) => {
      release = resolve;
    });
    const last = queues.get(stamp.session);
    const all = last ? last.all.then(() => written) : written;
    if (!last || stamp.revision > last.revision) {
      queues.set(stamp.session, { newest: rendered, revision: stamp.revision, older: last?.all, all });
      return { rendered, after: last?.all, release };
    }
    queues.set(stamp.session, { ...last, all });
    const { content, components, stamp: newest } = stamp.revision < last.revision ? last.newest : rendered;
    return { rendered: { ...rendered, content, components, stamp: newest }, after: last.older, release };
  }

  /** Notes where a write landed, and the webhook of the interaction that it answered, if any. */
  written({ rendered: { stamp, board }, release }: Write, delivery: Delivery, answered?: Webhook): void {
    release?.();
    if (!stamp || delivery.fault) return;
    const last = this.shown.get(stamp.session);
    this.shown.set(stamp.session, {
      editable: board ? delivery.editable : last?.editable,
      revision: board ? stamp.revision : (last?.revision ?? 0),
      webhook: answered ?? last?.webhook,
    });
  }

  /** An idle channel needs no order, since whatever comes next reads a state as new as any board on screen. */
  close(channel: string): void {
    const busy = this.busy.get(channel);
    if (!busy || --busy.count > 0) return;
    this.busy.delete(channel);
    // A busy Map holds on to deleted entries for a while, and this one would keep whole boards alive.
    busy.queues.clear();
  }

  lastShown(session: string): LastShown | undefined {
    return this.shown.get(session);
  }
}
