import { LRUCache } from "lru-cache";
import type { Host } from "../host/api/front-end.js";
import { type Clock, withTimeout } from "../host/time/clock.js";
import { MINUTE, SECOND } from "../kit/time.js";
import type { Log } from "../log.js";

/** A board is often sent more than once, and everyone's daily opens on the same picture. */
const IMAGES_KEPT = 100;
/** A failed drawing is remembered too, so that one message never waits for it twice. It is tried again after this long. */
const KEEP_FOR = MINUTE;
/** Past these limits a board is sent as text, so that a rush of players never waits in a queue for images. */
const MOST_WAITING = 40;
const DRAW_WITHIN = 5 * SECOND;

/** Makes the PNG files of messages, and remembers the latest ones. */
export class Images {
  private readonly made: LRUCache<string, Promise<Uint8Array | undefined>>;
  private waiting = 0;

  constructor(
    private readonly host: Pick<Host, "draw">,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {
    this.made = new LRUCache({ max: IMAGES_KEPT, ttl: KEEP_FOR, ttlResolution: 0, perf: clock });
  }

  /** Resolves to undefined if the image cannot be made in good time. It never rejects. */
  async png(svg: string): Promise<Uint8Array | undefined> {
    if (!this.made.has(svg) && this.waiting < MOST_WAITING) this.made.set(svg, this.draw(svg));
    return this.made.get(svg);
  }

  private async draw(svg: string): Promise<Uint8Array | undefined> {
    this.waiting++;
    try {
      const drawing = this.host.draw(svg).finally(() => this.waiting--);
      return await withTimeout(this.clock, DRAW_WITHIN, drawing);
    } catch (err) {
      this.log.warn({ err }, "Could not draw a picture");
      return undefined;
    }
  }
}
