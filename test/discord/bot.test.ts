import { once } from "node:events";
import { createServer } from "node:net";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { MINUTE, SECOND } from "../../src/kit/time.js";
import { freePort } from "../support/servers.js";
import { openParlour, prepareParlour } from "./parlour.js";

const linkIn = (logged) => new URL(/https:\S+/.exec(logged.join("\n"))[0]);

describe("starting", () => {
  it("asks for no intents, registers everywhere and logs the invite link", async () => {
    const { discord, logged } = await openParlour();
    expect(discord.gateway.identifies).toMatchObject([{ intents: 0, shard: [0, 1] }]);
    const names = discord.commands.get("global").map(({ name }) => name);
    expect(names.toSorted()).toEqual(["climb", "connect4", "guess", "parlour", "pinch"]);
    expect(Object.fromEntries(linkIn(logged).searchParams)).toEqual({
      client_id: discord.self.id,
      scope: "bot applications.commands",
      permissions: `${2n ** 10n + 2n ** 11n + 2n ** 15n + 2n ** 38n}`,
    });
  });

  it.each(["everywhere", "in one server"])(
    "registers %s only when the commands have changed",
    async (where) => {
      const { discord, channel, start } = await prepareParlour();
      const guildId = where === "everywhere" ? undefined : channel.server;
      const registrations = async () => {
        await (await start({ guildId })).stop();
        return discord.requests.register;
      };
      expect([await registrations(), await registrations()]).toEqual([5, 5]);
      expect([...discord.commands.keys()]).toEqual([guildId ?? "global"]);
      const held = () => discord.commands.get(guildId ?? "global");
      const changes = [
        () => held().pop(),
        () => Object.assign(held()[0].options[0], { description: "Older" }),
        () => Object.assign(held().find(({ name }) => name === "guess").options[0], { max_length: 5 }),
        ...(guildId ? [] : [() => Object.assign(held()[0], { contexts: [0] })]),
      ];
      for (const [index, change] of changes.entries()) {
        change();
        expect(await registrations()).toBe(6 + index);
      }
    },
  );

  it("logs the link for that very server when it may not register there", async () => {
    const { start, logged } = await prepareParlour();
    await start({ guildId: "123456789012345678" });
    expect(logged.at(-1)).toMatch(/Missing Access.*DISCORD_GUILD_ID/);
    expect(linkIn(logged).searchParams.get("guild_id")).toBe("123456789012345678");
  });

  it("registers after a first serverError", async () => {
    const { clock, discord, start, logged } = await prepareParlour();
    discord.faults.fail("register", "serverError");
    const started = start();
    await discord.until(() => logged.at(-1)?.includes("try again"));
    clock.advance(2 * SECOND);
    await started;
    const [command] = await discord.until(() => discord.commands.get("global"));
    expect(command).toMatchObject({ integration_types: [0, 1] });
  });

  it("asks for the gateway's details only once, since a later failure would end the login", async () => {
    const { discord, start } = await prepareParlour();
    await start();
    expect(discord.requests.gateway).toBe(1);
  });

  it("takes no setting from the environment", async () => {
    onTestFinished(() => void vi.unstubAllEnvs());
    vi.stubEnv("SHARDS", "0-1").stubEnv("SHARD_COUNT", " ").stubEnv("DISCORD_TOKEN", "another");
    const { discord, start } = await prepareParlour();
    await start();
    await start({ shardCount: 1 });
    expect(discord.gateway.identifies.map(({ shard }) => shard)).toEqual([
      [0, 1],
      [0, 1],
    ]);
  });

  it("says so when the token is rejected", async () => {
    const { start } = await prepareParlour();
    await expect(start({ token: "wrong" })).rejects.toThrow(/^Discord rejected DISCORD_TOKEN[^\n]*\.$/);
  });

  it("says so when Discord is down, and frees its health port", async () => {
    const { discord, start, pausing } = await prepareParlour();
    const health = { host: "127.0.0.1", port: await freePort() };
    discord.faults.fail("gateway", "serverError", { times: 3 });
    await expect(pausing(10 * SECOND, start({ health }))).rejects.toThrow(
      "Could not connect to Discord (Internal Server Error): try again in a few minutes.",
    );
    discord.faults.clear();
    await start({ health });
  });

  it("says so when the gateway will not have it", async () => {
    const { discord, start } = await prepareParlour();
    discord.gateway.refusing = 4011;
    await expect(start()).rejects.toThrow(/more shards.*SHARD_COUNT/);
  });

  it("says so when the health port is taken, without spending a login", async () => {
    const { discord, start } = await prepareParlour();
    const other = createServer().listen(0, "127.0.0.1");
    onTestFinished(() => void other.close());
    await once(other, "listening");
    const { port } = other.address() as { port: number };
    await expect(start({ health: { host: "127.0.0.1", port } })).rejects.toThrow(`HEALTH_PORT ${port}`);
    expect(discord.requests.gateway).toBe(0);
  });
});

