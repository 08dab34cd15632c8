import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, Events } from "discord.js";
import { Keyv } from "keyv";
import { sameThread } from "../src/host/background/workers.js";
import { Presence } from "../src/host/time/presence.js";
import { seeded } from "../src/kit/random.js";
import { SECOND } from "../src/kit/time.js";
import { type OpenParlour, openParlour } from "../src/library/open-parlour.js";
import type { ParlourOptions } from "../src/library/parlour.js";
import { translationOf } from "../src/locales/index.js";
import { logTo } from "../src/log.js";
import { openStore } from "../src/storage/open.js";
import type { Store } from "../src/storage/store.js";
import { StillClock } from "../test/support/discord/clock.js";
import { Discord } from "../test/support/discord/discord.js";
import { type Attempt, PERMISSIONS, type Player } from "../test/support/discord/player.js";
import type { Channel } from "../test/support/discord/screen.js";

const MODERATOR = PERMISSIONS.manageServer | PERMISSIONS.manageMessages;
/** Work that takes this long in real time may be waiting for the clock, so the clock is then moved on a little. */
const PATIENCE = 3 * SECOND;

export interface SandboxOptions extends Pick<ParlourOptions, "games"> {
  /** The time at which the clock starts. */
  readonly now: number;
  /** With a seed, the same commands always get the same puzzles. */
  readonly seed?: number;
}

/**
 * The real bot and a real discord.js client, logged in to the stand-in for Discord. It has one channel and a store in
 * memory, and its clock moves only when told to.
 */
export class Sandbox {
  readonly channel: Channel;
  /** The mention of the server's one role. */
  readonly role: string;
  readonly players: Player[] = [];
  /** Emits an interaction's id once the bot has finished answering it. */
  private readonly answered = new EventEmitter();
  private readonly errors: string[] = [];
  private readonly random;
  private bot: { readonly client: Client; readonly parlour: OpenParlour } | undefined;

  private constructor(
    private readonly options: SandboxOptions,
    readonly clock: StillClock,
    readonly discord: Discord,
    readonly store: Store,
  ) {
    this.channel = discord.channel();
    this.role = this.channel.addRole("puzzlers");
    this.random = options.seed === undefined ? undefined : seeded(options.seed);
  }

  static async open(options: SandboxOptions): Promise<Sandbox> {
    const clock = new StillClock(options.now);
    const sandbox = new Sandbox(options, clock, await Discord.start(clock), await openStore(new Keyv()));
    await sandbox.startBot().catch(async (error: unknown) => {
      await sandbox.close();
      throw error;
    });
    return sandbox;
  }

  addPlayer(username: string, displayName: string, { isModerator = false } = {}): Player {
    const player = this.discord.player(username, this.channel, displayName);
    player.locale = this.channel.locale;
    if (isModerator) player.permissions |= MODERATOR;
    this.players.push(player);
    return player;
  }

  /** Sets the language of the server and of every player's Discord, by its id, such as `de`. */
  setLanguage(id: string): void {
    for (const each of [this.channel, ...this.players])
      each.locale = translationOf(id)?.discord[0] ?? "en-GB";
  }

  /** Resolves once the bot has answered an interaction and has finished all that follows from it. */
  async finish(attempt: Attempt): Promise<Attempt> {
    await this.waitFor(once(this.answered, attempt.exchange.id));
    await this.settle();
    return attempt;
  }

  /** Moves the clock on. It stops at each deadline on the way, because one deadline can set the next. */
  async advance(milliseconds: number): Promise<void> {
    const { clock, store } = this;
    for (const end = clock.now() + milliseconds; clock.now() < end; await this.settle()) {
      const { next = end } = await store.due("discord", clock.now(), 1);
      clock.advance(Math.min(Math.max(next, clock.now() + SECOND), end) - clock.now());
    }
  }

  /** Replaces the bot with a new one that has only the store to go on. */
  async restart(): Promise<void> {
    await this.stopBot();
    await this.startBot();
  }

  async close(): Promise<void> {
    await this.stopBot();
    await this.store.close();
    await this.discord.close();
  }

  private async startBot(): Promise<void> {
    const { clock, store, discord, random } = this;
    const log = logTo({ info: () => {}, warn: () => {}, error: (line) => this.errors.push(line) });
    const presence = new Presence({ store, clock, log });
    const seed = random && (() => random.int(0, 2 ** 32 - 1));
    const parts = { store, clock, log, presence, seed, workers: sameThread };
    const parlour = await openParlour({ games: this.options.games }, parts);
    const client = new Client({ intents: [], rest: { api: discord.apiUrl } });
    this.bot = { client, parlour };
    parlour.attach(client, { listen: false });
    client.on(Events.InteractionCreate, async (interaction) => {
      await parlour.handle(interaction);
      this.answered.emit(interaction.id);
    });
    await Promise.all([once(client, Events.ClientReady), client.login(discord.token)]);
    await client.application?.commands.set(parlour.commands);
    await this.settle();
  }

  private async stopBot(): Promise<void> {
    await this.bot?.parlour.close();
    await this.bot?.client.destroy();
  }

  /** Waits for the bot's background work, and throws if the bot logged an error or broke one of Discord's rules. */
  private async settle(): Promise<void> {
    await this.waitFor(this.bot?.parlour.idle());
    this.discord.checkRules();
    const errors = this.errors.splice(0);
    if (errors.length > 0) throw new Error(errors.join("\n"));
  }

  private async waitFor(work: Promise<unknown> | undefined): Promise<void> {
    const done = Promise.resolve(work).then(() => true);
    while (!(await Promise.race([done, sleep(PATIENCE, false, { ref: false })])))
      this.clock.advance(SECOND / 2);
  }
}
