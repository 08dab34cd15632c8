import type { Discord } from "./discord.js";
import { Exchange, type Origin } from "./exchange.js";
import { messageJson } from "./rest.js";
import { COMPONENT, type ModalJson } from "./rules.js";
import type { Channel, Posted, User } from "./screen.js";
import { readSlash, wholeName } from "./slash.js";

const INTERACTION_TYPES = { command: 2, press: 3, autocomplete: 4, submission: 5, commandSubmission: 5 };
const CHANNEL_TYPES = { server: 0, dm: 1, group: 3 };
const CONTEXTS = { server: 0, dm: 1, group: 2 };
const PRIVATE_THREAD = 12;
const LONGEST_INPUT = 4000;

export const PERMISSIONS = {
  administrator: 1n << 3n,
  manageServer: 1n << 5n,
  sendMessages: (1n << 10n) | (1n << 11n),
  manageMessages: 1n << 13n,
  attachFiles: 1n << 15n,
  mentionEveryone: 1n << 17n,
  sendInThreads: 1n << 38n,
  useExternalApps: 1n << 50n,
};

const byId = (items: readonly { readonly id: string }[]): object | undefined =>
  items.length > 0 ? Object.fromEntries(items.map((item) => [item.id, item])) : undefined;

/** An interaction that has been sent. */
export interface Attempt {
  readonly exchange: Exchange;
  /** Delivers the same event again. */
  repeat(): void;
  /** The `count`th message that the bot posts or edits in answer. */
  answer(count?: number): Promise<Posted>;
  /** The modal that the bot opens in answer. */
  box(): Promise<Box>;
}

/** A modal on a player's screen. */
export interface Box extends ModalJson {
  /** The message whose button opened it. */
  readonly from?: Posted;
}

/** Someone in a channel. `type`, `press`, `pick` and `submit` wait for the answer. `send`, `tap`, `choose` and `enter` do not. */
export class Player {
  permissions = PERMISSIONS.sendMessages | PERMISSIONS.useExternalApps;
  locale = "en-GB";
  /** Changes each interaction before Discord delivers it. */
  alter: ((interaction: object) => void) | undefined;

  constructor(
    private readonly discord: Discord,
    readonly user: User,
    readonly channel: Channel,
  ) {}

  get id(): string {
    return this.user.id;
  }

  /** What this player sees, oldest first. */
  get screen(): Posted[] {
    return this.channel.screen(this);
  }

  toString(): string {
    return `<@${this.id}>`;
  }

  in(channel: Channel): Player {
    return Object.assign(new Player(this.discord, this.user, channel), { locale: this.locale });
  }

  type(line: string): Promise<Posted> {
    return this.send(line).answer();
  }

  press(message: Posted, label: string): Promise<Posted> {
    return this.tap(message, label).answer();
  }

  /** Picks an option by its label, or a person from the message's menu of people. */
  pick(message: Posted, choice: string | Pick<User, "id">): Promise<Posted> {
    return this.choose(message, choice).answer();
  }

  /** Presses a button that opens a modal. */
  open(message: Posted, label: string): Promise<Box> {
    return this.tap(message, label).box();
  }

  submit(box: Box, typed: string): Promise<Posted> {
    return this.enter(box, typed).answer();
  }

  /** The choices offered for the last option in the line. */
  async suggestions(line: string): Promise<{ name: string; value: string | number }[]> {
    const { exchange } = this.keystroke(line);
    return this.discord.until(() => exchange.choices);
  }

  keystroke(line: string): Attempt {
    return this.slash("autocomplete", line);
  }

  send(line: string): Attempt {
    return this.slash("command", line);
  }

  tap(message: Posted, label: string): Attempt {
    const button = message.rows.flat().find((it) => it.label === label);
    if (!button || button.disabled) {
      throw new Error(
        `No button "${label}" can be pressed among [${message.labels}] on:\n${message.content}`,
      );
    }
    return this.tapId(message, button.custom_id);
  }

  /** Presses a button by its custom_id, as on a message that another version of the bot left. */
  tapId(message: Posted, customId: string): Attempt {
    return this.use(message, "press", { custom_id: customId, component_type: COMPONENT.button });
  }

  choose(message: Posted, choice: string | Pick<User, "id">): Attempt {
    for (const menu of message.menus) {
      const data = { custom_id: menu.custom_id, component_type: menu.type };
      if (menu.type === COMPONENT.stringSelect) {
        const option = menu.options.find(({ label }) => label === choice);
        if (option) return this.use(message, "press", { ...data, values: [option.value] });
      } else if (typeof choice !== "string") {
        const resolved = { users: { [choice.id]: this.discord.users.get(choice.id) } };
        return this.use(message, "press", { ...data, values: [choice.id], resolved });
      }
    }
    throw new Error(`No menu offers ${choice} among [${message.options}] on:\n${message.content}`);
  }

