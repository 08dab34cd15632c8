import type { Bout, BoutNews, Contest } from "../kit/contest.js";
import type { Context, Game, Result } from "../kit/game.js";
import {
  type Moved,
  moved,
  type Opening,
  type Outcome,
  type Ping,
  type Refused,
  refused,
  shown,
  started,
} from "../kit/outcome.js";
import { gameOver, noGame } from "../kit/prompts.js";
import { lines, type Text } from "../kit/text.js";
import { MINUTE } from "../kit/time.js";
import { say } from "../locales/en/race.js";
import {
  idleWait,
  type LobbyCommand,
  numberOf,
  openLobby,
  participantsOf,
  stepLobby,
  whyNotHere,
} from "./lobby.js";
import {
  isOver,
  type Puzzle,
  RACE_LIMITS,
  type Race,
  type Racer,
  racersIn,
  raceSchema,
  stillToFinish,
  UNOPENED,
  updated,
  wasContested,
  winnersOf,
} from "./race-state.js";
import { named, raceView, victory } from "./race-view.js";

export type RaceCommand<Level, Board> =
  | LobbyCommand
  | { readonly kind: "new"; readonly level: Level }
  | { readonly kind: "board" }
  // No grammar makes these two.
  | { readonly kind: "deadline" }
  | { readonly kind: "news"; readonly news: readonly BoutNews<Board>[] };

function pingFor(racers: readonly Racer[], text: Text): Ping | undefined {
  const [player, ...others] = racers.map((racer) => racer.player);
  return player === undefined ? undefined : { player, others, text };
}

function begin<Level extends string, Board>(
  puzzle: Puzzle<Level, Board>,
  race: Race<Level, Board>,
  { now, seed }: Context,
): Moved<Race<Level, Board>> {
  const ends = now + puzzle.minutes(race.level) * MINUTE;
  const racers = racersIn(race);
  const board = puzzle.deal(race.level, seed, ends);
  return moved(
    { ...race, run: { board, ends, progress: racers.map(() => UNOPENED), phase: "racing" } },
    { ping: pingFor(racers, say.go({ players: named(racers) })) },
  );
}

function openBoard({ lobby, run }: Race<string, unknown>, { player }: Context): Opening | Refused {
  const number = numberOf(lobby, player);
  if (run === undefined) return refused(say.notStarted());
  if (number === undefined) return refused(say.notRacing());
  return run.phase === "racing" ? { kind: "opening", bout: String(number) } : refused(say.closing());
}

const isSame = <T>(a: T, b: T): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Only news ends a race. Each board knows whether it beat the deadline, so it does not matter when that is heard. */
function hear<Level extends string, Board>(
  puzzle: Puzzle<Level, Board>,
  race: Race<Level, Board>,
  news: readonly BoutNews<Board>[],
): Outcome<Race<Level, Board>> {
  const { run } = race;
  if (run === undefined) return shown();
  const progress = run.progress.map((before, number) =>
    updated(
      before,
      news.find(({ id }) => id === String(number)),
      puzzle,
    ),
  );
  const heard = { ...race, run: { ...run, progress } };
  if (stillToFinish(heard).length > 0) {
    if (!isSame(racersIn(heard), racersIn(race))) return moved(heard);
    // The last news of a racer who has left is kept, but not shown.
    return shown({}, isSame(progress, run.progress) ? undefined : heard);
  }
  const finished: Race<Level, Board> = { ...race, run: { ...run, progress, phase: "finished" } };
  const winners = winnersOf(finished);
  const announcement = lines(victory(winners), winners.length > 1 && named(winners));
  return moved(finished, { ping: pingFor(winners, announcement) });
}

function step<Level extends string, Board>(
  puzzle: Puzzle<Level, Board>,
  race: Race<Level, Board> | undefined,
  command: RaceCommand<Level, Board>,
  context: Context,
): Outcome<Race<Level, Board>> {
  if (command.kind === "new")
    return whyNotHere(context) ?? started({ level: command.level, lobby: openLobby(context) });
  if (race === undefined) return noGame(puzzle.title, puzzle.name, puzzle.usualLevel);
  if (command.kind === "show") return shown();
  if (isOver(race)) return gameOver(puzzle.name, race.level);
  if (command.kind === "board") return openBoard(race, context);
  if (command.kind === "news") return hear(puzzle, race, command.news);
  if (command.kind === "deadline")
    return moved({ ...race, run: race.run && { ...race.run, phase: "closing" } });

  const outcome = stepLobby(race.lobby, command, context, RACE_LIMITS);
  if (outcome.kind !== "moved") return outcome;
  const next = { ...race, lobby: outcome.state };
  return command.kind === "start" ? begin(puzzle, next, context) : { ...outcome, state: next };
}

function bouts<Level extends string, Board>(
  puzzle: Puzzle<Level, Board>,
  race: Race<Level, Board>,
): Bout<Board>[] {
  const { run } = race;
  if (run === undefined) return [];
  // An unopened board stays wanted after the deadline, since the news that it was opened may be on its way.
  return racersIn(race)
    .filter(({ status }) => status === "unopened" || status === "playing")
    .map(({ number, player }) => ({ id: String(number), state: puzzle.copyFor(run.board, player), say: [] }));
}

function results(race: Race<string, unknown>): Result[] {
  const winners = wasContested(race) ? winnersOf(race) : [];
  return winners.map(({ player }) => ({ player, outcome: "won", title: "race" }));
}

/** A race at some puzzle: everyone solves the same board privately, and its own board is the table. */
export function raceAt<Level extends string, Board>(
  puzzle: Puzzle<Level, Board>,
): Game<Race<Level, Board>, RaceCommand<Level, Board>> {
  const contest: Contest<Race<Level, Board>, RaceCommand<Level, Board>, Board> = {
    bouts: "private",
    wanted: (race) => bouts(puzzle, race),
    hear: (news) => ({ kind: "news", news }),
  };
  return {
    name: puzzle.name,
    title: puzzle.title,
    schema: raceSchema(puzzle),
    step: (race, command, context) => step(puzzle, race, command, context),
    view: (race) => raceView(puzzle, race),
    standing: (race) => ({
      over: isOver(race),
      seats: "anyone",
      participants: participantsOf(race.lobby),
      hold: "firm",
    }),
    results,
    waiting: ({ lobby, run }) =>
      run?.phase === "racing" ? { until: run.ends, command: { kind: "deadline" } } : idleWait(lobby),
    forfeit: { kind: "forfeit" },
    commutes: () => true,
    contest,
  };
}
