import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { checkNode } from "../../src/app/cli/doctor.js";
import { prepareParlour } from "../discord/parlour.js";
import { PARLOUR_DISCORD } from "../support/discord/process.js";
import { freePort } from "../support/servers.js";

async function prepare() {
  const parlour = await prepareParlour();
  const { discord } = parlour;
  const cwd = mkdtempSync(join(tmpdir(), "parlour-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const changes = () => [discord.requests.register, discord.gateway.identifies.length, readdirSync(cwd)];

  /** Every run must change nothing, and keep its secrets. */
  async function doctor(...lines) {
    if (lines.length > 0) writeFileSync(join(cwd, ".env"), lines.join("\n"));
    const before = changes();
    const options = { cwd, env: { DISCORD_API_URL: discord.apiUrl }, timeout: 30_000 };
    const { code, out, err } = await new Promise((resolve) =>
      execFile(process.execPath, [PARLOUR_DISCORD[0], "doctor"], options, (error, out, err) =>
        resolve({ code: error ? error.code : 0, out, err }),
      ),
    );
    expect([changes(), err]).toEqual([before, ""]);
    expect(out).not.toContain("secret");
    // Whether this Node's time-zone rules are stale depends on the date of the run.
    const remarks = out.match(/^(FAIL|warn|skip) (?!.*time-zone rules).*/gm) ?? [];
    return { code, out, remarks: remarks.map((line) => line.replace(/ +/g, " ")) };
  }
  return { ...parlour, cwd, doctor, token: `DISCORD_TOKEN=${discord.token}` };
}

const like = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));
const UNASKED = [/^skip Install/, /^skip Endpoint/, /^skip Commands/];

describe("parlour doctor", () => {
  it("follows the commands from before the first start, and ends with the invite link", async () => {
    const { discord, doctor, start, token } = await prepare();
    discord.application.entryPoint = { id: "1", type: 4, name: "launch", handler: 2 };
    expect(await doctor(token)).toMatchObject({
      code: 0,
      remarks: like(/^warn Commands .*not yet registered/),
    });
    await start();
    const { code, out } = await doctor(token);
    expect([code, out.match(/(?<=^ok +)\w+/gm).join(" ")]).toEqual([
      0,
      "Node Settings Token Install Endpoint Commands Store",
    ]);
    expect(out).toMatch(new RegExp(`\n\nInvite Parlour: https:\\S+client_id=${discord.self.id}\\S+\n$`));
    discord.commands.get("global").pop();
    expect((await doctor(token)).remarks).toEqual(like(/^warn Commands .*out of date/));
  });

  it("looks in DISCORD_GUILD_ID's server", async () => {
    const { channel, doctor, start, token } = await prepare();
    await start({ guildId: channel.server });
    expect((await doctor(token, `DISCORD_GUILD_ID=${channel.server}`)).remarks).toEqual([]);
    await start();
    expect((await doctor(token, `DISCORD_GUILD_ID=${channel.server}`)).remarks).toEqual(like(/each twice/));
    expect(await doctor(token, "DISCORD_GUILD_ID=123456789012345678")).toMatchObject({
      code: 1,
      remarks: like(/^FAIL Commands .*invite.*guild_id=123456789012345678/),
    });
  });

  it("reads the portal, and fails at an endpoint only if there is no PORT to serve it", async () => {
    const { discord, doctor, start, token } = await prepare();
    Object.assign(discord.application, {
      userInstall: false,
      codeGrant: true,
    });
    await start();
    discord.application.endpointUrl = "https://a:secret@bot.example/";
    const install = [/^warn Install User Install is off/, /^warn Install .*Code Grant/];
    expect(await doctor(token)).toMatchObject({ code: 1, remarks: like(...install, /^FAIL Endpoint/) });
    expect(await doctor(token, "PORT=8080")).toMatchObject({
      code: 0,
      remarks: like(...install, /^warn Endpoint/),
    });
  });

  it("warns of an install link that adds no bot, or one that may not post", async () => {
    const { discord, doctor, start, token } = await prepare();
    await start();
    const warning = like(/^warn Install .*install link adds no bot.*bot scope.*Attach Files/);
    for (const [scopes, permissions, remarks] of [
      [["applications.commands"], "0", warning],
      [["applications.commands", "bot"], "1024", warning],
      [["applications.commands", "bot"], "274877910016", warning],
      [["applications.commands", "bot"], "274877942784", []],
    ]) {
      discord.application.installLink = { scopes, permissions };
      expect((await doctor(token)).remarks).toEqual(remarks);
    }
  });

  it.each([
    ["no token", ["BOT_TOKEN=secret"], /^FAIL Token There is none: put DISCORD_TOKEN=/],
    ["a wrong token", ["DISCORD_TOKEN=client-secret"], /^FAIL Token Discord rejected/],
    ["a misspelt token", ["DISCORD_TOKN=secret"], /^FAIL Settings .*did you mean/, /^skip Token/],
  ])("checks the store with %s", async (_, lines, ...remarks) => {
    const { doctor } = await prepare();
    expect(await doctor(...lines)).toMatchObject({ code: 1, remarks: like(...remarks, ...UNASKED) });
  });

  it("assumes no defaults in place of a .env that it cannot read", async () => {
    const { cwd, doctor } = await prepare();
    symlinkSync(".env", join(cwd, ".env"));
    expect(await doctor()).toMatchObject({
      code: 1,
      remarks: like(/^FAIL Settings .*cannot be read/, /^skip Token/, ...UNASKED, /^skip Store/),
    });
  });

  it("lists every bad setting, and checks whatever does not rest on one", async () => {
    const { doctor, token } = await prepare();
    const bad = [
      "SHARD_COUNT=two",
      "SHARDS=0",
      "DISCORD_GUILD_ID=My server",
      "STORE_URL=mysql://a:secret@db",
      "PORT=web",
    ];
    expect(await doctor(token, ...bad)).toMatchObject({
      code: 1,
      remarks: like(
        /^FAIL Settings DISCORD_GUILD_ID/,
        /^FAIL Settings STORE_URL/,
        /^FAIL Settings SHARD_COUNT/,
        /^warn Settings PORT/,
        /^skip Commands .*DISCORD_GUILD_ID/,
        /^skip Store .*STORE_URL/,
      ),
    });
  });

  it.each([
    ["globalHourLimitPage", /^FAIL Token .*try again in 60 minutes/],
    ["blockedPage", /^FAIL Token .*Cloudflare/],
    ["serverError", /^FAIL Token .*in a few minutes/],
  ] as const)("reports a %s after one try, and a store that is down", async (fault, remark) => {
    const { discord, doctor, token } = await prepare();
    discord.faults.fail("application", fault);
    const store = `STORE_URL=postgres://a:secret@127.0.0.1:${await freePort()}/games`;
    expect(await doctor(token, store)).toMatchObject({
      code: 1,
      remarks: like(remark, ...UNASKED, /^FAIL Store Cannot open/),
    });
    expect(discord.requests.application).toBe(1);
  });

  it.each([
    ["ok", ["20.19.0", "20.20.2", "22.13.0", "24.0.0", "100.0.0"]],
    ["FAIL", ["18.20.4", "20.9.0", "20.18.3", "21.7.3", "22.2.0", "22.12.9"]],
  ])("says %s of these Nodes", (verdict, versions) => {
    for (const version of versions)
      expect(checkNode(version, manifest.engines.node)[0], version).toBe(verdict);
  });
});
