import type { Definition } from "../commands/command.js";
import { parlourFor } from "../commands/parlour.js";
import { systemClock, withTimeout } from "../host/clock.js";
import type { FrontEnd, Host } from "../host/front-end.js";
import { createHost, type HostOptions } from "../host/host.js";
import { SECOND } from "../kit/time.js";
import { english } from "../locales/en/index.js";
import type { Language } from "../locales/language.js";
import { abandon, announce, postTo } from "./announce.js";
import { Api } from "./api.js";
import { Boards } from "./boards.js";
import { Interactions } from "./interactions.js";
import type { Meter } from "./meter.js";
import type { Reach, Receiver } from "./reach.js";
import type { Screen } from "./screen.js";

/** Long enough for the host to give up on a dead store, and short of the ten seconds that Docker allows. */
const ANSWER_WITHIN = 6 * SECOND;
const LAST_WORDS_WITHIN = 2 * SECOND;

export interface ServiceParts extends Omit<HostOptions, "frontEnd" | "onCommit"> {
  readonly language?: Language;
  readonly meter?: Meter;
}

/** The games on Discord, however its interactions arrive. */
export interface Service extends Receiver, Pick<Host, "upgrade" | "start"> {
  readonly definitions: readonly Definition[];
  /** To be filled in once the commands are registered. */
  readonly commandIds: Map<string, string>;
  /** Answers what is under way, and stops the host. It leaves the store open. */
  stop(): Promise<void>;
}

export function createService(
  { language = english, meter, ...options }: ServiceParts,
  reach: Reach,
): Service {
  const { games, log, clock = systemClock } = options;
  const definitions = [...games, parlourFor(games)].map(({ definition }) => definition);
  const commandIds = new Map<string, string>();
  const frontEnd: FrontEnd = {
    kind: "discord",
    serves: (location) => reach.serves(location),
    reachableSince: (location) => reach.reachableSince(location),
    announce: (location, post) => announce(screen, location, post),
    post: (location, post, nonce) => postTo(screen, location, post, nonce),
    abandon: (session, copy) => abandon(screen, session, copy),
  };
  const host = createHost({ ...options, frontEnd, onCommit: meter?.committed });
  const screen: Screen = {
    api: new Api(reach.requesters, clock, log, meter),
    boards: new Boards(),
    saved: host.boards,
    sharesChannels: reach.sharesChannels,
    language,
    commandIds,
    log,
  };
  const interactions = new Interactions({ ...screen, host, definitions, clock, meter });
  return {
    definitions,
    commandIds,
    upgrade: host.upgrade,
    start: host.start,
    receive: (interaction, self) => interactions.receive(interaction, self),
    async stop(): Promise<void> {
      await withTimeout(clock, ANSWER_WITHIN, interactions.finish());
      await host.stop();
      await withTimeout(clock, LAST_WORDS_WITHIN, interactions.finish());
    },
  };
}
