import { DiscordAPIError, HTTPError, RateLimitError } from "discord.js";
import type { Clock } from "../host/clock.js";
import { pause } from "../host/clock.js";
import { SECOND } from "../kit/time.js";

const MOST_TRIES = 3;
const LONGEST_WAIT = 5 * SECOND;

/** How long to wait before trying again. A refusal would only be repeated. */
function retryWait(error: unknown): number {
  if (error instanceof RateLimitError) return error.retryAfter;
  return error instanceof DiscordAPIError ? Number.POSITIVE_INFINITY : 0;
}

/** Makes a request up to three times, through server errors, broken connections and brief rate limits. */
export async function withRetries<T>(clock: Clock, request: () => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await request();
    } catch (error) {
      const wait = retryWait(error);
      if (tries === MOST_TRIES || wait > LONGEST_WAIT) throw error;
      if (wait > 0) await pause(clock, wait);
    }
  }
}

/** The HTTP status with which a request failed, if Discord answered it. */
export function statusOf(error: unknown): number | undefined {
  if (error instanceof RateLimitError) return 429;
  return error instanceof DiscordAPIError || error instanceof HTTPError ? error.status : undefined;
}

/** discord.js's errors hold the request's address, and with it a token. This is the part that may be logged. */
export function reasonOf(error: unknown): string {
  if (error instanceof RateLimitError) return "rate limited";
  if (error instanceof DiscordAPIError) return `${error.message.replace(/\s+/g, " ")}, code ${error.code}`;
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
