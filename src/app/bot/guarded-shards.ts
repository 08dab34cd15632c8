import {
  type Client,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  SimpleShardingStrategy,
} from "discord.js";
import { reasonOf } from "../../discord/retry.js";
import type { Log } from "../../log.js";

type Manager = ConstructorParameters<typeof SimpleShardingStrategy>[0];

interface Dispatch {
  readonly data: GatewayDispatchPayload;
  readonly shardId: number;
}

const LOGIN_EVENTS = [GatewayDispatchEvents.Ready, GatewayDispatchEvents.Resumed];

/**
 * The usual sharding strategy, except that an event which discord.js cannot read is logged and skipped. discord.js
 * builds objects from each event with no error handling, so one missing field would otherwise end the process.
 */
export class GuardedShards extends SimpleShardingStrategy {
  constructor(
    private readonly events: Manager,
    private readonly client: Client,
    private readonly log: Log,
  ) {
    super(events);
  }

  /**
   * Wraps the client's gateway listeners in a try/catch. `spawn` is the place to do so, because it runs after the
   * client has added its listeners and before the first event arrives.
   */
  override spawn(shardIds: number[]): Promise<void> {
    const listeners = this.events.listeners("dispatch");
    this.events.removeAllListeners("dispatch").on("dispatch", (dispatch: Dispatch) => {
      const { data, shardId } = dispatch;
      try {
        // Before all shards are ready, discord.js's listener queues events and parses them later, outside this `try`.
        // So such events skip that listener, and go only to the listeners for raw events.
        if (!this.client.isReady() && !LOGIN_EVENTS.includes(data.t))
          this.client.ws.emit(data.t, data.d, shardId);
        else for (const listener of listeners) listener(dispatch);
      } catch (error) {
        const details = { event: data.t, shard: shardId, reason: reasonOf(error) };
        this.log.warn(details, "discord.js could not read a gateway event");
      }
    });
    return super.spawn(shardIds);
  }
}
