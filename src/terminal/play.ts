import { randomUUID } from "node:crypto";
import { userInfo } from "node:os";
import { clearLine, cursorTo } from "node:readline";
import { createInterface, type Interface } from "node:readline/promises";
import { gameNamed } from "../commands/index.js";
import { code, joined, type PlayerId, paragraphs, type Text, text } from "../games/text.js";
import { createHost, type HostOptions } from "../host/host.js";
import type { Host, Message, Place, Request } from "../host/messages.js";
import { tidy } from "../parser/words.js";
import { commandsLike, impliedCommand, isExit, nameIn } from "./lines.js";
import { spell } from "./spell.js";

const PLACE: Place = { channel: "terminal" };

export interface Console {
  readonly input: NodeJS.ReadableStream;
  readonly output: NodeJS.WritableStream;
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

function withSuggestions({ text: body, buttons }: Message): Text {
  const lines = buttons
    .flat()
    .flatMap(({ suggested, label, line }) => (suggested ? [text`${label}: ${code(`/${line}`)}`] : []));
  return paragraphs(body, joined("\n", lines));
}

class Terminal {
  private readonly host: Host;
  private readonly player = accountName();
  private lastGame: string | undefined;
  /** Set while the prompt is showing. */
  private prompting: Interface | undefined;

  constructor(
    options: Omit<HostOptions, "audience">,
    private readonly console: Console,
  ) {
    const announce = async (_: Place, message: Message): Promise<boolean> => {
      this.print(withSuggestions(message));
      return true;
    };
    this.host = createHost({
      ...options,
      audience: { serves: ({ channel }) => channel === PLACE.channel, announce },
    });
  }

  async run(): Promise<void> {
    const { input, output, interactive } = this.console;
    this.lastGame = await this.host.lastPlayed(PLACE);
    if (interactive) await this.greet();
    const caughtUp = this.host.settled(PLACE);
    if (!interactive) await caughtUp;

    const completer = (typed: string): Promise<[string[], string]> => this.complete(typed);
    const reader = createInterface(
      interactive
        ? { input, output, completer, terminal: true, historySize: 500, removeHistoryDuplicates: true }
        : { input },
    );
    let open = interactive;
    reader.once("close", () => {
      open = false;
    });
    const prompt = (): void => {
      this.prompting = open ? reader : undefined;
      this.prompting?.prompt(true);
    };

    prompt();
    for await (const line of reader) {
      this.prompting = undefined;
      if (isExit(line)) break;
      if (tidy(line) !== "") await this.answer(line);
      if (!interactive) await this.host.settled(PLACE);
      prompt();
    }
    reader.close();
    this.prompting = undefined;
    await this.host.stop();
    if (interactive) this.print(text`Every game is saved. Until next time!`);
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
    const line = impliedCommand(typed, this.lastGame) + typed;
    this.lastGame = gameNamed(nameIn(line))?.game.name ?? this.lastGame;
    const reply = await this.host.handle(this.request(line));
    if (reply) this.print(withSuggestions(reply));
    if (reply?.later) this.print(withSuggestions(await reply.later));
  }

  private async complete(typed: string): Promise<[string[], string]> {
    const implied = impliedCommand(typed, this.lastGame);
    const slash = typed.startsWith("/") ? "/" : "";
    const whole = await this.host.suggest(this.request(implied + typed));
    const lines = whole
      .map((line) => slash + line.slice(implied.length))
      .filter((line) => line.startsWith(typed));
    return [[...new Set([...commandsLike(typed), ...lines])], typed];
  }

  /** What comes unprompted goes above the line being typed. */
  private print(said: Text): void {
    const { output } = this.console;
    if (this.prompting) {
      clearLine(output, 0);
      cursorTo(output, 0);
    }
    output.write(`${spell(said)}\n\n`);
    this.prompting?.prompt(true);
  }
}

/** Plays until `exit` or the end of the input. */
export function playInTerminal(options: Omit<HostOptions, "audience">, console: Console): Promise<void> {
  return new Terminal(options, console).run();
}
