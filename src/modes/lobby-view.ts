import { faint, lines, listed, type PlayerId, player, type Text, time } from "../kit/text.js";
import type { Button, Controls } from "../kit/view.js";
import { say } from "../locales/en/lobby.js";
import { closesAt, hasGamesToCome, isGathering, type Limits, type Lobby } from "./lobby.js";

/** A mention takes up to 25 of a message's 2,000 characters, so only this many entrants are named. */
const MOST_NAMED = 48;

/** Names up to `most` players and counts the rest, as in "Ann, Ben and 3 more". */
export const someOf = (players: readonly PlayerId[], most: number): Text =>
  listed(
    [
      ...players.slice(0, most).map(player),
      players.length > most && say.andMore({ count: players.length - most }),
    ],
    "and",
  );

/** The text of a race's or tournament's lobby: who has joined and who can start it, or else why it closed. */
export function lobbyText(lobby: Lobby, limits: Limits): Text {
  const { most } = limits;
  if (lobby.closed) return lobby.closed === "idle" ? say.idle() : say.calledOff();
  // The newest entrants come first, so that a player who has just joined sees their name.
  const players = lobby.entrants.map((each) => each.player).reverse();
  const deadline = closesAt(lobby, limits);
  return lines(
    players.length === 0
      ? say.noEntrants()
      : say.entrants({ count: players.length, most, players: someOf(players, MOST_NAMED) }),
    say.waiting({ organiser: player(lobby.organiser) }),
    deadline !== undefined && faint(say.closesAt({ time: time(deadline) })),
  );
}

/** The buttons and the menu of a race or tournament that is not over. The buttons in `own` go before the usual ones. */
export function lobbyControls(lobby: Lobby, limits: Limits, own: readonly Button[] = []): Controls {
  const gathering = isGathering(lobby);
  const mayIntervene = hasGamesToCome(lobby, limits);
  const join: Button = { label: say.joinButton(), line: "join", style: "success" };
  const start: Button = { label: say.startButton(), line: "start", style: "primary" };
  return {
    buttons: [
      [
        ...own,
        ...(gathering || limits.lateEntry ? [join] : []),
        { label: say.leaveButton(), line: "leave ask" },
        ...(gathering ? [start] : []),
        ...(mayIntervene ? [{ label: say.callOffButton(), line: "cancel" }] : []),
      ],
    ],
    menus: mayIntervene ? [{ kind: "player", placeholder: say.removeMenu(), line: "remove" }] : [],
  };
}
