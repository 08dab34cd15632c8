import { hintFor } from "../../src/games/pinch/solution.js";
import type { Player } from "../support/discord/player.js";
import type { Channel, Posted } from "../support/discord/screen.js";

const LOSING_COLUMNS = "1267";

/** Presses that player's next column. Of any two, the one who comes first in `players` wins. */
export function moveOn(board: Posted, players: readonly Player[]) {
  const seats = /(\w+) v \S+ (\w+)/.exec(board.text)?.slice(1) ?? [];
  const [stronger] = players.filter(({ user }) => seats.includes(user.username));
  const mover = players.find((player) => board.text.includes(`${player} to move`));
  const discs = /Moves: (\d*)/.exec(board.text)?.[1].length ?? 0;
  return mover.tap(board, mover === stronger ? "4" : LOSING_COLUMNS[Math.floor(discs / 2)]);
}

/** The boards on which someone can move: the public ones, and the private ones of the players whose turn it is. */
export const liveBoards = (channel: Channel) =>
  [...channel.messages.values()].filter(
    ({ labels, onlyFor, text }) =>
      labels.includes("Resign") && (!onlyFor || text.includes(`<@${onlyFor}> to move`)),
  );

/** The public messages that ask players to open their boards. */
export const pingsIn = (channel: Channel) =>
  channel.screen().filter(({ labels }) => labels.join() === "Open my board");

/** The button for a Pinch board's best move, or for the opposite of it. */
export function pinchOn(board: Posted, isMistake = false) {
  const { direction, position } = hintFor(JSON.parse(board.text.match(/\[[-\d, ]+\]/g).at(-1)));
  return `${(direction === "up") === isMistake ? "▼" : "▲"}${position}`;
}
