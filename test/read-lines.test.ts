import { PassThrough, Readable } from "node:stream";
import { describe, expect, it } from "vitest";
import { LONGEST_INPUT_LINE, linesOf } from "../src/read-lines.js";

const read = (chunks) => Readable.from(linesOf(Readable.from(chunks))).toArray();
const wide = (text) => Buffer.from(text, "utf16le");
const script = (last) => `44\r\n\r\n5\r6\n${last}`;

describe("splitting input into lines", () => {
  it.each([
    ["UTF-8", Buffer.from(script("−2")), "−2"],
    ["UTF-8 with a mark", Buffer.from(`\ufeff${script("−2")}`), "−2"],
    ["UTF-16LE with a mark", wide(`\ufeff${script("−2")}`), "−2"],
    ["UTF-16BE with a mark", wide(`\ufeff${script("−2")}`).swap16(), "−2"],
  ])("reads %s, whole or a byte at a time", async (_, bytes, last) => {
    for (const chunks of [[bytes], Array.from(bytes, (byte) => Buffer.of(byte))]) {
      expect(await read(chunks)).toEqual(["44", "", "5", "6", last]);
    }
  });

  it.each([
    ["UTF-16LE without a mark", wide(script("-2"))],
    ["UTF-16BE without a mark", wide(script("-2")).swap16()],
    ["UTF-16 added to UTF-8", Buffer.concat([Buffer.from(script("")), wide("-2\r\n")])],
  ])("refuses %s, and names the cause", (_, bytes) => expect(read([bytes])).rejects.toThrow(/encoding/));

  it("gives a line before the next arrives", async () => {
    const pipe = new PassThrough();
    pipe.write("4\r");
    expect((await linesOf(pipe).next()).value).toBe("4");
  });

  it("keeps only the start of an endless line", async () => {
    const chunks = Array(100).fill(Buffer.alloc(65_536, "4"));
    expect(await read(chunks)).toEqual(["4".repeat(LONGEST_INPUT_LINE + 1)]);
  });
});
