import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIApplicationCommandInteractionDataOption,
  type APIChatInputApplicationCommandInteraction,
  type APIInteraction,
  type APIMessage,
  type APIMessageComponentInteraction,
  type APIModalSubmitInteraction,
  type APIUser,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  ChannelType,
  ComponentType,
  InteractionContextType,
  InteractionType,
  PermissionFlagsBits,
} from "discord.js";
import type { Definition } from "../commands/command.js";
import { firstWord } from "../commands/line.js";
import type { CommandNames } from "../commands/names.js";
import type { Request } from "../host/api/request.js";
import type { PlayerId } from "../kit/text.js";
import { languageId } from "../locales/language.js";
import { copyOf } from "./api.js";
import { isMenuId, readCustomId } from "./button.js";

type SlashCommand = APIChatInputApplicationCommandInteraction;
export type Autocomplete = APIApplicationCommandAutocompleteInteraction;
type Submission = APIModalSubmitInteraction;
/** A button press, a menu selection or a modal submission. */
type Control = APIMessageComponentInteraction | Submission;
/** A use of a button, menu or modal that belongs to a message. A modal opened by a slash command has none. */
export type Press = Control & { readonly message: APIMessage };
/** An interaction that can run a command, which autocomplete cannot. */
export type Action = SlashCommand | Control;

const THREADS: readonly (ChannelType | undefined)[] = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];

export const isSubmission = (interaction: APIInteraction): interaction is Submission =>
  interaction.type === InteractionType.ModalSubmit;

const isControl = (interaction: APIInteraction): interaction is Control =>
  interaction.type === InteractionType.MessageComponent || isSubmission(interaction);

export const isPress = (interaction: APIInteraction): interaction is Press =>
  isControl(interaction) && interaction.message !== undefined;

export function isAction(interaction: APIInteraction): interaction is Action {
  const isCommand = interaction.type === InteractionType.ApplicationCommand;
  return isCommand ? interaction.data.type === ApplicationCommandType.ChatInput : isControl(interaction);
}

type FilledOption = APIApplicationCommandInteractionDataOption<SlashCommand["type"] | Autocomplete["type"]>;

interface Invocation {
  readonly name: string;
  readonly options?: readonly FilledOption[];
}

interface LinePart {
  readonly text: string;
  readonly focused?: boolean;
}

/**
 * Lists the command's name, its subcommand and its options' values. Options are sorted into the definition's order,
 * because Discord sends them in the order in which the player filled them in.
 */
function partsOf({ name, options = [] }: Invocation, definitions: readonly Definition[] = []): LinePart[] {
  const definition = definitions.find((candidate) => candidate.name === name);
  const rank = (option: FilledOption): number =>
    definition?.options?.findIndex((it) => it.name === option.name) ?? 0;
  const parts = options
    .toSorted((one, other) => rank(one) - rank(other))
    .flatMap((option): LinePart[] => {
      if (!("value" in option)) return partsOf(option, definition?.subcommands);
      if (option.type === ApplicationCommandOptionType.User) return [{ text: `<@${option.value}>` }];
      const text =
        option.type === ApplicationCommandOptionType.Role ? `<@&${option.value}>` : String(option.value);
      const value = { text, focused: "focused" in option && option.focused };
      return definition?.options?.[rank(option)]?.named ? [{ text: option.name }, value] : [value];
    });
  return [{ text: name }, ...parts];
}

const lineOf = (parts: readonly LinePart[]): string => parts.map((part) => part.text).join(" ");

const includes = (permissions: string | undefined, wanted: bigint): boolean =>
  (BigInt(permissions ?? 0) & wanted) !== 0n;

/**
 * Whether the player has a permission in the interaction's channel. In a DM, everyone has every permission.
 */
function permitted({ member }: Action | Autocomplete, permission: bigint): boolean {
  return !member || includes(member.permissions, permission | PermissionFlagsBits.Administrator);
}

const permissionToSend = ({ channel }: Action | Autocomplete): bigint =>
  THREADS.includes(channel?.type)
    ? PermissionFlagsBits.SendMessagesInThreads
    : PermissionFlagsBits.SendMessages;

/** Whether the app is available in this channel only because the player installed it on their own account. */
export const isUserInstall = ({ authorizing_integration_owners: owners }: Action | Autocomplete): boolean =>
  owners?.[ApplicationIntegrationType.GuildInstall] === undefined;

/**
 * Whether Discord will make every reply ephemeral. It does so for an app installed on a user's account,
 * unless the player may both use external apps and send messages in the channel.
 */
export const isForcedPrivate = (interaction: Action | Autocomplete): boolean =>
  isUserInstall(interaction) &&
  !(
    permitted(interaction, PermissionFlagsBits.UseExternalApps) &&
    permitted(interaction, permissionToSend(interaction))
  );

export function channelOf({ channel, channel_id }: Action | Autocomplete): string {
  const id = channel?.id ?? channel_id;
  if (id === undefined) throw new Error("Discord sent an interaction with no channel.");
  return id;
}

/** Whether the bot can see this channel, and so can edit its messages with its own token. A user install cannot. */
export function isBotPresent(action: Action | Autocomplete): boolean {
  return (
    isAlone(action) ||
    (!isUserInstall(action) && includes(action.app_permissions, PermissionFlagsBits.ViewChannel))
  );
}

export const isInPrivateThread = ({ channel }: Action): boolean =>
  channel?.type === ChannelType.PrivateThread;

export const mayAttachFiles = (action: Action): boolean =>
  includes(action.app_permissions, PermissionFlagsBits.AttachFiles);

