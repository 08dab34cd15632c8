import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIApplicationCommandInteractionDataOption,
  type APIChatInputApplicationCommandInteraction,
  type APIInteraction,
  type APIMessageComponentInteraction,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ChannelType,
  InteractionContextType,
  InteractionType,
  PermissionFlagsBits,
} from "discord.js";
import type { Definition } from "../commands/command.js";
import type { Request } from "../host/request.js";
import type { PlayerId } from "../kit/text.js";
import { readCustomId } from "./button.js";

type SlashCommand = APIChatInputApplicationCommandInteraction;
export type Autocomplete = APIApplicationCommandAutocompleteInteraction;
export type Press = APIMessageComponentInteraction;
/** An interaction that may make a move. */
export type Action = SlashCommand | Press;

export const isPress = (interaction: APIInteraction): interaction is Press =>
  interaction.type === InteractionType.MessageComponent;

export function isAction(interaction: APIInteraction): interaction is Action {
  const isCommand = interaction.type === InteractionType.ApplicationCommand;
  return isCommand ? interaction.data.type === ApplicationCommandType.ChatInput : isPress(interaction);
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

/** The command's name, its subcommand and its options' values. Discord lists options as they were filled in. */
function partsOf({ name, options = [] }: Invocation, definitions: readonly Definition[] = []): LinePart[] {
  const definition = definitions.find((candidate) => candidate.name === name);
  const rank = (option: FilledOption): number =>
    definition?.options?.findIndex((it) => it.name === option.name) ?? 0;
  const parts = options
    .toSorted((one, other) => rank(one) - rank(other))
    .flatMap((option): LinePart[] => {
      if (!("value" in option)) return partsOf(option, definition?.subcommands);
      if (option.type === ApplicationCommandOptionType.User) return [{ text: `<@${option.value}>` }];
      return [{ text: String(option.value), focused: "focused" in option && option.focused }];
    });
  return [{ text: name }, ...parts];
}

const lineOf = (parts: readonly LinePart[]): string => parts.map((part) => part.text).join(" ");

/** Whether the player has a permission here. Outside a server, everyone has them all. */
export function permitted({ member }: Action | Autocomplete, permission: bigint): boolean {
  return !member || (BigInt(member.permissions) & (permission | PermissionFlagsBits.Administrator)) !== 0n;
}

export function channelOf({ channel, channel_id }: Action | Autocomplete): string {
  const id = channel?.id ?? channel_id;
  if (id === undefined) throw new Error("Discord sent an interaction with no channel.");
  return id;
}

function isAlone({ context, channel }: Action | Autocomplete): boolean {
  return context === undefined ? channel?.type === ChannelType.DM : context === InteractionContextType.BotDM;
}

function request(
  interaction: Action | Autocomplete,
  self: PlayerId,
  { line, press, bots = [] }: Pick<Request, "line" | "press"> & { readonly bots?: readonly PlayerId[] },
): Request {
  const user = interaction.member?.user ?? interaction.user;
  if (!user) throw new Error("Discord sent an interaction with no user.");
  return {
    id: interaction.id,
    channel: channelOf(interaction),
    server: interaction.guild_id,
    line,
    player: user.id,
    manager: permitted(interaction, PermissionFlagsBits.ManageMessages),
    room: { kind: isAlone(interaction) ? "alone" : "channel", self, bots },
    press,
  };
}

export function slashRequest(
  command: SlashCommand,
  self: PlayerId,
  definitions: readonly Definition[],
): Request {
  const named = Object.values(command.data.resolved?.users ?? {});
  const bots = named.filter((user) => user.bot).map((user) => user.id);
  return request(command, self, { line: lineOf(partsOf(command.data, definitions)), bots });
}

/** Undefined for a button that this version cannot read. */
export function pressRequest(press: Press, self: PlayerId): Request | undefined {
  const button = readCustomId(press.data.custom_id);
  return button && request(press, self, { line: button.line, press: { stamp: button.stamp } });
}

/** A line that ends in the option being typed. */
export interface Keystroke {
  readonly request: Request;
  /** The line up to that option, with the space before it. */
  readonly before: string;
  readonly typed: string;
}

export function keystrokeOf(
  interaction: Autocomplete,
  self: PlayerId,
  definitions: readonly Definition[],
): Keystroke {
  const parts = partsOf(interaction.data, definitions);
  const focus = parts.findIndex((part) => part.focused);
  const before = `${lineOf(focus < 0 ? parts : parts.slice(0, focus))} `;
  const typed = parts[focus]?.text ?? "";
  return { request: request(interaction, self, { line: before + typed }), before, typed };
}
