import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable, Writable } from "node:stream";
import { afterAll, describe, expect, it } from "vitest";
import { linesOf } from "../../src/read-lines.js";
import { solveCommand } from "../../src/solver/cli.js";
import { readPosition } from "../../src/solver/notation.js";
import { DRAWN_GAME } from "./naive.js";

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

describe("splitting input into lines", () => {
  const text = "44\r\n\r\n5 −2\r6\n7";
  it.each([
    ["UTF-8", Buffer.from(text)],
    ["UTF-8 with a mark", Buffer.from(`\ufeff${text}`)],
    ["UTF-16LE", Buffer.from(text, "utf16le")],
    ["UTF-16LE with a mark", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["UTF-16BE", Buffer.from(text, "utf16le").swap16()],
    ["UTF-16BE with a mark", Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ])("reads %s, whole or a byte at a time", async (_, bytes) => {
    for (const chunks of [[bytes], Array.from(bytes, (byte) => Buffer.of(byte))]) {
      expect(await Readable.from(linesOf(Readable.from(chunks))).toArray()).toEqual([
        "44",
        "",
        "5 −2",
        "6",
        "7",
      ]);
    }
  });
});

describe("reading a line", () => {
  it.each([
    "4453",
    "  4453\t",
    "Moves: 4453",
    "4 4 5 3",
    "4,4,5,3",
    '"4453"',
    "4453,,",
    "４４５３",
    "4453 # mine",
    "\ufeff4453",
  ])("finds the moves in %j", (line) => expect(readPosition(line)).toEqual({ moves: "4453" }));

  it.each(["4453 -2", "4453\t-2", '"4453","-2"', "4453;−2", "4453 -2.0"])("finds the score in %j", (line) => {
    expect(readPosition(line)).toEqual({ moves: "4453", score: -2 });
  });

  it.each(["", " \t", "# openings", ",,"])("skips %j", (line) => expect(readPosition(line)).toBeUndefined());

  it("takes a drawn game", () => expect(readPosition(DRAWN_GAME)).toEqual({ moves: DRAWN_GAME }));

  it.each([
    ["440", 'move 3 is "0"'],
    ["4\u001b", 'move 2 is "?"'],
    [",4", "first cell"],
    ["#REF!,4", 'move 1 is "#"'],
    ["4444444", "move 7 is in column 4, which is full"],
    ["1212121", "move 7 wins the game"],
    ["12121213", "move 8 comes after the end"],
    ["44 53", 'only a score may follow the moves, not "53"'],
    ["44 11 21", 'not "11 21"'],
    ["4".repeat(2000), "longer than 1000 characters"],
  ])("names what is wrong with line %#", (line, problem) => {
    expect(readPosition(line)).toEqual({ problem: expect.stringContaining(problem) });
  });
});
