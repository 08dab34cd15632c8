import { randomUUID } from "node:crypto";
import { userInfo } from "node:os";
import { clearLine, clearScreenDown, cursorTo } from "node:readline";
import { createInterface, type Interface } from "node:readline/promises";
import type { Readable, Writable } from "node:stream";
import type { SomeGameCommand } from "../commands/command.js";
import type { Host } from "../host/api/front-end.js";
import type { Post } from "../host/api/post.js";
import { type Request, TERMINAL } from "../host/api/request.js";
import { createHost, type HostOptions } from "../host/host.js";
import { joined, type PlayerId, type Text } from "../kit/text.js";
import { say } from "../locales/en/terminal.js";
import { Languages } from "../locales/index.js";
import { type Language, languageId } from "../locales/language.js";
import { tidy } from "../parser/words.js";
import { linesOf } from "../read-lines.js";
import { withControlLines } from "./controls.js";
import { commandsLike, gameNamed, isExit, isYes, nameIn, wholeLine } from "./lines.js";
import { spell, wrapped } from "./spell.js";

interface TerminalOptions extends Omit<HostOptions, "frontEnd"> {
  /**
   * The translations to use, including those of games added through the library. The default has only Parlour's own
   * messages.
   */
  readonly languages?: Languages;
  /** True if saved games are lost at exit. The goodbye message, which says that games are saved, is then left out. */
  readonly isTemporary?: boolean;
}

export interface Console {
  readonly input: Readable;
  readonly output: Writable & { readonly columns?: number };
  /** True if a person is typing, and false if the input is a file or a pipe. */
  readonly interactive: boolean;
  /**
   * The system's language tag, such as "de-DE". It is ignored unless `interactive` is true, because scripts rely on
   * English output.
   */
  readonly locale?: string;
}

export const processConsole = (): Console => ({
  input: process.stdin,
  output: process.stdout,
  interactive: process.stdin.isTTY === true && process.stdout.isTTY === true,
  locale: new Intl.DateTimeFormat().resolvedOptions().locale,
});

function accountName(): PlayerId {
  try {
    return `@${userInfo()
      .username.toLowerCase()
      .replace(/[^\p{L}\p{N}_.-]/gu, "_")}`;
  } catch {
    // `userInfo` throws if the user has no account name, which is common in a container.
    return "@player";
  }
}

class Terminal {
  private readonly host: Host;
  private readonly games: readonly SomeGameCommand[];
  private readonly languages: Languages;
  /**
   * The language of the last message from a game. The terminal's own messages, such as its goodbye, use the same
   * language.
   */
  private language: Language;
  private readonly player = accountName();
  private lastGame: string | undefined;
  /** The confirmation button that typing `yes` presses. It is set only if the last reply asked for confirmation. */
  private offered: Pick<Request, "line" | "press"> | undefined;
  private reader: Interface | undefined;
  /**
   * Whether the screen shows something that only one player may see, such as their dice. The screen is then cleared
   * before the next player looks.
   */
  private showsSecrets = false;

  constructor(
    private readonly options: TerminalOptions,
    private readonly console: Console,
  ) {
    this.games = options.games;
    this.languages = options.languages ?? new Languages();
    this.language = this.languages.of();
    this.host = createHost({
      ...options,
      frontEnd: {
        kind: "terminal",
        reachableSince: () => 0,
        serves: ({ channel }) => channel === TERMINAL.channel,
        announce: async (_, post) => {
          this.show(post);
          return true;
        },
      },
    });
  }

  async run(): Promise<void> {
    await this.host.upgrade();
    this.lastGame = await this.host.lastPlayed(TERMINAL, this.player);
    if (this.console.interactive) await this.greet();
    this.host.start();
    await (this.console.interactive ? this.converse() : this.followScript()).finally(() => this.host.stop());
  }

