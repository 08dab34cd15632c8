import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable, Writable } from "node:stream";
import { afterAll, describe, expect, it } from "vitest";
import { solveCommand } from "../../src/app/cli/solve.js";

const folder = mkdtempSync(join(tmpdir(), "parlour-solve-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function solve(args, input = "", { isTTY = false, writeFails = "" } = {}) {
  const written = { out: "", err: "" };
  const sink = (name, code) =>
    new Writable({
      write(chunk, _, done) {
        written[name] += chunk;
        done(code ? Object.assign(new Error(code), { code }) : null);
      },
    });
  const stderr = Object.assign(sink("err", ""), { isTTY });
  const code = await solveCommand(args, {
    stdin: Readable.from([Buffer.from(input)]),
    stdout: sink("out", writeFails),
    stderr,
  });
  return { code, ...written };
}

describe("parlour solve", () => {
  it("scores standard input or a file", async () => {
    const path = join(folder, "two games.txt");
    writeFileSync(path, "\ufeff4455 3\r\n\r\n44553", "utf16le");
    const expected = { code: 0, out: "4455 18\n44553 -18\n", err: "" };
    expect(await solve([], "4455\n44553\n")).toEqual(expected);
    expect(await solve([path])).toEqual(expected);
  });

  it("asks for UTF-8 in place of UTF-16 without a BOM", async () => {
    const err = "The input has a mixed or unknown encoding: save it as UTF-8.\n";
    expect(await solve([], Buffer.from("44553\r\n", "utf16le"))).toEqual({ code: 1, out: "", err });
  });

  it("reports a bad line by number, and goes on", async () => {
    expect(await solve(["-"], "\n448\n4455\n")).toEqual({
      code: 1,
      out: "4455 18\n",
      err: 'Line 2: move 3 is "8", but the columns are 1 to 7.\n',
    });
  });

  it("scores positions as people share them, under a header", async () => {
    const lines = "moves,score\nhttps://example.org/?pos=523264324\nEBCBFDCBD\n[5, 2, 3, 2, 6, 4, 3, 2, 4]";
    expect(await solve([], lines)).toEqual({ code: 0, out: "523264324 17\n".repeat(3), err: "" });
  });

  it("counts from 0 by a flag, and points to it", async () => {
    expect(await solve(["--zero-based"], "3344\nddee")).toEqual({
      code: 0,
      out: "3344 18\n3344 18\n",
      err: "",
    });
    const advice = "If the columns count from 0, add --zero-based.";
    expect((await solve([], "440\n33333330")).err).toBe(
      `Line 1: move 3 is "0", but the columns are 1 to 7. ${advice}\nLine 2: move 7 is in column 3, which is full. ${advice}\n`,
    );
  });

  it("scores each column, and marks a full one", async () => {
    expect((await solve(["--analyze"], "444444121212")).out).toBe("444444121212 15 1 -15 full -15 -15 -15\n");
  });

  it("says so when there is nothing to solve", async () => {
    expect(await solve([], "\n")).toEqual({ code: 0, out: "", err: "The input holds no positions.\n" });
  });

  it("shows progress on a terminal, and clears it", async () => {
    expect((await solve([], "4455", { isTTY: true })).err).toBe("0 solved; working on line 1…\r\u001b[K");
  });

  it("stops quietly when its reader goes, and loudly when the disk is full", async () => {
    expect(await solve([], "4455\n44553\n9", { writeFails: "EPIPE" })).toEqual({
      code: 0,
      out: "4455 18\n",
      err: "",
    });
    expect(await solve([], "4455", { writeFails: "ENOSPC" })).toMatchObject({
      code: 1,
      err: "Cannot write the scores: ENOSPC.\n",
    });
  });

  it.each([
    [[join(folder, "none")], 1, "there is no such file"],
    [[folder], 1, "it is a folder"],
    [["4455"], 1, "echo 4455 | parlour solve"],
    [["[3, 0]", "--zero-based"], 1, "echo '[3, 0]' | parlour solve --zero-based"],
    [["--zero-based=no"], 2, "no option --zero-based=no"],
    [["a", "b"], 2, "one file at most"],
    [["--fast"], 2, "no option --fast"],
  ])("refuses %j", async (args, code, reason) => {
    expect(await solve(args)).toEqual({ code, out: "", err: expect.stringContaining(reason) });
  });

  it("explains itself", async () => {
    expect(await solve(["--help"])).toMatchObject({
      code: 0,
      out: expect.stringContaining("Usage: parlour solve"),
    });
  });
});
