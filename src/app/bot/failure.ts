import { DiscordAPIError, RateLimitError, type REST, RESTEvents } from "discord.js";
import { ZodError } from "zod";
import { isForeign, reasonOf, statusOf } from "../../discord/retry.js";
import { DAY, HOUR, MINUTE, SECOND } from "../../kit/time.js";

export const REJECTED_TOKEN =
  "Discord rejected DISCORD_TOKEN: reset the token on the Bot page of the developer portal and set the new one.";

/** Resolves to a message for the owner if Discord ever refuses the bot's token. */
export const rejectionOf = (rest: REST): Promise<string> =>
  new Promise((resolve) => {
    rest.on(RESTEvents.Response, (_, { status }) => status === 401 && resolve(REJECTED_TOKEN));
  });

export const codeOf = (error: unknown): unknown =>
  error instanceof DiscordAPIError ? error.code : undefined;

/**
 * How long to wait after a rate limit. It has a default and a cap, because a proxy's Retry-After header may be missing
 * or may be a date.
 */
export const retryDelayOf = ({ retryAfter }: RateLimitError): number => Math.min(retryAfter || MINUTE, DAY);

export function formatDuration(milliseconds: number): string {
  const [unit, length] =
    milliseconds >= 2 * HOUR
      ? ["hour", HOUR]
      : milliseconds >= 2 * MINUTE
        ? ["minute", MINUTE]
        : ["second", SECOND];
  const count = Math.max(1, Math.round(milliseconds / length));
  return count.toLocaleString("en", { style: "unit", unit, unitDisplay: "long" });
}

function nextStep(error: unknown): string {
  const status = statusOf(error);
  if (error instanceof RateLimitError) return `try again in ${formatDuration(retryDelayOf(error))}`;
  if (status !== undefined && status >= 500) return "try again in a few minutes";
  if (status === 403 && isForeign(error))
    return "Cloudflare or a proxy is blocking this machine's address, so wait an hour or run Parlour from another";
  if (status === 404 || isForeign(error) || error instanceof ZodError)
    return "check any proxy, and that DISCORD_API_URL is unset or ends in /api";
  if (status === undefined) return "check this machine's network, and any proxy or DISCORD_API_URL";
  return "start Parlour again, and report this if it comes back";
}

/** Describes a failed Discord request for the bot's owner: what failed, why, and what to do next. */
export function explain(what: string, error: unknown, step = nextStep(error)): string {
  if (statusOf(error) === 401 && !isForeign(error)) return REJECTED_TOKEN;
  return `${what} (${reasonOf(error)}): ${step}.`;
}

export function failToConnect(error: unknown): never {
  throw new Error(explain("Could not connect to Discord", error));
}
