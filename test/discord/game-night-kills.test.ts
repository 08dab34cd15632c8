import { mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { seeded } from "../../src/kit/random.js";
import { Discord } from "../support/discord/discord.js";
import { BotProcess, PARLOUR_DISCORD } from "../support/discord/process.js";
import { savedGames } from "../support/rows.js";
import { describeStores, openForTest, SERVER_KINDS } from "../support/stores.js";
import { liveBoards, moveOn, pinchOn, pingsIn } from "./game-night.js";

const SKIPPING_CLOCK = fileURLToPath(new URL("../support/discord/skipping-clock.js", import.meta.url));
/** The time that the bots' clocks skip after a round of presses in which the bots kept up. */
const SKIP = 500;
/** How long a player waits before pressing again. */
const PATIENCE = 700;
const FEWEST_KILLS = 3;

/** The file that holds how far the bots' clocks are ahead, and a function that adds to it. */
function skippedTime() {
  const folder = mkdtempSync(join(tmpdir(), "parlour-clock-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [file, draft] = [join(folder, "skipped"), join(folder, "draft")];
  let total = 0;
  function skip(milliseconds) {
    total += milliseconds;
    // Renaming is atomic, so no bot reads half a number.
    writeFileSync(draft, `${total}`);
    renameSync(draft, file);
  }
  skip(0);
  return { file, skip };
}

/** Two processes that both hear everything, and are killed by turns. */
async function twoProcesses(discord, env) {
  const start = () =>
    new BotProcess(discord, { env, args: ["--import", SKIPPING_CLOCK, ...PARLOUR_DISCORD] });
  const bots = [await start().ready(), await start().ready()];
  onTestFinished(() => Promise.all(bots.map((bot) => bot.end("SIGKILL"))));
  return async (which) => {
    await bots[which].end("SIGKILL");
    bots[which] = start();
    await bots[which].ready();
  };
}

async function gather(players, line) {
  const [organiser, ...others] = players;
  const lobby = await organiser.type(line);
  for (const player of others) await player.press(lobby, "Join");
  await organiser.discord.until(() => lobby.text.includes(`${players.length} players`));
  return lobby;
}

/** The arena's points, worked out afresh from its games, none of which was drawn. */
function pointsFrom(games, { id }) {
  const wins = games
    .toSorted((a, b) => a.bout.began - b.bout.began)
    .map((game) => game.state.state)
    .filter(({ players, ending }) => players.includes(id) && ending.winner)
    .map(({ players, ending }) => players[ending.winner - 1] === id);
  return wins.reduce((sum, won, at) => sum + (won ? (wins[at - 1] && wins[at - 2] ? 4 : 2) : 0), 0);
}

describeStores(
  "a game night under kill -9",
  (stores) => {
    it("gives a knockout, an arena and a race their right winners", { timeout: 240_000 }, async () => {
      const discord = await Discord.start();
      discord.sharesShards = true;
      onTestFinished(() => discord.close());
      const storeUrl = await stores.freshUrl();
      const { file, skip } = skippedTime();
      const restart = await twoProcesses(discord, { STORE_URL: storeUrl, SKIPPED_FILE: file });
      const [cup, arena, race] = [16, 4, 3].map((count) => {
        const channel = discord.channel();
        return {
          channel,
          players: Array.from({ length: count }, (_, n) => discord.player(`p${n}`, channel)),
        };
      });
      const lobbies = [
        await gather(cup.players, "/connect4 tournament knockout live"),
        await gather(arena.players, "/connect4 tournament arena live 5"),
        await gather(race.players, "/pinch race hard"),
      ];
      const slowRacers = race.players.slice(0, 2);
      for (const [index, { players }] of [cup, arena, race].entries())
        await players[0].press(lobbies[index], "Start");

      const pressed = new Map();
      /** Whether each message that this round has looked at had changed. */
      const changes = [];
      /** Presses once for what a message shows, and again if nothing comes of it. */
      function press(key, shows, act) {
        const last = pressed.get(key);
        changes.push(last?.shows !== shows);
        if (last?.shows === shows && Date.now() - last.at < PATIENCE) return;
        pressed.set(key, { shows, at: Date.now() });
        act();
      }
      const answered = new Set();
      /** A pinged player presses Open my board until the bot answers. */
      function answerPings(channel, players) {
        for (const ping of pingsIn(channel))
          for (const player of players.filter(({ id }) => ping.pinged.includes(id))) {
            const key = ping.id + player.id;
            if (answered.has(key)) continue;
            press(key, "ping", () => {
              const { exchange } = player.tap(ping, "Open my board");
              exchange.onProgress = () => exchange.shown.length > 0 && answered.add(key);
            });
          }
      }
      function raceOn(racer) {
        const board = racer.screen.findLast((each) => each.private && each.labels.includes("Undo"));
        const table = race.channel.screen().findLast(({ labels }) => labels.includes("Open my board"));
        const isDone = racer.screen.some((each) => each.private && each.text.includes("Solved"));
        if (isDone || !table) return;
        if (!board) return press(racer, "table", () => racer.tap(table, "Open my board"));
        // Pinches commute, so a second press would count. A player who sees no answer looks at the board anew.
        if (pressed.get(racer)?.shows === board.content + board.id)
          return press(racer, board.content + board.id, () => racer.tap(table, "Open my board"));
        const isFirstMove = board.rows.flat().some(({ label, disabled }) => label === "Undo" && disabled);
        press(racer, board.content + board.id, () =>
          racer.tap(board, pinchOn(board, isFirstMove && slowRacers.includes(racer))),
        );
      }
      const ending = ({ channel }) =>
        channel.screen().find(({ labels }) => labels.some((label) => /^(Play|Race) again$/.test(label)))
          ?.text;
      const isOver = () => [cup, arena, race].every(ending);

      let kills = 0;
      const giveUpAt = Date.now() + 200_000;
      const random = seeded(13, stores.kind.length);
      let isRestarting = false;
      // The kills stop when the knockout ends, because every restart gives the arena more time.
      const killing = (async () => {
        while (!ending(cup) && Date.now() < giveUpAt) {
          await sleep(random.pick([20, 150, 400, 900, 1500]));
          isRestarting = true;
          await restart(kills++ % 2);
          isRestarting = false;
        }
      })();
      while (!isOver() && Date.now() < giveUpAt) {
        // The knockout waits during the first restarts, so it outlasts them however long a process takes to start.
        const cupWaits = isRestarting && kills < FEWEST_KILLS;
        changes.length = 0;
        for (const { channel, players } of cupWaits ? [arena] : [cup, arena]) {
          for (const board of liveBoards(channel)) press(board, board.content, () => moveOn(board, players));
          answerPings(channel, players);
        }
        race.players.forEach(raceOn);
        // No time is skipped while the players only wait for answers, so a slow machine runs down nobody's clock.
        if (!cupWaits && (changes.length === 0 || changes.includes(true))) skip(SKIP);
        await sleep(25);
      }
      await killing;

      const games = await savedGames(await openForTest(storeUrl));
      const gamesIn = ({ channel }) => games.filter((game) => game.channel === channel.id && game.bout);
      const stats = async (player) => (await player.type("/parlour stats")).text;
      expect(kills).toBeGreaterThanOrEqual(FEWEST_KILLS);

      expect(ending(cup)).toContain(`${cup.players[0]} wins the tournament`);
      expect(ending(cup)).toContain("Final\np0 2–0 p1");
      const sides = gamesIn(cup).map(({ state }) => state.players.join());
      expect([sides.length, new Set(sides).size]).toEqual([30, 30]);
      // The seeds hold, so the first wins four ties, the next three, two more two, and four more one.
      for (const [seed, player] of cup.players.entries()) {
        const ties = 4 - Math.ceil(Math.log2(seed + 1));
        expect(await stats(player)).toContain(`${2 * ties} won, ${seed === 0 ? 0 : 2} lost`);
      }
      expect(await stats(cup.players[0])).toContain("Tournament titles: 1");

      const points = arena.players.map((player) => pointsFrom(gamesIn(arena), player));
      for (const [index, score] of points.entries())
        expect(ending(arena)).toContain(`p${index} · ${score} points`);
      // On a slow machine few games finish, so several players may have the most points.
      const leaders = arena.players.filter((_, index) => points[index] === Math.max(2, ...points));
      const [title] = /.*(wins the tournament|share the title)/.exec(ending(arena));
      expect(title.match(/<@\d+>/g).sort()).toEqual(leaders.map(String).sort());

      const moves = race.players.map(
        ({ id }) => gamesIn(race).find(({ state }) => state.players[0] === id).state.state.moves,
      );
      const fastest = race.players.findIndex((player) => ending(race).includes(`${player} wins the race`));
      expect([gamesIn(race).length, moves[fastest]]).toEqual([3, Math.min(...moves)]);
      expect(await stats(race.players[fastest])).toContain("Races won: 1");
    });
  },
  SERVER_KINDS,
);
