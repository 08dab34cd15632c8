import type { Activity, ActivityContext, ActivityOutcome } from "../../kit/activity.js";
import type { Bout } from "../../kit/contest.js";
import { type Moved, moved, type OpenBout, type Refused, refused, shown } from "../../kit/outcome.js";
import { pingFor } from "../../kit/prompts.js";
import { faint, lines, type PlayerId } from "../../kit/text.js";
import { MINUTE } from "../../kit/time.js";
import { say } from "../../locales/en/race.js";
import { type ContestCommand, contestActivity, type News } from "../contest.js";
import { numberOf } from "../lobby.js";
import { afterOutages, dueAt, timerFor } from "../outages.js";
import type { AnyRules } from "../rules.js";
import { isSameJson } from "../same-json.js";
import { pagesOfRows } from "../standings.js";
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
  updatedProgress,
  upgradeRace,
  wasContested,
  winnersOf,
} from "./state.js";
import { namesOf, raceView, rowsOf, victory } from "./view.js";

/** A race's only setting is the name of its level, such as "easy". */
export type RaceCommand = ContestCommand<string>;

const idsOf = (racers: readonly Racer[]): PlayerId[] => racers.map((racer) => racer.player);

function begin(rules: AnyRules, race: Race, { now, seed }: ActivityContext): Moved<Race> {
  const { options, minutes = 0 } = raceRulesOf(rules).levels[race.level] ?? {};
  const racers = racersIn(race);
  const progress = racers.map(() => UNOPENED);
  return moved(
    { ...race, run: { ...timerFor(minutes * MINUTE, now), seed, options, progress, phase: "racing" } },
    { ping: pingFor(idsOf(racers), (players) => lines(say.go(), faint(players))) },
  );
}

function openBoard({ lobby, run }: Race, player: PlayerId): OpenBout | Refused {
  const number = numberOf(lobby, player);
  if (run === undefined) return refused(say.notStarted());
  if (number === undefined) return refused(say.notRacing());
  return run.phase === "racing" ? { kind: "opening", bout: String(number) } : refused(say.closing());
}

function wantedBouts(rules: AnyRules, race: Race): Bout[] {
  const { run } = race;
  if (run === undefined) return [];
  // A board marked "unopened" stays on the list after the deadline, because its racer may have just opened it, and the
  // host deletes any game that is not listed.
  return racersIn(race)
    .filter(({ status }) => status === "unopened" || status === "playing")
    .map(({ number, player }) => ({
      id: String(number),
      players: [player],
      setup: () => boardFor(rules, run, player),
      say: [],
    }));
}

/**
 * Handles the race's deadline: no more boards may be opened, unless an outage extends the race. Boards that are
 * already open have their own timers, which are extended in the same way.
 */
function atDeadline(race: Race, context: ActivityContext): ActivityOutcome<Race> {
  const { run } = race;
  if (run === undefined) return shown();
  const extended = afterOutages(run, context);
  if (extended === undefined) return moved({ ...race, run: { ...run, phase: "closing" } });
  const next = { ...race, run: { ...run, recheck: undefined, ...extended } };
  return extended.recheck === undefined ? moved(next) : shown({}, next);
}

/**
 * Updates each racer's progress, and ends the race once every result is known. Each board records whether it was
 * solved in time, so a result still counts if it is reported after the deadline.
 */
function hear(rules: AnyRules, race: Race, news: readonly News[]): ActivityOutcome<Race> {
  const { run } = race;
  if (run === undefined) return shown();
  const newsOf = (number: number): News | undefined => news.find(({ id }) => id === String(number));
  const progress = run.progress.map((before, number) => updatedProgress(rules, before, newsOf(number)));
  const heard = { ...race, run: { ...run, progress } };
  if (stillToFinish(heard).length > 0) {
    if (!isSameJson(racersIn(heard), racersIn(race))) return moved(heard);
    // Any change is to a racer who has left and is not displayed, so it is saved without editing the results message.
    return shown({}, isSameJson(progress, run.progress) ? undefined : heard);
  }
  const finished: Race = { ...race, run: { ...run, progress, phase: "finished" } };
  const winners = winnersOf(finished);
  const announcement = lines(victory(winners), winners.length > 1 && namesOf(winners));
  return moved(finished, { ping: pingFor(idsOf(winners), () => announcement) });
}

/** A race at a solo game. Each racer solves the same board in private, and the race's own message shows the results. */
export function raceOf(rules: AnyRules): Activity<Race, RaceCommand> {
  return contestActivity<Race, string>(rules.name, {
    kind: "race",
    title: say.title({ title: rules.title }),
    schema: raceSchema(rules.options?.schema),
    upgrade: (saved) => upgradeRace(raceRulesOf(rules), saved),
    view: (race) => raceView(rules, race),
    open: (level, lobby) => ({ level, lobby }),
    lineFor: (race) => race?.level ?? raceRulesOf(rules).usualLevel,
    limits: () => RACE_LIMITS,
    afterLobbyChange(race, change, { kind }, context) {
      const next = { ...race, lobby: change.state };
      return kind === "start" ? begin(rules, next, context) : { ...change, state: next };
    },
    standings: (race, reader) => race.run && pagesOfRows(rowsOf(race), reader),
    bouts: "on request",
    wanted: (race) => wantedBouts(rules, race),
    openBoard,
    deadline: ({ run }) => (run?.phase === "racing" ? dueAt(run) : undefined),
    atDeadline,
    hear: (race, news) => hear(rules, race, news),
    isOver,
    champions: (race) => (wasContested(race) ? idsOf(winnersOf(race)) : []),
  });
}
