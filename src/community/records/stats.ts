import type { SomeGameCommand } from "../../commands/command.js";
import { leaderboardsMenu, OVERVIEW_BUTTON, STATS_BUTTON } from "../../commands/navigation.js";
import { playerWord } from "../../kit/player-word.js";
import {
  art,
  displayName,
  faint,
  heading,
  joined,
  lines,
  type PlayerId,
  type Text,
  text,
} from "../../kit/text.js";
import type { View } from "../../kit/view.js";
import { say as help } from "../../locales/en/help.js";
import { say as history } from "../../locales/en/history.js";
import { say } from "../../locales/en/records.js";
import type { Rows } from "../../storage/rows.js";
import { dateOfPlayer, loadZone } from "../calendar.js";
import { streakOn } from "../dailies.js";
import { gameLine, pageOf } from "../layout.js";
import { loadPlayer } from "../players.js";
import type { GameRecord, Tally } from "./formats.js";
import { weeksWon } from "./keep.js";
import { loadMember } from "./member.js";
import { ESTABLISHED_AFTER, isProvisional } from "./rating.js";
import { NO_RECORD } from "./scoring.js";

/** How many lines of stats a phone shows between the heading and the controls. */
const LINES_A_PAGE = 16;

/** Something that is said about one game, and the most lines that it takes on a phone. */
export interface Fact {
  readonly text: Text;
  readonly height: number;
}

interface Section {
  readonly rules: SomeGameCommand;
  readonly record: GameRecord;
  readonly facts: readonly Fact[];
}

export const PROVISIONAL_NOTE = faint(say.provisionalNote({ games: ESTABLISHED_AFTER }));

export function scoreOf({ points, rating }: GameRecord): Text | undefined {
  if (rating === undefined) return points > 0 ? say.points({ points }) : undefined;
  return text`${say.rating({ rating: Math.round(rating.rating) })}${isProvisional(rating) && "?"}`;
}

/** Wins, losses and draws. Draws are left out where nobody plays against the player, unless there has been one. */
function resultsOf({ game }: SomeGameCommand, mode: string, { won, lost, drawn }: Tally): Text {
  const canDraw = drawn > 0 || (game.hasOpponents && mode !== "puzzle");
  return canDraw ? say.results({ won, lost, drawn }) : say.soloResults({ won, lost });
}

const labelled = ({ game }: SomeGameCommand, id: string, value: Text | number): Text =>
  say.labelled({ label: game.labels?.[id] ?? id, value });

export function tallyFact(rules: SomeGameCommand, mode: string, tally: Tally): Fact {
  const { streak, longestStreak, bests } = tally;
  const results = resultsOf(rules, mode, tally);
  const details = [
    ...(longestStreak > 1 ? [say.winsInARow({ streak, best: longestStreak })] : []),
    ...Object.entries(bests).map(([id, value]) => labelled(rules, id, value)),
  ];
  return {
    text: lines(
      mode === "" ? results : labelled(rules, mode, results),
      details.length > 0 && faint(joined(" · ", details)),
    ),
    height: (mode === "" ? 1 : 2) + details.length,
  };
}

function factsOf(
  rules: SomeGameCommand,
  { tallies, titles = {}, run }: GameRecord,
  streak: Text | false,
): Fact[] {
  const order = Object.keys(rules.game.labels ?? {});
  const trophies = Object.entries(titles).map(
    ([id, won]) => text`${art("🏆 ", "")}${labelled(rules, id, won)}`,
  );
  const runs = run && run.best > 0 ? [history.run({ length: run.length, best: run.best })] : [];
  return [
    ...Object.entries(tallies)
      .sort(([a], [b]) => order.indexOf(a) - order.indexOf(b))
      .map(([mode, tally]) => tallyFact(rules, mode, tally)),
    ...[...runs, ...trophies, ...(streak ? [streak] : [])].map((line) => ({ text: line, height: 1 })),
  ];
}

/** Fills each page, and repeats a game's name if it goes on to the next. A game that was never played is left out. */
function pagesOf(sections: readonly Section[]): Section[][] {
  const pages: Section[][] = [];
  let room = 0;
  for (const section of sections) {
    let facts: Fact[] | undefined;
    for (const fact of section.facts) {
      if (fact.height + (facts ? 0 : 1) > room) {
        pages.push([]);
        [room, facts] = [LINES_A_PAGE, undefined];
      }
      if (facts === undefined) {
        facts = [];
        pages.at(-1)?.push({ ...section, facts });
        room--;
      }
      facts.push(fact);
      room -= fact.height;
    }
  }
  return pages;
}

export async function statsOf(
  rows: Rows,
  server: string,
  games: readonly SomeGameCommand[],
  { who, asker, page }: { readonly who: PlayerId; readonly asker: PlayerId; readonly page?: number },
): Promise<View> {
  const [member, own, zone] = await Promise.all([
    loadMember(rows, server, who),
    loadPlayer(rows, who),
    loadZone(rows, server, who),
  ]);
  const today = dateOfPlayer(own, zone, rows.moment.wall);
  const sections = games.map((rules) => {
    const record = member[rules.game.name] ?? NO_RECORD;
    const daily = own.dailies[rules.game.name];
    const streak =
      daily !== undefined &&
      say.dailyStreakAndBest({ days: streakOn(today, zone, rows.moment, daily), best: daily.longestStreak });
    return { rules, record, facts: factsOf(rules, record, streak) };
  });
  const weeks = weeksWon(member);
  const line = who === asker ? STATS_BUTTON.line : `${STATS_BUTTON.line} ${playerWord(who)}`;
  const { shown, turn } = pageOf(pagesOf(sections), page, line);
  return {
    text: lines(
      heading(say.recordsOf({ player: displayName(who) })),
      weeks > 0 && text`${art("🏆 ", "")}${say.weeksWon({ weeks })}`,
      shown.length === 0 && weeks === 0 && say.noRecords(),
      ...shown.flatMap(({ rules, record, facts }) => [
        gameLine(rules, scoreOf(record)),
        ...facts.map((fact) => fact.text),
      ]),
      shown.some(({ record: { rating } }) => rating && isProvisional(rating)) && PROVISIONAL_NOTE,
    ),
    buttons: [[...turn, who === asker ? OVERVIEW_BUTTON : STATS_BUTTON]],
    menus: [
      leaderboardsMenu(games),
      { kind: "player", placeholder: help.statsMenu(), line: STATS_BUTTON.line, unlisted: true },
    ],
  };
}
