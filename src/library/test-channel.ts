import { randomUUID } from "node:crypto";
import { Keyv } from "keyv";
import type { Host } from "../host/api/front-end.js";
import { isBoard, isPrivateBoard, type Post } from "../host/api/post.js";
import type { Press } from "../host/api/request.js";
import { sameThread } from "../host/background/workers.js";
import { createHost } from "../host/host.js";
import { seeded } from "../kit/random.js";
import type { PlayerId } from "../kit/text.js";
import { SECOND } from "../kit/time.js";
import { type Button, buttonsAndOptions } from "../kit/view.js";
import type { Language } from "../locales/language.js";
import { logTo } from "../log.js";
import { openStore } from "../storage/open.js";
import type { Store } from "../storage/store.js";
import { spell } from "../terminal/spell.js";
import { chooseGames } from "./choose-games.js";
import type { ParlourOptions } from "./parlour.js";
import { TestClock } from "./test-clock.js";

const HERE = { channel: "test", server: "test" };
/** The clock starts at noon UTC, so that a test can move it by hours and stay on the same date. */
const START = Date.UTC(2030, 0, 15, 12);

export interface TestChannelOptions extends Pick<ParlourOptions, "games"> {
  /** With a seed, the same commands always get the same dice and puzzles. By default they are random. */
  readonly seed?: number;
}

/** One message as a player sees it. */
export interface Seen {
  /** Plain text, as in the terminal. A player is written as `@ann`. */
  readonly text: string;
  /** The labels of the buttons and menu options that can be pressed. */
  readonly buttons: readonly string[];
  /** Whether only this player sees the message. */
  readonly private: boolean;
}

/** A channel in memory, in which a test plays as any number of people. A player's name is any word in lower case. */
export interface TestChannel {
  /**
   * Types a slash command, and resolves to the answer once any computer opponent has moved. Write another player
   * as `@ben`.
   */
  type(player: string, line: string): Promise<Seen>;
  /** Presses the button or picks the option with that label, on the latest message that has one for this player. */
  press(player: string, label: string): Promise<Seen>;
  /** The latest message that this player can see. If that is a board and they have opened their own, it is their own. */
  see(player: string): Seen;
  /** Moves the clock on, and runs everything that falls due. */
  advance(milliseconds: number): Promise<void>;
  close(): Promise<void>;
}

interface Message {
  readonly post: Post;
  /** The player who sees the message, if it is private. */
  readonly to?: PlayerId;
}

const idOf = (name: string): PlayerId => `@${name.toLowerCase()}`;

const controlsOn = (post: Post): Button[] => buttonsAndOptions(post).filter(({ disabled }) => !disabled);

/** A player's own board in a tournament is one message, which shows all their games there. */
const subjectOf = ({ ownBoard, stamp }: Post): string | undefined => ownBoard?.key ?? stamp?.session;

const showSameGame = (a: Post, b: Post): boolean =>
  [a, b].every((post) => isBoard(post) || isPrivateBoard(post)) && subjectOf(a) === subjectOf(b);

class MemoryChannel implements TestChannel {
  /** The messages, in the order in which they were last written. */
  private messages: Message[] = [];
  private readonly clock = new TestClock(START);
  private readonly errors: string[] = [];
  private readonly language: Language;
  private readonly host: Host;

  constructor(
    options: TestChannelOptions,
    private readonly store: Store,
  ) {
    const { games, languages } = chooseGames(options.games);
    const random = options.seed === undefined ? undefined : seeded(options.seed);
    this.language = languages.of();
    this.host = createHost({
      games,
      store,
      clock: this.clock,
      workers: sameThread,
      seed: random && (() => random.int(0, 2 ** 32 - 1)),
      log: logTo({ info: () => {}, warn: () => {}, error: (line) => this.errors.push(line) }),
      frontEnd: {
        kind: "discord",
        serves: () => true,
        reachableSince: () => 0,
        announce: async (_, post) => {
          this.write(post, post.viewer ?? post.of?.seats[0]);
          return true;
        },
      },
    });
    this.host.start();
  }

