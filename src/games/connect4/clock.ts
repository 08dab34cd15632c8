import type { Wait } from "../../kit/game.js";
import { moved, shown } from "../../kit/outcome.js";
import { player, time } from "../../kit/text.js";
import { DAY, HOUR, MINUTE, SECOND } from "../../kit/time.js";
import { say } from "../../locales/en/connect4.js";
import { other, toMove } from "./position.js";
import {
  type Command,
  type Context,
  haveBothMoved,
  holder,
  type Job,
  type Match,
  type Pace,
  type Step,
} from "./state.js";

type Clock = NonNullable<Match["clock"]>;

/** A pace with no `warning` sends no reminder. */
const TIMES: Record<Pace, { readonly turn: number; readonly warning: number }> = {
  live: { turn: 10 * MINUTE, warning: 2 * MINUTE },
  slow: { turn: 3 * DAY, warning: 12 * HOUR },
  blitz: { turn: 30 * SECOND, warning: 0 },
};
/** However an outage falls, it leaves at least this long to move. */
const GRACE = MINUTE;
/** A bout starts unasked, so each player's first move may take at least this long. */
const TO_FIND_THE_BOARD = MINUTE;

const turnLength = (match: Match): number =>
  Math.max(TIMES[match.pace].turn, match.bout && !haveBothMoved(match) ? TO_FIND_THE_BOARD : 0);

/** The match, with a whole turn ahead of the player to move. */
export function withFreshClock(match: Match, now: number): Match {
  const deadline = now + turnLength(match);
  return { ...match, clock: TIMES[match.pace].warning > 0 ? { deadline, reminder: "due" } : { deadline } };
}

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

/** More time, if an outage has taken some. */
function afterOutage(match: Match, clock: Clock, { now, reachableSince }: Context): Step | undefined {
  const until = (deadline: number): Match => ({ ...match, clock: { ...clock, deadline } });
  if (clock.reminder === "heard")
    return now < reachableSince + GRACE ? shown({}, until(reachableSince + GRACE)) : undefined;
  // The outage may have swallowed the last move's board, and no reminder has made up for it, so it is drawn again.
  const wasInThisTurn = reachableSince > clock.deadline - turnLength(match);
  if (!wasInThisTurn) return undefined;
  const [late, deadline] = [holder(match, toMove(match)), now + GRACE];
  const ping = { player: late, text: say.pingTimeShort({ player: player(late), deadline: time(deadline) }) };
  return moved(until(deadline), { say: say.moreTime(), ping: match.bout ? undefined : ping });
}

function loseOnTime(match: Match): Step {
  const winner = other(toMove(match));
  const name = holder(match, winner);
  // A channel takes only five messages in five seconds, and a tournament needs them for its boards.
  const ping = match.bout ? undefined : { player: name, text: say.pingWonOnTime({ player: player(name) }) };
  return moved({ ...match, ending: { how: "timeout", winner } }, { ping });
}

/** Only someone who could have moved, and had any reminder that they were owed, loses on time. */
function timeUp(match: Match, clock: Clock, context: Context): Step {
  const isOwedReminder = clock.reminder === "due" || clock.reminder === "sent";
  if (isOwedReminder || context.reachableSince >= clock.deadline) {
    return moved({ ...match, ending: { how: "lapsed" } });
  }
  return afterOutage(match, clock, context) ?? loseOnTime(match);
}

export function tick(match: Match, event: "remind" | "heard" | "time up" | "posted", context: Context): Step {
  const { clock } = match;
  if (event === "posted") return clock ? shown() : shown({}, withFreshClock(match, context.now));
  if (clock === undefined) return shown();
  if (event === "heard") return shown({}, { ...match, clock: { ...clock, reminder: "heard" } });
  return context.now < clock.deadline ? remind(match, clock, context.now) : timeUp(match, clock, context);
}
