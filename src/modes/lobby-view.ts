import {
  displayName,
  faint,
  fullTime,
  joined,
  lines,
  listed,
  type PlayerId,
  player,
  type Text,
  time,
  wallTime,
} from "../kit/text.js";
import type { Button, Controls } from "../kit/view.js";
import { say } from "../locales/en/lobby.js";
import { say as scheduleSay } from "../locales/en/schedule.js";
import { closesAt, hasGamesToCome, isGathering, type Limits, type Lobby } from "./lobby.js";
import { inGroupsOf } from "./pages.js";
import type { Schedule } from "./schedule.js";
import { pagesButton } from "./standings.js";

/** A lobby names this many entrants. The Players button lists them all. */
const MOST_NAMED = 8;
/** More than two buttons do not fit across a phone in every language. */
const BUTTONS_A_ROW = 2;

/** Names up to `most` players and counts the rest, as in "Ann, Ben and 3 more". */
export const someOf = (
  players: readonly PlayerId[],
  most: number,
  name: (id: PlayerId) => Text = player,
): Text =>
  listed(
    [
      ...players.slice(0, most).map(name),
      players.length > most && say.andMore({ count: players.length - most }),
    ],
    "and",
  );

const scheduleText = ({ starts, planned, zone, zoneSetBy, weekly }: Schedule): Text =>
  lines(
    scheduleSay.starts({ date: fullTime(starts), time: wallTime(starts) }),
    starts !== planned && scheduleSay.moved(),
    faint(joined(" ", [scheduleSay.zone({ zone, setBy: zoneSetBy }), weekly && scheduleSay.weekly()])),
  );

/** The text of a race's or tournament's lobby: who has joined and who can start it, or else why it closed. */
export function lobbyText(lobby: Lobby, limits: Limits): Text {
  const { fewest, most } = limits;
  if (lobby.closed === "too few") return scheduleSay.tooFew({ fewest });
  if (lobby.closed) return lobby.closed === "idle" ? say.idle() : say.calledOff();
  // The newest entrants come first, so that a player who has just joined sees their name.
  const players = lobby.entrants.map((each) => each.player).reverse();
  const deadline = closesAt(lobby);
  return lines(
    players.length === 0
      ? say.noEntrants()
      : say.entrants({ count: players.length, most, players: someOf(players, MOST_NAMED, displayName) }),
    lobby.schedule ? scheduleText(lobby.schedule) : say.waiting({ organiser: displayName(lobby.organiser) }),
    deadline !== undefined && faint(say.closesAt({ time: time(deadline) })),
  );
}

/**
 * The buttons and the menu of a race or tournament that is not over. After the start, the buttons in `own` go before
 * Leave.
 */
export function lobbyControls(lobby: Lobby, limits: Limits, own: readonly Button[]): Controls {
  const mayIntervene = hasGamesToCome(lobby, limits);
  const join: Button = { label: say.joinButton(), line: "join", style: "success" };
  const leave: Button = { label: say.leaveButton(), line: "leave ask" };
  const start: Button = { label: say.startButton(), line: "start", style: "primary" };
  const callOff: Button = { label: say.callOffButton(), line: "cancel" };
  const buttons: (Button | false | undefined)[] = isGathering(lobby)
    ? [
        join,
        leave,
        !lobby.schedule && start,
        callOff,
        lobby.entrants.length > MOST_NAMED && pagesButton(say.playersButton()),
      ]
    : [limits.lateEntry && join, ...own, leave, mayIntervene && callOff];
  return {
    buttons: inGroupsOf(
      BUTTONS_A_ROW,
      buttons.flatMap((button) => button || []),
    ),
    menus: mayIntervene ? [{ kind: "player", placeholder: say.removeMenu(), line: "remove" }] : [],
  };
}
