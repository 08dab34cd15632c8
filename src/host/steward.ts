import { InHand } from "../in-hand.js";
import type { Log } from "../log.js";
import { type Store, StoreError } from "../storage/store.js";
import type { Clock } from "./clock.js";
import type { FrontEnd } from "./front-end.js";
import { stampOf } from "./present.js";
import type { Location, Stamp } from "./request.js";
import { Scheduler } from "./scheduler.js";
import { type Session, sweptAt, waitOf } from "./session.js";
import type { Announcement, Table } from "./table.js";
import type { Thinker } from "./thinker.js";
import type { Visit, Visitor } from "./visitor.js";

export interface Surroundings {
  readonly store: Store;
  readonly audience: FrontEnd;
  readonly log: Log;
  readonly clock: Clock;
}

/** Sees to whatever a saved change leaves to be done: announcements, the computer's move, the next deadline. */
export class Steward {
  readonly scheduler: Scheduler;
  readonly inHand = new InHand();
  private readonly thinkingAbout = new Set<string>();

  constructor(
    private readonly around: Surroundings,
    private readonly visitor: Visitor,
    private readonly thinker: Thinker,
  ) {
    this.scheduler = new Scheduler(around.store, around.clock, around.log, {
      serves: (place) => around.audience.serves(place),
      wake: (place) => this.inHand.track(this.wake(place)),
    });
  }

  async visit<T>(place: Location, act: (table: Table) => T, about?: Stamp): Promise<Visit<T>> {
    try {
      const visit = await this.visitor.visit(place, act, about);
      void this.followUp(visit.table);
      return visit;
    } catch (error) {
      // If the write did land, its deadline or its job must not be left unattended.
      if (error instanceof StoreError && error.outcome === "unknown") this.scheduler.retry(place);
      throw error;
    }
  }

  private async wake(place: Location): Promise<void> {
    await this.followUp((await this.visitor.visit(place, () => {})).table);
  }

  /** Resolves when the announcements are made, and never rejects. */
  private followUp(table: Table): Promise<unknown> {
    const { place, sessions, sweepDue } = table.channel;
    let due = sweepDue;
    for (const session of sessions) {
      const wait = waitOf(session);
      if (wait && "job" in wait) void this.inBackground(place, this.work(place, session, wait.job));
      due = Math.min(due, wait && "until" in wait ? wait.until : sweptAt(session));
    }
    this.scheduler.arm(place, due);
    return Promise.all(
      table.announcements().map((each) => this.inBackground(place, this.announce(place, each))),
    );
  }

  private inBackground(place: Location, work: Promise<void>): Promise<void> {
    return this.inHand.track(
      work.catch((err: unknown) => {
        this.around.log.error({ err, channel: place.channel }, "Could not finish work in the background");
        if (err instanceof StoreError) this.scheduler.retry(place);
      }),
    );
  }

  /** The job runs outside the lock, and counts only if the session has not moved on. */
  private async work(place: Location, session: Session, job: unknown): Promise<void> {
    const stamp = stampOf(session);
    const key = `${stamp.session}:${stamp.revision}`;
    if (this.thinkingAbout.has(key)) return;
    this.thinkingAbout.add(key);
    try {
      const command = await this.thinker.think("play", { game: session.game, job });
      await this.visit(
        place,
        (table) => {
          const unmoved = table.at(stamp);
          if (unmoved) table.advance(unmoved, command);
        },
        stamp,
      );
    } finally {
      this.thinkingAbout.delete(key);
    }
  }

  private async announce(place: Location, { message, heard }: Announcement): Promise<void> {
    const delivered = await this.around.audience.announce(place, message);
    if (delivered ? heard === undefined : !message.board) return;
    await this.visit(place, (table) => {
      const session = table.at(message.stamp);
      if (session && delivered) table.advance(session, heard);
      else if (session) table.channel.put({ ...session, untold: true });
    });
  }
}
