import {
  ApplicationIntegrationType,
  RESTJSONErrorCodes as Code,
  RequestMethod,
  type RouteLike,
  Routes,
} from "discord.js";
import type { Definition } from "../commands/command.js";
import type { Requester } from "../discord/api.js";
import {
  commandsJson,
  type HeldCommands,
  heldCommands,
  isEntryPoint,
  sameCommands,
} from "../discord/command-json.js";
import { Languages } from "../locales/index.js";
import type { Log } from "../log.js";
import { installsOf, installWarnings, inviteLink, type PartialApplication } from "./application.js";
import { codeOf, explain } from "./failure.js";

const { GuildInstall, UserInstall } = ApplicationIntegrationType;
const languages = new Languages();
const WITH_LOCALIZATIONS = new URLSearchParams({ with_localizations: "true" });

export interface Registration {
  readonly requester: Requester;
  readonly definitions: readonly Definition[];
  readonly application: PartialApplication;
  /** The one server to register in, if not everywhere. */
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

/** What to register and, if the application's installs are unknown, what will do should Discord refuse that. */
function wanted({ definitions, application, server }: Registration): [object[], object[]?] {
  if (server) return [commandsJson(definitions, languages)];
  const installs = installsOf(application);
  if (installs) return [commandsJson(definitions, languages, installs)];
  return [
    commandsJson(definitions, languages, [GuildInstall, UserInstall]),
    commandsJson(definitions, languages, [GuildInstall]),
  ];
}

export const isUpToDate = (held: HeldCommands, registration: Registration): boolean =>
  wanted(registration).some((commands) => commands && sameCommands(held, commands, registration.server));

/** Resolves to the commands that Discord then holds. */
async function update(registration: Registration, log: Log): Promise<HeldCommands> {
  const held = await fetchCommands(registration).catch(() => []);
  if (isUpToDate(held, registration)) return held;
  const put = (commands: object[]): Promise<unknown> =>
    registration.requester.request({
      method: RequestMethod.Put,
      fullRoute: routeOf(registration),
      body: [...commands, ...held.filter(isEntryPoint)],
    });
  const [best, fallback] = wanted(registration);
  const registered = await put(best).catch((error: unknown) => {
    if (fallback && codeOf(error) === Code.InvalidFormBodyOrContentType) return put(fallback);
    throw error;
  });
  log.info(`Registered the commands ${whereRegistered(registration)}`);
  return heldCommands.catch([]).parse(registered);
}

/** As `explain`, but asks for an invitation if that is what is missing. */
export function explainRefusal(what: string, error: unknown, { application, server }: Registration): string {
  const uninvited = server && [Code.MissingAccess, Code.UnknownGuild].some((code) => code === codeOf(error));
  const invite = `check DISCORD_GUILD_ID, or invite Parlour to that server by ${inviteLink(application, server)} and start it again`;
  return explain(what, error, uninvited ? invite : undefined);
}

/** Registers the commands unless Discord holds them already. A failure is logged, and older commands play on. */
export async function register(registration: Registration, log: Log): Promise<HeldCommands> {
  const { application, server } = registration;
  for (const warning of installWarnings(application)) log.warn(warning);
  try {
    const held = await update(registration, log);
    log.info(`Invite Parlour to a server: ${inviteLink(application, server)}`);
    return held;
  } catch (error) {
    log.error(explainRefusal("Discord did not register the commands", error, registration));
    return [];
  }
}
