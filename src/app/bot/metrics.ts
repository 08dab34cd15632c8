import { type APIInteraction, InteractionType } from "discord.js";
import { LRUCache } from "lru-cache";
import { Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Meter } from "../../discord/meter.js";
import type { Clock } from "../../host/time/clock.js";
import type { Presence } from "../../host/time/presence.js";
import { SECOND } from "../../kit/time.js";
import type { Store } from "../../storage/store.js";
import type { Route } from "./ports.js";

/** Histogram buckets, in seconds. The bot defers at 2 seconds, and Discord gives up at 3. */
const BUCKETS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 5];
/** How late a game's deadline must be to count as overdue. The scheduler polls the store twice in this time. */
const OVERDUE_AFTER = 10 * SECOND;
const MOST_OVERDUE = 1000;
const MOST_UNANSWERED = 10_000;

const KINDS: Readonly<Partial<Record<InteractionType, string>>> = {
  [InteractionType.ApplicationCommand]: "command",
  [InteractionType.MessageComponent]: "press",
  [InteractionType.ModalSubmit]: "modal",
  [InteractionType.ApplicationCommandAutocomplete]: "autocomplete",
};

/**
 * Counts the game deadlines that the scheduler is late in handling. Rows due at time 0 are waiting for a computer's
 * move and have no deadline, so they are skipped.
 */
const countOverdue = (store: Store, presence: Presence): Promise<number> =>
  store.due("discord", presence.moment().now - OVERDUE_AFTER, MOST_OVERDUE).then(
    ({ entries }) => entries.filter(({ at }) => at > 0).length,
    () => Number.NaN,
  );

/**
 * Creates the Prometheus metrics: a `meter` that records them, and the `/metrics` page. They contain no Discord ids.
 */
export function createMetrics(
  store: Store,
  clock: Clock,
  presence: Presence,
): { readonly meter: Meter; readonly page: Route } {
  const registry = new Registry();
  const registers = [registry];
  const interactions = new Counter({
    name: "parlour_interactions_total",
    help: "Interactions received",
    labelNames: ["kind"],
    registers,
  });
  const answers = new Histogram({
    name: "parlour_answer_seconds",
    help: "From receiving an interaction until Discord took its first response",
    labelNames: ["kind"],
    buckets: BUCKETS,
    registers,
  });
  const commits = new Histogram({
    name: "parlour_store_seconds",
    help: "A transaction's time, from its first read to its commit or failure",
    buckets: BUCKETS,
    registers,
  });
  const refusals = new Counter({
    name: "parlour_discord_refusals_total",
    help: "Tries at a request that Discord refused or did not answer",
    labelNames: ["request", "status"],
    registers,
  });
  const overdue = new Gauge({
    name: "parlour_overdue_deadlines",
    help: `Deadlines over ${OVERDUE_AFTER / SECOND} seconds late, counted up to ${MOST_OVERDUE}`,
    registers,
  });
  const unanswered = new LRUCache<string, { kind: string; at: number }>({ max: MOST_UNANSWERED });

  return {
    meter: {
      received({ id, type }: APIInteraction): void {
        const kind = KINDS[type] ?? "other";
        interactions.inc({ kind });
        unanswered.set(id, { kind, at: clock.now() });
      },
      answered(id: string): void {
        const received = unanswered.get(id);
        unanswered.delete(id);
        if (received) answers.observe({ kind: received.kind }, (clock.now() - received.at) / SECOND);
      },
      committed: (milliseconds) => commits.observe(milliseconds / SECOND),
      refused: (request, status) => refusals.inc({ request, status: status ?? "none" }),
    },
    async page() {
      overdue.set(await countOverdue(store, presence));
      return { status: 200, type: registry.contentType, body: await registry.metrics() };
    },
  };
}
