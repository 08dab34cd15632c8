import { connect4 } from "../../src/commands/connect4.js";
import { games } from "../../src/commands/index.js";
import { keepName } from "../../src/community/names.js";
import { updatePlayer } from "../../src/community/players.js";
import { recordResults } from "../../src/community/records/keep.js";
import { enterScores } from "../../src/community/tables/keep.js";
import { figureOf } from "../../src/community/tables/score.js";
import type { Result } from "../../src/kit/activity.js";
import { DAY, dayOf, HOUR } from "../../src/kit/time.js";
import { Rows } from "../../src/storage/rows.js";
import type { Player } from "../../test/support/discord/player.js";
import type { Scene } from "../scene.js";

const CROWD = 12;
const STREAK = 14;
/** The ids of each game's other tallies, its personal best, and its titles. */
const RECORDS: Readonly<Record<string, { modes: string[]; best: string; titles: string[] }>> = {
  pinch: { modes: [], best: "overPar", titles: ["race"] },
  connect4: {
    modes: Object.keys(connect4.game.labels ?? {}).filter((id) => !/^discs:|tournament/.test(id)),
    best: "discs:hard",
    titles: ["tournament"],
  },
  climb: { modes: [], best: "overPar", titles: [] },
  guess: { modes: ["liar"], best: "tries", titles: [] },
};

/** Gives a player a streak and a result at each daily, today and a week ago. Most results make the longest rows. */
async function addDailies(rows: Rows, server: string, { id }: Player, rank: number): Promise<void> {
  const today = dayOf(rows.moment.wall);
  const figure = figureOf({ solved: true, hinted: rank > 0, overPar: rank > 0 ? 10 + rank : 0 });
  const names = games.map(({ game }) => game.name);
  const scores = names.flatMap((game) => [
    { game, day: today, figure },
    { game, day: today - 7, figure: 0 },
  ]);
  await enterScores(rows, server, id, scores);
  const daily = { attempted: [today], lastWon: today, streak: STREAK, longestStreak: STREAK };
  await updatePlayer(rows, id, () => ({ dailies: Object.fromEntries(names.map((name) => [name, daily])) }));
}

/** Gives a player a win in every tally of every game, and a title of every kind. */
async function addWins(rows: Rows, server: string, { id }: Player, opponent: Player): Promise<void> {
  for (const { game } of games) {
    const { modes = [], best = "", titles = [] } = RECORDS[game.name] ?? {};
    const win: Result = {
      player: id,
      outcome: "won",
      points: 120,
      best: best ? { id: best, value: 3 } : undefined,
    };
    const loss: Result = { player: opponent.id, outcome: "lost", rated: game.rated };
    await recordResults(rows, server, game, [{ ...win, rated: game.rated }, loss]);
    for (const mode of modes) await recordResults(rows, server, game, [{ ...win, mode }]);
    for (const title of titles) await recordResults(rows, server, game, [{ ...win, title }]);
  }
}

/** Writes a busy server's results straight to the store, because playing that many games would take minutes. */
async function fillTables(scene: Scene): Promise<Player> {
  const { store, clock, channel } = scene.sandbox;
  const { server = "" } = channel;
  const crowd = Array.from({ length: CROWD - 1 }, () => scene.newPlayer());
  const last = scene.newPlayer();
  await store.transact(async (transaction) => {
    const rows = new Rows(transaction, store, { now: clock.now(), wall: clock.now(), outages: [] });
    for (const [rank, player] of [...crowd, last].entries()) {
      await keepName(rows, server, player.id, player.user.global_name ?? "");
      await addDailies(rows, server, player, rank);
      if (player !== last) await addWins(rows, server, player, last);
    }
    for (const opponent of crowd.slice(0, 2)) await addWins(rows, server, last, opponent);
  });
  return last;
}

