import { randomUUID } from "node:crypto";
import type { Host } from "../host/api/front-end.js";
import type { Post } from "../host/api/post.js";
import type { Press } from "../host/api/request.js";
import { createHost } from "../host/host.js";
import type { PlayerId } from "../kit/text.js";
import { SECOND } from "../kit/time.js";
import type { Button } from "../kit/view.js";
import type { Language } from "../locales/language.js";
import { logTo } from "../log.js";
import { openStore } from "../storage/open.js";
import type { Store } from "../storage/store.js";
import { spell } from "../terminal/spell.js";
import { chooseGames } from "./choose-games.js";
import type { ParlourOptions } from "./parlour.js";
import { TestClock } from "./test-clock.js";

const HERE = { channel: "test", server: "test" };
/** Noon UTC, so that a test can move the clock by hours and keep its date. */
const START = Date.UTC(2030, 0, 15, 12);
/** `advance` moves the clock in steps, so that what one deadline sets off can fall due before the end. */
const MOST_STEPS = 50;

/** One message as a player sees it. */
export interface Seen {
  /** Plain text, as in the terminal. A player is written as `@ann`. */
  readonly text: string;
  /** The labels of the buttons and menu options that can be pressed. */
  readonly buttons: readonly string[];
  /** Whether only this player sees it. */
  readonly private: boolean;
}

/** A channel in memory, in which a test plays as any number of people. A player's name is any word in lower case. */
export interface TestChannel {
  /** Types a slash command, and resolves to what that player then sees. A line names another player as `@ben`. */
  type(player: string, line: string): Promise<Seen>;
  /** Presses the button or picks the option with that label, on the latest message that has one for this player. */
  press(player: string, label: string): Promise<Seen>;
  /** The latest message that this player can see. */
  see(player: string): Seen;
  /** Moves the clock on, and runs everything that falls due. */
  advance(milliseconds: number): Promise<void>;
  close(): Promise<void>;
}

interface Message {
  readonly post: Post;
  /** Set if the message is private. */
  readonly to?: PlayerId;
}

const idOf = (name: string): PlayerId => `@${name.toLowerCase()}`;

function controlsOn({ buttons, menus = [] }: Post): Button[] {
  const options = menus.flatMap((menu) => (menu.kind === "options" ? menu.options : []));
  return [...buttons.flat(), ...options].filter(({ disabled }) => !disabled);
}

class MemoryChannel implements TestChannel {
  /** In the order in which they were last written. */
  private messages: Message[] = [];
  private readonly clock = new TestClock(START);
  private readonly errors: string[] = [];
  private readonly language: Language;
  private readonly host: Host;

  constructor(
    choices: ParlourOptions["games"],
    private readonly store: Store,
  ) {
    const { games, languages } = chooseGames(choices);
    this.language = languages.of();
    this.host = createHost({
      games,
      store,
      clock: this.clock,
      log: logTo({ info: () => {}, warn: () => {}, error: (line) => this.errors.push(line) }),
      frontEnd: {
        kind: "discord",
        serves: () => true,
        reachableSince: () => 0,
        announce: async (_, post) => {
          this.write(post, post.of?.seats[0]);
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
    const isIt = (button: Button): boolean => this.language.plain(button.label) === label;
    const post = this.visibleTo(player).findLast((each) => controlsOn(each).some(isIt));
    const button = post && controlsOn(post).find(isIt);
    if (!post || !button) {
      const { text, buttons } = this.see(player);
      throw new Error(
        `${player} has no button "${label}" to press. They see:\n${text}\n[${buttons.join("] [")}]`,
      );
    }
    return this.send(player, button.line, {
      stamp: button.unstamped ? undefined : post.stamp,
      public: !post.private,
    });
  }

  see(player: string): Seen {
    const post = this.visibleTo(player).at(-1);
    if (post === undefined) return { text: "", buttons: [], private: false };
    const { language, clock } = this;
    return {
      text: spell(language.word(post.text), language.locale, clock.now()),
      buttons: controlsOn(post).map(({ label }) => language.plain(label)),
      private: post.private,
    };
  }

  async advance(milliseconds: number): Promise<void> {
    const step = Math.max(SECOND, Math.ceil(milliseconds / MOST_STEPS));
    for (let left = milliseconds; left > 0; left -= step) {
      this.clock.advance(Math.min(step, left));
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
    if (reply) {
      this.write((await reply.later) ?? reply, player);
      this.host.shown(reply);
    }
    await this.settle();
    return this.see(name);
  }

  /** A session has one board for each audience, so a new one takes the place of the old. */
  private write(post: Post, player: PlayerId | undefined): void {
    const to = post.private ? player : undefined;
    const isOldBoard = (each: Message): boolean =>
      post.board && each.post.board && each.to === to && each.post.stamp?.session === post.stamp?.session;
    this.messages = [...this.messages.filter((each) => !isOldBoard(each)), { post, to }];
  }

  private visibleTo(name: string): Post[] {
    return this.messages.filter(({ to }) => to === undefined || to === idOf(name)).map(({ post }) => post);
  }

  /** A real bot logs a game's error and apologises. A test should fail instead. */
  private async settle(): Promise<void> {
    await this.host.idle();
    const [error] = this.errors.splice(0);
    if (error !== undefined) throw new Error(error);
  }
}

/** Opens a channel with those games, by default Parlour's own. It uses no network and saves nothing. */
export async function createTestChannel({ games }: Pick<ParlourOptions, "games"> = {}): Promise<TestChannel> {
  return new MemoryChannel(games, await openStore("sqlite://:memory:"));
}
