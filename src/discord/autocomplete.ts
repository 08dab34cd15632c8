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

/**
 * How long to wait for suggestions before sending none. Discord allows autocomplete three seconds and no
 * deferral.
 */
const SUGGEST_WITHIN = 1.5 * SECOND;
const MOST_WAITING = 500;
/**
 * How many autocomplete requests are computed at once. A few can overlap their waits for a remote database,
 * and still leave connections free for moves.
 */
const MOST_RUNNING = 4;
/** The queue pauses for this multiple of the time that it has just worked, so it uses at most a third of the CPU. */
const REST_RATIO = 2;
const LONGEST_REST = 0.25 * SECOND;

type Lines = readonly string[];

interface Waiting {
  readonly request: Request;
  settle(lines: Lines | undefined): void;
}

/** Throttles autocomplete so that it cannot delay moves. Only each player's latest keystroke waits in the queue. */
export class SuggestionQueue {
  private readonly waiting = new Map<PlayerId, Waiting>();
  private running = 0;
  private draining = false;

  constructor(
    private readonly host: Pick<Host, "suggest">,
    private readonly clock: Clock,
  ) {}

  /**
   * Queues an autocomplete request, and resolves to the suggested commands, or to an empty list if they take
   * too long. Undefined means that no response should be sent, because the player has typed more or the queue
   * is full.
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

  /** Starts the queued requests one at a time, pausing after each in proportion to the time that it took. */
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
 * Turns suggested commands into autocomplete choices for the option being typed. Enter picks the first
 * choice, so the typed text itself comes first, and a text too long to be a choice gets no choices. Each
 * choice's name equals its value, because Discord sends the name when a player pastes a command.
 */
export function choices({ before, typed }: Keystroke, lines: Lines): APIApplicationCommandOptionChoice[] {
  if (typed.length > LONGEST_CHOICE) return [];
  const parts = lines.filter((line) => line.startsWith(before)).map((line) => line.slice(before.length));
  return [...new Set([typed, ...parts])]
    .filter((value) => value.trim() !== "" && value.length <= LONGEST_CHOICE)
    .slice(0, MOST_CHOICES)
    .map((value) => ({ name: value, value }));
}
