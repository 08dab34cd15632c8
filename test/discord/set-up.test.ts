import { describe, expect, it } from "vitest";
import { MINUTE, SECOND } from "../../src/kit/time.js";
import { freePort } from "../support/servers.js";
import { prepareParlour } from "./parlour.js";

const FOR_EVER = { times: Number.POSITIVE_INFINITY };
const URL = "https://bot.example/interactions";
const OTHERS = [
  {
    id: "900000000000000001",
    type: 1,
    name: "ban",
    description: "Bans a member",
    name_localizations: { fr: "bannir" },
    default_member_permissions: "4",
    integration_types: [0],
  },
  { id: "900000000000000002", type: 2, name: "pinch", description: "" },
  { id: "900000000000000003", type: 3, name: "Report", description: "" },
];

async function prepare(transport = "gateway") {
  const parlour = await prepareParlour();
  const { discord, clock } = parlour;
  const port = await freePort();
  if (transport === "http") discord.endpoint.ports.push(port);
  const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);
  const health = () => get("/healthz").then(async (response) => [response.status, await response.json()]);
  return {
    ...parlour,
    get,
    health,
    start: (settings = {}) => parlour.start({ transport, port, ...settings }),
    /** Lets time pass, a step at a time, until the health check gives that status. */
    untilHealth: (status, step = 10 * SECOND) =>
      discord.until(async () => (await health())[0] === status || void clock.advance(step)),
  };
}

describe("the application's other commands", () => {
  it.each(["everywhere", "in one server"])("stay as they are when Parlour registers %s", async (where) => {
    const { channel, discord, start } = await prepare();
    const guildId = where === "everywhere" ? undefined : channel.server;
    const held = () => discord.commands.get(guildId ?? "global");
    discord.commands.set(guildId ?? "global", structuredClone(OTHERS));
    await (await start({ guildId })).stop();
    expect(held()).toHaveLength(5 + OTHERS.length);
    const guess = Object.assign(
      held().find(({ name }) => name === "guess"),
      { description: "Older" },
    );
    await start({ guildId });
    expect(held()).toEqual(expect.arrayContaining(OTHERS));
    expect(held().find(({ id }) => id === guess.id).description).not.toBe("Older");
    expect(discord.requests.register).toBe(6);
  });

  it("stay when their list cannot be read at first", async () => {
    const { discord, start, untilHealth } = await prepare();
    discord.commands.set("global", structuredClone(OTHERS));
    discord.faults.fail("commands", "notFoundPage");
    await start();
    await untilHealth(200);
    expect(discord.commands.get("global")).toEqual(expect.arrayContaining(OTHERS));
  });

  it("stay when one has the name of a game, and the log names that one", async () => {
    const { discord, start, health, logged } = await prepare();
    const theirs = [{ ...OTHERS[0], name: "guess" }];
    discord.commands.set("global", structuredClone(theirs));
    await start();
    expect(discord.commands.get("global")).toEqual(theirs);
    expect(logged.at(-1)).toContain(`will not overwrite the application's own /guess (id ${theirs[0].id})`);
    expect(await health()).toEqual([503, { gateway: true, commands: false, store: true }]);
  });

  it("are left for their own program to answer, as are its buttons", async () => {
    const { ann, channel, discord, start, stop } = await prepare();
    discord.commands.set("global", structuredClone(OTHERS));
    await start();
    const theirs = [ann.send("/ban"), ann.tapId(channel.add({ content: "Sure?" }, "webhook"), "ban-confirm")];
    await ann.type("/parlour help");
    await stop();
    expect(theirs.map(({ exchange }) => exchange.requests)).toEqual([0, 0]);
  });
});

describe.each(["gateway", "http"])("a bot that takes interactions by %s", (transport) => {
  it.each(["unavailable", "cloudflare"] as const)(
    "is unhealthy while registration fails (%s), and registers when it can",
    async (fault) => {
      const { ann, clock, discord, start, health, untilHealth, pausing } = await prepare(transport);
      if (transport === "http") discord.application.endpointUrl = URL;
      discord.faults.fail("register", fault, FOR_EVER);
      await pausing(2 * SECOND, start());
      expect(await health()).toMatchObject([503, { commands: false }]);
      await discord.until(() => discord.requests.register > 7 || clock.advance(10 * SECOND));
      expect((await health())[0]).toBe(503);
      discord.faults.clear();
      await untilHealth(200);
      expect((await ann.type("/pinch start 2 1")).text).toContain("[2, 1]");
    },
  );
});

describe("a gateway bot", () => {
  it("refuses to start, and spends no login, if the application has an endpoint URL", async () => {
    const { discord, start } = await prepare();
    discord.application.endpointUrl = URL;
    await expect(start()).rejects.toThrow(/Interactions Endpoint URL.*clear it/);
    expect(discord.gateway.identifies).toEqual([]);
  });

  it("is unhealthy for as long as an endpoint URL that was set later is there", async () => {
    const { discord, start, untilHealth, logged } = await prepare();
    await start();
    discord.application.endpointUrl = URL;
    await untilHealth(503, MINUTE);
    discord.application.endpointUrl = undefined;
    await untilHealth(200);
    expect(logged.filter((line) => line.includes("sends nothing by the gateway"))).toHaveLength(1);
  });

  it("registers its commands again if another program deletes them", async () => {
    const { clock, discord, start } = await prepare();
    await start();
    discord.commands.set("global", structuredClone(OTHERS));
    clock.advance(5 * MINUTE);
    await discord.until(() => discord.commands.get("global").length === 5 + OTHERS.length);
  });

  it("stays healthy when a later check of its commands fails", async () => {
    const { clock, discord, start, health, logged } = await prepare();
    await start();
    discord.faults.fail("commands", "cloudflare");
    clock.advance(5 * MINUTE);
    await discord.until(() => logged.at(-1).includes("Could not check the commands"));
    expect((await health())[0]).toBe(200);
  });
});

it("an HTTP bot with no endpoint URL answers Discord's ping, and is healthy only once the URL is set", async () => {
  const { discord, start, get, health, untilHealth } = await prepare("http");
  await start();
  expect(await health()).toEqual([503, { endpoint: false, commands: true, store: true }]);
  expect((await get("/")).status).toBe(200);
  expect((await discord.endpoint.post('{"type":1}')).status).toBe(200);
  discord.application.endpointUrl = URL;
  await untilHealth(200);
});
