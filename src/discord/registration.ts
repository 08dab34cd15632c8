import { isDeepStrictEqual } from "node:util";
import {
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  DiscordAPIError,
  InteractionContextType,
  PermissionFlagsBits,
  RequestMethod,
  Routes,
} from "discord.js";
import { z } from "zod";
import type { Definition, Option } from "../commands/command.js";
import type { Clock } from "../host/clock.js";
import type { Language } from "../locales/language.js";
import type { Log } from "../log.js";
import type { Requester } from "./api.js";
import type { CommandIds } from "./markdown.js";
import { reasonOf, withRetries } from "./retry.js";

const OPTION_TYPES = {
  text: ApplicationCommandOptionType.String,
  integer: ApplicationCommandOptionType.Integer,
  player: ApplicationCommandOptionType.User,
} as const;

const { Guild, BotDM, PrivateChannel } = InteractionContextType;
const { GuildInstall, UserInstall } = ApplicationIntegrationType;
const EVERYWHERE = {
  integration_types: [GuildInstall, UserInstall],
  contexts: [Guild, BotDM, PrivateChannel],
};
const WITHOUT_USER_INSTALL = { integration_types: [GuildInstall], contexts: [Guild, BotDM] };

const PERMISSIONS =
  PermissionFlagsBits.ViewChannel |
  PermissionFlagsBits.SendMessages |
  PermissionFlagsBits.SendMessagesInThreads;

interface Scope {
  readonly application: string;
  /** The one server to register in, if not everywhere. */
  readonly server?: string;
}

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

function commandsJson(definitions: readonly Definition[], reach: object, language: Language): object[] {
  const type = ApplicationCommandType.ChatInput;
  return definitions.map((definition) => ({ type, ...definitionJson(definition, language), ...reach }));
}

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

function same(held: unknown, wanted: object[], server: string | undefined): boolean {
  const list = z.array(server ? essence : z.intersection(essence, reachOf));
  const byName = (commands: unknown): unknown =>
    list.safeParse(commands).data?.toSorted((one, other) => one.name.localeCompare(other.name));
  return isDeepStrictEqual(byName(held), byName(wanted));
}

/** Each run of words that Discord would take as a whole command. */
function wholeNames({ name, subcommands }: Definition): string[] {
  return subcommands?.flatMap(wholeNames).map((rest) => `${name} ${rest}`) ?? [name];
}

const identified = z.array(z.object({ id: z.string(), name: z.string() })).catch([]);

function idsOf(held: unknown, definitions: readonly Definition[]): CommandIds {
  const ids = identified.parse(held).flatMap(({ id, name }) =>
    definitions
      .filter((definition) => definition.name === name)
      .flatMap(wholeNames)
      .map((whole) => [whole, id] as const),
  );
  return new Map(ids);
}

function inviteLink({ application, server }: Scope): string {
  const query = new URLSearchParams({
    client_id: application,
    scope: "bot applications.commands",
    permissions: String(PERMISSIONS),
    ...(server ? { guild_id: server } : {}),
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}

interface Registrar {
  readonly requester: Requester;
  readonly definitions: readonly Definition[];
  readonly language: Language;
  readonly clock: Clock;
  readonly log: Log;
}

/** Resolves to the commands that Discord then holds. */
async function update(
  { requester, definitions, language, clock, log }: Registrar,
  { application, server }: Scope,
): Promise<unknown> {
  const fullRoute = server
    ? Routes.applicationGuildCommands(application, server)
    : Routes.applicationCommands(application);
  const request = (method: RequestMethod, body?: object): Promise<unknown> =>
    withRetries(clock, () => requester.request({ method, fullRoute, body }));
  const held = await request(RequestMethod.Get).catch(() => undefined);
  const put = async (reach: object): Promise<unknown> => {
    const commands = commandsJson(definitions, reach, language);
    if (same(held, commands, server)) return held;
    const registered = await request(RequestMethod.Put, commands);
    log.info(`Registered the commands ${server ? `in server ${server}` : "everywhere"}`);
    return registered;
  };
  // Only a global command says where it may be installed and used.
  return put(server ? {} : EVERYWHERE).catch((error: unknown) => {
    if (server || !reasonOf(error).includes("integration_types")) throw error;
    log.warn("User Install is off in the developer portal, so the commands are for servers and DMs only");
    return put(WITHOUT_USER_INSTALL);
  });
}

/** Registers the commands unless Discord holds them already. A failure is logged, and older commands play on. */
export async function register(registrar: Registrar, scope: Scope): Promise<CommandIds> {
  const { log } = registrar;
  try {
    const held = await update(registrar, scope);
    log.info(`Invite Parlour to a server: ${inviteLink(scope)}`);
    return idsOf(held, registrar.definitions);
  } catch (error) {
    const uninvited = error instanceof DiscordAPIError && [403, 404].includes(error.status);
    const step = uninvited && scope.server ? "Check DISCORD_GUILD_ID, invite" : "Invite";
    log.error(
      `Discord did not register the commands (${reasonOf(error)}). ` +
        `${step} Parlour with this link if you have not, and start it again: ${inviteLink(scope)}`,
    );
    return new Map();
  }
}
