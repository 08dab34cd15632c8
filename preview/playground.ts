import { z } from "zod";
import { messageOf } from "../src/errors.js";
import { DAY, SECOND } from "../src/kit/time.js";
import { LANGUAGE_NAMES } from "../src/locales/index.js";
import type { Attempt, Box, Player } from "../test/support/discord/player.js";
import type { Posted } from "../test/support/discord/screen.js";
import { drawMessage } from "./html/message.js";
import type { Sandbox } from "./sandbox.js";
import { type Suggestion, suggest, withMentions } from "./suggestions.js";

const PLAYERS = { ann: "Ann", ben: "Ben", cat: "Cat", dan: "Dan" };
/** The most that Discord lets a player type for one option. */
const LONGEST_INPUT = 6000;

const typed = z.string().max(LONGEST_INPUT);
const actionSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal(["look", "restart"]) }),
  z.object({ kind: z.literal(["type", "suggest"]), line: typed }),
  z.object({ kind: z.literal("press"), message: z.string(), id: z.string() }),
  z.object({ kind: z.literal("pick"), message: z.string(), choice: z.string() }),
  z.object({ kind: z.literal("dismiss"), message: z.string() }),
  z.object({ kind: z.literal("submit"), text: typed }),
  z.object({ kind: z.literal("language"), id: z.enum([...LANGUAGE_NAMES.keys()]) }),
  z.object({
    kind: z.literal("advance"),
    seconds: z
      .int()
      .min(1)
      .max(DAY / SECOND),
  }),
]);
export type Action = z.infer<typeof actionSchema>;

export const requestSchema = z.object({ player: z.string().optional(), action: actionSchema });

type Choices = readonly { readonly label: string; readonly value: string }[];

/** What one action adds to the page, besides the channel's messages. */
interface Extras {
  readonly notice?: string;
  readonly suggestions?: readonly Suggestion[];
  readonly modal?: { readonly title: string; readonly label: string; readonly longest: number };
}

/** All that the page shows one player. */
export interface Answer extends Extras {
  readonly players: Choices;
  readonly languages: Choices;
  readonly language: string;
  readonly clock: string;
  readonly messages: readonly { readonly id: string; readonly markup: string }[];
}

/** Carries out what someone does on the preview's page, as one of four players or as a moderator. */
export class Playground {
  private readonly moderator: Player;
  private readonly openModals = new Map<Player, Box>();
  /** Dismissing a private message only hides it. The bot is not told, and can still edit it. */
  private readonly dismissed = new Set<Posted>();
  private language = "en";
  private lastTick = performance.now();

  constructor(private readonly sandbox: Sandbox) {
    for (const [username, name] of Object.entries(PLAYERS)) sandbox.addPlayer(username, name);
    this.moderator = sandbox.addPlayer("mod", "Moderator", { isModerator: true });
  }

  async act({ player: username = "ann", action }: z.infer<typeof requestSchema>): Promise<Answer> {
    const { players, discord, clock } = this.sandbox;
    const player = players.find(({ user }) => user.username === username) ?? this.moderator;
    const extras = await this.tick()
      .then(() => this.perform(player, action))
      .catch((error: unknown) => ({ notice: messageOf(error) }));
    return {
      ...(action.kind === "type" && { suggestions: [] }),
      ...extras,
      players: players.map(({ user }) => ({
        label: `${user.global_name} (@${user.username})`,
        value: user.username,
      })),
      languages: Array.from(LANGUAGE_NAMES, ([value, label]) => ({ label, value })),
      language: this.language,
      clock: new Date(clock.now()).toUTCString().replace("GMT", "UTC"),
      messages: player.screen
        .filter((message) => !this.dismissed.has(message))
        .map((message) => ({ id: `m${message.id}`, markup: drawMessage(message, player, discord).markup })),
    };
  }

  /** Lets real time pass on the bot's clock. Time stands still while no page is open, so no game is lost meanwhile. */
  private async tick(): Promise<void> {
    const elapsed = Math.min(Math.round(performance.now() - this.lastTick), 2 * SECOND);
    this.lastTick = performance.now();
    await this.sandbox.advance(elapsed);
  }

  private async perform(player: Player, action: Action): Promise<Extras> {
    const { sandbox } = this;
    switch (action.kind) {
      case "type":
        return this.finish(player, player.send(withMentions(action.line.trim(), sandbox)));
      case "suggest":
        // Discord's client offers nothing for a line that it cannot read, and the stand-in throws on one.
        return { suggestions: await suggest(sandbox, player, action.line).catch(() => []) };
      case "press":
        return this.finish(player, player.tapId(this.message(player, action.message), action.id));
      case "pick": {
        const user = sandbox.discord.users.get(/^<@(\d+)>$/.exec(action.choice)?.[1] ?? "");
        return this.finish(
          player,
          player.choose(this.message(player, action.message), user ?? action.choice),
        );
      }
      case "submit": {
        const modal = this.openModals.get(player);
        return modal ? this.finish(player, player.enter(modal, action.text)) : {};
      }
      case "dismiss":
        this.dismissed.add(this.message(player, action.message));
        return {};
      case "language":
        this.language = action.id;
        sandbox.setLanguage(action.id);
        return {};
      case "advance":
        return sandbox.advance(action.seconds * SECOND).then(() => ({}));
      case "restart":
        return sandbox.restart().then(() => ({}));
      case "look":
        return {};
    }
  }

  private message(player: Player, id: string): Posted {
    const message = player.screen.find((each) => `m${each.id}` === id);
    if (message) return message;
    throw new Error("That message has been deleted.");
  }

  private async finish(player: Player, attempt: Attempt): Promise<Extras> {
    await this.sandbox.finish(attempt);
    if (!attempt.exchange.modal) return {};
    const modal = await attempt.box();
    this.openModals.set(player, modal);
    const [field] = modal.components;
    const longest = field?.component.max_length ?? LONGEST_INPUT;
    return { modal: { title: modal.title, label: field?.label ?? "", longest } };
  }
}
