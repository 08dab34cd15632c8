import type { SomeGameCommand } from "../../commands/command.js";
import { heading } from "../../commands/help.js";
import { OVERVIEW_BUTTON, TODAY_BUTTON, todaysButtons, WEEK_BUTTON } from "../../commands/navigation.js";
import {
  art,
  code,
  date,
  displayName,
  faint,
  joined,
  lines,
  listed,
  type PlayerId,
  paragraphs,
  type Text,
  text,
  wallTime,
} from "../../kit/text.js";
import type { View } from "../../kit/view.js";
import { say as records } from "../../locales/en/records.js";
import { say } from "../../locales/en/tables.js";
import type { Rows } from "../../storage/rows.js";
import { endOfDate, mondayOf, timeIn } from "../calendar.js";
import { dailyOf, streakOn } from "../dailies.js";
import type { Player } from "../players.js";
import { placeMark } from "../records/reports.js";
import { EMPTY_TABLE, placeOf, sizeOf, type Table } from "../table.js";
import { type DayTables, inWeek, loadDay, loadScores, loadWeek } from "./keep.js";
import { dailyScoreOf, MOST_OVER_PAR, type Score, totalOf, UNSOLVED } from "./score.js";
import { streakUpTo } from "./streak.js";

/** How many players `/parlour today` can list in one Discord message. The games share these lines equally. */
const LINES_A_DAY = 24;
const LINES_A_WEEK = 10;
const MOST_CROWNED = 5;

/** The player who asks for a report, and the date that it is for them. */
export interface Reader {
  readonly id: PlayerId;
  readonly server: string;
  readonly player: Player;
  readonly zone: string;
  readonly today: number;
}

function resultOf(figure: number): Text {
  const { solved, hinted, overPar: over } = dailyScoreOf(figure);
  if (!solved) return say.unsolved();
  const result = over < MOST_OVER_PAR ? say.overPar({ over }) : say.farOverPar();
  return hinted ? say.withHints({ result }) : result;
}

const pointsOf = (figure: number): Text => records.points({ points: Math.abs(figure) });

/**
 * A line for each of a ranking's best players. `worst` is the score of a player who earned nothing, and gets no medal.
 */
function tableLines(table: Table, most: number, describe: (figure: number) => Text, worst: number): Text {
  const mark = (figure: number): Text =>
    figure === worst ? text`#${placeOf(table, figure)}` : placeMark(placeOf(table, figure));
  const shown = table.entries.slice(0, most);
  const others = sizeOf(table) - shown.length;
  return lines(
    ...shown.map(
      ({ player: who, figure }) => text`${mark(figure)} ${displayName(who)} · ${describe(figure)}`,
    ),
    others > 0 && faint(say.others({ others })),
  );
}

const withDailies = (games: readonly SomeGameCommand[]): SomeGameCommand[] =>
  games.filter(({ help }) => help.dailyLine !== undefined);

function gameLines(tables: DayTables, rules: SomeGameCommand, games: number): Text {
  const table = tables.games[rules.game.name] ?? EMPTY_TABLE;
  return lines(heading(rules), tableLines(table, Math.floor(LINES_A_DAY / games), resultOf, UNSOLVED));
}

const ownPlaceLine = (table: Table, figure: number, result: Text): Text =>
  say.yourPlace({ result, place: placeOf(table, figure), players: sizeOf(table) });

/** The players with the most points, or undefined if nobody has any. */
function leadersOf(table: Table): { players: Text; points: Text } | undefined {
  // The best score is read from the counts, because a ranking saved by version 2.0 counts players whom it cannot name.
  const best = Math.min(...Object.keys(table.counts).map(Number));
  const named = table.entries.filter(({ figure }) => figure === best).slice(0, MOST_CROWNED);
  const others = (table.counts[best] ?? 0) - named.length;
  const players = listed(
    [...named.map((entry) => displayName(entry.player)), others > 0 && say.equals({ others })],
    "and",
  );
  return best < 0 ? { players, points: pointsOf(best) } : undefined;
}

