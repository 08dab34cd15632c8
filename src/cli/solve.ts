import { createReadStream } from "node:fs";
import type { Writable } from "node:stream";
import { ANY_SCORE, unlimited } from "../games/connect4/engine/scores.js";
import { linesOf } from "../read-lines.js";
import { createSolver } from "../solver/index.js";
import { readPosition } from "../solver/notation.js";
import { readArguments } from "./arguments.js";

const USAGE = `Usage: parlour solve [file]

Reads Connect Four positions from the file or standard input, one to a line, each as the columns played
(1 to 7), such as 4453. Prints "moves score" for the side to move: 0 is a draw, a win is 22 minus the
winner's count of discs, and a loss is the negative of that.
`;

const FILE_PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

const CLEAR_LINE = "\r\u001b[K";

interface Streams {
  readonly stdin: AsyncIterable<Uint8Array> & { readonly isTTY?: boolean };
  readonly stdout: Writable;
  readonly stderr: Writable & { readonly isTTY?: boolean };
}

function codeOf(error: Error): string {
  return "code" in error ? String(error.code) : "";
}

/** Waits for the write, so that a reader who has gone is noticed before the next search starts. */
function send(stream: Writable, text: string): Promise<Error | null | undefined> {
  return new Promise((resolve) => stream.write(text, resolve));
}

async function solveLines(lines: AsyncIterable<string>, { stdout, stderr }: Streams): Promise<number> {
  const solver = createSolver();
  let [lineNumber, solved, exitCode] = [0, 0, 0];
  for await (const line of lines) {
    lineNumber++;
    const reading = readPosition(line);
    if (reading === undefined) continue;
    if ("problem" in reading) {
      await send(stderr, `Line ${lineNumber}: ${reading.problem}.\n`);
      exitCode = 1;
      continue;
    }
    if (stderr.isTTY) await send(stderr, `${solved} solved; working on line ${lineNumber}…`);
    const score = solver.bound(reading.moves, ANY_SCORE, unlimited()).lower;
    solved++;
    if (stderr.isTTY) await send(stderr, CLEAR_LINE);
    const failure = await send(stdout, `${reading.moves} ${score}\n`);
    if (!failure) continue;
    if (codeOf(failure) === "EPIPE") return exitCode;
    throw new Error(`Cannot write the scores: ${failure.message}.`);
  }
  if (solved === 0 && exitCode === 0) await send(stderr, "The input holds no positions.\n");
  return exitCode;
}

async function* fileChunks(path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* createReadStream(path);
  } catch (cause) {
    if (!(cause instanceof Error)) throw cause;
    const advice = /^[1-7]+$/.test(path) ? ` To solve those moves, run: echo ${path} | parlour solve` : "";
    throw new Error(`Cannot read ${path}: ${FILE_PROBLEMS[codeOf(cause)] ?? cause.message}.${advice}`, {
      cause,
    });
  }
}

/** `parlour solve [file]`. The exit code is 0 if every line was solved, 1 if not, and 2 for wrong arguments. */
export async function solveCommand(args: string[], streams: Streams = process): Promise<number> {
  const { stdin, stdout, stderr } = streams;
  // A failed write is handled where it is made; unheard, its event would end the process.
  for (const stream of [stdout, stderr]) stream.on("error", () => {});
  const { help, positionals, unknownOption } = readArguments(args);
  if (help) {
    await send(stdout, USAGE);
    return 0;
  }
  const [path = "-", extra] = positionals;
  if (unknownOption !== undefined || extra !== undefined) {
    const problem = unknownOption ? `There is no option ${unknownOption}.` : "Give one file at most.";
    await send(stderr, `${problem}\n${USAGE}`);
    return 2;
  }
  if (path === "-" && stdin.isTTY)
    await send(stderr, "Type a position, such as 4453, on each line. Ctrl+D ends.\n");
  try {
    return await solveLines(linesOf(path === "-" ? stdin : fileChunks(path)), streams);
  } catch (error) {
    await send(stderr, `${error instanceof Error ? error.message : String(error)}\n`);
    return 1;
  }
}
