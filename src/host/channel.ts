import { z } from "zod";
import type { PlayerId } from "../kit/text.js";
import type { Store } from "../storage/store.js";
import type { Location } from "./request.js";
import { decode, keys, type Rows } from "./rows.js";
import { dueAt, isLive, playersIn, readSession, type Session, savedForm } from "./session.js";

/** As many as may be waiting at once, so that a repeat cannot outlast the memory of its original. */
const REQUESTS_REMEMBERED = 100;
const NEVER = Number.POSITIVE_INFINITY;

const sessionsSchema = z.object({ sessions: z.array(z.unknown()) });
/** The sweep reads this alone. */
const headSchema = z.object({ server: z.string().optional(), due: z.number() });
const liveSchema = headSchema.extend(sessionsSchema.shape).extend({
  /** When the first finished session is to be swept, if there is one. */
  finishedDue: z.number().optional(),
  seen: z.array(z.string()),
});

const finishedOf = (sessions: readonly Session[]): Session[] =>
  sessions.filter((session) => !isLive(session));

const soonest = (sessions: readonly Session[]): number =>
  sessions.reduce((due, session) => Math.min(due, dueAt(session)), NEVER);

/** Where a stored row belongs and when it is due, if it is a channel's. */
export function scheduleIn(key: string, row: string): { place: Location; due: number } | undefined {
  const prefix = keys.channel("");
  const head = key.startsWith(prefix) ? decode(row, headSchema) : undefined;
  return head && { place: { channel: key.slice(prefix.length), server: head.server }, due: head.due };
}

/** A look at a channel's sessions without its lock. What cannot be read is left for a visitor to set aside. */
export async function glanceAt(store: Store, { channel }: Location): Promise<Session[]> {
  const rows = await Promise.all(
    [keys.finished(channel), keys.channel(channel)].map((key) => store.read(key)),
  );
  return rows
    .flatMap((row) => (row === undefined ? [] : (decode(row, sessionsSchema)?.sessions ?? [])))
    .flatMap((json) => readSession(json) ?? [])
    .sort((a, b) => a.touched - b.touched);
}

async function readAll(rows: Rows, key: string, saved: readonly unknown[] = []): Promise<Session[]> {
  const sessions: Session[] = [];
  for (const json of saved) {
    const session = readSession(json);
    if (session) sessions.push(session);
    else await rows.setAside(key, JSON.stringify(json));
  }
  return sessions;
}

/**
 * A channel's sessions, while its lock is held. The live ones are one row and the finished ones another, so
 * that an ordinary move does not pay for the day's history.
 */
export class Channel {
  private current: readonly Session[];
  private whole = false;
  private dirty = false;

  private constructor(
    private readonly rows: Rows,
    readonly place: Location,
    private found: readonly Session[],
    private seen: readonly string[],
    /** As stored. It counts only until the finished sessions are loaded. */
    private readonly finishedDue: number,
  ) {
    this.current = found;
  }

  /** With its live sessions only. */
  static async load(rows: Rows, { channel, server }: Location): Promise<Channel> {
    const key = keys.channel(channel);
    const row = await rows.load(key, liveSchema);
    const live = await readAll(rows, key, row?.sessions);
    return new Channel(
      rows,
      { channel, server: row?.server ?? server },
      live,
      row?.seen ?? [],
      row?.finishedDue ?? NEVER,
    );
  }

  async loadFinished(): Promise<void> {
    if (this.whole) return;
    const key = keys.finished(this.place.channel);
    const finished = await readAll(this.rows, key, (await this.rows.load(key, sessionsSchema))?.sessions);
    this.found = [...finished, ...this.found];
    this.current = [...finished, ...this.current];
    this.whole = true;
  }

  /** The live ones, and the finished ones, each run from the longest idle to the last moved. */
  get sessions(): readonly Session[] {
    return this.current;
  }

  /** The sessions as they were found. */
  get loaded(): readonly Session[] {
    return this.found;
  }

  get changed(): boolean {
    return this.dirty || this.rows.damaged;
  }

  /** Whether the same games are going on among the same players, so that only the live row need be written. */
  get undisturbed(): boolean {
    const isAsFound = (session: Session): boolean => {
      const before = this.found.find(({ id }) => id === session.id);
      return (
        before === session ||
        (before !== undefined && isLive(session) && playersIn(before).join() === playersIn(session).join())
      );
    };
    return !this.rows.damaged && this.current.length === this.found.length && this.current.every(isAsFound);
  }

  /** When the first finished session is to be swept. */
  get sweepDue(): number {
    return this.whole ? soonest(finishedOf(this.current)) : this.finishedDue;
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

  /** Whose ids the channel has gained and lost since it was loaded. */
  turnover(): { readonly joined: PlayerId[]; readonly left: PlayerId[] } {
    const before = new Set(this.found.flatMap(playersIn));
    const after = new Set(this.current.flatMap(playersIn));
    return {
      joined: [...after].filter((id) => !before.has(id)),
      left: [...before].filter((id) => !after.has(id)),
    };
  }

  save(): void {
    const { rows, seen, sweepDue } = this;
    const { channel, server } = this.place;
    const live = this.current.filter(isLive);
    const due = Math.min(soonest(live), sweepDue);
    const finishedDue = sweepDue === NEVER ? undefined : sweepDue;
    if (due === NEVER) rows.delete(keys.channel(channel));
    else rows.save(keys.channel(channel), { server, due, finishedDue, seen, sessions: live.map(savedForm) });

    const [before, finished] = [finishedOf(this.found), finishedOf(this.current)];
    const same =
      finished.length === before.length && finished.every((session, index) => session === before[index]);
    if (same && !rows.damaged) return;
    if (finished.length === 0) rows.delete(keys.finished(channel));
    else rows.save(keys.finished(channel), { sessions: finished.map(savedForm) });
  }
}
