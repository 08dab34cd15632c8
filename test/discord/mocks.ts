import { DiscordAPIError } from "discord.js";
import { pino } from "pino";
import { vi } from "vitest";
import type { Definition } from "../../src/commands/command.js";
import { announce } from "../../src/discord/announce.js";
import { Api } from "../../src/discord/api.js";
import { Boards } from "../../src/discord/boards.js";
import { Interactions } from "../../src/discord/interactions.js";
import type { Host, SavedBoards } from "../../src/host/front-end.js";
import type { LiveBoard } from "../../src/host/live-board.js";
import type { Post } from "../../src/host/post.js";
import { english } from "../../src/locales/en/index.js";
import { StillClock } from "../support/discord/clock.js";

export const [SELF, ANN, BEN, SERVER, CHANNEL] = [1, 2, 3, 4, 5].map((id) => `10000000000000000${id}`);
export const PRESSED = { id: "66", channel_id: CHANNEL, flags: 0 };
const LOCATION = { channel: CHANNEL, server: SERVER };

const DEFINITIONS: Definition[] = [
  { name: "say", description: "-", options: [{ name: "what", description: "-", type: "text" }] },
  {
    name: "duel",
    description: "-",
    subcommands: [
      {
        name: "with",
        description: "-",
        options: [
          { name: "who", description: "-", type: "player" },
          { name: "size", description: "-", type: "text" },
          { name: "pace", description: "-", type: "integer" },
        ],
      },
    ],
  },
];

export const secret = (text: string, more: Partial<Post> = {}): Post => ({
  text: [text],
  buttons: [],
  board: false,
  private: true,
  replaces: false,
  ...more,
});

export const board = (revision: number, more: Partial<Post> = {}) => ({
  ...secret(`board ${revision}`, { board: true, private: false, replaces: true, ...more }),
  stamp: { session: "abcd1234", revision },
  of: { key: "abcd1234", game: "say", location: LOCATION, story: false, seats: [] },
});

export const refusal = (status: number, code: number) =>
  new DiscordAPIError({ code, message: "Refused" }, code, status, "POST", "", {});

/** Lets everything run that is not waiting for the clock. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

export function pending<T = undefined>() {
  let resolve: (value?: T) => void = () => {};
  const promise = new Promise<T>((resolver) => {
    resolve = (value) => resolver(value as T);
  });
  return { promise, resolve };
}

function describeRequest({ method, fullRoute, body }) {
  const [, root, , token, , message] = decodeURIComponent(fullRoute).split("/");
  if (method === "DELETE") return `delete ${token}`;
  const { content, flags = 0, allowed_mentions } = body.data ?? body;
  const verbs = {
    interactions: `callback ${body.type}`,
    channels: method === "POST" ? "post" : `edit in channel ${fullRoute.split("/")[4]}`,
  };
  const verb = verbs[root] ?? (method === "PATCH" ? `edit ${token} ${message}` : `follow ${token}`);
  const marks = [flags & 64 && "private", allowed_mentions?.users && "pinging"].filter(Boolean);
  return [verb, ...marks].join(" ") + (content ? `: ${content}` : "");
}

/** The front end with a mocked host and client. The nth interaction's token is `tn`. */
export function mockedFrontEnd(language = english) {
  const clock = new StillClock();
  const host = {
    handle: vi.fn<Host["handle"]>(async () => board(0)),
    suggest: vi.fn<Host["suggest"]>(async () => []),
  };
  const request = vi.fn(async ({ method, body }): Promise<unknown> => {
    if (method === "DELETE") return undefined;
    const message = { id: "77", channel_id: CHANNEL, flags: (body.data ?? body).flags };
    if (method === "PATCH") return {};
    return body.type ? { resource: { message } } : message;
  });
  let live: LiveBoard | undefined;
  const saved: SavedBoards = {
    read: async () => live,
    async update(_, change) {
      const before = live;
      live = change(before);
      return before;
    },
    since: async () => "same",
  };
  const requesters = { asBot: { request }, byToken: { request } };
  const log = pino({ level: "silent" });
  const screen = {
    api: new Api(requesters, clock, log),
    boards: new Boards(),
    saved,
    languages: { of: () => language },
    log,
  };
  const interactions = new Interactions({ ...screen, host, definitions: DEFINITIONS, clock });
  let count = 0;
  const receive = (particulars: object) => {
    const interaction = {
      id: `${++count}`,
      token: `t${count}`,
      application_id: SELF,
      channel: { id: CHANNEL, type: 0 },
      guild_id: SERVER,
      context: 0,
      member: { user: { id: ANN }, permissions: "0" },
      authorizing_integration_owners: { 0: SERVER },
      app_permissions: "1024",
      ...particulars,
    };
    return interactions.receive(interaction as never, SELF);
  };
  return {
    clock,
    host,
    request,
    interactions,
    announce: (post) => announce(screen, LOCATION, post),
    receive,
    /** Each request so far, in a line. */
    sent: () => request.mock.calls.map(([call]) => describeRequest(call)),
    type: (more = {}) => receive({ type: 2, data: { type: 1, name: "say" }, ...more }),
    press: (more = {}) =>
      receive({ type: 3, message: PRESSED, data: { custom_id: "1:abcd1234:0:say hi" }, ...more }),
  };
}
