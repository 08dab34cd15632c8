import { type InternalRequest, RateLimitError } from "discord.js";
import type { Requester } from "../../discord/api.js";
import { closeRest } from "../../discord/rest.js";
import { isTransient, reasonOf } from "../../discord/retry.js";
import type { Clock } from "../../host/time/clock.js";
import { SECOND } from "../../kit/time.js";
import type { Log } from "../../log.js";
import type { Config } from "../config.js";
import { createTokenRest } from "./client.js";
import { formatDuration, retryDelayOf } from "./failure.js";

const BACK_OFF = [2 * SECOND, 8 * SECOND];

/**
 * A requester that tries each Discord request once, on a new REST client. The bot's main client is not used, because it
 * would wait out a global rate limit silently and delay the games' requests meanwhile.
 */
export const singleTry = (config: Config, token: string): Requester => ({
  request(request: InternalRequest): Promise<unknown> {
    const rest = createTokenRest(config).setToken(token);
    return rest.request(request).finally(() => closeRest(rest));
  },
});

/**
 * Makes the Discord requests that start-up needs, with retries. On a rate limit it waits and does not exit, because a
 * restart would send more requests and prolong the limit.
 */
export class StartUp implements Requester {
  private cancel = (): void => {};
  private stopped = false;

  constructor(
    private readonly requester: Requester,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  async request(request: InternalRequest): Promise<unknown> {
    const backOff = [...BACK_OFF];
    for (;;) {
      try {
        return await this.requester.request(request);
      } catch (error) {
        const wait =
          error instanceof RateLimitError ? retryDelayOf(error) : isTransient(error) && backOff.shift();
        if (!wait) throw error;
        await this.wait(
          wait,
          `Discord did not take ${request.method} ${request.fullRoute} (${reasonOf(error)})`,
        );
      }
    }
  }

  /** Logs the reason and the delay, and then waits. If the bot stops meanwhile, the promise never resolves. */
  wait(milliseconds: number, why: string): Promise<void> {
    return new Promise((resolve) => {
      if (this.stopped) return;
      const length = Math.max(milliseconds, SECOND);
      this.cancel = this.clock.after(length, resolve);
      this.log.warn(`${why}: leave Parlour running, and it will try again in ${formatDuration(length)}.`);
    });
  }

  stop(): void {
    this.stopped = true;
    this.cancel();
  }
}
