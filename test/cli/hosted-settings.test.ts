import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { loadConfig } from "../../src/app/cli/settings.js";

const folder = mkdtempSync(join(tmpdir(), "parlour-hosted-"));
afterAll(() => rmSync(folder, { recursive: true }));

function load(environment, file = "") {
  writeFileSync(join(folder, ".env"), file);
  return loadConfig(environment, join(folder, ".env"));
}

describe("a comment that is left on a variable", () => {
  const SETTINGS = {
    DISCORD_TOKEN: "MTIz.abc-def.gh_i",
    DISCORD_GUILD_ID: "123",
    STORE_URL: "sqlite://data/games.sqlite",
    DISCORD_API_URL: "http://127.0.0.1:8080/api",
    HTTP_PROXY: "http://127.0.0.1:3128",
    SHARD_COUNT: "4",
    SHARDS: "0, 1",
    PORT: "8000",
    HEALTH_PORT: "9000",
    HEALTH_HOST: "0.0.0.0",
    LOG_LEVEL: "warn",
  };
  const written = (form) =>
    Object.fromEntries(Object.entries(SETTINGS).map(([name, value]) => [name, form.replace("VALUE", value)]));

  it.each([
    "VALUE # why",
    "VALUE\t#2 # and",
    "VALUE  # ask ann@example.com",
    '"VALUE" # "x"',
    "'VALUE'# it's",
  ])("is dropped from %j in every setting", (form) => expect(load(written(form))).toEqual(load(SETTINGS)));

  it.each(["# none", "  # none"])("leaves %j unset", (form) => {
    expect(load(written(form))).toEqual(load({}));
  });

  it.each([
    "postgres://ann:hun#ter2@db/games",
    "redis://:#hunter2@db",
    "postgres://db/games?password=hun#ter2",
    "sqlite://games#2.sqlite",
  ])("is not seen in %s", (url) => {
    for (const comment of ["", " # live"]) expect(load({ STORE_URL: url + comment }).storeUrl).toBe(url);
  });

  it("is not seen within quotes", () => {
    expect(load({ STORE_URL: '"sqlite://bot #2.sqlite"' }).storeUrl).toBe("sqlite://bot #2.sqlite");
  });

  it("is refused, with what to rename, if a SQLite file was made under that whole name", () => {
    const plain = `sqlite://${folder}/games.sqlite`;
    const STORE_URL = `${plain} # saved here`;
    expect(load({ STORE_URL })).toMatchObject({ storeUrl: plain, warnings: [] });
    for (const name of ["games.sqlite", "games.sqlite # saved here"]) writeFileSync(join(folder, name), "");
    expect(() => load({ STORE_URL })).toThrow(
      /^STORE_URL's # comment is part of the name .* rename that file/,
    );
    expect(load({ STORE_URL: plain }).storeUrl).toBe(plain);
  });
});

describe("the proxy", () => {
  it.each([
    [{ HTTPS_PROXY: "a", HTTP_PROXY: "b" }, "a"],
    [{ HTTPS_PROXY: "a", https_proxy: "b" }, "b"],
    [{ HTTPS_PROXY: "a", https_proxy: "" }, "a"],
    [{ http_proxy: "b" }, "b"],
    [{ all_proxy: "c" }, "c"],
    [{ HTTP_PROXY: "b", ALL_PROXY: "c" }, "b"],
    [{ HTTPS_PROXY: "a", DISCORD_API_URL: "http://127.0.0.1/api" }, undefined],
  ])("for %j is %s", (environment, url) => expect(load(environment).proxy?.url).toBe(url));

  it("may be set in .env, beside other programs' proxies", () => {
    expect(load({}, "https_proxy=a\nFTP_PROXY=b").proxy).toEqual({ setting: "HTTPS_PROXY", url: "a" });
  });

  it.each([
    ["*", true],
    ["localhost, Discord.com", true],
    [".discord.com", true],
    ["*.com", true],
    ["discord.com:443", true],
    ["discord.com:80", false],
    ["cord.com,gateway.discord.com,", false],
  ])("is passed by for no_proxy=%s: %s", (no_proxy, isPassed) => {
    expect(load({ HTTPS_PROXY: "a", no_proxy }).proxy === undefined).toBe(isPassed);
  });
});
