import { randomInt } from "node:crypto";
import type { Discord } from "../discord/discord.js";
import type { Attempt, Player } from "../discord/player.js";
import type { Posted } from "../discord/screen.js";

const CHANNELS_A_SERVER = 3;
const SERVERS_A_SHARD = 2500;
/** Its suggestions are cheap, so that the cost of finding the player's game shows. */
const KEYSTROKE = "/connect4 puzzle w";
const STALLED_AFTER = 60_000;

/** Two people who play Connect Four, game after game. */
export interface Pair {
  readonly first: Player;
  readonly second: Player;
  /** The last public message about their game. */
  board?: Posted;
}

export const movesOn = (board: Posted): string => /Moves: \W*(\d*)/.exec(board.content)?.[1] ?? "";

export const openColumns = (board: Posted): string[] =>
  board.rows.flat().flatMap(({ label, disabled }) => (/^\d$/.test(label) && !disabled ? [label] : []));

export const anyOf = (columns: readonly string[]): string => columns[randomInt(columns.length)] ?? "";

/** Thrown at whoever was waiting for an answer when the bot was killed. */
export class Abandoned extends Error {}

/** Pairs of players spread over many servers, with a fixed number of interactions in flight. */
export class Crowd {
  readonly pairs: Pair[] = [];
  /** The time that each answer took, in milliseconds, since this was last emptied. */
  readonly waits: number[] = [];
  private readonly waiting = new Set<(error: Error) => void>();
  private answers = 0;
  private nextPair = 0;

  constructor(
    private readonly discord: Discord,
    games: number,
    gamesAChannel: number,
    private readonly inFlight: number,
  ) {
    let server = "";
    for (let channels = 0; this.pairs.length < games; channels++) {
      if (channels % CHANNELS_A_SERVER === 0) server = discord.server(discord.servers.size % 1024);
      const channel = discord.channel({ server });
      for (let seat = 0; seat < gamesAChannel && this.pairs.length < games; seat++) {
        // Placed at random, so that a channel's games are not all played in the same instant.
        const pair = { first: discord.player("first", channel), second: discord.player("second", channel) };
        this.pairs.splice(randomInt(this.pairs.length + 1), 0, pair);
      }
    }
    discord.gateway.shards = Math.ceil(discord.servers.size / SERVERS_A_SHARD);
  }

  /** The first message that the bot shows in answer. */
  answer(attempt: Attempt): Promise<Posted> {
    return this.waitFor(attempt, () => attempt.exchange.shown[0]);
  }

  /** Stops waiting for the answers in flight. */
  abandon(error: Error = new Abandoned()): void {
    for (const reject of this.waiting) reject(error);
    this.waiting.clear();
  }

  /** Has each of these pairs act once. */
  async each(pairs: readonly Pair[], act: (pair: Pair) => Promise<unknown>): Promise<void> {
    const queue = pairs.values();
    await this.work(() => queue.next().value, act);
  }

  /** Has the pairs act in rotation for that long. */
  async rotate(milliseconds: number, act: (pair: Pair) => Promise<unknown>): Promise<void> {
    const end = performance.now() + milliseconds;
    const busy = new Set<Pair>();
    const next = (): Pair | undefined => {
      while (performance.now() < end && busy.size < this.pairs.length) {
        const pair = this.pairs[this.nextPair++ % this.pairs.length];
        if (pair && !busy.has(pair)) return pair;
      }
      return undefined;
    };
    await this.work(next, async (pair) => {
      busy.add(pair);
      await act(pair);
      busy.delete(pair);
    });
  }

  /** Presses a column for the side to move, after starting a game if need be. Says whether a disc was dropped. */
  async move(pair: Pair): Promise<boolean> {
    const board = pair.board && openColumns(pair.board).length > 0 ? pair.board : await this.newGame(pair);
    const [before, column] = [movesOn(board), anyOf(openColumns(board))];
    const mover = before.length % 2 === 0 ? pair.first : pair.second;
    const shown = await this.answer(mover.tap(board, column));
    return shown === board && movesOn(board) === before + column;
  }

  /** Types a key in a command for the pair's game. Says whether anything was suggested. */
  async keystroke({ first }: Pair): Promise<boolean> {
    const attempt = first.keystroke(KEYSTROKE);
    return (await this.waitFor(attempt, () => attempt.exchange.choices)).length > 1;
  }

  private waitFor<T>({ exchange }: Attempt, find: () => T | undefined): Promise<T> {
    const sentAt = performance.now();
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      exchange.onProgress = () => {
        const found = find();
        if (!found || !this.waiting.delete(reject)) return;
        this.answers++;
        this.waits.push(performance.now() - sentAt);
        resolve(found);
      };
    });
  }

  private async newGame(pair: Pair): Promise<Posted> {
    const { first, second } = pair;
    if (!pair.board?.labels.includes("Accept")) {
      const challenge = await this.answer(first.send(`/connect4 challenge ${second}`));
      if (!challenge.labels.includes("Accept")) throw new Error(`A challenge failed: ${challenge.content}`);
      pair.board?.delete();
      pair.board = challenge;
    }
    const board = await this.answer(second.tap(pair.board, "Accept"));
    if (openColumns(board).length === 0) throw new Error(`A game did not start: ${board.content}`);
    return board;
  }

  private async work(next: () => Pair | undefined, act: (pair: Pair) => Promise<unknown>): Promise<void> {
    let answers = -1;
    const watchdog = setInterval(() => {
      if (answers === this.answers)
        this.abandon(new Error(`No answer came. ${this.discord.violations[0] ?? ""}`));
      answers = this.answers;
    }, STALLED_AFTER);
    const worker = async (): Promise<void> => {
      for (let pair = next(); pair; pair = next()) await act(pair);
    };
    await Promise.all(Array.from({ length: this.inFlight }, worker)).finally(() => clearInterval(watchdog));
  }
}
