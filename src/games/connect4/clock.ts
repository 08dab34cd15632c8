import type { Wait } from "../../kit/game.js";
import { moved, shown } from "../../kit/outcome.js";
import { player, time } from "../../kit/text.js";
import { DAY, HOUR, MINUTE } from "../../kit/time.js";
import { say } from "../../locales/en/connect4.js";
import { other, toMove } from "./position.js";
import { type Command, type Context, holder, type Job, type Match, type Pace, type Step } from "./state.js";

type Clock = NonNullable<Match["clock"]>;

const TIMES: Record<Pace, { readonly turn: number; readonly warning: number }> = {
  live: { turn: 10 * MINUTE, warning: 2 * MINUTE },
  slow: { turn: 3 * DAY, warning: 12 * HOUR },
};
/** However an outage falls, it leaves at least this long to move. */
const GRACE = MINUTE;

export const freshClock = (pace: Pace, now: number): Clock => ({
  deadline: now + TIMES[pace].turn,
  reminder: "due",
});

export function clockWait({ clock, pace }: Match): Wait<Command, Job> | undefined {
  if (clock === undefined) return undefined;
  return clock.reminder === "due"
    ? { until: clock.deadline - TIMES[pace].warning, command: { kind: "remind" } }
    : { until: clock.deadline, command: { kind: "time up" } };
}

function remind(match: Match, clock: Clock, now: number): Step {
  const fullWarning = now + TIMES[match.pace].warning;
  const deadline = fullWarning - clock.deadline > GRACE ? fullWarning : clock.deadline;
  const late = holder(match, toMove(match));
  return {
    kind: "reminder",
    state: { ...match, clock: { deadline, reminder: "sent" } },
    ping: {
      player: late,
      text: say.pingTimeShort({ player: player(late), deadline: time(deadline) }),
    },
    heard: { kind: "heard" },
  };
}

/** Only someone who was warned, and could have moved, loses on time. */
function timeUp(match: Match, clock: Clock, { now, reachableSince }: Context): Step {
  if (clock.reminder !== "heard" || reachableSince >= clock.deadline) {
    return moved({ ...match, ending: { how: "lapsed" } });
  }
  if (now < reachableSince + GRACE)
    return shown({}, { ...match, clock: { ...clock, deadline: reachableSince + GRACE } });
  const winner = other(toMove(match));
  const name = holder(match, winner);
  const ping = { player: name, text: say.pingWonOnTime({ player: player(name) }) };
  return moved({ ...match, ending: { how: "timeout", winner } }, { ping });
}

export function tick(match: Match, event: "remind" | "heard" | "time up", context: Context): Step {
  const { clock } = match;
  if (clock === undefined) return shown();
  if (event === "heard") return shown({}, { ...match, clock: { ...clock, reminder: "heard" } });
  return context.now < clock.deadline ? remind(match, clock, context.now) : timeUp(match, clock, context);
}
