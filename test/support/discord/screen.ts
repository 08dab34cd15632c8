import {
  type AttachmentJson,
  type ButtonJson,
  COMPONENT,
  EPHEMERAL,
  type MenuJson,
  type MessageBody,
  Refusal,
  type RowJson,
  Violation,
} from "./rules.js";

export interface User {
  readonly id: string;
  readonly username: string;
  /** The display name. */
  readonly global_name?: string;
  readonly bot?: boolean;
}

export interface Role {
  readonly id: string;
  readonly name: string;
  /** Whether someone without the Mention Everyone permission may ping it. */
  mentionable: boolean;
}

/** A message of the bot's, as it stands now. */
export class Posted {
  content = "";
  components: RowJson[] = [];
  attachments: AttachmentJson[] = [];
  flags = 0;
  /** Who made the interaction that it answers, and with which command unless it was a press. */
  answers: { readonly player: string; readonly command?: string } | undefined;
  /** A deferred reply that has not been filled in. */
  thinking = false;
  deleted = false;
  edits = 0;
  /** Whom it notified when it was posted: user ids, role mentions or "everyone". */
  pinged: string[] = [];

  constructor(
    readonly id: string,
    readonly channel: Channel,
    /** The only one who sees it, if it is ephemeral. */
    readonly onlyFor?: string,
  ) {}

  get private(): boolean {
    return this.onlyFor !== undefined;
  }

  /** The content as it reads: without bold, code marks, escapes or the ids of commands. */
  get text(): string {
    return this.content.replace(/<(\/[^:>]+):\d+>/g, "$1").replace(/\\(.)|\*\*|`+/g, "$1");
  }

  /** Its rows of buttons. */
  get rows(): ButtonJson[][] {
    return this.components
      .map((row) => [...row.components].filter((it) => it.type === COMPONENT.button))
      .filter((row) => row.length > 0);
  }

  get menus(): MenuJson[] {
    return this.components.flatMap((row) => [...row.components].filter((it) => it.type !== COMPONENT.button));
  }

  /** The labels of all that its menus list. */
  get options(): string[] {
    return this.menus.flatMap((menu) => ("options" in menu ? menu.options.map(({ label }) => label) : []));
  }

  get labels(): string[] {
    return this.rows.flat().map((button) => button.label);
  }

  /** The message as it is now, for good: what a lagging phone goes on showing. */
  snapshot(): Posted {
    return Object.assign(new Posted(this.id, this.channel, this.onlyFor), this);
  }

  /** As a moderator would. */
  delete(): void {
    this.deleted = true;
    this.channel.messages.delete(this.id);
  }

  edit(body: MessageBody): void {
    if (this.deleted) throw new Refusal(404, 10008, "Unknown Message");
    this.fill(body);
    this.edits++;
  }

  fill({
    content = this.content,
    components = this.components,
    attachments = this.attachments,
    flags = this.flags,
  }: MessageBody): void {
    if (attachments !== this.attachments && attachments.length > 0 && !this.channel.takesFiles)
      throw new Refusal(403, 50013, "Missing Permissions");
    if (content.trim() === "" && components.length + attachments.length === 0)
      throw new Violation(400, 50006, "Cannot send an empty message");
    Object.assign(this, {
      content,
      components,
      attachments,
      thinking: false,
      flags: flags | (this.private ? EPHEMERAL : 0),
    });
  }
}

function notified(
  { content = "", allowed_mentions }: MessageBody,
  byDefault: readonly string[],
  channel: Channel,
): string[] {
  const { parse = [], users = [], roles = [] } = allowed_mentions ?? { parse: byDefault };
  const prose = content.replace(/\\.|```.*?```|`[^`]*`/gs, " ");
  const found = [...prose.matchAll(/<@!?(\d+)>|<@&(\d+)>|@(?:everyone|here)/g)].flatMap(([, user, role]) => {
    if (user) return parse.includes("users") || users.includes(user) ? [user] : [];
    if (!role) return parse.includes("everyone") ? ["everyone"] : [];
    const isAllowed = channel.mayMentionEveryone || channel.roles.get(role)?.mentionable !== false;
    return isAllowed && (parse.includes("roles") || roles.includes(role)) ? [`<@&${role}>`] : [];
  });
  return [...new Set(found)];
}

/** Discord says only "a few minutes". */
const NONCE_LIFE = 3 * 60_000;

export interface ChannelOptions {
  /** A server's channel, a DM with the bot, or a DM among people. */
  readonly kind?: "server" | "dm" | "group";
  readonly server?: string;
  /** "user" where the bot is not a member, and is there only as a player's own app. */
  readonly install?: "server" | "user";
}

export class Channel {
  readonly messages = new Map<string, Posted>();
  /** Who was notified, in order. Deleting a message does not take its notification back. */
  readonly pinged: string[] = [];
  /** Whether the bot may post and edit here in its own name. Replies to interactions need no permission. */
  access: "open" | "denied" | "deleted" = "open";
  /** Whether the bot has Attach Files. */
  takesFiles = true;
  /** Whether the bot has Mention Everyone, which lets it ping a role that is not mentionable. */
  mayMentionEveryone = false;
  /** The roles that can be picked here, by id. */
  readonly roles = new Map<string, Role>();
  /** Set for a private thread, where the bot must be a member whatever its permissions are. */
  privateThread: { botIsMember: boolean } | undefined;
  /** Whether the bot has Read Message History. Without it, Discord lists no messages and gives no error. */
  showsHistory = true;
  /** Its server's. */
  locale = "en-US";
  private readonly nonces = new Map<string, { readonly message: Posted; readonly at: number }>();

  constructor(
    readonly id: string,
    readonly kind: "server" | "dm" | "group",
    readonly server: string | undefined,
    readonly install: "server" | "user",
    private readonly newId: () => string,
  ) {}

  /** Adds a role, and returns its mention. The @everyone role has the server's id. */
  addRole(name: string, { mentionable = true, id = this.newId() } = {}): string {
    this.roles.set(id, { id, name, mentionable });
    return `<@&${id}>`;
  }

  /** What that player sees, oldest first. With no player, what everyone sees. */
  screen(player?: { readonly id: string }): Posted[] {
    return [...this.messages.values()].filter(
      ({ onlyFor }) => onlyFor === undefined || onlyFor === player?.id,
    );
  }

  /** With no body, the placeholder of a deferred reply. */
  add(body: MessageBody | undefined, via: "webhook" | "channel", onlyFor?: string): Posted {
    if (this.access === "deleted") throw new Refusal(404, 10003, "Unknown Channel");
    const message = new Posted(this.newId(), this, onlyFor);
    if (body) {
      message.fill(body);
      const byDefault = via === "webhook" ? ["users"] : ["users", "roles", "everyone"];
      if (!onlyFor) message.pinged = notified(body, byDefault, this);
    } else {
      message.thinking = true;
    }
    this.messages.set(message.id, message);
    this.pinged.push(...message.pinged);
    return message;
  }

  /** In the bot's own name. With `enforce_nonce`, a repeat gets the first message back and posts nothing. */
  post(body: MessageBody, now: number): Posted {
    const { nonce, enforce_nonce } = body;
    const earlier = nonce !== undefined && enforce_nonce ? this.nonces.get(nonce) : undefined;
    if (earlier && now - earlier.at <= NONCE_LIFE) return earlier.message;
    const message = this.add(body, "channel");
    if (nonce !== undefined) this.nonces.set(nonce, { message, at: now });
    return message;
  }

  delete(): void {
    this.access = "deleted";
    for (const message of this.messages.values()) message.delete();
  }
}
