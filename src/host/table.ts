import { randomInt } from "node:crypto";
import type { Context, Room } from "../kit/game.js";
import type { Moved, Speech } from "../kit/outcome.js";
import { type PlayerId, paragraphs, SOMEONE } from "../kit/text.js";
import type { Channel } from "./channel.js";
import type { Post } from "./post.js";
import { boardMessage, publicly, type Stamped, stampOf } from "./present.js";
import type { Stamp } from "./request.js";
import { mayControl } from "./seating.js";
import { isLive, isPrivate, playersIn, type Session, sessionFrom, sweptAt, waitOf } from "./session.js";

/** Something to say unprompted, and a command to step if it gets through. */
export interface Announcement {
  readonly message: Stamped;
  readonly heard?: unknown;
}

/** A message that is put into words last of all, when the records have had their say. */
export type Draft = () => Post;

const NOBODY: Room = { kind: "channel", self: SOMEONE, bots: [] };

/** One visit to a channel: its sessions, the time, and what there is to announce afterwards. */
export class Table {
  private readonly news = new Map<string, Pick<Post, "replaces" | "ping">>();
  private readonly reminders: Announcement[] = [];

  constructor(
    readonly channel: Channel,
    readonly now: number,
    private readonly reachableSince: number,
  ) {}

  context(game: string, session: Session | undefined, player: PlayerId, room: Room): Context {
    const live: unknown[] = [];
    const finished: unknown[] = [];
    for (const each of this.channel.sessions)
      if (each.game === game) (isLive(each) ? live : finished).push(each.state);
    const { now, reachableSince } = this;
    const seed = randomInt(2 ** 48 - 1);
    return {
      player,
      room,
      now,
      seed,
      reachableSince,
      live,
      finished,
      mayControl: session === undefined || mayControl(session, player, now),
    };
  }

  /** The session one revision on. It is not yet in the channel. */
  after(session: Session, { state, say, bare }: Moved<unknown>, mover?: PlayerId): Session {
    const members =
      mover === undefined || session.members.includes(mover) ? session.members : [...session.members, mover];
    const revision = session.revision + 1;
    return sessionFrom(session, session.rules, {
      state,
      members,
      revision,
      touched: this.now,
      said: say,
      bare,
      untold: undefined,
    });
  }

  /** Saves a state, if there is one, without putting the session's buttons out of date. */
  quietly(session: Session, state: unknown, by?: PlayerId): void {
    if (state === undefined) return;
    const isStranger = by !== undefined && !playersIn(session).includes(by);
    const onlookers = isStranger ? [...(session.onlookers ?? []), by] : session.onlookers;
    this.channel.put(sessionFrom(session, session.rules, { state, onlookers }));
  }

  /** Whether the players have yet to hear what the session last said. */
  isUntold(session: Session): boolean {
    return session.untold === true || this.news.has(session.id);
  }

  /** The session's board, after anything left untold when it was `before`. */
  board(before: Session, speech: Speech, replaces: boolean, ping?: Post["ping"]): Draft {
    const earlier = this.isUntold(before) && before.said !== speech.say && before.said;
    const current = (): Session => this.channel.find(before.id) ?? before;
    this.news.delete(before.id);
    if (current().untold) this.channel.put({ ...current(), untold: undefined });
    return () =>
      boardMessage(current(), { say: paragraphs(earlier, speech.say), bare: speech.bare }, replaces, ping);
  }

  at({ session: id, revision }: Stamp): Session | undefined {
    const session = this.channel.find(id);
    return session?.revision === revision ? session : undefined;
  }

  /** Steps a command that nobody is waiting for an answer to. */
  advance(session: Session, command: unknown, { replaces = true, player = SOMEONE } = {}): void {
    const outcome = session.rules.game.step(
      session.state,
      command,
      this.context(session.game, session, player, NOBODY),
    );
    switch (outcome.kind) {
      case "moved":
        this.channel.put(this.after(session, outcome));
        this.news.set(session.id, { replaces, ping: outcome.ping && { ...outcome.ping, direct: false } });
        return;
      case "shown":
        this.quietly(session, outcome.state);
        return;
      case "reminder": {
        const { ping, heard, state } = outcome;
        const message = {
          ...publicly(ping.text),
          private: isPrivate(session),
          stamp: stampOf(session),
          ping: { ...ping, direct: true },
        };
        this.quietly(session, state);
        this.reminders.push({ message, heard });
        return;
      }
      default:
        throw new Error(`${session.game} answered its own command with "${outcome.kind}".`);
    }
  }

  /** Applies every deadline that has passed, so that no result depends on a timer having fired. */
  catchUp(): void {
    this.channel.remove(this.channel.sessions.filter((session) => sweptAt(session) <= this.now));
    for (const session of this.channel.sessions) {
      const wait = waitOf(session);
      if (wait && "until" in wait && wait.until <= this.now)
        this.advance(session, wait.command, { replaces: !wait.blocking });
    }
  }

  announcements(): Announcement[] {
    const boards = [...this.news].flatMap(([id, { replaces, ping }]) => {
      const session = this.channel.find(id);
      return session
        ? [{ message: boardMessage(session, { say: session.said, bare: session.bare }, replaces, ping) }]
        : [];
    });
    return [...boards, ...this.reminders.filter(({ message }) => this.at(message.stamp))];
  }
}
