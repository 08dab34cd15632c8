import { DiscordAPIError, HTTPError, RateLimitError } from "discord.js";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { createLog } from "../src/log.js";
import { StoreError } from "../src/storage/store.js";

const written = vi.hoisted((): { fd: number; line: string }[] => []);
vi.mock("pino", async (original) => ({
  ...(await original()),
  destination: ({ dest }: { dest: number }) => ({
    write: (line: string) => written.push({ fd: dest, line }),
  }),
}));
beforeEach(() => void written.splice(0));

const SECRET = "hunter2";
const BOT_TOKEN = `${"M".repeat(26)}.Gabcde.${SECRET.repeat(5)}`;
const CALLBACK = `http://127.0.0.1/api/v10/interactions/123/${SECRET}/callback`;
const BODY = { body: { content: SECRET } };
const unknownInteraction = () =>
  new DiscordAPIError({ code: 10062, message: "Unknown interaction" }, 10062, 404, "POST", CALLBACK, BODY);

function logged(err: unknown) {
  createLog("info", "stdout").error({ err });
  return JSON.parse(written[0]?.line ?? "");
}

describe("the log", () => {
  it("writes JSON lines at or above its level, to the stream asked for", () => {
    const log = createLog("warn", "stderr");
    log.info("unheard");
    log.warn({ channel: "1" }, "heard");
    expect(written.map(({ fd, line }) => [fd, JSON.parse(line)])).toMatchObject([
      [2, { level: "warn", channel: "1", msg: "heard", time: expect.stringMatching(/^\d{4}-.*Z$/) }],
    ]);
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
