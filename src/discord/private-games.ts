import type { Delivered } from "../host/api/front-end.js";
import { type BoardPost, isPrivateBoard, type Post, publicly } from "../host/api/post.js";
import { pingFor } from "../kit/prompts.js";
import type { PlayerId } from "../kit/text.js";
import { say as race } from "../locales/en/race.js";
import { say } from "../locales/en/tournament.js";
import { deliver } from "./delivery.js";
import { isPinging, sendPing } from "./pings.js";
import { redrawPrivateBoard } from "./private-boards.js";
import { namedBy } from "./render.js";
import { renderOn, type Screen } from "./screen.js";

// Most of a tournament's games have no message in the channel, and are shown only on their players' own boards.

type Contest = NonNullable<BoardPost["of"]["playedIn"]>;

/** Posts one message that asks those players to open their boards. Resolves to whether Discord accepted it. */
async function askToOpen(
  screen: Screen,
  { of, audience }: BoardPost,
  { id, game }: Contest,
  players: readonly PlayerId[],
): Promise<boolean> {
  const ping = pingFor(players, (names) => say.gameWaiting({ players: names }));
  const post: Post = {
    ...publicly(ping?.text ?? []),
    buttons: [[{ label: race.openButton(), line: `${game} board`, style: "primary" }]],
    // The button works whatever the tournament's revision is.
    stamp: { session: id, revision: 0 },
    ping: ping && { ...ping, direct: true },
    audience,
  };
  return !(await deliver(screen.api, renderOn(screen, post), { channel: of.location.channel })).fault;
}

/**
 * Redraws the private boards of a game that has no main message. A player whose board cannot be updated is pinged when
 * the game begins, and when it is their turn. Resolves to whether the player to move was reached. Call `boards.open`
 * for the channel first.
 */
export async function showPrivateGame(screen: Screen, post: BoardPost, contest: Contest): Promise<Delivered> {
  const { others = [], of, stamp, ping } = post;
  const boards = others.filter(isPrivateBoard);
  const redrawn = await Promise.all(boards.map((board) => redrawPrivateBoard(screen, board)));
  const missed = boards.filter((_, index) => !redrawn[index]).map(({ viewer }) => viewer);

  // A ping in the game's own words, as after each move at the slow pace, is a message of its own.
  const isAlone = isPinging(post) && !post.ping.direct;
  const sent = isAlone && (await sendPing(screen, post, undefined, { channel: of.location.channel }));
  const pinged = sent && !sent.fault ? namedBy(ping) : [];

  const needed = of.seats.filter((player) => stamp.revision === 0 || player === of.toMove);
  const owed = needed.filter((player) => missed.includes(player) || namedBy(ping).includes(player));
  const results = await Promise.all(
    owed.map(
      (player) =>
        pinged.includes(player) ||
        screen.groupPings.ping(contest.id, of.key, player, (players) =>
          askToOpen(screen, post, contest, players),
        ),
    ),
  );
  if (of.toMove === undefined) return results.every(Boolean);
  if (owed.includes(of.toMove)) return results[owed.indexOf(of.toMove)] === true && "by ping";
  return boards.some(({ viewer }) => viewer === of.toMove);
}