const streakLine = (days: number): Text | false =>
  days > 0 && text`${art("🔥 ", "")}${say.serverStreak({ days })}`;

export async function todaysTables(
  rows: Rows,
  games: readonly SomeGameCommand[],
  reader: Reader,
): Promise<View> {
  const { id, server, zone, today } = reader;
  const [tables, own, counted, ...streaks] = await Promise.all([
    loadDay(rows, server, today),
    loadScores(rows, id),
    loadScores(rows, id, server),
    streakUpTo(rows, server, today),
    streakUpTo(rows, server, today - 1),
  ]);
  function ownResult(game: string): Text {
    const isTodays = (score: Score): boolean => score.day === today && score.game === game;
    const [here, anywhere] = [counted.find(isTodays), own.find(isTodays)];
    if (here) return ownPlaceLine(tables.games[game] ?? EMPTY_TABLE, here.figure, resultOf(here.figure));
    if (anywhere) return say.yourResult({ result: resultOf(anywhere.figure) });
    return dailyOf(reader.player, game).attempted.includes(today) ? say.begun() : say.notPlayed();
  }
  const dailies = withDailies(games);
  const sections = dailies.map((rules) => {
    const days = streakOn(today, zone, rows.moment, dailyOf(reader.player, rules.game.name));
    const yours = joined(" · ", [ownResult(rules.game.name), days > 0 && records.dailyStreak({ days })]);
    return lines(gameLines(tables, rules, dailies.length), faint(yours));
  });
  return {
    text: paragraphs(
      say.todayHeading({ date: date(today) }),
      ...sections,
      lines(
        streakLine(Math.max(...streaks)),
        say.nextDailies({
          time: wallTime(endOfDate(reader.player, zone, rows.moment.wall)),
          zone: code(zone),
        }),
      ),
    ),
    buttons: [todaysButtons(games), [WEEK_BUTTON, OVERVIEW_BUTTON]],
  };
}

export async function weeksTable(rows: Rows, { id, server, zone, today }: Reader): Promise<View> {
  const monday = mondayOf(today);
  const [table, last, scores] = await Promise.all([
    loadWeek(rows, server, monday),
    loadWeek(rows, server, monday - 7),
    loadScores(rows, id, server),
  ]);
  const [own, winners] = [totalOf(inWeek(scores, monday)), leadersOf(last)];
  return {
    text: paragraphs(
      say.weekHeading({ date: date(monday) }),
      sizeOf(table) > 0 ? tableLines(table, LINES_A_WEEK, pointsOf, 0) : say.nobodyThisWeek(),
      lines(
        own !== undefined && ownPlaceLine(table, own, pointsOf(own)),
        winners && say.lastWeek(winners),
        say.weekEnds({ time: wallTime(timeIn(zone, monday + 7)) }),
      ),
    ),
    buttons: [[TODAY_BUTTON, OVERVIEW_BUTTON]],
  };
}

/** The morning post that reports one day's daily puzzles to a server, or undefined if nobody played. */
export async function digestOf(
  rows: Rows,
  games: readonly SomeGameCommand[],
  server: string,
  day: number,
): Promise<View | undefined> {
  const [tables, streak] = await Promise.all([loadDay(rows, server, day), streakUpTo(rows, server, day)]);
  if (sizeOf(tables.total) === 0) return undefined;
  const played = withDailies(games).filter(({ game }) => sizeOf(tables.games[game.name] ?? EMPTY_TABLE) > 0);
  const leaders = leadersOf(tables.total);
  return {
    text: paragraphs(
      lines(
        say.digestHeading({ date: date(day) }),
        leaders && text`${art("👑 ", "")}${say.crowned(leaders)}`,
      ),
      ...played.map((rules) => gameLines(tables, rules, played.length)),
      lines(streakLine(streak), say.readyToday()),
    ),
    buttons: [todaysButtons(games), [TODAY_BUTTON, WEEK_BUTTON]],
  };
}
