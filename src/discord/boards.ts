import { LRUCache } from "lru-cache";
import type { Copy, Webhook } from "../host/api/board-messages.js";
import type { Post, StampedPost } from "../host/api/post.js";
import type { Stamp } from "../host/api/request.js";
import type { Rendered } from "./render.js";

const SESSIONS_REMEMBERED = 20_000;

/** What this process last sent to Discord for a session. */
interface LastShown {
  /** The Discord message that shows the game's main board. */
  readonly copy?: Copy;
  readonly revision: number;
  /** The token of the last interaction with this game that this process answered. */
  readonly webhook?: Webhook;
}

/**
 * A post that has taken its place in a board's write queue. If a newer revision of the same board was already
 * queued, `post` and `rendered` hold that newer revision.
 */
interface Write {
  readonly post: Post;
  readonly rendered: Rendered;
  /** Resolves when older revisions of the board have been written. The caller must wait for it. */
  readonly after?: Promise<unknown>;
  /** The caller calls this after writing, to let newer revisions be written. */
  readonly release?: () => void;
}

/**
 * The pending writes to one board message. Writes of the same revision run together, after all older ones.
 */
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

/**
 * Names a board's write queue. Each private board has its own, so that one player's hidden information can
 * never be sent in place of another player's board.
 */
const queueName = ({ session }: Stamp, { viewer = "main", ownBoard }: Post): string =>
  `${ownBoard?.key ?? session}:${viewer}`;

/** A post's place in its queue. A player's own board in a tournament is ordered across all the games that it shows. */
const orderOf = ({ revision }: Stamp, { ownBoard }: Post): number => ownBoard?.order ?? revision;

/**
 * Makes this process send the revisions of each board in order, and remembers the tokens that can edit them.
 * Discord applies requests as they arrive, so of two edits in flight at once, the older could be applied
 * last.
 */
export class Boards {
  private readonly shown = new LRUCache<string, LastShown>({ max: SESSIONS_REMEMBERED });
  private readonly busy = new Map<string, BusyChannel>();

  /**
   * Starts ordering the writes to a channel's boards, until the matching `close`. Call it before running a
   * command, so that a slow command's board cannot overwrite a newer one.
   */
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
    const [name, revision] = [queueName(stamp, post), orderOf(stamp, post)];
    const last = queues.get(name);
    const all = last ? last.all.then(() => written) : written;
    if (!last || revision > last.revision) {
      queues.set(name, {
        newest: { post, rendered },
        revision,
        older: last?.all,
        all,
      });
      return { post, rendered, after: last?.all, release };
    }
    queues.set(name, { ...last, all });
    if (revision === last.revision) return { post, rendered, after: last.older, release };
    const { content, components, illustrated, stamp: newest } = last.newest.rendered;
    return {
      post: last.newest.post,
      rendered: { ...rendered, content, components, illustrated, stamp: newest },
      after: last.older,
      release,
    };
  }

  isOvertaken(channel: string, post: StampedPost): boolean {
    return (
      (this.busy.get(channel)?.queues.get(queueName(post.stamp, post))?.revision ?? 0) >
      orderOf(post.stamp, post)
    );
  }

  /**
   * Remembers which message shows a game's main board, and the token of the interaction that was just
   * answered.
   */
  note({ session, revision }: Stamp, copy: Copy | undefined, answered: Webhook | undefined): void {
    const last = this.shown.get(session);
    this.shown.set(session, {
      copy: copy ?? last?.copy,
      revision: copy ? revision : (last?.revision ?? 0),
      webhook: answered ?? last?.webhook,
    });
  }

  /**
   * Returns a saved board message with the freshest token that can edit it, which only this process may know.
   */
  withLatestToken(session: string, copy: Copy): Copy {
    const known = this.shown.get(session)?.copy;
    return known?.id === copy.id && (known.webhook?.until ?? 0) > (copy.webhook?.until ?? 0) ? known : copy;
  }

  /**
   * Ends one `open`. The last one drops the channel's queues, which is safe because the next command loads a
   * state at least as new as any board on screen.
   */
  close(channel: string): void {
    const busy = this.busy.get(channel);
    if (!busy || --busy.count > 0) return;
    this.busy.delete(channel);
    // V8 can keep a deleted Map entry in memory for a while, so the queues are emptied to free their boards
    // now.
    busy.queues.clear();
  }

  lastShown(session: string): LastShown | undefined {
    return this.shown.get(session);
  }
}
