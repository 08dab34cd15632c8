import type { ActivityContext, ActivityOutcome } from "../kit/activity.js";
import { type Moved, moved, shown } from "../kit/outcome.js";
import { pingFor } from "../kit/prompts.js";
import { joined } from "../kit/text.js";
import { say } from "../locales/en/schedule.js";
import { closed, type Limits, type Lobby } from "./lobby.js";
import { checked, nextWeek, type Schedule } from "./schedule.js";

/**
 * Handles a scheduled lobby's deadline. Once its time has come and players can reach the bot, the lobby starts or, with
 * too few players, closes. Either way it pings its entrants, and a weekly one opens the next week's lobby.
 */
export function checkSchedule<State extends { readonly lobby: Lobby }>(
  state: State,
  before: Schedule,
  { fewest }: Limits,
  context: ActivityContext,
  start: (lobby: Lobby) => Moved<State>,
): ActivityOutcome<State> {
  const { now, wall, reachableSince } = context;
  const schedule = checked(before, context);
  const lobby = { ...state.lobby, schedule };
  const waiting = { ...state, lobby };
  if (schedule.starts > wall || reachableSince > now)
    return schedule.starts === before.starts ? shown({}, waiting) : moved(waiting);

  const players = lobby.entrants.map(({ player }) => player);
  const hasEnough = players.length >= fewest;
  const next = nextWeek(schedule, hasEnough, context);
  const nextLobby: Lobby = { ...lobby, opened: now, touched: now, entrants: [], barred: [], schedule: next };
  const sequel = next && { ...state, lobby: nextLobby };
  if (hasEnough) {
    const ping = pingFor(players, (names) => say.starting({ players: names }));
    return {
      ...start({ ...lobby, started: now, touched: now }),
      ping: ping && { ...ping, openLine: "board" },
      sequel,
    };
  }
  return {
    ...closed(waiting, "too few"),
    say: schedule.weekly && !next ? say.repeatEnded() : undefined,
    ping: pingFor(players, (names) => joined(" ", [names, say.tooFew({ fewest })])),
    sequel,
  };
}
