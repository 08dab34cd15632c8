import { ok } from "node:assert";
import type { SomeGameCommand } from "../../commands/command.js";
import { linesOn } from "../../commands/controls.js";
import { argumentsOf } from "../../commands/line.js";
import type { ActivityWait, Standing } from "../../kit/activity.js";
import { type Random, seeded } from "../../kit/random.js";
import { type PlayerId, SOMEONE } from "../../kit/text.js";
import type { Controls } from "../../kit/view.js";
import { isSame } from "./plain-data.js";
import { type Attempt, playerId, type Trial, tableOf } from "./trial.js";

/**
 * How many turns to play. `inAll` is divided among the numbers of players that the game allows, but each number
 * gets at least `forEachCount`.
 */
const TURNS = { inAll: 1500, forEachCount: 300 };
const LONGEST_GAME = 150;
/** Worker jobs for hints and reviews are run only in a game's first few turns, because each can take seconds. */
const TURNS_WITH_ADVICE = 8;
const TURNS_AFTER_LEAVING = 4;

const mention = (player: PlayerId): string => `<@${player}>`;

/**
 * The command text that each button and menu option sends to its own game. For a user menu, the second player is
 * picked.
 */
export function linesOf({ buttons, menus = [] }: Controls): string[] {
  const picks = menus.flatMap((menu) =>
    menu.kind === "player" ? `${menu.line} ${mention(playerId(1))}` : [],
  );
  const enabled = buttons.map((row) => row.filter(({ disabled }) => !disabled));
  return [...linesOn({ buttons: enabled, menus }), ...picks].filter((line) => !line.startsWith("/"));
}

export const examplesOf = ({ help, definition }: SomeGameCommand): string[] =>
  help.examples.map(([line]) =>
    argumentsOf(definition, line.slice(1)).replace("@friend", mention(playerId(1))),
  );

/** One game, in which the players press buttons, type lines, let deadlines pass and leave, all at random. */
class RandomGame {
  turns = 0;
  /** Whether the game has accepted a move from a player. */
  hasMoved = false;
  private state: unknown;
  private now = Date.UTC(2030, 0, 1);
  private readonly rules: SomeGameCommand;

  constructor(
    private readonly trial: Trial,
    private readonly players: readonly PlayerId[],
    private readonly random: Random,
  ) {
    this.rules = trial.rules;
  }

  private get standing(): Standing {
    return this.rules.game.standing(this.state);
  }

  async play(): Promise<void> {
    const { random } = this;
    await this.begin();
    await this.takeTurns(random.fraction() < 0.7 ? LONGEST_GAME : random.int(0, 10));
    for (const player of random.shuffle(this.players)) {
      if (this.standing.over) break;
      // A typed `quit` in a daily asks for confirmation, so the command is sent as a press.
      const confirming = { ...this.attemptBy(player), pressed: true };
      ({ state: this.state } = await this.trial.type(this.rules.help.quitLine, confirming));
      await this.takeTurns(TURNS_AFTER_LEAVING);
    }
    this.trial.circumstances = { state: this.state };
    ok(this.standing.over, "Its `leave` must end the game once every player has left.");
    // One more turn is taken after the game ends, to check the buttons on the final board.
    await this.takeTurn();
  }

  /** Starts in the usual way, and then tries one of the other starts that the game offers, such as one with options. */
  private async begin(): Promise<void> {
    const { rules, trial, random } = this;
    const [first, ...others] = this.players;
    const opponents = trial.parts.game.players === "channel" ? [] : others;
    const usual =
      opponents.length > 0 ? `challenge ${opponents.map(mention).join(" ")}` : rules.help.quickStart;
    const soloStarts = [...linesOf(rules.help.starts ?? { buttons: [] }), ...examplesOf(rules)];
    const other = random.pick([
      usual,
      ...rules.suggest(usual, undefined),
      ...(opponents.length ? [] : soloStarts),
    ]);
    for (const line of [usual, other].filter((each) => rules.read(each, undefined).kind === "read")) {
      let { state } = await trial.type(line, { ...this.attemptBy(first), state: undefined });
      for (const player of opponents)
        ({ state } = await trial.type("accept", { ...this.attemptBy(player), state }));
      if (tableOf(state)) this.state = state;
    }
    ok(this.state, `"${usual}" must start a game.`);
  }

