import { AssertionError, fail, ok } from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";
import { inspect } from "node:util";
import { z } from "zod";
import type { SomeGameCommand } from "../../commands/command.js";
import { taskFor } from "../../host/background/jobs.js";
import type { Workers } from "../../host/background/workers.js";
import {
  type ActivityContext,
  type ActivityOutcome,
  NOTHING_LOOKED_UP,
  type Work,
} from "../../kit/activity.js";
import { isFinished } from "../../kit/game.js";
import { type PlayerId, paragraphs } from "../../kit/text.js";
import { dayOf } from "../../kit/time.js";
import { Languages } from "../../locales/index.js";
import { stillPlaying, type Table, tableSchema } from "../../modes/table-state.js";
import type { DefinedParts } from "../defined-games.js";
import { Limits } from "./limits.js";
import { Pictures } from "./pictures.js";
import { frozen, isSame, throughJson } from "./plain-data.js";

/** The ids are as long as Discord's, because a mention counts toward the length of a message. */
export const playerId = (seat: number): PlayerId => `1${String(seat + 1).padStart(17, "0")}`;

/** A command, with the state and the context in which to run it. */
export interface Attempt {
  readonly state: unknown;
  readonly command: unknown;
  readonly player?: PlayerId;
  readonly now?: number;
  readonly seed?: number;
  /** Whether the command comes from a button. */
  readonly pressed?: boolean;
  /** The game's race or tournament, if the command is for one of those. */
  readonly rules?: SomeGameCommand;
  /** Whether to skip any job that works out a hint or a review, which can take seconds. */
  readonly skipsAdvice?: boolean;
}

interface Stepped {
  readonly outcome: ActivityOutcome<unknown, unknown, unknown>;
  /** The new state, or the old one if the outcome has none. */
  readonly state: unknown;
}

/** What was being checked, which is printed under the error message if the check fails. */
type Circumstances = Readonly<
  Partial<Record<"players" | "line" | "command" | "job" | "viewer" | "state" | "message", unknown>>
>;

const contextOf = ({ player = playerId(0), now = 0, seed = 1, pressed }: Attempt): ActivityContext => ({
  player,
  now,
  seed,
  pressed,
  mayControl: true,
  wall: now,
  reachableSince: 0,
  unreachableFor: () => 0,
  ...NOTHING_LOOKED_UP,
  today: dayOf(now),
  room: { kind: "channel", self: "9", bots: [] },
});

const anyTable = tableSchema(z.unknown(), z.unknown());

/** Returns a session's state as a `Table` if it is a game being played, and undefined for a lobby or a contest. */
export const tableOf = (state: unknown): Table<unknown, unknown> | undefined =>
  anyTable.safeParse(state).data;

const inOneLine = (value: unknown): string =>
  inspect(value, { depth: null, compact: true, breakLength: Number.POSITIVE_INFINITY });

/** Runs a game's commands without a host, and checks after each one that the game has kept the rules that a host relies on. */
export class Trial {
  readonly rules: SomeGameCommand;
  readonly limits: Limits;
  /** The kinds of outcome that the game has returned so far. */
  readonly kinds = new Set<string>();
  circumstances: Circumstances = {};
  private readonly pictures = new Pictures();
  private readonly repeats: (() => void)[] = [];

  constructor(
    readonly parts: DefinedParts,
    private readonly workers: Workers,
  ) {
    this.rules = parts.rules;
    const { patterns, translations = {} } = parts;
    const languages = new Languages([{ ...translations, en: patterns }]);
    this.limits = new Limits(
      languages.of(),
      Object.keys(translations).map((id) => languages.of(id)),
    );
  }

  /** Runs one check, and adds the circumstances to any error that it throws. */
  async run(check: (trial: Trial) => void | Promise<void>): Promise<void> {
    this.circumstances = {};
    try {
      await check(this);
      // After this pause, a game that calls `Date.now()` gives a different answer when the calls are repeated.
      await sleep(2);
      for (const repeat of this.repeats.splice(0)) repeat();
    } catch (cause) {
      const fault = cause instanceof AssertionError ? cause.message : `It threw ${cause}`;
      // Print only the game's own state, because authors never see the wrapper in which Parlour keeps the players and
      // the clock.
      const circumstances = Object.entries(this.circumstances).map(
        ([name, value]) => `\n  ${name}: ${inOneLine(tableOf(value)?.state ?? value)}`,
      );
      throw new Error(`/${this.rules.game.name} breaks the contract. ${fault}${circumstances.join("")}`, {
        cause,
      });
    }
  }

  /** Parses a line that the game itself offers, and fails if its grammar refuses that line. */
  understood(line: string, state: unknown, rules = this.rules): unknown {
    this.circumstances = { line, state };
    const reading = rules.read(line, state);
    if (reading.kind === "read") return reading.command;
    return fail(`It offers a line that it cannot read: ${this.limits.marked(reading.why)}`);
  }

