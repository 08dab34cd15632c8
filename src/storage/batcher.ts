import { setImmediate as nextTurn } from "node:timers/promises";
import { RowError } from "./failure.js";

/** A batch ends with the request that brings it to this many rows. A request is never divided. */
const BATCH_ROWS = 1000;
const BATCHES_AT_ONCE = 5;
/** How long requests gather behind a batch that is under way, before they set off alongside it. */
const GATHER_MS = 15;

interface Waiting<Request, Answer> {
  readonly request: Request;
  readonly rows: number;
  readonly resolve: (answer: Answer) => void;
  readonly reject: (error: unknown) => void;
}

export function halves<T>(items: readonly T[]): [T[], T[]] {
  const middle = Math.floor(items.length / 2);
  return [items.slice(0, middle), items.slice(middle)];
}

/** Sends the requests that arrive together as one batch, so that they share a round trip or a sync of the disk. */
export class Batcher<Request, Answer> {
  readonly #waiting: Waiting<Request, Answer>[] = [];
  #underWay = 0;
  #timer: NodeJS.Timeout | undefined;

  /** `send` gives the way to look up each request's answer. */
  constructor(private readonly send: (requests: Request[]) => Promise<(request: Request) => Answer>) {}

  add(request: Request, rows: number): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ request, rows, resolve, reject }) === 1) this.#schedule();
    });
  }

  #schedule(): void {
    if (this.#waiting.length === 0) return;
    if (this.#underWay === 0) void nextTurn().then(this.#sendNext);
    else this.#timer ??= setTimeout(this.#sendNext, GATHER_MS);
  }

  readonly #sendNext = async (): Promise<void> => {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#waiting.length === 0 || this.#underWay === BATCHES_AT_ONCE) return;
    let rows = 0;
    const last = this.#waiting.findIndex((waiting) => {
      rows += waiting.rows;
      return rows >= BATCH_ROWS;
    });
    const batch = this.#waiting.splice(0, last === -1 ? this.#waiting.length : last + 1);
    this.#underWay++;
    this.#schedule();
    await this.#answer(batch);
    this.#underWay--;
    this.#schedule();
  };

  /** A batch that one row may have spoiled is halved until that row's request fails alone. */
  async #answer(batch: readonly Waiting<Request, Answer>[]): Promise<void> {
    try {
      const answerTo = await this.send(batch.map(({ request }) => request));
      for (const { request, resolve } of batch) resolve(answerTo(request));
    } catch (error) {
      if (error instanceof RowError && batch.length > 1) {
        for (const half of halves(batch)) await this.#answer(half);
      } else for (const { reject } of batch) reject(error);
    }
  }
}
