import { Refusal } from "./rules.js";

export type Route =
  | "gateway"
  | "application"
  | "commands"
  | "register"
  | "callback"
  | "edit"
  | "fetch"
  | "followUp"
  | "post"
  | "channelEdit"
  | "delete"
  | "channelDelete"
  | "threadMember"
  | "history";

export class RateLimit extends Refusal {
  constructor(
    readonly seconds: number,
    readonly global = false,
  ) {
    super(429, 0, "You are being rate limited.");
  }
}

/** An answer in HTML, from something in front of Discord. */
export class Page extends Error {
  constructor(
    readonly status: number,
    readonly headers: Readonly<Record<string, string>> = {},
  ) {
    super();
  }
}

/** The connection breaks with no answer. */
export class HangUp extends Error {}

const FAULTS = {
  serverError: new Refusal(500, 0, "Internal Server Error"),
  unavailable: new Refusal(503, 0, "Service Unavailable"),
  cloudflare: new Refusal(403, 40333, "internal network error"),
  rateLimit: new RateLimit(0.2),
  longRateLimit: new RateLimit(600),
  hourLimit: new RateLimit(3600),
  globalHourLimit: new RateLimit(3600, true),
  hourLimitPage: new Page(429, { "retry-after": "3600" }),
  globalHourLimitPage: new Page(429, { "retry-after": "3600", "x-ratelimit-global": "true" }),
  endlessLimitPage: new Page(429),
  blockedPage: new Page(403),
  passwordPage: new Page(401),
  notFoundPage: new Page(404),
  welcomePage: new Page(200),
  hangUp: new HangUp(),
  unknownInteraction: new Refusal(404, 10062, "Unknown interaction"),
  alreadyAcknowledged: new Refusal(400, 40060, "Interaction has already been acknowledged."),
  autoMod: new Refusal(400, 200000, "Message was blocked by AutoMod"),
  deadToken: new Refusal(401, 50027, "Invalid Webhook Token"),
};
type FaultName = keyof typeof FAULTS;

interface FaultOptions {
  readonly times?: number;
  /** The request takes effect, and only its answer goes wrong. */
  readonly applied?: boolean;
}

/** Requests on their way to Discord, which take effect only when they are let through. */
export class Gate {
  private readonly waiting: (() => void)[] = [];

  constructor(private room: number) {}

  get held(): number {
    return this.waiting.length;
  }

  pass(): Promise<void> | undefined {
    return this.room-- > 0 ? new Promise((resolve) => this.waiting.push(resolve)) : undefined;
  }

  /** Lets them through in the worst order, the newest first, and holds no more. */
  release(): void {
    this.room = 0;
    for (const resolve of this.waiting.splice(0).reverse()) resolve();
  }
}

export class Faults {
  /** Until then, the day's logins are used up. */
  noLoginsUntil = 0;
  private readonly planned = new Map<Route, { fault: Error; times: number; applied: boolean }>();
  private readonly gates = new Map<Route, Gate>();

  /** Spoils the next request on that route, or the next `times`. */
  fail(route: Route, name: FaultName, { times = 1, applied = false }: FaultOptions = {}): void {
    this.planned.set(route, { fault: FAULTS[name], times, applied });
  }

  /** Holds back the next `count` requests on that route. */
  hold(route: Route, count = Number.POSITIVE_INFINITY): Gate {
    const gate = new Gate(count);
    this.gates.set(route, gate);
    return gate;
  }

  clear(): void {
    this.planned.clear();
    for (const gate of this.gates.values()) gate.release();
  }

  async around<T>(route: Route, apply: () => T): Promise<T> {
    await this.gates.get(route)?.pass();
    const plan = this.planned.get(route);
    if (!plan || plan.times-- <= 0) return apply();
    if (plan.applied) apply();
    throw plan.fault;
  }
}
