import type { Clock } from "../../../src/host/time/clock.js";
import { RateLimit, type Route } from "./faults.js";

const GLOBAL = { most: 50, within: 1000 };
const EACH_CHANNEL = { most: 5, within: 5000 };
const CHANNEL_ROUTES: readonly Route[] = ["post", "channelEdit", "channelDelete"];

/** The limits on requests with the bot's token: 50 a second, and in a channel five of each kind in five seconds. */
export class RateLimits {
  /** How many requests have been answered with 429. */
  refused = 0;
  private readonly accepted = new Map<string, number[]>();

  constructor(private readonly clock: Clock) {}

  /** Counts a request, or throws the answer that Discord gives to one too many. */
  count(route: Route, channel: string | undefined): void {
    this.take("global", GLOBAL);
    if (CHANNEL_ROUTES.includes(route)) this.take(`${route} ${channel}`, EACH_CHANNEL);
  }

  private take(bucket: string, { most, within }: typeof GLOBAL): void {
    const now = this.clock.now();
    const times = (this.accepted.get(bucket) ?? []).filter((at) => now - at < within);
    if (times.length >= most) {
      this.refused++;
      throw new RateLimit((Math.min(...times) + within - now) / 1000, bucket === "global");
    }
    this.accepted.set(bucket, [...times, now]);
  }
}