  type(player: string, line: string): Promise<Seen> {
    return this.send(player, line);
  }

  async press(player: string, label: string): Promise<Seen> {
    const hasLabel = (button: Button): boolean => this.language.plain(button.label) === label;
    const post = this.visibleTo(player).findLast((each) => controlsOn(each).some(hasLabel));
    const button = post && controlsOn(post).find(hasLabel);
    if (!post || !button) {
      const { text, buttons } = this.see(player);
      const offered = buttons.map((each) => `[${each}]`).join(" ") || "(no buttons)";
      throw new Error(`${player} has no enabled button "${label}". They see:\n${text}\n${offered}`);
    }
    return this.send(player, button.line, {
      stamp: button.unstamped ? undefined : post.stamp,
      public: !post.private,
    });
  }

  see(player: string): Seen {
    return this.read(player, this.visibleTo(player).at(-1));
  }

  /** The clock stops at each deadline on the way, because one deadline can set the next. */
  async advance(milliseconds: number): Promise<void> {
    const { clock, store } = this;
    const end = clock.now() + milliseconds;
    while (clock.now() < end) {
      const { next = end } = await store.due("discord", clock.now(), 1);
      clock.advance(Math.min(Math.max(next, clock.now() + SECOND), end) - clock.now());
      await this.settle();
    }
  }

  async close(): Promise<void> {
    await this.host.stop();
    await this.store.close();
  }

  private async send(name: string, line: string, press?: Press): Promise<Seen> {
    const player = idOf(name);
    const room = { kind: "channel", self: "@parlour", bots: [] } as const;
    const permissions = { manager: false, admin: false, mayPost: true };
    const reply = await this.host.handle({
      ...HERE,
      ...permissions,
      id: randomUUID(),
      line,
      player,
      room,
      press,
    });
    const answer = (await reply?.later) ?? reply;
    if (answer) {
      this.write(answer, player);
      for (const post of [answer, ...(answer.others ?? [])]) this.host.shown(post);
    }
    await this.settle();
    return this.read(name, answer);
  }

  /**
   * Converts a message to what the player sees. For a board that is its latest version, and the player's private
   * one if they have it.
   */
  private read(player: string, message: Post | undefined): Seen {
    if (message === undefined) return { text: "", buttons: [], private: false };
    const boards = this.visibleTo(player).filter((each) => showSameGame(each, message));
    const isCurrent = ({ stamp }: Post): boolean => stamp?.revision === boards.at(-1)?.stamp?.revision;
    const post = boards.find((each) => each.private && isCurrent(each)) ?? boards.at(-1) ?? message;
    const { language, clock } = this;
    return {
      text: spell(language.word(post.text), language.locale, clock.now()),
      buttons: controlsOn(post).map(({ label }) => language.plain(label)),
      private: post.private,
    };
  }

  /**
   * Adds a message to the channel. A new board replaces the older board of the same game that the same people
   * can see.
   */
  private write(post: Post, player: PlayerId | undefined): void {
    const to = post.private ? player : undefined;
    const kept = this.messages.filter((each) => each.to !== to || !showSameGame(each.post, post));
    if (!(post.board && post.of?.playedIn)) this.messages = [...kept, { post, to }];
    for (const other of post.others ?? []) this.write(other, other.viewer);
  }

  private visibleTo(name: string): Post[] {
    return this.messages.filter(({ to }) => to === undefined || to === idOf(name)).map(({ post }) => post);
  }

  /**
   * Waits for background work, and throws any error that was logged. A real bot would only apologise to the
   * player, but a test should fail.
   */
  private async settle(): Promise<void> {
    await this.host.idle();
    const [error] = this.errors.splice(0);
    if (error !== undefined) throw new Error(error);
  }
}

/** Opens a channel with those games, by default Parlour's own. It uses no network and no files. */
export async function createTestChannel(options: TestChannelOptions = {}): Promise<TestChannel> {
  return new MemoryChannel(options, await openStore(new Keyv()));
}