  private async takeTurns(most: number): Promise<void> {
    for (let turn = 0; turn < most && !this.standing.over; turn++) {
      const wait = this.rules.game.waiting(this.state);
      const isDue = wait && ("job" in wait || wait.blocking || this.random.fraction() < 0.05);
      await (isDue ? this.endWait(wait) : this.takeTurn());
    }
  }

  private async takeTurn(): Promise<void> {
    const { rules, trial, random, state } = this;
    const { toMove } = this.standing;
    const player = toMove !== undefined && random.fraction() < 0.9 ? toMove : random.pick(this.players);
    const attempt = this.attemptBy(player);
    this.turns++;
    const offered = linesOf(
      rules.game.view(
        state,
        0,
        tableOf(state)?.players.find((each) => each === player),
      ),
    );
    const isPress = offered.length > 0 && random.fraction() < 0.8;
    const line = random.pick(isPress ? offered : [...examplesOf(rules), ...rules.suggest("", state), "show"]);
    trial.circumstances = { line, state };
    // An autocomplete suggestion may be only the first word of a move, so it need not parse.
    if (!isPress && rules.read(line, state).kind !== "read") return;
    const command = trial.understood(line, state);
    const stepped = await trial.step({ ...attempt, command });
    // A restart or a resignation is checked and then ignored, so that games run long enough to reach their ends.
    if (stepped.outcome.kind === "started" || isSame(command, rules.game.forfeit)) return;
    this.state = stepped.state;
    this.hasMoved ||= stepped.outcome.kind === "moved";
  }

  private async endWait(wait: ActivityWait<unknown, unknown>): Promise<void> {
    const { trial } = this;
    this.turns++;
    trial.circumstances = { state: this.state };
    if ("until" in wait) this.now = wait.until;
    const command = "job" in wait ? await trial.work(wait) : wait.command;
    const { outcome, state } = await trial.step({ ...this.attemptBy(SOMEONE), command });
    ok(
      ["moved", "shown", "reminder"].includes(outcome.kind),
      `The move of a deadline or a job must change the game, but its outcome is "${outcome.kind}".`,
    );
    this.state = state;
    const next = this.standing.over ? undefined : this.rules.game.waiting(state);
    const isStuck = "until" in wait && next && "until" in next && next.until === wait.until;
    ok(!isStuck, "The move of a deadline must end that wait.");
  }

  private attemptBy(player: PlayerId | undefined): Omit<Attempt, "command"> {
    const { state, now, turns } = this;
    return { state, player, now, seed: this.random.int(0, 1e9), skipsAdvice: turns >= TURNS_WITH_ADVICE };
  }
}

/** Plays games with each number of players that the game allows. Two people share a "channel" game. */
export async function playAtRandom(trial: Trial): Promise<void> {
  const { players: allowed } = trial.parts.game;
  const { min, max } = allowed === "channel" ? { min: 2, max: 2 } : allowed;
  for (let count = min; count <= max; count++) {
    const players = Array.from({ length: count }, (_, seat) => playerId(seat));
    const random = seeded(count);
    let hasMoved = false;
    for (let left = Math.max(TURNS.inAll / (max - min + 1), TURNS.forEachCount); left > 0; ) {
      const game = new RandomGame(trial, players, random);
      await game.play();
      left -= game.turns;
      hasMoved ||= game.hasMoved;
    }
    trial.circumstances = { players: count };
    ok(
      hasMoved,
      "It never accepted a move, so its play was not checked. Offer legal moves as buttons, or in `help.examples`.",
    );
  }
}
