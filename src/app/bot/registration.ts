import {
  ApplicationIntegrationType,
  RESTJSONErrorCodes as Code,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as CommandJson,
  RequestMethod,
  type RouteLike,
  Routes,
} from "discord.js";
import type { Definition } from "../../commands/command.js";
import type { Requester } from "../../discord/api.js";
import {
  commandsJson,
  type HeldCommands,
  heldCommand,
  heldCommands,
  isSameCommand,
  slashCommand,
} from "../../discord/command-json.js";
import { Languages } from "../../locales/index.js";
import { installsOf, inviteLink, type PartialApplication } from "./application.js";
import { codeOf, explain } from "./failure.js";

const { GuildInstall, UserInstall } = ApplicationIntegrationType;
const OWN_COMMAND = "parlour";
const languages = new Languages();
const WITH_LOCALIZATIONS = new URLSearchParams({ with_localizations: "true" });

export interface Registration {
  readonly requester: Requester;
  readonly definitions: readonly Definition[];
  readonly application: PartialApplication;
  /** The server in which to register the commands. Without it, they are registered globally. */
  readonly server?: string;
}

const routeOf = ({ application: { id }, server }: Registration): RouteLike =>
  server ? Routes.applicationGuildCommands(id, server) : Routes.applicationCommands(id);

export const whereRegistered = ({ server }: Registration): string =>
  server ? `in server ${server}` : "everywhere";

export async function fetchCommands(registration: Registration): Promise<HeldCommands> {
  const request = { method: RequestMethod.Get, fullRoute: routeOf(registration), query: WITH_LOCALIZATIONS };
  return heldCommands.parse(await registration.requester.request(request));
}

/**
 * The JSON bodies with which a slash command may be registered, in the order to try them. If it is not known whether
 * the application allows user installs, there are two: with user installs, and without.
 */
function formsOf(definition: Definition, { application, server }: Registration): CommandJson[] {
  if (server) return commandsJson([definition], languages);
  const ticked = installsOf(application);
  const choices = ticked ? [ticked] : [[GuildInstall, UserInstall], [GuildInstall]];
  return choices.flatMap((installs) => commandsJson([definition], languages, installs));
}

/** Parlour's slash commands that Discord does not have yet, or has in a different version. */
export const outdated = (held: HeldCommands, registration: Registration): Definition[] =>
  registration.definitions.filter((definition) => {
    const command = slashCommand(held, definition.name);
    return !formsOf(definition, registration).some((form) =>
      isSameCommand(command, form, registration.server),
    );
  });

/**
 * An error message if registering would overwrite another program's slash command. Parlour always registers /parlour
 * first. So while /parlour is absent, a command with a game's name and a different description is not Parlour's.
 */
export function nameClash(held: HeldCommands, { definitions }: Registration): string | undefined {
  if (slashCommand(held, OWN_COMMAND)) return undefined;
  const taken = commandsJson(definitions, languages).flatMap(({ name, description }) => {
    const command = slashCommand(held, name);
    return command && command.description !== description ? `/${name} (id ${command.id})` : [];
  });
  if (taken.length === 0) return undefined;
  return (
    `Parlour will not overwrite the application's own ${taken.join(" and ")}: ` +
    "rename or delete what clashes, or give Parlour an application of its own."
  );
}

async function upsert(registration: Registration, [form, ...others]: CommandJson[]): Promise<unknown> {
  try {
    const request = { method: RequestMethod.Post, fullRoute: routeOf(registration), body: form };
    return await registration.requester.request(request);
  } catch (error) {
    if (others.length > 0 && codeOf(error) === Code.InvalidFormBodyOrContentType)
      return upsert(registration, others);
    throw error;
  }
}

/**
 * Creates or updates the slash commands, and resolves to Discord's copies of them. Each takes its own request, because
 * Discord's bulk update would delete the commands of other programs.
 */
export async function register(
  registration: Registration,
  definitions: readonly Definition[],
): Promise<HeldCommands> {
  const registered: HeldCommands = [];
  const rank = ({ name }: Definition): number => (name === OWN_COMMAND ? 0 : 1);
  for (const definition of definitions.toSorted((one, other) => rank(one) - rank(other)))
    registered.push(heldCommand.parse(await upsert(registration, formsOf(definition, registration))));
  return registered;
}

/** Describes a failed request about slash commands. If the bot is not in the server, the message has an invite link. */
export function explainRefusal(what: string, error: unknown, { application, server }: Registration): string {
  const uninvited = server && [Code.MissingAccess, Code.UnknownGuild].some((code) => code === codeOf(error));
  const invite = `check DISCORD_GUILD_ID, or invite Parlour to that server by ${inviteLink(application, server)} in a browser`;
  return explain(what, error, uninvited ? invite : undefined);
}
