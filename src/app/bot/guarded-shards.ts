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

  /** Wraps the client's event listeners. When `spawn` runs, the client has added them and no event has arrived yet. */
  override spawn(shardIds: number[]): Promise<void> {
    const listeners = this.events.listeners("dispatch");
    this.events.removeAllListeners("dispatch").on("dispatch", (dispatch: Dispatch) => {
      const { data, shardId } = dispatch;
      try {
        // Until every shard is ready, the client would queue the event, and read it later outside this `try`.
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
