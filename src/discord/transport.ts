import type { RESTOptions, ResponseLike } from "discord.js";
import { type Dispatcher, getGlobalDispatcher, Headers } from "undici";

const METHODS: readonly Dispatcher.HttpMethod[] = ["GET", "POST", "PUT", "PATCH", "DELETE"];
const READ_BY_DISCORD_JS = /^(?:content-type|retry-after|x-ratelimit-)/i;

function headersOf(raw: readonly Buffer[]): Headers {
  const headers = new Headers();
  for (let index = 0; index < raw.length; index += 2) {
    const name = String(raw[index]);
    if (READ_BY_DISCORD_JS.test(name)) headers.append(name, String(raw[index + 1]));
  }
  return headers;
}

function response(status: number, statusText: string, headers: Headers, content: Buffer): ResponseLike {
  return {
    status,
    statusText,
    headers,
    ok: status >= 200 && status < 300,
    body: null,
    bodyUsed: false,
    text: async () => content.toString(),
    json: async () => JSON.parse(content.toString()),
    arrayBuffer: async () => Uint8Array.from(content).buffer,
  };
}

/**
 * Carries discord.js's small JSON requests. Its own way builds a stream for every answer, though a move's
 * answer is empty, and that is a tenth of the cost of a move.
 */
export function lightTransport(timeout: number): RESTOptions["makeRequest"] {
  return (url, init) =>
    new Promise((resolve, reject) => {
      const { origin, pathname, search } = new URL(url);
      const method = METHODS.find((each) => each === init.method) ?? "GET";
      const body = typeof init.body === "string" ? init.body : null;
      const headers = Object.entries(init.headers ?? {}).flat();
      const chunks: Buffer[] = [];
      let finish = (): void => reject(new Error("Discord's answer had no head."));
      getGlobalDispatcher().dispatch(
        {
          origin,
          path: pathname + search,
          method,
          headers,
          body,
          headersTimeout: timeout,
          bodyTimeout: timeout,
        },
        {
          onConnect: () => {},
          onHeaders: (status, raw, _resume, statusText) => {
            finish = () => resolve(response(status, statusText, headersOf(raw), Buffer.concat(chunks)));
            return true;
          },
          onData: (chunk) => chunks.push(chunk) > 0,
          onComplete: () => finish(),
          onError: reject,
        },
      );
    });
}
