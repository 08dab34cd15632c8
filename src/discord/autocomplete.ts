import { setImmediate as otherWork } from "node:timers/promises";
import type { APIApplicationCommandOptionChoice } from "discord.js";
import type { Host } from "../host/api/front-end.js";
import type { Request } from "../host/api/request.js";
import { type Clock, pause } from "../host/time/clock.js";
import type { PlayerId } from "../kit/text.js";
import { SECOND } from "../kit/time.js";
import type { Keystroke } from "./request.js";

const MOST_CHOICES = 25;
const LONGEST_CHOICE = 100;

/** Autocomplete cannot be deferred. */
const SUGGEST_WITHIN = 1.5 * SECOND;
const MOST_WAITING = 500;
/** Enough to keep going on a distant store, and few enough to leave its connections to moves. */
const MOST_RUNNING = 4;
/** A rest is this many times as long as the work before it, so suggestions take a third of the time at most. */
const REST_RATIO = 2;
const LONGEST_REST = 0.25 * SECOND;

type Lines = readonly string[];

interface Waiting {
  readonly request: Request;
  settle(lines: Lines | undefined): void;
}

/** Asks the host for suggestions at a pace that gives way to moves. Each player has one place in the queue. */
export class SuggestionQueue {
  private readonly waiting = new Map<PlayerId, Waiting>();
  private running = 0;
  private draining = false;

  constructor(
    private readonly host: Pick<Host, "suggest">,
    private readonly clock: Clock,
  ) {}

  /**
   * The host's lines, or none if they are not ready in time. Undefined for a request that is not worth even the
   * cost of an answer: its player has typed on, or the queue is full.
   */
  ask(request: Request): Promise<Lines | undefined> {
    const { player } = request;
    const older = this.waiting.get(player);
    if (!older && this.waiting.size >= MOST_WAITING) return Promise.resolve(undefined);
    older?.settle(undefined);
    return new Promise((resolve) => {
      const settle = (lines: Lines | undefined): void => {
        cancel();
        resolve(lines);
      };
      const cancel = this.clock.after(SUGGEST_WITHIN, () => {
        if (this.waiting.get(player)?.request === request) this.waiting.delete(player);
        resolve([]);
      });
      this.waiting.set(player, { request, settle });
      void this.drain();
    });
  }

  /** Starts one suggestion to each pass of the event loop, and rests the longer the busier that pass was. */
  private async drain(): Promise<void> {
    if (this.draining) return;
    this.draining = true;
    await otherWork();
    for (const [player, next] of this.waiting) {
      if (this.running === MOST_RUNNING) break;
      this.waiting.delete(player);
      const startedAt = this.clock.now();
      void this.run(next);
      await otherWork();
      const rest = Math.min(REST_RATIO * (this.clock.now() - startedAt), LONGEST_REST);
      if (rest > 0) await pause(this.clock, rest);
    }
    this.draining = false;
  }

  private async run({ request, settle }: Waiting): Promise<void> {
    this.running++;
    settle(await this.host.suggest(request));
    this.running--;
    void this.drain();
  }
}

/**
 * The option's part of each line. Enter takes the first choice, so that is the typed text itself, and a text
 * too long to be a choice gets none. A pasted command sends a choice's name, so each name is its value.
 */
export function choices({ before, typed }: Keystroke, lines: Lines): APIApplicationCommandOptionChoice[] {
  if (typed.length > LONGEST_CHOICE) return [];
  const parts = lines.filter((line) => line.startsWith(before)).map((line) => line.slice(before.length));
  return [...new Set([typed, ...parts])]
    .filter((value) => value.trim() !== "" && value.length <= LONGEST_CHOICE)
    .slice(0, MOST_CHOICES)
    .map((value) => ({ name: value, value }));
}
