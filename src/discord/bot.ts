import { setFlagsFromString } from "node:v8";
import { definitions, games } from "../commands/index.js";
import type { Config } from "../config.js";
import { type Clock, systemClock, withTimeout } from "../host/clock.js";
import type { FrontEnd } from "../host/front-end.js";
import { createHost } from "../host/host.js";
import { SECOND } from "../kit/time.js";
import type { Log } from "../log.js";
import type { Store } from "../storage/store.js";
import { Front } from "./front.js";
import { Gateway } from "./gateway.js";
import { serveHealth } from "./health.js";
import { register } from "./registration.js";

/** Long enough for the host to give up on a dead store, and short of the ten seconds that Docker allows. */
const ANSWER_WITHIN = 6 * SECOND;
const LAST_WORDS_WITHIN = 2 * SECOND;

/** Under load V8 lets the heap reach four times what is live before it collects. This makes it twice. */
const LEAN_HEAP = "--heap-growing-percent=100";

export interface Bot {
  /** Answers the work in hand, stops the host and disconnects. It leaves the store open. */
  stop(): Promise<void>;
  /** Resolves to one sentence if Discord shuts the bot out for good. */
  readonly failed: Promise<string>;
}

interface BotParts {
  readonly config: Config;
  readonly token: string;
  readonly store: Store;
  readonly log: Log;
  readonly clock?: Clock;
}

/** Puts the games on Discord. If it cannot, it cleans up and rejects with one plain sentence. */
export async function startBot({ config, token, store, log, clock = systemClock }: BotParts): Promise<Bot> {
  setFlagsFromString(LEAN_HEAP);
  const gateway = new Gateway(config, clock, log);
  let reachableSince = Number.POSITIVE_INFINITY;
  const audience: FrontEnd = {
    kind: "discord",
    reachableSince: () => reachableSince,
    serves: (place) => gateway.serves(place),
    announce: (place, message) => front.announce(place, message),
  };
  const host = createHost({ games, store, frontEnd: audience, log, clock });
  const front: Front = new Front({ host, requesters: gateway.requesters, definitions, clock, log });
  let closeHealth: (() => void) | undefined;

  async function shutDown(): Promise<void> {
    closeHealth?.();
    await withTimeout(clock, ANSWER_WITHIN, front.finish());
    await host.stop();
    await withTimeout(clock, LAST_WORDS_WITHIN, front.finish());
    await gateway.disconnect();
  }

  try {
    // First, since Discord allows only so many logins a day.
    if (config.health) {
      closeHealth = await serveHealth(config.health, async () => ({
        gateway: gateway.connected,
        store: await store.healthy(),
      }));
    }
    const application = await gateway.connect(token, {
      interaction: (interaction, self) => void front.receive(interaction, self),
      reachable: (reachable) => {
        reachableSince = reachable ? clock.now() : Number.POSITIVE_INFINITY;
      },
    });
    await register(
      { requester: gateway.requesters.asBot, definitions, clock, log },
      { application, server: config.guildId },
    );
  } catch (error) {
    await shutDown();
    throw error;
  }
  host.start();

  let stopped: Promise<void> | undefined;
  return { stop: () => (stopped ??= shutDown()), failed: gateway.failed };
}
