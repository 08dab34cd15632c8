import { request } from "node:http";
import { describe, expect, it, onTestFinished } from "vitest";
import { MINUTE, SECOND } from "../../src/kit/time.js";
import { BotProcess, PARLOUR_DISCORD, startHttp } from "../support/discord/process.js";
import { HOLDS, rowWith } from "../support/rows.js";
import { freePort } from "../support/servers.js";
import { describeStores, openForTest, SERVER_KINDS } from "../support/stores.js";
import { FINISHERS } from "./finishers.js";
import { movesOn, openDiscord, prepareParlour, startMatch } from "./parlour.js";

const PING = JSON.stringify({ type: 1 });
const MEBIBYTE = 2 ** 20;

/** That many bots in this process, on one store, behind the stand-in's load balancer. */
async function openEndpoint(count = 1) {
  const parlour = await prepareParlour();
  const { endpoint } = parlour.discord;
  while (endpoint.ports.length < count) {
    const port = await freePort();
    await parlour.start({ transport: "http", port });
    endpoint.ports.push(port);
  }
  return { ...parlour, endpoint };
}

describe("the HTTP endpoint", () => {
  it("answers a ping, spends no login, and says where Discord must be pointed", async () => {
    const { endpoint, discord, logged } = await openEndpoint();
    expect(await endpoint.post(PING)).toEqual({ status: 200, body: '{"type":1}\n' });
    expect([discord.gateway.identifies, discord.requests.gateway]).toEqual([[], 0]);
    expect(logged).toContainEqual(expect.stringContaining("set the Interactions Endpoint URL"));
  });

  it.each([
    ["no signature", () => ({})],
    ["another body's signature", (endpoint) => endpoint.signed(` ${PING}`)],
    ["another time's signature", (endpoint) => ({ ...endpoint.signed(PING), "x-signature-timestamp": "1" })],
    [
      "a signature that is not hex",
      (endpoint) => ({ ...endpoint.signed(PING), "x-signature-ed25519": "zz" }),
    ],
    [
      "a good signature with more after it",
      (endpoint) => {
        const headers = endpoint.signed(PING);
        return { ...headers, "x-signature-ed25519": `${headers["x-signature-ed25519"]}z` };
      },
    ],
    ["a signed time that is no number", (endpoint) => endpoint.signed(PING, Number.NaN)],
  ])("refuses %s with 401", async (_, headers) => {
    const { endpoint } = await openEndpoint();
    expect((await endpoint.post(PING, headers(endpoint))).status).toBe(401);
  });

  it("refuses what was signed over a minute from now, and warns once of the clock", async () => {
    const { endpoint, clock, logged } = await openEndpoint();
    const statuses = [];
    for (const seconds of [-62, -59, 59, 62])
      statuses.push(
        (await endpoint.post(PING, endpoint.signed(PING, clock.now() + seconds * SECOND))).status,
      );
    expect(statuses).toEqual([401, 200, 200, 401]);
    expect(logged.filter((line) => line.includes("clock"))).toHaveLength(1);
  });

  it("checks the signature before it reads the JSON, and survives a signed body that is none", async () => {
    const { endpoint } = await openEndpoint();
    expect((await endpoint.post("{", {})).status).toBe(401);
    for (const body of ["{", "null", "[]", '{"type":2}'])
      expect((await endpoint.post(body)).status).toBe(400);
    expect((await endpoint.post(PING)).status).toBe(200);
  });

  it("takes 1 MiB and refuses a byte more with 413, declared or not", async () => {
    const { endpoint } = await openEndpoint();
    const [most, more] = [PING.padEnd(MEBIBYTE), PING.padEnd(MEBIBYTE + 1)];
    expect((await endpoint.post(most)).status).toBe(200);
    expect((await endpoint.post(more)).status).toBe(413);
    const chunked = { ...endpoint.signed(more), "transfer-encoding": "chunked" };
    expect((await endpoint.post(more, chunked)).status).toBe(413);
  });

  it("outlives a sender who hangs up halfway", async () => {
    const { endpoint, logged } = await openEndpoint();
    const headers = { "content-length": "100" };
    const half = request({
      host: "127.0.0.1",
      port: endpoint.ports[0],
      path: "/interactions",
      method: "POST",
      headers,
    });
    await new Promise((resolve) =>
      half.on("error", resolve).write("{", () => half.destroy(new Error("Gone"))),
    );
    expect((await endpoint.post(PING)).status).toBe(200);
    expect(logged).not.toContainEqual(expect.stringContaining("Could not"));
  });

  it("acts once on a request that is replayed, to the same process or another", async () => {
    const { ann, discord, endpoint } = await openEndpoint(2);
    discord.sharesShards = true;
    const board = await ann.type("/pinch start 3 2 0 1");
    for (const send of [() => ann.tap(board, "▲1"), () => ann.send("/pinch up 1")]) {
      const attempt = send();
      for (let again = 0; again < 3; again++) attempt.repeat();
      await attempt.answer();
    }
    await discord.until(() => endpoint.statuses.get(202) === 9);
    expect((await ann.type("/pinch show")).text).toContain("[7, ");
  });

  it("does not act on a refused request that is replayed to another process", async () => {
    const { ann, ben, discord, endpoint } = await openEndpoint(3);
    discord.sharesShards = true;
    await startMatch(ann, ben);
    const early = ben.send("/connect4 drop 7");
    expect((await early.answer()).text).toContain("not your turn");
    await ann.type("/connect4 drop 4");
    early.repeat();
    await discord.until(() => endpoint.statuses.get(202) === 5);
    expect(movesOn(await ann.type("/connect4 show"))).toBe("4");
  });

  it("leaves the newest picture when two processes' answers cross", async () => {
    const { ann, discord, quiet } = await openEndpoint(2);
    const board = await ann.type("/pinch start 3 2 0 1");
    const slow = discord.faults.hold("callback", 1);
    const first = ann.tap(board, "▲1");
    await discord.until(() => slow.held === 1);
    await ann.press(board, "▲1");
    slow.release();
    await first.answer();
    await quiet();
    expect(board.text).toContain("[7, ");
  });

  it("keeps a match's clock, and announces its end once", async () => {
    const { ann, ben, channel, clock, quiet } = await openEndpoint(2);
    const board = await startMatch(ann, ben);
    await ann.press(board, "4");
    for (let minute = 0; minute < 11; minute++) await quiet().then(() => clock.advance(MINUTE));
    await quiet();
    expect([movesOn(board), board.text]).toEqual(["4", expect.stringContaining(`${ann} wins`)]);
    expect(channel.screen().filter(({ text }) => text.includes(`time ran out for ${ben}`))).toHaveLength(1);
  });

  it("finishes a request that is under way when it is stopped", async () => {
    const { ann, discord, endpoint, freezeStore, stop } = await openEndpoint();
    const frozen = freezeStore();
    const attempt = ann.send("/pinch start 3 2 0 1");
    await discord.until(() => frozen.held > 0);
    const stopped = stop();
    frozen.release();
    await stopped;
    expect((await attempt.answer()).text).toContain("[3, 2, 0, 1]");
    await discord.until(() => endpoint.statuses.size > 0);
    expect([...endpoint.statuses]).toEqual([[202, 1]]);
  });

  it("does not start with a rejected token, or on a port that is taken", async () => {
    const { start, endpoint } = await openEndpoint();
    const [taken, port] = [endpoint.ports[0], await freePort()];
    await expect(start({ transport: "http", port, token: "wrong" })).rejects.toThrow(
      "rejected DISCORD_TOKEN",
    );
    await expect(start({ transport: "http", port: taken })).rejects.toThrow(`PORT ${taken} cannot be opened`);
  });
});

