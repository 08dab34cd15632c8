import { REST, type RESTOptions } from "discord.js";
import { MINUTE, SECOND } from "../kit/time.js";

/** Turns off discord.js's retries, which would wait out rate limits for ever. `withRetries` retries instead. */
export const ONE_TRY: Partial<RESTOptions> = {
  retries: 0,
  rejectOnRateLimit: () => true,
  timeout: 10 * SECOND,
  // discord.js keeps a request queue for every interaction token until this sweep, so sweeping often saves memory.
  handlerSweepInterval: MINUTE,
};

/**
 * A REST client for requests that carry an interaction's token. Discord exempts those from the global rate limit, so
 * discord.js's own limiter is turned off.
 */
export const tokenRest = (options: Partial<RESTOptions>): REST =>
  new REST({ ...options, ...ONE_TRY, globalRequestsPerSecond: Number.POSITIVE_INFINITY });

export function closeRest(rest: REST): void {
  rest.clearHashSweeper();
  rest.clearHandlerSweeper();
}