  /**
   * Runs commands from a file or pipe. A script cannot watch for output, so each line runs only after any timer or
   * computer's move has finished.
   */
  private async followScript(): Promise<void> {
    await this.host.settled(TERMINAL, this.player);
    for await (const line of linesOf(this.console.input)) {
      if (isExit(line)) return;
      await this.answer(line);
      await this.host.settled(TERMINAL, this.player);
    }
  }

  private async converse(): Promise<void> {
    const { input, output } = this.console;
    const completer = (typed: string): Promise<[string[], string]> => this.complete(typed);
    const reader = createInterface({
      input,
      output,
      completer,
      terminal: true,
      historySize: 500,
      removeHistoryDuplicates: true,
    });
    this.reader = reader.once("close", () => {
      this.reader = undefined;
    });
    reader.prompt();
    for await (const line of reader) {
      this.hideSecrets();
      if (isExit(line)) break;
      await this.answer(line);
      this.reader?.prompt(true);
    }
    reader.close();
    if (!this.options.isTemporary) output.write(`\n${this.language.plain(say.farewell())}\n`);
  }

  private hideSecrets(): void {
    if (!this.showsSecrets) return;
    this.showsSecrets = false;
    cursorTo(this.console.output, 0, 0);
    clearScreenDown(this.console.output);
  }

  private async greet(): Promise<void> {
    await this.answer("parlour help");
    const title = gameNamed(this.games, this.lastGame)?.game.title;
    this.print(joined(" ", [title && say.lastPlayed({ title }), say.keys()]));
  }

  private request(line: string): Request {
    const { interactive, locale } = this.console;
    return {
      ...TERMINAL,
      id: randomUUID(),
      line,
      player: this.player,
      manager: true,
      admin: true,
      mayPost: true,
      scripted: !interactive,
      languages: { player: interactive && locale ? languageId(locale) : undefined },
      room: { kind: "keyboard", self: "@parlour", bots: [] },
    };
  }

  private async answer(typed: string): Promise<void> {
    if (tidy(typed) === "") return;
    const { line, press } = (isYes(typed) && this.offered) || {
      line: wholeLine(this.games, typed, this.lastGame),
    };
    const reply = await this.host.handle({ ...this.request(line), press });
    const yes = reply?.buttons.flat().find((button) => button.yes);
    this.offered = yes && { line: yes.line, press: { stamp: reply?.stamp } };
    if ((reply?.stamp || yes) && gameNamed(this.games, nameIn(line))) this.lastGame = nameIn(line);
    if (reply) this.show(reply);
    if (reply?.later) this.show(await reply.later);
  }

  private async complete(typed: string): Promise<[string[], string]> {
    const line = wholeLine(this.games, typed, this.lastGame);
    const implied = line.length - tidy(typed).length;
    const slash = typed.startsWith("/") ? "/" : "";
    const whole = await this.host.suggest(this.request(line));
    const lines = whole.map((each) => slash + each.slice(implied)).filter((each) => each.startsWith(typed));
    return [[...new Set([...commandsLike(this.games, typed), ...lines])], typed];
  }

  /**
   * Prints a message from the host. If the message has a version for this player, such as a board described in words,
   * that version is printed.
   */
  private show(post: Post): void {
    if (this.console.interactive) this.language = this.languages.of(post.audience?.player);
    const text = (post.others?.find(({ viewer }) => viewer === this.player) ?? post).text;
    this.showsSecrets ||= post.viewer !== undefined;
    this.print(withControlLines({ ...post, text }));
  }

  /** Prints above the prompt, and then redraws whatever the player has typed so far. */
  private print(said: Text): void {
    const { output } = this.console;
    if (this.reader) {
      clearLine(output, 0);
      cursorTo(output, 0);
    }
    output.write(`${wrapped(spell(this.language.word(said), this.language.locale), output.columns)}\n\n`);
    this.reader?.prompt(true);
  }
}

export function playInTerminal(options: TerminalOptions, console: Console): Promise<void> {
  return new Terminal(options, console).run();
}
