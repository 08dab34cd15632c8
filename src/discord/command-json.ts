import { isDeepStrictEqual } from "node:util";
import {
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
} from "discord.js";
import { z } from "zod";
import type { Definition, Option } from "../commands/command.js";
import type { Language } from "../locales/language.js";
import type { CommandIds } from "./markdown.js";

const OPTION_TYPES = {
  text: ApplicationCommandOptionType.String,
  integer: ApplicationCommandOptionType.Integer,
  player: ApplicationCommandOptionType.User,
} as const;

const { Guild, BotDM, PrivateChannel } = InteractionContextType;

/** The ways in which an application may be installed. */
export type Installs = readonly ApplicationIntegrationType[];

/** Loose, so that one can be handed back to Discord as it came. */
export const heldCommands = z.array(
  z.looseObject({ id: z.string(), name: z.string(), type: z.number().optional() }),
);
export type HeldCommands = z.infer<typeof heldCommands>;

function optionJson({ name, description, type, required, choices }: Option, language: Language): object {
  return {
    type: OPTION_TYPES[type],
    name,
    description: language.plain(description),
    required,
    choices: choices?.map((choice) => ({
      name: choice,
      value: type === "integer" ? Number(choice) : choice,
    })),
    autocomplete: type === "text" && !choices ? true : undefined,
  };
}

function definitionJson({ name, description, options, subcommands }: Definition, language: Language): object {
  const nested = subcommands?.map((subcommand) => ({
    type: ApplicationCommandOptionType[subcommand.subcommands ? "SubcommandGroup" : "Subcommand"],
    ...definitionJson(subcommand, language),
  }));
  return {
    name,
    description: language.plain(description),
    options: nested ?? options?.map((option) => optionJson(option, language)),
  };
}

function reachJson(installs: Installs): object {
  const anyChat = installs.includes(ApplicationIntegrationType.UserInstall);
  return { integration_types: installs, contexts: anyChat ? [Guild, BotDM, PrivateChannel] : [Guild, BotDM] };
}

/** The commands as Discord takes them. Those for one server have no `installs`. */
export function commandsJson(
  definitions: readonly Definition[],
  language: Language,
  installs?: Installs,
): object[] {
  return definitions.map((definition) => ({
    type: ApplicationCommandType.ChatInput,
    ...definitionJson(definition, language),
    ...(installs && reachJson(installs)),
  }));
}

/** The command that launches an application's Activity. It is not Parlour's, and Discord insists that it stay. */
export const isEntryPoint = ({ type }: HeldCommands[number]): boolean =>
  type === ApplicationCommandType.PrimaryEntryPoint;

const withoutEntryPoint = (held: HeldCommands): HeldCommands => held.filter((it) => !isEntryPoint(it));

const orElse = <T>(schema: z.ZodType<T>, fallback: T): z.ZodType<T> =>
  schema.nullish().transform((value) => value ?? fallback);

/** What decides how a command behaves. Discord adds ids, versions and nulls, and leaves out what is false. */
const essence: z.ZodType<{ readonly name: string }> = z.object({
  type: orElse(z.number(), ApplicationCommandType.ChatInput),
  name: z.string(),
  description: z.string(),
  required: orElse(z.boolean(), false),
  autocomplete: orElse(z.boolean(), false),
  choices: orElse(z.array(z.object({ name: z.string(), value: z.unknown() })), []),
  options: orElse(z.array(z.lazy(() => essence)), []),
  min_value: orElse<unknown>(z.unknown(), null),
  max_value: orElse<unknown>(z.unknown(), null),
  min_length: orElse<unknown>(z.unknown(), null),
  max_length: orElse<unknown>(z.unknown(), null),
  default_member_permissions: orElse<unknown>(z.unknown(), null),
});

const numberSet = orElse(z.array(z.number()), []).transform((numbers) => new Set(numbers));
const reachOf = z.object({ integration_types: numberSet, contexts: numberSet });

/** Whether registering `wanted`, everywhere or in that server, would change nothing. */
export function sameCommands(held: HeldCommands, wanted: object[], server: string | undefined): boolean {
  const list = z.array(server ? essence : z.intersection(essence, reachOf));
  const byName = (commands: unknown): unknown =>
    list.safeParse(commands).data?.toSorted((one, other) => one.name.localeCompare(other.name));
  return isDeepStrictEqual(byName(withoutEntryPoint(held)), byName(wanted));
}

/** Those that bear the name of one of the definitions. */
export const namesakes = (held: HeldCommands, definitions: readonly Definition[]): HeldCommands =>
  withoutEntryPoint(held).filter(({ name }) => definitions.some((definition) => definition.name === name));

/** Each run of words that Discord would take as a whole command. */
function wholeNames({ name, subcommands }: Definition): string[] {
  return subcommands?.flatMap(wholeNames).map((rest) => `${name} ${rest}`) ?? [name];
}

export function idsOf(held: HeldCommands, definitions: readonly Definition[]): CommandIds {
  const ids = withoutEntryPoint(held).flatMap(({ id, name }) =>
    definitions
      .filter((definition) => definition.name === name)
      .flatMap(wholeNames)
      .map((whole) => [whole, id] as const),
  );
  return new Map(ids);
}
