import { pipeline } from "node:stream";
import { DecodeStream } from "encoding-sniffer";

/** Longer than any position with its score; the rest of such a line is dropped rather than held in memory. */
export const LONGEST_INPUT_LINE = 1000;

/** UTF-8, unless the first two bytes are a byte order mark that says UTF-16. */
export const BY_BYTE_ORDER_MARK = { defaultEncoding: "utf-8", maxBytes: 2 };

/** Each line as soon as it arrives, whatever its ending. Not `readline`, which holds a line of any length. */
export async function* linesOf(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  // A failure to read comes out of the loop below.
  const chunks: AsyncIterable<string> = pipeline(bytes, new DecodeStream(BY_BYTE_ORDER_MARK), () => {});
  let partial = "";
  let afterReturn = false;
  for await (const chunk of chunks) {
    // NULs go before the split, since one may stand between a CR and its LF.
    const text = chunk.replaceAll("\0", "");
    if (text === "") continue;
    const lines = (partial + (afterReturn ? text.replace(/^\n/, "") : text)).split(/\r\n|\r|\n/);
    afterReturn = text.endsWith("\r");
    partial = lines.pop()?.slice(0, LONGEST_INPUT_LINE + 1) ?? "";
    yield* lines;
  }
  if (partial !== "") yield partial;
}
