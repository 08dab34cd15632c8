import type { SomeGameCommand } from "../../commands/command.js";
import { dailiesMenu, OVERVIEW_BUTTON, TODAY_BUTTON, WEEK_BUTTON } from "../../commands/navigation.js";
import {
  art,
  code,
  date,
  displayName,
  faint,
  heading,
  joined,
  lines,
  listed,
  type PlayerId,
  paragraphs,
  role,
  type Text,
  text,
  wallTime,
} from "../../kit/text.js";
import type { Button, Controls, View } from "../../kit/view.js";
import { say as records } from "../../locales/en/records.js";
import { say } from "../../locales/en/tables.js";
import { inGroupsOf } from "../../modes/pages.js";
import type { Rows } from "../../storage/rows.js";
import { endOfDate, mondayOf, timeIn } from "../calendar.js";
import { dailyOf, streakOn } from "../dailies.js";
import { gameLine, pageOf, placeMark, tableRow } from "../layout.js";
import type { Player } from "../players.js";
import { loadSettings, type Settings } from "../settings.js";
import { EMPTY_TABLE, placeOf, sizeOf, type Table } from "../table.js";
import { type DayTables, inWeek, loadDay, loadScores } from "./keep.js";
import { dailyScoreOf, MOST_OVER_PAR, type Score, totalOf, UNSOLVED } from "./score.js";
import { streakUpTo } from "./streak.js";
import { loadWeek, type Winners, withoutWinner } from "./week.js";

// These limits make each report fit a phone's screen, however many games and players there are.

/** The most games on a page of `/parlour today`. It is also the most dailies that get buttons instead of a menu. */
const GAMES_A_PAGE = 4;
/** The lines that the games share on a page of `/parlour today`, and in the digest. */
const LINES_TODAY = 17;
const LINES_IN_DIGEST = 14;
/** How many of the digest's lines go to the week's winners on a Monday. */
const LINES_FOR_WEEK = 5;
const MOST_ROWS = 10;
const MOST_CROWNED = 3;

/** The player who asks for a report, and the date that it is for them. */
export interface Reader {
  readonly id: PlayerId;
  readonly server: string;
  readonly player: Player;
  readonly zone: string;
  readonly today: number;
}

function resultOf({ help }: SomeGameCommand, figure: number): Text {
  const { solved, hinted, overPar: over } = dailyScoreOf(figure);
  if (!solved) return say.unsolved();
  const result =
    over < MOST_OVER_PAR ? (help.dailyOverPar?.(over) ?? say.overPar({ over })) : say.farOverPar();
  return hinted ? say.withHints({ result }) : result;
}

const pointsOf = (figure: number): Text => records.points({ points: Math.abs(figure) });

/** A row for each of a table's best players. `worst` is the score of a player who earned nothing, and gets no medal. */
function tableRows(table: Table, most: number, describe: (figure: number) => Text, worst: number): Text {
  const mark = (figure: number): Text =>
    figure === worst ? text`#${placeOf(table, figure)}` : placeMark(placeOf(table, figure));
  const shown = table.entries.slice(0, most);
  return lines(...shown.map(({ player, figure }) => tableRow(mark(figure), player, describe(figure))));
}

const withDailies = (games: readonly SomeGameCommand[]): SomeGameCommand[] =>
  games.filter(({ help }) => help.dailyLine !== undefined);

const tableOf = (tables: DayTables, { game }: SomeGameCommand): Table =>
  tables.games[game.name] ?? EMPTY_TABLE;

const playedOf = (tables: DayTables, games: readonly SomeGameCommand[]): SomeGameCommand[] =>
  games.filter((rules) => sizeOf(tableOf(tables, rules)) > 0);

/** Shares `spare` lines equally between the tables of the games that have been played. Each shows its winner. */
const rowsEach = (spare: number, played: readonly SomeGameCommand[]): number =>
  Math.min(MOST_ROWS, Math.max(1, Math.floor(spare / played.length)));

function gameTable(tables: DayTables, rules: SomeGameCommand, most: number): Text {
  const table = tableOf(tables, rules);
  const players = sizeOf(table);
  return lines(
    gameLine(rules, players > most && say.players({ players })),
    tableRows(table, most, (figure) => resultOf(rules, figure), UNSOLVED),
  );
}

/** Controls that start those games' dailies, with a last row of other buttons. */
function dailyControls(dailies: readonly SomeGameCommand[], lastRow: readonly Button[]): Controls {
  if (dailies.length > GAMES_A_PAGE)
    return { buttons: [lastRow], menus: [dailiesMenu(say.dailiesMenu(), dailies)] };
  const buttons = dailies.map(
    ({ game, help }): Button => ({
      label: game.title,
      line: `${game.name} ${help.dailyLine}`,
      style: "primary",
      suggested: true,
    }),
  );
  return { buttons: [...inGroupsOf(2, buttons), lastRow] };
}

const placeIn = (table: Table, figure: number): { place: number; players: number } => ({
  place: placeOf(table, figure),
  players: sizeOf(table),
});

interface Leaders {
  readonly players: Text;
  readonly points: Text;
}

/** Names the first few of `count` players who share the best score, or is undefined if nobody has any points. */
function namesOf({ players, figure }: Winners, count = players.length): Leaders | undefined {
  if (count === 0 || figure >= 0) return undefined;
  const named = players.slice(0, MOST_CROWNED).map(displayName);
  const others = count - named.length;
  return {
    players: listed([...named, others > 0 && say.equals({ others })], "and"),
    points: pointsOf(figure),
  };
}

/** A week's winners, without any who have been banned since it closed. */
const withoutBanned = (winners: Winners, { banned = [] }: Settings): Winners =>
  banned.reduce(withoutWinner, winners);

