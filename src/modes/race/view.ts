import {
  art,
  faint,
  joined,
  lines,
  listed,
  paragraphs,
  player,
  SOMEONE,
  strong,
  type Text,
  text,
  time,
} from "../../kit/text.js";
import type { Button, Controls, View } from "../../kit/view.js";
import { say } from "../../locales/en/race.js";
import { lobbyControls, lobbyText } from "../lobby-view.js";
import type { AnyRules } from "../rules.js";
import {
  boardFor,
  isOver,
  type Progress,
  RACE_LIMITS,
  type Race,
  type RaceRun,
  type Racer,
  raceRulesOf,
  racersIn,
  ranking,
  tenthsOf,
  winnersOf,
} from "./state.js";

const OPEN_BOARD: Button = { label: say.openButton(), line: "board", style: "success" };

function stopwatch(progress: Progress): { minutes: number; seconds: number } {
  const tenths = tenthsOf(progress);
  return { minutes: Math.floor(tenths / 600), seconds: (tenths % 600) / 10 };
}

export const namesOf = (racers: readonly Racer[]): Text =>
  listed(
    racers.map((racer) => player(racer.player)),
    "and",
  );

export const victory = (winners: readonly Racer[]): Text =>
  winners.length === 1 ? say.wins({ player: namesOf(winners) }) : say.deadHeat();

/**
 * Each racer's progress. It is safe to show in public, because move counts and times do not help anyone to solve the
 * board.
 */
function table(race: Race): Text {
  const those = (status: Progress["status"]): Racer[] =>
    racersIn(race).filter((each) => each.status === status);
  const group = (status: Progress["status"], line: (args: { players: Text }) => Text): Text | false =>
    those(status).length > 0 && line({ players: namesOf(those(status)) });
  return lines(
    ...ranking(race).map((racer) =>
      say.solvedRow({
        place: racer.place,
        player: player(racer.player),
        moves: racer.moves,
        ...stopwatch(racer),
      }),
    ),
    ...those("playing").map(({ player: who, moves }) => say.playingRow({ player: player(who), moves })),
    group("out of time", say.outOfTime),
    group("gave up", say.gaveUp),
    group("unopened", say.unopened),
  );
}

function footer(rules: AnyRules, race: Race, run: RaceRun): Text {
  const { phase, deadline: ends } = run;
  if (phase === "racing") return lines(say.racing({ ends: time(ends) }), faint(say.scoring()));
  if (phase === "closing") return say.closing();
  const winners = winnersOf(race);
  const { par } = rules.status(boardFor(rules, run, SOMEONE).state);
  return lines(
    winners.length > 0 ? text`${art("🏆 ", "")}${strong(victory(winners))}` : say.noWinner(),
    par !== undefined && faint(say.parWas({ par })),
  );
}

function controls(race: Race): Controls {
  if (!isOver(race)) return lobbyControls(race.lobby, RACE_LIMITS, race.run ? [OPEN_BOARD] : []);
  return { buttons: [[{ label: say.againButton(), line: race.level, style: "primary", unstamped: true }]] };
}

export function raceView(rules: AnyRules, race: Race): View {
  const { level, lobby, run } = race;
  const { label, minutes = 0 } = raceRulesOf(rules).levels[level] ?? {};
  const heading = joined(" · ", [text`${art("🏁 ", "")}${strong(say.title({ title: rules.title }))}`, label]);
  const terms = !lobby.closed && joined(" ", [say.terms({ minutes }), say.scoring()]);
  return {
    text:
      run === undefined || lobby.closed
        ? paragraphs(lines(heading, terms), lobbyText(lobby, RACE_LIMITS))
        : paragraphs(heading, table(race), footer(rules, race, run)),
    ...controls(race),
  };
}
