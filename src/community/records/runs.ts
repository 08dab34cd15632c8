import { faint, lines, type PlayerId, type Text } from "../../kit/text.js";
import { say } from "../../locales/en/history.js";
import type { Rows } from "../../storage/rows.js";
import type { GameRecord, Run } from "./formats.js";
import { loadMember, saveMember } from "./member.js";
import { NO_RECORD } from "./scoring.js";

// A run is a series of puzzles that a player solves one after another. Each puzzle is noted in the record as it begins,
// and only the latest can count, so a player gains nothing by skipping a hard puzzle or by opening several at once.

const NO_RUN: Run = { length: 0, best: 0 };

/** One player's game in a run. `session` is the game's id. */
export interface RunGame {
  readonly server: string;
  readonly player: PlayerId;
  readonly game: string;
  readonly session: string;
}

/** The length of the run that a new game would continue. Leaving the last game unfinished ends the run. */
export const runToContinue = ({ run = NO_RUN }: GameRecord = NO_RECORD): number =>
  run.playing === undefined ? run.length : 0;

const loadRecord = async (rows: Rows, { server, player, game }: RunGame): Promise<GameRecord> =>
  (await loadMember(rows, server, player))[game] ?? NO_RECORD;

async function saveRun(rows: Rows, { server, player, game }: RunGame, run: Run): Promise<void> {
  const records = await loadMember(rows, server, player);
  await saveMember(rows, server, player, { ...records, [game]: { ...(records[game] ?? NO_RECORD), run } });
}

/** Notes that a game of a run has begun, and resolves to the note for its board. */
export async function beginInRun(rows: Rows, game: RunGame): Promise<Text> {
  const record = await loadRecord(rows, game);
  const run = { length: runToContinue(record), best: record.run?.best ?? 0 };
  await saveRun(rows, game, { ...run, playing: game.session });
  return lines(say.run(run), faint(say.runRules()));
}

/** Extends or ends the run, and resolves to the note for the final board. */
export async function finishInRun(rows: Rows, game: RunGame, isSolvedUnaided: boolean): Promise<Text> {
  const { run = NO_RUN } = await loadRecord(rows, game);
  if (run.playing !== game.session) return faint(say.notInRun());
  const length = isSolvedUnaided ? run.length + 1 : 0;
  const best = Math.max(length, run.best);
  await saveRun(rows, game, { length, best });
  return isSolvedUnaided ? say.run({ length, best }) : say.runOver({ length: run.length, best });
}
