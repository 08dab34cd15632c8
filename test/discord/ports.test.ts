import { describe, expect, it } from "vitest";
import { loadConfig } from "../../src/app/cli/settings.js";
import { MINUTE } from "../../src/kit/time.js";
import { freePort } from "../support/servers.js";
import { prepareParlour } from "./parlour.js";

async function get(port, path, host = "127.0.0.1") {
  const response = await fetch(`http://${host}:${port}${path}`);
  return [response.status, await response.text()];
}

async function openPorts() {
  const parlour = await prepareParlour();
  const [port, healthPort] = [await freePort(), await freePort()];
  await parlour.start({ port, health: { host: "127.0.0.1", port: healthPort } });
  return { ...parlour, port, healthPort, metrics: async () => (await get(healthPort, "/metrics"))[1] };
}

describe("PORT, for a gateway bot", () => {
  it("answers / and /healthz, and nothing else", async () => {
    const { port } = await openPorts();
    expect(await get(port, "/")).toEqual([200, "Parlour is running.\n"]);
    expect(await get(port, "/healthz?x")).toEqual([200, '{"gateway":true,"commands":true,"store":true}\n']);
    for (const path of ["/metrics", "/interactions"]) expect(await get(port, path)).toEqual([404, ""]);
  });

  // Only Linux answers on the whole of 127/8.
  it.runIf(process.platform === "linux")("listens on every interface, unlike HEALTH_PORT", async () => {
    const { port, healthPort } = await openPorts();
    expect((await get(port, "/", "127.0.0.2"))[0]).toBe(200);
    await expect(get(healthPort, "/healthz", "127.0.0.2")).rejects.toThrow();
  });

  it("answers before the login, when it is not yet healthy", async () => {
    const { discord, start } = await prepareParlour();
    const [port, login] = [await freePort(), discord.faults.hold("gateway")];
    const started = start({ port });
    await discord.until(() => login.held > 0);
    expect([(await get(port, "/"))[0], (await get(port, "/healthz"))[0]]).toEqual([200, 503]);
    login.release();
    await started;
  });

  it("is done without if another program has it", async () => {
    const { port, start, logged } = await openPorts();
    await start({ port });
    expect(logged).toContain(`PORT ${port} cannot be opened: another program is using it.`);
  });

  it.each([
    [{ PORT: "8080", HEALTH_PORT: "8080" }, { port: 8080, health: undefined }, "Metrics are off"],
    [{ PORT: "\\\\.\\pipe\\web" }, { port: undefined }, "PORT is ignored"],
  ])("warns of %o, and starts", (environment, config, warning) => {
    expect(loadConfig(environment, "no such file")).toMatchObject({
      ...config,
      warnings: [expect.stringContaining(warning)],
    });
  });
});

describe("/metrics", () => {
  it("counts interactions, answers, commits and refusals, and names no id", async () => {
    const { ann, discord, quiet, metrics } = await openPorts();
    const board = await ann.type("/pinch start 3 2 0 1");
    await ann.suggestions("/connect4 puzzle w");
    discord.faults.fail("callback", "autoMod");
    await ann.press(board, "▲1");
    await quiet();
    const page = await metrics();
    for (const kind of ["command", "press", "autocomplete"]) {
      expect(page).toContain(`parlour_interactions_total{kind="${kind}"} 1\n`);
      expect(page).toContain(`parlour_answer_seconds_count{kind="${kind}"} 1\n`);
    }
    expect(page).toContain('parlour_discord_refusals_total{request="callback",status="400"} 1\n');
    expect(Number(/parlour_store_seconds_count (\d+)/.exec(page)[1])).toBeGreaterThanOrEqual(2);
    expect(page).not.toMatch(/\d{15}/);
  });

  it("times an answer that waited for the store", async () => {
    const { ann, discord, clock, quiet, metrics, freezeStore } = await openPorts();
    const frozen = freezeStore();
    const attempt = ann.send("/pinch start 3 2 0 1");
    await discord.until(() => frozen.held > 0);
    clock.advance(1500);
    frozen.release();
    await attempt.answer().then(quiet);
    expect(await metrics()).toContain('parlour_answer_seconds_sum{kind="command"} 1.5\n');
    expect(await metrics()).toContain("parlour_store_seconds_sum 1.5\n");
  });

  it("counts the deadlines that nobody has seen to", async () => {
    const { ann, ben, clock, quiet, metrics } = await openPorts();
    await ann.type(`/connect4 challenge ${ben}`).then(quiet);
    expect(await metrics()).toContain("parlour_overdue_deadlines 0\n");
    clock.skip(11 * MINUTE);
    expect(await metrics()).toContain("parlour_overdue_deadlines 1\n");
  });
});
