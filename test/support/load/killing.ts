import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Discord } from "../discord/discord.js";
import { BotProcess } from "../discord/process.js";
import { Abandoned, Crowd, movesOn, openColumns, type Pair } from "./crowd.js";

const IN_FLIGHT = 50;
/** A kill comes after some number of moves, so that a slow machine is under load too, and then some milliseconds. */
const MOST_MOVES = 500;
const LONGEST_DELAY = 30;

export interface Tally {
  kills: number;
  /** Moves that players saw. */
  shown: number;
  /** Moves that were saved as a kill came, and first seen after it. They show that kills land mid-move. */
  unshown: number;
  /** Each game whose board went back on what it had shown. */
  readonly lost: string[];
}

/** Asks the bot where a game stands, and compares that with the board on screen. */
async function audit(crowd: Crowd, pair: Pair, tally: Tally): Promise<void> {
  const old = pair.board;
  // As it stood, since the new board will fold it.
  const board = old?.snapshot();
  const now = await crowd.answer(pair.first.send("/connect4 show"));
  if (!now.private) pair.board = now;
  old?.delete();
  if (!board) return;
  const [before, after] = [movesOn(board), movesOn(now)];
  const [wasChallenge, isChallenge] = [board, now].map(({ labels }) => labels.includes("Accept"));
  const wasOver = !wasChallenge && openColumns(board).length === 0;
  // Only a finished game makes way for a new challenge.
  const kept = !now.private && (isChallenge ? wasChallenge || wasOver : after.startsWith(before));
  if (!kept) tally.lost.push(`The board showed:\n${board.content}\nAfter the kill it was:\n${now.content}`);
  else if (after.length > before.length) tally.unshown++;
}

/** Kills the built bot at random moments under load, and checks every game after each restart. */
export async function killUnderLoad(
  { kills, games, storeUrl }: { readonly kills: number; readonly games: number; readonly storeUrl: string },
  onKill: (tally: Tally) => void = () => {},
): Promise<Tally> {
  const discord = await Discord.start();
  const crowd = new Crowd(discord, games, 2, IN_FLIGHT);
  const tally: Tally = { kills: 0, shown: 0, unshown: 0, lost: [] };
  const launch = (): BotProcess => new BotProcess(discord, { env: { STORE_URL: storeUrl } });
  const move = async (pair: Pair): Promise<void> => {
    if (!(await crowd.move(pair))) throw new Error(`A press made no move on:\n${pair.board?.content}`);
    tally.shown++;
  };
  let bot = launch();
  try {
    await bot.ready();
    await crowd.each(crowd.pairs, move);
    while (tally.kills < kills && tally.lost.length === 0) {
      const load = crowd.rotate(Number.POSITIVE_INFINITY, move).catch((error: unknown) => {
        if (!(error instanceof Abandoned)) throw error;
      });
      const enough = tally.shown + randomInt(MOST_MOVES);
      await Promise.race([load, discord.until(() => tally.shown >= enough)]);
      await sleep(randomInt(LONGEST_DELAY));
      await bot.end("SIGKILL");
      discord.gateway.forgetSessions();
      bot = launch();
      // By now the stand-in has applied whatever the dead process had sent.
      await bot.ready();
      crowd.abandon();
      await load;
      tally.kills++;
      await crowd.each(crowd.pairs, (pair) => audit(crowd, pair, tally));
      onKill(tally);
    }
    return tally;
  } finally {
    await bot.end("SIGKILL");
    await discord.close();
  }
}
