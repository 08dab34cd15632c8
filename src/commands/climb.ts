import {
  type ClimbJob,
  type ClimbMove,
  type ClimbOptions,
  type ClimbState,
  climbGame,
  isOver,
} from "../games/climb/game.js";
import { SIZES } from "../games/climb/puzzle/world.js";
import { common } from "../kit/common.js";
import { refused } from "../kit/outcome.js";
import { GIVE_UP } from "../kit/prompts.js";
import { code } from "../kit/text.js";
import { say } from "../locales/en/climb.js";
import { readAdventure } from "./climb/adventure.js";
import { readClassic } from "./climb/classic.js";
import type { ClimbCommand, ClimbQuery } from "./climb/command.js";
import { isIdle } from "./climb/grammar.js";
import { lineForLabel } from "./climb/labels.js";
import { directCommand, respond } from "./climb/respond.js";
import { suggest } from "./climb/suggest.js";
import type { Reading } from "./command.js";
import type { GameSpec } from "./define.js";

const REPLAY = /^replay(?: (\d{1,4}))?(?: of (\d{1,9}))?$/i;
/** Starts a daily without offering a lesson first. The offer's button adds the date that was asked for. */
const DAILY_NOW = /^start daily now(?: ([\d-]{10}))?$/i;
const LESSON = /^(?:start )?(?:lesson|tutorial)(?: ([1-3]))?$/i;

function parseWords(line: string, state: ClimbState | undefined): Reading<ClimbCommand> {
  if (line === GIVE_UP.line) return { kind: "read", command: { kind: "askToQuit" } };
  const lesson = LESSON.exec(line);
  if (lesson) return { kind: "read", command: { kind: "lesson", number: Number(lesson[1]) || undefined } };
  const replay = REPLAY.exec(line);
  if (replay)
    return {
      kind: "read",
      command: {
        kind: "replay",
        step: Number(replay[1] ?? 0),
        tree: replay[2] ? Number(replay[2]) : undefined,
      },
    };
  const live = state && !isOver(state) ? state : undefined;
  if (live?.mode === "classic") return readClassic(line, live);
  const command = readAdventure(line, state);
  return command.kind === "refuse" ? refused(command.why) : { kind: "read", command };
}

/** Whether the parser was sure of the line as it was typed. */
function isUnderstood(command: ClimbCommand): boolean {
  if (command.kind === "ask") return command.scripted !== undefined;
  if (command.kind !== "play") return command.kind !== "show";
  return !command.line.note && !command.line.orders.some(isIdle);
}

/** A line that is not a plain English command may be the label of a button, and then does what that button does. */
export function parse(line: string, state: ClimbState | undefined): Reading<ClimbCommand> {
  const reading = parseWords(line, state);
  if (line === "show" || (reading.kind === "read" && isUnderstood(reading.command))) return reading;
  const shown = state && !isOver(state) ? [] : [climb.help.starts];
  const pressed = lineForLabel(
    line,
    [state && climbGame.view(state), ...shown].filter((each) => each !== undefined),
  );
  return pressed === undefined ? reading : parseWords(pressed, state);
}

export const climb: GameSpec<ClimbState, ClimbMove, ClimbOptions, ClimbJob, ClimbQuery> = {
  ...climbGame,
  labels: { deedsOverPar: say.fewestDeedsOverPar() },
  modes: { daily: true },
  respond,
  definition: {
    name: "climb",
    description: say.description(),
    options: [
      {
        name: "what",
        description: say.whatOption({ lines: code("start, left, bend right, undo, help") }),
        type: "text",
        required: true,
      },
    ],
  },
  help: {
    emoji: "🌳",
    summary: say.summary(),
    rules: say.rules(),
    examples: [
      ["/climb start", say.exampleStart()],
      ["/climb left", say.exampleClimb()],
      ["/climb take hazel, graft at 2", say.exampleChain()],
      ["/climb preview bend 2 left", say.examplePreview()],
      ["/climb hint", say.exampleHint()],
      ["/climb start daily", say.exampleDaily()],
      ["/climb start classic", say.exampleClassic()],
    ],
    quickStart: "start",
    starts: {
      buttons: [
        [
          { label: common.startGame(), line: "start", style: "success" },
          { label: say.dailyButton(), line: "start daily", style: "primary" },
        ],
        SIZES.map((size) => ({ label: say.sizeButton({ size }), line: `start ${size}` })),
        [{ label: say.classicButton(), line: "start classic" }],
      ],
    },
    dailyLine: "start daily",
    quitLine: "quit",
  },
  read(line, state) {
    const now = DAILY_NOW.exec(line);
    if (now) {
      const query = { kind: "start", seed: "daily", line: { orders: [] }, skipsLesson: true } as const;
      const start = { kind: "query", query } as const;
      return { kind: "read", command: now[1] ? { kind: "past daily", date: now[1], start } : start };
    }
    const reading = parse(line, state);
    if (reading.kind === "refused") return reading;
    const query = reading.command;
    return { kind: "read", command: directCommand(query, state) ?? { kind: "query", query } };
  },
  suggest,
};
