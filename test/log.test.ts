import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough, Writable } from "node:stream";
import { text } from "node:stream/consumers";
import { DiscordAPIError, HTTPError, RateLimitError } from "discord.js";
import { beforeEach, describe, expect, it, onTestFinished } from "vitest";
import { createLog } from "../src/log.js";
import { StoreError } from "../src/storage/store.js";

const written: string[] = [];
const sink = () =>
  new Writable({
    write(line, _, done) {
      written.push(String(line));
      done();
    },
  });
beforeEach(() => void written.splice(0));

const SECRET = "hunter2";
const BOT_TOKEN = `${"M".repeat(26)}.Gabcde.${SECRET.repeat(5)}`;
const CALLBACK = `http://127.0.0.1/api/v10/interactions/123/${SECRET}/callback`;
const BODY = { body: { content: SECRET } };
const unknownInteraction = () =>
  new DiscordAPIError({ code: 10062, message: "Unknown interaction" }, 10062, 404, "POST", CALLBACK, BODY);

function logged(err: unknown) {
  createLog("info", sink()).error({ err });
  return JSON.parse(written[0] ?? "");
}

describe("the log", () => {
  it("writes JSON lines at or above its level", () => {
    const log = createLog("warn", sink());
    log.info("unheard");
    log.warn({ channel: "1" }, "heard");
    expect(written.map((line) => JSON.parse(line))).toMatchObject([
      { level: "warn", channel: "1", msg: "heard", time: expect.stringMatching(/^\d{4}-.*Z$/) },
    ]);
  });

  it("holds about a megabyte for a reader who has stopped, and goes on when they do", async () => {
    const pipe = new PassThrough();
    const log = createLog("info", pipe);
    for (let line = 0; line < 3000; line++) log.info("word ".repeat(200));
    expect(pipe.writableLength).toBeLessThan(1_100_000);
    const read = text(pipe);
    await once(pipe, "drain");
    log.info("heard");
    pipe.end();
    expect(await read).toMatch(/"heard"}\n$/);
  });

  it.skipIf(process.platform === "win32")("outlives a full file, and goes on when there is room", () => {
    const folder = mkdtempSync(join(tmpdir(), "parlour-log-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const script = `
      import { truncateSync } from "node:fs";
      import { setImmediate } from "node:timers/promises";
      import { createLog } from "./dist/log.js";
      const log = createLog("info", process.stdout);
      for (let line = 0; line < 100; line++) await setImmediate(log.info("filling"));
      truncateSync(process.env.LOG, 200);
      log.info("heard");`;
    const env = { NODE: process.execPath, SCRIPT: script, LOG: join(folder, "log") };
    const command = 'ulimit -f 2; "$NODE" --input-type=module -e "$SCRIPT" >> "$LOG"';
    expect(spawnSync(command, { shell: true, env, encoding: "utf8" })).toMatchObject({
      status: 0,
      stderr: "",
    });
    expect(JSON.parse(readFileSync(env.LOG, "utf8").split("\n").at(-2)).msg).toBe("heard");
  });

  it("keeps what explains an error, and its cause", () => {
    expect(logged(new StoreError("Lost.", "unknown", { cause: unknownInteraction() })).err).toMatchObject({
      type: "StoreError",
      outcome: "unknown",
      stack: expect.stringContaining("log.test.ts"),
      cause: {
        message: "Unknown interaction",
        code: 10062,
        status: 404,
        url: CALLBACK.replace(SECRET, "[hidden]"),
      },
    });
  });

  it("leaves an invite link alone", () => {
    const link =
      "https://discord.com/oauth2/authorize?client_id=123456789012345678&scope=bot+applications.commands";
    expect(logged(link).err.message).toBe(link);
  });

  it("survives an error that is its own cause", () => {
    const error = new Error("Round.");
    error.cause = error;
    expect(logged(error).err.cause.message).toBe("Round.");
  });

  it.each<[string, unknown]>([
    ["a refused callback", unknownInteraction()],
    [
      "a failed follow-up",
      new HTTPError(500, "Oops", "POST", `http://127.0.0.1/webhooks/1/${SECRET}?wait`, BODY),
    ],
    [
      "a rate limit",
      new RateLimitError({ url: CALLBACK, route: "/x", majorParameter: `1/${SECRET}` } as never),
    ],
    ["a bare interaction token", new Error(`Expired: aW50ZXJhY3Rpb246${SECRET}`)],
    ["a bot token", new Error(`Rejected:\n${BOT_TOKEN}`)],
    ["a header", new Error(`"Bot ${SECRET.repeat(3)}" is not a legal header`)],
    ["a store's URL", new Error(`Cannot reach postgres://ann:a"b@${SECRET}@db/games`)],
    ["a URL with no user", new Error("Lost.", { cause: `redis://:${SECRET}@db` })],
    ["a password parameter", new AggregateError([new Error(`postgres://db/games?password=${SECRET}`)])],
    ["a client on an error", Object.assign(new Error("Ended."), { client: { password: SECRET } })],
    ["a thrown object", { token: SECRET }],
  ])("hides the secret in %s", (_, error) => {
    const entry = logged(error);
    expect(entry.err).toHaveProperty("message");
    expect(JSON.stringify(entry)).not.toContain(SECRET);
  });
});
