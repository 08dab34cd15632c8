import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIApplicationCommandInteractionDataOption,
  type APIChatInputApplicationCommandInteraction,
  type APIMessageComponentInteraction,
  ApplicationCommandOptionType,
  ChannelType,
  InteractionContextType,
  PermissionFlagsBits,
} from "discord.js";
import type { Definition } from "../commands/command.js";
import type { Request } from "../host/request.js";
import type { PlayerId } from "../kit/text.js";
import { readCustomId } from "./button.js";

export type Typed = APIChatInputApplicationCommandInteraction;
export type Typing = APIApplicationCommandAutocompleteInteraction;
export type Pressed = APIMessageComponentInteraction;

type Given = APIApplicationCommandInteractionDataOption<Typed["type"] | Typing["type"]>;

interface Invocation {
  readonly name: string;
  readonly options?: readonly Given[];
}

interface Word {
  readonly text: string;
  readonly focused?: boolean;
}

/** The command's name, its subcommand and its options' values. Discord lists options as they were filled in. */
function wordsOf({ name, options = [] }: Invocation, definitions: readonly Definition[] = []): Word[] {
  const definition = definitions.find((candidate) => candidate.name === name);
  const rank = (given: Given): number => definition?.options?.findIndex((it) => it.name === given.name) ?? 0;
  const words = options
    .toSorted((one, other) => rank(one) - rank(other))
    .flatMap((given): Word[] => {
      if (!("value" in given)) return wordsOf(given, definition?.subcommands);
      if (given.type === ApplicationCommandOptionType.User) return [{ text: `<@${given.value}>` }];
      return [{ text: String(given.value), focused: "focused" in given && given.focused }];
    });
  return [{ text: name }, ...words];
}

const lineOf = (words: readonly Word[]): string => words.map((word) => word.text).join(" ");

/** Whether the player has a permission here. Outside a server, everyone has them all. */
export function permitted({ member }: Typed | Typing | Pressed, permission: bigint): boolean {
  return !member || (BigInt(member.permissions) & (permission | PermissionFlagsBits.Administrator)) !== 0n;
}

export function channelOf({ channel, channel_id }: Typed | Typing | Pressed): string {
  const id = channel?.id ?? channel_id;
  if (id === undefined) throw new Error("Discord sent an interaction with no channel.");
  return id;
}

function isAlone({ context, channel }: Typed | Typing | Pressed): boolean {
  return context === undefined ? channel?.type === ChannelType.DM : context === InteractionContextType.BotDM;
}

function request(
  interaction: Typed | Typing | Pressed,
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

export function typedRequest(typed: Typed, self: PlayerId, definitions: readonly Definition[]): Request {
  const named = Object.values(typed.data.resolved?.users ?? {});
  const bots = named.filter((user) => user.bot).map((user) => user.id);
  return request(typed, self, { line: lineOf(wordsOf(typed.data, definitions)), bots });
}

/** Undefined for a button that this version cannot read. */
export function pressRequest(pressed: Pressed, self: PlayerId): Request | undefined {
  const press = readCustomId(pressed.data.custom_id);
  return press && request(pressed, self, { line: press.line, press: { stamp: press.stamp } });
}

/** A line that ends in the option being typed. */
export interface Draft {
  readonly request: Request;
  /** The line up to that option, with the space before it. */
  readonly before: string;
  readonly typed: string;
}

export function draftOf(typing: Typing, self: PlayerId, definitions: readonly Definition[]): Draft {
  const words = wordsOf(typing.data, definitions);
  const focus = words.findIndex((word) => word.focused);
  const before = `${lineOf(focus < 0 ? words : words.slice(0, focus))} `;
  const typed = words[focus]?.text ?? "";
  return { request: request(typing, self, { line: before + typed }), before, typed };
}
