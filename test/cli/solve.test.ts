import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable, Writable } from "node:stream";
import { afterAll, describe, expect, it } from "vitest";
import { solveCommand } from "../../src/cli/solve.js";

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

  it("reads a minus sign in UTF-16 without a BOM, in either byte order", async () => {
    const wide = () => Buffer.from("44553 −18\r\n", "utf16le");
    for (const bytes of [wide(), wide().swap16()])
      expect(await solve([], bytes)).toEqual({ code: 0, out: "44553 -18\n", err: "" });
  });

  it("reports a bad line by number, and goes on", async () => {
    expect(await solve(["-"], "\n448\n4455\n")).toEqual({
      code: 1,
      out: "4455 18\n",
      err: 'Line 2: move 3 is "8", but the columns are 1 to 7.\n',
    });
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
