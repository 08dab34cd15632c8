import {
  ApplicationIntegrationType,
  PermissionFlagsBits,
  PermissionsBitField,
  RequestMethod,
  Routes,
} from "discord.js";
import { z } from "zod";
import type { Requester } from "../../discord/api.js";
import type { Installs } from "../../discord/command-json.js";

const { GuildInstall, UserInstall } = ApplicationIntegrationType;

const PERMISSIONS =
  PermissionFlagsBits.ViewChannel |
  PermissionFlagsBits.SendMessages |
  PermissionFlagsBits.AttachFiles |
  PermissionFlagsBits.SendMessagesInThreads;

const installParams = z
  .object({ scopes: z.array(z.string()), permissions: z.string().regex(/^\d+$/) })
  .nullish();

const applicationSchema = z.object({
  id: z.string(),
  name: z.string(),
  bot: z.object({ id: z.string() }).optional(),
  bot_require_code_grant: z.boolean().optional(),
  /** The public key that signs HTTP interactions, in hex. */
  verify_key: z.string(),
  interactions_endpoint_url: z.string().nullish(),
  integration_types_config: z
    .record(z.string(), z.object({ oauth2_install_params: installParams }).nullish())
    .nullish(),
  install_params: installParams,
  custom_install_url: z.string().nullish(),
});

export type Application = z.infer<typeof applicationSchema>;
/** A Discord application of which only the id is certain. The bot can run even if fetching the rest has failed. */
export type PartialApplication = Pick<Application, "id"> & Partial<Application>;

export async function fetchApplication(requester: Requester): Promise<Application> {
  const request = { method: RequestMethod.Get, fullRoute: Routes.currentApplication() };
  return applicationSchema.parse(await requester.request(request));
}

/** Whether the application can be installed to servers, to users or to both. Undefined if Discord has not said. */
export function installsOf({ integration_types_config: ticked }: PartialApplication): Installs | undefined {
  const installs = [GuildInstall, UserInstall].filter((install) => install in (ticked ?? {}));
  return installs.length > 0 ? installs : undefined;
}

export function inviteLink(application: PartialApplication, server: string | undefined): string {
  const forUsersOnly = installsOf(application)?.includes(GuildInstall) === false;
  const query = new URLSearchParams({
    client_id: application.id,
    ...(forUsersOnly
      ? { scope: "applications.commands", integration_type: String(UserInstall) }
      : {
          scope: "bot applications.commands",
          permissions: String(PERMISSIONS),
          ...(server && { guild_id: server }),
        }),
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}

/** Whether the Add App link on the bot's Discord profile omits the `bot` scope or a permission that Parlour needs. */
function isProvidedLinkLacking(application: PartialApplication): boolean {
  const { integration_types_config, install_params, custom_install_url } = application;
  const params = integration_types_config?.[GuildInstall]?.oauth2_install_params ?? install_params;
  if (!params || custom_install_url) return false;
  return (
    !params.scopes.includes("bot") || !new PermissionsBitField(BigInt(params.permissions)).has(PERMISSIONS)
  );
}

/** One warning for each setting in the developer portal that stops some players from using Parlour. */
export function installWarnings(application: PartialApplication): string[] {
  const installs = installsOf(application);
  const tick = "tick it on Installation in the developer portal";
  return [
    installs?.includes(GuildInstall) === false &&
      `Guild Install is off, so no server can add Parlour: ${tick}.`,
    installs?.includes(UserInstall) === false &&
      `User Install is off, so the commands are for servers and DMs only: to play in any chat, ${tick}.`,
    isProvidedLinkLacking(application) &&
      "Discord's own install link adds no bot that can post, so its servers get no reminders, tournaments or digest: " +
        "on Installation in the developer portal, give Guild Install the bot scope, with View Channels, Send Messages, Send Messages in Threads and Attach Files.",
    application.bot_require_code_grant === true &&
      "The invite link cannot add Parlour to a server: turn off Requires OAuth2 Code Grant on Bot in the developer portal.",
  ].filter((warning) => warning !== false);
}

export const ENDPOINT_IS_SET =
  "The application has an Interactions Endpoint URL, so Discord sends nothing by the gateway: " +
  "run `parlour http` at that address, or clear it on General Information in the developer portal.";
