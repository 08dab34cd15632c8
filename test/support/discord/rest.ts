import type { IncomingMessage, ServerResponse } from "node:http";
import { z } from "zod";
import { readBody } from "./body.js";
import type { Discord } from "./discord.js";
import type { Exchange } from "./exchange.js";
import { HangUp, Page, RateLimit, type Route } from "./faults.js";
import {
  type CommandJson,
  check,
  commandBody,
  commandsBody,
  type EntryPointJson,
  entryPoint,
  type OptionJson,
  plainBody,
  Refusal,
  Violation,
} from "./rules.js";
import type { Channel, Posted } from "./screen.js";

/** What an owner sets in the developer portal. */
export interface Portal {
  guildInstall: boolean;
  userInstall: boolean;
  codeGrant?: boolean;
  endpointUrl?: string;
  /** What the install link that Discord provides asks of a server. */
  installLink?: { scopes: string[]; permissions: string };
  /** There if Activities are on. */
  entryPoint?: EntryPointJson;
}

export function messageJson(message: Posted, author: object): object {
  return {
    id: message.id,
    channel_id: message.channel.id,
    type: 20,
    author,
    content: message.content,
    components: message.components,
    flags: message.flags,
    timestamp: "2030-01-15T12:00:00.000000+00:00",
    edited_timestamp: null,
    tts: false,
    pinned: false,
    mention_everyone: false,
    mentions: [],
    mention_roles: [],
    attachments: message.attachments.map(({ filename, description, data }, index) => ({
      id: `${BigInt(message.id) + BigInt(index)}`,
      filename,
      description,
      size: data.length,
      url: `attachment://${filename}`,
      proxy_url: `attachment://${filename}`,
    })),
    embeds: [],
  };
}

/** Discord leaves out whatever is false or empty. */
function heldOption({ required, autocomplete, options, ...rest }: OptionJson): OptionJson {
  return {
    ...rest,
    ...(required && { required }),
    ...(autocomplete && { autocomplete }),
    ...(options?.length && { options: options.map(heldOption) }),
  };
}

/** A command as Discord hands it back, with its own fields and defaults. */
function held(discord: Discord, command: CommandJson, server: string | undefined): CommandJson {
  const added = {
    id: discord.newId(),
    application_id: discord.self.id,
    version: discord.newId(),
    default_member_permissions: null,
    name_localizations: null,
    nsfw: false,
    ...(server ? { guild_id: server } : { dm_permission: true, integration_types: [0 as const] }),
  };
  return { ...added, ...command, ...heldOption(command) } as CommandJson;
}

const installsOf = ({ guildInstall, userInstall }: Portal): number[] => [
  ...(guildInstall ? [0] : []),
  ...(userInstall ? [1] : []),
];

function listCommands({ commands, application }: Discord, scope: string): object[] {
  const launch = scope === "global" && application.entryPoint;
  return [...(launch ? [launch] : []), ...(commands.get(scope) ?? [])];
}

function checkInstalls({ application }: Discord, commands: CommandJson[]): void {
  const installs = commands.flatMap((command) => command.integration_types ?? []);
  if (!installs.every((install) => installsOf(application).includes(install)))
    throw new Refusal(400, 50035, "Invalid Form Body");
}

function replaceCommands(discord: Discord, parts: string[], body: unknown): object[] {
  const { application } = discord;
  const scope = scopeOf(discord, parts);
  const all = check(z.array(z.looseObject({})), body);
  const needsEntryPoint = scope === "global" && application.entryPoint;
  const launch = needsEntryPoint && all.find(({ type }) => type === 4);
  if (needsEntryPoint && !launch)
    throw new Refusal(400, 50240, "A bulk update cannot remove the Entry Point command");
  const commands = check(
    commandsBody,
    all.filter((command) => command !== launch),
  );
  checkInstalls(discord, commands);
  if (launch) application.entryPoint = check(entryPoint, launch);
  discord.commands.set(scope, commands.map((command) => held(discord, command, parts[1])).reverse());
  return listCommands(discord, scope);
}

/** A command of the same name and type is overwritten, and keeps its id. No other command is touched. */
function upsertCommand(discord: Discord, parts: string[], body: unknown): object {
  const scope = scopeOf(discord, parts);
  const command = check(commandBody, body);
  checkInstalls(discord, [command]);
  const before = discord.commands.get(scope) ?? [];
  const old = before.find(({ name, type }) => name === command.name && type === command.type);
  const saved = { ...held(discord, command, parts[1]), ...(old && { id: old.id }) };
  discord.commands.set(scope, [saved, ...before.filter((each) => each !== old)]);
  return saved;
}

