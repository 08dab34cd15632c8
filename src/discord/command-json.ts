import { isDeepStrictEqual } from "node:util";
import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandOptionChoice,
  type APIApplicationCommandSubcommandOption,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as CommandJson,
  InteractionContextType,
} from "discord.js";
import { z } from "zod";
import type { Definition, Option } from "../commands/command.js";
import { GAME_OPTION } from "../commands/names.js";
import { EVERY_GAME } from "../commands/parlour.js";
import { type Languages, TRANSLATIONS } from "../locales/index.js";
import { languageId } from "../locales/language.js";
import type { Translation } from "../locales/translation.js";
import type { CommandIds } from "./markdown.js";

const { Guild, BotDM, PrivateChannel } = InteractionContextType;

export type Installs = readonly ApplicationIntegrationType[];

/** A registered command, as Discord returns it. The schema keeps unknown fields, which `isSameCommand` compares. */
export const heldCommand = z.looseObject({
  id: z.string(),
  name: z.string(),
  type: z.number().default(ApplicationCommandType.ChatInput),
});
export const heldCommands = z.array(heldCommand);
export type HeldCommands = z.infer<typeof heldCommands>;

type Localised = Record<string, string> | undefined;

/**
 * Maps each Discord locale to a translation. Translations that equal the English are left out, as Discord ignores them.
 */
function localised(english: string, inOther: (translation: Translation) => string | undefined): Localised {
  const entries = TRANSLATIONS.flatMap((translation) => {
    const words = inOther(translation) ?? english;
    return words === english ? [] : translation.discord.map((locale): [string, string] => [locale, words]);
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function naming(
  { name, description }: Pick<Definition, "name" | "description">,
  languages: Languages,
): { name: string; description: string; description_localizations: Localised } {
  const english = languages.of().plain(description);
  const inOther = ({ locale }: Translation): string => languages.of(languageId(locale)).plain(description);
  return { name, description: english, description_localizations: localised(english, inOther) };
}

/**
 * Whether an option's choice is the name of a game. Game names are command names, so they are not translated.
 */
const isGameName = ({ name }: Option, choice: string): boolean =>
  name === GAME_OPTION && choice !== EVERY_GAME;

function optionJson(option: Option, languages: Languages): APIApplicationCommandBasicOption {
  const { type, required, choices } = option;
  const common = { ...naming(option, languages), required };
  const listed = <Value>(
    value: (choice: string) => Value,
  ): APIApplicationCommandOptionChoice<Value>[] | undefined =>
    choices?.map((choice) => ({
      name: choice,
      name_localizations: localised(choice, ({ vocabulary }) =>
        isGameName(option, choice) ? choice : new Map(Object.entries(vocabulary.words)).get(choice)?.[0],
      ),
      value: value(choice),
    }));
  if (type === "player") return { type: ApplicationCommandOptionType.User, ...common };
  if (type === "role") return { type: ApplicationCommandOptionType.Role, ...common };
  if (type === "integer")
    return { type: ApplicationCommandOptionType.Integer, ...common, choices: listed(Number) };
  const text = { type: ApplicationCommandOptionType.String, ...common } as const;
  return choices ? { ...text, choices: listed(String) } : { ...text, autocomplete: true };
}

const leafJson = (
  definition: Definition,
  languages: Languages,
): Omit<APIApplicationCommandSubcommandOption, "type"> => ({
  ...naming(definition, languages),
  options: definition.options?.map((option) => optionJson(option, languages)),
});

function definitionJson(definition: Definition, languages: Languages): CommandJson {
  const own = { type: ApplicationCommandType.ChatInput, ...leafJson(definition, languages) } as const;
  const subcommands = definition.subcommands?.map(
    (each) => ({ type: ApplicationCommandOptionType.Subcommand, ...leafJson(each, languages) }) as const,
  );
  return { ...own, options: subcommands ?? own.options };
}

function reachJson(installs: Installs): Pick<CommandJson, "integration_types" | "contexts"> {
  const anyChat = installs.includes(ApplicationIntegrationType.UserInstall);
  return {
    integration_types: [...installs],
    contexts: anyChat ? [Guild, BotDM, PrivateChannel] : [Guild, BotDM],
  };
}

/** Builds the JSON for registering the commands. Leave out `installs` when registering them in a single server. */
export function commandsJson(
  definitions: readonly Definition[],
  languages: Languages,
  installs?: Installs,
): CommandJson[] {
  return definitions.map((definition) => ({
    ...definitionJson(definition, languages),
    ...(installs && reachJson(installs)),
  }));
}

const orElse = <T>(schema: z.ZodType<T>, fallback: T): z.ZodType<T> =>
  schema.nullish().transform((value) => value ?? fallback);

const localisations = orElse(z.record(z.string(), z.string()), {});

/**
 * The fields of a slash command that are compared with its registered version. Defaults are filled in,
 * because Discord adds ids, versions and nulls, and omits fields that are false.
 */
const comparedFields: z.ZodType<{ readonly name: string }> = z.object({
  type: orElse(z.number(), ApplicationCommandType.ChatInput),
  name: z.string(),
  name_localizations: localisations,
  description: z.string(),
  description_localizations: localisations,
  required: orElse(z.boolean(), false),
  autocomplete: orElse(z.boolean(), false),
  choices: orElse(
    z.array(z.object({ name: z.string(), name_localizations: localisations, value: z.unknown() })),
    [],
  ),
  options: orElse(z.array(z.lazy(() => comparedFields)), []),
  min_value: orElse<unknown>(z.unknown(), null),
  max_value: orElse<unknown>(z.unknown(), null),
  min_length: orElse<unknown>(z.unknown(), null),
  max_length: orElse<unknown>(z.unknown(), null),
  default_member_permissions: orElse<unknown>(z.unknown(), null),
});

const numberSet = orElse(z.array(z.number()), []).transform((numbers) => new Set(numbers));
const reachOf = z.object({ integration_types: numberSet, contexts: numberSet });

const comparedGlobalFields = z.intersection(comparedFields, reachOf);

/** Whether the registered command `held` already matches `wanted`. Without a `server`, both are global commands. */
export function isSameCommand(held: unknown, wanted: CommandJson, server: string | undefined): boolean {
  const schema = server ? comparedFields : comparedGlobalFields;
  return isDeepStrictEqual(schema.safeParse(held).data, schema.parse(wanted));
}

/**
 * Finds a registered slash command by name. The type is checked because a context menu may have the same
 * name.
 */
export const slashCommand = (held: HeldCommands, name: string): HeldCommands[number] | undefined =>
  held.find((command) => command.type === ApplicationCommandType.ChatInput && command.name === name);

/** The registered slash commands that have the same name as one of Parlour's commands. */
export const namesakes = (held: HeldCommands, definitions: readonly Definition[]): HeldCommands =>
  definitions.flatMap(({ name }) => slashCommand(held, name) ?? []);

/** Every complete command name in a definition, such as `parlour help` and `parlour stats`. */
function wholeNames({ name, subcommands }: Definition): string[] {
  return subcommands?.flatMap(wholeNames).map((rest) => `${name} ${rest}`) ?? [name];
}

/**
 * Builds the lookup from a full command name, such as `parlour help`, to the id that makes a mention of it
 * tappable. `idOf` returns a top-level command's id, if it is known yet.
 */
export function commandIds(
  definitions: readonly Definition[],
  idOf: (name: string) => string | undefined,
): CommandIds {
  const names = new Map(definitions.flatMap((each) => wholeNames(each).map((whole) => [whole, each.name])));
  return {
    get(whole) {
      const name = names.get(whole);
      return name && idOf(name);
    },
  };
}
