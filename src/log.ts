import type { Writable } from "node:stream";
import {
  type DestinationStream,
  type LevelWithSilent,
  type Logger,
  type LoggerOptions,
  pino,
  stdTimeFunctions,
} from "pino";

export type Log = Logger;

const SECRETS = [
  /(?<=\/(?:interactions|webhooks)\/\d+\/)[^\s/?]+/g,
  // The next two patterns match an interaction's token (base64 that begins "interaction:") and a bot's three-part
  // token.
  /aW50ZXJhY3Rpb246[\w-]+/g,
  /(?<![\w-])[\w-]{23,}\.[\w-]{6,7}\.[\w-]{27,}/g,
  /(?<=\bBot )[\w.-]{20,}/g,
  /(?<=:\/\/[^\s/:]*:)\S+(?=@)/g,
  /(?<=[?&]\w*password=)[^\s&]+/gi,
];
const JSON_STRING = /"[^"\\]*(?:\\.[^"\\]*)*"/g;

/** The fields of an error that are logged. Other fields can hold request bodies, headers or whole database clients. */
const ERROR_FIELDS = new Set(["code", "status", "method", "url", "outcome"]);
const DEEPEST_CAUSE = 4;

const LONGEST_BACKLOG = 2 ** 20;

function describe(error: unknown, depth = 0): object {
  if (!(error instanceof Error))
    return { message: typeof error === "object" ? "Not an Error" : String(error) };
  const fields = Object.entries(error).filter(([name]) => ERROR_FIELDS.has(name));
  const cause = error instanceof AggregateError ? error.errors[0] : error.cause;
  return {
    type: error.constructor.name,
    message: error.message,
    ...Object.fromEntries(fields),
    stack: error.stack,
    cause: cause === undefined || depth === DEEPEST_CAUSE ? undefined : describe(cause, depth + 1),
  };
}

function hide(text: string): string {
  return SECRETS.reduce((rest, secret) => rest.replace(secret, "[hidden]"), text);
}

/**
 * Hides tokens and passwords in a finished JSON log line. Cleaning only the error object would not be enough, because
 * pino also copies the error's message into `msg`.
 */
function withoutSecrets(line: string): string {
  return line.replace(JSON_STRING, (quoted) => JSON.stringify(hide(JSON.parse(quoted))));
}

/**
 * Wraps a stream so that logging never blocks or crashes the bot. A log line is dropped if the disk is full, or if the
 * log's reader has gone or is far behind. stdout and stderr stay open after an error, so later lines are still tried.
 */
function droppingLines(stream: Writable): DestinationStream {
  // A failed write may leave half a log line, so the first write after an error starts with a line break.
  let lineBreak = "";
  stream.on("error", () => {
    lineBreak = "\n";
  });
  return {
    write(line: string): void {
      if (stream.writableLength > LONGEST_BACKLOG) return;
      stream.write(lineBreak + line);
      lineBreak = "";
    },
  };
}

const OPTIONS: LoggerOptions = {
  formatters: { level: (label) => ({ level: label }) },
  serializers: { err: describe },
  hooks: { streamWrite: withoutSecrets },
};

export const createLog = (level: LevelWithSilent, stream: Writable): Log =>
  pino({ ...OPTIONS, level, timestamp: stdTimeFunctions.isoTime }, droppingLines(stream));

type Level = "info" | "warn" | "error";

/** Creates a log that forwards to a host bot's own logger. Each entry is one string, which any logger accepts. */
export function logTo(logger: Readonly<Record<Level, (line: string) => unknown>>): Log {
  function write(line: string): void {
    const { level, msg, ...details }: { level: Level; msg: string } = JSON.parse(line);
    const more = Object.keys(details).length > 0 ? ` ${JSON.stringify(details)}` : "";
    // Errors from the host bot's logger are ignored, so that a logging failure cannot break a player's move.
    Promise.resolve()
      .then(() => logger[level](`Parlour: ${msg}${more}`))
      .catch(() => {});
  }
  return pino({ ...OPTIONS, level: "info", base: null, timestamp: false }, { write });
}
