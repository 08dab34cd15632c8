import type { Activity, ActivityContext, ActivityOutcome, Result } from "../kit/activity.js";
import type { Bout, BoutNews, Contest } from "../kit/contest.js";
import { type Moved, moved, type OpenBout, type Refused, refused, shown, started } from "../kit/outcome.js";
import { gameOver, noGame, pingFor } from "../kit/prompts.js";
import { lines, type PlayerId } from "../kit/text.js";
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
import { afterOutages, dueAt, timerFor } from "./outages.js";
import {
  boardFor,
  isOver,
  RACE_LIMITS,
  type Race,
  type Racer,
  raceRulesOf,
  racersIn,
  raceSchema,
  stillToFinish,
  UNOPENED,
  updated,
  upgradeRace,
  wasContested,
  winnersOf,
} from "./race-state.js";
import { named, raceView, victory } from "./race-view.js";
import type { Rules, Sitting } from "./rules.js";

export type RaceCommand<State, Options> =
  | LobbyCommand
  | { readonly kind: "new"; readonly level: string }
  | { readonly kind: "board" }
  // No grammar makes these two.
  | { readonly kind: "deadline" }
  | { readonly kind: "news"; readonly news: readonly BoutNews<Sitting<State, Options>>[] };

type SomeRules<Options> = Rules<unknown, unknown, Options, unknown, unknown>;

const idsOf = (racers: readonly Racer[]): PlayerId[] => racers.map((racer) => racer.player);

function begin<Options>(
  rules: SomeRules<Options>,
  race: Race<Options>,
  { now, seed }: ActivityContext,
): Moved<Race<Options>> {
  const { options, minutes = 0 } = raceRulesOf(rules).levels[race.level] ?? {};
  const racers = racersIn(race);
  const progress = racers.map(() => UNOPENED);
  return moved(
    { ...race, run: { ...timerFor(minutes * MINUTE, now), seed, options, progress, phase: "racing" } },
    { ping: pingFor(idsOf(racers), (players) => say.go({ players })) },
  );
}

/** Each open board has a timer of its own, and makes up for an outage in the same way. */
function atDeadline<Options>(race: Race<Options>, context: ActivityContext): ActivityOutcome<Race<Options>> {
  const { run } = race;
  if (run === undefined) return shown();
  const extended = afterOutages(run, context);
  if (extended === undefined) return moved({ ...race, run: { ...run, phase: "closing" } });
  const next = { ...race, run: { ...run, recheck: undefined, ...extended } };
  return extended.recheck === undefined ? moved(next) : shown({}, next);
}

function openBoard({ lobby, run }: Race<unknown>, { player }: ActivityContext): OpenBout | Refused {
  const number = numberOf(lobby, player);
  if (run === undefined) return refused(say.notStarted());
  if (number === undefined) return refused(say.notRacing());
  return run.phase === "racing" ? { kind: "opening", bout: String(number) } : refused(say.closing());
}

const isSame = <T>(a: T, b: T): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Only news ends a race. Each board knows whether it beat the deadline, so it does not matter when that is heard. */
function hear<State, Options>(
  rules: Rules<State, unknown, Options, unknown, unknown>,
  race: Race<Options>,
  news: readonly BoutNews<Sitting<State, Options>>[],
): ActivityOutcome<Race<Options>> {
  const { run } = race;
  if (run === undefined) return shown();
  const progress = run.progress.map((before, number) =>
    updated(
      before,
      news.find(({ id }) => id === String(number)),
      rules,
    ),
  );
  const heard = { ...race, run: { ...run, progress } };
  if (stillToFinish(heard).length > 0) {
    if (!isSame(racersIn(heard), racersIn(race))) return moved(heard);
    // The last news of a racer who has left is kept, but not shown.
    return shown({}, isSame(progress, run.progress) ? undefined : heard);
  }
  const finished: Race<Options> = { ...race, run: { ...run, progress, phase: "finished" } };
  const winners = winnersOf(finished);
  const announcement = lines(victory(winners), winners.length > 1 && named(winners));
  return moved(finished, { ping: pingFor(idsOf(winners), () => announcement) });
}

function step<State, Options>(
  rules: Rules<State, unknown, Options, unknown, unknown>,
  race: Race<Options> | undefined,
  command: RaceCommand<State, Options>,
  context: ActivityContext,
): ActivityOutcome<Race<Options>> {
  if (command.kind === "new")
    return whyNotHere(context) ?? started({ level: command.level, lobby: openLobby(context) });
  const name = `${rules.name} race`;
  if (race === undefined)
    return noGame(say.title({ title: rules.title }), name, raceRulesOf(rules).usualLevel);
  if (command.kind === "show") return shown();
  if (isOver(race)) return gameOver(name, race.level);
  if (command.kind === "board") return openBoard(race, context);
  if (command.kind === "news") return hear(rules, race, command.news);
  if (command.kind === "deadline") return atDeadline(race, context);

  const outcome = stepLobby(race.lobby, command, context, RACE_LIMITS);
  if (outcome.kind !== "moved") return outcome;
  const next = { ...race, lobby: outcome.state };
  return command.kind === "start"
    ? (whyNotHere(context) ?? begin(rules, next, context))
    : { ...outcome, state: next };
}

function bouts<State, Options>(
  rules: Rules<State, unknown, Options, unknown, unknown>,
  race: Race<Options>,
): Bout<Sitting<State, Options>>[] {
  const { run } = race;
  if (run === undefined) return [];
  // An unopened board stays wanted after the deadline, since the news that it was opened may be on its way.
  return racersIn(race)
    .filter(({ status }) => status === "unopened" || status === "playing")
    .map(({ number, player }) => ({
      id: String(number),
      setup: () => boardFor(rules, run, player),
      say: [],
    }));
}

function results(race: Race<unknown>): Result[] {
  const winners = wasContested(race) ? winnersOf(race) : [];
  return winners.map(({ player }) => ({ player, outcome: "won", title: "race" }));
}

/** A race at a solo game: everyone solves the same board privately, and its own board is the table. */
export function raceOf<State, Options>(
  rules: Rules<State, unknown, Options, unknown, unknown>,
): Activity<Race<Options>, RaceCommand<State, Options>> {
  const contest: Contest<Race<Options>, RaceCommand<State, Options>, Sitting<State, Options>> = {
    bouts: "private",
    wanted: (race) => bouts(rules, race),
    hear: (news) => ({ kind: "news", news }),
  };
  return {
    name: `${rules.name} race`,
    title: say.title({ title: rules.title }),
    schema: raceSchema(rules.options?.schema),
    upgrade: (saved) => upgradeRace(raceRulesOf(rules), saved),
    step: (race, command, context) => step(rules, race, command, context),
    view: (race) => raceView(rules, race),
    standing: (race) => ({
      over: isOver(race),
      seats: "anyone",
      participants: participantsOf(race.lobby),
      hold: "firm",
    }),
    results,
    waiting: ({ lobby, run }) =>
      run?.phase === "racing" ? { until: dueAt(run), command: { kind: "deadline" } } : idleWait(lobby),
    forfeit: { kind: "forfeit" },
    allowedOnStaleBoard: () => true,
    contest,
  };
}
