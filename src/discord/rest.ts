import { REST, type RESTOptions } from "discord.js";
import { MINUTE, SECOND } from "../kit/time.js";

/** discord.js would retry a rate limit for ever, so it retries nothing and `withRetries` decides. */
export const ONE_TRY: Partial<RESTOptions> = {
  retries: 0,
  rejectOnRateLimit: () => true,
  timeout: 10 * SECOND,
  // Each token that is used leaves a queue behind until this sweep.
  handlerSweepInterval: MINUTE,
};

/** Discord exempts an interaction's requests from the global limit, which discord.js would apply to them. */
export const tokenRest = (options: Partial<RESTOptions>): REST =>
  new REST({ ...options, ...ONE_TRY, globalRequestsPerSecond: Number.POSITIVE_INFINITY });

export function closeRest(rest: REST): void {
  rest.clearHashSweeper();
  rest.clearHandlerSweeper();
}
