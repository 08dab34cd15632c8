import { readCustomId } from "../src/discord/button.js";
import type { Attempt, Player } from "../test/support/discord/player.js";
import type { Posted } from "../test/support/discord/screen.js";
import type { Html } from "./html/html.js";
import { drawMessage } from "./html/message.js";
import { Sandbox } from "./sandbox.js";

/** A Tuesday, at noon UTC. */
const START = Date.UTC(2030, 0, 15, 12);
const NAMES = ["Ann", "Ben", "Cat", "Dan", "Eve", "Finn", "Gus", "Hal", "Ida", "Joy", "Kim", "Lou"];
/** Makes a name as long as Discord allows, which is 32 characters. */
const lengthened = (name: string): string => `${name} the Wonderful Wizard of Oz Jr.`.slice(0, 32);

/** One message as it looked at one moment. */
export interface Screen {
  readonly name: string;
  readonly drawn: Html;
  /** Whether its script named it. Only those screens go on the contact sheet, though all are measured. */
  readonly isKept: boolean;
  /** Screens with the same `steady` name must have their buttons at the same height. */
  readonly steady?: string;
}

export interface SceneOptions {
  readonly language: string;
  readonly longNames: boolean;
}

export type Script = (scene: Scene) => Promise<void>;

/**
 * Plays the real bot from a script, and records every screen that anyone is shown. A button is chosen by the command
 * that it runs, such as `connect4 drop 4`, because its label depends on the language.
 */
export class Scene {
  readonly ann: Player;
  readonly ben: Player;
  readonly moderator: Player;
  private readonly screens = new Map<string, Screen>();
  private readonly recordedEdits = new Map<Posted, number>();

  private constructor(
    readonly sandbox: Sandbox,
    private readonly options: SceneOptions,
  ) {
    sandbox.setLanguage(options.language);
    [this.ann, this.ben] = [this.newPlayer(), this.newPlayer()];
    this.moderator = this.newPlayer({ isModerator: true });
  }

  /** Runs a script in a sandbox of its own. */
  static async play(script: Script, options: SceneOptions): Promise<Screen[]> {
    const sandbox = await Sandbox.open({ now: START, seed: 1 });
    try {
      const scene = new Scene(sandbox, options);
      await script(scene);
      return [...scene.screens.values()];
    } finally {
      await sandbox.close();
    }
  }

  newPlayer(role?: { readonly isModerator: boolean }): Player {
    const count = this.sandbox.players.length;
    const name = `${NAMES[count % NAMES.length]}${count < NAMES.length ? "" : count}`;
    return this.sandbox.addPlayer(name.toLowerCase(), this.options.longNames ? lengthened(name) : name, role);
  }

  /** Types a slash command, and resolves to the message that answers it. */
  type(player: Player, line: string): Promise<Posted> {
    return this.finish(player.send(line), line);
  }

  /** Presses the button, or picks the menu option, whose command is or matches `line`. */
  press(player: Player, message: Posted, line: string | RegExp): Promise<Posted> {
    const ids = [
      ...message.rows.flat().flatMap(({ custom_id, disabled }) => (disabled ? [] : custom_id)),
      ...message.menus.flatMap((menu) => ("options" in menu ? menu.options.map(({ value }) => value) : [])),
    ];
    const lines = ids.map((id) => readCustomId(id)?.line ?? "");
    const index = lines.findIndex((each) => (typeof line === "string" ? each === line : line.test(each)));
    const id = ids[index];
    if (id === undefined)
      throw new Error(`Nothing runs ${line} among [${lines.join(", ")}] on:\n${message.content}`);
    return this.finish(player.tapId(message, id), `[${lines[index]}]`);
  }

  async advance(milliseconds: number): Promise<void> {
    await this.sandbox.advance(milliseconds);
    this.recordChanges(`${milliseconds / 1000} seconds`);
  }

  /** The newest message that the player can see. */
  latest(player = this.ann): Posted {
    const message = player.screen.at(-1);
    if (message) return message;
    throw new Error("The channel is empty.");
  }

  /** Puts the message, as it looks now, on the contact sheet. */
  keep(name: string, message: Posted): Posted {
    this.screens.set(`kept ${name}`, { name, drawn: this.draw(message), isKept: true });
    return message;
  }

  /** Requires the message's buttons to be where they were at each earlier call with this name. */
  steady(name: string, message: Posted): void {
    const key = `steady ${this.screens.size}`;
    this.screens.set(key, { name, drawn: this.draw(message), isKept: false, steady: name });
  }

  private async finish(attempt: Attempt, cause: string): Promise<Posted> {
    const { exchange } = await this.sandbox.finish(attempt);
    this.recordChanges(cause);
    const [answer] = exchange.shown;
    if (answer) return answer;
    throw new Error(`No message answered ${cause}.`);
  }

  private recordChanges(cause: string): void {
    for (const message of this.sandbox.channel.messages.values()) {
      if (this.recordedEdits.get(message) === message.edits) continue;
      this.recordedEdits.set(message, message.edits);
      const drawn = this.draw(message);
      // Screens that differ only in their ids are measured once.
      this.screens.set(drawn.markup.replace(/ (data-)?id="[^"]*"/g, ""), {
        name: `after ${cause}`,
        drawn,
        isKept: false,
      });
    }
  }

  private draw(message: Posted): Html {
    const { players, discord } = this.sandbox;
    return drawMessage(message, players.find(({ id }) => id === message.onlyFor) ?? this.moderator, discord);
  }
}
