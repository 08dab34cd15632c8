import { once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { pipeline } from "node:stream";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { createTokenRest } from "../../src/app/bot/client.js";
import { parlour } from "../cli/run.js";
import { freshFolder } from "../storage/helpers.js";
import { BotProcess, startHttp } from "../support/discord/process.js";
import { movesOn, openDiscord, play, startMatch } from "./parlour.js";

const LOGIN = `Basic ${btoa("ann:hun#ter/2")}`;
const lastLine = (bot) => bot.output.trim().split("\n").at(-1);

/** The stand-in, and a CONNECT proxy that leads nowhere else. */
async function behindProxy() {
  const opened = await openDiscord();
  const target = new URL(opened.discord.apiUrl);
  const proxy = { host: "", carried: "", server: createServer() };
  proxy.server.on("connect", ({ url, headers }, socket) => {
    if (url !== target.host) return socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    if (headers["proxy-authorization"] !== LOGIN) return socket.end("HTTP/1.1 407 Who\r\n\r\n");
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    pipeline(socket, connect(Number(target.port), target.hostname), socket, () => {});
    return socket.on("data", (chunk) => {
      proxy.carried += chunk;
    });
  });
  await once(proxy.server.listen(0, "127.0.0.1"), "listening");
  proxy.host = `127.0.0.1:${(proxy.server.address() as AddressInfo).port}`;
  onTestFinished(() => void proxy.server.close());
  function launch(env) {
    const bot = new BotProcess(opened.discord, { env: { LOG_LEVEL: "trace", ...env } });
    onTestFinished(async () => void (await bot.end("SIGKILL")));
    return bot;
  }
  const request = async (url) =>
    createTokenRest({
      storeUrl: "",
      logLevel: "info",
      apiUrl: opened.discord.apiUrl,
      proxy: { setting: "HTTP_PROXY", url },
    }).get("/gateway/bot", { auth: false });
  const { token: DISCORD_TOKEN, apiUrl: DISCORD_API_URL } = opened.discord;
  const doctor = (env) =>
    parlour(["doctor"], { cwd: freshFolder(), env: { ...env, DISCORD_TOKEN, DISCORD_API_URL } });
  return { ...opened, proxy, launch, request, doctor };
}

describe("a proxy", () => {
  it("that the gateway would bypass stops the start, until NO_PROXY is set as it says", async () => {
    const { ann, ben, discord, proxy, launch, doctor } = await behindProxy();
    vi.spyOn(discord, "gatewayUrl", "get").mockReturnValue(
      discord.gatewayUrl.replace("127.0.0.1", "localhost"),
    );
    const env = { http_proxy: `ann:hun#ter%2F2@${proxy.host}`, NO_PROXY: "other.test" };
    const refused = launch(env);
    await expect(refused.ready()).rejects.toThrow(/gateway.*HTTP_PROXY.* NO_PROXY=other.test,localhost /);
    expect([await refused.exited, discord.gateway.identifies]).toEqual([1, []]);
    expect(await doctor(env)).toEqual({ code: 1, output: expect.stringContaining(lastLine(refused)) });

    const exempt = { ...env, NO_PROXY: "other.test,localhost" };
    expect(await doctor(exempt)).toMatchObject({ code: 0 });
    const bot = await launch(exempt).ready();
    const board = await startMatch(ann, ben);
    await play(board, "12", ann, ben);
    expect(movesOn(board)).toBe("12");
    expect(proxy.carried).toMatch(/GET \S+\/gateway\/bot.*POST \S+\/commands.*POST \S+\/callback/s);
    expect(bot.output + refused.output).not.toMatch(/hun(#|%23)|UNDICI/);
  });

  it("must exempt all of discord.gg, since a session resumes on another host there", async () => {
    const { discord, proxy, doctor } = await behindProxy();
    // The doctor only reads this address, and never connects to it.
    vi.spyOn(discord, "gatewayUrl", "get").mockReturnValue("wss://gateway.discord.gg");
    const { output } = await doctor({ HTTPS_PROXY: proxy.host, NO_PROXY: "gateway.discord.gg" });
    expect(output).toMatch(/^FAIL.* NO_PROXY=gateway.discord.gg,discord.gg /m);
    expect(await doctor({ HTTPS_PROXY: proxy.host, NO_PROXY: "discord.gg" })).toMatchObject({ code: 0 });
  });

  it("needs no exemption over HTTP, which has no gateway", async () => {
    const { discord, proxy } = await behindProxy();
    const bot = await startHttp(discord, { HTTP_PROXY: `ann:hun#ter%2F2@${proxy.host}` });
    await bot.end("SIGKILL");
    expect(proxy.carried).toMatch(/POST \S+\/commands/);
  });

  it("is neither used nor checked for a host in NO_PROXY", async () => {
    const { proxy, launch } = await behindProxy();
    const bot = await launch({ HTTP_PROXY: `socks5://${proxy.host}`, NO_PROXY: "127.0.0.1" }).ready();
    expect(bot.output).not.toContain("proxy");
  });

  it.each(["HTTP_PROXY", "ALL_PROXY"])(
    "that speaks SOCKS, in %s, stops the bot but not the terminal",
    async (name) => {
      const { discord, proxy, launch, doctor } = await behindProxy();
      const env = { [name]: `socks5h://ann:hunter2@${proxy.host}` };
      const bot = launch(env);
      await expect(bot.ready()).rejects.toThrow(
        new RegExp(`${name} names a SOCKS.* NO_PROXY=127.0.0.1,discord.gg `),
      );
      expect(bot.output).not.toContain("hunter2");
      expect(await doctor(env)).toEqual({ code: 1, output: expect.stringContaining(lastLine(bot)) });
      expect(discord.requests).toMatchObject({ gateway: 0, application: 0 });
      expect(await parlour(["play"], { cwd: freshFolder(), env })).toMatchObject({ code: 0 });
    },
  );

  it("that is dead stops the bot with one sentence", async () => {
    const { discord, proxy, launch } = await behindProxy();
    proxy.server.close();
    const bot = launch({ HTTP_PROXY: `http://ann:hunter2@${proxy.host}`, LOG_LEVEL: "silent" });
    expect(await bot.exited).toBe(1);
    expect(bot.output).toMatch(/^[^\n]*the proxy at 127[^\n]*ECONNREFUSED[^\n]*check HTTP_PROXY[^\n]*\.\n$/);
    expect(bot.output).not.toContain("hunter2");
    expect(discord.requests.gateway).toBe(0);
  });

  it("is named when it wants another password, or hangs up", async () => {
    const { proxy, request } = await behindProxy();
    await expect(request(`http://ann:wrong@${proxy.host}`)).rejects.toThrow(
      `the proxy at ${proxy.host} failed with a wrong or missing password: check HTTP_PROXY`,
    );
    proxy.server.removeAllListeners("connect");
    await expect(request(proxy.host)).rejects.toThrow(/^the proxy at .*: check HTTP_PROXY$/);
  });

  it.each([
    "ftp://HOST",
    "http://127.0.0.1:1/hunter2@HOST",
    "ann:hunter2%@HOST",
    "ann:hunter2%ff@HOST",
    "http://",
    "HOST:x",
  ])("written as %s is refused, without its password", async (url) => {
    const { proxy, request } = await behindProxy();
    await expect(request(url.replace("HOST", proxy.host))).rejects.toThrow(
      /^HTTP_PROXY must be(?!.*hunter2).*\.$/,
    );
  });
});
