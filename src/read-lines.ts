import { pipeline } from "node:stream";
import { DecodeStream } from "encoding-sniffer";

/** Longer than any position with its score; the rest of such a line is dropped rather than held in memory. */
export const LONGEST_INPUT_LINE = 1000;

/** UTF-8, unless the first two bytes are a byte order mark that says UTF-16. */
export const BY_BYTE_ORDER_MARK = { defaultEncoding: "utf-8", maxBytes: 2 };

/** Yields each line as soon as it arrives. `readline` is not used, because it puts no limit on a line's length. */
export async function* linesOf(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  // A failure to read comes out of the loop below.
  const chunks: AsyncIterable<string> = pipeline(bytes, new DecodeStream(BY_BYTE_ORDER_MARK), () => {});
  let partial = "";
  let afterReturn = false;
  for await (const text of chunks) {
    if (text.includes("\0")) throw new Error("The input has a mixed or unknown encoding: save it as UTF-8.");
    const lines = (partial + (afterReturn ? text.replace(/^\n/, "") : text)).split(/\r\n|\r|\n/);
    afterReturn = text.endsWith("\r");
    partial = lines.pop()?.slice(0, LONGEST_INPUT_LINE + 1) ?? "";
    yield* lines;
  }
  if (partial !== "") yield partial;
}
