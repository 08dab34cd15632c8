import { DiscordAPIError, HTTPError, RateLimitError, RESTJSONErrorCodes } from "discord.js";
import { ZodError } from "zod";
import { type Clock, pause } from "../host/time/clock.js";
import { SECOND } from "../kit/time.js";

const MOST_TRIES = 3;
const LONGEST_WAIT = 5 * SECOND;
/**
 * The milliseconds to wait before the second try after a server error. The third try waits twice as long, so
 * both waits fit within the three seconds that Discord allows for a response.
 */
const FIRST_BACK_OFF = 200;

/** Whether a retry may succeed. A `DiscordAPIError` is a refusal, which Discord would only repeat. */
export const isTransient = (error: unknown): boolean => !(error instanceof DiscordAPIError);

/** Whether a refusal came from Cloudflare or a proxy rather than from Discord's API, judging by its error code. */
export const isForeign = (error: unknown): boolean =>
  error instanceof DiscordAPIError &&
  (typeof error.code !== "number" || error.code === RESTJSONErrorCodes.CloudflareIsBlockingYourRequest);

/** How long to wait before the next try. A network error is retried at once, on a new connection. */
function retryWait(error: unknown, tries: number): number {
  if (error instanceof RateLimitError) return error.retryAfter;
  if (error instanceof HTTPError) return FIRST_BACK_OFF * tries;
  return isTransient(error) ? 0 : Number.POSITIVE_INFINITY;
}

/** Makes a request up to three times, through server errors, broken connections and brief rate limits. */
export async function withRetries<T>(clock: Clock, request: () => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await request();
    } catch (error) {
      const wait = retryWait(error, tries);
      if (tries === MOST_TRIES || wait > LONGEST_WAIT) throw error;
      if (wait > 0) await pause(clock, wait);
    }
  }
}

export function statusOf(error: unknown): number | undefined {
  if (error instanceof RateLimitError) return 429;
  return error instanceof DiscordAPIError || error instanceof HTTPError ? error.status : undefined;
}

/**
 * A description of an error that is safe to log. The error itself holds the request's URL, which can contain a token.
 */
export function reasonOf(error: unknown): string {
  if (error instanceof RateLimitError) return "rate limited";
  if (isForeign(error)) return `HTTP ${statusOf(error)}, not from Discord's API`;
  if (error instanceof ZodError) return "the answer is not from Discord's API";
  if (error instanceof HTTPError) return error.message || `HTTP ${error.status}`;
  if (error instanceof Error && error.name === "AbortError") return "no answer in time";
  if (error instanceof DiscordAPIError) return `${error.message.replace(/\s+/g, " ")}, code ${error.code}`;
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
