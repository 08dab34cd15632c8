import AsyncLock from "async-lock";
import { countPending, loadPending, type PendingDaily, removePending } from "../../community/pending.js";
import { seedOf } from "../../kit/random.js";
import type { PlayerId } from "../../kit/text.js";
import { NewerFormat } from "../../storage/rows.js";
import { Unfinished } from "../../unfinished.js";
import { type CommitParts, commit } from "../sessions/commit.js";

/** This limit and the next are small, so that updating leaderboards never delays a player's move for long. */
const SERVERS_AT_ONCE = 8;
const PLAYERS_A_BATCH = 32;

/** The players whose daily puzzle results one transaction adds to one server's leaderboards. */
interface Batch {
  readonly players: Set<PlayerId>;
  readonly saved: Promise<void>;
}

/**
 * Adds finished daily puzzles to servers' records and leaderboards. A result first waits in its player's outbox (a
 * `pending:` row). This class batches the waiting players, and runs one transaction at a time for each server, so that
 * players who finish together do not conflict over the same leaderboard row.
 */
export class Counting {
  readonly unfinished = new Unfinished();
  private readonly lanes = new AsyncLock({ maxPending: Number.POSITIVE_INFINITY });
  /** For each server, the batch whose transaction has not started, so that it can still take more players. */
  private readonly waiting = new Map<string, Batch>();

  constructor(private readonly parts: CommitParts) {}

  /**
   * Adds the player's uncounted results to each of their servers. If one fails, the rest finish before this rejects.
   */
  count(player: PlayerId): Promise<void> {
    return this.unfinished.track(this.emptyOutbox(player));
  }

  private async emptyOutbox(player: PlayerId): Promise<void> {
    const { result: dailies } = await commit(this.parts, ({ rows }) => loadPending(rows, player));
    const counted = new Set<string>();
    const outcomes = await Promise.allSettled(
      Array.from(new Set(dailies.flatMap(({ servers }) => servers)), async (server) => {
        await this.countIn(server, player);
        counted.add(server);
      }),
    );
    // The player may have finished another daily meanwhile, and that one stays in the outbox.
    const wasCounted = ({ game, day }: PendingDaily, server: string): boolean =>
      counted.has(server) && dailies.some((daily) => daily.game === game && daily.day === day);
    await commit(this.parts, ({ rows }) => removePending(rows, player, wasCounted));
    for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
  }

  private async countIn(server: string, player: PlayerId): Promise<void> {
    const batch = this.waiting.get(server) ?? this.openBatch(server);
    batch.players.add(player);
    if (batch.players.size === PLAYERS_A_BATCH) this.waiting.delete(server);
    await batch.saved.catch((error: unknown) => {
      if (!(error instanceof NewerFormat)) throw error;
      // The row in a newer format may belong to another player in the batch, so retry with this player alone.
      return this.inLane(server, () => this.save(server, [player]));
    });
  }

  private openBatch(server: string): Batch {
    const players = new Set<PlayerId>();
    const saved = this.inLane(server, () => {
      if (this.waiting.get(server)?.players === players) this.waiting.delete(server);
      return this.save(server, [...players]);
    });
    const batch = { players, saved };
    this.waiting.set(server, batch);
    return batch;
  }

  /**
   * Queues work on one of `SERVERS_AT_ONCE` locks, always the same one for a server. The work never starts
   * synchronously, so the caller can first add a player to the batch.
   */
  private inLane(server: string, work: () => Promise<void>): Promise<void> {
    return this.lanes.acquire(`${Math.abs(seedOf(server)) % SERVERS_AT_ONCE}`, () =>
      Promise.resolve().then(work),
    );
  }

  private async save(server: string, players: readonly PlayerId[]): Promise<void> {
    await commit(this.parts, ({ rows }) => countPending(rows, server, players));
  }
}
