import { climb } from "../../../src/commands/climb.js";
import type { ClimbCommand, ClimbJob, ClimbState } from "../../../src/games/climb/game.js";
import think from "../../../src/games/climb/worker.js";
import { type ActivityContext, type ActivityOutcome, NOTHING_RECALLED } from "../../../src/kit/activity.js";
import { paragraphs, type Text } from "../../../src/kit/text.js";
import { dayOf } from "../../../src/kit/time.js";
import type { View } from "../../../src/kit/view.js";

export interface Answer extends View {
  readonly kind: ActivityOutcome<ClimbState>["kind"];
  /** What was said above the board, or instead of it. */
  readonly say: Text;
}

/** Plays /climb as the host does, but at once and in memory. Every state goes through JSON and the schema. */
export class Harness {
  now = 0;

  constructor(public state?: ClimbState) {}

  type(line: string, more: Partial<ActivityContext<ClimbState>> = {}): Answer {
    const reading = climb.read(line, this.state);
    return reading.kind === "read" ? this.step(reading.command, more) : this.settle(reading, more);
  }

  /** Lets a meditation run its course. */
  wait(): Answer | undefined {
    const wait = this.state && climb.game.waiting?.(this.state);
    if (!wait || !("until" in wait)) return undefined;
    this.now = wait.until;
    return this.step(wait.command, {});
  }

  private step(command: ClimbCommand, more: Partial<ActivityContext<ClimbState>>): Answer {
    const room = { kind: "channel", self: "0", bots: [] } as const;
    const context = {
      player: "1",
      now: this.now,
      seed: 7,
      mayControl: true,
      reachableSince: 0,
      room,
      ...NOTHING_RECALLED,
      today: dayOf(more.now ?? this.now),
      ...more,
    };
    return this.settle(climb.game.step(this.state, command, context), more);
  }

  private settle(
    outcome: ActivityOutcome<ClimbState, ClimbCommand, ClimbJob>,
    more: Partial<ActivityContext<ClimbState>>,
  ): Answer {
    const { kind } = outcome;
    if (kind === "refused")
      return { kind, say: outcome.why, text: outcome.why, buttons: outcome.buttons ? [outcome.buttons] : [] };
    if (kind === "thinking") {
      return this.step(think(outcome.job).command, more);
    }
    if (outcome.state) this.state = climb.game.schema.parse(JSON.parse(JSON.stringify(outcome.state)));
    if (kind === "aside") return { kind, say: outcome.view.text, ...outcome.view };
    if (kind === "reminder" || !this.state) throw new Error(`There is no board for a ${kind} outcome.`);
    const { text, buttons, menus } = climb.game.view(this.state);
    return {
      kind,
      say: outcome.say ?? [],
      text: paragraphs(outcome.say, !outcome.bare && text),
      buttons,
      menus,
    };
  }
}
