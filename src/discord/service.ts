import type { APIInteraction } from "discord.js";
import type { CommandNames } from "../commands/names.js";
import type { FrontEnd, Host } from "../host/api/front-end.js";
import { createHost, type HostOptions } from "../host/host.js";
import { systemClock, withTimeout } from "../host/time/clock.js";
import type { Presence } from "../host/time/presence.js";
import type { PlayerId } from "../kit/text.js";
import { SECOND } from "../kit/time.js";
import type { Languages } from "../locales/index.js";
import { Unfinished } from "../unfinished.js";
import { abandon, announce, postTo } from "./announce.js";
import { Api } from "./api.js";
import { Boards } from "./boards.js";
import { commandIds } from "./command-json.js";
import { GroupPings } from "./group-pings.js";
import { Images } from "./images.js";
import { Interactions } from "./interactions.js";
import type { Meter } from "./meter.js";
import type { Reach, Receiver } from "./reach.js";
import { isForParlour } from "./request.js";
import { reasonOf } from "./retry.js";
import type { Screen } from "./screen.js";

/**
 * How long a shutdown waits for interactions in progress. This is longer than the store's timeout, and
 * shorter than the ten seconds after which Docker kills the process.
 */
const ANSWER_WITHIN = 6 * SECOND;
const FINAL_REPLIES_WITHIN = 2 * SECOND;

export interface ServiceParts extends Omit<HostOptions, "frontEnd" | "onCommit">, Pick<Reach, "commandId"> {
  readonly presence: Presence;
  readonly languages: Languages;
  readonly names: CommandNames;
  readonly meter?: Meter;
  /**
   * True if Parlour is mounted in another bot. It then ignores every interaction that is not for one of its commands.
   */
  readonly isGuest: boolean;
  /**
   * Whether another program uses the same Discord application. If so, Parlour ignores interactions that are
   * not for its own commands.
   */
  isShared?(): boolean;
}

export interface Service extends Receiver, Pick<Host, "idle"> {
  owns(interaction: APIInteraction): boolean;
  /** Starts the background work, such as deadlines and the computer's moves. `self` is the bot's user id. */
  start(self: PlayerId): void;
  /** Answers the interactions in progress, and stops the host. It leaves the store open. */
  stop(): Promise<void>;
}

export function createService(
  { languages, names, meter, isGuest, isShared, ...options }: ServiceParts,
  reach: Reach,
): Service {
  const { log, clock = systemClock } = options;
  const frontEnd: FrontEnd = {
    kind: "discord",
    serves: (location) => reach.serves(location),
    reachableSince: (location) => reach.reachableSince(location),
    outages: (location) => reach.outages?.(location) ?? [],
    announce: (location, post) => announce(screen, location, post),
    post: (...posting) => postTo(screen, ...posting),
    abandon: (session, copy) => abandon(screen, session, copy),
  };
  const host = createHost({ ...options, frontEnd, onCommit: meter?.committed });
  const images = new Images(host, clock, log);
  const screen: Screen = {
    api: new Api(reach.requesters, images, clock, log, meter),
    images,
    boards: new Boards(),
    groupPings: new GroupPings(clock),
    saved: host.boards,
    tidying: new Unfinished(),
    sharesChannels: reach.sharesChannels,
    languages,
    commandIds: commandIds(names.definitions, (name) => options.commandId?.(name) ?? reach.commandId?.(name)),
    log,
  };
  const interactions = new Interactions({ ...screen, host, names, clock, meter });

  function owns(interaction: APIInteraction): boolean {
    try {
      const answersEverything = !isGuest && !isShared?.();
      return answersEverything || isForParlour(interaction, names);
    } catch (error) {
      log.warn({ reason: reasonOf(error) }, "Could not tell which command an interaction was for");
      return false;
    }
  }

  return {
    owns,
    idle: host.idle,
    start(self): void {
      options.presence.runAs(self);
      host.start();
    },
    async receive(interaction, self, handover): Promise<void> {
      // The bot's user id is set on every interaction, because one shard may deliver some before `start` is
      // called.
      options.presence.runAs(self);
      if (owns(interaction)) await interactions.receive(interaction, self, handover);
    },
    async stop(): Promise<void> {
      await withTimeout(clock, ANSWER_WITHIN, interactions.finish());
      await host.stop();
      await withTimeout(
        clock,
        FINAL_REPLIES_WITHIN,
        Promise.all([interactions.finish(), screen.tidying.idle()]),
      );
    },
  };
}
