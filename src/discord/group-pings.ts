import { setImmediate as nextTurn } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Clock } from "../host/time/clock.js";
import type { PlayerId } from "../kit/text.js";
import { MINUTE } from "../kit/time.js";

/** This many mentions fit a phone's screen, however long the names are. */
export const MOST_A_MESSAGE = 16;
/** For this long a player is taken to be on their way to the game, and is not pinged about it again. */
const PING_LASTS = MINUTE;
const PINGS_REMEMBERED = 10_000;

type Send = (players: readonly PlayerId[]) => Promise<boolean>;

interface Group {
  readonly players: PlayerId[];
  readonly sent: Promise<boolean>;
  isClosed: boolean;
}

/** Sends a tournament's pings one message at a time. The players who need one meanwhile share the next message. */
export class GroupPings {
  /** The last message in each tournament's queue. */
  private readonly last = new Map<string, Group>();
  private readonly recent: LRUCache<string, true>;

  constructor(clock: Clock) {
    this.recent = new LRUCache({ max: PINGS_REMEMBERED, ttl: PING_LASTS, ttlResolution: 0, perf: clock });
  }

  /** Resolves to whether Discord has accepted a ping for that player and game. `send` must not reject. */
  async ping(contest: string, game: string, player: PlayerId, send: Send): Promise<boolean> {
    const name = `${game}:${player}`;
    if (this.recent.has(name) || this.recent.has(`${contest}:${player}`)) return true;
    const last = this.last.get(contest);
    const hasRoom = last && !last.isClosed && last.players.length < MOST_A_MESSAGE;
    const { players, sent } = hasRoom ? last : this.enqueue(contest, send);
    if (!players.includes(player)) players.push(player);
    if (await sent) this.recent.set(name, true);
    return sent;
  }

  /** Notes that another message has asked those players to open their boards, so that their first games need no ping. */
  notePinged(contest: string, players: readonly PlayerId[]): void {
    for (const player of players) this.recent.set(`${contest}:${player}`, true);
  }

  private enqueue(contest: string, send: Send): Group {
    const sent = Promise.all([this.last.get(contest)?.sent, nextTurn()]).then(async () => {
      group.isClosed = true;
      const isSent = await send(group.players);
      if (this.last.get(contest) === group) this.last.delete(contest);
      return isSent;
    });
    const group: Group = { players: [], sent, isClosed: false };
    this.last.set(contest, group);
    return group;
  }
}