function loginsLeft({ faults, clock }: Discord): object {
  const wait = faults.noLoginsUntil - clock.now();
  return wait > 0 ? { remaining: 0, reset_after: wait } : { remaining: 1000, reset_after: 86_400_000 };
}

const COMMANDS = /^\/applications\/(\d+)(?:\/guilds\/(\d+))?\/commands$/;

interface Endpoint {
  readonly route: Route;
  readonly method: string;
  readonly path: RegExp;
  /** Whether the path's first two parts are an id and an interaction's token, in place of the bot's. */
  readonly byToken?: boolean;
  answer(discord: Discord, parts: string[], body: unknown, query: URLSearchParams): unknown;
}

function exchangeOf(discord: Discord, token = ""): Exchange {
  const exchange = discord.exchanges.get(token);
  if (!exchange) throw new Violation(404, 10015, "Unknown Webhook");
  return exchange;
}

function scopeOf(discord: Discord, [application, server]: string[]): string {
  const allowed = application === discord.self.id && (!server || discord.servers.has(server));
  if (!allowed) throw new Refusal(403, 50001, "Missing Access");
  return server ?? "global";
}

/** A channel that the bot may act in, in its own name. */
function channelOf(discord: Discord, id = ""): Channel {
  const channel = discord.channels.get(id);
  if (!channel || channel.access === "deleted") throw new Refusal(404, 10003, "Unknown Channel");
  if (
    channel.access === "denied" ||
    channel.install === "user" ||
    channel.privateThread?.botIsMember === false
  )
    throw new Refusal(403, 50001, "Missing Access");
  return channel;
}

function messageAt(discord: Discord, [channel, id = ""]: string[]): Posted {
  if (!/^\d+$/.test(id)) throw new Violation(400, 50035, `${id} is not the id of a message`);
  const message = channelOf(discord, channel).messages.get(id);
  if (!message) throw new Refusal(404, 10008, "Unknown Message");
  // A private message is in no channel.
  if (message.private) throw new Violation(404, 10008, "Unknown Message");
  return message;
}

const ENDPOINTS: readonly Endpoint[] = [
  {
    route: "callback",
    method: "POST",
    path: /^\/interactions\/(\d+)\/([^/]+)\/callback$/,
    byToken: true,
    answer(discord, [id, token], body, query) {
      const exchange = exchangeOf(discord, token);
      exchange.callback(body);
      if (query.get("with_response") !== "true") return undefined;
      const [shown] = exchange.shown;
      const message = shown && messageJson(shown, discord.self);
      return { interaction: { id }, resource: { type: exchange.callbackType, message } };
    },
  },
  {
    route: "fetch",
    method: "GET",
    path: /^\/webhooks\/(\d+)\/([^/]+)\/messages\/(?:@|%40)original$/,
    byToken: true,
    answer: (discord, [, token]) => messageJson(exchangeOf(discord, token).fetchOriginal(), discord.self),
  },
  {
    route: "edit",
    method: "PATCH",
    path: /^\/webhooks\/(\d+)\/([^/]+)\/messages\/([^/]+)$/,
    byToken: true,
    answer: (discord, [, token, id = ""], body) =>
      messageJson(exchangeOf(discord, token).edit(decodeURIComponent(id), body), discord.self),
  },
  {
    route: "delete",
    method: "DELETE",
    path: /^\/webhooks\/(\d+)\/([^/]+)\/messages\/([^/]+)$/,
    byToken: true,
    answer: (discord, [, token, id = ""]) => exchangeOf(discord, token).delete(decodeURIComponent(id)),
  },
  {
    route: "threadMember",
    method: "GET",
    path: /^\/channels\/(\d+)\/thread-members\/(\d+)$/,
    answer: (discord, [id, user_id]) => ({ id: channelOf(discord, id).id, user_id, flags: 0 }),
  },
  {
    route: "history",
    method: "GET",
    path: /^\/channels\/(\d+)$/,
    answer: (discord, [id]) => ({ id, last_message_id: channelOf(discord, id).screen().at(-1)?.id ?? null }),
  },
  {
    route: "history",
    method: "GET",
    path: /^\/channels\/(\d+)\/messages$/,
    answer(discord, [id], _, query) {
      const channel = channelOf(discord, id);
      return (channel.showsHistory ? channel.screen() : [])
        .filter((message) => BigInt(message.id) > BigInt(query.get("after") ?? 0))
        .slice(0, Number(query.get("limit") ?? 50))
        .map((message) => messageJson(message, discord.self))
        .reverse();
    },
  },
  {
    route: "followUp",
    method: "POST",
    path: /^\/webhooks\/(\d+)\/([^/]+)$/,
    byToken: true,
    answer: (discord, [, token], body) =>
      messageJson(exchangeOf(discord, token).followUp(body), discord.self),
  },
  {
    route: "post",
    method: "POST",
    path: /^\/channels\/(\d+)\/messages$/,
    answer: (discord, [id], body) =>
      messageJson(channelOf(discord, id).post(check(plainBody, body), discord.clock.now()), discord.self),
  },
  {
    route: "channelEdit",
    method: "PATCH",
    path: /^\/channels\/(\d+)\/messages\/([^/]+)$/,
    answer(discord, parts, body) {
      const message = messageAt(discord, parts);
      message.edit(check(plainBody, body));
      return messageJson(message, discord.self);
    },
  },
  {
    route: "channelDelete",
    method: "DELETE",
    path: /^\/channels\/(\d+)\/messages\/([^/]+)$/,
    answer: (discord, parts) => messageAt(discord, parts).delete(),
  },
  {
    route: "gateway",
    method: "GET",
    path: /^\/gateway\/bot$/,
    answer: (discord) => ({
      url: discord.gatewayUrl,
      shards: discord.gateway.shards,
      session_start_limit: { total: 1000, ...loginsLeft(discord), max_concurrency: 16 },
    }),
  },
  {
    route: "application",
    method: "GET",
    path: /^\/applications\/(?:@|%40)me$/,
    answer: ({ self, endpoint, application }) => ({
      id: self.id,
      name: self.username,
      bot: self,
      verify_key: endpoint.publicKey,
      interactions_endpoint_url: application.endpointUrl ?? null,
      integration_types_config: Object.fromEntries(
        installsOf(application).map((install) => [
          install,
          install === 0 ? { oauth2_install_params: application.installLink } : {},
        ]),
      ),
      bot_require_code_grant: application.codeGrant ?? false,
    }),
  },
  {
    route: "commands",
    method: "GET",
    path: COMMANDS,
    answer: (discord, parts, _, query) =>
      JSON.parse(JSON.stringify(listCommands(discord, scopeOf(discord, parts))), (key, value) =>
        key.endsWith("_localizations") && query.get("with_localizations") !== "true" ? undefined : value,
      ),
  },
  {
    route: "register",
    method: "PUT",
    path: COMMANDS,
    answer: replaceCommands,
  },
  {
    route: "register",
    method: "POST",
    path: COMMANDS,
    answer: upsertCommand,
  },
];

