import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { expect, it, onTestFinished, vi } from "vitest";
import { describeStores, openForTest } from "../support/stores.js";
import { put, range, rowsOf } from "./helpers.js";

const CONTENDER = fileURLToPath(new URL("contender.ts", import.meta.url));
const PATIENT = { deadlineMs: 30_000 };

function contender(url: string, task: string) {
  const child = spawn(process.execPath, ["--import", "tsx", CONTENDER, url, task]);
  onTestFinished(() => void child.kill("SIGKILL"));
  const lines: string[] = [];
  let stderr = "";
  createInterface(child.stdout).on("line", (line) => lines.push(line));
  child.stderr.on("data", (chunk) => {
    stderr += chunk;
  });
  return {
    child,
    lines,
    go: () => child.stdin.write("\n"),
    said: (count: number) =>
      vi.waitFor(() => expect(lines.length, stderr).toBeGreaterThanOrEqual(count), {
        timeout: 40_000,
        interval: 5,
      }),
    ended: once(child, "close").then(([code]) => ({ code, stderr })),
  };
}

describeStores("two processes", (stores) => {
  it("lose none of each other's writes, and exit by themselves without a warning", async () => {
    const url = await stores.freshUrl();
    const both = [contender(url, "25"), contender(url, "25")];
    await Promise.all(both.map(({ said }) => said(1)));
    for (const { go } of both) go();
    for (const { ended } of both) expect(await ended).toEqual({ code: 0, stderr: "" });
    const totals = both.flatMap(({ lines }) => lines.slice(1).map(Number));
    expect(totals.sort((a, b) => a - b)).toEqual(range(150).map((index) => index + 1));
    expect(await rowsOf(await openForTest(url))).toEqual({
      "channel:0": "50",
      "channel:1": "50",
      "channel:2": "50",
      server: "150",
      "latest:150": "",
    });
  });

  it("keep every acknowledged transaction, whole, through kill -9", async () => {
    const url = await stores.freshUrl();
    const victim = contender(url, "Infinity");
    await victim.said(1);
    victim.go();
    await victim.said(30);
    victim.child.kill("SIGKILL");
    await victim.ended;
    const store = await openForTest(url, PATIENT);
    const total = await store.transact(async (transaction) => Number(await transaction.get("server")));
    expect(total).toBeGreaterThanOrEqual(Math.max(...victim.lines.slice(1).map(Number)));
    const rows = Object.entries(await rowsOf(store));
    const games = rows.filter(([key]) => key.startsWith("channel")).map(([, value]) => Number(value));
    expect(games.reduce((sum, count) => sum + count)).toBe(total);
    expect(rows.filter(([key]) => key.startsWith("latest"))).toEqual([[`latest:${total}`, ""]]);
  });

  it("both get turns at a row that one of them never stops writing", async () => {
    const url = await stores.freshUrl();
    const [greedy, modest] = [contender(url, "Infinity"), contender(url, "30")];
    await Promise.all([greedy.said(1), modest.said(1)]);
    greedy.go();
    await greedy.said(30);
    modest.go();
    expect(await modest.ended).toEqual({ code: 0, stderr: "" });
    expect(modest.lines).toHaveLength(91);
  });

  it("are not held up by one that freezes in a body, and it does not write over them on waking", async () => {
    const url = await stores.freshUrl();
    const store = await openForTest(url, PATIENT);
    const holder = contender(url, "hold");
    await holder.said(1);
    holder.child.kill("SIGSTOP");
    await put(store, "a", "successor");
    holder.go();
    holder.child.kill("SIGCONT");
    expect(await holder.ended).toEqual({ code: 0, stderr: "" });
    expect(holder.lines).toEqual(["holding", "saved"]);
    expect(await store.read("a")).toBe("successor and holder");
  });
});