  enter({ custom_id, components: labels, from }: Box, typed: string): Attempt {
    const components = labels.map(({ type, component }) => {
      if (typed === "" || typed.length > (component.max_length ?? LONGEST_INPUT)) {
        throw new Error(`Discord would not send "${typed}" from that box.`);
      }
      return { type, component: { type: component.type, custom_id: component.custom_id, value: typed } };
    });
    const data = { custom_id, components };
    return from ? this.use(from, "submission", data) : this.interact("commandSubmission", { data });
  }

  private use(message: Posted, kind: "press" | "submission", data: object): Attempt {
    if (message.channel !== this.channel || (message.private && message.onlyFor !== this.id)) {
      throw new Error(`${this.user.username} cannot see that message.`);
    }
    const pressed =
      this.channel.messages.get(message.id) ?? Object.assign(message.snapshot(), { deleted: true });
    return this.interact(kind, { message: messageJson(pressed, this.discord.self), data }, { pressed });
  }

  private slash(kind: "command" | "autocomplete", line: string): Attempt {
    const { discord, channel } = this;
    const everywhere = (discord.commands.get("global") ?? []).filter(
      ({ contexts = [0, 1, 2], integration_types }) =>
        contexts.some((context) => context === CONTEXTS[channel.kind]) &&
        integration_types?.includes(channel.install === "user" ? 1 : 0),
    );
    const registered = [...(discord.commands.get(channel.server ?? "") ?? []), ...everywhere];
    const command = readSlash(registered, line.replace(/^\//, ""), kind === "autocomplete");
    const users = [...line.matchAll(/<@(\d+)>/g)].flatMap(([, id = ""]) => discord.users.get(id) ?? []);
    const roles = [...line.matchAll(/<@&(\d+)>/g)].flatMap(([, id = ""]) => channel.roles.get(id) ?? []);
    const resolved = { users: byId(users), roles: byId(roles) };
    const data = { id: discord.newId(), ...command, ...((resolved.users || resolved.roles) && { resolved }) };
    return this.interact(kind, { data }, { command: wholeName(command) });
  }

  private interact(
    kind: Origin["kind"],
    particulars: object,
    { pressed, command }: Partial<Origin> = {},
  ): Attempt {
    const { discord, channel, user, permissions } = this;
    const userApp = channel.install === "user";
    const toSpeak = PERMISSIONS.useExternalApps | PERMISSIONS.sendMessages;
    const hushed = userApp && channel.kind === "server" && (permissions & toSpeak) !== toSpeak;
    const type = channel.privateThread ? PRIVATE_THREAD : CHANNEL_TYPES[channel.kind];
    const exchange = new Exchange(
      discord.newId(),
      { kind, channel, player: user.id, pressed, command, hushed },
      discord.clock,
    );
    const member = {
      user,
      roles: [],
      permissions: `${permissions}`,
      joined_at: "2029-01-01T00:00:00Z",
      flags: 0,
    };
    const toPost = channel.access === "open" ? PERMISSIONS.sendMessages | PERMISSIONS.sendInThreads : 0n;
    const toMention = channel.mayMentionEveryone ? PERMISSIONS.mentionEveryone : 0n;
    const event = {
      id: exchange.id,
      token: exchange.token,
      application_id: discord.self.id,
      type: INTERACTION_TYPES[kind],
      version: 1,
      channel_id: channel.id,
      channel: { id: channel.id, type, guild_id: channel.server },
      ...(channel.server ? { guild_id: channel.server, member } : { user }),
      context: CONTEXTS[channel.kind],
      authorizing_integration_owners: userApp ? { 1: user.id } : { 0: channel.server ?? "0" },
      app_permissions: `${toPost | toMention | (channel.takesFiles ? PERMISSIONS.attachFiles : 0n)}`,
      entitlements: [],
      locale: this.locale,
      ...(channel.server && { guild_locale: channel.locale }),
      ...particulars,
    };
    this.alter?.(event);
    const repeat = (): void => discord.deliver(channel.server, event);
    discord.exchanges.set(exchange.token, exchange);
    repeat();
    return {
      exchange,
      repeat,
      answer: (count = 1) => discord.until(() => exchange.shown[count - 1]),
      box: async () => ({ ...(await discord.until(() => exchange.modal)), from: pressed }),
    };
  }
}