function mayPost(interaction: Action | Autocomplete): boolean {
  return (
    isAlone(interaction) ||
    (isBotPresent(interaction) && includes(interaction.app_permissions, permissionToSend(interaction)))
  );
}

export function playerOf({ member, user }: Action | Autocomplete): PlayerId {
  const id = (member?.user ?? user)?.id;
  if (id === undefined) throw new Error("Discord sent an interaction with no user.");
  return id;
}

function nameOf({ member, user }: Action | Autocomplete): string | undefined {
  const account = member?.user ?? user;
  return member?.nick ?? account?.global_name ?? account?.username;
}

function isAlone({ context, channel }: Action | Autocomplete): boolean {
  return context === undefined ? channel?.type === ChannelType.DM : context === InteractionContextType.BotDM;
}

export const languagesOf = ({
  locale,
  guild_locale,
}: Action | Autocomplete): NonNullable<Request["languages"]> => ({
  player: locale && languageId(locale),
  server: guild_locale && languageId(guild_locale),
});

function request(
  interaction: Action | Autocomplete,
  self: PlayerId,
  { line, press, bots = [] }: Pick<Request, "line" | "press"> & { readonly bots?: readonly PlayerId[] },
): Request {
  return {
    id: interaction.id,
    channel: channelOf(interaction),
    server: interaction.guild_id,
    line,
    player: playerOf(interaction),
    name: nameOf(interaction),
    manager: permitted(interaction, PermissionFlagsBits.ManageMessages),
    admin: permitted(interaction, PermissionFlagsBits.ManageGuild),
    mayPost: mayPost(interaction),
    onlyPrivateReplies: isForcedPrivate(interaction),
    room: { kind: isAlone(interaction) ? "alone" : "channel", self, bots },
    languages: languagesOf(interaction),
    press,
  };
}

const botsAmong = (users: Readonly<Record<string, APIUser>> = {}): PlayerId[] =>
  Object.values(users).flatMap((user) => (user.bot ? user.id : []));

/**
 * A button press, menu selection or modal submission in one common form: a button's custom id, and any
 * `words` that the player typed or picked, which are appended to that button's command text.
 */
interface Use {
  readonly customId: string;
  readonly words?: readonly string[];
  readonly bots?: readonly PlayerId[];
}

function useOf(control: Control): Use {
  const customId = control.data.custom_id;
  if (isSubmission(control)) {
    const inputs = control.data.components.flatMap((it) =>
      it.type === ComponentType.Label ? it.component : [],
    );
    return { customId, words: inputs.flatMap((it) => (it.type === ComponentType.TextInput ? it.value : [])) };
  }
  const { data } = control;
  switch (data.component_type) {
    case ComponentType.StringSelect:
      return { customId: isMenuId(customId) ? (data.values[0] ?? "") : customId };
    case ComponentType.UserSelect:
      return { customId, words: data.values.map((id) => `<@${id}>`), bots: botsAmong(data.resolved?.users) };
    default:
      return { customId };
  }
}

function controlRequest(control: Control, self: PlayerId, names: CommandNames): Request | undefined {
  const { customId, words = [], bots } = useOf(control);
  const button = readCustomId(customId);
  if (!button) return undefined;
  const press = {
    stamp: button.stamp,
    message: control.message?.id,
    public: control.message && !copyOf(control.message).private,
    typed: isSubmission(control) || undefined,
  };
  return request(control, self, { line: names.ownLine([button.line, ...words].join(" ")), press, bots });
}

/** Discord lets a bot ping a role only if the role is mentionable, or the bot has the Mention Everyone permission. */
function unmentionableRoles({ data, app_permissions }: SlashCommand): string[] {
  if (includes(app_permissions, PermissionFlagsBits.MentionEveryone)) return [];
  return Object.values(data.resolved?.roles ?? {}).flatMap(({ id, mentionable }) => (mentionable ? [] : id));
}

/** Turns an interaction into a request for the host. It is undefined if a control's custom id cannot be read. */
export function actionRequest(action: Action, self: PlayerId, names: CommandNames): Request | undefined {
  if (isControl(action)) return controlRequest(action, self, names);
  const { data } = action;
  const line = names.ownLine(lineOf(partsOf(data, names.definitions)));
  return {
    ...request(action, self, { line, bots: botsAmong(data.resolved?.users) }),
    unmentionableRoles: unmentionableRoles(action),
  };
}

/** An autocomplete request, whose command text ends with the option that the player is typing. */
export interface Keystroke {
  readonly request: Request;
  /** The command text before the option being typed, including the final space. */
  readonly before: string;
  readonly typed: string;
}

export function keystrokeOf(interaction: Autocomplete, self: PlayerId, names: CommandNames): Keystroke {
  const parts = partsOf(interaction.data, names.definitions);
  const focus = parts.findIndex((part) => part.focused);
  const before = `${lineOf(focus < 0 ? parts : parts.slice(0, focus))} `;
  const typed = parts[focus]?.text ?? "";
  return { request: request(interaction, self, { line: names.ownLine(before + typed) }), before, typed };
}

/**
 * Whether an interaction is for one of Parlour's commands. A bot may register a command under another name,
 * so a slash command is matched by its registered name, while a button always carries the original name.
 */
export function isForParlour(interaction: APIInteraction, names: CommandNames): boolean {
  if (isControl(interaction)) {
    const [command] = firstWord(readCustomId(useOf(interaction).customId)?.line ?? "");
    return names.isOwnName(command);
  }
  const isSlash =
    interaction.type !== InteractionType.Ping && interaction.data.type === ApplicationCommandType.ChatInput;
  return isSlash && names.isPublicName(interaction.data.name);
}