function answer(discord: Discord, request: IncomingMessage, body: unknown): Promise<unknown> {
  const path = /^\/api\/v10(\/[^?]*)/.exec(request.url ?? "")?.[1] ?? "";
  const endpoint = ENDPOINTS.find((it) => it.method === request.method && it.path.test(path));
  if (!endpoint) throw new Violation(404, 0, `No such route: ${request.method} ${request.url}`);
  const parts = endpoint.path.exec(path)?.slice(1) ?? [];
  discord.requests[endpoint.route]++;
  discord.onRequest?.(endpoint.route, body);
  if (endpoint.byToken) exchangeOf(discord, parts[1]).requests++;
  else if (request.headers.authorization !== `Bot ${discord.token}`)
    throw new Refusal(401, 0, "401: Unauthorized");
  else {
    discord.onBotRequest?.(endpoint.route);
    discord.rateLimits?.count(endpoint.route, parts[0]);
  }
  const query = new URLSearchParams(request.url?.split("?")[1]);
  return discord.faults.around(endpoint.route, () => endpoint.answer(discord, parts, body, query));
}

async function respond(discord: Discord, request: IncomingMessage, bytes: Buffer, response: ServerResponse) {
  const send = (status: number, json: unknown, headers = {}): void => {
    response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(json));
  };
  try {
    const json = await answer(discord, request, await readBody(bytes, request.headers["content-type"]));
    if (json === undefined) response.writeHead(204).end();
    else send(200, json);
  } catch (error) {
    if (error instanceof Violation && !(discord.sharesShards && error.code === 40060))
      discord.violations.push(`${error.code}: ${error.message}`);
    if (error instanceof HangUp) response.destroy();
    else if (error instanceof Page)
      response
        .writeHead(error.status, { "content-type": "text/html", ...error.headers })
        .end("<!doctype html>");
    else if (error instanceof RateLimit)
      send(
        429,
        { retry_after: error.seconds, global: error.global },
        { "retry-after": error.seconds, ...(error.global && { "x-ratelimit-global": "true" }) },
      );
    else if (error instanceof Refusal) send(error.status, { code: error.code, message: error.message });
    else throw error;
  }
}

export function serveRest(discord: Discord, request: IncomingMessage, response: ServerResponse): void {
  const chunks: Buffer[] = [];
  request.on("data", (chunk) => chunks.push(chunk));
  request.on("end", () => void respond(discord, request, Buffer.concat(chunks), response));
}
