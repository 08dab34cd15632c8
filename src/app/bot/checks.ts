import { RequestMethod, Routes } from "discord.js";
import { z } from "zod";
import type { SomeGameCommand } from "../../commands/command.js";
import { definitionsOf } from "../../commands/parlour.js";
import type { Requester } from "../../discord/api.js";
import { namesakes } from "../../discord/command-json.js";
import { systemClock, withTimeout } from "../../host/time/clock.js";
import { SECOND } from "../../kit/time.js";
import type { Config } from "../config.js";
import {
  type Application,
  ENDPOINT_IS_SET,
  fetchApplication,
  installWarnings,
  inviteLink,
} from "./application.js";
import { explain } from "./failure.js";
import { gatewayRefusal } from "./proxy-choice.js";
import {
  explainRefusal,
  fetchCommands,
  nameClash,
  outdated,
  type Registration,
  whereRegistered,
} from "./registration.js";
import { singleTry } from "./start-up.js";

/** How long Discord has to send a whole response. discord.js's own timeout covers only the headers. */
const ANSWER_WITHIN = 10 * SECOND;

export type Finding = readonly [verdict: "ok" | "warn" | "FAIL" | "skip", sentence: string];

export interface DiscordFindings {
  readonly token: Finding;
  readonly install?: Finding[];
  readonly endpoint?: Finding;
  readonly gateway?: Finding[];
  readonly commands?: Finding[];
  readonly invite?: string;
}

const timed = (requester: Requester): Requester => ({
  async request(request): Promise<unknown> {
    const answer = await withTimeout(systemClock, ANSWER_WITHIN, requester.request(request));
    if (answer === undefined) throw new Error("no answer in time");
    return answer;
  },
});

function checkInstall(application: Application): Finding[] {
  const warnings = installWarnings(application).map((warning): Finding => ["warn", warning]);
  return warnings.length > 0 ? warnings : [["ok", "Servers and users can add Parlour."]];
}

/**
 * Checks the application's Interactions Endpoint URL, which stops Discord from using the gateway. Without PORT the bot
 * can only use the gateway, so a URL is a failure. With PORT the owner may be running `parlour http`, so it is a
 * warning.
 */
function checkEndpoint({ interactions_endpoint_url }: Application, { port }: Config): Finding {
  if (interactions_endpoint_url) return [port === undefined ? "FAIL" : "warn", ENDPOINT_IS_SET];
  return ["ok", "None is set, so Discord sends by the gateway. Only `parlour http` needs one."];
}

async function checkGateway(requester: Requester, config: Config): Promise<Finding[]> {
  try {
    const terms = await requester.request({ method: RequestMethod.Get, fullRoute: Routes.gatewayBot() });
    const refusal = gatewayRefusal(z.object({ url: z.url() }).parse(terms).url, config);
    return refusal ? [["FAIL", refusal]] : [];
  } catch (error) {
    return [["FAIL", explain("Could not ask Discord for its gateway", error)]];
  }
}

async function checkCommands(registration: Registration): Promise<Finding[]> {
  const { definitions, server } = registration;
  const place = whereRegistered(registration);
  try {
    const held = await fetchCommands(registration);
    const clash = nameClash(held, registration);
    if (clash) return [["FAIL", clash]];
    const state = namesakes(held, definitions).length > 0 ? "out of date" : "not yet registered";
    const findings: Finding[] = [
      outdated(held, registration).length === 0
        ? ["ok", `All ${definitions.length} are registered ${place}.`]
        : ["warn", `They are ${state}: start Parlour, which registers them ${place}.`],
    ];
    const global = server ? await fetchCommands({ ...registration, server: undefined }) : [];
    if (namesakes(global, definitions).length > 0)
      findings.push([
        "warn",
        "They are registered everywhere too, so that server shows each twice: DISCORD_GUILD_ID is not needed.",
      ]);
    return findings;
  } catch (error) {
    return [["FAIL", explainRefusal(`Could not read the commands ${place}`, error, registration)]];
  }
}

/** Checks the application's set-up on Discord for `parlour doctor`. It changes nothing, and does not retry. */
export async function checkDiscord(
  config: Config,
  token: string,
  games: readonly SomeGameCommand[],
): Promise<DiscordFindings> {
  const requester = timed(singleTry(config, token));
  const definitions = definitionsOf(games);
  const server = config.guildId;
  try {
    const application = await fetchApplication(requester);
    return {
      token: ["ok", `Discord accepts it, for the application ${JSON.stringify(application.name)}.`],
      install: checkInstall(application),
      endpoint: checkEndpoint(application, config),
      gateway: application.interactions_endpoint_url ? [] : await checkGateway(requester, config),
      commands: await checkCommands({ requester, definitions, application, server }),
      invite: inviteLink(application, server),
    };
  } catch (error) {
    return { token: ["FAIL", explain("Could not ask Discord", error)] };
  }
}
