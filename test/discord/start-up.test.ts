import { describe, expect, it, onTestFinished } from "vitest";
import { HOUR, MINUTE, SECOND } from "../../src/kit/time.js";
import { BotProcess, PARLOUR_DISCORD } from "../support/discord/process.js";
import { freePort } from "../support/servers.js";
import { openDiscord, prepareParlour } from "./parlour.js";

const FOR_EVER = { times: Number.POSITIVE_INFINITY };
const LAUNCH = {
  id: "1",
  type: 4,
  name: "pinch",
  description: "",
  handler: 2,
  name_localizations: { fr: "pincer" },
} as const;
const HOUR_LIMITS = ["hourLimit", "globalHourLimit", "hourLimitPage", "globalHourLimitPage"] as const;

async function prepare(transport = "gateway") {
  const parlour = await prepareParlour();
  const { discord, logged } = parlour;
  async function start(settings = {}) {
    if (transport === "gateway") return parlour.start(settings);
    const port = await freePort();
    discord.endpoint.ports.splice(0, 1, port);
    return parlour.start({ transport: "http", port, ...settings });
  }
  const said = (words) => discord.until(() => logged.find((line) => line.includes(words)));
  return { ...parlour, start, said };
}

describe.each([
  ["gateway", "gateway"],
  ["http", "application"],
] as const)("starting by %s", (transport, firstRoute) => {
  it("keeps an Activity's command as it is, and registers only once", async () => {
    const { ann, discord, start } = await prepare(transport);
    discord.application.entryPoint = LAUNCH;
    await (await start()).stop();
    await start();
    expect(discord.application.entryPoint).toEqual(LAUNCH);
    expect(discord.requests.register).toBe(5);
    const { id } = discord.commands.get("global").find(({ name }) => name === "pinch");
    expect((await ann.type("/parlour help pinch commands")).content).toContain(`:${id}>`);
  });

  it("registers for the installs that are ticked, at the first try, and follows a change", async () => {
    const { discord, start, logged } = await prepare(transport);
    for (const [guildInstall, userInstall, integration_types, contexts, rounds] of [
      [true, false, [0], [0, 1], 1],
      [true, false, [0], [0, 1], 1],
      [true, true, [0, 1], [0, 1, 2], 2],
      [false, true, [1], [0, 1, 2], 3],
    ] as const) {
      Object.assign(discord.application, { guildInstall, userInstall });
      await (await start()).stop();
      expect(discord.commands.get("global")[0]).toMatchObject({ integration_types, contexts });
      expect(discord.requests.register).toBe(5 * rounds);
      const log = logged.splice(0).join("\n");
      expect([!log.includes("Guild Install is off"), !log.includes("User Install is off")]).toEqual([
        guildInstall,
        userInstall,
      ]);
      expect(log.includes("scope=bot")).toBe(guildInstall);
    }
  });

  it.each([
    [
      "blockedPage",
      /^Could not connect to Discord \(HTTP 403, not from Discord's API\): Cloudflare[^\n]*\.$/,
    ],
    ["passwordPage", /HTTP 401.*check any proxy/],
    ["notFoundPage", /HTTP 404.*DISCORD_API_URL/],
    ["welcomePage", /^[^\n]*not from Discord's API.*DISCORD_API_URL[^\n]*\.$/],
  ] as const)("stops at a %s, with the cause and the next step", async (fault, sentence) => {
    const { discord, start } = await prepare(transport);
    discord.faults.fail(firstRoute, fault, FOR_EVER);
    await expect(start()).rejects.toThrow(sentence);
    expect(discord.requests[firstRoute]).toBe(1);
  });

  it.each([
    ...HOUR_LIMITS.map((fault) => [fault, HOUR, "60 minutes"] as const),
    ["endlessLimitPage", MINUTE, "60 seconds"],
  ] as const)("waits out a %s, and says for how long", async (fault, length, words) => {
    const { ann, clock, discord, start, said } = await prepare(transport);
    discord.faults.fail(firstRoute, fault);
    const started = start();
    await said(`(rate limited): leave Parlour running, and it will try again in ${words}.`);
    expect(clock.dueWithin(length + SECOND)).toBeGreaterThan(clock.dueWithin(length - 1));
    clock.advance(length + SECOND);
    await started;
    expect((await ann.type("/pinch start 2 1")).text).toContain("[2, 1]");
    expect(discord.requests[firstRoute]).toBe(2);
  });

  it.each(["serverError", "hangUp"] as const)("spaces out its tries after a %s", async (fault) => {
    const { clock, discord, start, said } = await prepare(transport);
    discord.faults.fail(firstRoute, fault, { times: 2 });
    const started = start();
    for (const [index, seconds] of [2, 8].entries()) {
      await said(`try again in ${seconds} seconds`);
      expect(discord.requests[firstRoute]).toBe(index + 1);
      expect(clock.dueWithin(seconds * SECOND)).toBeGreaterThan(clock.dueWithin(seconds * SECOND - 1));
      clock.advance(seconds * SECOND);
    }
    await started;
    expect(discord.commands.has("global")).toBe(true);
  });

  it.each([
    ["commands", "hourLimitPage"],
    ["register", "globalHourLimit"],
    ...(transport === "gateway" ? ([["application", "globalHourLimitPage"]] as const) : []),
  ] as const)("plays and keeps deadlines while %s waits out a %s", async (route, fault) => {
    const { ann, channel, clock, discord, start, said, logged } = await prepare(transport);
    const first = await start();
    await ann.type("/climb start classic");
    await ann.type("/climb meditate for 5 seconds");
    await first.stop();
    discord.commands.get("global")[0].description = "Older";
    // A gateway bot asks for its application once before it logs in, and waits only at the second try.
    discord.faults.fail(route, fault, { times: route === "application" ? 2 : 1 });
    logged.length = 0;
    const started = start();
    await said("in 60 minutes");
    clock.advance(MINUTE);
    await started;
    await discord.until(() => channel.screen().at(-1).text.includes("You open your eyes."));
    expect((await ann.type("/pinch start 2 1")).text).toContain("[2, 1]");
    clock.advance(HOUR);
    await said("Registered the commands");
  });

  it("drops its wait to register when it stops", async () => {
    const { clock, discord, start, said } = await prepare(transport);
    discord.faults.fail("register", "hourLimit");
    const started = start();
    await said("in 60 minutes");
    clock.advance(MINUTE);
    await (await started).stop();
    expect(clock.dueWithin(2 * HOUR)).toBe(0);
  });

  it.each([
    ["register", "blockedPage", "Cloudflare"],
    ["commands", "notFoundPage", "DISCORD_API_URL"],
  ] as const)("does not ask for an invitation when %s gets a %s", async (route, fault, cause) => {
    const { channel, discord, start, logged } = await prepare(transport);
    discord.application.entryPoint = LAUNCH;
    discord.faults.fail(route, fault);
    await start({ guildId: route === "register" ? channel.server : undefined });
    expect(logged.at(-1)).toContain(cause);
    expect(logged.join("\n")).not.toMatch(/invite/i);
  });

  it("answers on PORT during a wait, and ends at a signal", async () => {
    const { discord } = await openDiscord();
    const PORT = `${await freePort()}`;
    discord.faults.fail(firstRoute, "globalHourLimitPage");
    const args = transport === "http" ? [PARLOUR_DISCORD[0], "http"] : PARLOUR_DISCORD;
    const bot = new BotProcess(discord, { env: { PORT }, args });
    onTestFinished(async () => void (await bot.end("SIGKILL")));
    await bot.ready("in 60 minutes");
    expect((await fetch(`http://127.0.0.1:${PORT}/`)).status).toBe(200);
    expect(await bot.end("SIGTERM")).toBe(0);
  });
});

describe("the gateway bot", () => {
  it.each([
    [true, [0, 1], 1],
    [false, [0], 2],
  ])(
    "plays with no word of its application (user install: %s)",
    async (userInstall, integration_types, rounds) => {
      const { ann, discord, start } = await prepare();
      discord.application.userInstall = userInstall;
      discord.faults.fail("application", "notFoundPage", FOR_EVER);
      await (await start()).stop();
      await start();
      expect(discord.commands.get("global")[0]).toMatchObject({ integration_types });
      expect(discord.requests.register).toBe(5 * rounds);
      expect((await ann.type("/pinch start 2 1")).text).toContain("[2, 1]");
    },
  );

  it("waits for the next day's logins", async () => {
    const { clock, discord, start, said } = await prepare();
    discord.faults.noLoginsUntil = clock.now() + 5 * HOUR;
    const started = start();
    expect(await said("logins today")).toContain("in 5 hours");
    expect(discord.gateway.identifies).toEqual([]);
    clock.advance(5 * HOUR);
    await started;
    expect(discord.gateway.identifies).toHaveLength(1);
  });
});
