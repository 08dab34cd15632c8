import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { afterAll, describe, expect, it } from "vitest";
import { ConfigError } from "../../src/app/cli/env-file.js";
import { loadConfig } from "../../src/app/cli/settings.js";

const folder = mkdtempSync(join(tmpdir(), "parlour-config-"));
afterAll(() => rmSync(folder, { recursive: true }));

function load(file: string | Buffer, environment = {}) {
  const path = join(folder, ".env");
  writeFileSync(path, file);
  return loadConfig(environment, path);
}

const DEFAULTS = {
  warnings: [],
  proxySettings: {},
  storeUrl: "sqlite://data/parlour.sqlite",
  logLevel: "info",
};
const TOKEN = "MTIz.abc-def.gh_i";
const CLEAN = `DISCORD_TOKEN=${TOKEN}\nLOG_LEVEL=debug\n`;
const PADDED = `\u00A0DISCORD_TOKEN\u00A0=\u00A0${TOKEN}\u00A0\nLOG_LEVEL=debug\u00A0# loud`;
const wide = (text) => Buffer.from(text, "utf16le");

describe("the settings", () => {
  it("have defaults with no file, a folder in its place, or the example as it comes", () => {
    expect(loadConfig({}, join(folder, "missing"))).toEqual(DEFAULTS);
    expect(loadConfig({}, folder)).toEqual(DEFAULTS);
    expect(load(readFileSync(".env.example"))).toEqual(DEFAULTS);
  });

  it("are all read", () => {
    const file = `${CLEAN}DISCORD_GUILD_ID=123456789012345678\nSTORE_URL=redis://db:6380/2
      DISCORD_API_URL=http://127.0.0.1:8080/api/\nSHARD_COUNT=8\nSHARDS=0-2,7\nHEALTH_PORT=9000\nHEALTH_HOST=::`;
    expect(load(file)).toEqual({
      ...DEFAULTS,
      token: TOKEN,
      guildId: "123456789012345678",
      storeUrl: "redis://db:6380/2",
      apiUrl: "http://127.0.0.1:8080/api",
      shardCount: 8,
      shards: [0, 1, 2, 7],
      health: { host: "::", port: 9000 },
      logLevel: "debug",
    });
  });

  it("keep the health port on loopback unless told otherwise", () => {
    expect(load("HEALTH_PORT=9000").health).toEqual({ host: "127.0.0.1", port: 9000 });
  });

  it("prefer the environment, unless it is blank, and leave it as it was", () => {
    const environment = Object.freeze({ DISCORD_TOKEN: " ", LOG_LEVEL: '"warn"' });
    expect(load(CLEAN, environment)).toMatchObject({ token: TOKEN, logLevel: "warn" });
  });

  it.each<[string, string | Buffer]>([
    ["a BOM", `\uFEFF${CLEAN}`],
    ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
    ["CR", CLEAN.replaceAll("\n", "\r")],
    ["UTF-16", Buffer.from(`\uFEFF${CLEAN}`, "utf16le")],
    ["big-endian UTF-16", wide(`\uFEFF${CLEAN}`).swap16()],
    ["a comment in Latin-1", Buffer.from(`# réglages\nNOM=é\n${CLEAN}`, "latin1")],
    ["a line with no ASCII", `настройки\n${CLEAN}────\n`],
    ["a line with no ASCII in UTF-16", wide(`\uFEFF设置\n${CLEAN}`)],
    ["a comment in UTF-8 added to UTF-16", Buffer.concat([wide(`\uFEFF${CLEAN}`), Buffer.from("# end\n")])],
    ["no-break spaces", PADDED],
    ["quotes", `DISCORD_TOKEN="${TOKEN}"\nLOG_LEVEL='debug'`],
    ["stray spaces", `  DISCORD_TOKEN = " ${TOKEN} "\t\nLOG_LEVEL=\u00A0debug `],
    ["a Bot prefix", `DISCORD_TOKEN="Bot ${TOKEN}"\nLOG_LEVEL=debug`],
    ["other cases", `discord_token=${TOKEN}\nLOG_LEVEL=DEBUG`],
    ["export", `export DISCORD_TOKEN=${TOKEN}\nexport LOG_LEVEL="debug"`],
    ["comments", `# LOG_LEVEL=x\nDISCORD_TOKEN=${TOKEN} # mine\nLOG_LEVEL="debug"# loud\nSHARDS=# none`],
    ["a blank repeat", `${CLEAN}DISCORD_TOKEN=`],
    ["another program's lines", `${CLEAN}NODE_ENV=80\nCOLOUR=a#b\nKEY="one\ntwo"`],
  ])("are the same in a file with %s", (_, file) => {
    expect(load(file)).toEqual({ ...DEFAULTS, token: TOKEN, logLevel: "debug" });
  });

  it.each(["postgres://ann:hun#ter2@db/games", "rediss://:p%2Fq@db", "sqlite://C:\\new\\réserve.sqlite"])(
    "keep %s whole within single quotes",
    (url) => {
      expect(load(`STORE_URL='${url}'`).storeUrl).toBe(url);
      expect(load(wide(`\uFEFFSTORE_URL='${url}'`)).storeUrl).toBe(url);
    },
  );

  it("keep an unquoted Windows path whole", () => {
    expect(load("STORE_URL=sqlite://C:\\new\\a.sqlite").storeUrl).toBe("sqlite://C:\\new\\a.sqlite");
  });

  it.each([
    ["UTF-16 without a BOM", wide(CLEAN)],
    ["big-endian UTF-16 without a BOM", wide(CLEAN).swap16()],
    ["UTF-16 added to UTF-8", Buffer.concat([Buffer.from(CLEAN), wide("STORE_URL=redis://db")])],
    ["UTF-8 added to UTF-16", Buffer.concat([wide(`\uFEFF${CLEAN}`), Buffer.from("log_level=warn")])],
  ])("ask for UTF-8 rather than misread %s", (_, file) => {
    expect(() => load(file)).toThrow(/^The .env file has a mixed or unknown encoding: .* UTF-8\.$/);
  });

  it.each([
    ["an accent in Latin-1", Buffer.from("STORE_URL=sqlite://é", "latin1")],
    ["a zero-width space", "STORE_URL=sqlite://games\u200B"],
    ["curly quotes", "STORE_URL=“sqlite://games”"],
  ])("name the setting that has %s", (_, file) => {
    expect(() => load(file)).toThrow(/^STORE_URL has a curly quote, or an invisible or unreadable character/);
  });

  it("pass over an unreadable value that the environment replaces", () => {
    const file = Buffer.from("STORE_URL=sqlite://é", "latin1");
    expect(load(file, { STORE_URL: "redis://db" }).storeUrl).toBe("redis://db");
  });

  it.each(["1,2,3", "[3, 2, 1]", "1 - 3", "1 2 2-3"])("read SHARDS=%s", (shards) => {
    expect(load(`SHARD_COUNT=4\nSHARDS=${shards}`).shards).toEqual([1, 2, 3]);
  });

  it.each([
    ["DISCORD_TOKEN=hunter2 hunter2", "DISCORD_TOKEN must be"],
    ["DISCORD_TOKEN hunter2", "DISCORD_TOKEN in .env must be written as"],
    ['$env:DISCORD_TOKEN = "hunter2"', "DISCORD_TOKEN in .env must be written as"],
    ['"DISCORD_TOKEN=hunter2" ', "DISCORD_TOKEN in .env must be written as"],
    ["STORE_URL=\nset STORE_URL=redis://:hunter2@db", "STORE_URL in .env must be written as"],
    ["set https_proxy=http://ann:hunter2@proxy", "HTTPS_PROXY in .env must be written as"],
    ["STORE_URL=postgres://ann:hunter2#1@db", "STORE_URL in .env has a # .* single quotes"],
    ["STORE_URL=sqlite://games#2.sqlite", "STORE_URL in .env has a # .* single quotes"],
    ['STORE_URL="sqlite://C:\\new.sqlite"', "STORE_URL in .env has a # .* single quotes"],
    ["HTTPS_PROXY=http://ann:hunter2#1@proxy", "HTTPS_PROXY in .env has a # .* single quotes"],
    ["DISCORD_TOKN=hunter2", "DISCORD_TOKN in .env is not a setting: did you mean DISCORD_TOKEN"],
    ["STORE_URI=redis://:hunter2@db", "STORE_URI in .env is not a setting: did you mean STORE_URL"],
    ["DISCORD_GUILD_ID=hunter2", "DISCORD_GUILD_ID must be"],
    ["STORE_URL=mysql://ann:hunter2@db", "STORE_URL must be"],
    ["STORE_URL=redis://ann:12/hunter2@db", "STORE_URL must be"],
    ["STORE_URL=redis://ann:12?hunter2@db", "STORE_URL must be"],
    ["STORE_URL=redis://:hunter2%@db", "STORE_URL must be"],
    ["STORE_URL=sqlite://", "STORE_URL must be"],
    ["DISCORD_API_URL=localhost:8080", "DISCORD_API_URL must be"],
    ["SHARD_COUNT=0", "SHARD_COUNT must be"],
    ["SHARD_COUNT=1e3", "SHARD_COUNT must be"],
    ["SHARDS=0", "SHARDS needs SHARD_COUNT"],
    ["SHARD_COUNT=2\nSHARDS=2", "SHARDS must be"],
    ["SHARD_COUNT=4\nSHARDS=3-1", "SHARDS must be"],
    ["SHARD_COUNT=4\nSHARDS=0,3-1", "SHARDS must be"],
    ["SHARD_COUNT=4\nSHARDS=0-9999999999", "SHARDS must be"],
    ["SHARD_COUNT=4\nSHARDS=-1", "SHARDS must be"],
    ["HEALTH_PORT=65536", "HEALTH_PORT must be"],
    ["HEALTH_PORT=80.5", "HEALTH_PORT must be"],
    ["HEALTH_HOST=0.0.0.0:80", "HEALTH_HOST must be"],
    ["LOG_LEVEL=loud", "LOG_LEVEL must be"],
  ])("refuse %j in one sentence, with no secret", (file, start) => {
    expect(() => load(file)).toThrow(ConfigError);
    expect(() => load(file)).toThrow(new RegExp(`^${start}(?!.*(hunter2|\\. )).*[.?]$`));
  });

  it("read or refuse any value, and never crash", () => {
    const name = fc.constantFrom("DISCORD_TOKEN", "STORE_URL", "DISCORD_API_URL", "SHARDS", "HEALTH_HOST");
    const property = fc.property(name, fc.uint8Array(), (setting, bytes) => {
      try {
        load(Buffer.concat([Buffer.from(`SHARD_COUNT=9\n${setting}=`), bytes]));
      } catch (error) {
        expect(error).toBeInstanceOf(ConfigError);
      }
    });
    return fc.assert(property);
  });
});
