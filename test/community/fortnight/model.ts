import { expect } from "vitest";

// The dailies' points, tables and streaks, worked out from plain lists. It imports nothing from the product.

const TITLES = {
  pinch: "Pinch",
  connect4: "Connect Four",
  climb: "The Sleeping Tree",
  guess: "Guess-A-Number",
};
const GAMES = Object.keys(TITLES);
const HOUR = 3_600_000;
const DAY = 24 * HOUR;

const formats = new Map();

/** The date and the hour on that zone's clocks. */
export function local(timeZone, now) {
  if (!formats.has(timeZone))
    formats.set(
      timeZone,
      new Intl.DateTimeFormat("sv", { timeZone, dateStyle: "short", timeStyle: "short" }),
    );
  const [date, time] = formats.get(timeZone).format(now).split(" ");
  return { date, hour: Number.parseInt(time, 10) };
}

const plus = (date, days) => new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);
const mondayOf = (date) => (new Date(date).getUTCDay() === 1 ? date : mondayOf(plus(date, -1)));

function startOf(date, zone) {
  let time = Date.parse(date) - 14 * HOUR;
  while (local(zone, time).date < date) time += HOUR;
  return time;
}

const shown = (time) => `<t:${time / 1000}:R>`;

const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const ordinal = (place) => ["1st", "2nd", "3rd"][place - 1] ?? `${place}th`;
const pointsOf = ({ solved, hinted, over }) => (solved ? (hinted ? 3 : Math.max(4, 10 - over)) : 0);
const wordsFor = ({ solved, hinted, over }) =>
  solved ? `${over ? `${over} over par` : "on par"}${hinted ? " (hints)" : ""}` : "not solved";
const bySkill = (a, b) => b.solved - a.solved || (a.solved ? a.hinted - b.hinted || a.over - b.over : 0);

function placed(rows, compare) {
  return rows
    .map((row) => ({ ...row, place: 1 + rows.filter((other) => compare(other, row) < 0).length }))
    .sort((a, b) => a.place - b.place || a.player - b.player);
}

function totals(results) {
  const rows = [...new Set(results.map(({ player }) => player))].map((player) => {
    const points = results.reduce((sum, each) => sum + (each.player === player ? pointsOf(each) : 0), 0);
    return { player, points, words: counted(points, "point") };
  });
  return placed(rows, (a, b) => b.points - a.points);
}

const linesOf = (table) =>
  table.map(({ place, player, words }) => {
    const medal = /^(not solved|0 points)/.test(words) ? undefined : ["🥇", "🥈", "🥉"][place - 1];
    return `${medal ?? `#${place}`} <@${player}> · ${words}`;
  });

/** A game's name and its first rows. Where those end in the middle of a tie, any of the tied players may be shown. */
function gameLines(game, table, most) {
  const lines = linesOf(table);
  const isCut = (index) => table[index]?.place === table[most]?.place;
  const anyOfTie = () => expect.toBeOneOf(lines.filter((_, index) => isCut(index)));
  return [
    table.length > most ? `${TITLES[game]} · ${table.length} players` : TITLES[game],
    ...lines.slice(0, most).map((line, index) => (isCut(index) ? anyOfTie() : line)),
  ];
}

function standing(table, player) {
  const own = table.find((row) => row.player === player);
  return own && `You: ${own.words}, ${ordinal(own.place)} of ${table.length}`;
}

function leaders(table) {
  const best = table.filter(({ place, points }) => place === 1 && points > 0);
  return best.length > 0 && `${best.map(({ player }) => `<@${player}>`).join(" ")}, with ${best[0].words}.`;
}

/** A place is `{ channel, server }`, and a DM has tables of its own. */
const homeOf = ({ channel, server }) => server ?? channel;

export class Model {
  /** By player or server. */
  zones = new Map();
  /** By player: the date of their last daily, and when it ends for them. */
  private lastDates = new Map();
  private attempts = [];
  private results = [];
  private members = [];
  /** By player and game. */
  private streaks = new Map();
  /** Each server's solved dates, which stay when a player goes. */
  private solved = new Set();
  private mornings = new Set();
  /** By home and Monday: the week's table as it stood when the week closed. */
  private closed = new Map();