/** Moves on from Wednesday to a Sunday on which a crowd ties at every daily, and so shares the day and the week. */
async function monday(scene: Scene): Promise<void> {
  const { store, clock, channel, players } = scene.sandbox;
  const { server = "" } = channel;
  await scene.advance(4 * DAY);
  const crowd = players.slice(-CROWD + 1);
  const figure = figureOf({ solved: true, hinted: true, overPar: 11 });
  const scores = games.map(({ game }) => ({ game: game.name, day: dayOf(clock.now()), figure }));
  await store.transact(async (transaction) => {
    const rows = new Rows(transaction, store, { now: clock.now(), wall: clock.now(), outages: [] });
    const saturday = scores.map(({ game, day }) => ({ game, day: day - 1, figure: 0 }));
    for (const { id } of crowd) await enterScores(rows, server, id, [...saturday, ...scores]);
  });
  await scene.advance(DAY);
  scene.keep("Monday's digest", scene.latest(scene.ben));
  scene.keep("stats, with a weekly title", await scene.type(scene.ben, `/parlour stats ${crowd.at(-1)}`));
}

/** Bans more players than a page lists. The last is Ann, so that her later screens show what a banned player is told. */
async function bans(scene: Scene): Promise<void> {
  const { ann, ben, moderator, sandbox } = scene;
  for (const each of sandbox.players.slice(-CROWD + 1)) await scene.type(moderator, `/parlour ban ${each}`);
  await scene.type(moderator, `/parlour unban ${sandbox.players.at(-1)}`);
  const done = scene.keep("a ban", await scene.type(moderator, `/parlour ban ${ann}`));
  scene.keep("the list of bans", await scene.press(moderator, done, "parlour bans"));
  scene.keep("a banned player's command", await scene.type(ann, "/pinch start daily"));
  await scene.type(ben, `/connect4 challenge ${ann}`);
}

export async function tables(scene: Scene): Promise<void> {
  const { ann, ben, moderator } = scene;
  scene.keep("today, before anyone has played", await scene.type(ann, "/parlour today"));
  scene.keep("stats, before any game", await scene.type(ann, "/parlour stats"));
  for (const line of ["week", "top pinch", "top connect4"]) await scene.type(ann, `/parlour ${line}`);
  await scene.type(moderator, `/parlour settings digest:here ping:${scene.sandbox.role}`);

  const regular = await fillTables(scene);
  await scene.type(ann, "/connect4 puzzle daily");
  await scene.press(ann, await scene.type(ann, "/connect4 resign"), "connect4 resign");
  const finished = scene.keep("a finished daily", await scene.type(ann, "/connect4 show"));
  scene.keep("a shared daily", await scene.press(ann, finished, "parlour share"));
  scene.keep(
    "today",
    await scene.press(regular, await scene.type(regular, "/parlour week"), "parlour today"),
  );
  scene.keep("week", await scene.type(regular, "/parlour week"));
  let stats = scene.keep("stats", await scene.type(ben, `/parlour stats ${regular}`));
  for (const page of [2, 3, 4])
    stats = await scene.press(ben, stats, `parlour stats ${regular} page ${page}`);
  scene.keep("stats, a later page", stats);
  scene.keep("a leaderboard of ratings", await scene.type(regular, "/parlour top connect4"));
  const leaders = scene.keep("a leaderboard of points", await scene.type(regular, "/parlour top pinch"));
  scene.keep("a leaderboard, a later page", await scene.press(regular, leaders, "parlour top pinch page 2"));
  for (const game of ["climb", "guess"]) await scene.type(regular, `/parlour top ${game}`);
  await scene.advance(DAY - 2 * HOUR);
  scene.keep("the digest", scene.latest(ben));
  await monday(scene);
  await bans(scene);

  const privacy = scene.keep("privacy", await scene.type(ann, "/parlour privacy"));
  const question = scene.keep("forget", await scene.press(ann, privacy, "parlour forget"));
  scene.keep("forgotten, but banned", await scene.press(ann, question, "parlour forget confirm"));
}
