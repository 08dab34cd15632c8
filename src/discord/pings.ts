import type { BoardMessages, Copy, SentPing } from "../host/api/board-messages.js";
import type { BoardPost, Post } from "../host/api/post.js";
import { resumeLine } from "../host/turn/seating.js";
import { pingFor } from "../kit/prompts.js";
import { joined, type PlayerId } from "../kit/text.js";
import { say } from "../locales/en/race.js";
import { say as schedule } from "../locales/en/schedule.js";
import { type Delivery, type Destination, deliver, remove } from "./delivery.js";
import { linkTo } from "./folding.js";
import { MOST_A_MESSAGE } from "./group-pings.js";
import { toSave } from "./placing.js";
import { namedBy } from "./render.js";
import { renderOn, type Screen } from "./screen.js";

// An edit notifies nobody, so a ping is usually a message of its own. It leads to its board, and is deleted when a
// later ping finds that none of its players needs it.

type Pinging = BoardPost & Required<Pick<Post, "ping">>;

export const isPinging = (post: Post): post is Pinging =>
  post.ping !== undefined && post.stamp !== undefined && post.of !== undefined;

/** Adds a link to the board's message or, if the board is not public, a button that opens the board. */
function withWayToBoard(post: Pinging, board: Copy | undefined): Pinging {
  const { ping, stamp, of } = post;
  const open = { label: say.openButton(), style: "primary" } as const;
  if (board && !board.private) {
    const buttons = ping.openLine ? [[{ ...open, line: `${of.game} ${ping.openLine}` }]] : [];
    return { ...post, buttons, ping: { ...ping, text: joined(" ", [ping.text, linkTo(board, post)]) } };
  }
  const line = resumeLine({ id: stamp.session, game: of.game });
  return { ...post, buttons: [[{ ...open, line, unstamped: true }]] };
}

/** Whether a player has acted on an earlier ping, or can no longer do so, by the time of this post. */
function isSpent({ revision, turns }: SentPing, player: PlayerId, { stamp, of }: BoardPost): boolean {
  if (of.over || !of.players.includes(player)) return true;
  return of.toMove !== undefined && of.toMove !== player && stamp.revision >= revision + turns;
}

/** Saves `copy` as the ping of each player whom it names, and drops the pings that are spent. */
function withPing(messages: BoardMessages, post: Pinging, copy: Copy, actor?: PlayerId): BoardMessages {
  const { ping, stamp, of } = post;
  const { revision } = stamp;
  const viewers = { ...messages.viewers };
  // Two pings may be saved in either order, so one from a later revision is always kept.
  const isLater = (player: PlayerId): boolean => (viewers[player]?.ping?.revision ?? 0) > revision;
  for (const [player, { ping: earlier, ...contact }] of Object.entries(viewers)) {
    if (earlier && !isLater(player) && (player === actor || isSpent(earlier, player, post)))
      viewers[player] = contact;
  }
  for (const player of namedBy(ping)) {
    const turns = player === of.toMove ? 1 : of.seats.length;
    if (of.players.includes(player) && !isLater(player))
      viewers[player] = { ...viewers[player], ping: { copy: toSave(copy), revision, turns } };
  }
  return { ...messages, viewers };
}

const pingsIn = ({ viewers }: BoardMessages): Copy[] =>
  Object.values(viewers).flatMap(({ ping }) => ping?.copy ?? []);

/** Saves a ping's message, and deletes the earlier ones that no player needs. A delete that fails is not repeated. */
async function replaceEarlier(
  { api, saved }: Screen,
  post: Pinging,
  copy: Copy,
  actor?: PlayerId,
): Promise<void> {
  const { before, after } = await saved.update(post.of.key, (all) => withPing(all, post, copy, actor));
  const unwanted = new Map(pingsIn(before).map((each) => [each.id, each]));
  // Pressing a ping's button turns that message into a board, which must stay.
  const boards = [after.main, ...Object.values(after.viewers)].flatMap((each) => each?.copy ?? []);
  for (const { id } of [...pingsIn(after), ...boards]) unwanted.delete(id);
  await Promise.all(Array.from(unwanted.values(), (each) => remove(api, each)));
}

/**
 * Sends a post's ping as a message of its own. `actor` is the player whose command caused it. Earlier pings are deleted
 * in the background, so that no board or turn clock waits for that.
 */
async function sendOne(
  screen: Screen,
  post: Pinging,
  board: Copy | undefined,
  destination: Omit<Destination, "copy">,
  actor?: PlayerId,
): Promise<Delivery> {
  const { api, tidying, log } = screen;
  const { ping, buttons } = withWayToBoard(post, board);
  const alone = renderOn(screen, {
    ...post,
    text: ping.text,
    buttons,
    menus: [],
    ping: { ...ping, direct: true },
  });
  const delivery = await deliver(
    api,
    { ...alone, content: alone.ping?.content ?? alone.content },
    destination,
  );
  if (!delivery.fault && ping.openLine) screen.groupPings.notePinged(post.stamp.session, namedBy(ping));
  if (!delivery.fault && delivery.copy) {
    tidying
      .track(replaceEarlier(screen, post, delivery.copy, actor))
      .catch((err: unknown) => log.error({ err, channel: destination.channel }, "Could not replace a ping"));
  }
  return delivery;
}

/** Splits a scheduled tournament's start ping, which names every entrant, into pings that each fit a phone. */
function inGroups({ ping }: Pinging): Pinging["ping"][] {
  const players = namedBy(ping);
  if (!ping.openLine || players.length <= MOST_A_MESSAGE) return [ping];
  return Array.from({ length: Math.ceil(players.length / MOST_A_MESSAGE) }, (_, index) => {
    const group = players.slice(index * MOST_A_MESSAGE, (index + 1) * MOST_A_MESSAGE);
    return { ...ping, ...pingFor(group, (names) => schedule.starting({ players: names })) };
  });
}

/** Sends a post's ping in as many messages as it needs. Resolves to the last delivery that failed, or else the first. */
export async function sendPing(
  screen: Screen,
  post: Pinging,
  board: Copy | undefined,
  destination: Omit<Destination, "copy">,
  actor?: PlayerId,
): Promise<Delivery> {
  const deliveries: Delivery[] = [];
  for (const ping of inGroups(post))
    deliveries.push(await sendOne(screen, { ...post, ping }, board, destination, actor));
  return deliveries.reduce((result, each) => (each.fault ? each : result));
}
