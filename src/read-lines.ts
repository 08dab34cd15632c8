import { pipeline } from "node:stream";
import { DecodeStream } from "encoding-sniffer";

/** The longest line of input that is accepted. The rest of a longer line is dropped, so that it cannot fill memory. */
export const LONGEST_INPUT_LINE = 1000;

/** Options for encoding-sniffer: decode as UTF-8, unless the text starts with a UTF-16 byte order mark. */
export const BY_BYTE_ORDER_MARK = { defaultEncoding: "utf-8", maxBytes: 2 };

/** Yields each line as soon as it arrives. `readline` is not used, because it puts no limit on a line's length. */
export async function* linesOf(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  // The callback can ignore errors, because the `for await` over `chunks` throws them too.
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
