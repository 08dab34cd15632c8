import { setFlagsFromString } from "node:v8";
import { parlourFor } from "../commands/parlour.js";
import type { Config } from "../config.js";
import { systemClock, withTimeout } from "../host/clock.js";
import type { FrontEnd } from "../host/front-end.js";
import { createHost, type HostOptions } from "../host/host.js";
import { SECOND } from "../kit/time.js";
import { english } from "../locales/en/index.js";
import type { Language } from "../locales/language.js";
import { abandon, announce, postTo } from "./announce.js";
import { Api } from "./api.js";
import { Boards } from "./boards.js";
import { Gateway } from "./gateway.js";
import { serveHealth } from "./health.js";
import { Interactions } from "./interactions.js";
import { register } from "./registration.js";
import type { Screen } from "./screen.js";

/** Long enough for the host to give up on a dead store, and short of the ten seconds that Docker allows. */
const ANSWER_WITHIN = 6 * SECOND;
const LAST_WORDS_WITHIN = 2 * SECOND;

/** Under load V8 lets the heap reach four times what is live before it collects. This makes it twice. */
const LEAN_HEAP = "--heap-growing-percent=100";
/**
 * Moves that are waiting for the store look long-lived, so V8 would start making their objects in the old
 * generation. There they keep all that they point to alive until the next full collection.
 */
const OBJECTS_START_YOUNG = "--no-allocation-site-pretenuring";

export interface Bot {
  /** Answers what is under way, stops the host and disconnects. It leaves the store open. */
  stop(): Promise<void>;
  /** Resolves to one sentence if Discord shuts the bot out for good. */
  readonly failed: Promise<string>;
}

interface BotParts extends Omit<HostOptions, "frontEnd"> {
  readonly config: Config;
  readonly token: string;
  readonly language?: Language;
}

/** Puts the games on Discord. If it cannot, it cleans up and rejects with one plain sentence. */
export async function startBot({ config, token, language = english, ...options }: BotParts): Promise<Bot> {
  for (const flag of [LEAN_HEAP, OBJECTS_START_YOUNG]) setFlagsFromString(flag);
  const { games, store, log, clock = systemClock } = options;
  const definitions = [...games, parlourFor(games)].map(({ definition }) => definition);
  const gateway = new Gateway(config, clock, log);
  const commandIds = new Map<string, string>();
  const frontEnd: FrontEnd = {
    kind: "discord",
    serves: (location) => gateway.serves(location),
    reachableSince: (location) => gateway.reachableSince(location),
    announce: (location, post) => announce(screen, location, post),
    post: (location, post, nonce) => postTo(screen, location, post, nonce),
    abandon: (session, copy) => abandon(screen, session, copy),
  };
  const host = createHost({ ...options, frontEnd });
  const api = new Api(gateway.requesters, clock, log);
  const screen: Screen = { api, boards: new Boards(), saved: host.boards, language, commandIds, log };
  const interactions = new Interactions({ ...screen, host, definitions, clock });
  let closeHealth: (() => void) | undefined;

  async function shutDown(): Promise<void> {
    closeHealth?.();
    await withTimeout(clock, ANSWER_WITHIN, interactions.finish());
    await host.stop();
    await withTimeout(clock, LAST_WORDS_WITHIN, interactions.finish());
    await gateway.disconnect();
  }

  try {
    await host.upgrade();
    // Before the login, since Discord allows only so many a day.
    if (config.health) {
      closeHealth = await serveHealth(config.health, async () => ({
        gateway: gateway.connected,
        store: await store.healthy(),
      }));
    }
    const application = await gateway.connect(token, interactions);
    const registered = await register(
      { requester: gateway.requesters.asBot, definitions, language, clock, log },
      { application, server: config.guildId },
    );
    for (const [name, id] of registered) commandIds.set(name, id);
  } catch (error) {
    await shutDown();
    throw error;
  }
  host.start();

  let stopped: Promise<void> | undefined;
  return { stop: () => (stopped ??= shutDown()), failed: gateway.failed };
}
