import { randomUUID } from "node:crypto";
import { userInfo } from "node:os";
import { clearLine, cursorTo } from "node:readline";
import { createInterface, type Interface } from "node:readline/promises";
import type { Readable, Writable } from "node:stream";
import { gameNamed, games } from "../commands/index.js";
import type { Host } from "../host/front-end.js";
import { createHost, type HostOptions } from "../host/host.js";
import type { Post } from "../host/post.js";
import type { Location, Request } from "../host/request.js";
import { code, joined, type PlayerId, paragraphs, type Text, text } from "../kit/text.js";
import { english } from "../locales/en/index.js";
import { tidy } from "../parser/words.js";
import { linesOf } from "../read-lines.js";
import { commandsLike, isExit, nameIn, wholeLine } from "./lines.js";
import { spell, wrapped } from "./spell.js";

const PLACE: Location = { channel: "terminal" };

export interface Console {
  readonly input: Readable;
  readonly output: Writable & { readonly columns?: number };
  /** A person is at the keys, as opposed to a file or a pipe. */
  readonly interactive: boolean;
}

function accountName(): PlayerId {
  try {
    return `@${userInfo()
      .username.toLowerCase()
      .replace(/[^\p{L}\p{N}_.-]/gu, "_")}`;
  } catch {
    // A container's user may have no name.
    return "@player";
  }
}

function withSuggestions({ text: body, buttons }: Post): Text {
  const lines = buttons
    .flat()
    .flatMap(({ suggested, label, line }) => (suggested ? [text`${label}: ${code(`/${line}`)}`] : []));
  return paragraphs(body, joined("\n", lines));
}

class Terminal {
  private readonly host: Host;
  private readonly player = accountName();
  private lastGame: string | undefined;
  /** Set while there is a prompt. */
  private reader: Interface | undefined;

  constructor(
    options: Omit<HostOptions, "frontEnd" | "games">,
    private readonly console: Console,
  ) {
    const announce = async (_: Location, message: Post): Promise<boolean> => {
      this.print(withSuggestions(message));
      return true;
    };
    this.host = createHost({
      ...options,
      games,
      frontEnd: {
        kind: "terminal",
        reachableSince: () => 0,
        serves: ({ channel }) => channel === PLACE.channel,
        announce,
      },
    });
  }

  async run(): Promise<void> {
    this.lastGame = await this.host.lastPlayed(PLACE, this.player);
    await (this.console.interactive ? this.converse() : this.followScript());
    await this.host.stop();
  }

  /** A script cannot look before it types, so each line waits for any meditation or computer's move. */
  private async followScript(): Promise<void> {
    await this.host.settled(PLACE);
    for await (const line of linesOf(this.console.input)) {
      if (isExit(line)) return;
      await this.answer(line);
      await this.host.settled(PLACE);
    }
  }

  private async converse(): Promise<void> {
    const { input, output } = this.console;
    await this.greet();
    void this.host.settled(PLACE);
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
      if (isExit(line)) break;
      await this.answer(line);
      this.reader?.prompt(true);
    }
    reader.close();
    output.write("\nEvery game is saved. Until next time!\n");
  }

  private async greet(): Promise<void> {
    await this.answer("parlour help");
    const last = this.lastGame && gameNamed(this.lastGame)?.game.title;
    this.print(
      joined(" ", [
        last && text`You last played ${last}: ${code("show")} brings it up.`,
        text`Tab completes, and ${code("exit")} leaves.`,
      ]),
    );
  }

  private request(line: string): Request {
    return {
      ...PLACE,
      id: randomUUID(),
      line,
      player: this.player,
      manager: true,
      room: { kind: "keyboard", self: "@parlour", bots: [] },
    };
  }

  private async answer(typed: string): Promise<void> {
    if (tidy(typed) === "") return;
    const line = wholeLine(typed, this.lastGame);
    const reply = await this.host.handle(this.request(line));
    if (reply?.stamp) this.lastGame = nameIn(line);
    if (reply) this.print(withSuggestions(reply));
    if (reply?.later) this.print(withSuggestions(await reply.later));
  }

  private async complete(typed: string): Promise<[string[], string]> {
    const line = wholeLine(typed, this.lastGame);
    const implied = line.length - tidy(typed).length;
    const slash = typed.startsWith("/") ? "/" : "";
    const whole = await this.host.suggest(this.request(line));
    const lines = whole.map((each) => slash + each.slice(implied)).filter((each) => each.startsWith(typed));
    return [[...new Set([...commandsLike(typed), ...lines])], typed];
  }

  /** It goes above the line being typed. */
  private print(said: Text): void {
    const { output } = this.console;
    if (this.reader) {
      clearLine(output, 0);
      cursorTo(output, 0);
    }
    output.write(`${wrapped(spell(english.word(said)), output.columns)}\n\n`);
    this.reader?.prompt(true);
  }
}

/** Plays until `exit` or the end of the input. */
export function playInTerminal(
  options: Omit<HostOptions, "frontEnd" | "games">,
  console: Console,
): Promise<void> {
  return new Terminal(options, console).run();
}
