import { LRUCache } from "lru-cache";
import type { Copy, Webhook } from "../host/api/board-messages.js";
import type { Post } from "../host/api/post.js";
import type { Stamp } from "../host/api/request.js";
import type { Rendered } from "./render.js";

const SESSIONS_REMEMBERED = 20_000;

/** What this process last put on the screen for a session. */
interface LastShown {
  /** Its board, and that board's revision. */
  readonly copy?: Copy;
  readonly revision: number;
  /** Of the last interaction that it answered. */
  readonly webhook?: Webhook;
}

/** One post on its way to the screen. For a board that has been overtaken, it is the newest one. */
interface Write {
  readonly post: Post;
  readonly rendered: Rendered;
  /** Set if there were earlier writes. Nothing may be sent until it settles. */
  readonly after?: Promise<unknown>;
  /** Lets newer boards follow. */
  readonly release?: () => void;
}

/** The writes of one session's boards. Those of one revision go together, after those of the last. */
interface WriteQueue {
  readonly newest: Pick<Write, "post" | "rendered">;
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
 * The order in which this process writes boards, and the tokens that it has for them. Discord applies requests as they reach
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

  /** Takes a place behind the session's older boards. Each write must then be released. */
  enqueue(channel: string, post: Post, rendered: Rendered): Write {
    const { stamp } = rendered;
    const queues = this.busy.get(channel)?.queues;
    if (!rendered.board || !stamp || !queues) return { post, rendered };
    let release: (() => void) | undefined;
    const written = new Promise<void>((resolve) => {
      release = resolve;
    });
    const last = queues.get(stamp.session);
    const all = last ? last.all.then(() => written) : written;
    if (!last || stamp.revision > last.revision) {
      queues.set(stamp.session, {
        newest: { post, rendered },
        revision: stamp.revision,
        older: last?.all,
        all,
      });
      return { post, rendered, after: last?.all, release };
    }
    queues.set(stamp.session, { ...last, all });
    if (stamp.revision === last.revision) return { post, rendered, after: last.older, release };
    const { content, components, stamp: newest } = last.newest.rendered;
    return {
      post: last.newest.post,
      rendered: { ...rendered, content, components, stamp: newest },
      after: last.older,
      release,
    };
  }

  /** Whether a newer board is waiting its turn. */
  isOvertaken(channel: string, { session, revision }: Stamp): boolean {
    return (this.busy.get(channel)?.queues.get(session)?.revision ?? 0) > revision;
  }

  /** Notes the live board, if one was written, and the webhook of the interaction that was answered, if any. */
  note({ session, revision }: Stamp, copy: Copy | undefined, answered: Webhook | undefined): void {
    const last = this.shown.get(session);
    this.shown.set(session, {
      copy: copy ?? last?.copy,
      revision: copy ? revision : (last?.revision ?? 0),
      webhook: answered ?? last?.webhook,
    });
  }

  /** A saved copy has no token, or an older one than this process may know of. */
  withLatestToken(session: string, copy: Copy): Copy {
    const known = this.shown.get(session)?.copy;
    return known?.id === copy.id && (known.webhook?.until ?? 0) > (copy.webhook?.until ?? 0) ? known : copy;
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