  constructor(private readonly now: () => number) {}

  zone(player, { server }) {
    return this.zones.get(player) ?? this.zones.get(server) ?? "UTC";
  }

  date(player, place) {
    const [{ date }, last] = [local(this.zone(player, place), this.now()), this.lastDates.get(player)];
    return last && (this.now() < last.ends || date < last.date) ? last.date : date;
  }

  /** The attempt, which is practice unless it is `first`. */
  begin(player, game, place) {
    const date = this.date(player, place);
    const first = !this.attempts.some((it) => it.player === player && it.game === game && it.date === date);
    const attempt = { player, game, date, first, carried: this.streak(player, game, place) };
    if (first) this.attempts.push(attempt);
    const last = this.lastDates.get(player);
    if (first && last?.date !== date) {
      const ends = Math.max(startOf(plus(date, 1), this.zone(player, place)), (last?.ends ?? 0) + 12 * HOUR);
      this.lastDates.set(player, { date, ends });
    }
    this.members.push({ player, home: homeOf(place) });
    this.noteSolved();
    return attempt;
  }

  /** What the last board should say. */
  finish({ player, game, date, first, carried }, place, score) {
    if (!first) return ["Practice"];
    if (this.date(player, place) > plus(date, 1)) return ["earns no points and no streak"];
    this.results.push({ player, game, date, ...score, words: wordsFor(score) });
    this.noteSolved();
    const table = this.table(place, game, date);
    const own = ordinal(table.find((row) => row.player === player).place);
    const points = `+${counted(pointsOf(score), "point")}`;
    if (!score.solved) return [points];
    const earned = `${points} · ${own} of ${table.length} here`;
    const key = `${player} ${game}`;
    const last = this.streaks.get(key);
    const skipped = carried > 0 && date > plus(last.date, 1) ? date : last?.skipped;
    if (date > (last?.date ?? ""))
      this.streaks.set(key, { date, zone: this.zone(player, place), days: carried + 1, skipped });
    return [earned, `Daily streak: ${counted(this.streaks.get(key).days, "day")}`];
  }

  /** Their attempts stay used. */
  forget(player) {
    this.zones.delete(player);
    this.lastDates.delete(player);
    for (const [key, table] of this.closed)
      this.closed.set(
        key,
        table.filter((row) => row.player !== player),
      );
    this.results = this.results.filter((each) => each.player !== player);
    this.members = this.members.filter((each) => each.player !== player);
    for (const attempt of this.attempts) attempt.forgotten ||= attempt.player === player;
    for (const game of GAMES) this.streaks.delete(`${player} ${game}`);
  }

  streak(player, game, place) {
    const last = this.streaks.get(`${player} ${game}`);
    if (!last) return 0;
    const date = this.date(player, place);
    const maySkip = !last.skipped || date > plus(last.skipped, 7);
    const dates = maySkip ? [date, local(last.zone, this.now()).date] : [date];
    return dates.some((each) => each <= plus(last.date, 1)) ? last.days : 0;
  }

  today(player, place) {
    const [date, zone] = [this.date(player, place), this.zone(player, place)];
    const sections = GAMES.flatMap((game) => {
      const isIt = (it) => it.player === player && it.game === game && it.date === date && !it.forgotten;
      const [table, elsewhere] = [this.table(place, game, date), this.results.find(isIt)];
      const unfinished = this.attempts.some(isIt) ? "You have started it" : "You have not played it yet";
      const own =
        standing(table, player)?.replace(/ .*,/, "") ?? (elsewhere ? `You: ${elsewhere.words}` : unfinished);
      const days = this.streak(player, game, place);
      return [
        ...gameLines(game, table, this.rowsEach(place, date, 17 - 2 * GAMES.length)),
        days ? `${own} · Daily streak: ${counted(days, "day")}` : own,
      ];
    });
    return [
      `Today's dailies · ${date}`,
      ...sections,
      this.serverStreak(place, date) || this.serverStreak(place, plus(date, -1)),
      `New dailies ${shown(Math.max(startOf(plus(date, 1), zone), this.lastDates.get(player)?.ends ?? 0))}, at midnight in ${zone}.`,
    ].filter(Boolean);
  }