it("parlour http stops with one sentence if PORT is not set", async () => {
  const { discord } = await openDiscord();
  const bot = new BotProcess(discord, { args: PARLOUR_DISCORD.with(1, "http") });
  expect([await bot.exited, bot.output]).toEqual([1, expect.stringMatching(/^[^\n]*set PORT[^\n]*\.\n$/)]);
});

describeStores(
  "two parlour http processes that take requests in turn",
  (stores) => {
    it("play every game to its end, deadlines included", async () => {
      const people = await openDiscord();
      const { discord, ann, ben } = people;
      const env = { STORE_URL: await stores.freshUrl() };
      const bots = [await startHttp(discord, env), await startHttp(discord, env)];
      onTestFinished(() => Promise.all(bots.map((bot) => bot.end("SIGKILL"))));

      await FINISHERS.pinch(people, await ann.type("/pinch start easy"));
      await FINISHERS.connect4(people, await ann.type(`/connect4 challenge ${ben}`));
      await FINISHERS.connect4(people, await ann.type("/connect4 computer easy"));
      await FINISHERS.guess(people, await ann.type("/guess start"));
      await FINISHERS.climb(people, await ann.type("/climb start small"));
      const meditator = ann.in(discord.channel());
      await meditator.type("/climb start classic");
      await meditator.type("/climb meditate for one second");
      await discord.until(() => meditator.screen.length === 3);
      expect(meditator.screen[2].text).toContain("You open your eyes.");

      expect(await Promise.all(bots.map((bot) => bot.end("SIGTERM")))).toEqual([0, 0]);
      expect([[...discord.endpoint.statuses.keys()], discord.requests.register]).toEqual([[202], 5]);
      expect(meditator.screen).toHaveLength(3);
      const { row: records } = await rowWith(await openForTest(env.STORE_URL), HOLDS.records, ann.id);
      expect(Object.keys(JSON.parse(records).games).sort()).toEqual(["climb", "connect4", "guess", "pinch"]);
    });
  },
  SERVER_KINDS,
);
