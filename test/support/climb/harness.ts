import { climb } from "../../../src/commands/climb.js";
import { gameCommand } from "../../../src/commands/define.js";
import { type ClimbState, isPlayed } from "../../../src/games/climb/game.js";
import think from "../../../src/games/climb/worker.js";
import { type ActivityContext, type ActivityOutcome, NOTHING_LOOKED_UP } from "../../../src/kit/activity.js";
import { paragraphs, type Text } from "../../../src/kit/text.js";
import { dayOf } from "../../../src/kit/time.js";
import type { View } from "../../../src/kit/view.js";

const { game, read } = gameCommand(climb);

type Step = typeof game.step;
type SessionState = Parameters<Step>[0];
type More = Partial<ActivityContext<NonNullable<SessionState>>>;

export interface Answer extends View {
  readonly kind: ActivityOutcome<ClimbState>["kind"];
  /** What was said above the board, or instead of it. */
  readonly say: Text;
}

/** Plays /climb as the host does, but at once and in memory. Every state goes through JSON and the schema. */
export class Harness {
  now = 0;

  constructor(public state?: ClimbState) {}

  type(line: string, more: More = {}): Answer {
    const reading = read(line, this.table);
    return reading.kind === "read" ? this.step(reading.command, more) : this.settle(reading, more);
  }

  /** Lets a meditation run its course. */
  wait(): Answer | undefined {
    const wait = this.table && game.waiting(this.table);
    if (!wait || !("until" in wait)) return undefined;
    this.now = wait.until;
    return this.step(wait.command, {});
  }

  private get table(): SessionState {
    const { state } = this;
    return state && { kind: "table", players: ["1"], state, moves: Number(isPlayed(state)) };
  }

  private step(command: Parameters<Step>[1], more: More): Answer {
    const room = { kind: "channel", self: "0", bots: [] } as const;
    const context = {
      player: "1",
      now: this.now,
      seed: 7,
      mayControl: true,
      reachableSince: 0,
      unreachableFor: () => 0,
      room,
      ...NOTHING_LOOKED_UP,
      today: dayOf(more.now ?? this.now),
      ...more,
    };
    return this.settle(game.step(this.table, command, context), more);
  }

  private settle(outcome: ReturnType<Step>, more: More): Answer {
    const { kind } = outcome;
    if (kind === "refused")
      return { kind, say: outcome.why, text: outcome.why, buttons: outcome.buttons ? [outcome.buttons] : [] };
    if (kind === "thinking") return this.step(outcome.commandFor(think(outcome.job).command), more);
    if ("state" in outcome && outcome.state?.kind === "table")
      this.state = climb.schema.parse(JSON.parse(JSON.stringify(outcome.state.state)));
    if (kind === "aside") return { kind, say: outcome.view.text, ...outcome.view };
    if ((kind !== "started" && kind !== "moved" && kind !== "shown") || !this.state)
      throw new Error(`There is no board for a ${kind} outcome.`);
    const { text, buttons, menus } = climb.view(this.state);
    return {
      kind,
      say: outcome.say ?? [],
      text: paragraphs(outcome.say, !outcome.bare && text),
      buttons,
      menus,
    };
  }
}
