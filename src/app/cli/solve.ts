import { createReadStream } from "node:fs";
import type { Writable } from "node:stream";
import { messageOf, systemCodeOf } from "../../errors.js";
import type { Solver } from "../../games/connect4/engine/solver.js";
import { readMoves } from "../../games/connect4/notation.js";
import { columnScores, exactScore } from "../../games/connect4/solver/exact.js";
import { createSolver } from "../../games/connect4/solver/index.js";
import { readPosition } from "../../games/connect4/solver/notation.js";
import { linesOf } from "../../read-lines.js";
import { readArguments } from "./arguments.js";

const USAGE = `Usage: parlour solve [file] [--analyze] [--zero-based]

Reads Connect Four positions from the file or standard input, one to a line, each as the columns played
(1 to 7), such as 4453. Prints "moves score" for the side to move: 0 is a draw, a win is 22 minus the
winner's count of discs, and a loss is the negative of that.

A position may also be letters (ddec), a list ([4, 4, 5, 3]) or a link with ?pos=4453.

  --analyze      print a score for each of the seven columns, from the left, or "full"
  --zero-based   read and print the columns as 0 to 6
`;

const ZERO_ADVICE = " If the columns count from 0, add --zero-based.";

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

interface Options {
  readonly analyze: boolean;
  readonly zeroBased: boolean;
}

function answerFor(solver: Solver, moves: string, { analyze, zeroBased }: Options): string {
  const shown = zeroBased ? [...moves].map((column) => Number(column) - 1).join("") : moves;
  const scores = analyze ? columnScores(solver, moves) : [exactScore(solver, moves)];
  return `${shown} ${scores.map((score) => score ?? "full").join(" ")}\n`;
}

/**
 * Writes text, and resolves to any write error. Awaiting it lets a closed pipe be noticed before the next slow search.
 */
function send(stream: Writable, text: string): Promise<Error | null | undefined> {
  return new Promise((resolve) => stream.write(text, resolve));
}

async function solveLines(
  lines: AsyncIterable<string>,
  options: Options,
  { stdout, stderr }: Streams,
): Promise<number> {
  const solver = createSolver();
  let [lineNumber, solved, exitCode] = [0, 0, 0];
  for await (const line of lines) {
    lineNumber++;
    const reading = readPosition(line, options.zeroBased);
    if (reading === undefined) continue;
    if ("problem" in reading) {
      await send(stderr, `Line ${lineNumber}: ${reading.problem}.${reading.hasZero ? ZERO_ADVICE : ""}\n`);
      exitCode = 1;
      continue;
    }
    if (stderr.isTTY) await send(stderr, `${solved} solved; working on line ${lineNumber}…`);
    const answer = answerFor(solver, reading.moves, options);
    solved++;
    if (stderr.isTTY) await send(stderr, CLEAR_LINE);
    const failure = await send(stdout, answer);
    if (!failure) continue;
    if (systemCodeOf(failure) === "EPIPE") return exitCode;
    throw new Error(`Cannot write the scores: ${failure.message}.`);
  }
  if (solved === 0 && exitCode === 0) await send(stderr, "The input holds no positions.\n");
  return exitCode;
}

/** Advice for a user who passed moves in place of a file name, as in `parlour solve 4453`. Otherwise it is empty. */
function echoAdvice(path: string, { analyze, zeroBased }: Options): string {
  const reading = readMoves(path, zeroBased);
  if (!reading?.moves || reading.unread !== "" || path.includes("'")) return "";
  const typed = /^\w+$/.test(path) ? path : `'${path}'`;
  const flags = `${analyze ? " --analyze" : ""}${zeroBased ? " --zero-based" : ""}`;
  return ` To solve those moves, run: echo ${typed} | parlour solve${flags}`;
}

async function* fileChunks(path: string, options: Options): AsyncGenerator<Uint8Array> {
  try {
    yield* createReadStream(path);
  } catch (cause) {
    const problem = FILE_PROBLEMS[systemCodeOf(cause) ?? ""] ?? messageOf(cause);
    throw new Error(`Cannot read ${path}: ${problem}.${echoAdvice(path, options)}`, { cause });
  }
}

/** `parlour solve [file]`. The exit code is 0 if every line was solved, 1 if not, and 2 for wrong arguments. */
export async function solveCommand(args: string[], streams: Streams = process): Promise<number> {
  const { stdin, stdout, stderr } = streams;
  // `send` handles write errors. Without a listener, the stream's error event would also crash the process.
  for (const stream of [stdout, stderr]) stream.on("error", () => {});
  const { help, flags, positionals, unknownOption } = readArguments(args, ["analyze", "zero-based"]);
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
  const options = { analyze: flags.includes("analyze"), zeroBased: flags.includes("zero-based") };
  try {
    return await solveLines(linesOf(path === "-" ? stdin : fileChunks(path, options)), options, streams);
  } catch (error) {
    await send(stderr, `${messageOf(error)}\n`);
    return 1;
  }
}