  type(line: string, attempt: Omit<Attempt, "command"> = { state: undefined }): Promise<Stepped> {
    return this.step({ ...attempt, command: this.understood(line, attempt.state, attempt.rules) });
  }

  /** Runs a job in the game's worker, and converts the answer into the command to run next. */
  async work({ job, commandFor }: Work): Promise<unknown> {
    this.circumstances = { ...this.circumstances, job };
    const thought = await this.workers.run("play", taskFor(this.rules, job));
    ok(thought?.command !== undefined, "Its worker must return `{ command }`.");
    return commandFor(thought.command);
  }

  async step(attempt: Attempt): Promise<Stepped> {
    const { game } = attempt.rules ?? this.rules;
    const { line = attempt.command } = this.circumstances;
    this.circumstances = { [typeof line === "string" ? "line" : "command"]: line, state: attempt.state };
    const outcome = this.pure("`setup`, `step` and `leave`", () =>
      game.step(frozen(attempt.state), frozen(attempt.command), contextOf(attempt)),
    );
    this.kinds.add(outcome.kind);
    if (outcome.kind === "thinking" && !(outcome.purpose === "advice" && attempt.skipsAdvice))
      return this.step({ ...attempt, command: await this.work(outcome) });

    const state = ("state" in outcome ? outcome.state : undefined) ?? attempt.state;
    this.checkAnswer(outcome);
    if (outcome.kind === "aside") await this.pictures.check(outcome.view.text);
    if (state === attempt.state && outcome.kind !== "shown") return { outcome, state };
    this.circumstances = { ...this.circumstances, state };
    this.checkSaving(game, state);
    this.checkStatus(state);
    await this.checkBoards(game, { outcome, state });
    return { outcome, state };
  }

  /**
   * Calls a function now and again at the end of the check, which fails if the two results differ because the
   * function is not pure.
   */
  private pure<T>(methods: string, call: () => T): T {
    const [first, circumstances] = [call(), this.circumstances];
    this.repeats.push(() => {
      this.circumstances = circumstances;
      ok(isSame(call(), first), `Its ${methods} must be pure, but the same call gave two answers.`);
    });
    return first;
  }

  private checkAnswer(outcome: Stepped["outcome"]): void {
    const { kind } = outcome;
    if (kind === "aside") this.limits.view(outcome.view);
    if (kind === "refused")
      this.limits.view({ text: outcome.why, buttons: outcome.buttons?.length ? [outcome.buttons] : [] });
    if (kind === "asking")
      for (const words of [outcome.title, outcome.label]) this.limits.label("A modal's heading", words, 45);
    if ("ping" in outcome && outcome.ping) this.limits.marked(outcome.ping.text);
  }

  private checkSaving(game: SomeGameCommand["game"], state: unknown): void {
    const loaded = game.schema.safeParse(throughJson(state));
    ok(loaded.success, `Its schema refuses its own state, once saved as JSON: ${loaded.error?.message}`);
    ok(
      isSame(loaded.data, state),
      `Its state must survive JSON and its schema, but comes back as ${inOneLine(tableOf(loaded.data)?.state)}.`,
    );
  }

  private checkStatus(state: unknown): void {
    const table = tableOf(state);
    if (table === undefined) return;
    const { game } = this.parts;
    const status = this.pure("`status`", () => game.status(frozen(table.state)));
    const playing = stillPlaying(table);
    if (!isFinished(status)) {
      const { toMove, wait } = status;
      ok(
        toMove === undefined || table.terms === undefined || playing.includes(toMove),
        `Its \`toMove\` must be a player who has not left, but is "${toMove}".`,
      );
      ok(wait === undefined || isSame(throughJson(wait), wait), "Its `wait` must survive JSON.");
      return;
    }
    const ranked = status.ranking.flat();
    for (const player of game.players === "channel" || status.ranking.length === 0 ? [] : playing)
      ok(
        ranked.filter((each) => each === player).length === 1,
        `Its \`ranking\` must place each player once, and does not for "${player}".`,
      );
    for (const { player, mode, best } of status.scores ?? []) {
      ok(ranked.includes(player), `It has a score for "${player}", who is not in its \`ranking\`.`);
      for (const id of [mode, best?.id])
        ok(
          id === undefined || this.rules.game.labels?.[id],
          `A score has the id "${id}", which is not in its \`labels\`.`,
        );
    }
    if (status.shareText) this.limits.marked(status.shareText);
  }

  private async checkBoards(game: SomeGameCommand["game"], { outcome, state }: Stepped): Promise<void> {
    const { circumstances } = this;
    const isBare = "bare" in outcome && outcome.bare;
    for (const viewer of [...(tableOf(state)?.players ?? []), undefined]) {
      this.circumstances = viewer === undefined ? circumstances : { ...circumstances, viewer };
      const view = this.pure("`view`", () => game.view(frozen(state), 0, viewer));
      const text = paragraphs("say" in outcome && outcome.say, !isBare && view.text);
      this.limits.view({ ...view, text });
      await this.pictures.check(text);
    }
  }
}
