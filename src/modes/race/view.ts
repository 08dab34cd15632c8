import {
  art,
  faint,
  heading,
  headline,
  joined,
  lines,
  listed,
  paragraphs,
  player,
  SOMEONE,
  type Text,
  text,
  time,
} from "../../kit/text.js";
import type { Button, Controls, View } from "../../kit/view.js";
import { say } from "../../locales/en/race.js";
import { lobbyControls, lobbyText } from "../lobby-view.js";
import type { AnyRules } from "../rules.js";
import { pagesButton, ROWS_A_PAGE, type Row, topRows } from "../standings.js";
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
 * Each racer's progress, best first. It is safe to show in public, because move counts and times do not help anyone to
 * solve the board.
 */
export function rowsOf(race: Race): Row[] {
  const those = (status: Progress["status"], detail: (racer: Racer) => Text): Row[] =>
    racersIn(race)
      .filter((racer) => racer.status === status)
      .map((racer) => ({ player: racer.player, detail: detail(racer) }));
  return [
    ...ranking(race).map((racer) => ({
      player: racer.player,
      place: racer.place,
      detail: say.solvedRow({ moves: racer.moves, ...stopwatch(racer) }),
      isAwarded: race.run?.phase === "finished",
    })),
    ...those("playing", ({ moves }) => say.playingRow({ moves })),
    ...those("out of time", () => say.outOfTime()),
    ...those("gave up", () => say.gaveUp()),
    ...those("unopened", () => say.unopened()),
  ];
}

function footer(rules: AnyRules, race: Race, run: RaceRun): Text {
  const { phase, deadline: ends } = run;
  if (phase === "racing") return lines(say.racing({ ends: time(ends) }), faint(say.scoring()));
  if (phase === "closing") return say.closing();
  const { par } = rules.status(boardFor(rules, run, SOMEONE).state);
  return lines(
    winnersOf(race).length === 0 && say.noWinner(),
    par !== undefined && faint(say.parWas({ par })),
  );
}

function controls(race: Race): Controls {
  const pages = race.run && racersIn(race).length > ROWS_A_PAGE ? [pagesButton()] : [];
  if (!isOver(race)) return lobbyControls(race.lobby, RACE_LIMITS, [OPEN_BOARD, ...pages]);
  const again: Button = { label: say.againButton(), line: race.level, style: "primary", unstamped: true };
  return { buttons: [[again, ...pages]] };
}

export function raceView(rules: AnyRules, race: Race): View {
  const { level, lobby, run } = race;
  const { label, minutes = 0 } = raceRulesOf(rules).levels[level] ?? {};
  const title = joined(" · ", [say.title({ title: rules.title }), label]);
  const winners = winnersOf(race);
  const top =
    winners.length > 0
      ? lines(headline(text`${art("🏆 ", "")}${victory(winners)}`), faint(title))
      : heading(text`${art("🏁 ", "")}${title}`);
  const terms = !lobby.closed && faint(joined(" ", [say.terms({ minutes }), say.scoring()]));
  const body =
    run === undefined || lobby.closed
      ? paragraphs(lobbyText(lobby, RACE_LIMITS), terms)
      : paragraphs(topRows(rowsOf(race), ROWS_A_PAGE), footer(rules, race, run));
  return { text: lines(top, body), ...controls(race) };
}