  week(player, place) {
    const monday = mondayOf(this.date(player, place));
    const table = this.weekTable(place, monday);
    const last =
      this.closed.get(`${homeOf(place)} ${plus(monday, -7)}`) ?? this.weekTable(place, plus(monday, -7));
    return [
      `Dailies · week of ${monday}`,
      ...(table.length > 0 ? linesOf(table) : ["Nobody here has finished a daily this week."]),
      standing(table, player),
      leaders(last) && `Last week went to ${leaders(last)}`,
      `The week ends ${shown(startOf(plus(monday, 7), this.zone(player, place)))}.`,
    ].filter(Boolean);
  }

  /** Closes last week from 9 on Monday, whether or not the place has a digest, and gives its table on that day. */
  closeWeek(place) {
    const { date, hour } = local(this.zone(undefined, place), this.now());
    if (date !== mondayOf(date) || hour < 9) return [];
    const key = `${homeOf(place)} ${plus(date, -7)}`;
    const week = this.closed.get(key) ?? this.weekTable(place, plus(date, -7));
    if (week.length > 0) this.closed.set(key, week);
    return week;
  }

  /** The post that a running bot owes that server now, if any. */
  takePost(place) {
    const { date: today, hour } = local(this.zone(undefined, place), this.now());
    if (hour < 9 || this.mornings.has(`${place.server} ${today}`)) return undefined;
    this.mornings.add(`${place.server} ${today}`);
    const date = plus(today, -1);
    const total = totals(this.counting(place).filter((each) => each.date === date));
    const week = this.closeWeek(place);
    const winners = leaders(week);
    const title = week[1]?.place === 1 ? "Winners of the week" : "Winner of the week";
    if (total.length === 0) return undefined;
    return [
      ...(winners ? [title, winners.replace(/, with (.*)\.$/, " · $1")] : []),
      `Yesterday's dailies · ${date}`,
      leaders(total) && `The crown goes to ${leaders(total)}`,
      ...GAMES.flatMap((game) => {
        const table = this.table(place, game, date);
        return table.length > 0
          ? gameLines(game, table, this.rowsEach(place, date, winners ? 9 : 14, 1))
          : [];
      }),
      this.serverStreak(place, date),
      "Play today's dailies:",
    ].filter(Boolean);
  }

  /** The games that were played share the lines, and each may spend some on its name. */
  private rowsEach(place, date, lines, forName = 0) {
    const played = GAMES.filter((game) => this.table(place, game, date).length > 0);
    return Math.min(10, Math.floor(lines / played.length) - forName);
  }

  private weekTable(place, monday) {
    return totals(this.counting(place).filter(({ date }) => mondayOf(date) === monday));
  }

  private counting(place) {
    return this.results.filter(({ player }) =>
      this.members.some((member) => member.player === player && member.home === homeOf(place)),
    );
  }

  private table(place, game, date) {
    return placed(
      this.counting(place).filter((each) => each.game === game && each.date === date),
      bySkill,
    );
  }

  private noteSolved() {
    for (const home of new Set(this.members.map((member) => member.home)))
      for (const { solved, date } of this.counting({ channel: home }))
        if (solved) this.solved.add(`${home} ${date}`);
  }

  private serverStreak(place, date) {
    let days = 0;
    while (this.solved.has(`${homeOf(place)} ${plus(date, -days)}`)) days++;
    return days > 0 && `Server streak: ${counted(days, "day")}`;
  }
}

/** A message in the model's terms: without markup or ornament, and with equals in the order of their ids. */
export function plainLines(says) {
  const lines = says
    .replace(/\*\*|[\\`]|^(-#|###) /gm, "")
    .replace(/^(?![🥇🥈🥉])\p{Extended_Pictographic} /gmu, "")
    .replace(/<@\d+>((,| and|, and) <@\d+>)+/g, (list) =>
      list
        .match(/<@\d+>/g)
        .sort()
        .join(" "),
    )
    .split("\n")
    .filter(Boolean);
  const runs = [];
  for (const line of lines) {
    const mark = /^[^\s<]+ <@/u.exec(line)?.[0];
    if (mark && runs.at(-1)?.[0].startsWith(mark)) runs.at(-1).push(line);
    else runs.push([line]);
  }
  return runs.flatMap((run) => run.sort());
}