function leadersOf({ entries, counts }: Table): Leaders | undefined {
  // The best score is read from the counts, because a ranking saved by version 2.0 counts players whom it cannot name.
  const best = Math.min(...Object.keys(counts).map(Number));
  const players = entries.flatMap(({ player, figure }) => (figure === best ? player : []));
  return namesOf({ players, figure: best }, counts[best]);
}

const streakLine = (days: number): Text | false =>
  days > 0 && text`${art("🔥 ", "")}${say.serverStreak({ days })}`;

export async function todaysTables(
  rows: Rows,
  games: readonly SomeGameCommand[],
  reader: Reader,
  page?: number,
): Promise<View> {
  const { id, server, zone, today } = reader;
  const [tables, own, counted, ...streaks] = await Promise.all([
    loadDay(rows, server, today),
    loadScores(rows, id),
    loadScores(rows, id, server),
    streakUpTo(rows, server, today),
    streakUpTo(rows, server, today - 1),
  ]);
  function ownResult(rules: SomeGameCommand): Text {
    const game = rules.game.name;
    const isTodays = (score: Score): boolean => score.day === today && score.game === game;
    const [here, anywhere] = [counted.find(isTodays), own.find(isTodays)];
    if (here) return say.yourPlaceToday(placeIn(tableOf(tables, rules), here.figure));
    if (anywhere) return say.yourResult({ result: resultOf(rules, anywhere.figure) });
    return dailyOf(reader.player, game).attempted.includes(today) ? say.begun() : say.notPlayed();
  }
  const { shown, turn } = pageOf(inGroupsOf(GAMES_A_PAGE, withDailies(games)), page, TODAY_BUTTON.line);
  // Besides its table, each game has a line for its name and one for the reader's result.
  const most = rowsEach(LINES_TODAY - 2 * shown.length, playedOf(tables, shown));
  const sections = shown.map((rules) => {
    const days = streakOn(today, zone, rows.moment, dailyOf(reader.player, rules.game.name));
    const yours = joined(" · ", [ownResult(rules), days > 0 && records.dailyStreak({ days })]);
    return lines(gameTable(tables, rules, most), faint(yours));
  });
  const time = wallTime(endOfDate(reader.player, zone, rows.moment.wall));
  return {
    text: lines(
      heading(say.todayHeading({ date: date(today) })),
      ...sections,
      streakLine(Math.max(...streaks)),
      faint(say.nextDailies({ time, zone: code(zone) })),
    ),
    ...dailyControls(shown, [WEEK_BUTTON, turn[0] ?? OVERVIEW_BUTTON]),
  };
}

export async function weeksTable(rows: Rows, { id, server, zone, today }: Reader): Promise<View> {
  const monday = mondayOf(today);
  const [{ total: table }, last, scores, settings] = await Promise.all([
    loadWeek(rows, server, monday),
    loadWeek(rows, server, monday - 7),
    loadScores(rows, id, server),
    loadSettings(rows, server),
  ]);
  const own = totalOf(inWeek(scores, monday));
  const winners = last.winners ? namesOf(withoutBanned(last.winners, settings)) : leadersOf(last.total);
  const others = sizeOf(table) - Math.min(table.entries.length, MOST_ROWS);
  return {
    text: paragraphs(
      lines(
        heading(say.weekHeading({ date: date(monday) })),
        sizeOf(table) > 0 ? tableRows(table, MOST_ROWS, pointsOf, 0) : say.nobodyThisWeek(),
        others > 0 && faint(say.others({ others })),
      ),
      lines(
        own !== undefined && say.yourPlace({ result: pointsOf(own), ...placeIn(table, own) }),
        winners && say.lastWeek(winners),
        faint(say.weekEnds({ time: wallTime(timeIn(zone, monday + 7)) })),
      ),
    ),
    buttons: [[TODAY_BUTTON, OVERVIEW_BUTTON]],
  };
}

function weekSection(winners: Winners): Text | undefined {
  const names = namesOf(winners);
  const title = text`${art("🏆 ", "")}${say.weekWinners({ winners: winners.players.length })}`;
  return names && lines(heading(title), joined(" · ", [names.players, names.points]));
}

/** `room` is the number of lines that the games' tables share. */
function daySection(tables: DayTables, games: readonly SomeGameCommand[], day: number, room: number): Text {
  const played = playedOf(tables, withDailies(games));
  const most = rowsEach(room - played.length, played);
  const leaders = leadersOf(tables.total);
  return lines(
    heading(say.digestHeading({ date: date(day) })),
    leaders && text`${art("👑 ", "")}${say.crowned(leaders)}`,
    ...played.map((rules) => gameTable(tables, rules, most)),
  );
}

/**
 * The post that reports one day's daily puzzles to a server, and the `winners` of a week that ended with that day. It
 * mentions the role `ping`. It is undefined if there is nothing to report.
 */
export async function digestOf(
  rows: Rows,
  games: readonly SomeGameCommand[],
  server: string,
  day: number,
  { winners, ping }: { readonly winners?: Winners; readonly ping?: string },
): Promise<View | undefined> {
  const [tables, streak] = await Promise.all([loadDay(rows, server, day), streakUpTo(rows, server, day)]);
  const week = winners && weekSection(withoutBanned(winners, await loadSettings(rows, server)));
  const room = LINES_IN_DIGEST - (week ? LINES_FOR_WEEK : 0);
  const results = lines(week, sizeOf(tables.total) > 0 && daySection(tables, games, day, room));
  if (results.length === 0) return undefined;
  return {
    text: paragraphs(results, lines(streakLine(streak), joined(" ", [ping && role(ping), say.readyToday()]))),
    ...dailyControls(withDailies(games), [TODAY_BUTTON, WEEK_BUTTON]),
  };
}
