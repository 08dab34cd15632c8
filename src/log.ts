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
  // An interaction's token is base64 that begins "interaction:", and a bot's has three parts.
  /aW50ZXJhY3Rpb246[\w-]+/g,
  /(?<![\w-])[\w-]{23,}\.[\w-]{6,7}\.[\w-]{27,}/g,
  /(?<=\bBot )[\w.-]{20,}/g,
  /(?<=:\/\/[^\s/:]*:)\S+(?=@)/g,
  /(?<=[?&]\w*password=)[^\s&]+/gi,
];
const JSON_STRING = /"[^"\\]*(?:\\.[^"\\]*)*"/g;

/** Errors also carry request bodies, headers and whole database clients, so only these fields are kept. */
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

/** Works on the finished line, since pino also copies an error's message into `msg`. */
function withoutSecrets(line: string): string {
  return line.replace(JSON_STRING, (quoted) => JSON.stringify(hide(JSON.parse(quoted))));
}

/**
 * The log gives way to the games: a line is dropped if the disk is full or the reader is gone or far behind.
 * Node's standard streams stay open after an error, so the next line is tried afresh.
 */
function droppingLines(stream: Writable): DestinationStream {
  // A full disk may have cut a line short, and the next must not be joined to it.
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

/** One JSON object a line. */
export const createLog = (level: LevelWithSilent, stream: Writable): Log =>
  pino({ ...OPTIONS, level, timestamp: stdTimeFunctions.isoTime }, droppingLines(stream));

type Level = "info" | "warn" | "error";

/** Hands each line to another program's logger as one string, which is all that every logger takes. */
export function logTo(logger: Readonly<Record<Level, (line: string) => unknown>>): Log {
  function write(line: string): void {
    const { level, msg, ...details }: { level: Level; msg: string } = JSON.parse(line);
    const more = Object.keys(details).length > 0 ? ` ${JSON.stringify(details)}` : "";
    // A logger that fails must not fail a move.
    Promise.resolve()
      .then(() => logger[level](`Parlour: ${msg}${more}`))
      .catch(() => {});
  }
  return pino({ ...OPTIONS, level: "info", base: null, timestamp: false }, { write });
}
