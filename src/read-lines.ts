import { TextDecoder } from "node:util";

/** Longer than any position with its score; the rest of such a line is dropped rather than held in memory. */
export const LONGEST_LINE = 1000;

/** UTF-16 shows itself by its byte order mark or, without one, by the zero beside the first character. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || first === 0) return "utf-16be";
  return "utf-8";
}

async function* textOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let unread: Uint8Array = new Uint8Array();
  for await (const chunk of chunks) {
    unread = Buffer.concat([unread, chunk]);
    if (decoder === undefined && unread.length < 2) continue;
    decoder ??= new TextDecoder(encodingOf(unread));
    yield decoder.decode(unread, { stream: true });
    unread = new Uint8Array();
  }
  yield (decoder ?? new TextDecoder()).decode(unread);
}

/** Each line as soon as it arrives, from UTF-8 or UTF-16 with any line endings. */
export async function* linesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let partial = "";
  let afterReturn = false;
  for await (const text of textOf(chunks)) {
    if (text === "") continue;
    const lines = (partial + (afterReturn ? text.replace(/^\n/, "") : text)).split(/\r\n|\r|\n/);
    afterReturn = text.endsWith("\r");
    partial = lines.pop()?.slice(0, LONGEST_LINE + 1) ?? "";
    yield* lines;
  }
  if (partial !== "") yield partial;
}
