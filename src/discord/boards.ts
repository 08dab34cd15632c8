import { LRUCache } from "lru-cache";
import type { Copy, Webhook } from "../host/api/board-messages.js";
import type { Post, StampedPost } from "../host/api/post.js";
import type { Stamp } from "../host/api/request.js";
import type { Rendered } from "./render.js";

const SESSIONS_REMEMBERED = 20_000;

/** What this process last sent to Discord for a session. */
interface LastShown {
  /** The main board's message, and the revision that it shows. */
  readonly copy?: Copy;
  readonly revision: number;
  /** The token of the session's last interaction that this process answered. */
  readonly webhook?: Webhook;
}

/** A post that is about to be sent. If a newer revision of the board is already queued, this holds the newer one. */
interface Write {
  readonly post: Post;
  readonly rendered: Rendered;
  /** Resolves when older revisions of the board have been written. The caller must wait for it. */
  readonly after?: Promise<unknown>;
  /** The caller calls this after writing, to let newer revisions be written. */
  readonly release?: () => void;
}

/** The pending writes to one board. Writes of the same revision run together, after those of older revisions. */
interface WriteQueue {
  readonly newest: Pick<Write, "post" | "rendered">;
  readonly revision: number;
  /** Settles when every board older than the newest has been written. */
  readonly older?: Promise<unknown>;
  /** Settles when every board so far has been written. */
  readonly all: Promise<unknown>;
}

interface BusyChannel {
  /** How many interactions and announcements are under way in the channel. */
  count: number;
  readonly queues: Map<string, WriteQueue>;
}

/** The main board and each private board have separate queues, so one viewer's board never stands in for another's. */
const queueName = ({ session }: Stamp, { viewer = "main" }: Post): string => `${session}:${viewer}`;

/**
 * Keeps this process's writes to each board in order, and remembers their tokens. Discord applies requests in the order
 * that they arrive, so if two edits were in flight at once, the older could be applied last.
 */
export class Boards {
  private readonly shown = new LRUCache<string, LastShown>({ max: SESSIONS_REMEMBERED });
  private readonly busy = new Map<string, BusyChannel>();

  /** Starts keeping a channel's boards in order, until `close`. Call it before asking the host for a board. */
  open(channel: string): void {
    const busy = this.busy.get(channel);
    if (busy) busy.count++;
    else this.busy.set(channel, { count: 1, queues: new Map() });
  }

  /** Queues a board behind its older revisions. A post that is not a board is not queued. */
  enqueue(channel: string, post: Post, rendered: Rendered): Write {
    const { stamp } = post;
    const queues = this.busy.get(channel)?.queues;
    if (!(post.board || post.viewer) || !stamp || !queues) return { post, rendered };
    let release: (() => void) | undefined;
    const written = new Promise<void>((resolve) => {
      release = resolve;
    });
    const name = queueName(stamp, post);
    const last = queues.get(name);
    const all = last ? last.all.then(() => written) : written;
    if (!last || stamp.revision > last.revision) {
      queues.set(name, {
        newest: { post, rendered },
        revision: stamp.revision,
        older: last?.all,
        all,
      });
      return { post, rendered, after: last?.all, release };
    }
    queues.set(name, { ...last, all });
    if (stamp.revision === last.revision) return { post, rendered, after: last.older, release };
    const { content, components, stamp: newest } = last.newest.rendered;
    return {
      post: last.newest.post,
      rendered: { ...rendered, content, components, stamp: newest },
      after: last.older,
      release,
    };
  }

  /** Whether a newer revision of this board has been queued. */
  isOvertaken(channel: string, post: StampedPost): boolean {
    return (
      (this.busy.get(channel)?.queues.get(queueName(post.stamp, post))?.revision ?? 0) > post.stamp.revision
    );
  }

  /** Remembers the main board's message, if one was written, and the token of the interaction that was answered. */
  note({ session, revision }: Stamp, copy: Copy | undefined, answered: Webhook | undefined): void {
    const last = this.shown.get(session);
    this.shown.set(session, {
      copy: copy ?? last?.copy,
      revision: copy ? revision : (last?.revision ?? 0),
      webhook: answered ?? last?.webhook,
    });
  }

  /** Adds this process's token to a message that was read from the store, if that token is newer than the saved one. */
  withLatestToken(session: string, copy: Copy): Copy {
    const known = this.shown.get(session)?.copy;
    return known?.id === copy.id && (known.webhook?.until ?? 0) > (copy.webhook?.until ?? 0) ? known : copy;
  }

  /** Drops an idle channel's queues. The next request will load a state at least as new as any board on screen. */
  close(channel: string): void {
    const busy = this.busy.get(channel);
    if (!busy || --busy.count > 0) return;
    this.busy.delete(channel);
    // V8 can keep a deleted Map entry alive for a while, so the boards in it are released explicitly.
    busy.queues.clear();
  }

  lastShown(session: string): LastShown | undefined {
    return this.shown.get(session);
  }
}
