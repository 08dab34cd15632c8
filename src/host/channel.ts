import { z } from "zod";
import type { PlayerId } from "../games/text.js";
import type { Store } from "../storage/store.js";
import type { Place } from "./messages.js";
import { decode, keys, type Rows } from "./rows.js";
import { dueAt, playersIn, readSession, type Session, savedForm } from "./session.js";

/** As many as may be waiting at once, so that a repeat cannot outlast the memory of its original. */
const REQUESTS_REMEMBERED = 100;

const headSchema = z.object({
  server: z.string().optional(),
  /** The sweep reads this alone. */
  due: z.number(),
});
const rowSchema = headSchema.extend({ seen: z.array(z.string()), sessions: z.array(z.unknown()) });

/** Where a stored row belongs and when it is due, if it is a channel's. */
export function scheduleIn(key: string, row: string): { place: Place; due: number } | undefined {
  const prefix = keys.channel("");
  const head = key.startsWith(prefix) ? decode(row, headSchema) : undefined;
  return head && { place: { channel: key.slice(prefix.length), server: head.server }, due: head.due };
}

/** A look at a channel's sessions without its lock. What cannot be read is left for a visitor to set aside. */
export async function glanceAt(store: Store, { channel }: Place): Promise<Session[]> {
  const row = await store.read(keys.channel(channel));
  const saved = row === undefined ? undefined : decode(row, rowSchema);
  return saved?.sessions.flatMap((json) => readSession(json) ?? []) ?? [];
}

/** A channel's sessions, while its lock is held. They are one row, so that every change to them is atomic. */
export class Channel {
  private current: readonly Session[];

  private constructor(
    readonly place: Place,
    /** The sessions as they were found. */
    readonly loaded: readonly Session[],
    private seen: readonly string[],
    private dirty: boolean,
  ) {
    this.current = loaded;
  }

  static async load(rows: Rows, place: Place): Promise<Channel> {
    const key = keys.channel(place.channel);
    const row = await rows.load(key, rowSchema);
    const sessions: Session[] = [];
    for (const json of row?.sessions ?? []) {
      const session = readSession(json);
      if (session) sessions.push(session);
      else await rows.setAside(key, JSON.stringify(json));
    }
    const home = { channel: place.channel, server: row?.server ?? place.server };
    return new Channel(home, sessions, row?.seen ?? [], rows.damaged);
  }

  /** From the longest idle to the last moved. */
  get sessions(): readonly Session[] {
    return this.current;
  }

  get changed(): boolean {
    return this.dirty;
  }

  get due(): number {
    return this.current.reduce(
      (soonest, session) => Math.min(soonest, dueAt(session)),
      Number.POSITIVE_INFINITY,
    );
  }

  find(id: string): Session | undefined {
    return this.current.find((session) => session.id === id);
  }

  /** Adds a session, or replaces the one with its id. */
  put(session: Session): void {
    const index = this.current.findIndex(({ id }) => id === session.id);
    const movedOn = this.current[index]?.revision !== session.revision;
    this.current = movedOn
      ? [...this.current.filter(({ id }) => id !== session.id), session]
      : this.current.with(index, session);
    this.dirty = true;
  }

  remove(gone: readonly Session[]): void {
    if (gone.length === 0) return;
    this.current = this.current.filter((session) => !gone.some(({ id }) => id === session.id));
    this.dirty = true;
  }

  hasSeen(request: string): boolean {
    return this.seen.includes(request);
  }

  remember(request: string): void {
    this.seen = [...this.seen, request].slice(-REQUESTS_REMEMBERED);
  }

  /** Whose ids the row has gained and lost since it was loaded. */
  turnover(): { readonly joined: PlayerId[]; readonly left: PlayerId[] } {
    const before = new Set(this.loaded.flatMap(playersIn));
    const after = new Set(this.current.flatMap(playersIn));
    return {
      joined: [...after].filter((id) => !before.has(id)),
      left: [...before].filter((id) => !after.has(id)),
    };
  }

  save(rows: Rows): void {
    const key = keys.channel(this.place.channel);
    if (this.current.length === 0) rows.delete(key);
    else
      rows.save(key, {
        server: this.place.server,
        due: this.due,
        seen: this.seen,
        sessions: this.current.map(savedForm),
      });
  }
}
