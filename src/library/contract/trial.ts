import { AssertionError, fail, ok } from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";
import { inspect } from "node:util";
import type { SomeGameCommand } from "../../commands/command.js";
import { taskFor } from "../../host/background/jobs.js";
import type { Workers } from "../../host/background/workers.js";
import { type ActivityContext, type ActivityOutcome, NOTHING_RECALLED } from "../../kit/activity.js";
import { type PlayerId, paragraphs } from "../../kit/text.js";
import { dayOf } from "../../kit/time.js";
import { Languages } from "../../locales/index.js";
import type { GameParts } from "../defined-games.js";
import { Limits } from "./limits.js";
import { frozen, isSame, throughJson } from "./plain-data.js";

export const [ANN, BEN] = ["100000000000000001", "100000000000000002"];

/** A command, and all that it is stepped with. */
export interface Move {
  readonly state: unknown;
  readonly command: unknown;
  readonly player?: PlayerId;
  readonly now?: number;
  readonly seed?: number;
  /** By default the game's own, and otherwise those of one of its contests. */
  readonly rules?: SomeGameCommand;
  /** Leaves a job of advice undone, as one may take seconds. */
  readonly skipsAdvice?: boolean;
}

export interface Stepped {
  readonly outcome: ActivityOutcome<unknown, unknown, unknown>;
  /** The new state, or else the old. */
  readonly state: unknown;
}

/** What was being tried, for the report of a failure. */
type Circumstances = Readonly<Partial<Record<"line" | "command" | "job" | "state" | "message", unknown>>>;

const contextOf = ({ player = ANN, now = 0, seed = 1 }: Move): ActivityContext => ({
  player,
  now,
  seed,
  mayControl: true,
  reachableSince: 0,
  unreachableFor: () => 0,
  ...NOTHING_RECALLED,
  today: dayOf(now),
  room: { kind: "channel", self: "9", bots: [] },
});

const inOneLine = (value: unknown): string =>
  inspect(value, { depth: null, compact: true, breakLength: Number.POSITIVE_INFINITY });

/** Steps a game with no host around it, and holds every step to the rules that a host relies on. */
export class Trial {
  readonly rules: SomeGameCommand;
  readonly limits: Limits;
  /** The kinds of outcome that have come up. */
  readonly kinds = new Set<string>();
  circumstances: Circumstances = {};
  private readonly repeats: (() => void)[] = [];

  constructor(
    readonly parts: GameParts,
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

  /** Whatever goes wrong, its error says where. */
  async run(check: (trial: Trial) => void | Promise<void>): Promise<void> {
    this.circumstances = {};
    try {
      await check(this);
      // Long enough for a game that reads the clock to give itself away.
      await sleep(2);
      for (const repeat of this.repeats.splice(0)) repeat();
    } catch (cause) {
      const fault = cause instanceof AssertionError ? cause.message : `It threw ${cause}`;
      const circumstances = Object.entries(this.circumstances).map(
        ([name, value]) => `\n  ${name}: ${inOneLine(value)}`,
      );
      throw new Error(`/${this.rules.game.name} breaks the contract. ${fault}${circumstances.join("")}`, {
        cause,
      });
    }
  }

  /** The command in a line that the game itself offers. */
  understood(line: string, state: unknown, rules = this.rules): unknown {
    this.circumstances = { line, state };
    const reading = rules.read(line, state);
    if (reading.kind === "read") return reading.command;
    return fail(`It offers a line that it cannot read: ${this.limits.marked(reading.why)}`);
  }

  type(line: string, state?: unknown, rules = this.rules): Promise<Stepped> {
    return this.step({ state, command: this.understood(line, state, rules), rules });
  }

  /** The command that a job comes to. */
  async work(job: unknown): Promise<unknown> {
    this.circumstances = { ...this.circumstances, job };
    const thought = await this.workers.run("play", taskFor(this.rules, job));
    ok(thought?.command !== undefined, "Its worker must return `{ command }`.");
    return thought.command;
  }

  async step(move: Move): Promise<Stepped> {
    const { game } = move.rules ?? this.rules;
    this.circumstances = { ...this.circumstances, command: move.command, state: move.state };
    const outcome = this.pure("step", () =>
      game.step(frozen(move.state), frozen(move.command), contextOf(move)),
    );
    this.kinds.add(outcome.kind);
    if (outcome.kind === "thinking" && !(outcome.purpose === "advice" && move.skipsAdvice))
      return this.step({ ...move, command: await this.work(outcome.job) });

    const state = ("state" in outcome ? outcome.state : undefined) ?? move.state;
    this.checkAnswer(outcome, move.state !== undefined);
    if (state !== undefined) this.checkBoard(game, { outcome, state });
    return { outcome, state };
  }

  /** Makes a call now, and again once the check is over. */
  private pure<T>(method: string, call: () => T): T {
    const [first, circumstances] = [call(), this.circumstances];
    this.repeats.push(() => {
      this.circumstances = circumstances;
      ok(isSame(call(), first), `Its \`${method}\` must be pure, and gave two answers to the same call.`);
    });
    return first;
  }

  private checkAnswer(outcome: Stepped["outcome"], hadState: boolean): void {
    const { kind } = outcome;
    const needsState = kind === "moved" || kind === "shown";
    ok(hadState || !needsState, `With no state there is no board, so its outcome cannot be "${kind}".`);
    if (kind === "aside") this.limits.view(outcome.view);
    if (kind === "refused")
      this.limits.view({ text: outcome.why, buttons: outcome.buttons ? [outcome.buttons] : [] });
    if (kind === "asking")
      for (const words of [outcome.title, outcome.label]) this.limits.label("A box's heading", words, 45);
    if ("ping" in outcome && outcome.ping) this.limits.marked(outcome.ping.text);
  }

  private checkBoard(game: SomeGameCommand["game"], { outcome, state }: Stepped): void {
    this.circumstances = { ...this.circumstances, state };
    const loaded = game.schema.safeParse(throughJson(state));
    ok(loaded.success, `Its schema refuses its own state, once saved as JSON: ${loaded.error?.message}`);
    ok(
      isSame(loaded.data, state),
      `Its state must survive JSON, and comes back as ${inOneLine(loaded.data)}.`,
    );

    const view = this.pure("view", () => game.view(frozen(state), 0));
    const isBare = "bare" in outcome && outcome.bare;
    this.limits.view({ ...view, text: paragraphs("say" in outcome && outcome.say, !isBare && view.text) });

    if (!game.standing(state).over) return;
    for (const { player, mode, best, title } of game.results(state)) {
      ok(player === ANN || player === BEN, `It has a result for "${player}", who did not play.`);
      for (const id of [mode, best?.id, title])
        ok(
          id === undefined || game.labels?.[id],
          `A result has the id "${id}", which is not in its \`labels\`.`,
        );
    }
  }
}