describe("sharding", () => {
  it("follows Discord's advice by default", async () => {
    const { ann, discord, start } = await prepareParlour();
    discord.gateway.shards = 2;
    await start();
    expect(discord.gateway.identifies.map(({ shard }) => shard).toSorted()).toEqual([
      [0, 2],
      [1, 2],
    ]);
    await ann.in(discord.channel({ server: discord.server(1) })).type("/pinch start 2 1");
  });

  it("resumes the deadlines of its own shards, and no others", async () => {
    const { ann, clock, discord, start, stop } = await prepareParlour();
    await start();
    const channels = [
      discord.channel({ server: discord.server(1) }),
      discord.channel(),
      discord.channel({ kind: "dm" }),
    ];
    for (const channel of channels) {
      await ann.in(channel).type("/climb start classic");
      await ann.in(channel).type("/climb meditate for 5 seconds");
    }
    await stop();
    const awake = () => channels.map((channel) => channel.screen().length === 3);
    await start({ shardCount: 2, shards: [1] });
    clock.advance(5000);
    await discord.until(() => awake()[0]);
    await stop();
    expect(awake()).toEqual([true, false, false]);
    await start({ shardCount: 2, shards: [0] });
    await discord.until(() => awake().every(Boolean));
  });
});

describe("/healthz", () => {
  it("reflects the gateway and the store", async () => {
    const { ann, discord, start, freezeStore, logged } = await prepareParlour();
    const port = await freePort();
    await start({ health: { host: "127.0.0.1", port } });
    const health = async () => {
      const response = await fetch(`http://127.0.0.1:${port}/healthz`);
      return [response.status, await response.json()];
    };
    expect(await health()).toEqual([200, { gateway: true, commands: true, store: true }]);
    expect((await fetch(`http://127.0.0.1:${port}/`)).status).toBe(404);

    const gate = freezeStore();
    const reply = ann.type("/pinch start 2 1");
    await discord.until(() => gate.held);
    expect(await health()).toEqual([503, { gateway: true, commands: true, store: false }]);
    gate.release();
    await reply;

    discord.gateway.refusing = 4000;
    discord.gateway.drop();
    await discord.until(() => logged.includes("Lost the gateway"));
    expect(await health()).toEqual([503, { gateway: false, commands: true, store: true }]);
    discord.gateway.refusing = undefined;
    await discord.until(async () => (await health())[0] === 200);
  });
});

describe("stopping", () => {
  it("answers the press in hand before it disconnects", async () => {
    const { ann, bot, discord, freezeStore } = await openParlour();
    const board = await ann.type("/pinch start 2 1");
    const gate = freezeStore();
    ann.tap(board, "▼1");
    await discord.until(() => gate.held);
    const stopped = bot.stop();
    expect((await ann.type("/pinch show")).text).toContain("restarting");
    gate.release();
    await stopped;
    expect(board.text).toContain("Solved");
    await discord.until(() => discord.gateway.connections === 0);
  });

  it("is called for when a channel message finds the token revoked", async () => {
    const { ann, clock, discord, restart } = await openParlour();
    await ann.type("/connect4 open");
    const bot = await restart();
    discord.token = "reset";
    clock.advance(10 * MINUTE);
    expect(await bot.failed).toMatch(/rejected DISCORD_TOKEN/);
  });
});
