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
import type { Log } from "../log.js";
import { type Requester, reasonOf } from "./api.js";

const OPTION_TYPES = {
  text: ApplicationCommandOptionType.String,
  integer: ApplicationCommandOptionType.Integer,
  player: ApplicationCommandOptionType.User,
} as const;

const EVERYWHERE = {
  integration_types: [ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall],
  contexts: [
    InteractionContextType.Guild,
    InteractionContextType.BotDM,
    InteractionContextType.PrivateChannel,
  ],
};

const PERMISSIONS =
  PermissionFlagsBits.ViewChannel |
  PermissionFlagsBits.SendMessages |
  PermissionFlagsBits.SendMessagesInThreads;

export interface Scope {
  readonly application: string;
  /** The one server to register in, if not everywhere. */
  readonly server?: string;
}

function optionJson({ name, description, type, required, choices }: Option): object {
  return {
    type: OPTION_TYPES[type],
    name,
    description,
    required,
    choices: choices?.map((choice) => ({
      name: choice,
      value: type === "integer" ? Number(choice) : choice,
    })),
    autocomplete: type === "text" && !choices ? true : undefined,
  };
}

function definitionJson({ name, description, options, subcommands }: Definition): object {
  const nested = subcommands?.map((subcommand) => ({
    type: ApplicationCommandOptionType[subcommand.subcommands ? "SubcommandGroup" : "Subcommand"],
    ...definitionJson(subcommand),
  }));
  return { name, description, options: nested ?? options?.map(optionJson) };
}

/** The commands as Discord takes them. Where they may be installed and used is said of global ones only. */
export function commandsJson(definitions: readonly Definition[], server?: string): object[] {
  return definitions.map((definition) => ({
    type: ApplicationCommandType.ChatInput,
    ...definitionJson(definition),
    ...(server ? {} : EVERYWHERE),
  }));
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
const reach = z.object({ integration_types: numberSet, contexts: numberSet });

function same(held: unknown, wanted: object[], server: string | undefined): boolean {
  const list = z.array(server ? essence : z.intersection(essence, reach));
  const byName = (commands: unknown): unknown =>
    list.safeParse(commands).data?.toSorted((one, other) => one.name.localeCompare(other.name));
  return isDeepStrictEqual(byName(held), byName(wanted));
}

export function inviteLink({ application, server }: Scope): string {
  const query = new URLSearchParams({
    client_id: application,
    scope: "bot applications.commands",
    permissions: String(PERMISSIONS),
    ...(server ? { guild_id: server } : {}),
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}

/** Registers the commands unless Discord holds them already. A failure is logged, and older commands play on. */
export async function register(
  requester: Requester,
  scope: Scope,
  definitions: readonly Definition[],
  log: Log,
): Promise<void> {
  const { application, server } = scope;
  const fullRoute = server
    ? Routes.applicationGuildCommands(application, server)
    : Routes.applicationCommands(application);
  const body = commandsJson(definitions, server);
  const where = server ? `in server ${server}` : "everywhere";
  try {
    const held = await requester.request({ method: RequestMethod.Get, fullRoute }).catch(() => undefined);
    if (!same(held, body, server)) {
      await requester.request({ method: RequestMethod.Put, fullRoute, body });
      log.info(`Registered the commands ${where}`);
    }
    log.info(`Invite Parlour to a server: ${inviteLink(scope)}`);
  } catch (error) {
    const uninvited = error instanceof DiscordAPIError && [403, 404].includes(error.status);
    const check = uninvited && server ? "Check DISCORD_GUILD_ID, invite" : "Invite";
    log.error(
      `Discord did not register the commands ${where} (${reasonOf(error)}). ` +
        `${check} Parlour with this link if you have not, and start it again: ${inviteLink(scope)}`,
    );
  }
}
